"""Seating players, and their chips."""

from pydantic import Field

from casino.api.answers.players import WithPlayer
from casino.api.answers.seats import SeatAnswer, seat_answers
from casino.api.calls import Call
from casino.api.operations import Key, Routes
from casino.api.shapes import Amount, Answer, Body, Cosigned, Money, Note, PositiveAmount, example
from casino.players import cash
from casino.staff.rights import Right
from casino.tables import buy_ins, seating
from casino.tables.state import TableState

routes = Routes("Seats")


class TopUp(Body):
    model_config = example(buy_in=50000)

    buy_in: Amount = Field(0, description="Cash, which goes into the drop box.")
    chips: Amount = Field(0, description="Chips brought from elsewhere.")


class Arrival(TopUp, WithPlayer):
    """Give at most one of `player`, `card_number` and `description`."""

    model_config = example(buy_in=50000, description="Grey jacket, red cap")


class BuyInCorrection(Cosigned):
    model_config = example(
        buy_in=50000,
        chips=0,
        reason="Typed 5,000 for 500",
        cosigner={"username": "dana", "password": "their own password"},
    )

    buy_in: Amount = Field(description="The cash that was really paid.")
    chips: Amount = Field(description="The chips that were really brought.")
    reason: Note


class Tip(Body):
    model_config = example(amount=500)

    amount: PositiveAmount


class BuyInAnswer(SeatAnswer):
    identification_needed: bool = Field(
        description="The player's cash today is above the reporting threshold, and nobody has "
        "recorded a check of their identification. The pit has been alerted."
    )


class Departure(Answer):
    seat: int
    stack: Money = Field(description="The chips that the player leaves with.")


@routes.post("tables/{table}/seats/{seat}/sit", Right.DEAL, key=Key.REQUIRED)
def sit(call: Call, table: str, seat: int, body: Arrival) -> BuyInAnswer:
    """Seat a player."""
    with call.at_table(table) as locked:
        seating.sit(
            locked,
            seat,
            buy_in=body.buy_in,
            chips=body.chips,
            player=body.known_player(),
            description=body.description,
        )
    return _bought_in(call, locked, seat)


@routes.post("tables/{table}/seats/{seat}/top-up", Right.DEAL, key=Key.REQUIRED)
def top_up(call: Call, table: str, seat: int, body: TopUp) -> BuyInAnswer:
    """Add to a stack."""
    with call.at_table(table) as locked:
        seating.top_up(locked, seat, buy_in=body.buy_in, chips=body.chips)
    return _bought_in(call, locked, seat)


@routes.post("tables/{table}/seats/{seat}/correct-buy-in", Right.CO_SIGN_AT_TABLE, key=Key.REQUIRED)
def correct_buy_in(call: Call, table: str, seat: int, body: BuyInCorrection) -> BuyInAnswer:
    """Correct a seated player's last buy-in, within its shift."""
    with call.at_table(table) as locked:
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
        seating.tip(locked, seat, body.amount)
    return seat_answers(call, locked)[seat]


@routes.post("tables/{table}/seats/{seat}/leave", Right.DEAL)
def leave(call: Call, table: str, seat: int) -> Departure:
    """Colour up a player and free the seat."""
    with call.at_table(table) as locked:
        return Departure(seat=seat, stack=seating.leave(locked, seat))


def _bought_in(call: Call, state: TableState, seat: int) -> BuyInAnswer:
    answer = seat_answers(call, state)[seat]
    total = cash.total_of(answer.player or state.sitting(seat).player_id, call.today)
    return BuyInAnswer(**dict(answer), identification_needed=cash.needs_identification(total))
