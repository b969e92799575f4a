"""Simulated periods of play, judged by the chance ranges. Tests and the benchmark share these."""

import numpy as np

from casino.par_sheets import chance_ranges_for, showdowns_for
from games.analysis.array_table import BATCH_ROUNDS, ArrayTable
from games.analysis.chance import LikeHands
from tests.games.examples import BETS, STANDARD, staked

FLAT = [(1000, 500)] * 6
MIXED = [(500, 0), (500, 500), (1000, 0), (2500, 500), (10_000, 2500)]
"""Each seat's Ante and Queens Up bet."""
MEASURES = [*BETS, "total"]


def groups_for(seats, rounds, rules=STANDARD):
    antes = sum(ante for ante, _ in seats)
    return [
        LikeHands(rules, staked(ante, queens_up), rounds, rounds * (antes - ante))
        for ante, queens_up in seats
    ]


def play_periods(seats, *, rounds, periods, seed, paying=STANDARD):
    """The house's win by [measure, period]."""
    stakes = np.array([(ante, ante, ante, queens_up) for ante, queens_up in seats]).T
    batches = ArrayTable(paying, showdowns_for(paying)).play(
        seats=len(seats),
        rounds=rounds * periods,
        seed=seed,
        batch=max(1, BATCH_ROUNDS // rounds) * rounds,
    )
    by_round = (np.einsum("bsr,bs->br", wins, stakes) for wins in batches)
    bets = np.hstack([wins.reshape(len(BETS), -1, rounds).sum(axis=2) for wins in by_round])
    return np.vstack([bets, bets.sum(axis=0)])


def flagged_shares(wins, groups, confidence=0.99):
    """For each measure, the share of periods outside the range."""
    ranges = chance_ranges_for(groups, confidence)
    return {
        measure: np.mean([not chance.explains(win) for win in row.tolist()])
        for measure, chance, row in zip(
            MEASURES, [*ranges.bets.values(), ranges.total], wins, strict=True
        )
    }
