"""The best four of five cards, as one number that orders all hands.

A strength is five hexadecimal digits: the category, then four ranks in the order in which
they are compared. A pair of eights with an ace and a five is 0x188E5.
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import combinations, combinations_with_replacement

from games.cards import DECK, Card, Cards, rank_of, suit_of

Strength = int

EIGHT, QUEEN, KING, ACE = 8, 12, 13, 14


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    STRAIGHT = 3
    FLUSH = 4
    THREE_OF_A_KIND = 5
    STRAIGHT_FLUSH = 6
    FOUR_OF_A_KIND = 7

    @property
    def key(self) -> str:
        """The name used in JSON and in rule set files."""
        return self.name.lower()


def weakest(category: Category, *ranks: int) -> Strength:
    """A bound that a hand reaches exactly when it is `category` led by `ranks`, or better."""
    packed = int(category)
    for rank in (*ranks, 0, 0, 0, 0)[:4]:
        packed = packed << 4 | rank
    return packed


def category_of(hand: Strength) -> Category:
    return Category(hand >> 16)


def top_rank_only(hand: Strength) -> Strength:
    """Drop everything after the rank of the pair, trips, quads or top card."""
    return hand & 0xFF000


def strength(cards: Sequence[Card]) -> Strength:
    """Rank five cards with one sum and one lookup."""
    a, b, c, d, e = cards
    tally = _TALLIES[a] + _TALLIES[b] + _TALLIES[c] + _TALLIES[d] + _TALLIES[e]
    if not tally & _FOUR_OF_A_SUIT:
        return _UNSUITED[tally >> _SUIT_BITS]
    # Four suited cards leave room for a pair at most, so the flush always plays.
    suit = (tally & _FOUR_OF_A_SUIT).bit_length() // 3 - 1
    return _SUITED[sum(_TALLIES[card] for card in cards if card % 4 == suit) >> _SUIT_BITS]


def best_four(cards: Sequence[Card]) -> Cards:
    """The four cards that play, in the order dealt."""
    return max(
        combinations(cards, 4),
        key=lambda four: _rank_four(map(rank_of, four), len(set(map(suit_of, four))) == 1),
    )


_BY_COPIES: dict[tuple[int, ...], Category] = {
    (4, 4, 4, 4): Category.FOUR_OF_A_KIND,
    (3, 3, 3, 1): Category.THREE_OF_A_KIND,
    (2, 2, 2, 2): Category.TWO_PAIR,
    (2, 2, 1, 1): Category.PAIR,
}


def _rank_four(four: Iterable[int], suited: bool) -> Strength:
    held = list(four)
    ranks = sorted(held, key=lambda rank: (held.count(rank), rank), reverse=True)
    if meld := _BY_COPIES.get(tuple(map(held.count, ranks))):
        return weakest(meld, *ranks)
    if ranks == [ACE, 4, 3, 2]:
        ranks = [4, 3, 2, 1]
    if ranks[0] - ranks[3] == 3:
        return weakest(Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT, *ranks)
    return weakest(Category.FLUSH if suited else Category.HIGH_CARD, *ranks)


def _lookup(fours: Iterable[tuple[int, ...]], suited: bool) -> dict[int, Strength]:
    """Strength by rank tally, for these sets of four ranks alone and with any fifth."""
    table: dict[int, Strength] = {}
    for four in fours:
        ranked = _rank_four(four, suited)
        tally = sum(_RANK_TALLIES[rank] for rank in four)
        for fifth in (0, *_RANK_TALLIES.values()):
            table[tally + fifth] = max(ranked, table.get(tally + fifth, 0))
    return table


# A tally counts each rank and each suit in three bits of its own, so adding cards counts them.
_SUIT_BITS = 12
_FOUR_OF_A_SUIT = 0o4444
_RANK_TALLIES = {rank: 1 << 3 * (rank - 2) for rank in range(2, ACE + 1)}
_TALLIES = [_RANK_TALLIES[rank_of(card)] << _SUIT_BITS | 1 << 3 * suit_of(card) for card in DECK]
_UNSUITED = _lookup(combinations_with_replacement(_RANK_TALLIES, 4), suited=False)
_SUITED = _lookup(combinations(_RANK_TALLIES, 4), suited=True)
