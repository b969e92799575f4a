"""Bets, decisions and cards as requests give them, in play and in an amendment alike."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from casino.api.bets import SeatBets
from casino.api.shapes import Amount, Body, SeatNumber
from casino.tables.stakes import about_seat
from casino.tables.state import require_each_seat_once
from games.bets import SIDE_BETS, Staking
from games.game import Rules, Stakes
from games.limits import with_side_bets
from games.refusals import Invalid
from games.registry import find_bet

WrittenHand = Annotated[str, Field(max_length=100)] | Annotated[list[str], Field(max_length=20)]


class SeatDecision(Body):
    seat: SeatNumber
    action: Literal["play", "fold"]
    amount: Amount | None = Field(None, description="The Play bet. Default: the Ante.")

    @model_validator(mode="after")
    def _amount_fits_action(self) -> Self:
        if self.amount is not None and bool(self.amount) != (self.action == "play"):
            raise ValueError("a Play needs an amount above 0, and a fold takes none")
        return self

    @property
    def play(self) -> int | None:
        """0 folds, and None plays the Ante."""
        return self.amount if self.action == "play" else 0


class SeatCards(Body):
    seat: SeatNumber
    cards: WrittenHand


def bets_by_seat(rules: Rules, wagers: list[SeatBets]) -> dict[int, Stakes]:
    require_each_seat_once([wager.seat for wager in wagers], "wagers")
    for index, wager in enumerate(wagers):
        for bet in rules.bets:
            if bet.staking is Staking.TIED and bet.key not in wager.model_fields_set:
                detail = f"Seat {wager.seat}: The {bet.label} is missing."
                raise Invalid("missing_field", detail, f"wagers.{index}.{bet.key}")
    return {wager.seat: _stakes(rules, wager, f"wagers.{at}") for at, wager in enumerate(wagers)}


def _stakes(rules: Rules, wager: SeatBets, item: str) -> Stakes:
    stakes = wager.model_dump(exclude={"seat"})
    side_bets = stakes.pop(SIDE_BETS)
    with about_seat(wager.seat, item):
        for key in (key for key in side_bets if side_bets[key]):
            find_bet(rules, key, f"{SIDE_BETS}.{key[:60]}")
        return with_side_bets(stakes, side_bets)
