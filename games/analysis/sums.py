"""The range of a sum of many lopsided results, from its distribution on a grid.

A normal curve misses rare awards. Here the distributions are multiplied as Fourier transforms,
which costs the same for one hand as for a billion.
"""

from math import ceil, floor, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.analysis.array_table import Floats

_GRID = 2048
_ANGLES = np.linspace(0, np.pi, _GRID // 2 + 1)
_ONE_STEP_EACH_WAY = np.cos(_ANGLES) - 1
_FEW_HANDS = 100
_MOST_EXACT_ROWS = 8
_SMALL_STEPS = 4


class Range(NamedTuple):
    """A range of house win, in minor units. Both ends are included."""

    expected: float
    standard_deviation: float
    low: int
    high: int

    def explains(self, win: float) -> bool:
        return self.low <= win <= self.high


class Terms(NamedTuple):
    """Each row is a kind of hand: what it can win, how likely that is, and how many were played."""

    amounts: Floats
    chances: Floats
    hands: Floats
    unit: float
    """Every amount is a multiple of this."""
    covariance: float
    """What dependence between the hands adds to the variance of their sum."""


def range_of_sum(terms: Terms, confidence: float) -> Range:
    """The range that holds the sum with this confidence, leaving equal chance on each side."""
    amounts, chances, hands = terms.amounts, terms.chances, terms.hands
    means = (amounts * chances).sum(axis=1)
    deviations = amounts - means[:, None]
    variances = (deviations**2 * chances).sum(axis=1) * hands
    expected = float(means @ hands)
    spread = sqrt(max(0, variances.sum() + terms.covariance))
    if not spread:
        return Range(expected, 0, floor(expected), ceil(expected))

    below = 7 * spread - 2 * deviations.min()
    above = 7 * spread + 2 * deviations.max()
    step = max(terms.unit, (below + above) / (_GRID - 2))

    # Rows of few hands are multiplied out exactly, heaviest first. The rest are pooled.
    few = np.flatnonzero(hands < _FEW_HANDS)
    exact = few[np.argsort(-variances[few])[:_MOST_EXACT_ROWS]]
    pooled_hands = hands.copy()
    pooled_hands[exact] = 0
    transform = _pooled_transform(
        deviations / step, chances * pooled_hands[:, None], terms.covariance / step**2
    )
    for row in exact:
        transform *= np.fft.rfft(_on_grid(amounts[row] / step, chances[row])) ** int(hands[row])

    origin = float(means @ pooled_hands)
    first = floor((expected - origin - below) / step)
    cumulative = np.roll(np.fft.irfft(transform), -first).cumsum()
    tail = (1 - confidence) / 2
    # Between grid points a result is smeared over its neighbours, so allow a step for that.
    slack = int(step > terms.unit or pooled_hands.any())
    low = origin + step * (first + int((cumulative > tail).argmax()) - slack)
    high = origin + step * (first + int((cumulative >= 1 - tail).argmax()) + slack)
    low = max(low, float(amounts.min(axis=1) @ hands))
    high = min(high, float(amounts.max(axis=1) @ hands))
    return Range(expected, spread, floor(low), ceil(high))


def _pooled_transform(jumps: Floats, rates: Floats, variance: float) -> NDArray[np.complex128]:
    """A compound Poisson sum around zero, which has the variance and skew of the real one.

    Jumps too small for the grid join `variance` as a bell curve.
    """
    variance += float((rates * jumps**2).sum())
    large = np.abs(jumps) >= _SMALL_STEPS
    jumps, rates = jumps[large], rates[large]
    between = jumps % 1
    variance -= float(rates @ (jumps**2 + between * (1 - between)))
    exponent = np.fft.rfft(_on_grid(jumps, rates)) - rates.sum() + 1j * (rates @ jumps) * _ANGLES
    transform: NDArray[np.complex128] = np.exp(exponent + max(0, variance) * _ONE_STEP_EACH_WAY)
    return transform


def _on_grid(places: Floats, weights: Floats) -> Floats:
    """Share each weight between the two nearest points of a circular grid, keeping its mean."""
    left = np.floor(places)
    to_right = weights * (places - left)
    points = np.concatenate([left, left + 1]).astype(np.intp) % _GRID
    shares = np.concatenate([weights - to_right, to_right])
    return np.bincount(points, shares, minlength=_GRID).astype(np.float64, copy=False)
