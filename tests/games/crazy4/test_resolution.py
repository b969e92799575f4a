import pytest

from games.cards import DECK
from games.resolution import Result
from games.rule_files import shipped_rules
from tests.games.examples import BETS, STANDARD, WORKED_HANDS, parse_hand, staked


def resolve(rules, stakes, player, dealer, chip=1):
    return rules.resolve_hand(stakes, parse_hand(player), parse_hand(dealer), chip)


@pytest.mark.parametrize("case", WORKED_HANDS)
def test_a_worked_hand_pays_as_published(case):
    player, dealer, play, nets = WORKED_HANDS[case]
    outcomes = resolve(STANDARD, staked(10, 5, play), player, dealer)
    assert tuple(outcomes[bet].net if bet in outcomes else 0 for bet in BETS) == nets
    for outcome in outcomes.values():
        assert (outcome.result is Result.WIN) == (outcome.net > 0)
        assert (outcome.result is Result.PUSH) == (outcome.net == 0)


def test_each_result_has_its_reason():
    outcomes = resolve(STANDARD, staked(10, 5, 30), "2h6h9hJhKc", "QdJs9c6d2c")
    assert [outcome.reason for outcome in outcomes.values()] == [
        "dealer did not qualify",
        "dealer did not qualify",
        "flush pays 3:2",
        "flush pays 4:1",
    ]


@pytest.mark.parametrize(("ante", "chip", "paid"), [(5, 1, 8), (500, 100, 800), (500, 50, 750)])
def test_an_uneven_payout_rounds_up_to_the_smallest_chip(ante, chip, paid):
    stakes = staked(ante, play=ante)
    outcomes = resolve(STANDARD, stakes, "2h6h9hJhKc", "QdJs9c6d2c", chip)
    assert outcomes["super_bonus"].net == paid


@pytest.mark.parametrize(
    ("player", "dealer", "ante_and_play"),
    [
        ("8s8dAh5c2d", "8h8cKd5s2h", (0, 0)),
        ("9s9d3h3c2d", "9h9c8d8sAh", (0, 0)),
        ("As9d7h5c2d", "AhKc9s5s2h", (0, 0)),
        ("Ks9d7h5c2d", "AhQc9s5s2h", (0, 10)),
        ("As2d3h4c9d", "2h3c4d5sJh", (-10, -10)),
    ],
)
def test_ace_king_compares_only_the_top_rank_after_qualifying(player, dealer, ante_and_play):
    outcomes = resolve(shipped_rules("ace-king"), staked(10, 0, 10), player, dealer)
    assert (outcomes["ante"].net, outcomes["play"].net) == ante_and_play


def test_a_round_deals_in_seat_order_and_the_dealer_last():
    deal = STANDARD.deal(DECK, seats=[6, 2])
    assert (deal.hands[2], deal.hands[6], deal.dealer) == (DECK[:5], DECK[5:10], DECK[10:15])


def test_a_round_settles_without_the_cards_of_a_folded_seat():
    deal = STANDARD.deal(DECK, seats=[1])
    outcomes = STANDARD.resolve(deal, {1: staked(10, 0, 10), 2: staked(10, 5)}, 1)
    assert [outcome.net for outcome in outcomes[1].values()] == [10, 10, 300]
    assert [outcome.net for outcome in outcomes[2].values()] == [-10, -10, -5]
