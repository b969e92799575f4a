"""Opening, suspending and closing a table, and who deals at it."""

from collections.abc import Sequence
from datetime import datetime

from django.conf import settings
from django.db import IntegrityError

from accounting import shifts
from accounting.chips import ChipCount
from accounting.models import TrayCount
from casino import house
from casino.alerts.models import Alert
from casino.audit import clock
from casino.audit.actors import Actor
from casino.audit.events.paperwork import ShiftClosed, ShiftOpened, TrayCounted
from casino.audit.events.terms import DealerAssigned, StatusChanged
from casino.staff.models import Member
from casino.staff.rights import Role
from casino.tables.legality import Action, require
from casino.tables.models import Table
from casino.tables.signers import Signers
from casino.tables.state import LockedTable, at_table
from games.refusals import Conflict, Invalid


def open_table(at: LockedTable, chips: Sequence[ChipCount], signers: Signers) -> None:
    """The dealer who signs the opener deals."""
    dealer, _ = signers.dealer_and_supervisor()
    require(at, Action.OPEN)
    assign_dealer(at, dealer)
    _open_shift(at, _count(at, chips, signers))
    _set_status(at, Table.Status.OPEN)


def roll_shift(at: LockedTable, chips: Sequence[ChipCount], signers: Signers) -> None:
    """One count closes a shift and opens the next, with the players still seated."""
    require(at, Action.ROLL_SHIFT)
    count = _count(at, chips, signers)
    _close_shift(at, count)
    _open_shift(at, count)
    at.save("shift")


def close_table(at: LockedTable, chips: Sequence[ChipCount], signers: Signers) -> None:
    require(at, Action.CLOSE)
    _close_shift(at, _count(at, chips, signers))
    _set_status(at, Table.Status.CLOSED)
    assign_dealer(at, None)


def suspend(at: LockedTable) -> None:
    """A round in progress is played out."""
    require(at, Action.SUSPEND)
    _set_status(at, Table.Status.SUSPENDED)


def resume(at: LockedTable) -> None:
    require(at, Action.RESUME)
    _set_status(at, Table.Status.OPEN)


def assign_dealer(at: LockedTable, dealer: Member | None) -> None:
    """A relief takes over at any moment, with no count."""
    if dealer and not _lock_if_dealer(dealer.pk):
        raise Invalid("not_a_dealer", f"{dealer.username} is not an active dealer.", "dealer")
    at.table.dealer = dealer
    try:
        at.save("dealer")
    except IntegrityError:
        raise Conflict(
            "dealer_at_another_table",
            f"{at.table.dealer_id} is at another table. Relieve them there first.",
            "dealer",
        ) from None
    at.record(DealerAssigned(dealer=at.table.dealer_id))


def stand_down(username: str, *, by: Actor, now: datetime) -> None:
    """Take someone who is about to stop being a dealer off their table, if they have one."""
    if not _lock_if_dealer(username):
        return
    for code in Table.objects.filter(dealer=username).values_list("code", flat=True):
        with at_table(code, by=by, now=now) as at:
            if at.table.dealer_id == username:
                assign_dealer(at, None)
                detail = f"{username} may no longer deal. Give the table another dealer."
                at.alert(Alert.Kind.FLOOR_CALLED, detail)


def _lock_if_dealer(username: str) -> bool:
    """The lock keeps a table from being given to someone at the instant they are stood down."""
    dealers = Member.objects.filter(role=Role.DEALER, active=True)
    return bool(dealers.select_for_update(no_key=True).filter(pk=username).values_list("pk"))


def _set_status(at: LockedTable, status: Table.Status) -> None:
    at.table.status = status
    at.save("status", "shift")
    at.record(StatusChanged(status=status.value))


def _count(at: LockedTable, chips: Sequence[ChipCount], signers: Signers) -> TrayCount:
    dealer, supervisor = signers.dealer_and_supervisor()
    signers.approver(at.table)
    return shifts.count_tray(chips, dealer=dealer.pk, supervisor=supervisor.pk, now=at.now)


def _open_shift(at: LockedTable, opener: TrayCount) -> None:
    clock.require_believable(at.now)
    at.book.today = at.today
    at.table.shift, difference = counted = shifts.open_shift(at.book, opener)
    _log_count(at, ShiftOpened, counted, opener)
    at.ask_for_fill_if_low()
    if difference:
        detail = f"The opener differs from the last closer by {house.money(difference)}."
        at.alert(
            Alert.Kind.OPENER_DIFFERS,
            detail,
            signers=(opener.dealer, opener.supervisor),
            amount=difference,
        )


def _close_shift(at: LockedTable, closer: TrayCount) -> None:
    _, difference = counted = shifts.close_shift(at.book, closer)
    _log_count(at, ShiftClosed, counted, closer)
    # Reconciliation finds it too, but only once the drop is counted and the dealer has gone home.
    if abs(difference) > settings.CASINO_VARIANCE_TOLERANCE:
        detail = f"The closer differs from the book value by {house.money(difference)}."
        at.alert(
            Alert.Kind.CLOSER_DIFFERS,
            detail,
            signers=(closer.dealer, closer.supervisor),
            amount=difference,
        )
    at.table.shift = None


def _log_count(
    at: LockedTable, kind: type[TrayCounted], counted: shifts.Counted, count: TrayCount
) -> None:
    at.record(
        kind(
            shift=counted.shift.number,
            chips=count.chips,
            amount=count.amount,
            difference=counted.difference,
            dealer=count.dealer,
            supervisor=count.supervisor,
        )
    )
