"""Three Card Poker's bets, and what a rule set may choose about them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from games import rule_fields
from games.bets import ANTE, PLAY, PUSHES, WINS, Bet, Staking, against_the_dealer, side_bet
from games.game import Game, Rules
from games.pay_tables import PayTable, odds_by_line
from games.ranking import Strength, TieBreak, high_cards, weakest
from games.three_card.hands import Category, strength


def _lines_down_to(lowest: Category) -> dict[str, Strength]:
    return {each.key: weakest(each) for each in reversed(Category) if each >= lowest}


ANTE_BONUS_LINES = _lines_down_to(Category.STRAIGHT)
PAIR_PLUS_LINES = _lines_down_to(Category.PAIR)

_ANTE = Bet(
    ANTE, "Ante", "Ante", Staking.REQUIRED, against_the_dealer(unqualified=WINS), pays_on_top=True
)
_PLAY = Bet(PLAY, "Play", "Play", Staking.DECISION, against_the_dealer(unqualified=PUSHES))
_PAIR_PLUS = side_bet("pair_plus", "Pair Plus", "PP", loses="below a pair")

THREE_CARD = Game(
    key="three_card",
    label="Three Card Poker",
    hand_size=3,
    playing_size=3,
    categories=Category,
    strength=strength,
    playing_cards=tuple,
    weakest_play=high_cards("Q64"),
    bets=(_ANTE, _PLAY, _PAIR_PLUS),
    rule_keys=("name", "dealer_qualifies", "ante_bonus", "pair_plus"),
    shipped=("three-card",),
)


@dataclass(frozen=True, eq=False)
class ThreeCardRules(Rules):
    game = THREE_CARD

    ante_bonus: PayTable
    pair_plus: PayTable

    @classmethod
    def read(cls, values: Mapping[str, Any]) -> Self:
        return cls(
            name=rule_fields.name(values),
            dealer_qualifies=rule_fields.qualifier(values, THREE_CARD),
            tie_break=TieBreak.ALL_CARDS,
            ante_bonus=rule_fields.pay_table(values, "ante_bonus", ANTE_BONUS_LINES),
            pair_plus=rule_fields.pay_table(values, "pair_plus", PAIR_PLUS_LINES),
        )

    def game_document(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "game": self.game.key,
            "dealer_qualifies": self.dealer_qualifies,
            "ante_bonus": odds_by_line(self.ante_bonus),
            "pair_plus": odds_by_line(self.pair_plus),
        }

    @cached_property
    def game_bets(self) -> tuple[Bet, ...]:
        return _ANTE.paying(self.ante_bonus), _PLAY, _PAIR_PLUS.paying(self.pair_plus)
