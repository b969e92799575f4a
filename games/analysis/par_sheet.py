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

from games.analysis.cap_effect import CapEffect, cap_effect
from games.analysis.hand_classes import hands_by_category
from games.analysis.payoffs import Ending, deals_by_ending
from games.analysis.showdowns import Showdowns
from games.analysis.strategies import Strategy, best_play_in_words, multiples_under
from games.bets import ANTE, MAX_SEATS, Bet, SideBet
from games.census import line_chances
from games.game import Rules, Stakes
from games.jackpot_odds import expected_envy, jackpot_odds
from games.odds import format_odds
from games.pay_tables import line_for
from games.raising import FOLD
from games.released.bets import BetType, with_released_keys
from games.resolution import Showdown


class Return(NamedTuple):
    """A line of the return table: the player's net on the main bets, in Antes."""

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
    def expected_win(self) -> dict[str, Fraction]:
        """The house's win on each bet, per unit of its base."""
        deals = self.rules.game.deals
        return with_released_keys(
            {
                bet.key: -Fraction(sum(end.nets[bet.key] * n for end, n in self.endings), deals)
                for bet in self.rules.bets
            }
        )

    @property
    def house_edge(self) -> Fraction:
        return sum((self.expected_win[bet.key] for bet in self.rules.main_bets), Fraction())

    @property
    def side_edges(self) -> dict[Bet, Fraction]:
        return {bet: self.expected_win[bet.key] for bet in self.rules.optional_bets}

    @property
    def queens_up_edge(self) -> Fraction | None:
        """Kept from 1.0.0. New code uses `side_edges`, which works for any game."""
        return self.expected_win.get(BetType.QUEENS_UP)

    @property
    def element_of_risk(self) -> Fraction:
        """The house's win per unit wagered on the main bets."""
        before_play = len(self.rules.main_bets) - 1
        return self.house_edge / self._mean(lambda end: before_play + end.multiple)

    @property
    def standard_deviation(self) -> float:
        return sqrt(self._mean(lambda end: end.main_net**2) - self.house_edge**2)

    @property
    def hit_rates(self) -> dict[str, Fraction]:
        """The share of all deals that end each way.

        `win`, `push` and `lose` go by the net of the main bets.
        """
        return {
            "win": self._mean(lambda end: end.main_net > 0),
            "push": self._mean(lambda end: end.main_net == 0),
            "lose": self._mean(lambda end: end.main_net < 0),
            "fold": self._mean(lambda end: end.multiple == FOLD),
            "dealer_qualifies": self._mean(
                lambda end: end.showdown is not Showdown.DEALER_DOES_NOT_QUALIFY
            ),
            **{
                bet.pay_table_key: self._award_rate(bet) for bet in self.rules.bets if bet.pay_table
            },
        }

    @property
    def returns(self) -> list[Return]:
        """The lines of the return table, best result first."""
        deals: Counter[tuple[str, Fraction]] = Counter()
        for end, count in self.endings:
            deals[self._name(end), end.main_net] += count
        lines = (Return(outcome, net, count) for (outcome, net), count in deals.items())
        return sorted(lines, key=lambda line: (-line.net, line.outcome))

    @cached_property
    def cap(self) -> CapEffect | None:
        """The effect of the bonus cap, if there is one. All other figures ignore the cap."""
        return cap_effect(self.rules, self.endings)

    def edges_at(self, stakes: Stakes) -> dict[str, Fraction]:
        """The edges at these stakes once the cap is applied.

        The house edge is under the Ante's key, and each optional bet's under its own.
        """
        added = self.cap.added_edges(stakes) if self.cap else {}
        edges = {ANTE: self.house_edge, **{bet.key: each for bet, each in self.side_edges.items()}}
        return {bet: edge + added.get(bet, 0) for bet, edge in edges.items()}

    @property
    def warnings(self) -> list[str]:
        return list(_inverted_pay_lines(self.rules))

    def as_json(self) -> dict[str, Any]:
        deals, queens_up = self.rules.game.deals, self.queens_up_edge
        return {
            "name": self.rules.name,
            "game": self.rules.game.key,
            "content_hash": self.rules.content_hash,
            "deals": deals,
            "house_edge": float(self.house_edge),
            "element_of_risk": float(self.element_of_risk),
            "standard_deviation": self.standard_deviation,
            "queens_up_edge": None if queens_up is None else float(queens_up),
            "side_bets": {
                bet.key: {"label": bet.label, "edge": float(edge)}
                | (_progressive_as_json(self.rules) if bet is self.rules.progressive else {})
                for bet, edge in self.side_edges.items()
            },
            "bonus_cap": self._cap_as_json(self.cap) if self.cap else None,
            "exact": {
                "house_edge": str(self.house_edge),
                **{str(bet): str(win) for bet, win in self.expected_win.items()},
            },
            "exact_envy": {bet: str(cents) for bet, cents in expected_envy(self.rules).items()},
            "expected_win": {str(bet): float(win) for bet, win in self.expected_win.items()},
            "hit_rates": {name: float(rate) for name, rate in self.hit_rates.items()},
            "decisions": dict(self.decisions),
            "categories": dict(self.categories),
            "returns": [
                {
                    "outcome": line.outcome,
                    "net": float(line.net),
                    "deals": line.deals,
                    "probability": line.deals / deals,
                    "contribution": float(line.net * line.deals / deals),
                }
                for line in self.returns
            ],
            "strategy": list(self.strategy),
            "warnings": self.warnings,
        }

    def _cap_as_json(self, cap: CapEffect) -> dict[str, Any]:
        def at(stake: int) -> dict[str, Any]:
            edges = self.edges_at({bet.base: stake for bet in cap.bets})
            sides = {bet.key: float(edges[bet.key]) for bet in cap.bets if bet.is_optional}
            return {"stake": stake, "house_edge": float(edges[ANTE]), "side_bets": sides}

        return {
            "amount": cap.cap,
            "bites_above": cap.bites_above(*cap.bets),
            "bites_alone_above": {bet.key: cap.bites_above(bet) for bet in cap.bets},
            "edges": [at(stake) for stake in cap.stakes_shown],
        }

    def _mean(self, measure: Callable[[Ending], Fraction | int]) -> Fraction:
        total = sum(measure(end) * deals for end, deals in self.endings)
        return Fraction(total, self.rules.game.deals)

    def _award_rate(self, bet: Bet) -> Fraction:
        if isinstance(bet, SideBet):
            return sum(
                line_chances(self.rules.game, bet.ranking, bet.pay_table).values(), Fraction()
            )
        lowest = bet.pay_table[-1].weakest_hand
        return self._mean(lambda end: end.multiple != FOLD and end.hand >= lowest)

    def _name(self, end: Ending) -> str:
        if end.multiple == FOLD:
            return "fold"
        hands = (
            line.key if (line := line_for(table, end.hand)) else f"below a {table[-1].key}"
            for table in (bet.pay_table for bet in self.rules.main_bets if bet.pay_table)
        )
        parts = (*hands, f"play {end.multiple}x", end.showdown.name.lower())
        return ", ".join(parts).replace("_", " ")


def compute_par_sheet(
    rules: Rules, showdowns: Showdowns, strategy: Strategy = Strategy.BEST
) -> ParSheet:
    """Work out a rule set's exact figures for a player who follows `strategy`.

    `showdowns` must have been counted under this rule set's qualifier and tie rule. The advice in
    words always describes the best play, whatever the strategy.
    """
    multiples = multiples_under(rules, strategy, showdowns)
    choices = rules.raising.choices
    by_multiple = np.bincount(multiples, showdowns.hands, minlength=max(choices) + 1)
    return ParSheet(
        rules=rules,
        endings=deals_by_ending(rules, showdowns, multiples),
        decisions={name: int(by_multiple[multiple]) for multiple, name in choices.items()},
        categories=hands_by_category(rules.game, showdowns.strengths, showdowns.hands),
        strategy=best_play_in_words(rules, showdowns),
    )


def _progressive_as_json(rules: Rules) -> dict[str, Any]:
    odds = jackpot_odds(rules)
    return {
        "stake": odds.stake,
        "fixed_return": float(odds.fixed_return),
        "envy_return": float(odds.envy_return),
        "break_even": odds.break_even(),
        "break_even_by_others": [odds.break_even(others) for others in range(MAX_SEATS)],
        "awards": [
            {"line": line.key, "pays": line.in_words, "probability": float(chance)}
            for line, chance in odds.awards.items()
        ],
    }


def _inverted_pay_lines(rules: Rules) -> Iterator[str]:
    if progressive := rules.progressive:
        for lines in (progressive.awards, progressive.envy):
            for high, low in pairwise(lines):
                if (high.share, high.amount) < (low.share, low.amount):
                    yield _inverted(progressive, high.key, high.in_words, low.key, low.in_words)
    for bet in rules.bets:
        for better, worse in pairwise(() if bet is progressive else bet.pay_table):
            if better.odds < worse.odds:
                odds = format_odds(better.odds), format_odds(worse.odds)
                yield _inverted(bet, better.key, odds[0], worse.key, odds[1])


def _inverted(bet: Bet, better: str, less: str, worse: str, more: str) -> str:
    return (
        f"{bet.pay_table_label}: {better} pays {less}, less "
        f"than the {more} for {worse}, which is a worse hand."
    ).replace("_", " ")
