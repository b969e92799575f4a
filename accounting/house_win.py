"""House win per bet type, beside what the mathematics expects."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from django.db.models import QuerySet, Sum

from accounting.models import Adjustment, WinTotal
from accounting.periods import Period
from games.bets import BetType

Edges = Mapping[str, Mapping[BetType, Fraction]]
"""By rule set hash, the house's expected win on each bet for a unit of that bet's base."""


def base_of(bet: BetType) -> BetType:
    """Play stakes depend on the cards, so the main game's expectation goes by the Antes."""
    return bet if bet is BetType.QUEENS_UP else BetType.ANTE


_BASED_ON = {base: [bet for bet in BetType if base_of(bet) is base] for base in BetType}


@dataclass
class BetWin:
    rounds: int = 0
    count: int = 0
    wagered: int = 0
    win: int = 0
    expected: Fraction = Fraction(0)

    @property
    def theoretical_win(self) -> int:
        return round(self.expected)


@dataclass
class HouseWin:
    bets: dict[BetType, BetWin] = field(default_factory=lambda: {bet: BetWin() for bet in BetType})

    @property
    def win(self) -> int:
        return sum(bet.win for bet in self.bets.values())

    @property
    def theoretical_win(self) -> int:
        """The sum of the rounded lines, so that a report adds up."""
        return sum(bet.theoretical_win for bet in self.bets.values())

    @property
    def rounds(self) -> int:
        return self.bets[BetType.ANTE].rounds

    @property
    def hands(self) -> int:
        """Every hand has one Ante."""
        return self.bets[BetType.ANTE].count

    def add(self, other: "HouseWin") -> None:
        for bet, more in other.bets.items():
            total = self.bets[bet]
            total.rounds += more.rounds
            total.count += more.count
            total.wagered += more.wagered
            total.win += more.win
            total.expected += more.expected


def house_win(period: Period, edges: Edges) -> HouseWin:
    return house_win_by((), period, edges).get((), HouseWin())


def house_win_by(
    groups: Sequence[str], period: Period, edges: Edges
) -> dict[tuple[Any, ...], HouseWin]:
    """House win for each combination of `groups`, which are fields of `WinTotal`."""
    return add_up(WinTotal.objects.filter(period.covers("shift__tray__code")), groups, edges)


def add_up(
    totals: QuerySet[WinTotal], groups: Sequence[str], edges: Edges
) -> dict[tuple[Any, ...], HouseWin]:
    rows = (
        totals.values_list(*groups, "rule_set_hash", "bet_type")
        .annotate(Sum("rounds"), Sum("count"), Sum("wagered"), Sum("win"))
        .order_by(*groups)
    )
    wins: dict[tuple[Any, ...], HouseWin] = defaultdict(HouseWin)
    for *group, rule_set_hash, bet_type, rounds, count, wagered, win in rows:
        bets = wins[tuple(group)].bets
        total = bets[BetType(bet_type)]
        total.rounds += rounds
        total.count += count
        total.wagered += wagered
        total.win += win
        for bet in _BASED_ON[bet_type]:
            bets[bet].expected += edges[rule_set_hash][bet] * wagered
    return dict(wins)


def adjustments_by_method(period: Period) -> dict[Adjustment.Method, int]:
    """The house's gain from mispays and corrections posted in the period."""
    posted = Adjustment.objects.filter(period.covers("tray__code"))
    wins = dict(posted.values_list("method").annotate(Sum("win")))
    return {method: wins.get(method, 0) for method in Adjustment.Method}
