"""How large a Play bet may be."""

from collections.abc import Sequence
from typing import NamedTuple

from games.money import format_amount
from games.ranking import Strength
from games.refusals import Invalid

FOLD = 0


class Raising(NamedTuple):
    """Play equals the Ante, unless the hand is good enough to raise. By default none is.

    A hand that has not been shown (`None`) is taken on trust.
    """

    most: int = 1
    """The largest Play bet, in Antes."""
    weakest_hand: Strength = 0
    name: str = ""
    """The name of `weakest_hand`, such as "a pair of aces"."""
    short_name: str = ""
    """That name in one word, such as "aces"."""
    in_between: bool = True
    """Whether a raise may be less than the most."""

    @property
    def choices(self) -> dict[int, str]:
        """The Play bets that can be best, in Antes, with their names in JSON."""
        return {FOLD: "fold", 1: "play_1x", self.most: f"play_{self.most}x"}

    @property
    def in_words(self) -> str:
        if self.most == 1:
            return "Play equals the Ante"
        amounts = f"{'up to' if self.in_between else '1x or'} {self.most}x"
        return f"Play {amounts} the Ante with {self.name} or better"

    def most_with(self, hand: Strength | None) -> int:
        return self.most if hand is None or hand >= self.weakest_hand else 1

    def amounts(self, ante: int, hand: Strength | None, smallest_chip: int) -> range:
        step = smallest_chip if self.in_between else (self.most - 1) * ante
        return range(ante, self.most_with(hand) * ante + 1, step)

    def require_legal(
        self, ante: int, amount: int, hand: Strength | None, smallest_chip: int
    ) -> None:
        allowed = self.amounts(ante, hand, smallest_chip)
        if amount in allowed:
            return
        if amount in self.amounts(ante, None, smallest_chip):
            raise Invalid(
                f"raise_needs_{self.short_name}",
                f"A Play bet above the Ante needs {self.name} or better. "
                f"Play {format_amount(ante)} or fold.",
                "amount",
            )
        detail = f"The Play bet must be {_describe(allowed)}."
        raise Invalid("invalid_play_amount", detail, "amount")


def _describe(amounts: Sequence[int]) -> str:
    if len(amounts) <= 2:
        return " or ".join(map(format_amount, amounts))
    return (
        f"from {format_amount(amounts[0])} to {format_amount(amounts[-1])} "
        f"in steps of {format_amount(amounts[1] - amounts[0])}"
    )
