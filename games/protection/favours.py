"""Do one dealer's mispays, voids, corrections and amendments keep favouring one player?

Cards have exact odds and mistakes have none. Players point out short pays and keep quiet about long
ones, so honest mistakes lean their way too. The test therefore rests on a stated benchmark, which
is generous, and which rises for a dealer who makes many mistakes with everyone.
"""

from typing import NamedTuple

import numpy as np

from games.protection.evidence import Factors, Suspicion, Test

HONEST_RATE = 1 / 50
"""Of a player's hands, at most this share is taken to bring them a favour by honest mistake."""
TIMES_THE_DEALERS_RATE = 3
"""The honest rate is raised to this multiple of the dealer's rate with others, if that is more."""

_OFTEN, _MOSTLY = 0.1, 0.5
_CHOOSY = 0.9

TEST = Test(
    [
        Suspicion("is favoured by mistakes and voids far more often than others are", 0.5),
        Suspicion("is favoured by mistakes and voids in round after round", 0.3),
        Suspicion("has rounds voided when the dealer holds the higher hand", 0.2),
    ]
)


class Treatment(NamedTuple):
    """What happened to one hand beyond its settlement."""

    favoured: bool
    voided_behind: bool | None = None
    """For a void with known cards, whether the dealer's hand won. Honest odds are even."""


def benchmark(favours_to_others: int, hands_of_others: int) -> float:
    """An honest hand's chance of a favour from this dealer, at most."""
    rate = favours_to_others / max(1, hands_of_others)
    return min(1.0, max(HONEST_RATE, TIMES_THE_DEALERS_RATE * rate))


def factors(treatment: Treatment, honest_rate: float) -> Factors:
    favoured, behind = treatment
    by_rate = [1 - rate + rate * favoured / honest_rate for rate in (_OFTEN, _MOSTLY)]
    by_void = 1 if behind is None else 1 - _CHOOSY + _CHOOSY * behind * 2
    return np.array([[*by_rate, by_void]])
