"""When a round goes wrong: voids, mispays, corrections and large awards."""

from datetime import date, datetime
from typing import Annotated

from pydantic import Field

from accounting.models import Adjustment
from casino.api.answers.rounds import RoundAnswer, current_round
from casino.api.bets import MOST_BETS, BetType
from casino.api.calls import Call
from casino.api.operations import Key, Routes
from casino.api.paging import Page, given, page_of
from casino.api.periods import PagedPeriod
from casino.api.shapes import (
    Answer,
    Body,
    Cosigned,
    Credentials,
    Flow,
    Money,
    Note,
    Number,
    SeatNumber,
    SignedAmount,
    example,
    example_cosigner,
)
from casino.staff.rights import Right
from casino.tables import correcting, supervising, voiding
from games.bets import MAX_SEATS

routes = Routes("Corrections")

_ROUND = "tables/{table}/rounds/{number}"


class VoidRequest(Cosigned):
    model_config = example(
        reason="exposed_card", note="Seat 3's card turned over", cosigner=example_cosigner()
    )

    reason: voiding.VoidReason
    note: Note | None = None


class BetNet(Body):
    seat: SeatNumber
    bet_type: BetType
    net: SignedAmount = Field(description="The player's gain: negative if the stake is taken.")


BetNets = Annotated[list[BetNet], Field(min_length=1, max_length=MAX_SEATS * MOST_BETS)]


class Payments(Body):
    model_config = example(payments=[{"seat": 1, "bet_type": "play", "net": 2000}])

    payments: BetNets
    cosigner: Credentials | None = Field(
        None, description="A supervisor, once the round's overpayments pass the maximum Ante."
    )


class Correction(Cosigned):
    model_config = example(
        bets=[{"seat": 1, "bet_type": "ante", "net": 1000}],
        reason="Card entered wrongly",
        cosigner=example_cosigner(),
    )

    bets: BetNets
    method: Adjustment.Method = Adjustment.Method.CHIPS
    reason: Note


class Acknowledgement(Body):
    cosigner: Credentials | None = Field(None, description="The supervisor, if a dealer calls.")


class AdjustmentAnswer(Answer):
    id: int
    kind: Adjustment.Kind
    method: Adjustment.Method
    table: str
    gaming_day: date = Field(description="The day that it is posted to.")
    round_number: int
    round_gaming_day: date
    seat: int
    bet_type: BetType
    net: Money = Field(description="The player's net on the bet from now on.")
    win: Flow = Field(description="What the house gains by the adjustment.")
    reason: str
    made_by: str
    approved_by: str | None
    at: datetime


class AdjustmentFilter(PagedPeriod):
    kind: Adjustment.Kind | None = None
    round: Number | None = None


@routes.post(f"{_ROUND}/void", Right.CO_SIGN_AT_TABLE)
def void_round(call: Call, table: str, number: int, body: VoidRequest) -> RoundAnswer:
    """Void a round that has not ended.

    Stakes go back, the seed is revealed, and the result that it would have had is recorded.
    """
    with call.at_table(table) as locked:
        round_ = voiding.void_round(
            locked, number, reason=body.reason, note=body.note, signers=call.signers
        )
        return current_round(call, locked, round_)


@routes.post(f"{_ROUND}/payments", Right.DEAL, key=Key.REQUIRED)
def record_payments(call: Call, table: str, number: int, body: Payments) -> Page[AdjustmentAnswer]:
    """Enter what was really paid at a live table.

    The answer lists the mispays: each payment that differs from the engine's.
    """
    with call.at_table(table) as locked:
        mispays = correcting.record_payments(
            locked,
            number,
            _payments(body.payments),
            signers=call.signers if call.identified else None,
        )
        return _page(mispays)


@routes.post(f"{_ROUND}/corrections", Right.CO_SIGN_AT_TABLE, key=Key.REQUIRED)
def correct_round(call: Call, table: str, number: int, body: Correction) -> Page[AdjustmentAnswer]:
    """Correct bets of a settled round.

    Each bet can be corrected once. If the player has left, use `receivable` or `write_off`.
    """
    with call.at_table(table) as locked:
        return _page(
            correcting.correct(
                locked,
                number,
                _payments(body.bets),
                method=body.method,
                reason=body.reason,
                signers=call.signers,
            )
        )


@routes.post(f"{_ROUND}/acknowledge", Right.CO_SIGN_AT_TABLE)
def acknowledge_award(call: Call, table: str, number: int, body: Acknowledgement) -> RoundAnswer:
    """Acknowledge a large award, so that the next round may be dealt."""
    supervisor = call.member if call.may(Right.SUPERVISE) else call.cosigner
    with call.at_table(table) as locked:
        return current_round(
            call, locked, supervising.acknowledge_award(locked, number, supervisor=supervisor)
        )


@routes.get("adjustments", Right.VIEW_REPORTS)
def list_adjustments(call: Call, query: AdjustmentFilter) -> Page[AdjustmentAnswer]:
    """List the mispays, corrections and amendments of bets that were posted in a period."""
    posted = Adjustment.objects.filter(
        query.period(call).covers("tray__code"), **given(kind=query.kind, round_number=query.round)
    )
    return _page(*page_of(call, query, posted.select_related("tray"), "id"))


def _payments(nets: list[BetNet]) -> list[correcting.Payment]:
    return [correcting.Payment(each.seat, str(each.bet_type), each.net) for each in nets]


def _page(adjustments: list[Adjustment], following: str | None = None) -> Page[AdjustmentAnswer]:
    return Page(
        results=[AdjustmentAnswer(**vars(each), table=each.tray.code) for each in adjustments],
        next=following,
    )
