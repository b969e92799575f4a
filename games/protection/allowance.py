"""How strong evidence must be for a flag.

Each player has one allowance of false alarm for life, which all the tests of them share. The part
for pairs is shared again among their dealers, so watching more pairs raises no more false flags.
"""

from dataclasses import dataclass
from math import log10

from games.protection.evidence import share_of
from games.refusals import Invalid

USUAL_ODDS = 10_000
LEAST_ODDS, MOST_ODDS = 10, 10**12
DEALERS_ALLOWANCE = 100
"""A dealer's allowance as a multiple of a player's, since dealers are in far more pairs."""

_HOLE_CARDS, _KEYED_HANDS, _FAVOURS = 0.45, 0.5, 0.05
_DEALERS_OF_A_PLAYER, _PLAYERS_OF_A_DEALER = 3, 100
_DAYS_IN_A_MONTH = 31


@dataclass(frozen=True)
class Allowance:
    """The evidence needed for a flag, so that 1 honest player in `odds` is ever flagged, at most.

    Levels are powers of ten. A pair of player and dealer is known by two counts: this is the
    player's `nth_dealer`, and the dealer's `nth_player`.
    """

    odds: int = USUAL_ODDS

    def __post_init__(self) -> None:
        if not LEAST_ODDS <= self.odds <= MOST_ODDS:
            detail = f"The odds against a false flag must be from {LEAST_ODDS} to {MOST_ODDS:,}."
            raise Invalid("invalid_odds", detail)

    def hole_cards(self) -> float:
        return log10(self.odds / _HOLE_CARDS)

    def keyed_hands(self, nth_dealer: int, nth_player: int) -> float:
        return log10(self.odds / _KEYED_HANDS / _pairs_share(nth_dealer, nth_player))

    def favours(self, nth_dealer: int, nth_player: int) -> float:
        return log10(self.odds / _FAVOURS / _pairs_share(nth_dealer, nth_player))

    def deck(self) -> float:
        """The level for one table's day, set so that a month of days has a player's odds."""
        return log10(self.odds * _DAYS_IN_A_MONTH)


def _pairs_share(nth_dealer: int, nth_player: int) -> float:
    return min(
        share_of(nth_dealer, _DEALERS_OF_A_PLAYER),
        share_of(nth_player, _PLAYERS_OF_A_DEALER) * DEALERS_ALLOWANCE,
    )
