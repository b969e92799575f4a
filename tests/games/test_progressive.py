"""The progressive bet: what the tray pays, who hits the meter, and what it is all worth."""

from fractions import Fraction

import pytest

from games.game import Deal
from games.jackpot_odds import MeterOdds, jackpot_odds
from games.limits import fit_limits, opening_stakes
from games.progressive import MeterShare
from games.refusals import Invalid
from tests.games.examples import PROGRESSIVE, STANDARD, parse_hand, progressive, variant
from tests.pit import LIMITS

FOUR_ACES, FOUR_NINES, STRAIGHT_FLUSH = "AsAdAhAc2d", "9s9d9h9c3d", "5d6d7d8dKd"
TRIPS, NOTHING, DEALER = "4s4h4cJd2h", "Jc8h6s3h2c", "QdQs7h6c2s"


def dealt(*seats, dealer=DEALER):
    """Each seat is its cards (None if unseen), whether it made the bet, and whether it played."""
    hands = {seat: parse_hand(cards) for seat, (cards, *_) in enumerate(seats, 1) if cards}
    stakes = {
        seat: PROGRESSIVE.stakes({"ante": 1000, "progressive": 100 * bet, "play": 1000 * played})
        for seat, (_, bet, played) in enumerate(seats, 1)
    }
    return Deal(parse_hand(dealer), hands), stakes


def paid(*seats, rules=PROGRESSIVE, chip=1, **cards):
    hands = rules.resolve(*dealt(*seats, **cards), chip).values()
    return [hand.get("progressive") for hand in hands]


@pytest.mark.parametrize(
    ("cards", "outcome", "to_the_stack"),
    [
        (NOTHING, ("lose", -100, "below three of a kind"), 0),
        (TRIPS, ("win", 1400, "three of a kind pays 15.00"), 1500),
        (STRAIGHT_FLUSH, ("win", 9900, "straight flush pays 100.00"), 10_000),
        (FOUR_NINES, ("win", 29_900, "four of a kind pays 300.00"), 30_000),
        (FOUR_ACES, ("win", -100, "four aces pays 100% of the meter"), 0),
    ],
)
def test_the_stack_gets_the_award_and_never_the_stake(cards, outcome, to_the_stack):
    [made] = paid((cards, True, True))
    assert made == (100, *outcome)
    assert made.returned + max(0, made.net) == to_the_stack


def test_envy_goes_to_every_other_seat_that_bet_once_for_each_hand():
    aces, nines, folded, without = paid(
        (FOUR_ACES, True, True), (FOUR_NINES, True, True), (None, True, False), (TRIPS, False, True)
    )
    assert (aces.net, nines.net, without) == (-100 + 2500, 29_900 + 10_000, None)
    assert folded == (
        100,
        "win",
        -100 + 10_000 + 2500,
        "folded; envy of seat 1's four aces pays 100.00; "
        "envy of seat 2's four of a kind pays 25.00",
    )


def test_a_hand_is_envied_without_the_bet_but_not_folded_or_the_dealers():
    watching = (NOTHING, True, True)
    assert paid(watching, (STRAIGHT_FLUSH, False, True))[0].net == 400
    assert [each.net for each in paid(watching, (FOUR_ACES, True, False))] == [-100, -100]
    assert paid(watching, dealer=FOUR_ACES)[0].net == -100


@pytest.mark.parametrize(
    ("envy", "chip", "outcome"),
    [(40, 1, ("lose", -60, 40)), (40, 50, ("lose", -50, 50)), (100, 50, ("push", 0, 100))],
)
def test_envy_that_is_no_more_than_the_stake_gives_back_just_that(envy, chip, outcome):
    rules = progressive(envy={"straight_flush": envy})
    made, _ = paid((NOTHING, True, True), (FOUR_NINES, False, True), rules=rules, chip=chip)
    assert (made.result, made.net, made.returned) == outcome


def test_hits_are_paid_smaller_share_first_then_by_seat():
    rules = progressive(awards={"four_aces": "100%", "straight_flush": "12.5%"})
    seats = [(FOUR_ACES, True, True), (FOUR_NINES, True, True), (STRAIGHT_FLUSH, True, True)]
    deal, stakes = dealt(*seats, ("KsKhKcKd2c", False, True), ("TsTdThTc3c", True, False))
    hits = rules.meter_shares(deal, dict(reversed(stakes.items())))
    assert hits == [
        MeterShare(2, "progressive", "straight_flush", Fraction(1, 8)),
        MeterShare(3, "progressive", "straight_flush", Fraction(1, 8)),
        MeterShare(1, "progressive", "four_aces", Fraction(1)),
    ]
    assert hits[0].of(1007) == 125
    assert STANDARD.meter_shares(deal, stakes) == []


def test_a_correction_may_reach_the_top_award_with_a_full_table_of_envy():
    assert PROGRESSIVE.progressive.top_odds * 100 == 30_000 + 6 * 10_000 - 100


@pytest.mark.parametrize(
    ("stake", "chip", "code"), [(200, 50, "wrong_stake"), (100, 500, "not_whole_chips")]
)
def test_the_stake_is_fixed_and_has_no_limits(stake, chip, code):
    assert fit_limits(PROGRESSIVE, LIMITS) == LIMITS
    wager = {"ante": 1000, "super_bonus": 1000, "progressive": stake}
    with pytest.raises(Invalid) as refused:
        opening_stakes(PROGRESSIVE, wager, LIMITS | {"smallest_chip": chip})
    assert (refused.value.code, refused.value.field) == (code, "side_bets.progressive")


def test_the_shipped_progressive_has_its_known_figures():
    odds = jackpot_odds(PROGRESSIVE)
    assert f"{float(odds.fixed_return):.6%} {float(odds.envy_return):.6%}" == "48.474775% 1.137378%"
    assert (odds.break_even(), odds.break_even(others=5)) == (2_789_833, 2_481_917)
    assert odds.long_run_edge(odds.break_even(), 0) == pytest.approx(0, abs=1e-6)
    resets = Fraction(5000 * 48, 2_598_960)
    assert odds.long_run_edge(500_000, 2000) == 1 - odds.fixed_return - Fraction(1, 5) - resets


def test_only_a_full_hit_costs_a_reset():
    odds = jackpot_odds(progressive(awards={"four_aces": "100%", "four_of_a_kind": "10%"}))
    assert odds.break_even() == round(100 * 2_598_960 / (48 + 57.6))
    assert odds.long_run_edge(500_000, 0) == 1 - Fraction(5000 * 48, 2_598_960)


def test_odds_of_hitting_the_meter_go_by_stake_shares_and_chances_alone():
    shipped = jackpot_odds(PROGRESSIVE).meter_odds
    assert shipped == MeterOdds(100, ((1, Fraction(48, 2_598_960)),))
    alike = progressive(hand="five_card", awards={"four_aces": "100%", "straight_flush": 5})
    assert jackpot_odds(alike).meter_odds == shipped
    for other in (
        progressive(stake=500),
        progressive(awards={"four_aces": "50%"}),
        progressive(awards={"four_of_a_kind": "100%"}),
        progressive(hand="five_card", awards={"four_aces": "100%"}),
    ):
        assert jackpot_odds(other).meter_odds != shipped


def test_a_rule_set_without_a_progressive_has_no_odds():
    with pytest.raises(Invalid, match="plain has no progressive bet"):
        jackpot_odds(variant(name="plain"))
