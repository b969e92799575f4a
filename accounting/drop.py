"""The count room: two blind counts of each drop box, and a recount if they differ."""

from datetime import datetime
from enum import StrEnum

from accounting import gaming_days
from accounting.models import DropCount, Shift
from games.refusals import Conflict


class BoxStatus(StrEnum):
    ON_TABLE = "on_table"
    AWAITING_FIRST_COUNT = "awaiting_first_count"
    AWAITING_SECOND_COUNT = "awaiting_second_count"
    COUNTS_DIFFER = "counts_differ"
    COUNTED = "counted"


def box_status(shift: Shift) -> BoxStatus:
    if shift.closed_at is None:
        return BoxStatus.ON_TABLE
    if shift.drop is not None:
        return BoxStatus.COUNTED
    by_counts_taken = (
        BoxStatus.AWAITING_FIRST_COUNT,
        BoxStatus.AWAITING_SECOND_COUNT,
        BoxStatus.COUNTS_DIFFER,
    )
    return by_counts_taken[len(shift.drop_counts.all())]


def count_drop(shift: Shift, amount: int, *, counter: str, now: datetime) -> DropCount:
    """Record a blind count. The caller holds the table's lock."""
    _require_status(shift, BoxStatus.AWAITING_FIRST_COUNT, BoxStatus.AWAITING_SECOND_COUNT)
    first = shift.drop_counts.first()
    if first and first.counted_by == counter:
        raise Conflict(
            "already_counted_by_you",
            f"You have counted {_box(shift)}. Someone else makes the second count.",
        )
    count = DropCount(
        kind=DropCount.Kind.SECOND if first else DropCount.Kind.FIRST,
        amount=amount,
        counted_by=counter,
        counted_at=now,
    )
    return _record(shift, count, final=first is not None and first.amount == amount)


def recount_drop(
    shift: Shift, amount: int, *, counter: str, approved_by: str, reason: str, now: datetime
) -> DropCount:
    """Settle two counts that differ with a third, made in front of a witness."""
    _require_status(shift, BoxStatus.COUNTS_DIFFER)
    count = DropCount(
        kind=DropCount.Kind.RECOUNT,
        amount=amount,
        counted_by=counter,
        counted_at=now,
        reason=reason,
        approved_by=approved_by,
    )
    return _record(shift, count, final=True)


def _record(shift: Shift, count: DropCount, *, final: bool) -> DropCount:
    gaming_days.require_open(shift.gaming_day)
    count.shift, count.gaming_day = shift, shift.gaming_day
    count.save()
    if final:
        shift.drop = count.amount
        shift.save(update_fields=["drop"])
    return count


_WHAT_IT_NEEDS = {
    BoxStatus.ON_TABLE: "is still on the table. Close or roll the shift first",
    BoxStatus.AWAITING_FIRST_COUNT: "needs two blind counts first",
    BoxStatus.AWAITING_SECOND_COUNT: "needs its second blind count first",
    BoxStatus.COUNTS_DIFFER: "has two counts that differ. Recount it with an auditor",
    BoxStatus.COUNTED: "is already counted",
}


def _require_status(shift: Shift, *allowed: BoxStatus) -> None:
    status = box_status(shift)
    if status not in allowed:
        raise Conflict(f"box_{status}", f"Drop: {_box(shift)} {_WHAT_IT_NEEDS[status]}.")


def _box(shift: Shift) -> str:
    return f"the box of {shift.tray.code} shift {shift.number}"
