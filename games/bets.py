"""The four bets, and which stakes the rules and a table's limits allow."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from games.hands import Strength
from games.money import format_amount
from games.refusals import Invalid
from games.rules import MAX_PLAY_MULTIPLE, PAIR_OF_ACES, PlayRule, Rules

MAX_SEATS = 7


class BetType(StrEnum):
    ANTE = "ante"
    PLAY = "play"
    SUPER_BONUS = "super_bonus"
    QUEENS_UP = "queens_up"

    @property
    def label(self) -> str:
        return self.value.replace("_", " ").title()


class Stakes(NamedTuple):
    """One seat's bets. The Super Bonus always equals the Ante; a Play of 0 is a fold."""

    ante: int
    queens_up: int = 0
    play: int = 0

    def by_bet_type(self) -> dict[BetType, int]:
        """The bets that were made, without those left at 0."""
        stakes = (self.ante, self.play, self.ante, self.queens_up)
        return {bet: stake for bet, stake in zip(BetType, stakes, strict=True) if stake}

    @property
    def total(self) -> int:
        return 2 * self.ante + self.queens_up + self.play


class Limits(NamedTuple):
    """The Ante's limits hold for the Super Bonus too. The Play bet follows from the Ante."""

    ante_min: int
    ante_max: int
    queens_up_min: int
    queens_up_max: int
    smallest_chip: int


def opening_stakes(*, ante: int, super_bonus: int, queens_up: int, limits: Limits) -> Stakes:
    """Check the bets that a seat makes before the deal."""
    if super_bonus != ante:
        raise Invalid(
            "unequal_super_bonus",
            f"The Super Bonus must equal the Ante of {format_amount(ante)}.",
            BetType.SUPER_BONUS,
        )
    _require_within(BetType.ANTE, ante, limits.ante_min, limits.ante_max)
    require_whole_chips(ante, limits.smallest_chip, BetType.ANTE)
    if queens_up:
        _require_within(BetType.QUEENS_UP, queens_up, limits.queens_up_min, limits.queens_up_max)
        require_whole_chips(queens_up, limits.smallest_chip, BetType.QUEENS_UP)
    return Stakes(ante, queens_up)


def play_amounts(rules: Rules, ante: int, hand: Strength | None, smallest_chip: int) -> range:
    """Every Play bet allowed. A hand not yet shown (`None`) is taken on trust."""
    most = ante if hand is not None and hand < PAIR_OF_ACES else MAX_PLAY_MULTIPLE * ante
    step = smallest_chip if rules.play is PlayRule.UP_TO_3X else (MAX_PLAY_MULTIPLE - 1) * ante
    return range(ante, most + 1, step)


def require_legal_play(
    rules: Rules, ante: int, amount: int, hand: Strength | None, smallest_chip: int
) -> None:
    allowed = play_amounts(rules, ante, hand, smallest_chip)
    if amount in allowed:
        return
    if amount in play_amounts(rules, ante, None, smallest_chip):
        raise Invalid(
            "raise_needs_aces",
            "A Play bet above the Ante needs a pair of aces or better. "
            f"Play {format_amount(ante)} or fold.",
            "amount",
        )
    raise Invalid("invalid_play_amount", f"The Play bet must be {_describe(allowed)}.", "amount")


def require_whole_chips(amount: int, smallest_chip: int, field: str) -> None:
    if amount % smallest_chip:
        raise Invalid(
            "not_whole_chips",
            f"{format_amount(amount)} cannot be made of chips here. "
            f"Use a multiple of {format_amount(smallest_chip)}.",
            field,
        )


def _require_within(bet: BetType, stake: int, least: int, most: int) -> None:
    if not least <= stake <= most:
        raise Invalid(
            "below_minimum" if stake < least else "above_maximum",
            f"The {bet.label} must be from {format_amount(least)} to {format_amount(most)}, "
            f"not {format_amount(stake)}.",
            bet,
        )


def _describe(amounts: Sequence[int]) -> str:
    if len(amounts) <= 2:
        return " or ".join(map(format_amount, amounts))
    return (
        f"from {format_amount(amounts[0])} to {format_amount(amounts[-1])} "
        f"in steps of {format_amount(amounts[1] - amounts[0])}"
    )
