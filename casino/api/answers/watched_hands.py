"""A played hand as surveillance stores it, shown in a player's rounds and in a case."""

from datetime import date, datetime
from typing import Literal

from pydantic import Field

from casino.api.shapes import Answer, Flow, Money
from casino.protection.models import WatchedHand
from casino.protection.stories import simple_play_of
from casino.rule_sets.catalogue import rules_by_hash
from games.bets import PLAY
from games.cards import card_names


class HandChange(Answer):
    event: int = Field(description="Its number in the table's log.")
    kind: Literal["mispay", "correction", "amendment", "void"]
    gain: Money | None = Field(
        description="The player's gain. For a void, the loss spared, if known."
    )
    signers: list[str]


class PlayedHand(Answer):
    """A hand as it stands after any amendments. Money is the player's gain."""

    table: str
    round_number: int
    seat: int
    gaming_day: date
    dealt_at: datetime
    ended_at: datetime
    dealer: str
    game: str
    settled: bool = Field(description="Not void, and not struck out by an amendment.")
    cards: list[str] | None = Field(description="Null if they were never entered.")
    category: str | None
    dealer_cards: list[str] | None
    dealer_category: str | None
    dealer_qualifies: bool | None
    stakes: dict[str, Money]
    play: Money = Field(description="0 is a fold.")
    simple_play: Money | None = Field(
        description="The Play bet that the simple strategy would make."
    )
    net: Flow = Field(description="The player's gain, including `adjusted`.")
    adjusted: Flow = Field(description="The gain from mispays, corrections and amendments.")
    favoured: bool = Field(description="Whether the `changes` went the player's way.")
    changes: list[HandChange]


def played_hand(hand: WatchedHand) -> PlayedHand:
    rules = rules_by_hash(hand.rule_set)
    own, dealers = (
        rules.describe(tuple(c)) if c else None for c in (hand.cards, hand.dealer_cards)
    )
    return PlayedHand.model_validate(
        vars(hand)
        | {
            "game": rules.game.key,
            "cards": hand.cards and card_names(hand.cards),
            "category": own and own.category,
            "dealer_cards": hand.dealer_cards and card_names(hand.dealer_cards),
            "dealer_category": dealers and dealers.category,
            "dealer_qualifies": dealers and dealers.qualifies,
            "play": hand.stakes.get(PLAY, 0),
            "simple_play": simple_play_of(hand),
            "changes": hand.changes or [],
        }
    )
