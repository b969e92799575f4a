"""Win, drop and hold over many shifts."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from accounting.grouping import By, Group, Grouping
from accounting.house_win import Edges, HouseWin, house_win_by
from accounting.master_game import ShiftResult, changes_to_closed_days, results_by_id, shifts_in
from accounting.periods import Period

_SHARED_BY_DEALERS = (
    *("buy_ins", "drop", "over_short", "adjustments", "unrecorded_win"),
    *("markers_issued", "marker_cash", "marker_chips"),
)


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
    markers_issued: int = 0
    marker_cash: int = 0
    marker_chips: int = 0
    rated: bool = False
    rated_win: int | None = None
    """The counted win of a rated table, which has no over/short."""
    game: str | None = None


@dataclass
class CountedFigures:
    shifts: set[tuple[str, int]] = field(default_factory=set)
    win: int = 0
    drop: int = 0
    rated_win: int = 0
    """The part of `win` that no bets stand behind."""
    statistical_drop: int = 0

    @property
    def hold(self) -> float | None:
        return self.win / self.drop if self.drop else None

    @property
    def statistical_hold(self) -> float | None:
        return self.win / self.statistical_drop if self.statistical_drop else None


@dataclass
class Figures:
    played: HouseWin = field(default_factory=HouseWin)
    buy_ins: int = 0
    counted: CountedFigures = field(default_factory=CountedFigures)
    uncounted: set[tuple[str, int]] = field(default_factory=set)
    apportioned: bool = False
    adjustments: int = 0
    unrecorded_win: int = 0
    markers_issued: int = 0
    markers_repaid: int = 0
    rated_shifts: set[tuple[str, int]] = field(default_factory=set)

    def add(self, stint: Stint) -> None:
        if not stint.rated:
            self.played.add(stint.played)
        self.buy_ins += stint.buy_ins
        self.adjustments += stint.adjustments
        self.unrecorded_win += stint.unrecorded_win
        self.apportioned |= stint.apportioned
        self.markers_issued += stint.markers_issued
        self.markers_repaid += stint.marker_cash + stint.marker_chips
        shift, counted = (stint.table, stint.shift), self.counted
        if stint.rated:
            self.rated_shifts.add(shift)
        beyond_bets = stint.rated_win if stint.rated else stint.over_short
        if stint.drop is None or beyond_bets is None:
            self.uncounted.add(shift)
            return
        counted.shifts.add(shift)
        counted.win += stint.played.win + stint.unrecorded_win + beyond_bets
        counted.rated_win += stint.rated_win or 0
        counted.drop += stint.drop
        counted.statistical_drop += stint.drop + stint.markers_issued - stint.marker_cash

    def include(self, other: "Figures") -> None:
        """Add another group's figures to these."""
        self.played.add(other.played)
        for mine, theirs in ((self, other), (self.counted, other.counted)):
            for name, value in vars(theirs).items():
                if isinstance(value, bool | set):
                    setattr(mine, name, getattr(mine, name) | value)
                elif isinstance(value, int):
                    setattr(mine, name, getattr(mine, name) + value)


def results_by(grouping: Grouping, edges: Edges) -> dict[Group, Figures]:
    read = dealers_stints if By.DEALER in grouping.by else whole_shifts
    return add_up_stints(read(grouping.period, edges), grouping)


def results_to_date(day: date, table: str | None, edges: Edges) -> dict[By, tuple[Group, Figures]]:
    """The figures for one day, and for its month and year to date."""
    spans = divided_to_date(Period(day, day, table), (), edges)
    return {span: next(iter(results.items())) for span, results in spans.items()}


def divided_to_date(
    period: Period, by: Collection[By], edges: Edges
) -> dict[By, dict[Group, Figures]]:
    """The period's last day, and its month and year up to it, each divided `by` these."""
    year = period._replace(first=firsts(period)[-1][1])
    days, spans = results_by(Grouping(year, {*by, By.DAY}), edges), {}
    for span, first in firsts(period):
        results: dict[Group, Figures] = defaultdict(Figures)
        for group, figures in days.items():
            if group.first >= first:
                results[group._replace(first=first, last=period.last)].include(figures)
        nothing = {Group(first, period.last, period.table, pit=period.pit): Figures()}
        spans[span] = dict(results) or nothing
    return spans


def firsts(period: Period) -> list[tuple[By, date]]:
    """The first day of each span to date: the period's last day, its month and its year."""
    day = period.last
    return [(By.DAY, day), (By.MONTH, day.replace(day=1)), (By.YEAR, date(day.year, 1, 1))]


def late_wins(period: Period, by: Collection[By]) -> Counter[Group]:
    """What the period's changes to closed days add to the counted win."""
    wins, grouping = Counter[Group](), Grouping(period, by)
    for late in changes_to_closed_days(period):
        keys = {"table": late.table, "game": late.game}
        wins[grouping.group_of(late.gaming_day, shift=None, dealer=None, **keys)] += late.win
    return wins


def add_up_stints(stints: Iterable[Stint], grouping: Grouping) -> dict[Group, Figures]:
    results: dict[Group, Figures] = defaultdict(Figures)
    for stint in stints:
        group = grouping.group_of(
            stint.gaming_day,
            table=stint.table,
            shift=stint.shift,
            dealer=stint.dealer,
            game=stint.played.game or stint.game,
        )
        results[group].add(stint)
    return dict(results)


def whole_shifts(period: Period, edges: Edges) -> Iterator[Stint]:
    wins, no_play = house_win_by(["shift_id"], period, edges), HouseWin()
    for shift_id, line in results_by_id(shifts_in(period)).items():
        yield _whole(line, wins.get((shift_id,), no_play))


def _whole(line: ShiftResult, played: HouseWin) -> Stint:
    return Stint(
        line.table,
        line.shift,
        line.gaming_day,
        None,
        played,
        **{name: getattr(line, name) for name in _SHARED_BY_DEALERS},
        rated=line.rated,
        rated_win=line.win if line.rated else None,
        game=line.game,
    )


def dealers_stints(period: Period, edges: Edges) -> Iterator[Stint]:
    """Each dealer's part of each shift.

    The drop box and the tray are counted only once a shift, so its dealers share those figures in
    proportion to the hands that they dealt.
    """
    openers = dict(shifts_in(period).values_list("pk", "opener__dealer"))
    wins: dict[int, dict[str, HouseWin]] = defaultdict(dict)
    for (shift_id, dealer), won in house_win_by(["shift_id", "dealer"], period, edges).items():
        wins[shift_id][dealer] = won
    for shift_id, line in results_by_id(shifts_in(period)).items():
        dealers = wins.get(shift_id) or {openers[shift_id]: HouseWin()}
        hands = {dealer: played.hands or 1 for dealer, played in dealers.items()}
        whole = _whole(line, HouseWin())
        shares: dict[str, Any] = {
            name: apportion(amount, hands)
            for name in _SHARED_BY_DEALERS
            if (amount := getattr(whole, name))
        }
        for dealer, played in dealers.items():
            own = {name: share[dealer] for name, share in shares.items()}
            yield whole._replace(dealer=dealer, played=played, apportioned=len(dealers) > 1, **own)


def apportion(amount: int, weights: Mapping[str, int]) -> dict[str, int]:
    """Split an amount by weight, into whole shares that add up to it.

    >>> apportion(100, {"ann": 1, "bo": 1, "cy": 1})
    {'ann': 33, 'bo': 33, 'cy': 34}
    """
    shares, weight_left = {}, sum(weights.values())
    for name, weight in sorted(weights.items()):
        shares[name] = amount * weight // weight_left if weight else 0
        amount, weight_left = amount - shares[name], weight_left - weight
    return shares
