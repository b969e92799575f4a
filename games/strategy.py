"""The strategy that fits on a card: within 0.0001% of best play under the standard rules."""

from games.hands import EIGHT, KING, QUEEN, Category, Strength, weakest
from games.rules import MAX_PLAY_MULTIPLE, PAIR_OF_ACES

WEAKEST_PLAY = weakest(Category.HIGH_CARD, KING, QUEEN, EIGHT, 4)


def simple_multiple(hand: Strength) -> int:
    """The Play bet in Antes: 3 with aces or better, 1 with K-Q-8-4 or better, else 0 to fold."""
    return MAX_PLAY_MULTIPLE if hand >= PAIR_OF_ACES else cautious_multiple(hand)


def cautious_multiple(hand: Strength) -> int:
    """For an absent player, whose money is never raised: 1 with K-Q-8-4 or better, else 0."""
    return int(hand >= WEAKEST_PLAY)
