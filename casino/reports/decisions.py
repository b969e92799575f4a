"""What one recorded decision cost the player."""

from fractions import Fraction
from typing import NamedTuple

from casino.par_sheets import advice_for
from games.bets import ANTE, PLAY
from games.cards import Cards
from games.game import Rules, Stakes


class Price(NamedTuple):
    best_play: int
    cost: Fraction
    """What the player gave up, averaged over every hand that the dealer might have held."""
    gains: dict[str, int]
    """On these cards: the house's win, less that of best play paid in full and to the cent."""


def price(rules: Rules, stakes: Stakes, cards: Cards, dealer: Cards, smallest_chip: int) -> Price:
    advice = advice_for(rules, cards)
    best_play = stakes[ANTE] * advice.best
    at_best = rules.without_cap.resolve_hand({**stakes, PLAY: best_play}, cards, dealer)
    gains = {bet: outcome.net for bet, outcome in at_best.items()}
    for bet, outcome in rules.resolve_hand(stakes, cards, dealer, smallest_chip).items():
        gains[bet] = gains.get(bet, 0) - outcome.net
    return Price(best_play, advice.price(stakes), gains)
