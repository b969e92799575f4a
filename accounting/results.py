"""Win, drop and hold over many shifts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from accounting.grouping import By, Group, Grouping
from accounting.house_win import Edges, HouseWin, house_win_by
from accounting.master_game import results_of, shifts_in
from accounting.periods import Period


class Stint(NamedTuple):
    """A shift, or one dealer's part of it. A figure that awaits a count is None."""

    table: str
    shift: int
    gaming_day: date
    dealer: str | None
    played: HouseWin
    buy_ins: int
    drop: int | None
    over_short: int | None
    apportioned: bool = False
    adjustments: int = 0
    unrecorded_win: int = 0


@dataclass
class CountedFigures:
    shifts: set[tuple[str, int]] = field(default_factory=set)
    win: int = 0
    drop: int = 0

    @property
    def hold(self) -> float | None:
        return self.win / self.drop if self.drop else None


@dataclass
class Figures:
    played: HouseWin = field(default_factory=HouseWin)
    buy_ins: int = 0
    counted: CountedFigures = field(default_factory=CountedFigures)
    uncounted: set[tuple[str, int]] = field(default_factory=set)
    apportioned: bool = False
    adjustments: int = 0
    unrecorded_win: int = 0

    def add(self, stint: Stint) -> None:
        self.played.add(stint.played)
        self.buy_ins += stint.buy_ins
        self.adjustments += stint.adjustments
        self.unrecorded_win += stint.unrecorded_win
        self.apportioned |= stint.apportioned
        if stint.drop is None or stint.over_short is None:
            self.uncounted.add((stint.table, stint.shift))
        else:
            self.counted.shifts.add((stint.table, stint.shift))
            self.counted.win += stint.played.win + stint.unrecorded_win + stint.over_short
            self.counted.drop += stint.drop


def results_by(grouping: Grouping, edges: Edges) -> dict[Group, Figures]:
    read = dealers_stints if By.DEALER in grouping.by else whole_shifts
    return add_up_stints(read(grouping.period, edges), grouping)


def results_to_date(day: date, table: str | None, edges: Edges) -> dict[By, tuple[Group, Figures]]:
    """The day, and its month and year up to it."""
    starts = {By.DAY: day, By.MONTH: day.replace(day=1), By.YEAR: date(day.year, 1, 1)}
    spans = {span: (Group(first, day, table), Figures()) for span, first in starts.items()}
    for stint in whole_shifts(Period(starts[By.YEAR], day, table), edges):
        for group, result in spans.values():
            if stint.gaming_day >= group.first:
                result.add(stint)
    return spans


def add_up_stints(stints: Iterable[Stint], grouping: Grouping) -> dict[Group, Figures]:
    results: dict[Group, Figures] = defaultdict(Figures)
    for stint in stints:
        group = grouping.group_of(
            stint.gaming_day,
            table=stint.table,
            shift=stint.shift,
            dealer=stint.dealer,
            game=stint.played.game,
        )
        results[group].add(stint)
    return dict(results)


def whole_shifts(period: Period, edges: Edges) -> Iterator[Stint]:
    shifts = list(shifts_in(period))
    wins = house_win_by(["shift_id"], period, edges)
    for shift, line in zip(shifts, results_of(shifts), strict=True):
        played = wins.get((shift.pk,)) or HouseWin()
        money = line.buy_ins, line.drop, line.over_short
        place = line.table, line.shift, line.gaming_day
        yield Stint(
            *place,
            None,
            played,
            *money,
            adjustments=line.adjustments,
            unrecorded_win=line.unrecorded_win,
        )


def dealers_stints(period: Period, edges: Edges) -> Iterator[Stint]:
    """A box and a tray are counted once a shift, so its dealers share them by hands dealt."""
    shifts = list(shifts_in(period))
    wins: dict[int, dict[str, HouseWin]] = defaultdict(dict)
    for (shift_id, dealer), won in house_win_by(["shift_id", "dealer"], period, edges).items():
        wins[shift_id][dealer] = won
    for shift, line in zip(shifts, results_of(shifts), strict=True):
        dealers = wins.get(shift.pk) or {shift.opener.dealer: HouseWin()}
        hands = {dealer: played.hands or 1 for dealer, played in dealers.items()}
        buy_ins, drops, over_shorts, adjustments, unrecorded = (
            {} if amount is None else apportion(amount, hands)
            for amount in (
                line.buy_ins,
                line.drop,
                line.over_short,
                line.adjustments,
                line.unrecorded_win,
            )
        )
        for dealer, played in dealers.items():
            money = buy_ins[dealer], drops.get(dealer), over_shorts.get(dealer)
            place = line.table, line.shift, line.gaming_day
            yield Stint(
                *place,
                dealer,
                played,
                *money,
                len(dealers) > 1,
                adjustments[dealer],
                unrecorded[dealer],
            )


def apportion(amount: int, weights: Mapping[str, int]) -> dict[str, int]:
    """Whole shares that add up to the amount.

    >>> apportion(100, {"ann": 1, "bo": 1, "cy": 1})
    {'ann': 33, 'bo': 33, 'cy': 34}
    """
    shares, weight_left = {}, sum(weights.values())
    for name, weight in sorted(weights.items()):
        shares[name] = amount * weight // weight_left if weight else 0
        amount, weight_left = amount - shares[name], weight_left - weight
    return shares
