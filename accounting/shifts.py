"""Openers and closers. After each count, the tray's book value is what was counted."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from accounting import gaming_days
from accounting.chips import ChipCount, value_of
from accounting.ledger import (
    CAGE,
    DROP,
    OVER_SHORT,
    TRAY,
    Book,
    BrokenBooks,
    Place,
    takes_difference,
)
from accounting.models import Shift, ShiftName, Transfer, TrayCount
from games.refusals import Invalid


class Counted(NamedTuple):
    shift: Shift
    difference: int
    """The count less the book value."""


def count_tray(
    chips: Sequence[ChipCount], *, dealer: str, supervisor: str, now: datetime
) -> TrayCount:
    return TrayCount.objects.create(
        chips=list(chips),
        amount=value_of(chips),
        dealer=dealer,
        supervisor=supervisor,
        counted_at=now,
    )


def open_shift(book: Book, opener: TrayCount, **terms: object) -> Counted:
    """Start a shift with this count of the tray. `terms` are further fields of `Shift`.

    A new tray's first opener comes from the cage. Later ones should equal the last closer.
    """
    gaming_days.require_open(book.today)
    last = Shift.objects.filter(tray_id=book.tray_id).order_by("number").last()
    book.shift = shift = Shift.objects.create(
        tray_id=book.tray_id,
        number=last.number + 1 if last else 1,
        gaming_day=book.today,
        opened_at=book.now,
        opener=opener,
        **terms,
    )
    if last is None:
        book.move(Transfer.Kind.OPENING_BANK, opener.amount, CAGE, TRAY)
    return Counted(shift, _agree_with(book, opener, OVER_SHORT))


def close_shift(book: Book, closer: TrayCount) -> Counted:
    """End the shift with this count. Its drop box leaves at book value, until it is counted."""
    shift = book.shift
    if shift is None:
        raise BrokenBooks("There is no shift to close.")
    difference = _agree_with(book, closer, takes_difference(shift))
    book.move(Transfer.Kind.DROP_PULLED, book.balances[DROP], DROP, CAGE)
    shift.closer, shift.closed_at = closer, book.now
    shift.save(update_fields=["closer", "closed_at"])
    book.shift = None
    return Counted(shift, difference)


def shift_at(book: Book, moment: datetime, field: str) -> Shift:
    shifts = Shift.objects.filter(tray_id=book.tray_id, opened_at__lte=moment)
    shift = shifts.order_by("number").last()
    if shift is None or moment > (shift.closed_at or book.now):
        raise Invalid("no_shift_at_that_time", "The table was not open at that time.", field)
    if Shift.objects.filter(
        tray=shift.tray, number__lt=shift.number, opened_at__gt=moment
    ).exists():
        detail = "The clock was set back then, so two shifts share that time. Give one just after."
        raise Invalid("two_shifts_at_that_time", detail, field)
    return shift


def names_of(shift_ids: Iterable[int]) -> dict[int, str]:
    """Shift names by shift id. A shift with no name is left out."""
    named = ShiftName.objects.filter(shift_id__in=shift_ids).order_by("id")
    return dict(named.values_list("shift_id", "name"))


def _agree_with(book: Book, count: TrayCount, other_side: Place) -> int:
    difference = count.amount - book.balances[TRAY]
    book.move(Transfer.Kind.COUNT_DIFFERENCE, difference, other_side, TRAY)
    return difference
