"""What a unit stake wins, for each way in which a hand can end."""

from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.analysis.hand_classes import Integers
from games.analysis.showdowns import Showdown, Showdowns
from games.bets import BetType
from games.hands import Strength
from games.rules import MAX_PLAY_MULTIPLE, PAIR_OF_ACES, Rules, line_for

FOLD = 0
MULTIPLES = (FOLD, 1, MAX_PLAY_MULTIPLE)
MAIN_BETS = (BetType.ANTE, BetType.PLAY, BetType.SUPER_BONUS)

Multiples = NDArray[np.int8]
"""A strategy: the Play bet in Antes for each class of hands."""

_ANTE = dict(zip(Showdown, (0, 1, 0, -1), strict=True))
_PLAY = dict(zip(Showdown, (1, 1, 0, -1), strict=True))


class Ending(NamedTuple):
    hand: Strength
    """The weakest hand that is treated in this way."""
    multiple: int
    showdown: Showdown
    nets: dict[BetType, Fraction]
    """The player's gain: in Antes, or for Queens Up in its own stakes."""

    @property
    def main_net(self) -> Fraction:
        return sum((self.nets[bet] for bet in MAIN_BETS), Fraction())


def tier_floors(rules: Rules) -> list[Strength]:
    """Hands between two of these strengths have the same choices and the same awards."""
    lines = (*rules.super_bonus, *rules.queens_up)
    return sorted({0, PAIR_OF_ACES, *(line.weakest_hand for line in lines)})


def tiers_of(rules: Rules, showdowns: Showdowns) -> Integers:
    return np.searchsorted(tier_floors(rules), showdowns.strengths, side="right") - 1


def ending(rules: Rules, hand: Strength, multiple: int, showdown: Showdown) -> Ending:
    bonus, queens_up = line_for(rules.super_bonus, hand), line_for(rules.queens_up, hand)
    nets: tuple[int | Fraction, ...] = (
        _ANTE[showdown],
        _PLAY[showdown] * multiple,
        bonus.odds if bonus else min(_ANTE[showdown], 0),
        queens_up.odds if queens_up else -1,
    )
    if multiple == FOLD:
        nets = (-1, 0, -1, -1)
    return Ending(hand, multiple, showdown, dict(zip(BetType, map(Fraction, nets), strict=True)))


def all_endings(rules: Rules) -> list[Ending]:
    return [
        ending(rules, floor, multiple, showdown)
        for floor in tier_floors(rules)
        for multiple in MULTIPLES
        for showdown in Showdown
    ]


def first_endings(rules: Rules, showdowns: Showdowns, multiples: Multiples) -> Integers:
    """For each class, its place in `all_endings` once the `Showdown` is added."""
    choices = np.searchsorted(MULTIPLES, multiples)
    return (tiers_of(rules, showdowns) * len(MULTIPLES) + choices) * len(Showdown)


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
