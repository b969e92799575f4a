"""Hands that differ only by renaming suits play alike, so one class stands for them all.

A class is known by its key: the ranks held in each suit as four 13-bit masks, largest first.
There are 134,459 classes of five cards, and 1,755 of three.
"""

from collections.abc import Sequence
from functools import cache
from itertools import permutations
from math import comb
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from games import five_card
from games.cards import DECK, RANKS, SUITS, Card
from games.game import Game

Integers = NDArray[np.int64]

_Integer = TypeVar("_Integer", bound=np.integer)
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
def class_keys(size: int) -> Integers:
    """The sorted keys of all sets of this many cards."""
    if not size:
        return np.zeros(1, dtype=np.int64)
    smaller = class_keys(size - 1)
    grown = np.concatenate([keys_of(smaller[smaller & bit == 0] | bit) for bit in _BITS])
    grown.sort()
    distinct: Integers = grown[np.append(True, grown[1:] != grown[:-1])]
    return distinct


def class_sizes(keys: Integers) -> Integers:
    """How many sets of cards each class stands for: the distinct orders of its four suits."""
    masks = _suit_masks(keys)
    sizes = np.full_like(keys, 24)
    for suit, mask in enumerate(masks):
        sizes //= sum(mask == earlier for earlier in masks[: suit + 1])
    return sizes


def class_examples(size: int) -> NDArray[np.int8]:
    """One hand of each class, as a row of cards."""
    keys = class_keys(size)
    held = np.stack([keys & bit != 0 for bit in _BITS], axis=1)
    return (np.flatnonzero(held) % len(DECK)).astype(np.int8).reshape(-1, size)


@cache
def strengths_by_class(game: Game) -> NDArray[np.int32]:
    hands = class_examples(game.hand_size)
    return np.fromiter((game.strength(hand.tolist()) for hand in hands), dtype=np.int32)


@cache
def five_card_strengths() -> NDArray[np.int32]:
    hands = class_examples(five_card.HAND_SIZE).tolist()
    return np.fromiter(map(five_card.strength, hands), dtype=np.int32)


def hands_by_category(
    game: Game, strengths: NDArray[np.int32], hands: NDArray[np.integer]
) -> dict[str, int]:
    """How many hands fall in each category, best category first."""
    counts = np.bincount(strengths >> 16, hands, minlength=len(game.categories))
    return {category.key: int(counts[category]) for category in reversed(game.categories)}


def rows_of(cards: NDArray[np.int8]) -> NDArray[np.int32]:
    """Each hand's class, as an index into `class_keys`. The first axis holds a hand's cards."""
    return _rows_by_number(len(cards))[_number_hands(cards)]


@cache
def _rows_by_number(size: int) -> NDArray[np.int32]:
    ranks, suits = np.divmod(np.ascontiguousarray(class_examples(size).T), len(SUITS))
    rows = np.empty(comb(len(DECK), size), dtype=np.int32)
    for renamed in permutations(range(len(SUITS))):
        cards = ranks * len(SUITS) + np.array(renamed, dtype=np.int8)[suits]
        rows[_number_hands(cards)] = np.arange(ranks.shape[1])
    return rows


def _number_hands(cards: NDArray[np.int8]) -> NDArray[np.int32]:
    """Number all hands of a size from 0, whatever the order of their cards."""
    ordered = _sorted(list(cards))
    numbers = np.zeros(cards.shape[1:], dtype=np.int32)
    for place, card in enumerate(ordered, start=1):
        numbers += np.array([comb(each, place) for each in DECK], np.int32).take(card)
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
