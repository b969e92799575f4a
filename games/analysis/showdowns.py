"""For every hand, how many of the dealer's possible hands end each way.

The dealer's hands of some kind that avoid a player's cards are all hands of that kind, less those
holding one of the cards, plus those holding two of them, and so on: inclusion-exclusion over the
hand's subsets. One pass from the weakest hand to the best keeps those totals for "lower than this".
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from games.analysis.hand_classes import (
    CARD_BITS,
    Integers,
    class_examples,
    class_keys,
    class_sizes,
    key_of,
    keys_of,
    strengths_by_class,
)
from games.cards import Card
from games.game import Rules
from games.resolution import Showdown


@dataclass(frozen=True, eq=False)
class Showdowns:
    """How each class of hands fares against every dealer's hand. Pay tables play no part."""

    keys: Integers
    hands: NDArray[np.int8]
    """How many hands the class stands for."""
    strengths: NDArray[np.int32]
    counts: NDArray[np.int32]
    """For each class, how many dealer's hands end in each `Showdown`."""

    def row_of(self, cards: Sequence[Card]) -> int:
        return int(self.keys.searchsorted(key_of(cards)))


def count_showdowns(rules: Rules) -> Showdowns:
    """Count every hand's showdowns under the rule set's qualifier and tie rule."""
    game = rules.game
    keys, strengths = class_keys(game.hand_size), strengths_by_class(game)
    qualifies = strengths >= rules.qualifier
    values = showdown_values(rules, strengths)
    order = np.argsort(values)
    equal_hands = np.split(order, np.flatnonzero(np.diff(values[order])) + 1)

    counts = np.zeros((len(keys), len(Showdown)), dtype=np.int32)
    dealer = _DealerHands(game.hand_size)
    for rows in equal_hands:
        lower = dealer.avoiding(rows)
        dealer.add(rows[qualifies[rows]])
        counts[rows, Showdown.PLAYER_HIGHER] = lower
        counts[rows, Showdown.TIE] = dealer.avoiding(rows) - lower
    for rows in equal_hands:
        qualified = dealer.avoiding(rows)
        counts[rows, Showdown.DEALER_HIGHER] = qualified - counts[rows].sum(axis=1)
        counts[rows, Showdown.DEALER_DOES_NOT_QUALIFY] = game.dealer_hands - qualified
    return Showdowns(keys, class_sizes(keys).astype(np.int8), strengths, counts)


def showdown_values(rules: Rules, strengths: NDArray[np.int32]) -> NDArray[np.int32]:
    distinct, places = np.unique(strengths, return_inverse=True)
    values = [rules.showdown_value(hand) for hand in distinct.tolist()]
    return np.array(values, dtype=np.int32)[places]


class _DealerHands:
    """A growing collection of hands, tallied by the classes of the subsets that they hold."""

    def __init__(self, hand_size: int) -> None:
        classes = [class_keys(size) for size in range(hand_size + 1)]
        subsets = list(product((False, True), repeat=hand_size))
        starts = np.cumsum([0, *map(len, classes)])
        bits = CARD_BITS[class_examples(hand_size)]
        self._signs = np.array([(-1) ** sum(subset) for subset in subsets])
        self._subsets = np.empty((len(bits), len(subsets)), dtype=np.int32)
        for column, subset in enumerate(subsets):
            size = sum(subset)
            keys = keys_of(bits @ np.array(subset, dtype=np.int64))
            self._subsets[:, column] = starts[size] + classes[size].searchsorted(keys)
        self._hands = class_sizes(classes[hand_size])
        self._sizes = class_sizes(np.concatenate(classes))
        self._tallies = np.zeros_like(self._sizes)

    def add(self, rows: Integers) -> None:
        hands = self._hands[rows].repeat(len(self._signs))
        np.add.at(self._tallies, self._subsets[rows].ravel(), hands)

    def avoiding(self, rows: Integers) -> Integers:
        """For each of these hands, how many in the collection share no card with it."""
        subsets = self._subsets[rows]
        # By symmetry, a class's tally is shared equally among the subsets that it stands for.
        avoiding: Integers = (self._tallies[subsets] // self._sizes[subsets]) @ self._signs
        return avoiding
