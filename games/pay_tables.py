"""Pay tables: the odds that a hand is paid, whatever the dealer holds."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple, Protocol, TypeVar

from games.odds import format_odds
from games.ranking import Strength


class PayLine(NamedTuple):
    key: str
    weakest_hand: Strength
    odds: Fraction

    @property
    def hands(self) -> str:
        return hands_in_words(self.key)


PayTable = tuple[PayLine, ...]
"""Best hand first."""


class _Line(Protocol):
    @property
    def weakest_hand(self) -> Strength: ...


Line = TypeVar("Line", bound=_Line)


def hands_in_words(line: str) -> str:
    """A pay line's key in words. A line for a pair adds "or better", as it pays higher pairs."""
    return line.replace("_", " ") + (" or better" if "pair_of" in line else "")


def line_for(pay_table: Iterable[Line], hand: Strength) -> Line | None:
    for line in pay_table:
        if hand >= line.weakest_hand:
            return line
    return None


def odds_by_line(pay_table: PayTable) -> dict[str, str]:
    """The pay table as it is written in a rule set's file."""
    return {line.key: format_odds(line.odds) for line in pay_table}
