from fractions import Fraction

import pytest

from games.bets import WINS, Bet, Staking, against_the_dealer
from games.felt import felt_of
from games.limits import fit_limits, opening_stakes
from games.pay_tables import PayLine
from games.refusals import Invalid
from games.registry import BETS, GAMES
from games.resolution import Showdown
from games.rule_files import shipped_rules
from tests.games.examples import STANDARD, parse_hand, staked, variant

LIMITS = {
    "ante_min": 500,
    "ante_max": 10_000,
    "queens_up_min": 200,
    "queens_up_max": 5000,
    "smallest_chip": 100,
}
ACES, KINGS = parse_hand("AsAd2c3h5d"), parse_hand("KsKdAcQh9d")


def wager(ante, super_bonus, queens_up):
    return {"ante": ante, "super_bonus": super_bonus, "queens_up": queens_up}


@pytest.mark.parametrize(("ante", "queens_up"), [(500, 0), (500, 200), (10_000, 5000)])
def test_bets_at_the_limits_are_taken(ante, queens_up):
    stakes = opening_stakes(STANDARD, wager(ante, ante, queens_up), LIMITS)
    assert stakes == staked(ante, queens_up)
    assert sum(stakes.values()) == 2 * ante + queens_up


@pytest.mark.parametrize(
    ("ante", "super_bonus", "queens_up", "code", "field"),
    [
        (500, 600, 0, "unequal_super_bonus", "super_bonus"),
        (400, 400, 0, "below_minimum", "ante"),
        (0, 0, 500, "below_minimum", "ante"),
        (10_100, 10_100, 0, "above_maximum", "ante"),
        (550, 550, 0, "not_whole_chips", "ante"),
        (500, 500, -200, "below_minimum", "queens_up"),
        (500, 500, 5100, "above_maximum", "queens_up"),
        (500, 500, 250, "not_whole_chips", "queens_up"),
    ],
)
def test_a_faulty_bet_is_refused_by_name(ante, super_bonus, queens_up, code, field):
    with pytest.raises(Invalid) as refusal:
        opening_stakes(STANDARD, wager(ante, super_bonus, queens_up), LIMITS)
    assert (refusal.value.code, refusal.value.field) == (code, field)


def test_only_aces_or_better_may_raise():
    assert list(STANDARD.play_amounts(200, KINGS, 100)) == [200]
    assert list(STANDARD.play_amounts(200, ACES, 100)) == [200, 300, 400, 500, 600]
    assert list(shipped_rules("ace-king").play_amounts(200, ACES, 100)) == [200, 600]


@pytest.mark.parametrize(
    ("rules", "hand", "amount", "code"),
    [
        ("standard", KINGS, 3000, "raise_needs_aces"),
        ("standard", ACES, 3100, "invalid_play_amount"),
        ("standard", ACES, 900, "invalid_play_amount"),
        ("standard", ACES, 1050, "invalid_play_amount"),
        ("ace-king", ACES, 2000, "invalid_play_amount"),
    ],
)
def test_an_illegal_play_bet_is_refused(rules, hand, amount, code):
    with pytest.raises(Invalid) as refusal:
        shipped_rules(rules).require_legal_play(1000, amount, hand, 100)
    assert refusal.value.code == code


def test_the_simple_strategy_turns_at_k_q_8_4_and_at_aces():
    hands = [parse_hand("KsQd7h6c2d"), parse_hand("KsQd8h4c2d"), KINGS, ACES]
    assert [STANDARD.simple_play(10, hand) for hand in hands] == [0, 10, 10, 30]
    assert [STANDARD.cautious_play(10, hand) for hand in hands] == [0, 10, 10, 10]


def test_a_raise_on_unseen_cards_is_taken_and_then_cut_if_they_fall_short():
    STANDARD.require_legal_play(200, 500, None, 100)
    assert [STANDARD.play_that_stands(200, 500, hand) for hand in (KINGS, ACES)] == [200, 500]


@pytest.mark.parametrize(("key", "code"), [("lucky", "unknown_bet"), ("play", "bet_too_early")])
def test_a_bet_that_cannot_open_a_hand_is_refused_unless_it_is_nothing(key, code):
    assert opening_stakes(STANDARD, staked(500) | {key: 0}, LIMITS) == staked(500)
    with pytest.raises(Invalid) as refusal:
        opening_stakes(STANDARD, staked(500) | {key: 500}, LIMITS)
    assert (refusal.value.code, refusal.value.field) == (code, key)


def test_an_optional_bet_borrows_the_limits_of_another_or_else_the_antes():
    bare = {"ante_min": 500, "ante_max": 10_000, "smallest_chip": 100}
    assert list(fit_limits(STANDARD, LIMITS | {"lucky_min": 1}).items()) == list(LIMITS.items())
    assert fit_limits(STANDARD, bare | {"lucky_min": 200, "lucky_max": 5000}) == LIMITS
    assert fit_limits(STANDARD, bare) == bare | {"queens_up_min": 500, "queens_up_max": 10_000}


@pytest.mark.parametrize(
    ("odds", "showdown", "paid"),
    [
        (1, Showdown.PLAYER_HIGHER, ("win", 20, 10)),
        (4, Showdown.DEALER_HIGHER, ("win", 30, 10)),
        (1, Showdown.DEALER_HIGHER, ("push", 0, 10)),
        (Fraction(1, 2), Showdown.DEALER_HIGHER, ("lose", -5, 5)),
    ],
)
def test_a_bonus_on_top_is_added_to_the_showdown(odds, showdown, paid):
    rulings, line = against_the_dealer(unqualified=WINS), PayLine("any", 0, Fraction(odds))
    bet = Bet("ante", "Ante", "Ante", Staking.REQUIRED, rulings, (line,), pays_on_top=True)
    outcome = bet.settle(10, 0, showdown, 1)
    assert (outcome.result, outcome.net, outcome.returned) == paid
    assert (bet.unit_net(0, showdown) * 10, bet.top_odds) == (outcome.net, odds + 1)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_has_the_one_shape_and_agrees_with_the_others(game):
    assert [bet.key for bet in game.bets[:2]] == ["ante", "play"]
    assert sorted(game.bets, key=lambda bet: bet.is_optional) == list(game.bets)
    for bet in game.bets:
        assert (bet.label, bet.staking) == (BETS[bet.key].label, BETS[bet.key].staking)
    for rules in map(shipped_rules, game.shipped):
        assert rules.game is game
        assert tuple(bet.paying(()) for bet in rules.game_bets) == game.bets


def test_the_felt_has_the_spots_in_order_and_the_rules_in_words():
    felt = felt_of(STANDARD)
    assert [spot["key"] for spot in felt["spots"]] == ["ante", "super_bonus", "queens_up", "play"]
    assert felt["spots"][2]["pay_table"][-1] == {
        "key": "pair_of_queens",
        "hand": "Pair of queens or better",
        "odds": "1:1",
    }
    assert felt["qualifier"] == "Dealer qualifies with king-high or better"
    assert felt["play_rule"] == "Play up to 3x the Ante with a pair of aces or better"
    assert "with ace-king high or" in felt_of(shipped_rules("ace-king"))["qualifier"]
    assert "with a pair or" in felt_of(variant(dealer_qualifies="pair"))["qualifier"]
