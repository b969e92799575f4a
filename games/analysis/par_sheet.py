"""The exact worth of a rule set, over every deal of a player's hand and a dealer's."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from math import sqrt
from typing import Any, NamedTuple

import numpy as np

from games.analysis.advice import CHOICES
from games.analysis.hand_classes import DEALS, count_categories
from games.analysis.payoffs import FOLD, MAIN_BETS, Ending, deals_by_ending
from games.analysis.showdowns import Showdown, Showdowns
from games.analysis.strategies import Strategy, describe_best_play, multiples_for
from games.bets import BetType
from games.odds import format_odds
from games.rules import Rules, line_for


class Return(NamedTuple):
    """A line of the return table: the player's net on the three main bets, in Antes."""

    outcome: str
    net: Fraction
    deals: int


@dataclass(frozen=True, eq=False)
class ParSheet:
    rules: Rules
    endings: list[tuple[Ending, int]]
    """Each way in which a hand ends, with its number of deals."""
    decisions: dict[str, int]
    categories: dict[str, int]
    strategy: list[str]

    @cached_property
    def expected_win(self) -> dict[BetType, Fraction]:
        """The house's win per Ante staked; for Queens Up, per unit of its own stake."""
        return {
            bet: -sum((end.nets[bet] * deals for end, deals in self.endings), Fraction()) / DEALS
            for bet in BetType
        }

    @property
    def house_edge(self) -> Fraction:
        return sum((self.expected_win[bet] for bet in MAIN_BETS), Fraction())

    @property
    def queens_up_edge(self) -> Fraction:
        return self.expected_win[BetType.QUEENS_UP]

    @property
    def element_of_risk(self) -> Fraction:
        """The house's win per unit wagered on the Ante, Super Bonus and Play."""
        return self.house_edge / self._mean(lambda end: 2 + end.multiple)

    @property
    def standard_deviation(self) -> float:
        return sqrt(self._mean(lambda end: end.main_net**2) - self.house_edge**2)

    @property
    def hit_rates(self) -> dict[str, Fraction]:
        """Shares of all deals. `win`, `push` and `lose` go by the net of the three main bets."""
        return {
            "win": self._mean(lambda end: end.main_net > 0),
            "push": self._mean(lambda end: end.main_net == 0),
            "lose": self._mean(lambda end: end.main_net < 0),
            "fold": self._mean(lambda end: end.multiple == FOLD),
            "dealer_qualifies": self._mean(
                lambda end: end.showdown is not Showdown.DEALER_DOES_NOT_QUALIFY
            ),
            "super_bonus": self._mean(lambda end: end.nets[BetType.SUPER_BONUS] > 0),
            "queens_up": self._mean(lambda end: end.nets[BetType.QUEENS_UP] > 0),
        }

    @property
    def returns(self) -> list[Return]:
        """Best result first."""
        deals: Counter[tuple[str, Fraction]] = Counter()
        for end, count in self.endings:
            deals[self._name(end), end.main_net] += count
        lines = (Return(outcome, net, count) for (outcome, net), count in deals.items())
        return sorted(lines, key=lambda line: (-line.net, line.outcome))

    @property
    def warnings(self) -> list[str]:
        return list(_inverted_pay_lines(self.rules))

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.rules.name,
            "content_hash": self.rules.content_hash,
            "deals": DEALS,
            "house_edge": float(self.house_edge),
            "element_of_risk": float(self.element_of_risk),
            "standard_deviation": self.standard_deviation,
            "queens_up_edge": float(self.queens_up_edge),
            "exact": {
                "house_edge": str(self.house_edge),
                **{bet.value: str(win) for bet, win in self.expected_win.items()},
            },
            "expected_win": {bet.value: float(win) for bet, win in self.expected_win.items()},
            "hit_rates": {name: float(rate) for name, rate in self.hit_rates.items()},
            "decisions": dict(self.decisions),
            "categories": dict(self.categories),
            "returns": [
                {
                    "outcome": line.outcome,
                    "net": float(line.net),
                    "deals": line.deals,
                    "probability": line.deals / DEALS,
                    "contribution": float(line.net * line.deals / DEALS),
                }
                for line in self.returns
            ],
            "strategy": list(self.strategy),
            "warnings": self.warnings,
        }

    def _mean(self, measure: Callable[[Ending], Fraction | int]) -> Fraction:
        return Fraction(sum(measure(end) * deals for end, deals in self.endings), DEALS)

    def _name(self, end: Ending) -> str:
        if end.multiple == FOLD:
            return "fold"
        line = line_for(self.rules.super_bonus, end.hand)
        hand = line.key if line else "below a straight"
        return f"{hand}, play {end.multiple}x, {end.showdown.name.lower()}".replace("_", " ")


def compute_par_sheet(
    rules: Rules, showdowns: Showdowns, strategy: Strategy = Strategy.BEST
) -> ParSheet:
    """`showdowns` must have been counted under this rule set's qualifier and tie rule.

    The figures follow `strategy`. The sentences always describe the best play.
    """
    multiples = multiples_for(strategy, showdowns)
    by_multiple = np.bincount(multiples, showdowns.hands, minlength=max(CHOICES) + 1)
    return ParSheet(
        rules=rules,
        endings=deals_by_ending(rules, showdowns, multiples),
        decisions={name: int(by_multiple[multiple]) for multiple, name in CHOICES.items()},
        categories=count_categories(showdowns.strengths, showdowns.hands),
        strategy=describe_best_play(showdowns),
    )


def _inverted_pay_lines(rules: Rules) -> Iterator[str]:
    pay_tables = {BetType.SUPER_BONUS: rules.super_bonus, BetType.QUEENS_UP: rules.queens_up}
    for bet, pay_table in pay_tables.items():
        for better, worse in pairwise(pay_table):
            if better.odds < worse.odds:
                yield (
                    f"{bet.label}: {better.key} pays {format_odds(better.odds)}, less than "
                    f"the {format_odds(worse.odds)} for {worse.key}, which is a worse hand."
                ).replace("_", " ")
