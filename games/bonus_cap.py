"""The posted cap on the bonus awards of one hand."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from games.bets import Bet
from games.money import format_amount
from games.resolution import Outcome, Outcomes, Result


class Bonus(NamedTuple):
    """What a line of a bet's pay table awards, apart from any result against the dealer."""

    bet: str
    amount: int


def under_the_cap(bets: Iterable[Bet]) -> list[Bet]:
    """Those with odds to pay, in the order in which they are paid. A progressive has amounts."""
    return [bet for bet in bets if bet.pay_table and bet.fixed_stake is None]


def cuts(bonuses: Iterable[Bonus], cap: int) -> Iterator[Bonus]:
    """What each loses. They are paid in turn while the cap lasts, so the last is cut first."""
    for bet, amount in bonuses:
        paid = min(amount, cap)
        cap -= paid
        if paid < amount:
            yield Bonus(bet, amount - paid)


def capped(outcomes: Outcomes, bonuses: Iterable[Bonus], cap: int, smallest_chip: int) -> Outcomes:
    """A cap that cannot be made of chips counts as the most below it that can."""
    outcomes = dict(outcomes)
    for bet, cut in cuts(bonuses, cap - cap % smallest_chip):
        stake, _, net, reason = outcomes[bet]
        why = f"cut by {format_amount(cut)} to the cap of {format_amount(cap)} a hand"
        outcomes[bet] = Outcome(stake, Result.of(net - cut), net - cut, f"{reason}; {why}")
    return outcomes
