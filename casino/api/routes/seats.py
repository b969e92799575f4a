"""Seating players, and their chips."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

from pydantic import Field, model_validator

from casino.api.answers.players import WithPlayer
from casino.api.answers.seats import SeatAnswer, seat_answers
from casino.api.calls import Call
from casino.api.operations import Key, Routes
from casino.api.shapes import (
    Amount,
    Answer,
    Body,
    Cosigned,
    Money,
    Note,
    Number,
    PlaceNumber,
    PositiveAmount,
    SeatNumber,
    TableCode,
    example,
    example_cosigner,
)
from casino.core.refusals import Forbidden
from casino.players import cash
from casino.staff.rights import Right
from casino.tables import buy_ins, moving, rating, seating
from casino.tables.legality import may_seat
from casino.tables.state import LockedTable, TableState

routes = Routes("Seats")


class AsSeen(Body):
    player: Number | None = Field(
        None, description="Who your screen shows in the seat. If it is someone else, 409."
    )


class ChipsBought(Body):
    buy_in: Amount = Field(0, description="Cash, which goes into the drop box.")
    chips: Amount = Field(0, description="Chips brought from elsewhere.")


class TopUp(ChipsBought, AsSeen):
    model_config = example(buy_in=50000)


class Arrival(ChipsBought, WithPlayer):
    """Give at most one of `player`, `card_number` and `description`.

    A table that keeps no stacks needs no amount.
    """

    model_config = example(buy_in=50000, description="Grey jacket, red cap")


class BuyInCorrection(Cosigned, AsSeen):
    model_config = example(
        buy_in=50000,
        chips=0,
        reason="Typed 5,000 for 500",
        cosigner=example_cosigner(),
    )

    buy_in: Amount = Field(description="The cash that was really paid.")
    chips: Amount = Field(description="The chips that were really brought.")
    reason: Note


class Tip(AsSeen):
    model_config = example(amount=500)

    amount: PositiveAmount


class SecondHand(AsSeen):
    model_config = example(seat=4)

    seat: SeatNumber = Field(description="The free seat that the player also takes.")


class SeatChange(AsSeen):
    model_config = example(table="BJ-02", seat=3)

    table: TableCode | None = Field(None, description="Default: this one.")
    seat: PlaceNumber
    chips: Amount | None = Field(None, description="What they put down. Default: their stack.")


class RatingChange(AsSeen):
    """Give `average_bet`, or `paused`."""

    model_config = example(average_bet=2500)

    average_bet: PositiveAmount | None = None
    paused: bool | None = Field(None, description="False resumes at the last average bet.")
    mistyped: bool = Field(
        False, description="Replace the last note, from the time when that note began."
    )

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        if bool(self.average_bet) == bool(self.paused) and self.paused is not False:
            raise ValueError("Give either an average bet or `paused`")
        return self


class MovedAnswer(SeatAnswer):
    table: str


class BuyInAnswer(SeatAnswer):
    identification_needed: bool = Field(
        description="The player's cash today is above the reporting threshold, and nobody has "
        "recorded a check of their identification. The pit has been alerted."
    )


class Departure(Answer):
    seat: int
    stack: Money = Field(description="The chips that the player leaves with.")


@routes.post("tables/{table}/seats/{seat}/sit", Right.SEAT_PLAYERS, key=Key.REQUIRED)
def sit(call: Call, table: str, seat: int, body: Arrival) -> BuyInAnswer:
    """Seat a player.

    A supervisor may do this, take buy-ins and free seats only at a rated table.
    """
    with _seating(call, table, seat) as locked:
        seating.sit(
            locked,
            seat,
            buy_in=body.buy_in,
            chips=body.chips,
            player=body.known_player(),
            description=body.description,
        )
    return _bought_in(call, locked, seat)


@routes.post("tables/{table}/seats/{seat}/top-up", Right.SEAT_PLAYERS, key=Key.REQUIRED)
def top_up(call: Call, table: str, seat: int, body: TopUp) -> BuyInAnswer:
    """Add to a stack."""
    with _seating(call, table, seat, body.player) as locked:
        seating.top_up(locked, seat, buy_in=body.buy_in, chips=body.chips)
    return _bought_in(call, locked, seat)


@routes.post("tables/{table}/seats/{seat}/correct-buy-in", Right.CO_SIGN_AT_TABLE, key=Key.REQUIRED)
def correct_buy_in(call: Call, table: str, seat: int, body: BuyInCorrection) -> BuyInAnswer:
    """Correct a seated player's last buy-in, within its shift."""
    with call.at_table(table) as locked:
        seating.require_player_as_seen(locked, seat, body.player)
        buy_ins.correct_last(
            locked,
            seat,
            buy_in=body.buy_in,
            chips=body.chips,
            reason=body.reason,
            signers=call.signers,
        )
    return _bought_in(call, locked, seat)


@routes.post("tables/{table}/seats/{seat}/tip", Right.DEAL, key=Key.REQUIRED)
def tip(call: Call, table: str, seat: int, body: Tip) -> SeatAnswer:
    """Record a tip, which is not house win."""
    with call.at_table(table) as locked:
        seating.require_player_as_seen(locked, seat, body.player)
        seating.tip(locked, seat, body.amount)
    return seat_answers(call, locked)[seat]


@routes.post("tables/{table}/seats/{seat}/leave", Right.SEAT_PLAYERS)
def leave(call: Call, table: str, seat: int, body: AsSeen) -> Departure:
    """Colour up a player and free the seat, which also closes their rating."""
    with _seating(call, table, seat, body.player) as locked:
        return Departure(seat=seat, stack=seating.leave(locked, seat))


@routes.post("tables/{table}/seats/{seat}/second-hand", Right.DEAL)
def take_second_hand(call: Call, table: str, seat: int, body: SecondHand) -> SeatAnswer:
    """Let a player also play another seat, from the same stack. Leaving that seat gives it up."""
    with call.at_table(table) as locked:
        seating.require_player_as_seen(locked, seat, body.player)
        seating.take_second_hand(locked, body.seat, beside=seat)
    return seat_answers(call, locked)[body.seat]


@routes.post("tables/{table}/seats/{seat}/move", Right.SEAT_PLAYERS, key=Key.REQUIRED)
def move_player(call: Call, table: str, seat: int, body: SeatChange) -> MovedAnswer:
    """Move a player to another seat with their chips and their rating.

    Only a supervisor may move them to another table.
    """
    call.caller.require_table(to_table := body.table or table)
    arrived = moving.move(
        table,
        seat,
        to_table=to_table,
        to_seat=body.seat,
        chips=body.chips,
        player=body.player,
        by=call.actor,
        now=call.now,
    )
    return MovedAnswer(**dict(seat_answers(call, arrived)[body.seat]), table=to_table)


@routes.post("tables/{table}/seats/{seat}/rating", Right.SUPERVISE)
def note_rating(call: Call, table: str, seat: int, body: RatingChange) -> SeatAnswer:
    """Note, change or pause a player's average bet at a rated table.

    The first note holds from when they sat down, and each later one from now.
    """
    with call.at_table(table) as locked:
        seating.require_player_as_seen(locked, seat, body.player)
        bet = rating.PAUSED if body.paused else body.average_bet
        rating.note(locked, seat, bet, mistyped=body.mistyped)
    return seat_answers(call, locked)[seat]


@contextmanager
def _seating(call: Call, table: str, seat: int, seen: int | None = None) -> Iterator[LockedTable]:
    with call.at_table(table) as locked:
        if not may_seat(call.member, locked.table):
            raise Forbidden("forbidden", f"At table {table}, only the dealer may do this.")
        seating.require_player_as_seen(locked, seat, seen)
        yield locked


def _bought_in(call: Call, state: TableState, seat: int) -> BuyInAnswer:
    answer = seat_answers(call, state)[seat]
    total = cash.total_of(answer.player or state.sitting(seat).player_id, call.today)
    return BuyInAnswer(**dict(answer), identification_needed=cash.needs_identification(total))
