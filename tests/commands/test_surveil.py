import json
from itertools import chain, islice
from random import Random
from subprocess import PIPE

import pytest

from games.cards import card_names
from tests.commands.offline import casino, start_casino
from tests.games.protection import people
from tests.games.protection.people import CRAZY_4, THREE_CARD

HAND = {"player": "2h 6h 9h Jh Kc", "dealer": "9c Td Js Qd 3s", "ante": 1000, "play": 1000}


def lines(rules, seats, rounds, **options):
    played = islice(people.rounds(rules, seats, Random(1), **options), rounds)
    for hand in chain.from_iterable(played):
        labels = {"name": hand.name, "dealt_by": hand.dealt_by, "table": hand.table}
        cards = {"player": hand.cards and card_names(hand.cards), "dealer": card_names(hand.dealer)}
        yield json.dumps({**labels, **cards, "play": 0, **hand.stakes}) + "\n"


@pytest.fixture
def surveil(tmp_path):
    def run(written, *arguments):
        path = tmp_path / "hands.jsonl"
        path.write_text("".join(written))
        return casino("surveil", *arguments, path)

    return run


def test_the_cheat_is_named_from_a_pipe_with_no_database_and_nobody_else_is():
    seats = [("Ann", people.knowing_all), ("Bo", people.sloppy), ("Bo", people.glancing)]
    written = "".join(lines(CRAZY_4, seats, 100, folds_entered=False))
    process = start_casino("surveil", "--json", stdin=PIPE, stdout=PIPE, stderr=PIPE)
    ann, bo = json.loads(process.communicate(written)[0])["results"]
    assert process.returncode == 1
    assert (ann["name"], ann["hands"], bo["hands"], bo["flagged_at"]) == ("Ann", 100, 200, None)
    assert 10 < ann["flagged_at"] < 100


def test_flagged_at_is_the_first_hand_that_suffices(surveil):
    written = list(lines(THREE_CARD, [("Ann", people.seeing_one)], 400))
    [ann] = json.loads(surveil(written, "--json", "--rules", "three-card").out)["results"]
    enough = written[: ann["flagged_at"]]
    assert "Ann sees one of the dealer's cards" in surveil(enough, "--rules", "three-card").out
    assert surveil(enough[:-1], "--rules", "three-card").status == 0
    assert surveil(enough, "--rules", "three-card", "--odds", 10**9).status == 0


def test_a_dealers_friend_and_a_short_deck_are_found_if_the_lines_name_dealer_and_table(surveil):
    options = {"key": people.keying_trips(0.4), "dealt_by": "Dana"}
    found = surveil(lines(CRAZY_4, [("Ann", people.simple)], 60, **options))
    assert "Ann is given very strong hands much of the time, with Dana dealing." in found.out
    seats, short = [(name, people.simple) for name in "abcd"], people.lacking(0)()
    found = surveil(lines(CRAZY_4, seats, 60, shuffle=short, table="C4-02"))
    assert (found.status, "the deck at C4-02 never shows the 2c." in found.out) == (1, True)


def test_no_hands_is_no_flag_and_a_name_cannot_steer_the_terminal(surveil):
    assert json.loads(surveil([], "--json").out)["results"] == []
    found = surveil([json.dumps(HAND | {"name": "\x1b[2JAnn"})])
    assert (found.status, "\x1b" in found.out, "Nobody is flagged" in found.out) == (0, False, True)


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"name": None}, "name is missing"),
        ({"name": " "}, "name must be text"),
        ({"name": 7}, "name must be text"),
        ({"player": None}, "null only for a fold"),
        ({"dealer": None}, "dealer must be five cards"),
        ({"player": "2h 6h 9c Jh Kc"}, "9c is entered for the player and the dealer"),
        ({"player": "2h 6d 9h Jh Kc", "play": 3000}, "needs a pair of aces"),
        ({"nmae": "Ann"}, "Did you mean name"),
    ],
)
def test_a_faulty_line_is_named_and_nobody_is_judged_on_part_of_a_file(surveil, fields, said):
    good = HAND | {"name": "Ann"}
    found = surveil([json.dumps(good), "\n", json.dumps(good | fields)])
    assert (found.status, found.out) == (2, "")
    assert "line 2: " in found.err
    assert said in found.err
