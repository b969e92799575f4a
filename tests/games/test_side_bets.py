"""Side bets as data: reading them, paying them, and their exact worth."""

import json
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest

from casino.par_sheets import advice_for, par_sheet_for
from games import five_card
from games.bets import Ranking
from games.cards import DECK
from games.census import line_chances
from games.felt import felt_of
from games.limits import fit_limits
from games.progressive import Award
from games.ranking import weakest
from games.refusals import Invalid
from games.rule_files import parse_rules
from games.side_bet_fields import lines_of
from tests.games.examples import (
    HIGH_FIVE,
    PROGRESSIVE,
    STANDARD,
    WITH_SIDE_BETS,
    parse_hand,
    progressive,
    variant,
)
from tests.games.three_card import examples as three_card

JACKPOT = PROGRESSIVE.progressive.as_document()
FIVE_CARD_HANDS = {
    "royal_flush": 4,
    "straight_flush": 36,
    "four_of_a_kind": 624,
    "full_house": 3744,
    "flush": 5108,
    "straight": 10_200,
    "three_of_a_kind": 54_912,
    "two_pair": 123_552,
    "pair": 1_098_240,
}


def paying(hand="game", **pays):
    return {"hand": hand, "pays": pays or {"flush": 5}}


@pytest.mark.parametrize(
    ("cards", "net", "reason"),
    [
        ("As Ks Qs Js Ts", 100_000, "royal flush pays 1000:1"),
        ("As 2s 3s 4s 5s", 10_000, "four of a kind pays 100:1"),
        ("7s 7d 7h Kc Kd", 5000, "flush pays 50:1"),
        ("As 2d 3h 4c 5d", 2000, "straight pays 20:1"),
        ("Ks As 2d 3h 4c", -100, "below a pair of aces"),
        ("2h 6h 9h Jh Kc", -100, "below a pair of aces"),
        ("As Ad 9h 4c 5d", 200, "pair of aces or better pays 2:1"),
        ("Ks Kd Ah 4c 5d", -100, "below a pair of aces"),
        ("3s 3d 2h 2c 5d", 350, "two pair pays 7:2"),
    ],
)
def test_a_hand_without_a_line_takes_the_next_lower_or_loses(cards, net, reason):
    stakes = WITH_SIDE_BETS.stakes({"ante": 100, "play": 100, "high_five": 100})
    paid = WITH_SIDE_BETS.resolve_hand(stakes, parse_hand(cards), parse_hand("Qd Qh 8c 6c 9s"))
    assert paid["high_five"][2:] == (net, reason)


def test_five_card_lines_have_their_known_numbers_of_hands_in_both_counts():
    rules = variant(side_bets={"all": paying("five_card", **dict.fromkeys(FIVE_CARD_HANDS, 1))})
    [bet] = rules.side_bets
    chances = line_chances(rules.game, bet.ranking, bet.pay_table)
    assert {line.key: each * 2_598_960 for line, each in chances.items()} == FIVE_CARD_HANDS

    odds = {line: 2**place for place, line in enumerate(reversed(FIVE_CARD_HANDS))}
    back = sum((odds[line] + 1) * hands for line, hands in FIVE_CARD_HANDS.items())
    sheet = par_sheet_for(variant(side_bets={"all": paying("five_card", **odds)}))
    assert sheet.expected_win["all"] == 1 - Fraction(back, 2_598_960)
    assert sheet.house_edge == par_sheet_for(STANDARD).house_edge
    assert sheet.hit_rates["all"] == Fraction(sum(FIVE_CARD_HANDS.values()), 2_598_960)


def test_the_census_agrees_with_ranking_every_hand(every_strength):
    game = three_card.RULES.game
    of_three = np.fromiter(map(game.strength, combinations(DECK, 3)), np.int32)
    for each, strengths in ((STANDARD.game, every_strength), (game, of_three)):
        lines = [Award(*line) for line in lines_of(each, Ranking.GAME).items()]
        reaching = [0, *(int((strengths >= line.weakest_hand).sum()) for line in lines)]
        chances = line_chances(each, Ranking.GAME, lines)
        assert [chances[line] * each.hands for line in lines] == np.diff(reaching).tolist()


def test_the_wheel_is_the_lowest_straight():
    wheel, six_high = (five_card.strength(parse_hand(f"{end}s 2d 3h 4c 5d")) for end in "A6")
    assert weakest(five_card.Category.STRAIGHT) < wheel < six_high


def test_a_games_own_side_bet_written_as_data_has_the_same_edge():
    for rules, change, key in (
        (STANDARD, variant, "queens_up"),
        (three_card.RULES, three_card.variant, "pair_plus"),
    ):
        sheet = par_sheet_for(change(side_bets={"twin": paying(**rules.as_document()[key])}))
        assert sheet.expected_win["twin"] == sheet.expected_win[key]


def test_advice_prices_a_fold_by_each_bets_own_ranking():
    forfeits = advice_for(WITH_SIDE_BETS, parse_hand("7s 7d 7h Kc Kd")).forfeits
    assert forfeits == {"queens_up": 8, "big_pair": 6, "high_five": 51}


def test_spelling_and_order_change_no_hash_and_nothing_changes_none():
    written = json.dumps(WITH_SIDE_BETS.as_document(), sort_keys=True).replace("_", "-")
    assert parse_rules(written.upper().replace("SIDES", "sides").encode()) == WITH_SIDE_BETS
    assert [bet.key for bet in WITH_SIDE_BETS.side_bets] == ["big_pair", "high_five"]
    assert variant(side_bets={}) == STANDARD
    assert progressive(awards={"four_aces": "12.50 %"}, envy={}, stake="100") == variant(
        side_bets={"progressive": {"hand": "game", "stake": 100, "awards": {"four_aces": "12.5%"}}}
    )


FAULTS = {
    "side_bets must hold a table": [HIGH_FIVE],
    "side_bets has 5 bets": {f"bet{number}": HIGH_FIVE for number in range(5)},
    "cannot have a bet called '21+3'": {"21+3": HIGH_FIVE},
    "side_bets.a_b appears twice": {"a_b": HIGH_FIVE, "A-B": HIGH_FIVE},
    "side_bets.queens_up has the name of a game's own bet": {"Queens Up": HIGH_FIVE},
    "side_bets.pair_plus has the name of a game's own bet": {"pair_plus": HIGH_FIVE},
    "side_bets.ante_bonus has the name of a game's own bet": {"ante_bonus": HIGH_FIVE},
    "side_bets.ante_max has the name of a limit": {"ante_max": HIGH_FIVE},
    "side_bets.seat has the name of a field": {"seat": HIGH_FIVE},
    "side_bets.total has the name of a field": {"total": HIGH_FIVE},
    "side_bets.x must be a table": {"x": 5},
    "side_bets.x.hand is missing": {"x": {"pays": {"flush": 1}}},
    "side_bets.x.hand cannot be 'six_card'": {"x": paying("six_card")},
    "side_bets.x.pay is not a known key. Did you mean pays?": {"x": {"hand": "game", "pay": {}}},
    "side_bets.x needs either pays": {"x": {"hand": "game"}},
    "but not both": {"x": HIGH_FIVE | {"stake": 100}},
    "side_bets.x.pays is empty": {"x": {"hand": "game", "pays": {}}},
    "side_bets.x.pays.full_house is not a known key": {"x": paying(full_house=9)},
    "side_bets.x.pays.flush: odds must be above 0": {"x": paying(flush=0)},
    "side_bets.x.pays.flush: '10%' is not odds": {"x": paying(flush="10%")},
    "side_bets.x.stake is missing": {"x": {"hand": "game", "awards": JACKPOT["awards"]}},
    "side_bets.x.stake cannot be 1.0": {"x": JACKPOT | {"stake": 1.0}},
    "side_bets.x.stake cannot be 0": {"x": JACKPOT | {"stake": 0}},
    "awards.four_aces cannot be '101%'": {"x": JACKPOT | {"awards": {"four_aces": "101%"}}},
    "awards.four_aces cannot be '0%'": {"x": JACKPOT | {"awards": {"four_aces": "0%"}}},
    "awards.four_aces cannot be -5": {"x": JACKPOT | {"awards": {"four_aces": -5}}},
    "awards pays no share of the meter": {"x": JACKPOT | {"awards": {"four_aces": 5}}},
    "envy.flush must be in cents": {"x": JACKPOT | {"envy": {"flush": "1%"}}},
    "side_bets.y is a second progressive, beside x": {"x": JACKPOT, "y": JACKPOT},
}


@pytest.mark.parametrize(("said", "side_bets"), FAULTS.items(), ids=FAULTS)
def test_a_faulty_side_bet_is_refused_by_name(said, side_bets):
    with pytest.raises(Invalid) as refused:
        variant(side_bets=side_bets)
    assert said in refused.value.detail
    assert refused.value.field.startswith("side_bets")


def test_three_cards_make_no_five_card_hand():
    with pytest.raises(Invalid, match="Three Card Poker deals three cards"):
        three_card.variant(side_bets={"high_five": HIGH_FIVE})


def test_a_games_own_side_bet_lends_its_limits_first():
    limits = {"ante_min": 5, "ante_max": 50, "smallest_chip": 1}
    limits |= {"high_five_min": 1, "high_five_max": 10, "pair_plus_min": 2, "pair_plus_max": 20}
    fitted = fit_limits(WITH_SIDE_BETS, limits)
    assert [fitted[f"{bet}_max"] for bet in ("queens_up", "big_pair", "high_five")] == [20, 20, 10]


def test_the_felt_prints_a_progressives_stake_awards_and_envy():
    *_, spot, _play = felt_of(PROGRESSIVE)["spots"]
    assert (spot["fixed_stake"], spot["has_limits"], spot["in_side_bets"]) == (100, False, True)
    assert [line["odds"] for line in spot["pay_table"][:2]] == ["100% of the meter", "300.00"]
    assert [line["odds"] for line in spot["envy"]] == ["100.00", "25.00", "5.00"]


def test_a_progressive_that_pays_a_better_hand_less_is_warned_of():
    assert par_sheet_for(PROGRESSIVE).warnings == []
    rules = progressive(awards={"four_aces": 500, "four_of_a_kind": "10%"})
    [warning] = par_sheet_for(rules).warnings
    assert "four aces pays 5.00, less than the 10% of the meter for four of a kind" in warning
