"""Pay tables: the odds that a hand is paid, whatever the dealer holds."""

from fractions import Fraction
from typing import NamedTuple

from games.odds import format_odds
from games.ranking import Strength


class PayLine(NamedTuple):
    key: str
    weakest_hand: Strength
    odds: Fraction

    @property
    def hands(self) -> str:
        """In words. A line that starts partway up the pairs pays the higher ones too."""
        return self.key.replace("_", " ") + (" or better" if "pair_of" in self.key else "")


PayTable = tuple[PayLine, ...]
"""Best hand first."""


def line_for(pay_table: PayTable, hand: Strength) -> PayLine | None:
    for line in pay_table:
        if hand >= line.weakest_hand:
            return line
    return None


def odds_by_line(pay_table: PayTable) -> dict[str, str]:
    """As a rule set's file has it."""
    return {line.key: format_odds(line.odds) for line in pay_table}
