"""Are one player's hands too good under one dealer, as when false cards are keyed for a friend?

A fold that nobody saw counts as a poor hand. That can only lower a factor, so the test holds
whichever hands a player chooses to show.
"""

from collections.abc import Sequence
from functools import cache
from math import log

import numpy as np

from games.analysis.hand_classes import class_keys, class_sizes, strengths_by_class
from games.cards import Card
from games.game import Game
from games.protection.evidence import Factors, Suspicion, Test
from games.ranking import Strength, weakest

_GOOD, _STRONG, _TOP = 1 / 9, 1 / 40, 1 / 250
"""Three rarities. Each picks the category that about this share of the game's hands reach."""
_BEATS_THE_DEALER = 1 / 2
"""An upper bound on the chance of beating the dealer, since both hands are dealt alike."""

_MODELS = (
    (_STRONG, 0.1, Suspicion("is given very strong hands now and then", 0.5)),
    (_STRONG, 0.5, Suspicion("is given very strong hands much of the time", 0.1)),
    (_GOOD, 0.2, Suspicion("is given good hands too often", 0.1)),
    (_TOP, 0.07, Suspicion("is given the rarest hands too often", 0.1)),
    (_BEATS_THE_DEALER, 0.35, Suspicion("beats the dealer's hand too often", 0.1)),
    (_BEATS_THE_DEALER, 0.9, Suspicion("nearly always beats the dealer's hand", 0.1)),
)

TEST = Test([suspicion for _, _, suspicion in _MODELS])


def factors(game: Game, cards: Sequence[Card] | None, dealer: Sequence[Card]) -> Factors:
    hand = game.strength(cards) if cards else 0
    row = []
    for rarity, how_often, _ in _MODELS:
        if rarity == _BEATS_THE_DEALER:
            happened, chance = hand > game.strength(dealer), rarity
        else:
            floor, chance = _category_near(game, rarity)
            happened = hand >= floor
        row.append(1 - how_often + how_often * happened / chance)
    return np.array([row])


@cache
def _category_near(game: Game, rarity: float) -> tuple[Strength, float]:
    """The category nearest to this rarity: its weakest hand, and the chance of that or better."""
    strengths, hands = strengths_by_class(game), class_sizes(class_keys(game.hand_size))
    floors = map(weakest, game.categories)
    chances = {floor: int(hands[strengths >= floor].sum()) / game.hands for floor in floors}
    return min(chances.items(), key=lambda each: abs(log(each[1] / rarity)))
