"""House win per bet type, beside what the mathematics expects."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from django.db.models import QuerySet, Sum

from accounting.models import Adjustment, WinTotal
from accounting.periods import Period
from games import registry
from games.bets import ANTE
from games.released.bets import with_released_keys

Edges = Mapping[str, Mapping[str, Fraction]]
"""By rule set hash, the house's expected win on each bet for a unit of that bet's base."""


class EdgesWithEnvy(dict[str, Fraction]):
    """One rule set's edges for a player alone, with the envy that each other hand costs."""

    def __init__(self, edges: Mapping[str, Fraction], envy: Mapping[str, Fraction]) -> None:
        super().__init__(edges)
        self.envy = envy


def envy_on(bet: str, edges: Mapping[str, Fraction]) -> Fraction | int:
    """The cents that the house expects to pay on one such bet, for each other hand in its round."""
    return edges.envy.get(bet, 0) if isinstance(edges, EdgesWithEnvy) else 0


@dataclass
class BetWin:
    rounds: int = 0
    count: int = 0
    wagered: int = 0
    win: int = 0
    expected: Fraction = Fraction(0)
    other_hands: int = field(default=0, compare=False)
    """Summed over these bets: the other hands in the same round."""

    @property
    def theoretical_win(self) -> int:
        return round(self.expected)


_NO_BETS = BetWin()


def _no_play() -> dict[str, BetWin]:
    return with_released_keys({bet.key: BetWin() for bet in registry.DEFAULT_GAME.bets})


@dataclass
class HouseWin:
    bets: dict[str, BetWin] = field(default_factory=_no_play)
    """A line for every bet of the rule sets played, or of the default game if there was no play."""
    games: dict[str, "HouseWin"] = field(default_factory=dict)
    """The same play divided by game. In `bets`, two games' Antes are added together."""

    @classmethod
    def under(
        cls, game: str, edges: Mapping[str, Fraction], made: Mapping[str, BetWin]
    ) -> "HouseWin":
        """The house win on the bets `made` under one rule set, with what its `edges` expect."""
        bets = {**{bet: BetWin() for bet in edges}, **made}
        for bet, edge in edges.items():
            envy = envy_on(bet, edges) * bets[bet].other_hands
            bets[bet].expected = edge * bets[registry.base_of(bet)].wagered - envy
        return cls(bets, {game: cls({bet: replace(line) for bet, line in bets.items()})})

    @property
    def game(self) -> str | None:
        """The game that was played, or None if there were several or none."""
        return next(iter(self.games)) if len(self.games) == 1 else None

    @property
    def win(self) -> int:
        return sum(bet.win for bet in self.bets.values())

    @property
    def theoretical_win(self) -> int:
        """The sum of the rounded lines, so that a report adds up."""
        return sum(bet.theoretical_win for bet in self.bets.values())

    @property
    def rounds(self) -> int:
        return self.bets[ANTE].rounds

    @property
    def hands(self) -> int:
        """The number of hands, which is the number of Antes."""
        return self.bets[ANTE].count

    @property
    def is_empty(self) -> bool:
        return all(line == _NO_BETS for line in self.bets.values())

    def add(self, other: "HouseWin") -> None:
        if other.is_empty:
            return
        if self.is_empty:
            self.bets = {}
        for bet, more in other.bets.items():
            total = self.bets.setdefault(bet, BetWin())
            total.rounds += more.rounds
            total.count += more.count
            total.wagered += more.wagered
            total.win += more.win
            total.expected += more.expected
            total.other_hands += more.other_hands
        for game, part in other.games.items():
            self.games.setdefault(game, HouseWin()).add(part)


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
        totals.values_list(*groups, "game", "rule_set_hash", "bet_type")
        .annotate(Sum("rounds"), Sum("count"), Sum("wagered"), Sum("win"), Sum("other_hands"))
        .order_by(*groups, "game")
    )
    made: dict[tuple[Any, ...], dict[str, BetWin]] = defaultdict(dict)
    for *key, bet, rounds, count, wagered, win, other_hands in rows:
        made[tuple(key)][bet] = BetWin(rounds, count, wagered, win, other_hands=other_hands)
    wins: dict[tuple[Any, ...], HouseWin] = {}
    for (*group, game, rule_set_hash), bets in made.items():
        won = HouseWin.under(game, edges[rule_set_hash], bets)
        if (total := wins.setdefault(tuple(group), won)) is not won:
            total.add(won)
    return wins


def adjustments_by_method(period: Period) -> dict[Adjustment.Method, int]:
    """The house's gain from mispays and corrections posted in the period."""
    posted = Adjustment.objects.filter(period.covers("tray__code"))
    wins = dict(posted.values_list("method").annotate(Sum("win")))
    return {method: wins.get(method, 0) for method in Adjustment.Method}
