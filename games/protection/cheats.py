"""How a player would decide who knew the dealer's hand, or one card of it, under any rule set."""

from bisect import bisect_left, bisect_right
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.analysis.hand_classes import class_examples, class_keys, class_sizes, strengths_by_class
from games.analysis.payoffs import ending, tier_floors
from games.cards import RANKS, SUITS
from games.game import Game, Rules
from games.raising import FOLD
from games.ranking import Strength
from games.resolution import Showdown

_Floats = NDArray[np.float64]


class Cheat(NamedTuple):
    """The chance that a cheat makes one decision with one hand, by what the cheat knows.

    A cheat picks at random among decisions that are equally good.
    """

    by_showdown: list[float]
    """For a player who knows how the hand will end."""
    by_rank: list[float]
    """For a player who has seen one dealer's card, by that card's rank."""


class Cheats:
    def __init__(self, rules: Rules) -> None:
        self._rules, self._floors = rules, tier_floors(rules)
        self._choices = list(rules.raising.choices)
        self._nets = [
            np.array(
                [
                    [float(ending(rules, floor, multiple, each).main_net) for each in Showdown]
                    for multiple in self._choices
                ]
            )
            for floor in self._floors
        ]
        strengths, holding = _hands_holding_each_rank(rules.game)
        self._values = {hand: rules.showdown_value(hand) for hand in strengths}
        self._all_hands = self.ordered(np.array(strengths))
        self._weaker = np.vstack([np.zeros(len(RANKS)), holding.cumsum(axis=0)])
        self._decisions = lru_cache(maxsize=16_384)(self._decide)

    def deciding(self, hand: Strength, multiple: int, forfeit: float = 0) -> Cheat:
        """How likely a cheat is to bet `multiple` Antes, if folding also loses `forfeit` Antes."""
        return self._decisions(hand, forfeit)[multiple]

    @cached_property
    def folding(self) -> tuple[float, list[float]]:
        """The chance of a fold over all hands: the usual one, and a cheat's by the rank seen."""
        shares = np.diff(self._weaker.sum(axis=1)) / self._weaker[-1].sum()
        usual = [self._rules.simple_multiple(hand) == FOLD for hand in self._values]
        by_rank = [self.deciding(hand, FOLD).by_rank for hand in self._values]
        return float(shares @ np.array(usual)), (shares @ np.array(by_rank)).tolist()

    def ordered(self, dealers: NDArray[np.integer]) -> list[int]:
        """The dealer's hands as sorted showdown values. A hand that does not qualify is 0."""
        qualifier = self._rules.qualifier
        return [self._values[each] * (each >= qualifier) for each in np.sort(dealers).tolist()]

    def count_showdowns(self, hand: Strength, ordered: list[int]) -> list[int]:
        """How many of the `ordered` dealer's hands end in each `Showdown` against this hand."""
        _, a, b, c, d = self._bounds(hand, ordered)
        return [a, b - a, c - b, d - c]

    def showdown(self, hand: Strength, dealer: Strength) -> int:
        qualified = self._values[dealer] * (dealer >= self._rules.qualifier)
        return self.count_showdowns(hand, [qualified]).index(1)

    def _bounds(self, hand: Strength, ordered: list[int]) -> list[int]:
        value = self._values[hand]
        cuts = bisect_right(ordered, 0), bisect_left(ordered, value), bisect_right(ordered, value)
        return [0, *cuts, len(ordered)]

    def _decide(self, hand: Strength, forfeit: float) -> dict[int, Cheat]:
        nets = self._nets[bisect_right(self._floors, hand) - 1].copy()
        nets[0] -= forfeit
        if self._rules.raising.most_with(hand) == 1:
            nets[2:] = nets.min() - 1
        # The player's own cards are left in. That changes only close decisions, of a mere model.
        hands = np.diff(self._weaker[self._bounds(hand, self._all_hands)], axis=0)
        knowing_all, knowing_one = _best(nets), _best(nets @ (hands / hands.sum(axis=0)))
        return dict(zip(self._choices, map(Cheat, knowing_all, knowing_one), strict=True))


def _best(values: _Floats) -> list[list[float]]:
    """The chance of each choice, by [choice, what is known]. The best choices share it equally."""
    is_best = values > values.max(axis=0) - 1e-9
    chances: list[list[float]] = (is_best / is_best.sum(axis=0)).tolist()
    return chances


@cache
def _hands_holding_each_rank(game: Game) -> tuple[list[Strength], _Floats]:
    """Every strength in order, and for each how often its hands hold each rank."""
    strengths, places = np.unique(strengths_by_class(game), return_inverse=True)
    ranks, hands = class_examples(game.hand_size) // len(SUITS), class_keys(game.hand_size)
    holding = np.zeros((len(strengths), len(RANKS)))
    np.add.at(holding, (places[:, None], ranks), class_sizes(hands)[:, None])
    return strengths.tolist(), holding
