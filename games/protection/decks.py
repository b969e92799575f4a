"""Is a real deck whole and shuffled?

Each factor is exact for the cards that were dealt. Some of those are folded unseen, and what is
left runs stronger than average. So every count here is of something that the unseen cards could
only have added to, and the factor is then too low, never too high. The order in which cards were
keyed plays no part. Only the test for a missing card needs more: see `_PLAYED_HANDS_HOLD`.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from math import comb
from typing import NamedTuple, Self

import numpy as np

from games.cards import DECK, RANKS, SUITS, Card, card_names
from games.game import Deal
from games.protection.evidence import Factors, Suspicion, Test

REMEMBERED = 8
"""How many earlier rounds a round is compared with."""

_PLAYED_HANDS_HOLD = 0.5
"""The least share of its fair frequency that any card is assumed to have in played hands.

This holds for players who fold their weakest hands, even four in five of them.
"""
_MISKEYED = 1e-9

_CARDS = len(DECK)
_LARGEST_HAND = 5
_TILTS = (2, 5, 50)
"""Each further coincidence is this many times likelier with a bad deck than with a good one."""
_LAGS = {1: "the round before", 2: "two rounds before, as with two decks in turn"}
_ORDERS = {
    "by suit": [(card % len(SUITS)) * len(RANKS) + (card // len(SUITS) + 1) % 13 for card in DECK],
    "by suit, aces high": [(card % len(SUITS)) * len(RANKS) + card // len(SUITS) for card in DECK],
    "by rank": list(DECK),
}
"""Each card's place in a deck that has not been shuffled."""


def _sharing(share: float, words: Iterable[str]) -> list[Suspicion]:
    listed = list(words)
    return [Suspicion(each, share / len(listed)) for each in listed]


TEST = Test(
    [
        *_sharing(0.2, (f"repeats the cards of {lag}" for lag in _LAGS.values() for _ in _TILTS)),
        *_sharing(0.15, ("keeps cards together from one round to a later one" for _ in _TILTS)),
        *_sharing(0.15, (f"is still in order, {order}" for order in _ORDERS for _ in _TILTS)),
        *_sharing(0.5, (f"never shows the {card}" for card in card_names(DECK) * 2)),
    ]
)


class Shown(NamedTuple):
    """A round's cards."""

    hands: Sequence[Sequence[Card]]
    """The hands that were entered, the dealer's first."""
    dealt: int
    """How many hands were dealt, including the dealer's and any folded unseen."""

    @classmethod
    def of(cls, deal: Deal, seats: int) -> Self:
        return cls([deal.dealer, *deal.hands.values()], seats + 1)

    @property
    def cards(self) -> list[Card]:
        return [card for hand in self.hands for card in hand]

    @property
    def cards_dealt(self) -> int:
        return self.dealt * len(self.hands[0])


def factors(now: Shown, earlier: Sequence[Shown]) -> Factors:
    """One round's evidence against the deck. `earlier` are the rounds before it, latest last."""
    row = (*_repeats(now, earlier), *_together(now, earlier), *_in_order(now), *_missing(now))
    return np.array([row])


def _repeats(now: Shown, earlier: Sequence[Shown]) -> Iterable[float]:
    for lag in _LAGS:
        before = set(earlier[-lag].cards) if len(earlier) >= lag else set()
        again = len(before.intersection(now.cards))
        yield from _by_overlap(len(before), now.cards_dealt)[again]


def _together(now: Shown, earlier: Sequence[Shown]) -> Iterable[float]:
    """Factors for cards that stay together from one of the earlier hands to one of these.

    The comparisons of each hand with each earlier one depend on each other, so they are averaged.
    """
    before = [_as_bits(hand) for each in earlier[-REMEMBERED:] for hand in each.hands]
    if not before:
        return [1.0] * len(_TILTS)
    held = np.array([_as_bits(hand) for hand in now.hands] + [0] * (now.dealt - len(now.hands)))
    # A table that changes its game deals hands of two sizes.
    sizes = np.bitwise_count(before)
    shared = np.bitwise_count(held[:, None] & np.array(before))
    tables = _by_overlap_for_any_hand(len(now.hands[0]))
    return list(tables[sizes, shared].mean(axis=(0, 1)))


def _in_order(now: Shown) -> Iterable[float]:
    """Factors for a deck that is still in its original order.

    The top of an unshuffled deck is one run, whether it is dealt in packets or card by card.
    """
    for places in _ORDERS.values():
        dealt = _as_bits(places[card] for card in now.cards)
        yield from _by_neighbours(now.cards_dealt)[(dealt & dealt >> 1).bit_count()]


def _missing(now: Shown) -> Iterable[float]:
    """Factors for each card being missing from the deck, in two sets.

    The first set assumes that the table enters every hand, and drops to 0 at one unseen fold. The
    second holds for any table.
    """
    in_a_hand, absent = len(now.hands[0]) / _CARDS, np.ones(_CARDS)
    absent[now.cards] = 0
    all_entered = (len(now.hands) == now.dealt) / (1 - in_a_hand * now.dealt)
    chance = (1 - in_a_hand) * (1 - _PLAYED_HANDS_HOLD * in_a_hand) ** (len(now.hands) - 1)
    both = np.concatenate([absent * all_entered, absent / chance])
    return list(both * (1 - _MISKEYED) + _MISKEYED)


def _as_bits(places: Iterable[int]) -> int:
    return sum(1 << place for place in places)


@cache
def _by_overlap(marked: int, dealt: int) -> list[list[float]]:
    """Factors, indexed by how many of the cards dealt are among the marked ones."""
    return _tilted([comb(marked, k) * comb(_CARDS - marked, dealt - k) for k in range(dealt + 1)])


@cache
def _by_overlap_for_any_hand(size: int) -> Factors:
    return np.array([_by_overlap(marked, size) for marked in range(_LARGEST_HAND + 1)])


@cache
def _by_neighbours(dealt: int) -> list[list[float]]:
    """Factors, indexed by how many of the cards dealt have the next card in order dealt too."""
    gaps = _CARDS - dealt + 1
    return _tilted([comb(dealt - 1, k) * comb(gaps, dealt - k) for k in range(dealt)])


def _tilted(deals: Sequence[int]) -> list[list[float]]:
    """Factors by [count, tilt], given how many deals have each count."""
    means = [sum(many * tilt**k for k, many in enumerate(deals)) / sum(deals) for tilt in _TILTS]
    return [
        [tilt**k / mean for tilt, mean in zip(_TILTS, means, strict=True)]
        for k in range(len(deals))
    ]
