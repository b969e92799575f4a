"""Drop counts, taken under the table's lock and written to its log."""

from collections.abc import Sequence
from datetime import date

from accounting import drop
from accounting.models import DropCount, Shift
from casino.alerts.models import Alert
from casino.audit.events.paperwork import DropCounted
from casino.audit.models import Event
from casino.core import house
from casino.core.refusals import NotFound
from casino.tables.signers import Signers
from casino.tables.state import LockedTable, TableState


def find_shift(state: TableState, number: int) -> Shift:
    shift = Shift.objects.filter(tray_id=state.table.tray_id, number=number).first()
    if shift is None:
        raise NotFound("unknown_shift", f"Table {state.table.code} has no shift {number}.")
    return shift


def agreeing_events(shifts: Sequence[Shift]) -> dict[tuple[str, int], int]:
    """By table and shift, the number of the event that agreed each box."""
    agreed = [shift for shift in shifts if shift.drop is not None]
    logged = Event.objects.filter(
        chain_id__in={shift.tray.code for shift in agreed},
        gaming_day__gte=min((shift.gaming_day for shift in agreed), default=date.max),
        kind=DropCounted.kind,
    ).exclude(data__contains={"drop": None})
    return {(each.chain_id, each.data["shift"]): each.number for each in logged}


def count(locked: LockedTable, shift_number: int, amount: int) -> Shift:
    shift = find_shift(locked, shift_number)
    _log(locked, shift, drop.count_drop(shift, amount, counter=locked.by.username, now=locked.now))
    return shift


def recount(
    locked: LockedTable, shift_number: int, amount: int, *, reason: str, signers: Signers
) -> Shift:
    approved_by = signers.witness()
    shift = find_shift(locked, shift_number)
    _log(
        locked,
        shift,
        drop.recount_drop(
            shift,
            amount,
            counter=locked.by.username,
            approved_by=approved_by,
            reason=reason,
            now=locked.now,
        ),
    )
    detail = f"The drop of shift {shift_number} was recounted as {house.money(amount)}: {reason}"
    locked.alert(
        Alert.Kind.DROP_RECOUNTED,
        detail,
        on=shift.gaming_day,
        signers=(locked.by.username, approved_by),
        amount=amount,
    )
    return shift


def _log(locked: LockedTable, shift: Shift, taken: DropCount) -> None:
    # Amounts are logged only once the drop is agreed: whoever reads the log could tell a counter.
    agreed = shift.drop is not None
    locked.record(
        DropCounted(
            shift=shift.number,
            count=str(taken.kind),
            drop=shift.drop,
            amounts=[each.amount for each in shift.drop_counts.order_by("id")] if agreed else None,
            reason=taken.reason,
            approved_by=taken.approved_by,
        )
    )
