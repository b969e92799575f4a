"""What a unit stake wins, for each way in which a hand can end."""

from fractions import Fraction
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.analysis.hand_classes import Integers, five_card_strengths
from games.analysis.showdowns import Showdowns
from games.bets import ANTE, PLAY, Ranking
from games.game import Rules
from games.raising import FOLD
from games.ranking import Strength
from games.registry import base_of
from games.released.bets import with_released_keys
from games.resolution import Showdown

Multiples = NDArray[np.int8]
"""A strategy: the Play bet in Antes for each class of hands."""


class Ending(NamedTuple):
    hand: Strength
    """The weakest hand of the tier that ends in this way."""
    multiple: int
    showdown: Showdown
    nets: dict[str, Fraction]
    """The player's gain on each bet, per unit of its base."""

    @property
    def main_net(self) -> Fraction:
        """The player's gain on the main bets, in Antes."""
        return sum((net for bet, net in self.nets.items() if base_of(bet) == ANTE), Fraction())


def tier_floors(rules: Rules, ranking: Ranking = Ranking.GAME) -> list[Strength]:
    """The lowest strength of each tier. Hands in one tier have the same choices and awards."""
    tables = (bet.pay_table for bet in rules.bets if bet.ranking is ranking)
    raises = rules.raising.weakest_hand if ranking is Ranking.GAME else 0
    return sorted({0, raises, *(line.weakest_hand for table in tables for line in table)})


def all_tiers(rules: Rules) -> list[tuple[Strength, Strength]]:
    """Every tier, as a pair of floors: one in the game's ranking and one in the five-card one.

    Without a five-card side bet, the second is always 0.
    """
    return list(product(tier_floors(rules), tier_floors(rules, Ranking.FIVE_CARD)))


def tiers_of(rules: Rules, showdowns: Showdowns) -> Integers:
    """For each class of hands, its index in `all_tiers`."""
    tiers = np.searchsorted(tier_floors(rules), showdowns.strengths, side="right") - 1
    if not rules.ranks_five_cards:
        return tiers
    floors = tier_floors(rules, Ranking.FIVE_CARD)
    return tiers * len(floors) + np.searchsorted(floors, five_card_strengths(), side="right") - 1


def ending(
    rules: Rules, hand: Strength, multiple: int, showdown: Showdown, five: Strength = 0
) -> Ending:
    """What a unit stake on each bet wins when a hand ends in this way.

    It ignores the cap and the other seats, so a progressive wins only its fixed awards.
    """
    nets = {
        bet.key: (multiple if bet.key == PLAY else 1)
        * (Fraction(-1) if multiple == FOLD else bet.unit_net(bet.reads(hand, five), showdown))
        for bet in rules.bets
    }
    return Ending(hand, multiple, showdown, with_released_keys(nets))


def all_endings(rules: Rules) -> list[Ending]:
    return [
        ending(rules, floor, multiple, showdown, five)
        for floor, five in all_tiers(rules)
        for multiple in rules.raising.choices
        for showdown in Showdown
    ]


def first_endings(rules: Rules, showdowns: Showdowns, multiples: Multiples) -> Integers:
    """For each class of hands, its first index in `all_endings`. Add a `Showdown` to it."""
    choices = list(rules.raising.choices)
    chosen = np.searchsorted(choices, multiples)
    return (tiers_of(rules, showdowns) * len(choices) + chosen) * len(Showdown)


def deals_by_ending(
    rules: Rules, showdowns: Showdowns, multiples: Multiples
) -> list[tuple[Ending, int]]:
    """The exact distribution of one seat's result, without the endings that never happen."""
    endings = all_endings(rules)
    first = first_endings(rules, showdowns, multiples)
    hands = showdowns.hands.astype(np.int64)
    deals = np.zeros(len(endings), dtype=np.int64)
    for showdown in Showdown:
        np.add.at(deals, first + showdown, showdowns.counts[:, showdown] * hands)
    return [(end, count) for end, count in zip(endings, deals.tolist(), strict=True) if count]
