"""What a gaming day still lacks, and freezing it once it lacks nothing."""

import hashlib
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime
from typing import NamedTuple

from accounting import drop, gaming_days, locks, slips
from accounting.gaming_days import Calendar
from accounting.master_game import ShiftResult, results_of, shifts_in
from accounting.models import Adjustment, ClosedDay, ClosingBalance, Restatement, Shift, Transfer
from accounting.periods import Period
from accounting.reconciliation import findings
from accounting.trial_balance import balances_after
from games.refusals import Conflict


class Missing(NamedTuple):
    code: str
    detail: str
    table: str | None = None
    player: int | None = None


def open_days() -> list[date]:
    """Days with a shift, or a posting outside any, that have not been closed, oldest first."""
    last_closed = gaming_days.last_closed()
    kinds = (Shift.objects, Adjustment.objects, Restatement.objects)
    shifts, *others = (
        rows.filter(gaming_day__gt=last_closed).values_list("gaming_day", flat=True)
        for rows in (*kinds, Transfer.objects.filter(shift=None))
    )
    return sorted(shifts.union(*others))


def books_digest(gaming_day: date) -> str:
    """A digest that changes whenever the day gains something that reconciliation compares."""
    results = results_of(list(shifts_in(Period(gaming_day, gaming_day))))
    return digest_of_books(results, Transfer.objects.filter(gaming_day=gaming_day).count())


def digest_of_books(results: list[ShiftResult], transfers: int) -> str:
    # A shift's name is a label, and no part of its books.
    results = [replace(result, shift_name=None) for result in results]
    return hashlib.sha256(repr((results, transfers)).encode()).hexdigest()


def checklist(gaming_day: date, calendar: Calendar, now: datetime) -> Iterator[Missing]:
    if now < calendar.end_of(gaming_day):
        yield Missing("day_not_over", f"Gaming day {gaming_day} has not ended.")
    for earlier in open_days():
        if earlier < gaming_day:
            yield Missing("earlier_day_open", f"Close gaming day {earlier} first.")
    for shift in shifts_in(Period(gaming_day, gaming_day)).prefetch_related("drop_counts"):
        name, status = f"{shift.tray.code} shift {shift.number}", drop.box_status(shift)
        if status is drop.BoxStatus.ON_TABLE:
            yield Missing("shift_open", f"{name} has no closer.", shift.tray.code)
        elif status is not drop.BoxStatus.COUNTED:
            detail = f"The drop of {name} is not agreed: {status.replace('_', ' ')}."
            yield Missing("drop_not_counted", detail, shift.tray.code)
    for slip in slips.in_transit().filter(gaming_day=gaming_day).select_related("tray"):
        yield Missing(
            "slip_open", f"Slip {slip.number} is neither received nor void.", slip.tray.code
        )
    run = findings.latest_runs().filter(gaming_day=gaming_day).first()
    if run is None or run.books_digest != books_digest(gaming_day):
        yield Missing("not_reconciled", "The day has not been reconciled since it last changed.")
    for finding in findings.unexplained().filter(gaming_day=gaming_day).order_by("id"):
        detail = f"Finding {finding.pk} has no approved explanation: {finding.detail}"
        yield Missing("finding_unexplained", detail, finding.table)


def close_day(
    gaming_day: date, calendar: Calendar, *, by: str, tolerance: int, now: datetime
) -> ClosedDay:
    # Checked before the lock too, so that a hopeless attempt never holds up play.
    _require_complete(gaming_day, calendar, now)
    locks.take(locks.Lock.CHART)
    locks.take_day(gaming_day, shared=False)
    gaming_days.require_open(gaming_day)
    _require_complete(gaming_day, calendar, now)
    balances = balances_after(gaming_day)
    day = ClosedDay.objects.create(
        gaming_day=gaming_day, closed_by=by, closed_at=now, tolerance=tolerance
    )
    ClosingBalance.objects.bulk_create(
        ClosingBalance(day=day, account_id=account, balance=balance)
        for account, balance in balances.items()
    )
    return day


def _require_complete(gaming_day: date, calendar: Calendar, now: datetime) -> None:
    if missing := list(checklist(gaming_day, calendar, now)):
        more = f" The day's checklist has {len(missing) - 1} more." if len(missing) > 1 else ""
        raise Conflict("day_incomplete", f"{missing[0].detail}{more}")
