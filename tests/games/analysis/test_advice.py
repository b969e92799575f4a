"""Checks the counting against plain enumeration through the engine that pays real money."""

from fractions import Fraction

import numpy as np
import pytest

from casino.par_sheets import advice_for, par_sheet_for, showdowns_for
from games.analysis.hand_classes import class_examples, rows_of
from games.crazy4.hands import strength
from tests.games.examples import STANDARD, UNSHIPPED, WORKED_HANDS, parse_hand, staked

ANTE = 30
"""Every award in these rule sets comes out even on this."""


def value_against(dealers, rules, cards, multiple):
    stakes = staked(ANTE, play=int(ANTE * multiple))
    if not multiple:
        return Fraction(sum(each.net for each in rules.forfeit(stakes).values()), ANTE)
    total = sum(
        count * outcome.net
        for dealer, count in dealers.items()
        for outcome in rules.settle(stakes, strength(cards), dealer, 1).values()
    )
    return Fraction(total, ANTE * sum(dealers.values()))


@pytest.mark.parametrize("rules", [STANDARD, UNSHIPPED], ids=lambda rules: rules.name)
def test_values_equal_settling_against_every_dealer_hand(rules, every_hand, every_strength):
    held = sum(np.int64(1) << column.astype(np.int64) for column in every_hand.T)
    worked = sorted({parse_hand(player) for player, *_ in WORKED_HANDS.values()})
    for cards in [*worked, parse_hand("QsJd9h3c2d"), parse_hand("QsJd8h7c2d")]:
        possible = every_strength[held & sum(1 << card for card in cards) == 0]
        counts = np.bincount(possible)
        dealers = {dealer: int(counts[dealer]) for dealer in np.flatnonzero(counts).tolist()}
        advice = advice_for(rules, cards)
        multiples = (0, 1) if 3 not in advice.values else (0, 1, Fraction(3, 2), 3)
        expected = {m: value_against(dealers, rules, cards, m) for m in multiples}
        assert advice.values == {m: expected[m] for m in (0, 1, 3) if m in expected}
        for multiple, value in expected.items():
            assert advice.cost_of(multiple) == max(expected.values()) - value


def test_the_classes_stand_for_every_hand_once(every_hand, every_strength):
    showdowns = showdowns_for(UNSHIPPED)
    rows = rows_of(np.ascontiguousarray(every_hand.T))
    assert (np.bincount(rows) == showdowns.hands).all()
    assert (showdowns.strengths[rows] == every_strength).all()
    assert [showdowns.row_of(hand) for hand in every_hand[::999].tolist()] == list(rows[::999])


def test_an_unshipped_edge_is_the_mean_of_every_hands_best_value():
    total = Fraction()
    for cards, hands in zip(
        class_examples(5), showdowns_for(UNSHIPPED).hands.tolist(), strict=True
    ):
        advice = advice_for(UNSHIPPED, cards.tolist())
        total += hands * advice.value_of(advice.best)
    assert -total / UNSHIPPED.game.hands == par_sheet_for(UNSHIPPED).house_edge


@pytest.mark.parametrize(
    ("cards", "best", "forfeit"),
    [("Jc8h6s4d2h", 0, 0), ("JsJd9c5h2d", 1, 0), ("QsQd9c5h2d", 1, 2), ("2h6h9hJhKc", 3, 5)],
)
def test_advice_names_the_best_play_and_what_a_fold_forfeits(cards, best, forfeit):
    advice = advice_for(STANDARD, parse_hand(cards))
    assert (advice.best, advice.forfeits["queens_up"]) == (best, forfeit)
