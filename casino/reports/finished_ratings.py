"""Ratings that play can no longer add to: one for each stay at a table and each gaming day.

A stay takes in its second hands, and a move begins another. Its part of a day is finished when
the player leaves, or when the table's shift rolls into a later day.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import date, datetime
from typing import NamedTuple

from django.db.models import Max, Q, QuerySet, Value
from django.db.models.functions import Coalesce

from accounting.models import Shift
from accounting.periods import Period
from accounting.pits import FloorPlan
from casino.core import house
from casino.players import identity
from casino.reports.ratings import Basis, rate, sittings_from, stays_in
from casino.tables.models import Sitting

_STAYS_AT_ONCE = 500


class FinishedRating(NamedTuple):
    sitting: int
    gaming_day: date
    table: str
    seat: int
    player: int
    """The player's current id, after any merges."""
    started_at: datetime
    ended_at: datetime
    seconds: int
    hands: int
    average_bet: int | None
    theoretical_win: int
    basis: Basis

    @property
    def rating(self) -> str:
        """Its id, which no amendment or merge changes."""
        return f"{self.sitting}-{self.gaming_day:%Y%m%d}"


def stays_during(period: Period, now: datetime) -> QuerySet[Sitting]:
    """The sittings, except second hands, that may have play in the period.

    That includes any in a shift that ran on past its day.
    """
    shifts = Shift.objects.filter(period.covers("tray__code"))
    last_shift_ends = shifts.aggregate(end=Max(Coalesce("closed_at", Value(now))))["end"]
    day_ends = house.calendar().end_of(period.last)
    until = max(day_ends, last_shift_ends or day_ends)
    return sittings_from(period).filter(sat_at__lte=until, first_hand=None)


def finished_in(
    period: Period, now: datetime, *, from_sitting: int = 0
) -> Iterator[FinishedRating]:
    """Yield the period's finished ratings lazily, in order of sitting and day."""
    stays = stays_during(period, now).filter(pk__gte=from_sitting).order_by("pk")
    ids = list(stays.values_list("pk", flat=True))
    for start in range(0, len(ids), _STAYS_AT_ONCE):
        yield from finished_among(ids[start : start + _STAYS_AT_ONCE], period, now)


def count_unfinished(period: Period, now: datetime) -> int:
    """How many stays have yet to add a finished rating to the period."""
    seated = stays_during(period, now).filter(
        left_at=None, table__shift__gaming_day__lte=period.last
    )
    tables, plan = seated.values_list("table_id", flat=True), FloorPlan()
    return sum(not period.pit or plan.pit_of(each, period.last) == period.pit for each in tables)


def finished_among(
    sittings: Collection[int], period: Period, now: datetime
) -> list[FinishedRating]:
    """The finished ratings of these sittings, which must not be second hands."""
    # Read before the rounds are priced, so that whatever counts as finished has all its hands.
    rows = Sitting.objects.filter(Q(pk__in=sittings) | Q(first_hand__in=sittings)).values_list(
        *("pk", "first_hand", "seat_number", "player", "left_at"),
        *("table__shift__gaming_day", "table__shift__opened_at"),
        named=True,
    )
    found = {row.pk: row for row in rows}
    # If the clock has stepped back, a day still lasted until the roll that finished it.
    now = max([now, *(row.table__shift__opened_at or now for row in found.values())])
    parts = defaultdict(list)
    for stay in stays_in(Sitting.objects.filter(pk__in=found), period, now):
        first = found[found[stay.sitting].first_hand or stay.sitting]
        if first.left_at or stay.gaming_day < (first.table__shift__gaming_day or date.min):
            parts[first.pk, stay.gaming_day].append(stay)
    people = identity.current_of({row.player for row in found.values()})
    ratings = []
    for (sitting, day), stays in sorted(parts.items()):
        rated = rate(stays)
        ratings.append(
            FinishedRating(
                sitting=sitting,
                gaming_day=day,
                table=stays[0].table,
                seat=found[sitting].seat_number,
                player=people[found[sitting].player].pk,
                started_at=stays[0].start,
                ended_at=max(stay.end for stay in stays),
                seconds=rated.seconds,
                hands=rated.hands,
                average_bet=rated.average_bet,
                theoretical_win=rated.theoretical_win,
                basis=rated.basis,
            )
        )
    return ratings
