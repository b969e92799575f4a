"""The usual five-card poker ranking, which a side bet may use instead of its game's."""

from collections.abc import Sequence
from functools import cache

from games.cards import ACE, Card, rank_of, suit_of
from games.ranking import Categories, Strength, weakest

HAND_SIZE = 5


class Category(Categories):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8


_BY_COPIES = {
    (4, 1): Category.FOUR_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (3, 1): Category.THREE_OF_A_KIND,
    (2, 2): Category.TWO_PAIR,
    (2, 1): Category.PAIR,
}


def strength(cards: Sequence[Card]) -> Strength:
    """The hand's category and leading rank. Kickers are ignored, as no pay table uses them."""
    return _rank(tuple(sorted(map(rank_of, cards))), len(set(map(suit_of, cards))) == 1)


@cache
def _rank(held: tuple[int, ...], suited: bool) -> Strength:
    (most, lead), (next_most, _), *_ = sorted(
        ((held.count(rank), rank) for rank in set(held)), reverse=True
    )
    if most > 1:
        return weakest(_BY_COPIES[most, next_most], lead)
    if held == (2, 3, 4, 5, ACE):
        held = (1, *held[:-1])
    if held[-1] - held[0] == HAND_SIZE - 1:
        return weakest(Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT, held[-1])
    return weakest(Category.FLUSH if suited else Category.HIGH_CARD, lead)
