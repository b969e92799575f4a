"""The scheduled reconciliation, which costs what has happened since the last run.

It shows only that nothing new is wrong. If something is, the whole day is replayed, so a finding
is the same whichever run makes it.
"""

from collections.abc import Callable
from datetime import date, datetime
from typing import NamedTuple

from django.db import transaction

from accounting.day_close import open_days
from accounting.gaming_days import last_closed
from accounting.models import Reconciliation, Shift
from accounting.reconciliation import findings
from accounting.reconciliation.discrepancies import Discrepancy
from casino.audit.actors import SCHEDULER
from casino.core import house
from casino.core.snapshots import snapshot
from casino.reconciliation import positions, reconciling
from casino.reconciliation.day_check import DayCheck
from casino.reconciliation.models import Continuation, KeptPosition
from casino.reconciliation.positions import Position

Clock = Callable[[], datetime]


class _Step(NamedTuple):
    follows: Reconciliation
    position: Position
    discrepancies: list[Discrepancy]
    rounds: int


def reconcile_open_days(clock: Clock) -> None:
    KeptPosition.objects.filter(gaming_day__lte=last_closed()).delete()
    for gaming_day in open_days():
        keep_up(gaming_day, clock)


def keep_up(gaming_day: date, clock: Clock) -> None:
    if reconciling.waiting().filter(gaming_day=gaming_day).exists():
        return  # That run is whole, and a later one would hide its findings.
    with snapshot():
        step = _go_on(gaming_day, clock())
    if step:
        _store(step, clock())
    else:
        reconciling.perform(reconciling.request(gaming_day, by=SCHEDULER, now=clock()), clock=clock)


def _go_on(gaming_day: date, now: datetime) -> _Step | None:
    """Check what has happened since the last run. None if the day must be replayed whole."""
    last, then = _last_run(gaming_day), positions.load(gaming_day)
    if not (last and then.sums) or then.run_id != last.pk or then.sums.meters.is_stuck:
        return None
    position = then.moved_on()
    if position.rewritten != then.rewritten:
        return None
    check, known = DayCheck(gaming_day), then.sums.found
    seen = check.since(then.sums, then.marks, position.marks)
    if not {each._replace(detail="") for each in seen} <= {
        each._replace(detail="") for each in known
    }:
        return None
    position.sums = check.sums
    if _is_counted(gaming_day, now) and last.books_digest != check.books_digest():
        return None  # The day could close, but only on a whole run of its books as they stand.
    return _Step(last, position, [*known, *check.variances()], check.sums.rounds)


def _is_counted(gaming_day: date, now: datetime) -> bool:
    uncounted = Shift.objects.filter(gaming_day=gaming_day, drop=None)
    return now >= house.calendar().end_of(gaming_day) and not uncounted.exists()


def _last_run(gaming_day: date) -> Reconciliation | None:
    return Reconciliation.objects.filter(gaming_day=gaming_day).order_by("id").last()


@transaction.atomic
def _store(step: _Step, now: datetime) -> None:
    """Store a step as a finished run, unless another run was made or asked for meanwhile."""
    day = step.follows.gaming_day
    KeptPosition.objects.select_for_update().filter(pk=day).values("pk").first()
    if _last_run(day) != step.follows:
        return
    run = Reconciliation.objects.create(
        gaming_day=day,
        requested_by=SCHEDULER.username,
        requested_at=now,
        finished_at=now,
        rounds=step.rounds,
        # The close compares this digest, so it stays that of the last whole replay.
        books_digest=step.follows.books_digest,
    )
    Continuation.objects.create(run=run, follows=step.follows)
    run.findings.set(findings.store(day, step.discrepancies, now))
    positions.keep(step.position, run)
