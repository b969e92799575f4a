"""Statistical tests of shuffled decks, taken in batches in bounded memory."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from itertools import islice
from math import perm, sqrt
from typing import NamedTuple, TypedDict

import numpy as np
from numpy.typing import NDArray

from games.analysis import repeats
from games.analysis.hand_classes import (
    CARD_BITS,
    class_keys,
    class_sizes,
    hands_by_category,
    strengths_by_class,
)
from games.analysis.significance import chi_square_p_value, holm_corrected, normal_p_value
from games.cards import DECK, SUITS, Card, suit_of
from games.refusals import Invalid
from games.registry import DEFAULT_GAME

SIGNIFICANCE = 0.01
"""The chance that a fair shuffle fails the report as a whole."""

_GAME = DEFAULT_GAME
"""Any ranking will do for counting hands, since all games share one shuffle."""
_BATCH = 2048
_CARDS = len(DECK)
_LEAST_DECKS = 100
_TOP = 15
"""About as many cards as a round uses."""
_LEAST_PER_CELL = 5
_LEAST_PER_CATEGORY = 10
_CENTRED = np.arange(_CARDS) - (_CARDS - 1) / 2
_SQUARES, _FOURTH_POWERS = float((_CENTRED**2).sum()), float((_CENTRED**4).sum())
_IS_RED = np.array([SUITS[suit_of(card)] in "dh" for card in DECK])


class Grade(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    TOO_LITTLE_DATA = "too_little_data"


class Measure(StrEnum):
    CHI_SQUARE = "chi_square"
    Z = "z"
    COUNT = "count"


class Trial(TypedDict):
    """One statistical test, and how the decks did in it."""

    name: str
    description: str
    decks_needed: int
    statistic: float | None
    measure: Measure | None
    """The kind of statistic that `statistic` holds."""
    degrees_of_freedom: int | None
    p_value: float | None
    corrected_p_value: float | None
    verdict: Grade


class HandCount(TypedDict):
    category: str
    observed: int
    expected: float


class RandomnessReport(TypedDict):
    """Plain data, ready for JSON."""

    decks: int
    significance: float
    verdict: Grade
    tests: list[Trial]
    hands: list[HandCount]


class _Score(NamedTuple):
    statistic: float
    p_value: float
    degrees_of_freedom: int | None = None
    measure: Measure = Measure.CHI_SQUARE


def examine_decks(decks: Iterable[Sequence[Card]]) -> RandomnessReport:
    """Test whole decks, given in the order in which they were shuffled."""
    tally = DeckTally()
    remaining = iter(decks)
    while batch := list(islice(remaining, _BATCH)):
        tally.add(batch)
    return tally.report()


class DeckTally:
    def __init__(self) -> None:
        self.decks = 0
        self._by_position = np.zeros(_CARDS * _CARDS, dtype=np.int64)
        self._neighbour_products = self._successor_products = 0.0
        self._rising_runs = self._colour_runs = 0
        self._categories = dict.fromkeys(_GAME.categories, 0)
        self._last_deck: NDArray[np.floating] = np.zeros((0, _CARDS))
        self._last_top = np.zeros(0, dtype=np.int64)
        self._on_top_again = 0
        self._whole_decks, self._runs_of_cards = repeats.whole_decks(), repeats.runs_of_cards()

    def add(self, batch: Sequence[Sequence[Card]]) -> None:
        if not len(batch):
            return
        if any(len(deck) != _CARDS for deck in batch) or (np.sort(batch) != DECK).any():
            raise Invalid("invalid_deck", f"A deck must hold each of the {_CARDS} cards once.")
        decks = np.array(batch, dtype=np.int64)
        self.decks += len(decks)
        cells = (decks + np.arange(_CARDS) * _CARDS).ravel()
        self._by_position += np.bincount(cells, minlength=_CARDS * _CARDS)
        centred = _CENTRED[decks]
        self._neighbour_products += float((centred[:, 1:] * centred[:, :-1]).sum())
        in_turn = np.concatenate([self._last_deck, centred])
        self._successor_products += float((in_turn[1:] * in_turn[:-1]).sum())
        self._last_deck = centred[-1:].copy()
        self._rising_runs += len(decks) + int(np.diff(np.diff(decks) > 0).sum())
        self._colour_runs += len(decks) + int(np.diff(_IS_RED[decks]).sum())
        tops = np.append(self._last_top, CARD_BITS[decks[:, :_TOP]].sum(axis=1))
        self._on_top_again += int(np.bitwise_count(tops[1:] & tops[:-1]).sum())
        self._last_top = tops[-1:].copy()
        self._whole_decks.add(decks)
        self._runs_of_cards.add(decks)
        # Hands from one deck depend on each other, so only the first is counted.
        for hand in decks[:, : _GAME.hand_size].tolist():
            self._categories[_GAME.category_of(_GAME.strength(hand))] += 1

    def report(self) -> RandomnessReport:
        trials = [
            self._run(
                self._card_by_position, "Each card in each position", _LEAST_PER_CELL * _CARDS
            ),
            self._run(self._serial_within_deck, "Correlation of each card with the next"),
            self._run(self._serial_between_decks, "Correlation of each deck with the next"),
            self._run(self._runs_up_and_down, "Runs of rising and falling cards"),
            self._run(self._runs_of_colour, "Runs of red and black cards"),
            self._run(self._hand_frequencies, "First hands against the exact odds"),
            self._run(self._duplicate_decks, "Decks that come up twice", 2),
            self._run(self._overlapping_runs, f"Runs of {repeats.RUN} cards in two decks", 2),
            self._run(self._overlapping_tops, f"Cards in the top {_TOP} of two decks running"),
        ]
        scored = [(trial, p) for trial in trials if (p := trial["p_value"]) is not None]
        corrections = holm_corrected([p_value for _, p_value in scored])
        for (trial, _), corrected in zip(scored, corrections, strict=True):
            trial["corrected_p_value"] = corrected
            trial["verdict"] = Grade.FAIL if corrected < SIGNIFICANCE else Grade.PASS
        worst_first = (Grade.FAIL, Grade.TOO_LITTLE_DATA, Grade.PASS)
        return {
            "decks": self.decks,
            "significance": SIGNIFICANCE,
            "verdict": min((trial["verdict"] for trial in trials), key=worst_first.index),
            "tests": trials,
            "hands": self._hand_counts(),
        }

    def _run(
        self, test: Callable[[], _Score], description: str, decks_needed: int = _LEAST_DECKS
    ) -> Trial:
        statistic, p_value, degrees, measure = test() if self.decks >= decks_needed else (None,) * 4
        return {
            "name": test.__name__.lstrip("_"),
            "description": description,
            "decks_needed": decks_needed,
            "statistic": statistic,
            "measure": measure,
            "degrees_of_freedom": degrees,
            "p_value": p_value,
            "corrected_p_value": None,
            "verdict": Grade.TOO_LITTLE_DATA,
        }

    def _card_by_position(self) -> _Score:
        """Test that each card is equally likely in each position.

        Counts that are too even fail as well as counts that are too uneven.
        """
        expected = self.decks / _CARDS
        pearson = float(((self._by_position - expected) ** 2).sum()) / expected
        # A deck holds each card exactly once, which inflates Pearson's sum by 52/51.
        statistic, degrees = pearson * (_CARDS - 1) / _CARDS, (_CARDS - 1) ** 2
        upper_tail = chi_square_p_value(statistic, degrees)
        return _Score(statistic, 2 * min(upper_tail, 1 - upper_tail), degrees)

    def _serial_within_deck(self) -> _Score:
        """Test for correlation between neighbouring cards of a deck.

        The mean and variance are exact over all permutations. The variance has three terms because
        two pairs of neighbours share two cards, one or none.
        """
        pairs = _CARDS - 1
        mean = -_SQUARES / _CARDS
        square = (
            pairs * (_SQUARES**2 - _FOURTH_POWERS) / perm(_CARDS, 2)
            + 2 * (pairs - 1) * (2 * _FOURTH_POWERS - _SQUARES**2) / perm(_CARDS, 3)
            + (pairs - 1) * (pairs - 2) * (3 * _SQUARES**2 - 6 * _FOURTH_POWERS) / perm(_CARDS, 4)
        )
        return _z_score(self._neighbour_products, self.decks, mean, square - mean**2)

    def _serial_between_decks(self) -> _Score:
        return _z_score(self._successor_products, self.decks - 1, 0, _SQUARES**2 / (_CARDS - 1))

    def _runs_up_and_down(self) -> _Score:
        mean, variance = (2 * _CARDS - 1) / 3, (16 * _CARDS - 29) / 90
        return _z_score(self._rising_runs, self.decks, mean, variance)

    def _runs_of_colour(self) -> _Score:
        half = _CARDS / 2
        return _z_score(self._colour_runs, self.decks, half + 1, half * (half - 1) / (_CARDS - 1))

    def _hand_frequencies(self) -> _Score:
        """Test how often each category of hand is dealt.

        The rarest categories are pooled until the pool is large enough to test.
        """
        cells = sorted((count["expected"], count["observed"]) for count in self._hand_counts())
        while cells[0][0] < _LEAST_PER_CATEGORY:
            rarest, next_rarest, *others = cells
            cells = sorted([(rarest[0] + next_rarest[0], rarest[1] + next_rarest[1]), *others])
        statistic = sum((observed - expected) ** 2 / expected for expected, observed in cells)
        return _Score(statistic, chi_square_p_value(statistic, len(cells) - 1), len(cells) - 1)

    def _duplicate_decks(self) -> _Score:
        return _Score(*self._whole_decks.result(), measure=Measure.COUNT)

    def _overlapping_runs(self) -> _Score:
        return _Score(*self._runs_of_cards.result(), measure=Measure.COUNT)

    def _overlapping_tops(self) -> _Score:
        """Test how many of a deck's top cards were also on top of the deck before it.

        That number is hypergeometric, whatever the earlier deck held.
        """
        share = _TOP / _CARDS
        variance = _TOP * share * (1 - share) * (_CARDS - _TOP) / (_CARDS - 1)
        return _z_score(self._on_top_again, self.decks - 1, _TOP * share, variance)

    def _hand_counts(self) -> list[HandCount]:
        hands = class_sizes(class_keys(_GAME.hand_size))
        exact = hands_by_category(_GAME, strengths_by_class(_GAME), hands)
        return [
            {
                "category": category.key,
                "observed": self._categories[category],
                "expected": self.decks * exact[category.key] / _GAME.hands,
            }
            for category in reversed(_GAME.categories)
        ]


def _z_score(total: float, terms: int, mean: float, variance: float) -> _Score:
    z = (total - terms * mean) / sqrt(terms * variance)
    return _Score(z, normal_p_value(z), measure=Measure.Z)
