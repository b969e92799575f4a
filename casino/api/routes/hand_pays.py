"""Awards that the cage pays against a slip."""

from datetime import date

from django.db.models import Q
from django.http import HttpResponse
from pydantic import Field

from accounting.models import HandPay
from casino.api.answers.hand_pays import HandPayAnswer, hand_pay_answers
from casino.api.calls import Call
from casino.api.operations import Key, Routes
from casino.api.paging import Page, Paged, given, page_of
from casino.api.periods import require_in_order
from casino.api.printing import printable_hand_pay
from casino.api.shapes import (
    Body,
    Cosigned,
    Credentials,
    GamingDay,
    Note,
    TableCode,
    example,
    example_cosigner,
)
from casino.staff.rights import Right
from casino.tables.jackpots import hand_pays
from casino.tables.jackpots.hand_pays import find_hand_pay

routes = Routes("Jackpots")


class HandPayment(Body):
    model_config = example(method="cheque")

    method: HandPay.Method = Field(description="Cash goes in the cash log.")
    cosigner: Credentials | None = Field(None, description="A supervisor, for `withheld`.")


class TakingBack(Cosigned):
    model_config = example(
        reason="Keyed on the wrong slip",
        cosigner=example_cosigner("pat"),
    )

    reason: Note


class HandPayFilter(Paged):
    table: TableCode | None = None
    first: GamingDay | None = Field(None, alias="from", description="A gaming day.")
    last: GamingDay | None = Field(None, alias="to")
    open: bool = Field(
        False, description="Only those still owed, or paid and then voided but not got back."
    )
    reportable: bool = Field(False, description="Only those that are reported for tax.")


@routes.get("hand-pays", Right.VIEW_HAND_PAYS)
def list_hand_pays(call: Call, query: HandPayFilter) -> Page[HandPayAnswer]:
    """List hand pays, newest first. With `reportable`, this is the report for tax."""
    require_in_order(query.first, query.last)
    unsettled = Q(voided_at=None, paid_at=None) | Q(voided_at__isnull=False, paid_at__isnull=False)
    found = HandPay.objects.select_related("tray").filter(
        unsettled if query.open else Q(),
        Q(reportable__gt=0, voided_at=None) if query.reportable else Q(),
        gaming_day__range=(query.first or date.min, query.last or date.max),
        **given(tray__code=query.table),
    )
    rows, following = page_of(call, query, found, "-number")
    return Page(results=hand_pay_answers(call, rows), next=following)


@routes.get("hand-pays/{number}", Right.VIEW_HAND_PAYS)
def get_hand_pay(call: Call, number: int) -> HandPayAnswer:
    """Read a hand pay."""
    return hand_pay_answers(call, [find_hand_pay(number)])[0]


@routes.get("hand-pays/{number}/print", Right.VIEW_HAND_PAYS, produces=("text/html",))
def print_hand_pay(call: Call, number: int) -> HttpResponse:
    """Get a hand pay's slip as a page to print and sign."""
    return printable_hand_pay(get_hand_pay(call, number))


@routes.post("hand-pays/{number}/verify", Right.SUPERVISE)
def verify_hand_pay(call: Call, number: int) -> HandPayAnswer:
    """Say that the hand is what was keyed. If it is not, amend the round instead."""
    with call.at_table(find_hand_pay(number).tray.code) as locked:
        hand_pays.verify(locked, number)
    return get_hand_pay(call, number)


@routes.post("hand-pays/{number}/pay", Right.PAY_BY_HAND, key=Key.REQUIRED)
def pay_hand_pay(call: Call, number: int, body: HandPayment) -> HandPayAnswer:
    """Pay a verified award, or withhold one that is held."""
    with call.at_table(find_hand_pay(number).tray.code) as locked:
        hand_pays.pay(locked, number, body.method, call.signers if call.identified else None)
    return get_hand_pay(call, number)


@routes.post("hand-pays/{number}/take-back", Right.PAY_BY_HAND, key=Key.REQUIRED)
def take_back_hand_pay(call: Call, number: int, body: TakingBack) -> HandPayAnswer:
    """Undo a payment, with a supervisor."""
    with call.at_table(find_hand_pay(number).tray.code) as locked:
        hand_pays.take_back(locked, number, reason=body.reason, signers=call.signers)
    return get_hand_pay(call, number)
