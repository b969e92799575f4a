"""Playing a round, from its commitment to its last decision or card."""

from contextlib import suppress
from http import HTTPStatus
from typing import Annotated, Self

from pydantic import Field, model_validator

from casino.api.answers.rounds import RoundAnswer, current_round
from casino.api.bets import WAGER_EXAMPLE, SeatBets
from casino.api.calls import Call
from casino.api.operations import Key, Routes
from casino.api.play_shapes import SeatCards, SeatDecision, WrittenHand, bets_by_seat
from casino.api.shapes import (
    ONE_PER_SEAT,
    Answer,
    Body,
    Cosigned,
    Credentials,
    Note,
    SeatNumber,
    example,
)
from casino.staff.rights import Right
from casino.tables import betting, dealing, second_thoughts, showdown, voiding
from casino.tables.hidden_cards import DEALER
from casino.tables.models import Round
from casino.tables.refused_alerts import raising_alerts
from casino.tables.state import LockedTable, require_each_seat_once
from casino.tasks.rounds import request_settlement
from games.bets import MAX_SEATS
from games.refusals import Refusal
from games.shuffle import CLIENT_SEED_PATTERN

routes = Routes("Play")

_ROUND = "tables/{table}/rounds/{number}"


class Wagers(Body):
    model_config = example(wagers=[WAGER_EXAMPLE])

    wagers: Annotated[list[SeatBets], ONE_PER_SEAT]


class Repeat(Body):
    seats: Annotated[list[SeatNumber], ONE_PER_SEAT] | None = Field(
        None, description="Default: all who have not bet yet."
    )
    skip_refused: bool = Field(
        False, description="Repeat the seats that can be, and name the others in `skipped`."
    )


class Opening(Body):
    """With first bets, the round opens only if they are accepted."""

    wagers: Annotated[list[SeatBets], ONE_PER_SEAT] | None = None
    repeat: Repeat | None = None

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if self.wagers and self.repeat:
            raise ValueError("give new bets or repeat the last ones, not both")
        return self


class SkippedSeat(Answer):
    seat: int
    code: str
    detail: str


class BettingAnswer(RoundAnswer):
    skipped: list[SkippedSeat] = Field(description="The seats whose bets were not repeated.")


class DealRequest(Body):
    model_config = example(client_seed="lucky")

    client_seed: Annotated[str, Field(pattern=CLIENT_SEED_PATTERN)] | None = None


class Decisions(Body):
    model_config = example(
        decisions=[{"seat": 1, "action": "play", "amount": 3000}, {"seat": 2, "action": "fold"}]
    )

    decisions: Annotated[list[SeatDecision], ONE_PER_SEAT]


class TakingBack(Body):
    cosigner: Credentials | None = Field(None, description="A supervisor, once all have decided.")


class LateWagers(Cosigned):
    wagers: Annotated[list[SeatBets], ONE_PER_SEAT]
    reason: Note


class EnteredCards(Body):
    model_config = example(
        dealer="9c Td Js Qd 3s", hands=[{"seat": 1, "cards": ["2h", "6h", "9h", "Jh", "Kc"]}]
    )

    dealer: WrittenHand | None = None
    hands: Annotated[list[SeatCards], Field(max_length=MAX_SEATS)] = []


@routes.post("tables/{table}/rounds", Right.DEAL, status=HTTPStatus.CREATED)
def open_round(call: Call, table: str, body: Opening) -> BettingAnswer:
    """Open a round, which publishes the commitment to its shuffle.

    To hold the commitment before the server hears of any bet, send no bets here.
    """
    with call.at_table(table) as locked:
        number = betting.open_round(locked).number
        if body.wagers:
            betting.place_bets(locked, number, bets_by_seat(locked.rules, body.wagers))
        skipped = _repeat(locked, number, body.repeat) if body.repeat else {}
    return _betting_answer(call, locked, number, skipped)


@routes.post(f"{_ROUND}/wagers", Right.DEAL)
def place_wagers(call: Call, table: str, number: int, body: Wagers) -> RoundAnswer:
    """Place or replace these seats' bets.

    Setting all of a seat's bets to 0 withdraws them.
    """
    with call.at_table(table) as locked:
        bets = bets_by_seat(locked.round(number).rules, body.wagers)
        return _answer(call, locked, betting.place_bets(locked, number, bets))


@routes.delete(f"{_ROUND}/wagers/{{seat}}", Right.DEAL)
def withdraw_wagers(call: Call, table: str, number: int, seat: int) -> RoundAnswer:
    """Withdraw a seat's bets."""
    with call.at_table(table) as locked:
        return _answer(call, locked, betting.place_bets(locked, number, {seat: {}}))


@routes.post(f"{_ROUND}/repeat-wagers", Right.DEAL)
def repeat_wagers(call: Call, table: str, number: int, body: Repeat) -> BettingAnswer:
    """Bet again what each player bet last."""
    with call.at_table(table) as locked:
        skipped = _repeat(locked, number, body)
    return _betting_answer(call, locked, number, skipped)


@routes.post(f"{_ROUND}/deal", Right.DEAL)
def deal(call: Call, table: str, number: int, body: DealRequest) -> RoundAnswer:
    """Close the betting and deal."""
    with call.at_table(table) as locked:
        return _answer(call, locked, dealing.deal(locked, number, body.client_seed or ""))


@routes.post(f"{_ROUND}/decisions", Right.DEAL)
def record_decisions(call: Call, table: str, number: int, body: Decisions) -> RoundAnswer:
    """Record Play or fold for these seats."""
    decisions = [dealing.Decision(each.seat, each.play) for each in body.decisions]
    with call.at_table(table) as locked:
        return _answer(call, locked, dealing.decide(locked, number, decisions))


@routes.post(f"{_ROUND}/decisions/{{seat}}/take-back", Right.CO_SIGN_AT_TABLE, key=Key.REQUIRED)
def take_back_decision(
    call: Call, table: str, number: int, seat: int, body: TakingBack
) -> RoundAnswer:
    """Take back a seat's Play or fold at a live table, until the cards are in."""
    signers = None if call.may(Right.DEAL) and not call.identified else call.signers
    with call.at_table(table) as locked:
        return _answer(
            call, locked, second_thoughts.take_back_decision(locked, number, seat, signers)
        )


@routes.post(f"{_ROUND}/late-wagers", Right.CO_SIGN_AT_TABLE, key=Key.REQUIRED)
def add_missed_wagers(call: Call, table: str, number: int, body: LateWagers) -> RoundAnswer:
    """Key bets that were on the felt of a live table at the deal, until the cards are in.

    They replace these seats' bets, and the seats decide again.
    """
    with call.at_table(table) as locked:
        bets = bets_by_seat(locked.round(number).rules, body.wagers)
        round_ = second_thoughts.add_missed_bets(
            locked, number, bets, reason=body.reason, signers=call.signers
        )
        return _answer(call, locked, round_)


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
    with call.at_table(table) as locked:
        entered = {
            seat: locked.round(number).rules.parse_hand(cards, showdown.holder_name(seat), field)
            for seat, (cards, field) in written.items()
        }
        return _answer(call, locked, showdown.enter_cards(locked, number, entered))


@routes.post(f"{_ROUND}/cancel", Right.DEAL)
def cancel_round(call: Call, table: str, number: int) -> RoundAnswer:
    """Cancel a round that has no bets."""
    with call.at_table(table) as locked:
        return _answer(call, locked, voiding.cancel_round(locked, number))


def _repeat(locked: LockedTable, number: int, asked: Repeat) -> dict[int, Refusal]:
    if asked.skip_refused:
        return betting.repeat_possible_bets(locked, number, asked.seats)
    betting.repeat_bets(locked, number, asked.seats)
    return {}


def _betting_answer(
    call: Call, locked: LockedTable, number: int, skipped: dict[int, Refusal]
) -> BettingAnswer:
    """Call this once the action's events are written, since an alert writes its own."""
    for refusal in skipped.values():
        # The pit hears of an excluded player who was passed over, as of one who was refused.
        with suppress(Refusal), raising_alerts():
            raise refusal
    return BettingAnswer.model_construct(
        **vars(current_round(call, locked, locked.round(number))),
        skipped=[
            SkippedSeat(seat=seat, code=refusal.code, detail=refusal.detail)
            for seat, refusal in skipped.items()
        ],
    )


def _answer(call: Call, locked: LockedTable, round_: Round) -> RoundAnswer:
    if round_.status == Round.Status.RESOLVING:
        request_settlement(round_)
    return current_round(call, locked, round_)
