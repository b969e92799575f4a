"""Opening, suspending and closing a table, and who deals at it."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import IntegrityError

from accounting import gaming_days, shifts
from accounting.chips import ChipCount
from accounting.models import Shift, ShiftName, TrayCount
from casino.alerts.models import Alert
from casino.audit import clock
from casino.audit.actors import Actor
from casino.audit.events.paperwork import ShiftClosed, ShiftNamed, ShiftOpened
from casino.audit.events.terms import DealerAssigned, Standing, StatusChanged
from casino.audit.hashing import timestamp
from casino.core import house
from casino.staff.models import Member
from casino.staff.rights import Role
from casino.tables import arrangements
from casino.tables.legality import Action, require
from casino.tables.models import Table
from casino.tables.signers import Signers
from casino.tables.state import LockedTable, at_table
from games.refusals import Conflict, Invalid

EARLY_CHANGE = timedelta(hours=1)
"""A count made up to this long before a named shift starts is taken to open that shift."""


def open_table(locked: LockedTable, chips: Sequence[ChipCount], signers: Signers) -> None:
    """Count the tray and open the table. The dealer who signs the count becomes its dealer."""
    dealer, _ = signers.dealer_and_supervisor()
    require(locked, Action.OPEN)
    assign_dealer(locked, dealer)
    _open_shift(locked, _count(locked, chips, signers))
    _set_status(locked, Table.Status.OPEN)


def roll_shift(locked: LockedTable, chips: Sequence[ChipCount], signers: Signers) -> None:
    """One count closes a shift and opens the next, with the players still seated."""
    require(locked, Action.ROLL_SHIFT)
    count = _count(locked, chips, signers)
    _close_shift(locked, count)
    _open_shift(locked, count)
    locked.save("shift")


def close_table(locked: LockedTable, chips: Sequence[ChipCount], signers: Signers) -> None:
    require(locked, Action.CLOSE)
    _close_shift(locked, _count(locked, chips, signers))
    _set_status(locked, Table.Status.CLOSED)
    assign_dealer(locked, None)


def suspend(locked: LockedTable) -> None:
    """Stop new rounds at the table. A round in progress is played out."""
    require(locked, Action.SUSPEND)
    _set_status(locked, Table.Status.SUSPENDED)


def resume(locked: LockedTable) -> None:
    require(locked, Action.RESUME)
    _set_status(locked, Table.Status.OPEN)


def assign_dealer(locked: LockedTable, dealer: Member | None) -> None:
    """Change the table's dealer, which may be done at any moment and needs no count."""
    if dealer and not _lock_if_dealer(dealer.pk):
        raise Invalid("not_a_dealer", f"{dealer.username} is not an active dealer.", "dealer")
    locked.table.dealer = dealer
    try:
        locked.save("dealer")
    except IntegrityError:
        raise Conflict(
            "dealer_at_another_table",
            f"{locked.table.dealer_id} is at another table. Relieve them there first.",
            "dealer",
        ) from None
    locked.record(DealerAssigned(dealer=locked.table.dealer_id))


def name_shift(locked: LockedTable, shift: Shift, name: str) -> str:
    """Name a shift, and return the name as the house spells it.

    If the house lists its shifts, it must be one of those.
    """
    if not any(each.isalpha() for each in name):
        detail = "Use a word, such as swing. A count file would take a number for the shift's own."
        raise Invalid("invalid_field", detail, "shift_name")
    known = {each.casefold(): each for each in settings.CASINO_SHIFTS}
    if known and name.casefold() not in known:
        detail = f"The house's shifts are {', '.join(known.values())}."
        raise Invalid("unknown_shift_name", detail, "shift_name")
    gaming_days.require_open(shift.gaming_day)
    name = known.get(name.casefold(), name)
    if shifts.names_of([shift.pk]).get(shift.pk) != name:
        ShiftName.objects.create(shift=shift, gaming_day=shift.gaming_day, name=name)
        locked.record(ShiftNamed(shift=shift.number, name=name))
    return name


def _name_by_the_clock(now: datetime) -> str | None:
    time = (now + EARLY_CHANGE).astimezone(house.zone_at(now)).time()
    starts = sorted((start, str(name)) for name, start in settings.CASINO_SHIFTS.items())
    # Before the first start, last night's last shift is still running.
    begun = [name for start, name in starts if start <= time] or [name for _, name in starts]
    return begun[-1] if begun else None


def stand_down(username: str, *, by: Actor, now: datetime) -> None:
    """Take someone who is about to stop being a dealer off their table, if they have one."""
    if not _lock_if_dealer(username):
        return
    for code in Table.objects.filter(dealer=username).values_list("code", flat=True):
        with at_table(code, by=by, now=now) as locked:
            if locked.table.dealer_id == username:
                assign_dealer(locked, None)
                detail = f"{username} may no longer deal. Give the table another dealer."
                locked.alert(Alert.Kind.FLOOR_CALLED, detail)


def _lock_if_dealer(username: str) -> bool:
    """Lock an active dealer's row, so that they get no table just as they are stood down."""
    dealers = Member.objects.filter(role=Role.DEALER, active=True)
    return bool(dealers.select_for_update(no_key=True).filter(pk=username).values_list("pk"))


def _set_status(locked: LockedTable, status: Table.Status) -> None:
    locked.table.status = status
    locked.save("status", "shift")
    locked.record(StatusChanged(status=status.value))


def _count(locked: LockedTable, chips: Sequence[ChipCount], signers: Signers) -> TrayCount:
    dealer, supervisor = signers.dealer_and_supervisor()
    signers.approver(locked.table)
    return shifts.count_tray(chips, dealer=dealer.pk, supervisor=supervisor.pk, now=locked.now)


def _open_shift(locked: LockedTable, opener: TrayCount) -> None:
    clock.require_believable(locked.now)
    locked.book.today = locked.today
    table = locked.table
    table.shift, difference = counted = shifts.open_shift(
        locked.book,
        opener,
        game=table.rated_game or locked.rules.game.key,
        rated=table.is_rated,
        pocket_chips=table.pocket_chips,
    )
    day_ends = timestamp(house.calendar().end_of(counted.shift.gaming_day))
    locked.record(
        ShiftOpened(**_as_logged(counted, opener), standing=_standing(locked), day_ends=day_ends)
    )
    arrangements.log_for_new_shift(locked)
    if name := _name_by_the_clock(locked.now):
        name_shift(locked, counted.shift, name)
    locked.ask_for_fill_if_low()
    if difference:
        detail = f"The opener differs from the last closer by {house.money(difference)}."
        locked.alert(
            Alert.Kind.OPENER_DIFFERS,
            detail,
            signers=(opener.dealer, opener.supervisor),
            amount=difference,
        )


def _close_shift(locked: LockedTable, closer: TrayCount) -> None:
    _, difference = counted = shifts.close_shift(locked.book, closer)
    locked.record(ShiftClosed(**_as_logged(counted, closer)))
    # Reconciliation finds a difference too, but only after the drop is counted, when the dealer has
    # gone home.
    if not locked.table.is_rated and abs(difference) > settings.CASINO_VARIANCE_TOLERANCE:
        detail = f"The closer differs from the book value by {house.money(difference)}."
        locked.alert(
            Alert.Kind.CLOSER_DIFFERS,
            detail,
            signers=(closer.dealer, closer.supervisor),
            amount=difference,
        )
    locked.table.shift = None


def _as_logged(counted: shifts.Counted, count: TrayCount) -> dict[str, Any]:
    told = {name: getattr(count, name) for name in ("chips", "amount", "dealer", "supervisor")}
    return told | {"shift": counted.shift.number, "difference": counted.difference}


def _standing(locked: LockedTable) -> Standing:
    table = locked.table
    return Standing(
        table_kind=str(table.kind),
        seats=len(locked.seats),
        status=str(table.status),
        limits=table.limits,
        rule_set_hash=table.rule_set_id,
        jackpot=table.jackpot,
        decision_seconds=table.decision_seconds,
        hold_awards_above=table.hold_awards_above,
        pocket_chips=table.pocket_chips,
        last_round=table.round.number if table.round else 0,
        held_round=table.held_round,
        seated={
            str(each.seat_number): {
                "player": each.player_id,
                "spared_minimums": dict(each.spared_minimums),
            }
            for each in locked.sittings
        },
    )
