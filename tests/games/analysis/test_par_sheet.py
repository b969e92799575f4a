from fractions import Fraction

import pytest

from casino.par_sheets import par_sheet_for
from games.analysis.strategies import Strategy
from games.rule_files import shipped_rules
from tests.games.examples import BETS, STANDARD, UNSHIPPED, variant


def percent(share, places):
    return f"{float(share):.{places}%}"


@pytest.mark.parametrize(
    ("name", "house_edge", "queens_up_edge"),
    [
        ("standard", "3.418855%", "6.7772%"),
        ("queens-up-8", "3.418855%", "4.5203%"),
        ("trips-15", "-25.920881%", "6.7772%"),
        ("ace-king", "-0.183126%", "4.5203%"),
    ],
)
def test_the_shipped_rule_sets_have_their_known_edges(name, house_edge, queens_up_edge):
    sheet = par_sheet_for(shipped_rules(name))
    assert percent(sheet.house_edge, 6) == house_edge
    assert percent(sheet.queens_up_edge, 4) == queens_up_edge
    assert sheet.warnings == []


@pytest.mark.parametrize(
    ("strategy", "figures", "decisions", "wins"),
    [
        (
            Strategy.BEST,
            ("3.418855%", "1.0901%", 3.1285),
            [610_944, 1_505_592, 482_424],
            [0.17129772, -0.48490443, 0.34779526],
        ),
        (
            Strategy.SIMPLE,
            ("3.418944%", "1.0902%", 3.1284),
            [611_520, 1_505_016, 482_424],
            [0.17136547, -0.48502295, 0.34784693],
        ),
    ],
)
def test_the_standard_game_has_its_known_figures(strategy, figures, decisions, wins):
    sheet = par_sheet_for(STANDARD, strategy)
    edges = percent(sheet.house_edge, 6), percent(sheet.element_of_risk, 4)
    assert (*edges, round(sheet.standard_deviation, 4)) == figures
    assert list(sheet.decisions.values()) == decisions
    assert [round(float(sheet.expected_win[bet]), 8) for bet in BETS[:3]] == wins


def test_tripling_only_with_a_straight_is_a_costly_tip():
    assert percent(par_sheet_for(STANDARD, Strategy.TRIPLE_STRAIGHTS).house_edge, 4) == "14.6397%"


def test_the_json_holds_the_exact_edge_and_the_known_rates():
    sheet = par_sheet_for(STANDARD).as_json()
    assert sheet["exact"]["house_edge"] == "264142729/7726058340"
    assert sheet["game"] == "crazy4"
    assert sheet["side_bets"]["queens_up"]["edge"] == sheet["queens_up_edge"]
    assert sheet["deals"] == 3_986_646_103_440
    assert sheet["categories"]["straight_flush"] == 2072
    assert sheet["hit_rates"]["dealer_qualifies"] == pytest.approx(1 - 396_480 / 2_598_960)
    assert sheet["hit_rates"]["queens_up"] == pytest.approx(644_244 / 2_598_960)


@pytest.mark.parametrize("rules", [STANDARD, UNSHIPPED], ids=lambda rules: rules.name)
def test_the_return_table_adds_up_to_every_deal_and_to_the_edge(rules):
    sheet = par_sheet_for(rules)
    deals = sum(line.deals for line in sheet.returns)
    assert deals == 3_986_646_103_440
    assert sum(line.net * line.deals for line in sheet.returns) / deals == -sheet.house_edge


def test_a_changed_pay_line_moves_the_edge_by_its_hands():
    richer = par_sheet_for(variant(super_bonus={"flush": 2}, queens_up={"two_pair": 3}))
    standard = par_sheet_for(STANDARD)
    assert standard.house_edge - richer.house_edge == Fraction(114_616, 2 * 2_598_960)
    assert standard.queens_up_edge - richer.queens_up_edge == Fraction(123_552, 2_598_960)


def test_the_best_strategy_is_put_into_words():
    assert par_sheet_for(STANDARD).strategy[:3] == [
        "Play 3x with a pair of aces or better.",
        "Play 1x with K-Q-8-4 or better.",
        "Fold everything else.",
    ]
    assert par_sheet_for(shipped_rules("ace-king")).strategy[-1].endswith("Never fold.")


def test_a_better_hand_that_pays_less_is_warned_of():
    assert par_sheet_for(variant(queens_up={"flush": 9})).warnings == [
        "Queens Up: three of a kind pays 7:1, less than the 9:1 for flush, which is a worse hand."
    ]
