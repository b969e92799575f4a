"""The demo's past: days played, counted and closed, and a last one left for the auditor."""

from datetime import date, datetime, timedelta
from random import Random

from accounting.master_game import results_of, shifts_in
from accounting.periods import Period
from accounting.reconciliation import findings
from accounting.reconciliation.discrepancies import Check
from casino.alerts import reviewing
from casino.core import house
from casino.core.progress import Progress
from casino.ops.demo import cast, hole_carder, rated_pit
from casino.ops.demo.simulated_table import SimulatedTable
from casino.reconciliation import explaining, reconciling
from casino.reconciliation.closing import close_day
from casino.tables import counting
from casino.tables.state import at_table

PAST_DAYS = 4
ROUNDS_A_TABLE = 12
SHORTAGE = 2_500


class PastClock:
    """Moves on a little each time it is read."""

    def __init__(self, now: datetime) -> None:
        self.now = now

    def __call__(self) -> datetime:
        self.now += timedelta(seconds=15)
        return self.now


def first_day(today: date) -> date:
    return today - timedelta(days=PAST_DAYS)


def play_past_days(today: date, progress: Progress) -> date:
    """Return the last day that was closed."""
    chance = Random()
    days = [first_day(today) + timedelta(days=offset) for offset in range(PAST_DAYS)]
    for done, day in enumerate(days):
        for index, table in enumerate(cast.TABLES):
            clock = PastClock(house.calendar().start_of(day) + timedelta(hours=12))
            staged = hole_carder.HoleCardersTable if table == hole_carder.TABLE else SimulatedTable
            _play_shift(
                staged(table, clock, chance),
                eventful=index == done and day != days[-1],
                last=day == days[-1],
            )
            progress(done * len(cast.TABLES) + index + 1, PAST_DAYS * len(cast.TABLES))
        rated_pit.play_day(day, chance, with_a_marker=day == days[0])
        count_room = PastClock(house.calendar().start_of(day) + timedelta(hours=20))
        _count_drop(day, count_room)
        if day != days[-1]:
            _audit(day, PastClock(house.calendar().end_of(day) + timedelta(hours=3)))
    return days[-2]


def _play_shift(table: SimulatedTable, *, eventful: bool, last: bool) -> None:
    table.open()
    for _ in range(ROUNDS_A_TABLE):
        table.play_round()
    if last and isinstance(table, hole_carder.HoleCardersTable):
        table.play_until_flagged()
    if eventful:
        table.fill()
        table.misdeal()
    table.close(short_by=SHORTAGE if eventful else 0)


def _count_drop(day: date, clock: PastClock) -> None:
    for shift in results_of(list(shifts_in(Period(day, day)))):
        for counter in cast.COUNTERS:
            with at_table(shift.table, by=counter, now=clock()) as locked:
                counting.count(locked, shift.shift, shift.buy_ins)


def _audit(day: date, clock: PastClock) -> None:
    reconciling.perform(reconciling.request(day, by=cast.AUDITOR, now=clock()), clock=clock)
    # Only the planned shortage is explained. Anything else would stop the close, as it should.
    for finding in findings.unexplained().filter(
        gaming_day=day, kind=Check.COUNTED_WIN, amount=-SHORTAGE
    ):
        explaining.explain(
            finding,
            "A 25.00 chip was found under the rail after the count.",
            by=cast.PIT_BOSS,
            now=clock(),
        )
        explaining.approve(finding, by=cast.AUDITOR, now=clock())
    for alert in reviewing.unreviewed():
        reviewing.review(alert.pk, note=None, by=cast.AUDITOR, now=clock())
    close_day(day, by=cast.AUDITOR, now=clock())
