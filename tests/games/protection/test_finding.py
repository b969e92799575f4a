"""A quick seeded version of tests/benchmarks/protection.py."""

import json
from itertools import chain, islice
from random import Random

import pytest

from games.protection import hole_cards
from games.protection.evidence import Evidence, trace
from tests.games.protection import people
from tests.games.protection.people import CRAZY_4, THREE_CARD, knowing_all, now_and_then


@pytest.mark.parametrize(
    ("rules", "strategy", "options", "target"),
    [
        (CRAZY_4, knowing_all, {"neighbours": 3}, 30),
        (CRAZY_4, now_and_then(knowing_all, 0.5), {}, 90),
        (CRAZY_4, now_and_then(knowing_all, 0.2), {}, 280),
        (CRAZY_4, now_and_then(knowing_all, 0.5), {"folds_entered": False}, 250),
        (THREE_CARD, people.seeing_one, {}, 150),
        (CRAZY_4, people.simple, {"key": people.keying_trips(0.1), "dealt_by": "dana"}, 150),
    ],
)
def test_cheats_are_found_within_their_targets(rules, strategy, options, target):
    assert people.median_hands(rules, strategy, 11, **options) <= target


def test_a_long_honest_past_does_not_hide_a_new_habit():
    film, chance = people.footage(CRAZY_4), Random(1)
    honest = islice(people.rounds(CRAZY_4, [("ann", people.simple)], chance), 1000)
    cheating = people.rounds(CRAZY_4, [("ann", knowing_all)], chance)
    assert 1000 < people.until_flagged(film, film.people["ann"], chain(honest, cheating)) < 1080


def test_a_player_who_is_dealt_only_monsters_is_not_said_to_know_the_dealers_cards():
    film = people.watched(CRAZY_4, [("ann", people.simple)], 60, key=people.keying_trips(1))
    assert film.people["ann"].flagged_at is None


@pytest.mark.parametrize("folds_entered", [True, False])
@pytest.mark.parametrize(
    ("shuffle_for", "within", "said"),
    [
        (people.same_top(15), 8, ("repeats the cards", "keeps cards together")),
        (people.slug(5), 12, "keeps cards together"),
        (people.new_deck, 3, "is still in order, by suit"),
        (people.lacking(48), 100, "never shows the Ac"),
    ],
)
def test_a_bad_deck_is_found_and_named(shuffle_for, within, said, folds_entered):
    film, seats = people.footage(CRAZY_4), [(name, people.simple) for name in "abc"]
    options = {"shuffle": shuffle_for(), "table": "T", "folds_entered": folds_entered}
    played = people.rounds(CRAZY_4, seats, Random(1), **options)
    assert people.until_flagged(film, film.tables["T"], played) <= within
    assert film.tables["T"].strongest[1].suspicion.startswith(said)


def test_evidence_goes_on_from_its_saved_form_and_a_trace_finds_where_a_run_began():
    dull = hole_cards.Reading(1, 0, 0.5, 0.5, 0.5, 0.5, 0.5).factors()
    telling = hole_cards.Reading(0, 1, 0.5, 0.1, 0.5, 0.1, 0.5).factors()
    rounds = [dull] * 5 + [telling] * 9 + [dull]
    saved = None
    for factors in rounds:
        evidence = Evidence(hole_cards.TEST, saved)
        evidence.add(factors)
        saved = json.loads(json.dumps(evidence.saved()))
    traced = trace(hole_cards.TEST, rounds)
    assert traced.strengths[-1] == pytest.approx(evidence.strength)
    assert (traced.began, traced.peak) == (5, 13)
    assert traced.leading.words.startswith("knows the dealer's hand")
