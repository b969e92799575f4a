"""What 1.0.0's own functions gave, through the paths by which programs import them."""

import pickle
import subprocess
import sys
from dataclasses import replace
from importlib.resources import files
from pkgutil import resolve_name

import pytest

from casino.par_sheets import chance_ranges_for, hand_values, par_sheet_for, showdowns_for
from games.analysis.array_table import ArrayTable
from games.analysis.chance import StakeGroup
from games.analysis.simulation import Plan, simulate
from games.bets import BetType, Limits, Stakes, opening_stakes, play_amounts
from games.cards import DECK, parse_hand
from games.hands import strength
from games.released import MOVES
from games.replay import deal_from, resolve_round
from games.resolution import resolve
from games.rule_files import parse_rules
from games.rules import Rules
from games.strategy import cautious_multiple, simple_multiple
from tests.games.examples import STANDARD, WORKED_HANDS, rank


def test_every_old_name_gives_the_object_at_its_new_home():
    assert all(resolve_name(old) is resolve_name(new) for old, new in MOVES.items())


def test_play_needs_no_numpy_by_old_names_or_new():
    code = "import sys, games.felt, casino.verifier.verifying; from games.bets import *; "
    subprocess.run([sys.executable, "-c", code + "sys.exit('numpy' in sys.modules)"], check=True)


@pytest.mark.parametrize("case", WORKED_HANDS)
def test_a_worked_hand_pays_by_bet_type(case):
    player, dealer, play, nets = WORKED_HANDS[case]
    outcomes = resolve(STANDARD, Stakes(10, 5, play), rank(player), rank(dealer))
    assert tuple(outcomes[bet].net if bet in outcomes else 0 for bet in BetType) == nets
    assert [bet.label for bet in outcomes][-2:] == ["Super Bonus", "Queens Up"]


def test_a_round_is_staked_dealt_decided_and_paid():
    stakes = opening_stakes(ante=10, super_bonus=10, queens_up=5, limits=Limits(5, 50, 5, 50, 5))
    deal = deal_from(DECK, [1])
    hand = strength(deal.hands[1])
    assert (simple_multiple(hand), cautious_multiple(hand)) == (3, 1)
    assert play_amounts(STANDARD, 10, hand, 5) == range(10, 31, 5)
    paid = resolve_round(STANDARD, deal, {1: stakes._replace(play=30)}, 5)[1]
    assert [outcome.net for outcome in paid.values()] == [10, 30, 300, 250]


def test_rules_are_built_copied_and_found_as_before():
    fields = ("name", "dealer_qualifies", "tie_break", "play", "super_bonus", "queens_up")
    assert Rules(*(getattr(STANDARD, name) for name in fields)) == STANDARD
    assert pickle.loads(pickle.dumps(STANDARD)) == STANDARD != replace(STANDARD, name="other")
    assert parse_rules((files("games") / "rule_sets" / "standard.toml").read_bytes()) == STANDARD


def test_the_analysis_answers_in_its_released_fields():
    values = hand_values(STANDARD, parse_hand("Ks Qd 8h 4c 2s"))
    assert (values.fold, values.play_3x, values.best, values.queens_up_forfeit) == (-2, None, 1, 0)
    assert float(values.cost_of(0)) == pytest.approx(0.002084, abs=1e-6)
    assert values.as_json()["best"] == "play_1x"

    sheet = par_sheet_for(STANDARD)
    ranges = chance_ranges_for([StakeGroup(STANDARD, 1000, 500, 1, 0)])
    for by_bet in (sheet.expected_win, ranges.bets):
        assert [bet.value for bet in by_bet] == list(BetType)
    assert ranges.bets[BetType.QUEENS_UP][2:] == (-3500, 500)

    result = simulate(ArrayTable(STANDARD, showdowns_for(STANDARD)), Plan(6000, 6, seed=1))
    low, high = result.queens_up_edge.interval(0.99)
    assert low < sheet.queens_up_edge < high
    assert result.tray_needed(0.5) > 0
