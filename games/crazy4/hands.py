"""The strength of the best four of five cards."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement

from games.cards import DECK, Card, Cards, rank_of, suit_of
from games.ranking import Categories, Strength, rank_cards

HAND_SIZE = 5
EIGHT, QUEEN, KING = 8, 12, 13


class Category(Categories):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    STRAIGHT = 3
    FLUSH = 4
    THREE_OF_A_KIND = 5
    STRAIGHT_FLUSH = 6
    FOUR_OF_A_KIND = 7


def category_of(hand: Strength) -> Category:
    return Category(hand >> 16)


def strength(cards: Sequence[Card]) -> Strength:
    """Rank five cards with one sum and one lookup."""
    a, b, c, d, e = cards
    tally = _TALLIES[a] + _TALLIES[b] + _TALLIES[c] + _TALLIES[d] + _TALLIES[e]
    in_suit = _FLUSHES[tally & _SUIT_MASK]
    if in_suit is None:
        return _UNSUITED[tally >> _SUIT_BITS]
    # Four suited cards leave room for a pair at most, so the flush always plays.
    return _SUITED[in_suit[a] + in_suit[b] + in_suit[c] + in_suit[d] + in_suit[e]]


def best_four(cards: Sequence[Card]) -> Cards:
    """The four cards that play, in the order dealt."""
    return max(
        combinations(cards, 4),
        key=lambda four: _rank_four(
            tuple(sorted(map(rank_of, four))), len(set(map(suit_of, four))) == 1
        ),
    )


@cache
def _rank_four(held: tuple[int, ...], suited: bool) -> Strength:
    return rank_cards(Category, held, suited)


def _lookup(suited: bool) -> dict[int, Strength]:
    """Strength by rank tally. A flush's tally leaves out a fifth card of another suit."""
    choose = combinations if suited else combinations_with_replacement
    table: dict[int, Strength] = {}
    for four in choose(_RANK_TALLIES, 4):
        ranked = _rank_four(four, suited)
        tally = sum(_RANK_TALLIES[rank] for rank in four)
        if suited:
            table[tally] = ranked
        for fifth, its_tally in _RANK_TALLIES.items():
            if four.count(fifth) < (1 if suited else 4):
                table[tally + its_tally] = max(ranked, table.get(tally + its_tally, 0))
    return table


def _flush_lookup() -> list[list[int] | None]:
    """A table by suit tally: None if no flush, else the rank tally of each card in its suit."""
    flushes: list[list[int] | None] = [None] * (_SUIT_MASK + 1)
    for suit, tally in enumerate(_SUIT_TALLIES):
        in_suit = [_RANK_TALLIES[rank_of(card)] * (suit_of(card) == suit) for card in DECK]
        for fifth in _SUIT_TALLIES:
            flushes[4 * tally + fifth] = in_suit
    return flushes


# A hand's tally is the sum of its cards' tallies. These weights give each mix of ranks, and each
# mix of suits, a sum of its own, and keep it under 2**30, where Python adds quickest.
_RANK_WEIGHTS = (0, 1, 5, 22, 94, 312, 992, 2422, 5624, 12522, 19998, 43258, 79415)
_SUIT_TALLIES = (0, 1, 6, 36)
_ONE_CARD = 1 << 19  # Tells four suited cards from five.
_SUIT_BITS = 8
_SUIT_MASK = (1 << _SUIT_BITS) - 1
_RANK_TALLIES = {rank: _ONE_CARD + weight for rank, weight in enumerate(_RANK_WEIGHTS, start=2)}
_TALLIES = [
    _RANK_TALLIES[rank_of(card)] << _SUIT_BITS | _SUIT_TALLIES[suit_of(card)] for card in DECK
]
_FLUSHES = _flush_lookup()
_UNSUITED = _lookup(suited=False)
_SUITED = _lookup(suited=True)
