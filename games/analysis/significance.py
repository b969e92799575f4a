"""How surprising a statistic is."""

from collections.abc import Sequence
from math import erfc, exp, fsum, lgamma, log, sqrt


def normal_p_value(z: float) -> float:
    """The chance of being this far from the mean, on either side."""
    return erfc(abs(z) / sqrt(2))


def chi_square_p_value(statistic: float, degrees: int) -> float:
    """The chance of this statistic or a larger one, by the finite series for whole degrees."""
    if statistic <= 0:
        return 1.0
    half = statistic / 2
    powers = (degrees / 2 - k for k in range(1, degrees // 2 + 1))
    series = fsum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(1.0, series + (erfc(sqrt(half)) if degrees % 2 else 0))


def holm_corrected(p_values: Sequence[float]) -> list[float]:
    """P-values that allow for the number of tests, whether or not the tests are independent."""
    corrected = list(p_values)
    highest = 0.0
    for rank, place in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, min(1.0, p_values[place] * (len(p_values) - rank)))
        corrected[place] = highest
    return corrected
