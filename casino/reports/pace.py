"""How fast and how full the tables were."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Count

from accounting.grouping import Group, Grouping
from accounting.models import Shift, WinTotal
from accounting.results import apportion
from accounting.totals import Dealt, count_dealt
from casino.audit.clock import believed_end
from casino.reports.models import DealerTotal
from casino.tables.models import Seat

_MILLISECOND = timedelta(milliseconds=1)
_MILLISECONDS_AN_HOUR = timedelta(hours=1) // _MILLISECOND


@dataclass
class Pace:
    rounds: int = 0
    hands: int = 0
    seats_offered: int = 0
    """Each round offers all of its table's seats."""
    milliseconds_open: int = 0
    milliseconds_in_rounds: int = 0

    @property
    def hours(self) -> float:
        return self.milliseconds_open / _MILLISECONDS_AN_HOUR

    @property
    def rounds_per_hour(self) -> float | None:
        return self.rounds / self.hours if self.hours else None

    @property
    def hands_per_hour(self) -> float | None:
        return self.hands / self.hours if self.hours else None

    @property
    def seconds_per_round(self) -> float | None:
        return self.milliseconds_in_rounds / 1000 / self.rounds if self.rounds else None

    @property
    def occupancy(self) -> float | None:
        return self.hands / self.seats_offered if self.seats_offered else None


def milliseconds_between(start: datetime, end: datetime) -> int:
    return max(0, (end - start) // _MILLISECOND)


def pace_by(grouping: Grouping, now: datetime) -> dict[Group, Pace]:
    """Each group's pace. A shift's hours are shared among dealers by their time in rounds.

    Rated tables are left out: nobody counts their hands.
    """
    chosen = grouping.period.covers("shift__tray__code")
    dealt: dict[int, dict[str, Dealt]] = defaultdict(dict)
    games: dict[int, str] = {}
    counts = count_dealt(WinTotal.objects.filter(chosen), ("shift_id", "dealer", "game"))
    for (shift_id, dealer, game), counted in counts.items():
        # A table changes its game only between shifts.
        dealt[shift_id][dealer], games[shift_id] = counted, game
    timed = DealerTotal.objects.filter(chosen).values_list("shift_id", "dealer", "milliseconds")
    took = {(shift_id, dealer): milliseconds for shift_id, dealer, milliseconds in timed}
    seats = dict(Seat.objects.values_list("table_id").annotate(Count("pk")))

    paces: dict[Group, Pace] = defaultdict(Pace)
    for shift_id, table, number, day, opened_at, closed_at, opened_by, game in Shift.objects.filter(
        grouping.period.covers("tray__code"), rated=False
    ).values_list(
        "pk",
        "tray__code",
        "number",
        "gaming_day",
        "opened_at",
        "closed_at",
        "opener__dealer",
        "game",
    ):
        dealers = dealt.get(shift_id) or {opened_by: Dealt()}
        shares = apportion(
            milliseconds_between(opened_at, believed_end(closed_at or now, day)),
            {dealer: took.get((shift_id, dealer)) or 1 for dealer in dealers},
        )
        game = games.get(shift_id, game)
        for dealer, counted in dealers.items():
            group = grouping.group_of(day, table=table, shift=number, dealer=dealer, game=game)
            pace = paces[group]
            pace.rounds += counted.rounds
            pace.hands += counted.hands
            pace.seats_offered += counted.rounds * seats[table]
            pace.milliseconds_open += shares[dealer]
            pace.milliseconds_in_rounds += took.get((shift_id, dealer), 0)
    return dict(paces)
