from collections import Counter

import numpy as np
import pytest

from casino.par_sheets import advice_for, par_sheet_for, showdowns_for
from games.analysis.array_table import ArrayTable, deal_hands
from games.analysis.simulation import Measured, Session, play_session
from games.analysis.strategies import Strategy
from games.rule_files import shipped_rules
from tests.games.examples import STANDARD, UNSHIPPED, WITH_SIDE_BETS, WORKED_HANDS, parse_hand

STAKE = 30


def table_for(rules, strategy=Strategy.BEST):
    return ArrayTable(rules, showdowns_for(rules), strategy)


@pytest.mark.parametrize(
    "rules",
    [*map(shipped_rules, STANDARD.game.shipped), UNSHIPPED, WITH_SIDE_BETS],
    ids=lambda rules: rules.name,
)
def test_the_arrays_pay_what_the_engine_pays(rules):
    worked = [[parse_hand(hand) for hand in case[:2]] for case in WORKED_HANDS.values()]
    dealt = deal_hands(np.random.default_rng(1), size=5, seats=6, rounds=700)
    table = table_for(rules)
    for cards in (np.array(worked, dtype=np.int8).T, dealt):
        wins = table.wins[:, table.settle(cards)].T
        for (*players, dealer), round_wins in zip(cards.T.tolist(), wins, strict=True):
            for player, seat_wins in zip(players, round_wins, strict=True):
                sides = {bet.key: bet.fixed_stake or STAKE for bet in rules.optional_bets}
                play = STAKE * advice_for(rules, player).best
                stakes = rules.stakes({"ante": STAKE, "play": play, **sides})
                paid = rules.resolve_hand(stakes, player, dealer)
                for bet, win in zip(rules.bets, seat_wins.tolist(), strict=True):
                    net = paid[bet.key].net if bet.key in paid else 0
                    assert net == round(-win * stakes[bet.base], 6)


def test_no_card_is_dealt_twice_in_a_round():
    cards = deal_hands(np.random.default_rng(2), size=5, seats=7, rounds=2000).reshape(40, -1)
    assert (np.diff(np.sort(cards, axis=0), axis=0) > 0).all()


@pytest.mark.parametrize("strategy", Strategy)
def test_the_interval_holds_the_exact_edge(strategy):
    result = play_session(
        table_for(STANDARD, strategy), Session(rounds=100_000, seats=6, seed=3, side_stakes=[0])
    )
    sheet = par_sheet_for(STANDARD, strategy)
    low, high = result.house_edge.interval(0.99)
    assert low < sheet.house_edge < high < low + 0.04
    low, high = result.side_edges[0].interval(0.99)
    assert low < sheet.queens_up_edge < high < low + 0.02


def test_the_interval_allows_for_the_shared_dealer_hand():
    table = table_for(STANDARD)
    results = [
        play_session(table, Session(2000, 7, seed, side_stakes=[0])).house_edge
        for seed in range(200)
    ]
    scatter = np.std([result.value for result in results])
    assert np.mean([result.standard_error for result in results]) == pytest.approx(
        scatter, rel=0.15
    )
    assert scatter > 1.2 * par_sheet_for(STANDARD).standard_deviation / (2000 * 7) ** 0.5


def test_a_seed_repeats_its_result_and_progress_reaches_the_end():
    table, steps = table_for(STANDARD), []
    first = play_session(
        table, Session(10_001, 2, seed=5, side_stakes=[0]), lambda *step: steps.append(step)
    )
    assert first == play_session(table, Session(10_001, 2, seed=5, side_stakes=[0]))
    assert first != play_session(table, Session(10_001, 2, seed=6, side_stakes=[0]))
    assert steps[-1] == (10_001, 10_001)
    assert first.shifts_by_depth.total() == 33


def test_the_tray_covers_the_lowest_point_of_a_shift_and_not_just_its_end():
    class ScriptedTable:
        def play(self, **_):
            wins = np.zeros((4, 1, 6))
            wins[0, 0] = [2, -7.5, 20, 1, 1, 1]
            wins[3, 0] = [0, -4, 0, 1, 1, 1]
            yield wins

    plan = Session(rounds=6, seats=1, seed=0, shift_rounds=3, side_stakes=[0.5])
    assert play_session(ScriptedTable(), plan).shifts_by_depth == {8: 1, 0: 1}


def test_the_tray_is_sized_only_for_a_risk_that_enough_shifts_can_show():
    result = Measured(None, None, Counter(range(1, 1001)))
    assert [result.tray_needed(risk) for risk in (0.5, 0.01, 0.001)] == [500, 990, None]
