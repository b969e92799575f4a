"""Fills and credits: who signs in which order, and when the chips move."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from enum import StrEnum

from django.db.models import QuerySet
from django.db.models.functions import Coalesce

from accounting import gaming_days, locks
from accounting.chips import ChipCount, value_of
from accounting.ledger import CAGE, TRAY, Book, takes_difference
from accounting.models import Signature, Slip, Transfer
from accounting.series import next_number
from accounting.shifts import shift_at
from games.money import format_amount
from games.refusals import Conflict, Invalid

Capacity = Signature.Capacity

_CAGE, _RUNNER, _TABLE = (
    {Capacity.CASHIER},
    {Capacity.RUNNER},
    {Capacity.DEALER, Capacity.SUPERVISOR},
)
_HANDS_PASSED = {
    Slip.Kind.FILL: (_CAGE, _RUNNER, _TABLE),
    Slip.Kind.CREDIT: (_TABLE, _RUNNER, _CAGE),
}


class SlipStatus(StrEnum):
    REQUESTED = "requested"
    ISSUED = "issued"
    CARRIED = "carried"
    RECEIVED = "received"
    VOID = "void"


def progress_of(slip: Slip) -> tuple[SlipStatus, set[Capacity]]:
    """How far the slip has come, and who signs next."""
    if slip.voided_at:
        return SlipStatus.VOID, set()
    signed = {signature.capacity for signature in slip.signatures.all()}
    for status, signers in zip(SlipStatus, _HANDS_PASSED[Slip.Kind(slip.kind)], strict=False):
        if missing := signers - signed:
            return status, missing
    return SlipStatus.RECEIVED, set()


def on_days(first: date | None, last: date | None) -> QuerySet[Slip]:
    """The slips whose `reported_day` is in this range, as the master game report counts them."""
    slips = Slip.objects.alias(day=Coalesce("shift__gaming_day", "gaming_day"))
    return slips.filter(day__range=(first or date.min, last or date.max))


def in_transit() -> QuerySet[Slip]:
    return Slip.objects.filter(completed_at=None, voided_at=None)


def amounts_received(slips: Sequence[Slip]) -> dict[int, int]:
    """By slip number, the true amounts of slips that were amended while their day was open."""
    listed: dict[int | None, Slip] = {slip.number: slip for slip in slips}
    received: dict[int, int] = {}
    for number, kind, source, amount in Transfer.objects.filter(
        slip_number__in=listed, amends__isnull=False, shift__isnull=False
    ).values_list("slip_number", "kind", "source__kind", "amount"):
        more = amount if (source == CAGE.kind) == (kind == Slip.Kind.FILL) else -amount
        slip = listed[number]
        received[slip.number] = received.get(slip.number, slip.amount) + more
    return received


def request_slip(
    book: Book, kind: Slip.Kind, chips: Sequence[ChipCount], *, by: str, **paper: object
) -> Slip:
    amount = value_of(chips)
    if not amount:
        raise Invalid("empty_slip", "A slip must list at least one chip.", "chips")
    return Slip.objects.create(
        number=next_number(Slip.objects, locks.Lock.SLIP_SERIES),
        kind=kind,
        tray_id=book.tray_id,
        gaming_day=book.gaming_day,
        chips=list(chips),
        amount=amount,
        requested_by=by,
        requested_at=book.now,
        **paper,
    )


def sign_slip(book: Book, slip: Slip, *, capacity: Capacity, signer: str) -> None:
    """Add a signature to a slip.

    Its chips are booked once both signers at the table have signed.
    """
    status, due = progress_of(slip)
    if capacity not in due:
        waiting = f" It waits for the {' and '.join(sorted(due))}." if due else ""
        raise Conflict("not_your_turn_to_sign", f"Slip {slip.number} is {status}.{waiting}")
    if slip.signatures.filter(signer=signer).exists():
        raise Conflict(
            "same_signer", f"{signer} has signed slip {slip.number}. It needs four people."
        )
    if capacity in _TABLE and book.shift is None:
        raise Conflict(
            "table_closed", "Chips move only at an open table. Open it or void the slip."
        )
    slip.signatures.create(capacity=capacity, signer=signer, signed_at=book.now)
    if capacity in _TABLE and due == {capacity}:
        _require_chips_for(book, slip)
        _move_chips(book, slip)
    if progress_of(slip)[0] is SlipStatus.RECEIVED:
        slip.completed_at = book.now
    slip.save()


def enter_paper_slip(
    book: Book,
    kind: Slip.Kind,
    chips: Sequence[ChipCount],
    *,
    reference: str,
    signed_at: datetime,
    signers: Mapping[Capacity, str],
    by: str,
    approved_by: str,
) -> Slip:
    """Book a slip written by hand into the shift in which its chips moved."""
    if len(set(signers.values())) < len(Capacity):
        raise Invalid("same_signer", "A slip needs four different signers.", "signers")
    shift = shift_at(book, signed_at, "signed_at")
    gaming_days.require_open(shift.gaming_day)
    locks.take(locks.Lock.SLIP_SERIES)
    if entered := Slip.objects.filter(paper_reference__iexact=reference, voided_at=None).first():
        raise Conflict(
            "paper_slip_entered", f"That paper is already slip {entered.number}.", "reference"
        )
    with book.in_shift(shift):
        slip = request_slip(
            book,
            kind,
            chips,
            by=by,
            paper_reference=reference,
            paper_signed_at=signed_at,
            approved_by=approved_by,
            completed_at=book.now,
        )
        Signature.objects.bulk_create(
            Signature(slip=slip, capacity=capacity, signer=signer, signed_at=signed_at)
            for capacity, signer in signers.items()
        )
        if shift.closed_at:
            # The closer already counted these chips, and booked them as over or short.
            book.move(
                Transfer.Kind.COUNT_DIFFERENCE,
                _into_tray(slip),
                TRAY,
                takes_difference(shift),
                slip_number=slip.number,
            )
        _move_chips(book, slip)
        slip.save()
    return slip


def void_slip(book: Book, slip: Slip, *, by: str, approved_by: str, reason: str) -> None:
    """Void a slip, which keeps its number. Chips that have moved go back by a linked reversal."""
    if slip.voided_at:
        raise Conflict("slip_already_void", f"Slip {slip.number} is already void.")
    gaming_days.require_open(slip.gaming_day)
    if slip.transfer_id:
        if amounts_received([slip]):
            detail = f"Slip {slip.number} has been amended. Amend it to no chips instead."
            raise Conflict("slip_amended", detail)
        if slip.shift != book.shift:
            raise Conflict(
                "shift_closed",
                f"The shift of slip {slip.number} has been counted. Amend its chips instead.",
            )
        book.move(
            Transfer.Kind(slip.kind),
            _into_tray(slip),
            TRAY,
            CAGE,
            slip_number=slip.number,
            reverses_id=slip.transfer_id,
        )
    slip.voided_at, slip.voided_by = book.now, by
    slip.void_approved_by, slip.void_reason = approved_by, reason
    slip.save()


def _into_tray(slip: Slip) -> int:
    return slip.amount if slip.kind == Slip.Kind.FILL else -slip.amount


def _require_chips_for(book: Book, slip: Slip) -> None:
    if book.shift and book.shift.rated:
        return  # Its winnings are in the tray, and not yet in the books.
    if slip.kind == Slip.Kind.CREDIT and slip.amount > book.balances[TRAY]:
        raise Conflict(
            "tray_too_low",
            f"The tray holds {format_amount(book.balances[TRAY])}, "
            f"less than this credit of {format_amount(slip.amount)}. Void the slip.",
        )


def _move_chips(book: Book, slip: Slip) -> None:
    transfer = book.move(
        Transfer.Kind(slip.kind), _into_tray(slip), CAGE, TRAY, slip_number=slip.number
    )
    book.post()
    slip.transfer, slip.shift = transfer, book.shift
