"""The strength of three cards. With so few, a straight is rarer than a flush, and beats it."""

from collections.abc import Sequence
from functools import cache

from games.cards import Card, rank_of, suit_of
from games.ranking import Categories, Strength, rank_cards


class Category(Categories):
    HIGH_CARD = 0
    PAIR = 1
    FLUSH = 2
    STRAIGHT = 3
    THREE_OF_A_KIND = 4
    STRAIGHT_FLUSH = 5


def strength(cards: Sequence[Card]) -> Strength:
    a, b, c = cards
    return _rank((rank_of(a), rank_of(b), rank_of(c)), suit_of(a) == suit_of(b) == suit_of(c))


@cache
def _rank(held: tuple[int, ...], suited: bool) -> Strength:
    return rank_cards(Category, held, suited)
