"""Playing a round, from its commitment to its last decision or card."""

from http import HTTPStatus
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from casino.api.answers.rounds import RoundAnswer, current_round
from casino.api.calls import Call
from casino.api.operations import Routes
from casino.api.shapes import ONE_PER_SEAT, Amount, Body, SeatNumber, example
from casino.staff.rights import Right
from casino.tables import betting, dealing, showdown, voiding
from casino.tables.hidden_cards import DEALER
from casino.tables.models import Round
from casino.tables.state import LockedTable, require_each_seat_once
from casino.tasks.rounds import request_settlement
from games.bets import MAX_SEATS
from games.cards import parse_hand
from games.shuffle import CLIENT_SEED_PATTERN

routes = Routes("Play")

_ROUND = "tables/{table}/rounds/{number}"

WrittenHand = Annotated[str, Field(max_length=100)] | Annotated[list[str], Field(max_length=20)]


class SeatBets(Body):
    seat: SeatNumber
    ante: Amount
    super_bonus: Amount
    queens_up: Amount = 0


class Wagers(Body):
    model_config = example(
        wagers=[{"seat": 1, "ante": 1000, "super_bonus": 1000, "queens_up": 500}]
    )

    wagers: Annotated[list[SeatBets], ONE_PER_SEAT]


class Repeat(Body):
    seats: Annotated[list[SeatNumber], ONE_PER_SEAT] | None = Field(
        None, description="Default: all who have not bet yet."
    )


class DealRequest(Body):
    model_config = example(client_seed="lucky")

    client_seed: Annotated[str, Field(pattern=CLIENT_SEED_PATTERN)] | None = None


class SeatDecision(Body):
    seat: SeatNumber
    action: Literal["play", "fold"]
    amount: Amount | None = Field(None, description="The Play bet. Default: the Ante.")

    @model_validator(mode="after")
    def _amount_fits_action(self) -> Self:
        if self.amount is not None and bool(self.amount) != (self.action == "play"):
            raise ValueError("a Play needs an amount above 0, and a fold takes none")
        return self


class Decisions(Body):
    model_config = example(
        decisions=[{"seat": 1, "action": "play", "amount": 3000}, {"seat": 2, "action": "fold"}]
    )

    decisions: Annotated[list[SeatDecision], ONE_PER_SEAT]


class SeatCards(Body):
    seat: SeatNumber
    cards: WrittenHand


class EnteredCards(Body):
    model_config = example(
        dealer="9c Td Js Qd 3s", hands=[{"seat": 1, "cards": ["2h", "6h", "9h", "Jh", "Kc"]}]
    )

    dealer: WrittenHand | None = None
    hands: Annotated[list[SeatCards], Field(max_length=MAX_SEATS)] = []


@routes.post("tables/{table}/rounds", Right.DEAL, status=HTTPStatus.CREATED)
def open_round(call: Call, table: str) -> RoundAnswer:
    """Open a round, which publishes the commitment to its shuffle."""
    with call.at_table(table) as at:
        return _answer(call, at, betting.open_round(at))


@routes.post(f"{_ROUND}/wagers", Right.DEAL)
def place_wagers(call: Call, table: str, number: int, body: Wagers) -> RoundAnswer:
    """Place or replace these seats' bets.

    Bets of 0 withdraw a seat's.
    """
    bets = [betting.Bet(**dict(each)) for each in body.wagers]
    with call.at_table(table) as at:
        return _answer(call, at, betting.place_bets(at, number, bets))


@routes.delete(f"{_ROUND}/wagers/{{seat}}", Right.DEAL)
def withdraw_wagers(call: Call, table: str, number: int, seat: int) -> RoundAnswer:
    """Withdraw a seat's bets."""
    with call.at_table(table) as at:
        return _answer(call, at, betting.place_bets(at, number, [betting.Bet(seat)]))


@routes.post(f"{_ROUND}/repeat-wagers", Right.DEAL)
def repeat_wagers(call: Call, table: str, number: int, body: Repeat) -> RoundAnswer:
    """Bet again what each player bet last."""
    with call.at_table(table) as at:
        return _answer(call, at, betting.repeat_bets(at, number, body.seats))


@routes.post(f"{_ROUND}/deal", Right.DEAL)
def deal(call: Call, table: str, number: int, body: DealRequest) -> RoundAnswer:
    """Close the betting and deal."""
    with call.at_table(table) as at:
        return _answer(call, at, dealing.deal(at, number, body.client_seed or ""))


@routes.post(f"{_ROUND}/decisions", Right.DEAL)
def record_decisions(call: Call, table: str, number: int, body: Decisions) -> RoundAnswer:
    """Record Play or fold for these seats."""
    decisions = [
        dealing.Decision(each.seat, each.amount if each.action == "play" else 0)
        for each in body.decisions
    ]
    with call.at_table(table) as at:
        return _answer(call, at, dealing.decide(at, number, decisions))


@routes.post(f"{_ROUND}/cards", Right.DEAL)
def enter_cards(call: Call, table: str, number: int, body: EnteredCards) -> RoundAnswer:
    """Enter real cards at the showdown.

    Send them all at once or seat by seat. A hand may be entered again until the last is in.
    """
    require_each_seat_once([hand.seat for hand in body.hands], "hands")
    written = {
        hand.seat: (hand.cards, f"hands.{index}.cards") for index, hand in enumerate(body.hands)
    }
    if body.dealer is not None:
        written[DEALER] = (body.dealer, "dealer")
    entered = {
        seat: parse_hand(cards, showdown.holder_name(seat), field)
        for seat, (cards, field) in written.items()
    }
    with call.at_table(table) as at:
        return _answer(call, at, showdown.enter_cards(at, number, entered))


@routes.post(f"{_ROUND}/cancel", Right.DEAL)
def cancel_round(call: Call, table: str, number: int) -> RoundAnswer:
    """Cancel a round that has no bets."""
    with call.at_table(table) as at:
        return _answer(call, at, voiding.cancel_round(at, number))


def _answer(call: Call, at: LockedTable, round_: Round) -> RoundAnswer:
    if round_.status == Round.Status.RESOLVING:
        request_settlement(round_)
    return current_round(call, at, round_)
