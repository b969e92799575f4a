import numpy as np
import pytest

from casino.par_sheets import chance_ranges_for, par_sheet_for
from games.analysis.chance import LikeHands
from games.refusals import Invalid
from games.rule_files import shipped_rules
from tests.games.analysis.trials import FLAT, MIXED, flagged_shares, groups_for, play_periods
from tests.games.examples import STANDARD, UNSHIPPED, staked


@pytest.mark.parametrize("seats", [FLAT, MIXED], ids=["flat", "mixed"])
def test_one_honest_shift_in_a_hundred_is_flagged(seats):
    wins = play_periods(seats, rounds=300, periods=5000, seed=1)
    for measure, share in flagged_shares(wins, groups_for(seats, 300)).items():
        assert 0.005 < share < 0.015, measure


def test_ignoring_the_shared_dealer_hand_would_flag_far_too_many():
    wins = play_periods(FLAT, rounds=300, periods=1000, seed=2)
    alone = [group._replace(neighbour_antes=0) for group in groups_for(FLAT, 300)]
    assert flagged_shares(wins, alone)["ante"] > 0.04


def test_honest_months_are_flagged_at_the_stated_rate():
    wins = play_periods(FLAT, rounds=30_000, periods=150, seed=3)
    groups = groups_for(FLAT, 30_000)
    assert np.mean(list(flagged_shares(wins, groups).values())) < 0.025
    assert 0.15 < np.mean(list(flagged_shares(wins, groups, confidence=0.8).values())) < 0.25


@pytest.mark.parametrize(("seats", "rounds"), [(FLAT[:1], 1), (FLAT, 1), (MIXED, 3), (FLAT, 20)])
def test_a_few_rounds_are_not_flagged_too_often(seats, rounds):
    wins = play_periods(seats, rounds=rounds, periods=10_000, seed=4)
    assert max(flagged_shares(wins, groups_for(seats, rounds)).values()) < 0.014


def test_a_table_that_secretly_pays_trips_15_is_caught_within_two_shifts():
    wins = play_periods(FLAT, rounds=600, periods=300, seed=5, paying=shipped_rules("trips-15"))
    assert flagged_shares(wins, groups_for(FLAT, 600))["super_bonus"] > 0.99


def test_one_hand_has_the_range_of_its_pay_table():
    ranges = chance_ranges_for([LikeHands(STANDARD, staked(1000, 500), 1, 0)])
    ends = {bet: (chance.low, chance.high) for bet, chance in ranges.bets.items()}
    assert ends == {
        "ante": (-1000, 1000),
        "play": (-3000, 3000),
        "super_bonus": (-2000, 1000),
        "queens_up": (-3500, 500),
    }


def test_a_rare_award_stretches_only_the_losing_side():
    bonus = chance_ranges_for(groups_for(FLAT, 300)).bets["super_bonus"]
    assert bonus.expected - bonus.low > 1.4 * (bonus.high - bonus.expected)


def test_a_billion_mixed_hands_centre_on_the_theoretical_win_as_a_bell_curve():
    rule_sets = [STANDARD, UNSHIPPED]
    groups = [group for rules in rule_sets for group in groups_for(MIXED, 10**8, rules)]
    total = chance_ranges_for(groups).total
    theoretical = sum(
        group.hands
        * group.stakes.get(bet.base, 0)
        * par_sheet_for(group.rules).expected_win[bet.key]
        for group in groups
        for bet in group.rules.bets
    )
    assert total.expected == pytest.approx(float(theoretical))
    for distance in (total.high - total.expected, total.expected - total.low):
        assert distance / total.standard_deviation == pytest.approx(2.576, abs=0.02)


def test_a_bet_that_nobody_made_explains_only_zero():
    unplayed = chance_ranges_for(groups_for([(1000, 0)], 50)).bets["queens_up"]
    for chance in (unplayed, chance_ranges_for([]).total):
        assert [chance.explains(win) for win in (-1, 0, 1)] == [False, True, False]


@pytest.mark.parametrize("confidence", [0, 1, 99, float("nan")])
def test_an_impossible_confidence_is_refused(confidence):
    with pytest.raises(Invalid, match="confidence must be"):
        chance_ranges_for([], confidence)
