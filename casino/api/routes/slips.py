"""Fills and credits."""

from datetime import date, datetime
from http import HTTPStatus
from typing import Any

from django.http import HttpResponse
from pydantic import Field

from accounting import slips
from accounting.models import Signature, Slip
from casino.api.calls import Call
from casino.api.operations import Key, Routes
from casino.api.paging import Page, Paged, given, page_of
from casino.api.printing import printable_slip
from casino.api.shapes import (
    Answer,
    Body,
    Chips,
    Cosigned,
    Credentials,
    GamingDay,
    Moment,
    Money,
    Name,
    Note,
    TableCode,
    Username,
    WithChips,
    example,
)
from casino.staff.rights import Right
from casino.staff.roster import find_member
from casino.tables import fills, slip_disputes

routes = Routes("Fills and credits")


class SlipRequest(WithChips):
    model_config = example(kind="fill", chips=[{"denomination": 2500, "count": 200}])

    kind: Slip.Kind


class PaperSigners(Body):
    cashier: Username
    runner: Username
    dealer: Username
    supervisor: Username


class PaperSlip(WithChips, Cosigned):
    kind: Slip.Kind
    reference: Name = Field(description="The number printed on the paper.")
    signed_at: Moment = Field(description="When the chips moved.")
    signers: PaperSigners


class Signing(Body):
    cosigner: Credentials | None = Field(None, description="Who signs, if not the caller.")


class SlipVoid(Cosigned):
    reason: Note


class SlipDispute(Body):
    note: Note


class SlipReceipt(WithChips, Cosigned):
    """`chips` are the ones that came."""

    reason: Note


class SignatureAnswer(Answer):
    capacity: Signature.Capacity
    signer: str
    signed_at: datetime


class SlipAnswer(Answer):
    number: int
    kind: Slip.Kind
    table: str
    gaming_day: date = Field(description="The day its chips moved; until then, `requested_on`.")
    requested_on: date = Field(description="The gaming day on which it was requested.")
    status: slips.SlipStatus
    awaiting: list[Signature.Capacity]
    chips: list[Chips]
    amount: Money
    requested_by: str
    requested_at: datetime
    signatures: list[SignatureAnswer]
    paper_reference: str | None
    paper_signed_at: datetime | None
    voided_by: str | None
    voided_at: datetime | None
    void_reason: str | None
    amount_received: Money | None = Field(description="Null unless it was amended on an open day.")


class SlipFilter(Paged):
    table: TableCode | None = None
    first: GamingDay | None = Field(None, alias="from")
    last: GamingDay | None = Field(None, alias="to")
    open: bool = Field(False, description="Only those that still need a signature.")


@routes.post("tables/{table}/slips", Right.SUPERVISE, status=HTTPStatus.CREATED, key=Key.REQUIRED)
def request_slip(call: Call, table: str, body: SlipRequest) -> SlipAnswer:
    """Ask for a fill or a credit."""
    with call.at_table(table) as locked:
        return _answer(fills.request(locked, body.kind, body.counted()))


@routes.post(
    "tables/{table}/paper-slips", Right.SUPERVISE, status=HTTPStatus.CREATED, key=Key.REQUIRED
)
def enter_paper_slip(call: Call, table: str, body: PaperSlip) -> SlipAnswer:
    """Enter a slip that was written by hand.

    It goes into the shift in which it was signed, as long as that day is open.
    """
    signers = {
        Signature.Capacity(capacity): find_member(name, f"signers.{capacity}")
        for capacity, name in body.signers
    }
    with call.at_table(table) as locked:
        return _answer(
            fills.enter_paper(
                locked,
                body.kind,
                body.counted(),
                reference=body.reference,
                signed_at=body.signed_at,
                signers=signers,
                entered_by=call.signers,
            )
        )


@routes.get("slips", Right.VIEW_SLIPS)
def list_slips(call: Call, query: SlipFilter) -> Page[SlipAnswer]:
    """List slips, newest first.

    A dealer sees only their own table's.
    """
    found = slips.on_days(query.first, query.last).filter(**given(tray__code=query.table))
    if query.open:
        found &= slips.in_transit()
    if call.is_dealer:
        found = found.filter(tray__table__dealer=call.member)
    rows, following = page_of(
        call, query, found.select_related("tray", "shift").prefetch_related("signatures"), "-number"
    )
    return Page(results=_answers(rows), next=following)


@routes.get("slips/{number}", Right.VIEW_SLIPS)
def get_slip(call: Call, number: int) -> SlipAnswer:
    """Read a slip."""
    return _answer(_visible_slip(call, number))


@routes.get("slips/{number}/print", Right.VIEW_SLIPS, produces=("text/html",))
def print_slip(call: Call, number: int) -> HttpResponse:
    """Get a slip as a page to print."""
    return printable_slip(_visible_slip(call, number))


@routes.post("slips/{number}/sign", Right.SIGN_SLIPS, key=Key.REQUIRED)
def sign_slip(call: Call, number: int, body: Signing) -> SlipAnswer:
    """Sign a slip in the capacity of the signer's role.

    A fill goes from cashier to runner to the dealer and a supervisor; a credit, the other way.
    """
    with call.at_table(_visible_slip(call, number).tray.code) as locked:
        return _answer(fills.sign(locked, number, call.identified or call.member))


@routes.post("slips/{number}/dispute", Right.SIGN_SLIPS)
def dispute_slip(call: Call, number: int, body: SlipDispute) -> SlipAnswer:
    """Tell the pit that the chips do not match the slip. Nothing is signed or moved."""
    with call.at_table(_visible_slip(call, number).tray.code) as locked:
        return _answer(slip_disputes.dispute(locked, number, body.note))


@routes.post("slips/{number}/receive", Right.SIGN_SLIPS, key=Key.REQUIRED)
def receive_slip(call: Call, number: int, body: SlipReceipt) -> SlipAnswer:
    """Give a slip its last signature when other chips arrived, and amend it to those chips.

    For a fill, the dealer and a supervisor call and co-sign. For a credit, the cashier calls.
    """
    with call.at_table(_visible_slip(call, number).tray.code) as locked:
        slip = slip_disputes.receive(
            locked, number, body.counted(), reason=body.reason, signers=call.signers
        )
    return _answer(slip)


@routes.post("slips/{number}/void", Right.SUPERVISE, key=Key.REQUIRED)
def void_slip(call: Call, number: int, body: SlipVoid) -> SlipAnswer:
    """Void a slip, which keeps its number."""
    with call.at_table(_visible_slip(call, number).tray.code) as locked:
        return _answer(fills.void(locked, number, reason=body.reason, signers=call.signers))


def _visible_slip(call: Call, number: int) -> Slip:
    slip = fills.find_slip(number)
    call.anyone.require_table(slip.tray.code)
    return slip


def _answer(slip: Slip) -> SlipAnswer:
    return _answers([slip])[0]


def _answers(found: list[Slip]) -> list[SlipAnswer]:
    received = slips.amounts_received(found)
    return [_described(slip, received.get(slip.number)) for slip in found]


def _described(slip: Slip, amount_received: int | None) -> SlipAnswer:
    status, awaiting = slips.progress_of(slip)
    signatures = [SignatureAnswer.model_validate(each) for each in slip.signatures.all()]
    fields: dict[str, Any] = vars(slip) | {"gaming_day": slip.reported_day}
    return SlipAnswer(
        **fields,
        requested_on=slip.gaming_day,
        table=slip.tray.code,
        status=status,
        awaiting=sorted(awaiting),
        signatures=signatures,
        amount_received=amount_received,
    )
