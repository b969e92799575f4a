"""Crazy 4's bets, and what a rule set may choose about them."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, Self

from games import rule_fields
from games.bets import (
    ANTE,
    LOSES,
    PLAY,
    PUSHES,
    WINS,
    Bet,
    Ruling,
    Staking,
    against_the_dealer,
    side_bet,
)
from games.cards import ACE
from games.crazy4.hands import EIGHT, HAND_SIZE, KING, QUEEN, Category, best_four, strength
from games.game import Game, Rules
from games.pay_tables import PayTable, odds_by_line
from games.raising import Raising
from games.ranking import TieBreak, weakest

MAX_PLAY_MULTIPLE = 3
PAIR_OF_ACES = weakest(Category.PAIR, ACE)
WEAKEST_PLAY = weakest(Category.HIGH_CARD, KING, QUEEN, EIGHT, 4)
"""The simple strategy's weakest Play: within 0.0001% of best play under the standard rules."""

_MADE_HANDS = {
    category.key: weakest(category)
    for category in reversed(Category)
    if category >= Category.STRAIGHT
}
SUPER_BONUS_LINES = {"four_aces": weakest(Category.FOUR_OF_A_KIND, ACE), **_MADE_HANDS}
QUEENS_UP_LINES = {
    **_MADE_HANDS,
    "two_pair": weakest(Category.TWO_PAIR),
    "pair_of_queens": weakest(Category.PAIR, QUEEN),
}

_NOT_BEATEN = Ruling(PUSHES, "below a straight, not beaten")
_BEATEN = Ruling(LOSES, "below a straight and beaten")

_ANTE = Bet(ANTE, "Ante", "Ante", Staking.REQUIRED, against_the_dealer(unqualified=PUSHES))
_PLAY = Bet(PLAY, "Play", "Play", Staking.DECISION, against_the_dealer(unqualified=WINS))
_SUPER_BONUS = Bet("super_bonus", "Super Bonus", "SB", Staking.TIED, (*[_NOT_BEATEN] * 3, _BEATEN))
_QUEENS_UP = side_bet("queens_up", "Queens Up", "QU", loses="below a pair of queens")

CRAZY4 = Game(
    key="crazy4",
    label="Crazy 4 Poker",
    hand_size=HAND_SIZE,
    playing_size=4,
    categories=Category,
    strength=strength,
    playing_cards=best_four,
    weakest_play=WEAKEST_PLAY,
    bets=(_ANTE, _PLAY, _SUPER_BONUS, _QUEENS_UP),
    rule_keys=("name", "dealer_qualifies", "tie_break", "play", "super_bonus", "queens_up"),
    shipped=("standard", "queens-up-8", "trips-15", "ace-king", "standard-progressive"),
)


class PlayRule(StrEnum):
    UP_TO_3X = "up_to_3x"
    ONE_OR_THREE = "1x_or_3x"


@dataclass(frozen=True, eq=False)
class Crazy4Rules(Rules):
    game = CRAZY4

    play: PlayRule
    super_bonus: PayTable
    queens_up: PayTable

    @classmethod
    def read(cls, values: Mapping[str, Any]) -> Self:
        return cls(
            name=rule_fields.name(values),
            dealer_qualifies=rule_fields.qualifier(values, CRAZY4),
            tie_break=rule_fields.choice(values, "tie_break", TieBreak),
            play=rule_fields.choice(values, "play", PlayRule),
            super_bonus=rule_fields.pay_table(values, "super_bonus", SUPER_BONUS_LINES),
            queens_up=rule_fields.pay_table(values, "queens_up", QUEENS_UP_LINES),
        )

    def game_document(self) -> dict[str, Any]:
        """Leaves out `game`, which would change the content hash of every stored rule set."""
        return {
            "name": self.name,
            "dealer_qualifies": self.dealer_qualifies,
            "tie_break": self.tie_break.value,
            "play": self.play.value,
            "super_bonus": odds_by_line(self.super_bonus),
            "queens_up": odds_by_line(self.queens_up),
        }

    @cached_property
    def game_bets(self) -> tuple[Bet, ...]:
        bonuses = _SUPER_BONUS.paying(self.super_bonus), _QUEENS_UP.paying(self.queens_up)
        return _ANTE, _PLAY, *bonuses

    @cached_property
    def raising(self) -> Raising:
        in_between = self.play is PlayRule.UP_TO_3X
        return Raising(MAX_PLAY_MULTIPLE, PAIR_OF_ACES, "a pair of aces", "aces", in_between)
