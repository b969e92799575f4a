"""A seeded simulation: the edge that it measures, and how deep a shift digs into the tray."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import accumulate
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from games.analysis.array_table import BATCH_ROUNDS, ArrayTable, Floats

LEAST_ROUNDS = 1000
LEAST_BAD_SHIFTS = 10
"""A risk is measured only by a simulation long enough to meet it this many times."""


class Session(NamedTuple):
    rounds: int
    seats: int
    seed: int
    side_stakes: Sequence[float]
    """Each seat's stake on each optional bet, in Antes. These count towards the tray only."""
    shift_rounds: int = 300


class Estimate(NamedTuple):
    value: float
    standard_error: float

    def interval(self, confidence: float) -> tuple[float, float]:
        margin = NormalDist().inv_cdf((1 + confidence) / 2) * self.standard_error
        return self.value - margin, self.value + margin


class Measured(NamedTuple):
    house_edge: Estimate
    side_edges: list[Estimate]
    """One for each optional bet."""
    shifts_by_depth: Counter[int]
    """How many shifts reached each depth: the most, in Antes, that the house was ever behind."""

    def tray_needed(self, risk: float) -> int | None:
        """The tray, in Antes, that was enough for all but a share `risk` of the shifts.

        None if too few shifts were played to tell.
        """
        shifts = self.shifts_by_depth.total()
        if shifts * risk < LEAST_BAD_SHIFTS:
            return None
        depths = sorted(self.shifts_by_depth)
        survivors = accumulate(self.shifts_by_depth[depth] for depth in depths)
        return next(
            depth
            for depth, survived in zip(depths, survivors, strict=True)
            if shifts - survived <= shifts * risk
        )


def play_session(
    table: ArrayTable, session: Session, progress: Callable[[int, int], None] | None = None
) -> Measured:
    """Play the session, and measure its edges and the depth of each shift.

    Seats share a dealer's hand, so the errors are measured over rounds and not over hands.
    """
    sides = len(session.side_stakes)
    sums, squares = np.zeros(1 + sides), np.zeros(1 + sides)
    shifts_by_depth: Counter[int] = Counter()
    played = 0
    batch = max(1, BATCH_ROUNDS // session.shift_rounds) * session.shift_rounds
    for wins in table.play(
        seats=session.seats, rounds=session.rounds, seed=session.seed, batch=batch
    ):
        main_bets, side_bets = np.split(wins.sum(axis=1), [len(wins) - sides])
        main = main_bets.sum(axis=0)
        per_seat = np.vstack([main, side_bets]) / session.seats
        sums += per_seat.sum(axis=1)
        squares += (per_seat**2).sum(axis=1)
        shifts_by_depth.update(
            _depths(main + np.array(session.side_stakes) @ side_bets, session.shift_rounds)
        )
        played += len(main)
        if progress:
            progress(played, session.rounds)

    house_edge, *side_edges = (
        Estimate(mean, sqrt(max(0, square - mean**2) / max(1, played - 1)))
        for mean, square in zip((sums / played).tolist(), (squares / played).tolist(), strict=True)
    )
    return Measured(house_edge, side_edges, shifts_by_depth)


def _depths(round_wins: Floats, shift_rounds: int) -> list[int]:
    whole = len(round_wins) // shift_rounds * shift_rounds
    lowest = round_wins[:whole].reshape(-1, shift_rounds).cumsum(axis=1).min(axis=1, initial=0)
    depths: list[int] = np.ceil(-lowest).astype(np.int64).tolist()
    return depths
