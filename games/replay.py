"""A whole round as a function of its cards and stakes."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from games.bets import Stakes
from games.cards import HAND_SIZE, Cards
from games.hands import strength
from games.resolution import Outcomes, forfeit, resolve
from games.rules import Rules


class Deal(NamedTuple):
    dealer: Cards
    hands: Mapping[int, Cards]
    """By seat. With real cards, a folded hand may be missing."""


def deal_from(deck: Cards, seats: Iterable[int]) -> Deal:
    """Five cards to each seat in seat order, then five to the dealer."""
    fives = (deck[top : top + HAND_SIZE] for top in range(0, len(deck), HAND_SIZE))
    hands = {seat: next(fives) for seat in sorted(seats)}
    return Deal(next(fives), hands)


def resolve_round(
    rules: Rules, deal: Deal, stakes: Mapping[int, Stakes], smallest_chip: int
) -> dict[int, Outcomes]:
    """Every seat's outcomes. Paying a round and checking it later both come through here."""
    dealer = strength(deal.dealer)
    return {
        seat: resolve(rules, staked, strength(deal.hands[seat]), dealer, smallest_chip)
        if staked.play
        else forfeit(staked)
        for seat, staked in stakes.items()
    }
