"""A poker hand as one number that orders all hands of its game.

A strength is five hexadecimal digits: the category, then up to four ranks in the order in which
they are compared. In Crazy 4, a pair of eights with an ace and a five is 0x188E5.
"""

from collections.abc import Sequence
from enum import IntEnum, StrEnum

from games.cards import ACE, RANKS

Strength = int

_MELDS = {(4,): "FOUR_OF_A_KIND", (3,): "THREE_OF_A_KIND", (2, 2): "TWO_PAIR", (2,): "PAIR"}


class Categories(IntEnum):
    """Each game lists its own, from `HIGH_CARD = 0` upwards."""

    @property
    def key(self) -> str:
        """The name used in JSON and in rule set files."""
        return self.name.lower()


class TieBreak(StrEnum):
    ALL_CARDS = "all_cards"
    TOP_RANK = "top_rank"


def weakest(category: int, *ranks: int) -> Strength:
    """The lowest strength in `category` with these leading ranks, for use as a threshold."""
    packed = int(category)
    for rank in (*ranks, 0, 0, 0, 0)[:4]:
        packed = packed << 4 | rank
    return packed


def high_cards(ranks: str) -> Strength:
    """The threshold strength of a high-card hand that is led by ranks such as `KQ84`."""
    return weakest(0, *(RANKS.index(rank) + 2 for rank in ranks))


def top_rank_only(hand: Strength) -> Strength:
    """Drop everything after the rank of the pair, trips, quads or top card."""
    return hand & 0xFF000


def rank_cards(categories: type[Categories], held: Sequence[int], suited: bool) -> Strength:
    """The strength of the ranks that play. An ace ends a straight high or low."""
    ranks = sorted(held, key=lambda rank: (held.count(rank), rank), reverse=True)
    if copies := tuple(held.count(rank) for rank in dict.fromkeys(ranks) if held.count(rank) > 1):
        return weakest(categories[_MELDS[copies]], *ranks)
    if ranks == [ACE, *range(len(ranks), 1, -1)]:
        ranks = [*ranks[1:], 1]
    if ranks[0] - ranks[-1] == len(ranks) - 1:
        return weakest(categories["STRAIGHT_FLUSH" if suited else "STRAIGHT"], *ranks)
    return weakest(categories["FLUSH" if suited else "HIGH_CARD"], *ranks)
