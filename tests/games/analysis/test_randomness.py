import json
from random import Random

import numpy as np
import pytest

from games.analysis.randomness import DeckTally, Grade, examine_decks
from games.analysis.repeats import Repeats
from games.analysis.significance import chi_square_p_value, holm_corrected, normal_p_value
from games.cards import DECK
from games.refusals import Invalid
from games.shuffle import shuffle


def swapped(count, partner):
    """Decks shuffled by swapping each position with `partner(random, position)`."""
    random = Random(1)
    for _ in range(count):
        deck = list(DECK)
        for position in range(51, 0, -1):
            other = partner(random, position)
            deck[position], deck[other] = deck[other], deck[position]
        yield deck


def fair_decks(count, seed=0):
    return np.random.default_rng(seed).permuted(np.tile(DECK, (count, 1)), axis=1).tolist()


def failures(decks):
    return {test["name"] for test in examine_decks(decks)["tests"] if test["verdict"] == "fail"}


def test_the_real_shuffle_passes():
    random = Random(1)
    report = examine_decks(shuffle(random.randbytes(32), "C4-01", n) for n in range(10_000))
    assert (report["decks"], report["verdict"]) == (10_000, Grade.PASS)
    assert json.loads(json.dumps(report)) == report


def test_a_naive_swap_is_caught():
    assert "card_by_position" in failures(swapped(2000, lambda random, _: random.randrange(52)))


def test_a_modulo_bias_is_caught():
    decks = swapped(10_000, lambda random, position: random.getrandbits(8) % (position + 1))
    assert "card_by_position" in failures(decks)


def test_a_deck_that_is_sometimes_dealt_again_is_caught():
    decks = fair_decks(1000)
    decks[1::10] = decks[::10]
    assert "serial_between_decks" in failures(decks)


def test_fifty_repeats_scattered_among_five_thousand_decks_are_counted():
    decks = fair_decks(5000)
    decks += decks[:50]
    Random(1).shuffle(decks)
    report = examine_decks(decks)
    assert report["verdict"] == Grade.FAIL
    assert {t["name"]: t["statistic"] for t in report["tests"]}["duplicate_decks"] == 50


def test_one_deck_that_is_another_one_cut_is_caught():
    decks = fair_decks(3000)
    decks[2500] = decks[7][20:] + decks[7][:20]
    assert failures(decks) == {"overlapping_runs"}


def test_the_same_cards_on_top_in_a_new_order_are_caught():
    decks, random = fair_decks(1000), Random(1)
    for place in range(1, len(decks), 20):
        before = decks[place - 1]
        decks[place] = random.sample(before[:15], 15) + random.sample(before[15:], 37)
    assert "overlapping_tops" in failures(decks)


def test_repeats_are_counted_in_every_block_and_none_across_two():
    counter = Repeats(lambda decks: decks[:, :1], kinds=52, block=3)
    for batch in ([1, 1], [2, 2, 3, 3, 4], [4]):
        counter.add(np.array(batch)[:, None])
    assert counter.result() == (3, pytest.approx((3 + 3 + 1) / 52 / 3))


def test_cards_left_in_order_are_caught_though_positions_are_even():
    def clumped(deck, cut):
        deck = sorted(deck[:5]) + deck[5:]
        return deck[cut:] + deck[:cut]

    random = Random(1)
    decks = [clumped(deck, cut=random.randrange(52)) for deck in fair_decks(1000)]
    assert failures(decks) == {"serial_within_deck", "runs_up_and_down"}


def test_clumped_colours_and_a_stacked_first_hand_are_caught():
    by_suit = [sorted(deck[:8], key=lambda card: card % 4) + deck[8:] for deck in fair_decks(1000)]
    assert failures(by_suit) >= {"runs_of_colour", "hand_frequencies"}


def test_every_p_value_is_uniform_for_a_fair_shuffle():
    reports = [examine_decks(fair_decks(260, seed)) for seed in range(150)]
    smooth = [[t["p_value"] for t in each["tests"] if t["measure"] != "count"] for each in reports]
    p_values = np.sort(smooth, axis=0)
    # Kolmogorov's bound at 0.1%.
    assert np.abs(p_values.T - np.linspace(0, 1, 150)).max() < 1.95 / 150**0.5
    assert sum(report["verdict"] == "fail" for report in reports) <= 5


@pytest.mark.parametrize("count", [0, 1, 99, 259])
def test_too_few_decks_give_no_verdict(count):
    report = examine_decks(fair_decks(count))
    assert report["verdict"] == report["tests"][0]["verdict"] == Grade.TOO_LITTLE_DATA
    assert report["tests"][0]["p_value"] is None


def test_batching_does_not_change_the_report():
    decks, tally = fair_decks(300), DeckTally()
    for batch in (decks[:1], [], decks[1:170], decks[170:]):
        tally.add(batch)
    assert tally.report() == examine_decks(decks)


@pytest.mark.parametrize("deck", [DECK[1:], (1, *DECK[1:]), (*DECK[1:], 52)])
def test_anything_but_a_whole_deck_is_refused(deck):
    with pytest.raises(Invalid, match="each of the 52 cards once"):
        examine_decks([DECK, deck])


@pytest.mark.parametrize(
    ("statistic", "degrees", "p_value"),
    [(3.841, 1, 0.05), (9.210, 2, 0.01), (18.475, 7, 0.01), (124.342, 100, 0.05), (0, 3, 1)],
)
def test_chi_square_matches_the_printed_tables(statistic, degrees, p_value):
    assert chi_square_p_value(statistic, degrees) == pytest.approx(p_value, rel=0.001)


def test_normal_p_values_and_holms_correction():
    assert normal_p_value(-1.96) == pytest.approx(0.05, rel=0.001)
    assert holm_corrected([0.04, 0.01, 0.03, 0.9]) == pytest.approx([0.09, 0.04, 0.09, 0.9])
