import json
from collections import Counter
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest

from casino.par_sheets import advice_for, chance_ranges_for, par_sheet_for, showdowns_for
from casino.reports.decisions import price
from casino.rule_sets.guard import objections
from casino.rule_sets.models import RuleSet
from games.analysis.array_table import ArrayTable
from games.analysis.chance import LikeHands
from games.analysis.hand_classes import class_examples
from games.analysis.strategies import Strategy
from games.cards import DECK
from games.three_card.hands import strength
from tests.commands.offline import casino
from tests.games.examples import STANDARD
from tests.games.three_card.examples import RULES, WORKED_HANDS, variant

UNSHIPPED = variant(dealer_qualifies="KJ", ante_bonus={"straight": "1:2", "straight_flush": "7:3"})
STAKES = {"ante": 1000, "pair_plus": 500}


def test_the_par_sheet_has_the_published_figures():
    sheet = json.loads(casino("par-sheet", "three-card", "--json").out)
    assert (sheet["game"], sheet["deals"]) == ("three_card", 407_170_400)
    assert sheet["exact"]["house_edge"] == "686689/20358520"
    assert f"{sheet['side_bets']['pair_plus']['edge']:.4%}" == "7.2760%"
    assert sheet["strategy"] == ["Play 1x with Q-6-4 or better.", "Fold everything else."]
    assert sheet["hit_rates"]["ante_bonus"] == 820 / 22_100
    assert sum(line["deals"] for line in sheet["returns"]) == sheet["deals"]
    assert par_sheet_for(RULES, Strategy.SIMPLE).house_edge == Fraction(686_689, 20_358_520)


def test_other_pay_tables_have_their_known_edges():
    bonus = {"straight_flush": 4, "three_of_a_kind": 3}
    sheet = par_sheet_for(variant(ante_bonus=bonus, pair_plus={"flush": 4}))
    assert sheet.house_edge == Fraction(778_809, 20_358_520)
    assert f"{float(sheet.expected_win['pair_plus']):.4%}" == "2.3167%"


def test_a_player_who_sees_one_dealer_card_has_the_published_edge():
    """By plain enumeration, so this checks the ranking and the rulings without the counting."""
    dealers = np.array(list(combinations(DECK, 3)))
    strengths = np.array(list(map(strength, dealers.tolist())))
    total = 0
    for cards, hands in zip(class_examples(3), showdowns_for(RULES).hands.tolist(), strict=True):
        hand, possible = strength(cards.tolist()), ~np.isin(dealers, cards).any(axis=1)
        kinds = (0, hand - 1, hand, max(hand + 1, RULES.qualifier))
        nets = [
            sum(each.net for each in RULES.settle({"ante": 1, "play": 1}, hand, dealer, 1).values())
            for dealer in kinds
        ]
        faced = strengths[possible]
        gains = np.array(nets)[(faced >= RULES.qualifier) * (2 + np.sign(faced - hand))] + 1
        by_card_seen = np.bincount(dealers[possible].ravel(), gains.repeat(3))
        total += hands * int(by_card_seen.clip(0).sum())
    assert Fraction(total, 3 * RULES.game.deals) - 1 == Fraction(443_162, 12_724_075)


@pytest.mark.parametrize("rules", [RULES, UNSHIPPED], ids=["shipped", "unshipped"])
def test_advice_equals_settling_against_every_dealer_hand(rules):
    for written in {player for player, *_ in WORKED_HANDS.values()} | {"Qs6d4h", "AsKsQs"}:
        cards = rules.parse_hand(written)
        dealers = Counter(map(strength, combinations(set(DECK) - set(cards), 3)))
        total = sum(
            count * each.net
            for dealer, count in dealers.items()
            for each in rules.settle({"ante": 6, "play": 6}, strength(cards), dealer, 1).values()
        )
        assert advice_for(rules, cards).values == {0: -1, 1: Fraction(total, 6 * 18_424)}


def test_an_unshipped_edge_is_the_mean_of_all_hands_best_values():
    total = sum(max(advice_for(UNSHIPPED, hand).values.values()) for hand in combinations(DECK, 3))
    assert -total / 22_100 == par_sheet_for(UNSHIPPED).house_edge


def test_advice_turns_at_q_6_4_and_a_fold_is_priced_with_pair_plus():
    assert "three-card: fold." in casino("advise", "Qs 6d 3h", "--rules", "three-card").out
    assert "three-card: play 1x." in casino("advise", "Qs 6d 4h", "--rules", "three-card").out
    pair, dealer = RULES.parse_hand("9s9d2h"), RULES.parse_hand("Kc7d3h")
    priced = price(RULES, STAKES, pair, dealer, 50)
    assert priced.cost == 1000 * (advice_for(RULES, pair).values[1] + 1) + 2 * 500
    assert priced.gains == {"ante": 2000, "play": 1000, "pair_plus": 1000}


def test_the_guard_passes_the_shipped_rules_and_names_a_losing_bet():
    def found(rules):
        return objections(RuleSet(par_sheet=par_sheet_for(rules).as_json()))

    assert found(RULES) == []
    main, side = found(variant(ante_bonus={"straight": 3}, pair_plus={"flush": 5}))
    assert main.startswith("The main game favours the player")
    assert side.startswith("Pair Plus favours the player")


def test_the_simulator_agrees_with_the_exact_edges():
    options = ("--rules", "three-card", "--rounds", 200_000, "--pair-plus", 500, "--risk", "5%")
    result = json.loads(casino("simulate", *options, "--json").out)
    for edge in (result["house_edge"], result["pair_plus_edge"]):
        assert edge["low"] < edge["exact"] < edge["high"] < edge["low"] + 0.02
    assert "and Pair Plus bets of 5.00." in casino("simulate", *options).out


def test_one_honest_shift_in_a_hundred_is_flagged():
    batches = ArrayTable(RULES, showdowns_for(RULES)).play(
        seats=6, rounds=300 * 5000, seed=1, batch=9000
    )
    wins = np.hstack([each.sum(axis=1).reshape(3, -1, 300).sum(axis=2) for each in batches])
    wins *= [[1000], [1000], [500]]
    ranges = chance_ranges_for([LikeHands(RULES, STAKES, 1800, 1800 * 5000)])
    for chance, row in zip((*ranges.bets.values(), ranges.total), (*wins, sum(wins)), strict=True):
        assert 0.005 < np.mean((row < chance.low) | (row > chance.high)) < 0.015


def test_a_mixed_floor_has_a_range_for_each_games_bets():
    groups = [LikeHands(RULES, STAKES, 900, 0), LikeHands(STANDARD, {"ante": 500}, 400, 0)]
    mixed, *apart = map(chance_ranges_for, (groups, groups[:1], groups[1:]))
    assert mixed.bets.keys() == {"ante", "play", "pair_plus", "super_bonus", "queens_up"}
    assert mixed.bets["pair_plus"].expected == apart[0].bets["pair_plus"].expected
    assert mixed.total.expected == pytest.approx(sum(each.total.expected for each in apart))
