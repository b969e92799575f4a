"""How soon cheats and bad decks are flagged, how often honest play is, and how fast.

Name the parts to run: `finding`, `decks`, `favoured`, `honest`, `glancers`, `speed`, `worker`.
"""

import json
import os
import sys
import time
from datetime import date
from importlib import import_module
from itertools import chain, islice
from pathlib import Path
from random import Random
from statistics import median
from subprocess import DEVNULL
from tempfile import TemporaryDirectory

import numpy as np
from django.db import transaction
from django.utils import timezone

from casino.management.text_tables import text_table
from casino.ops.bench.throwaway import throwaway_casino
from casino.par_sheets import showdowns_for
from games.cards import card_names
from games.game import Deal
from games.protection import favours, hole_cards
from games.protection.allowance import Allowance
from games.protection.evidence import staked_on
from games.protection.footage import Lookout
from tests.commands.offline import start_casino
from tests.games.protection import people
from tests.games.protection.people import CRAZY_4, THREE_CARD, knowing_all, now_and_then

HALF, FIFTH = now_and_then(knowing_all, 0.5), now_and_then(knowing_all, 0.2)
UNSEEN, KEYED = {"folds_entered": False}, {"key": people.keying_trips(0.1), "dealt_by": "dana"}
CHEATS = [
    ("Crazy 4: knows all five", CRAZY_4, knowing_all, {}, 30),
    ("  half the time", CRAZY_4, HALF, {}, 90),
    ("  a fifth of the time", CRAZY_4, FIFTH, {}, 280),
    ("  always, folds not entered", CRAZY_4, knowing_all, UNSEEN, 250),
    ("  half the time, folds not entered", CRAZY_4, HALF, UNSEEN, 250),
    ("Three Card Poker: sees one card", THREE_CARD, people.seeing_one, {}, 150),
    ("  folds not entered", THREE_CARD, people.seeing_one, UNSEEN, None),
    ("  half the time", THREE_CARD, now_and_then(people.seeing_one, 0.5), {"table": "T"}, None),
    ("  knows all three", THREE_CARD, knowing_all, {}, None),
    ("Crazy 4: trips keyed one hand in ten", CRAZY_4, people.simple, KEYED, 150),
]
DECKS = [
    ("The same 15 cards on top", people.same_top(15)),
    ("Five cards never parted", people.slug(5)),
    ("A new deck, only cut", people.new_deck),
    ("An ace missing", people.lacking(48)),
]
ODDS = 20
"""Low enough for false alarms to be counted."""


def finding():
    yield "Median hands to a flag", "Alone (301)", "Five neighbours (51)", "Target"
    for name, rules, strategy, options, target in CHEATS:
        alone = people.median_hands(rules, strategy, 301, **options)
        among = people.median_hands(rules, strategy, 51, neighbours=5, **options)
        yield name, str(alone), str(among), str(target or "")
    yield "Knows all five, after 2,000 honest hands", str(_after_honest_play(2000, 21)), "", ""
    for dealers in (9, 29):
        hands = _after_other_dealers(dealers, 101)
        yield f"Trips keyed by a player's dealer number {dealers + 1}", str(hands), "", ""
    hands = _after_other_players(999, 101)
    yield "Trips keyed for a dealer's player number 1,000", str(hands), "", ""


def _after_honest_play(hands, trials):
    def trial(seed):
        film, chance = people.footage(CRAZY_4, seed), Random(seed)
        honest = islice(people.rounds(CRAZY_4, [("ann", people.simple)], chance), hands)
        cheating = people.rounds(CRAZY_4, [("ann", knowing_all)], chance)
        return people.until_flagged(film, film.people["ann"], chain(honest, cheating)) - hands

    return median(map(trial, range(trials)))


def _after_other_dealers(dealers, trials):
    def trial(seed):
        film, chance, seats = people.footage(CRAZY_4, seed), Random(seed), [("ann", people.simple)]
        others = (
            next(people.rounds(CRAZY_4, seats, chance, dealt_by=f"d{n}")) for n in range(dealers)
        )
        played = chain(others, people.rounds(CRAZY_4, seats, chance, **KEYED))
        return people.until_flagged(film, film.people["ann"], played) - dealers

    return median(map(trial, range(trials)))


def _after_other_players(players, trials):
    def trial(seed):
        film = people.footage(CRAZY_4, seed)
        film.players_of["dana"] = players
        played = people.rounds(CRAZY_4, [("ann", people.simple)], Random(seed), **KEYED)
        return people.until_flagged(film, film.people["ann"], played)

    return median(map(trial, range(trials)))


def decks():
    yield "Median rounds to a flag, three seats (101)", "Folds entered", "Not entered"
    for name, shuffle_for in DECKS:
        medians = (
            people.median_rounds(CRAZY_4, shuffle_for, 101, folds_entered=entered)
            for entered in (True, False)
        )
        yield name, *map(str, medians)


def honest(tables=200, rounds=150):
    """Seven seats. The last habit's player has two of them."""
    seats = [(habit.__name__, habit) for habit in (*people.HONEST, people.HONEST[-1])]
    names = [*dict(seats), "deck"]
    yield f"Ever flagged at 1 in {ODDS}, of {tables}, in {rounds} rounds", *names
    for rules in (CRAZY_4, THREE_CARD):
        for entered in (True, False):
            flagged = dict.fromkeys(names, 0)
            options = {"folds_entered": entered, "dealt_by": "dana", "table": "deck", "odds": ODDS}
            for seed in range(tables):
                film = people.watched(rules, seats, rounds, seed=seed, **options)
                for name, subject in (film.people | film.tables).items():
                    flagged[name] += subject.flagged_at is not None
            label = f"{rules.game.label}, folds {'' if entered else 'not '}entered"
            yield label, *map(str, flagged.values())


def glancers(players=100_000, hands=1000, pool=40_000):
    """Where the bound is not proved, at the usual odds. Hands are drawn again from a pool."""
    yield (
        f"Flagged of {players:,} who see six hands, in {hands:,}",
        "Played hands known",
        "None known",
    )
    level, draws = 10 ** Allowance().hole_cards(), np.random.default_rng(1)
    shares = np.array([each.share for each in hole_cards.TEST.suspicions], dtype=np.float32)

    def flagged(factors):
        won, ever = np.zeros((players, *factors.shape[1:]), np.float32), np.zeros(players, bool)
        for hand in range(1, hands + 1):
            won += shares * np.float32(staked_on(hand))
            won *= factors.take(draws.integers(pool, size=players), axis=0)
            own_hand, at_table = (
                (won.reshape(-1, len(shares)) @ np.ones_like(shares)).reshape(-1, 2).T
            )
            ever |= np.minimum(own_hand, at_table) >= level
        return str(ever.sum())

    for rules, habit in (
        (CRAZY_4, people.glancing),
        (THREE_CARD, people.glancing),
        (THREE_CARD, people.glancing_when_close),
    ):
        pools = (_glancers_factors(rules, habit, pool, known, draws) for known in (7, 1))
        yield f"{rules.game.label}, {habit.__name__}", *map(flagged, pools)


def _glancers_factors(rules, habit, many, seats_known, draws):
    seats, factors = [("glancer", habit), *(("other", people.simple),) * 6], []
    for seen in islice(people.rounds(rules, seats, Random(1), folds_entered=False), many):
        cards = {seat: hand.cards for seat, hand in enumerate(seen[:seats_known]) if hand.cards}
        stakes = {seat: hand.stakes for seat, hand in enumerate(seen[:seats_known])}
        deal = Deal(seen[0].dealer, cards)
        factors.append(
            hole_cards.read_round(
                rules, showdowns_for(rules), deal, stakes, draws, 7 - seats_known
            )[0].factors()
        )
    return np.array(factors, dtype=np.float32)


def favoured():
    """A first dealer, who favours nobody else. The honest pairs are right at the benchmark."""

    def hands_to_flag(seed, share, odds, most):
        lookout, chance = Lookout(favours.TEST, Allowance(odds).favours(1, 1)), Random(seed)
        for hand in range(1, most + 1):
            treatment = favours.Treatment(chance.random() < share)
            lookout.add(favours.factors(treatment, favours.HONEST_RATE))
            if lookout.margin >= 0:
                return hand
        return None

    yield "Favours", ""
    for share in (1 / 2, 1 / 5, 1 / 10):
        hands = median(hands_to_flag(seed, share, 10_000, 5000) for seed in range(101))
        yield f"Median hands, with one in {1 / share:.0f} favoured (101)", str(hands)
    honest_pairs = (hands_to_flag(seed, favours.HONEST_RATE, ODDS, 500) for seed in range(2000))
    yield f"Honest pairs flagged at 1 in {ODDS}, of 2,000", str(sum(map(bool, honest_pairs)))


def speed():
    """The whole command, in CPU time, with its start."""
    yield "casino surveil", "Hands", "Hands a second", "Peak MB"
    for seats, labels in ((1, {}), (6, {}), (6, {"dealt_by": "dana", "table": "C4-01"})):
        for hands in (30_000, 120_000):
            seconds, megabytes = _surveil(seats, hands, labels)
            name = f"{seats} to a round{', with pairs and deck' * bool(labels)}"
            yield name, f"{hands:,}", f"{hands / seconds:,.0f}", f"{megabytes:.0f}"


def _surveil(seats, hands, labels):
    players = [(f"player {n}", people.sloppy) for n in range(seats)]
    seen = chain.from_iterable(people.rounds(CRAZY_4, players, Random(1)))
    with TemporaryDirectory() as folder, (Path(folder) / "hands").open("w") as file:
        for hand in islice(seen, hands):
            cards = {"player": card_names(hand.cards), "dealer": card_names(hand.dealer)}
            print(
                json.dumps({"name": hand.name, **cards, "play": 0, **hand.stakes, **labels}),
                file=file,
            )
        file.flush()
        process = start_casino("surveil", file.name, stdout=DEVNULL)
        _, status, used = os.wait4(process.pid, 0)
    assert status == 0
    return used.ru_utime + used.ru_stime, used.ru_maxrss / 1024


def worker(tables=10, rounds=500):
    """A backlog of six-seat rounds in a real database. CPU time leaves out PostgreSQL."""
    yield "The watch", "Hands", "A second of CPU", "A second"
    with throwaway_casino():
        # Models can be imported only now that Django is set up.
        history = import_module("casino.ops.bench.history")
        models, watching = (import_module(f"casino.protection.{n}") for n in ("models", "watching"))
        history.load_day(date(2024, 1, 1), [f"B-{n}" for n in range(tables)], rounds)
        with transaction.atomic():
            while not watching.logs.take_turn():  # From the casino's own worker.
                time.sleep(0.01)
            for model in (models.WatchedHand, models.Standing, models.Pair):
                model.objects.all().delete()
            models.Cursor.objects.update(number=0)
            started = time.process_time(), time.perf_counter()
            watching.catch_up(timezone.now())
            seconds = time.process_time() - started[0], time.perf_counter() - started[1]
            hands = models.WatchedHand.objects.count()
    yield f"{tables} tables", f"{hands:,}", *(f"{hands / each:,.0f}" for each in seconds)


if __name__ == "__main__":
    for part in (finding, decks, favoured, honest, glancers, speed, worker):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            started = time.process_time()
            print(text_table(part()), end="")
            print(f"({time.process_time() - started:.0f} s)\n", flush=True)
