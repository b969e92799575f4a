"""The false-alarm bounds rest on each factor having a mean of at most 1. Here that is counted."""

from itertools import combinations, islice
from math import log10
from random import Random

import numpy as np
import pytest

from casino.par_sheets import showdowns_for
from games.analysis.hand_classes import (
    class_examples,
    class_keys,
    class_sizes,
    strengths_by_class,
)
from games.cards import DECK
from games.game import Deal
from games.protection import decks, favours, hole_cards, keyed_hands
from games.protection.allowance import DEALERS_ALLOWANCE, Allowance
from games.protection.evidence import Evidence
from games.rule_files import shipped_rules
from tests.games.protection import people
from tests.games.protection.people import CRAZY_4, THREE_CARD

TESTS = (hole_cards.TEST, keyed_hands.TEST, favours.TEST, decks.TEST)


def mean_factors(rules, hands, play, dealers, **side_bets):
    """Seat 0's, over these hands of the dealer's."""
    stakes = dict.fromkeys(hands, rules.stakes({"ante": 100, "play": play, **side_bets}))
    draws, showdowns = np.random.default_rng(1), showdowns_for(rules)
    read = (hole_cards.read_round(rules, showdowns, Deal(d, hands), stakes, draws) for d in dealers)
    return np.mean([each[0].factors() for each in read], axis=0)


def other_than(hands):
    return [card for card in DECK if not any(card in hand for hand in hands.values())]


def test_over_every_hand_that_the_dealer_could_hold_the_mean_is_exactly_one():
    hands = {0: THREE_CARD.parse_hand("Qs 7h 4d")}
    dealers = combinations(other_than(hands), 3)
    assert mean_factors(THREE_CARD, hands, 0, dealers) == pytest.approx(1, abs=1e-9)


def test_a_fold_that_nobody_saw_has_a_mean_of_one_if_it_held_the_least_helpful_cards():
    folded, showdowns = {0: THREE_CARD.parse_hand("2s 3h 7d")}, showdowns_for(THREE_CARD)
    deals = (Deal(dealer, {}) for dealer in combinations(other_than(folded), 3))
    read = (hole_cards.read_round(THREE_CARD, showdowns, d, {0: {"ante": 1}}, None) for d in deals)
    mean = np.mean([each[0].factors() for each in read], axis=0)
    assert mean == pytest.approx(1, abs=1e-9)


def test_a_player_who_sees_the_high_cards_go_to_neighbours_gains_nothing_by_it(monkeypatch):
    # With so few draws, leaving the real hand out of them would raise the mean far above 1.
    monkeypatch.setattr(hole_cards, "DRAWS", 3)
    written = ["Js 9h 4d", "As Ah Ad", "Ks Kh Kd", "Qs Qh Qd", "Ac Kc Qc", "2c 2d 2h", "3c 3d 3h"]
    hands = dict(enumerate(map(THREE_CARD.parse_hand, written)))
    own_hand, at_table = mean_factors(THREE_CARD, hands, 100, combinations(other_than(hands), 3))
    assert own_hand.min() > 1.05
    assert at_table[:4] == pytest.approx(1, abs=0.02)
    assert at_table[4:] == pytest.approx(1, abs=1e-9)


@pytest.mark.parametrize("name", ["standard", "ace-king", "standard-progressive"])
def test_the_mean_is_one_under_any_rule_set_and_with_side_bets(name):
    rules, chance = shipped_rules(name), Random(1)
    hands = {0: rules.parse_hand("As Ah 9d 5c 2s")}
    dealers = (tuple(chance.sample(other_than(hands), 5)) for _ in range(1500))
    sides = {bet.key: 100 for bet in rules.optional_bets}
    assert mean_factors(rules, hands, 300, dealers, **sides) == pytest.approx(1, abs=0.05)


@pytest.mark.parametrize("test", TESTS)
def test_a_unit_is_staked_and_no_more_however_long_the_play(test):
    evidence, even = Evidence(test), np.ones((test.accounts, len(test.suspicions)))
    for _ in range(500):
        evidence.add(even)
        assert evidence.strength == pytest.approx(0, abs=1e-9)


def test_all_of_a_players_tests_share_one_allowance_and_so_do_a_dealers():
    allowance, places = Allowance(10_000), range(1, 20_000)

    def of_pair(*pair):
        return 10 ** -allowance.keyed_hands(*pair) + 10 ** -allowance.favours(*pair)

    player = 10 ** -allowance.hole_cards() + sum(of_pair(nth, 1) for nth in places)
    assert 0.98e-4 < player <= 1e-4
    assert sum(of_pair(1, nth) for nth in places) <= DEALERS_ALLOWANCE * 1e-4
    assert allowance.deck() == pytest.approx(log10(31 * 10_000))


def test_keyed_hands_have_a_mean_of_at_most_one_over_every_hand():
    game, chance = THREE_CARD.game, Random(1)
    hands = list(combinations(DECK, 3))
    dealers = (chance.sample([c for c in DECK if c not in hand], 3) for hand in hands)
    factors = [keyed_hands.factors(game, *each) for each in zip(hands, dealers, strict=True)]
    [mean] = np.mean(factors, axis=0)
    assert mean[:4] == pytest.approx(1, abs=1e-9)
    assert mean[4:] == pytest.approx(1, abs=0.02)
    assert (keyed_hands.factors(game, None, hands[0]) <= np.min(factors, axis=0)).all()


def test_favours_at_the_benchmark_and_even_voids_have_a_mean_of_one():
    rate = favours.benchmark(favours_to_others=5, hands_of_others=100)
    assert rate == pytest.approx(0.15)
    favoured, not_favoured = favours.Treatment(True, True), favours.Treatment(False, False)
    [yes], [no] = favours.factors(favoured, rate), favours.factors(not_favoured, rate)
    assert (rate * yes + (1 - rate) * no)[:2] == pytest.approx(1)
    assert (yes + no)[2] / 2 == pytest.approx(1)


def test_every_deck_factor_has_a_mean_of_one_over_every_deal():
    """A round of two one-card hands is small enough to count."""
    earlier = [decks.Shown([[0], [4]], 2), decks.Shown([[4], [9]], 2)]
    deals = (decks.Shown([[a], [b]], 2) for a, b in combinations(DECK, 2))
    [mean] = np.mean([decks.factors(each, earlier) for each in deals], axis=0)
    assert mean[: -len(DECK)] == pytest.approx(1)
    assert (mean[-len(DECK) :] < 1).all()


@pytest.mark.parametrize("rules", [CRAZY_4, THREE_CARD], ids=lambda rules: rules.name)
def test_no_card_is_rarer_in_played_hands_than_the_missing_card_test_assumes(rules):
    size = rules.game.hand_size
    best_first = np.argsort(-strengths_by_class(rules.game), kind="stable")
    hands = class_sizes(class_keys(size))[best_first]
    ranks = class_examples(size)[best_first] // 4
    played = hands.cumsum() >= rules.game.hands / 5
    for rank in range(13):
        held = ((ranks == rank).sum(axis=1) * hands).cumsum() / hands.cumsum()
        assert held[played].min() / (size / 13) > decks._PLAYED_HANDS_HOLD


@pytest.mark.parametrize("folds_entered", [True, False])
def test_honest_players_of_every_habit_stay_within_a_bound_low_enough_to_measure(folds_entered):
    seats = [(strategy.__name__, strategy) for strategy in people.HONEST[:-1]]
    seats.append(("glancing", people.glancing))
    flagged = watched = 0
    for seed in range(10):
        options = {"folds_entered": folds_entered, "dealt_by": "dana", "table": "T"}
        film = people.watched(THREE_CARD, seats, 60, seed=seed, odds=10, **options)
        everyone = [*film.people.values(), *film.tables.values()]
        flagged += sum(each.flagged_at is not None for each in everyone)
        watched += len(everyone)
    assert flagged <= watched / 10


def test_a_glancer_whose_neighbours_are_off_the_record_loses_evidence_hand_by_hand():
    """Without the margin, one model's evidence wanders for ever and in the end flags some."""
    seats = [("ann", people.glancing_when_close), *[("other", people.simple)] * 6]
    rounds = people.rounds(THREE_CARD, seats, Random(1), folds_entered=False)
    showdowns, factors = showdowns_for(THREE_CARD), []
    for own, *_ in islice(rounds, 3000):
        deal = Deal(own.dealer, {0: own.cards} if own.cards else {})
        read = hole_cards.read_round(THREE_CARD, showdowns, deal, {0: own.stakes}, None, unlisted=6)
        factors.append(read[0].factors()[1])
    assert np.log(factors).mean(axis=0).max() < -0.01


def test_two_seats_in_one_round_count_as_one_look_at_the_dealers_hand():
    def strength(names):
        film = people.footage(CRAZY_4)
        seats = [(name, people.knowing_all) for name in names]
        for each in islice(people.rounds(CRAZY_4, seats, Random(1)), 1):
            film.watch_round(each)
        return [10 ** film.people[name].lookouts[None].evidence.strength for name in names]

    assert strength(["ann", "ann"])[0] == pytest.approx(np.mean(strength(["ann", "bo"])), rel=0.05)
