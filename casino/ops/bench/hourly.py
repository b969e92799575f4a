"""What the hourly reconciliation costs early in a day, and late in one ten times as long."""

import time
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from statistics import median
from typing import NamedTuple

from django.db import transaction

from accounting.models import Reconciliation
from casino.audit.actors import COMMAND_LINE
from casino.core import house
from casino.ops.bench import history, pit
from casino.ops.bench.rows import RowMaker
from casino.reconciliation import hourly, reconciling
from casino.tables import seating
from casino.tables.state import at_table
from games.refusals import Conflict

LONGER = 10
_SHORT_DAY_HOURS = 2
_REPEATS = 7
_ROUNDS_A_BUY_IN = 5


class HourlyCost(NamedTuple):
    """Seconds for an hourly run `early` and `late` in a day, and for replaying the `whole` day."""

    rounds_an_hour: int
    early: float
    late: float
    whole: float

    @property
    def ratio(self) -> float:
        return self.late / self.early


def measure(gaming_day: date, tables: Sequence[str], rounds_an_hour: int = 60) -> HourlyCost:
    """Play a long day and time its hourly runs. The tables are left open.

    It needs a throw-away casino, as `history.load_day` does.
    """
    opening, seconds = house.calendar().start_of(gaming_day), {}
    for code in tables:
        pit.open_full_table(code, opening)
    last_hours = (_SHORT_DAY_HOURS, LONGER * _SHORT_DAY_HOURS)
    for hour in range(1, last_hours[-1] + 1):
        now = opening + timedelta(hours=hour)
        for code in tables:
            _play(code, rounds_an_hour, now)
        if hour in last_hours:
            history.vacuum()
            seconds[hour] = median(_try_hourly_run(gaming_day, now) for _ in range(_REPEATS))
        _keep_up(gaming_day, now)
    started = time.perf_counter()
    reconciling.perform(
        reconciling.request(gaming_day, by=COMMAND_LINE, now=now), clock=lambda: now
    )
    whole = time.perf_counter() - started
    early, late = seconds.values()
    return HourlyCost(rounds_an_hour * len(tables), early, late, whole)


def _play(code: str, rounds: int, now: datetime) -> None:
    maker = RowMaker(code, now, most_rounds=rounds)
    history.write_rounds(maker, [maker.next_round(now) for _ in range(rounds)])
    with at_table(code, by=COMMAND_LINE, now=now) as locked:
        for turn in range(rounds // _ROUNDS_A_BUY_IN):
            seating.top_up(locked, pit.SEATS[turn % len(pit.SEATS)], buy_in=0, chips=pit.ANTE)


def _keep_up(gaming_day: date, now: datetime) -> None:
    hourly.keep_up(gaming_day, lambda: now)


@transaction.atomic
def _try_hourly_run(gaming_day: date, now: datetime) -> float:
    """Time one hourly run, then roll it back so that the same hour can be timed again."""
    started = time.perf_counter()
    _keep_up(gaming_day, now)
    seconds = time.perf_counter() - started
    run = Reconciliation.objects.filter(gaming_day=gaming_day).latest("id")
    if run.findings.exists() or not hasattr(run, "continuation"):
        raise Conflict("not_reconciled", "The hourly run found something wrong.")
    transaction.set_rollback(True)
    return seconds
