"""Hands that differ only by renaming suits play alike, so 134,459 classes stand for them all.

A class is known by its key: the ranks held in each suit as four 13-bit masks, largest first.
"""

from collections.abc import Sequence
from math import comb

import numpy as np
from numpy.typing import NDArray

from games.cards import DECK, HAND_SIZE, RANKS, SUITS, Card

Integers = NDArray[np.int64]

HANDS = comb(len(DECK), HAND_SIZE)
DEALER_HANDS = comb(len(DECK) - HAND_SIZE, HAND_SIZE)
DEALS = HANDS * DEALER_HANDS

_SUIT_MASK = (1 << len(RANKS)) - 1
_SUIT_SHIFTS = range(0, len(DECK), len(RANKS))
_BITS = [1 << card % len(SUITS) * len(RANKS) + card // len(SUITS) for card in DECK]
CARD_BITS: Integers = np.array(_BITS, dtype=np.int64)
"""A set of cards is the sum of its cards' bits."""


def key_of(cards: Sequence[Card]) -> int:
    held = sum(_BITS[card] for card in cards)
    a, b, c, d = sorted(held >> shift & _SUIT_MASK for shift in _SUIT_SHIFTS)
    return a | b << 13 | c << 26 | d << 39


def keys_of(card_sets: Integers) -> Integers:
    """`key_of` for many sets of cards at once."""
    masks = [mask.astype(np.int16) for mask in _suit_masks(card_sets)]
    for i, j in ((0, 1), (2, 3), (0, 2), (1, 3), (1, 2)):
        masks[i], masks[j] = np.minimum(masks[i], masks[j]), np.maximum(masks[i], masks[j])
    keys = np.zeros_like(card_sets)
    for mask, shift in zip(masks, _SUIT_SHIFTS, strict=True):
        keys |= mask.astype(np.int64) << shift
    return keys


def classes_by_size() -> list[Integers]:
    """The sorted keys of all sets of 0 cards, of 1 card, and so on up to a hand."""
    classes = [np.zeros(1, dtype=np.int64)]
    for _ in range(HAND_SIZE):
        smaller = classes[-1]
        grown = np.concatenate([keys_of(smaller[smaller & bit == 0] | bit) for bit in _BITS])
        grown.sort()
        classes.append(grown[np.append(True, grown[1:] != grown[:-1])])
    return classes


def class_sizes(keys: Integers) -> Integers:
    """How many sets of cards each class stands for: the distinct orders of its four suits."""
    masks = _suit_masks(keys)
    sizes = np.full_like(keys, 24)
    for suit, mask in enumerate(masks):
        sizes //= sum(mask == earlier for earlier in masks[: suit + 1])
    return sizes


def example_hands(keys: Integers) -> NDArray[np.int8]:
    """One hand of each class, as a row of five cards."""
    held = np.stack([keys & bit != 0 for bit in _BITS], axis=1)
    return (np.flatnonzero(held) % len(DECK)).astype(np.int8).reshape(-1, HAND_SIZE)


def _suit_masks(card_sets: Integers) -> list[Integers]:
    return [card_sets >> shift & _SUIT_MASK for shift in _SUIT_SHIFTS]
