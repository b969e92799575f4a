"""A hand pay, with its winner and what it waits for."""

from collections.abc import Sequence
from datetime import date, datetime
from enum import StrEnum, auto

from pydantic import Field

from accounting.models import HandPay
from casino.api.answers.players import display_name
from casino.api.calls import Call
from casino.api.shapes import Answer, Flow
from casino.players import identity, identity_checks
from casino.tables.jackpots.hand_pays import bar_on
from casino.tables.models import Sitting


class HandPayStatus(StrEnum):
    OWED = auto()
    VERIFIED = auto()
    PAID = auto()
    VOID = auto()
    OVERPAID = auto()
    """Void, but paid and not yet got back."""


class HandPayAnswer(Answer):
    number: int
    status: HandPayStatus
    table: str
    gaming_day: date
    written_at: datetime
    round_number: int
    seat: int
    player: int
    display_name: str | None = Field(description="The name or description. Needs `view_players`.")
    amount: Flow
    from_tray: Flow = Field(description="Winnings that the table did not pay in chips.")
    from_meter: Flow
    jackpot: str | None
    reportable: Flow = Field(description="The part that is reported for tax, net of its stakes.")
    needs_identity: bool = Field(description="Payment waits for a full check of identity.")
    held: bool = Field(description="Payment waits because the winner is excluded or under age.")
    verified_by: str | None
    verified_at: datetime | None
    method: HandPay.Method | None
    paid_by: str | None
    paid_at: datetime | None


def hand_pay_answers(call: Call, slips: Sequence[HandPay]) -> list[HandPayAnswer]:
    sittings = Sitting.objects.filter(pk__in=[slip.sitting_id for slip in slips])
    seated = dict(sittings.values_list("pk", "player_id"))
    players, answers = identity.current_of(seated.values()), []
    for slip in slips:
        winner, waits = players[seated[slip.sitting_id]], not (slip.paid_at or slip.voided_at)
        is_reported = waits and bool(slip.reportable)
        answers.append(
            HandPayAnswer(
                **vars(slip),
                status=_status(slip),
                table=slip.tray.code,
                amount=slip.amount,
                player=winner.pk,
                display_name=display_name(call, winner),
                needs_identity=is_reported
                and not identity_checks.is_complete(winner.pk, call.today),
                held=waits and bool(bar_on(slip, winner.pk, call.now)),
            )
        )
    return answers


def _status(slip: HandPay) -> HandPayStatus:
    if slip.voided_at:
        return HandPayStatus.OVERPAID if slip.paid_at else HandPayStatus.VOID
    if slip.paid_at:
        return HandPayStatus.PAID
    return HandPayStatus.VERIFIED if slip.verified_at else HandPayStatus.OWED
