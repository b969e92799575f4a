import pytest

from games.bets import Limits, Stakes, opening_stakes, play_amounts, require_legal_play
from games.refusals import Invalid
from games.rule_files import shipped_rules
from games.strategy import cautious_multiple, simple_multiple
from tests.games.examples import STANDARD, rank

LIMITS = Limits(
    ante_min=500, ante_max=10_000, queens_up_min=200, queens_up_max=5000, smallest_chip=100
)
ACES, KINGS = rank("AsAd2c3h5d"), rank("KsKdAcQh9d")


@pytest.mark.parametrize(("ante", "queens_up"), [(500, 0), (500, 200), (10_000, 5000)])
def test_bets_at_the_limits_are_taken(ante, queens_up):
    stakes = opening_stakes(ante=ante, super_bonus=ante, queens_up=queens_up, limits=LIMITS)
    assert stakes == Stakes(ante, queens_up)
    assert stakes.total == 2 * ante + queens_up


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
        opening_stakes(ante=ante, super_bonus=super_bonus, queens_up=queens_up, limits=LIMITS)
    assert (refusal.value.code, refusal.value.field) == (code, field)


def test_only_aces_or_better_may_raise():
    assert list(play_amounts(STANDARD, 200, KINGS, 100)) == [200]
    assert list(play_amounts(STANDARD, 200, ACES, 100)) == [200, 300, 400, 500, 600]
    assert list(play_amounts(shipped_rules("ace-king"), 200, ACES, 100)) == [200, 600]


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
        require_legal_play(shipped_rules(rules), 1000, amount, hand, 100)
    assert refusal.value.code == code


def test_the_simple_strategy_turns_at_k_q_8_4_and_at_aces():
    hands = [rank("KsQd7h6c2d"), rank("KsQd8h4c2d"), KINGS, ACES]
    assert list(map(simple_multiple, hands)) == [0, 1, 1, 3]
    assert list(map(cautious_multiple, hands)) == [0, 1, 1, 1]
