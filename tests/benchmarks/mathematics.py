"""Speed of the par sheet, hand advice, chance ranges, simulator and one-hand evaluator."""

import os
import subprocess
import sys
from random import Random
from resource import RUSAGE_CHILDREN, getrusage
from tempfile import TemporaryDirectory
from timeit import repeat

import treys

from casino.par_sheets import advice_for, chance_ranges_for, showdowns_for
from games.analysis.array_table import ArrayTable
from games.analysis.par_sheet import compute_par_sheet
from games.analysis.simulation import Session, play_session
from games.cards import DECK, card_names
from games.crazy4.hands import strength
from games.registry import GAMES
from tests.games.analysis.trials import FLAT, MIXED, groups_for
from tests.games.examples import STANDARD, variant


def seconds(work, times=5):
    """The best of several runs, which is the one least disturbed by other programs."""
    return min(repeat(work, number=1, repeat=times))


def run_command(*arguments):
    with TemporaryDirectory() as empty_cache:
        subprocess.run(
            [sys.executable, "-c", "from casino.cli import main; main()", *arguments],
            env=os.environ | {"CASINO_CACHE_DIR": empty_cache},
            capture_output=True,
            check=True,
        )


def peak_megabytes():
    """Of the largest command run so far."""
    return getrusage(RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def par_sheet():
    # The smallest game first, because the peak is that of all commands so far.
    for game in sorted(GAMES.values(), key=lambda game: game.deals):
        cold = seconds(lambda game=game: run_command("par-sheet", game.shipped[0]), times=3)
        print(f"{game.label} par sheet, from cold: {cold:.2f} s, {peak_megabytes():.0f} MB")
    changed = variant(super_bonus={"flush": 2})
    warm = seconds(lambda: compute_par_sheet(changed, showdowns_for(changed)).as_json())
    print(f"par sheet, changed pay table: {warm * 1000:.0f} ms")


def simulator():
    for rounds in (1_000_000, 10_000_000):
        run_command("simulate", "--rounds", str(rounds))
        print(f"simulate --rounds {rounds}: at most {peak_megabytes():.0f} MB")
    table = ArrayTable(STANDARD, showdowns_for(STANDARD))
    for seats in (6, 1):
        session = Session(rounds=1_000_000, seats=seats, seed=1, side_stakes=[0])
        rate = (
            session.rounds
            * seats
            / seconds(lambda session=session: play_session(table, session), times=3)
        )
        print(f"simulator, seats {seats}: {rate / 1e6:.1f} million hands/s")


def reports(hands):
    advice = seconds(lambda: [advice_for(STANDARD, hand).cost_of(1) for hand in hands[:10_000]])
    print(f"cost of one decision: {advice * 100:.0f} microseconds")
    many = [(ante, bet) for ante in range(500, 10_001, 500) for bet in range(0, 5000, 500)]
    for seats, rounds in ((FLAT, 300), (MIXED, 30), (MIXED, 1_000_000), (many, 50)):
        groups = [
            group._replace(neighbour_antes=5000 * rounds) for group in groups_for(seats, rounds)
        ]
        taken = seconds(lambda groups=groups: chance_ranges_for(groups), times=50)
        print(f"chance ranges, {len(set(seats))} stakes x {rounds:,} rounds: {taken * 1000:.1f} ms")


def evaluator(hands):
    evaluate = treys.Evaluator().evaluate
    their_hands = [[treys.Card.new(name) for name in card_names(hand)] for hand in hands]
    # In turns, so that a slow spell of the machine falls on both.
    turns = [
        (
            seconds(lambda: [strength(hand) for hand in hands], 1),
            seconds(lambda: [evaluate(hand, []) for hand in their_hands], 1),
        )
        for _ in range(20)
    ]
    ours, theirs = (len(hands) / min(times) for times in zip(*turns, strict=True))
    print(f"evaluator: {ours:,.0f} hands/s; treys: {theirs:,.0f} hands/s; {ours / theirs:.1f}x")


if __name__ == "__main__":
    par_sheet()
    simulator()
    random = Random(1)
    sample = [random.sample(DECK, 5) for _ in range(200_000)]
    reports(sample)
    evaluator(sample)
