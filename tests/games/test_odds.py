from fractions import Fraction

import pytest

from games.odds import parse_odds
from games.refusals import Invalid


@pytest.mark.parametrize(
    "written",
    ["3:2", "3 to 2", "3/2", 1.5, "1.50", " 3 TO 2 ", "3-to-2", "3-2", "6 : 4", "5 for 2"],
)
def test_every_spelling_is_the_same_odds(written):
    assert parse_odds(written, "flush") == Fraction(3, 2)


def test_three_for_one_is_two_to_one():
    assert parse_odds("3 for 1", "flush") == 2
    assert parse_odds("Even money", "straight") == 1


NOT_ODDS = [0, -1, "3:0", "3:-2", "1 for 1", "1,5", "1,000", "", True, None, [3, 2], "٣"]


@pytest.mark.parametrize("written", [*NOT_ODDS, float("nan"), float("inf"), 1.333, 100_001])
def test_anything_else_is_refused_with_its_key(written):
    with pytest.raises(Invalid, match=r"^super_bonus\.flush: "):
        parse_odds(written, "super_bonus.flush")
