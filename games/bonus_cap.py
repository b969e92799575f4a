"""The posted cap on the bonus awards of one hand."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import TypeVar

from games.bets import Bet
from games.money import format_amount
from games.resolution import Outcome, Outcomes, Result

_Cents = TypeVar("_Cents", int, Fraction)


def under_the_cap(bets: Iterable[Bet]) -> list[Bet]:
    """The bets that the cap covers, in paying order: those with odds, so not a progressive."""
    return [bet for bet in bets if bet.pay_table and bet.fixed_stake is None]


def cuts(bonuses: Mapping[str, _Cents], cap: _Cents) -> dict[str, _Cents]:
    """How much the cap takes off each bonus. They are paid in turn, so the last is cut first."""
    lost = {}
    for bet, bonus in bonuses.items():
        paid = min(bonus, cap)
        cap -= paid
        if paid < bonus:
            lost[bet] = bonus - paid
    return lost


def capped(
    outcomes: Outcomes, bonuses: Mapping[str, int], cap: int, smallest_chip: int
) -> Outcomes:
    """The outcomes with their bonuses cut to the cap, which is rounded down to a whole chip."""
    outcomes = dict(outcomes)
    for bet, cut in cuts(bonuses, cap - cap % smallest_chip).items():
        stake, _, net, reason = outcomes[bet]
        why = f"cut by {format_amount(cut)} to the cap of {format_amount(cap)} a hand"
        outcomes[bet] = Outcome(stake, Result.of(net - cut), net - cut, f"{reason}; {why}")
    return outcomes
