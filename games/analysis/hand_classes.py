"""Hands that differ only by renaming suits play alike, so 134,459 classes stand for them all.

A class is known by its key: the ranks held in each suit as four 13-bit masks, largest first.
"""

from collections.abc import Sequence
from functools import cache
from itertools import permutations
from math import comb
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from games.cards import DECK, HAND_SIZE, RANKS, SUITS, Card
from games.hands import Category, strength

Integers = NDArray[np.int64]

HANDS = comb(len(DECK), HAND_SIZE)
DEALER_HANDS = comb(len(DECK) - HAND_SIZE, HAND_SIZE)
DEALS = HANDS * DEALER_HANDS

_Integer = TypeVar("_Integer", bound=np.integer)
_BINOMIALS = np.array([[comb(card, k + 1) for card in DECK] for k in range(HAND_SIZE)], np.int32)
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
    masks = _sorted([mask.astype(np.int16) for mask in _suit_masks(card_sets)])
    keys = np.zeros_like(card_sets)
    for mask, shift in zip(masks, _SUIT_SHIFTS, strict=True):
        keys |= mask.astype(np.int64) << shift
    return keys


@cache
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


def example_hands() -> NDArray[np.int8]:
    """One hand of each class, as a row of five cards."""
    keys = classes_by_size()[HAND_SIZE]
    held = np.stack([keys & bit != 0 for bit in _BITS], axis=1)
    return (np.flatnonzero(held) % len(DECK)).astype(np.int8).reshape(-1, HAND_SIZE)


@cache
def class_strengths() -> NDArray[np.int32]:
    return np.fromiter((strength(hand.tolist()) for hand in example_hands()), dtype=np.int32)


def count_categories(strengths: NDArray[np.int32], hands: NDArray[np.integer]) -> dict[str, int]:
    """Hands in each category, best first."""
    counts = np.bincount(strengths >> 16, hands, minlength=len(Category))
    return {category.key: int(counts[category]) for category in reversed(Category)}


def rows_of(cards: NDArray[np.int8]) -> NDArray[np.int32]:
    """The class of each hand, by its place among the keys. The first axis holds the five cards."""
    return _rows_by_number()[_number_hands(cards)]


@cache
def _rows_by_number() -> NDArray[np.int32]:
    ranks, suits = np.divmod(np.ascontiguousarray(example_hands().T), len(SUITS))
    rows = np.empty(HANDS, dtype=np.int32)
    for renamed in permutations(range(len(SUITS))):
        cards = ranks * len(SUITS) + np.array(renamed, dtype=np.int8)[suits]
        rows[_number_hands(cards)] = np.arange(ranks.shape[1])
    return rows


def _number_hands(cards: NDArray[np.int8]) -> NDArray[np.int32]:
    """A number below 2,598,960 for each hand, whatever the order of its cards."""
    ordered = _sorted(list(cards))
    numbers = np.zeros(cards.shape[1:], dtype=np.int32)
    for binomials, card in zip(_BINOMIALS, ordered, strict=True):
        numbers += binomials.take(card)
    return numbers


def _sorted(columns: list[NDArray[_Integer]]) -> list[NDArray[_Integer]]:
    """Sort a few arrays against each other. Far quicker than sorting many short rows."""
    for end in range(1, len(columns)):
        for i in range(end, 0, -1):
            low, high = columns[i - 1 : i + 1]
            columns[i - 1 : i + 1] = np.minimum(low, high), np.maximum(low, high)
    return columns


def _suit_masks(card_sets: Integers) -> list[Integers]:
    return [card_sets >> shift & _SUIT_MASK for shift in _SUIT_SHIFTS]
