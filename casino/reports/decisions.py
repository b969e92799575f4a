"""What one recorded decision cost the player."""

from fractions import Fraction
from typing import NamedTuple

from casino.par_sheets import hand_values
from games.bets import BetType, Stakes
from games.cards import Cards
from games.hands import Strength
from games.resolution import resolve
from games.rules import Rules


class Price(NamedTuple):
    best_play: int
    cost: Fraction | int
    """What the player gave up, averaged over every hand that the dealer might have held."""
    gains: dict[BetType, int]
    """On these cards: the house's win, less what best play paid to the cent would have given."""


def price(
    rules: Rules, stakes: Stakes, cards: Cards, dealer: Strength, smallest_chip: int
) -> Price:
    values = hand_values(rules, cards)
    best = stakes._replace(play=stakes.ante * values.best)
    cost: Fraction | int = 0
    if stakes != best:
        cost = values.cost_of(Fraction(stakes.play, stakes.ante)) * stakes.ante
        if not stakes.play:
            cost += values.queens_up_forfeit * stakes.queens_up
    return Price(best.play, cost, _gains(rules, stakes, best, values.hand, dealer, smallest_chip))


def _gains(
    rules: Rules, made: Stakes, best: Stakes, hand: Strength, dealer: Strength, smallest_chip: int
) -> dict[BetType, int]:
    gains = dict.fromkeys(BetType, 0)
    for bet, outcome in resolve(rules, best, hand, dealer).items():
        gains[bet] += outcome.net
    for bet, outcome in resolve(rules, made, hand, dealer, smallest_chip).items():
        gains[bet] -= outcome.net
    return gains
