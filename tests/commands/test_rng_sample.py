import json
from random import Random
from subprocess import PIPE

import pytest

from games.cards import DECK, card_names
from games.shuffle import shuffle
from tests.commands.offline import casino, start_casino

NEW_DECK = " ".join(card_names(DECK))


@pytest.fixture
def report_on(tmp_path):
    def run(text, *options):
        (tmp_path / "sample.txt").write_text(text)
        return casino("rng-sample", "--report", tmp_path / "sample.txt", *options)

    return run


def test_each_deck_follows_from_its_own_new_seed():
    sample = list(map(json.loads, casino("rng-sample", "--count", 20, "--json").out.splitlines()))
    assert len({line["seed"] for line in sample}) == 20
    for line in sample:
        deck = shuffle(bytes.fromhex(line["seed"]), line["table"], line["round"])
        assert line["deck"].split() == card_names(deck)


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_streamed_sample_can_be_read_back(report_on, options):
    sample = casino("rng-sample", "--count", 30, *options).out
    assert "Randomness of 30 decks" in report_on(sample).out


def test_a_fair_sample_passes_with_any_separator(report_on):
    random = Random(1)
    decks = [card_names(shuffle(random.randbytes(32), "C4-01", 1)) for _ in range(300)]
    spaced, with_commas = (report_on("\n".join(map(between.join, decks))) for between in " ,")
    assert (spaced.status, spaced.out) == (0, with_commas.out)
    assert "Pass: " in spaced.out


def test_an_unshuffled_sample_fails_with_status_1(report_on):
    status, out, _ = report_on(f"{NEW_DECK}\n" * 300, "--json")
    assert (status, json.loads(out)["verdict"]) == (1, "fail")


def test_a_small_new_sample_has_too_little_data():
    assert "needs at least 260 decks" in casino("rng-sample", "--report", "--count", 50).out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (NEW_DECK[3:], "line 1: A deck has 52 cards, not 51"),
        (NEW_DECK.replace("2d", "2c"), "line 1: 2c is entered twice"),
        (f"{NEW_DECK}\n{NEW_DECK} Joker", "line 2: 'Joker' is not a card"),
        ('{"cards": 1}', 'line 1: This is not a JSON object with a "deck"'),
        ("", "holds no decks"),
    ],
)
def test_a_faulty_sample_is_refused(report_on, text, cause):
    status, _, err = report_on(text)
    assert status == 2
    assert cause in err


def test_the_stream_stops_quietly_when_its_reader_does():
    with start_casino("rng-sample", "--count", str(10**12), stdout=PIPE, stderr=PIPE) as process:
        assert len(process.stdout.readline().split()) == 52
        process.stdout.close()
        assert "Traceback" not in process.stderr.read()
    assert process.returncode == 0
