"""A rule set: everything about the game that differs between casinos, as data."""

import hashlib
import json
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from games.cards import RANKS
from games.hands import ACE, QUEEN, Category, Strength, top_rank_only, weakest
from games.odds import format_odds

MAX_PLAY_MULTIPLE = 3
PAIR_OF_ACES = weakest(Category.PAIR, ACE)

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


class TieBreak(StrEnum):
    ALL_CARDS = "all_cards"
    TOP_RANK = "top_rank"


class PlayRule(StrEnum):
    UP_TO_3X = "up_to_3x"
    ONE_OR_THREE = "1x_or_3x"


class PayLine(NamedTuple):
    key: str
    weakest_hand: Strength
    odds: Fraction


PayTable = tuple[PayLine, ...]
"""Best hand first."""


def line_for(pay_table: PayTable, hand: Strength) -> PayLine | None:
    for line in pay_table:
        if hand >= line.weakest_hand:
            return line
    return None


@dataclass(frozen=True)
class Rules:
    name: str
    dealer_qualifies: str
    tie_break: TieBreak
    play: PlayRule
    super_bonus: PayTable
    queens_up: PayTable

    @cached_property
    def qualifier(self) -> Strength:
        """The dealer qualifies with this strength or more."""
        ranks = (RANKS.index(rank) + 2 for rank in self.dealer_qualifies)
        return weakest(Category.HIGH_CARD, *ranks)

    def showdown_value(self, hand: Strength) -> Strength:
        """The part of a strength that is compared with the dealer's."""
        return top_rank_only(hand) if self.tie_break is TieBreak.TOP_RANK else hand

    def as_document(self) -> dict[str, Any]:
        """The rule set in the shape of its file, with one spelling for each value."""
        return {
            "name": self.name,
            "dealer_qualifies": self.dealer_qualifies,
            "tie_break": self.tie_break.value,
            "play": self.play.value,
            "super_bonus": {line.key: format_odds(line.odds) for line in self.super_bonus},
            "queens_up": {line.key: format_odds(line.odds) for line in self.queens_up},
        }

    @cached_property
    def content_hash(self) -> str:
        """The same for any two files that mean the same."""
        canonical = json.dumps(self.as_document(), sort_keys=True, separators=(",", ":"))
        return hashlib.sha256(canonical.encode()).hexdigest()
