"""Evidence that is valid however often, and whenever, it is looked at.

A test bets against honesty. Each of its suspicions gives every round a factor whose mean is at
most 1 in an honest game, whatever went before, and which tends to be larger if that suspicion is
true. One unit is shared among the suspicions, and among the rounds at which cheating might begin,
and each share is multiplied by its factors from then on. The evidence is what the unit has become.

By Ville's inequality, honest evidence ever reaches a level of N with chance at most 1 in N.
Strengths and levels are powers of ten: 4 is 10,000.
"""

from collections.abc import Sequence
from math import exp, log, sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Factors = NDArray[np.float64]
"""One round's factors, indexed [account, suspicion]."""

_FROM_THE_START = 3 / 4
"""The share bet on cheating from the first round.

The rest is kept for later rounds, so that years of honest play cannot hide a new habit.
"""
_LATER_ROUNDS = 300
_NOTHING = -1e6
"""Stands for the logarithm of 0, since JSON cannot hold minus infinity."""
_TEN = log(10)


class Suspicion(NamedTuple):
    words: str
    share: float


class Test(NamedTuple):
    suspicions: Sequence[Suspicion]
    """The ways of cheating that are tested. Their shares add up to 1."""
    accounts: int = 1
    """How many accounts (explanations) of honest play there are.

    The evidence is the weakest against any of them, so the test is sound if just one is true.
    """


def left_after(count: int, scale: int) -> float:
    """What remains of a unit after `count` shares, when it is split into endless shares.

    The first `3 * scale` shares take half of it.
    """
    return sqrt(scale / (scale + count))


def share_of(place: int, scale: int) -> float:
    """The size of one share in the split that `left_after` describes. Places count from 1."""
    return left_after(place - 1, scale) - left_after(place, scale)


def staked_on(round_: int) -> float:
    """The share of the unit that is bet on cheating having begun with this round."""
    later = (1 - _FROM_THE_START) * share_of(round_, _LATER_ROUNDS)
    return later + _FROM_THE_START * (round_ == 1)


class Evidence:
    """One test of one subject, such as a player. Its size does not grow with the rounds."""

    def __init__(self, test: Test, saved: dict[str, Any] | None = None) -> None:
        self._shares = np.log([each.share for each in test.suspicions])
        self.rounds: int = saved["rounds"] if saved else 0
        self._logs: NDArray[np.float64] = (
            np.array(saved["logs"])
            if saved
            else np.full((test.accounts, len(self._shares)), _NOTHING)
        )

    def saved(self) -> dict[str, Any]:
        return {"rounds": self.rounds, "logs": self._logs.tolist()}

    def add(self, factors: Factors) -> None:
        self.rounds += 1
        staked = self._shares + log(staked_on(self.rounds))
        self._logs = np.logaddexp(self._logs, staked) + np.log(factors)

    @property
    def strength(self) -> float:
        if not self.rounds:
            return 0.0
        won = min(np.logaddexp.reduce(self._logs, axis=1).tolist())
        kept = log((1 - _FROM_THE_START) * left_after(self.rounds, _LATER_ROUNDS))
        larger = max(won, kept)
        return float(larger + log(exp(won - larger) + exp(kept - larger))) / _TEN

    @property
    def leading(self) -> int:
        """The index of the suspicion with the most evidence."""
        return int(self._logs.min(axis=0).argmax())


class Trace(NamedTuple):
    """How evidence grew, round by round. A round is an index into the sequence traced."""

    strengths: list[float]
    """The strength of the evidence after each round."""
    peak: int
    leading: Suspicion
    """The suspicion with the most evidence at the peak."""
    began: int
    """The first round of the run that led to the peak."""
    gains: list[float]
    """Each round's factor for the leading suspicion."""

    def reached(self, level: float) -> int | None:
        return next((place for place, each in enumerate(self.strengths) if each >= level), None)


def trace(test: Test, rounds: Sequence[Factors]) -> Trace:
    """Replay a test over one or more rounds, to show where its evidence came from."""
    evidence, strengths, leaders = Evidence(test), [], []
    for factors in rounds:
        evidence.add(factors)
        strengths.append(evidence.strength)
        leaders.append(evidence.leading)
    peak = int(np.argmax(strengths))
    gains = np.array(rounds)[:, :, leaders[peak]].min(axis=1)
    before_each = np.append(0, np.log(gains[:peak]).cumsum())
    leading = test.suspicions[leaders[peak]]
    return Trace(strengths, peak, leading, int(before_each.argmin()), gains.tolist())


def of_one_person(seats: Sequence[Factors]) -> Factors:
    """Combine the factors of one person's hands in a round.

    Those hands face the same dealer's hand, so their factors are averaged, not multiplied.
    """
    return seats[0] if len(seats) == 1 else np.array(seats).mean(axis=0)


def in_figures(strength: float) -> str:
    """A strength as a number for people to read, such as 22,000 or 10^15."""
    return f"{float(f'{10**strength:.2g}'):,.0f}" if strength < 9 else f"10^{int(strength)}"
