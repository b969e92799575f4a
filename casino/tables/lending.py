"""Credit lines, and lending chips on a marker and taking them back."""

from datetime import date, datetime
from typing import Any

from django.db import transaction

from accounting import gaming_days, markers
from accounting.ledger import CAGE, CAGE_MARKERS, DROP, MARKERS, OUTSIDE, TRAY, Book, Place
from accounting.models import CreditLine, Handover, Loan, Marker, Transfer
from accounting.restating import Restating
from casino.alerts.models import Alert
from casino.audit.actors import Actor
from casino.audit.events.markers import (
    CreditLineSet,
    MarkerHandedOver,
    MarkerIssued,
    MarkerPaid,
    Papers,
)
from casino.audit.log import record_for_casino
from casino.core import house
from casino.core.refusals import Forbidden, NotFound
from casino.players import identity
from casino.players.exclusions import excluded_among
from casino.staff.rights import Right
from casino.tables.buy_ins import Cash, report_cash
from casino.tables.legality import Action, require
from casino.tables.screening import screen
from casino.tables.signers import Signers
from casino.tables.state import LockedTable
from games.bets import require_whole_chips
from games.limits import SMALLEST_CHIP
from games.money import format_amount
from games.refusals import Conflict, Invalid

Kind = Transfer.Kind


def find_marker(number: int) -> Marker:
    marker = Marker.objects.select_related("loan__tray", "tray").filter(number=number).first()
    if marker is None:
        raise NotFound("unknown_marker", f"There is no marker {number}.")
    return marker


def credit_of(player_id: int) -> markers.Credit:
    return markers.credit_of(identity.ids_of(player_id))


@transaction.atomic
def set_credit_line(player_id: int, limit: int, *, by: Actor, now: datetime) -> None:
    """Set a player's credit limit. One below their debt only stops further lending."""
    player = identity.lock(identity.current(player_id).pk)
    before = credit_of(player.pk).limit
    if limit > before and not player.name:
        raise Conflict("player_unnamed", "Name this player from their papers first.")
    if limit > before and excluded_among([player.pk], now):
        raise Conflict("player_excluded", "This player is excluded, and gets no credit.")
    if limit != before:
        CreditLine.objects.create(player_id=player.pk, limit=limit, set_by=by.username, set_at=now)
        record_for_casino(CreditLineSet(player=player.pk, limit=limit), by=by, now=now)


def issue(
    locked: LockedTable,
    seat: int,
    amount: int,
    *,
    signers: Signers,
    over_line_reason: str | None = None,
) -> Marker:
    approved_by, seat = signers.approver(locked.table), locked.first_hand_of(seat)
    player = locked.sitting(seat).player_id
    require(locked, Action.SIT)
    require_whole_chips(amount, locked.table.limits[SMALLEST_CHIP], "amount")
    credit = credit_of(identity.lock(player).pk)
    screen(locked, {seat: player}, wanting="credit", field="seat")
    is_over = amount > credit.available
    if is_over:
        _require_leave_to_pass(credit, signers, over_line_reason)
    loan = Loan.objects.create(
        player_id=player,
        tray_id=locked.table.tray_id,
        seat=seat,
        gaming_day=locked.gaming_day,
        lent_at=locked.now,
    )
    marker = markers.write(locked.book, loan, amount, _signed(locked, approved_by))
    move_loan(locked.book, amount, MARKERS, seat, locked.purse(seat))
    locked.record(
        MarkerIssued(
            marker=marker.number,
            seat=seat,
            player=player,
            amount=amount,
            approved_by=approved_by,
            **credit._asdict(),
            over_line_reason=over_line_reason if is_over else None,
        )
    )
    if is_over:
        alert_if_over_the_line(locked, loan, approved_by, str(over_line_reason))
    return marker


def pay(
    locked: LockedTable,
    number: int,
    *,
    cash: int,
    chips: int,
    at_cage: bool,
    signers: Signers | None,
) -> Marker:
    """Take a payment on a marker, and return the marker that it ended.

    For a payment at the cage, `locked` is the table whose log has the marker.
    """
    approved_by = None if at_cage else _table_approver(locked, signers)
    marker = lock_open(number)
    gaming_days.require_open(locked.gaming_day)
    if not cash and not chips:
        raise Invalid("nothing_paid", "Enter the cash or the chips that were paid.", "chips")
    if cash + chips > marker.amount:
        detail = f"Marker {number} is for {format_amount(marker.amount)}. Give change for the rest."
        raise Conflict("more_than_owed", detail, "cash" if cash else "chips")
    seat = None
    if not at_cage:
        require_whole_chips(chips, locked.table.limits[SMALLEST_CHIP], "chips")
        seat = _stack_that_pays(locked, marker.loan, chips)
    held_in = markers.holder_of(marker.loan)
    with locked.book.in_shift(None if at_cage else locked.shift):
        purse = locked.purse(seat) if seat else OUTSIDE
        move_payment(locked.book, cash, chips, held_in, at_cage=at_cage, seat=seat, purse=purse)
    rest = marker.amount - cash - chips
    ending = Marker.Ending.PART_PAID if rest else Marker.Ending.REPAID
    locked.record(
        MarkerPaid(
            papers=rewrite(locked, marker, rest, ending, approved_by),
            held_in=str(held_in),
            at_cage=at_cage,
            seat=seat,
            cash=cash,
            chips=chips,
            approved_by=approved_by,
        )
    )
    report_cash(locked, seat, Cash(marker.loan.player_id, cash, locked.now, at_cage))
    return marker


def hand_over(locked: LockedTable, number: int, *, to_cage: bool, signers: Signers) -> Marker:
    """Pass a marker between the pit and the cage. `locked` is the table whose log has it."""
    supervisor, cashier = signers.supervisor_and_cashier()
    marker = lock_open(number)
    if (markers.holder_of(marker.loan) == CAGE_MARKERS) == to_cage:
        where = "at the cage" if to_cage else "in the pit"
        raise Conflict("already_there", f"Marker {number} is {where} already.", "to")
    gaming_days.require_open(locked.gaming_day)
    signed: dict[str, Any] = {
        "to_cage": to_cage,
        "supervisor": supervisor.pk,
        "cashier": cashier.pk,
    }
    day = markers.day_for(locked.gaming_day, marker)
    Handover.objects.create(loan=marker.loan, gaming_day=day, at=locked.now, **signed)
    with locked.book.in_shift(None):
        moved = marker.amount if to_cage else -marker.amount
        locked.book.move(Kind.MARKER_CUSTODY, moved, MARKERS, CAGE_MARKERS)
    locked.record(MarkerHandedOver(marker=number, amount=marker.amount, **signed))
    return marker


def rewrite(
    locked: LockedTable,
    marker: Marker,
    rest: int,
    ending: Marker.Ending,
    approved_by: str | None,
    *,
    on: date | None = None,
) -> Papers:
    owed, new = markers.owed_on(marker), None
    if rest != owed:
        new = markers.replace(locked.book, marker, rest, ending, _signed(locked, approved_by, on))
    return Papers(
        marker=marker.number, owed=owed, new_marker=new.number if new else None, rest=rest
    )


def move_loan(
    books: Book | Restating, amount: int, held_in: Place, seat: int, purse: Place
) -> None:
    books.move(Kind.MARKER_LENT, amount, TRAY, held_in, seat=seat)
    books.move(Kind.CHIPS_BROUGHT, amount, OUTSIDE, purse, seat=seat)


def move_payment(
    books: Book | Restating,
    cash: int,
    chips: int,
    held_in: Place,
    *,
    at_cage: bool,
    seat: int | None,
    purse: Place,
) -> None:
    books.move(Kind.MARKER_CASH, cash, held_in, CAGE if at_cage else DROP)
    books.move(Kind.MARKER_CHIPS, chips, held_in, CAGE if at_cage else TRAY)
    books.move(Kind.CHIPS_TAKEN, chips, purse, OUTSIDE, seat=seat)


def alert_if_over_the_line(locked: LockedTable, loan: Loan, approved_by: str, reason: str) -> None:
    credit = credit_of(loan.player_id)
    if (over := credit.owed - credit.limit) > 0:
        locked.alert(
            Alert.Kind.OVER_CREDIT_LINE,
            f"A player now owes {house.money(over)} more than their credit line: {reason}",
            signers=(locked.by.username, approved_by),
            seat=loan.seat,
            player_id=loan.player_id,
            amount=over,
        )


def _signed(locked: LockedTable, approved_by: str | None, on: date | None = None) -> markers.Signed:
    event = locked.table.chain.length + 1
    return markers.Signed(locked.by.username, approved_by, event, on or locked.gaming_day)


def _require_leave_to_pass(credit: markers.Credit, signers: Signers, reason: str | None) -> None:
    if not credit.limit:
        raise Conflict("no_credit_line", "This player has no credit line. Ask a manager.", "amount")
    if not reason:
        raise Conflict(
            "over_credit_line",
            f"{format_amount(credit.available)} is left of this player's line of "
            f"{format_amount(credit.limit)}. More needs a manager to sign, with a reason.",
            "amount",
        )
    if not any(each.may(Right.GRANT_CREDIT) for each in signers):
        raise Forbidden("wrong_cosigner", "A manager must sign to go past the line.", "cosigner")


def _table_approver(locked: LockedTable, signers: Signers | None) -> str:
    if signers is None:
        detail = "The dealer or another supervisor must co-sign a payment at a table."
        raise Forbidden("cosigner_required", detail, "cosigner")
    if locked.table.shift is None:
        raise Conflict("table_closed", f"Table {locked.table.code} is closed.", "table")
    return signers.approver(locked.table)


def lock_open(number: int) -> Marker:
    identity.lock(find_marker(number).loan.player_id)
    marker = find_marker(number)
    if marker.ending:
        latest = markers.latest_of(marker.loan)
        way = "Nothing is owed." if latest.ending else f"Marker {latest.number} is for the rest."
        ended = marker.ending.replace("_", " ")
        raise Conflict("marker_closed", f"Marker {number} is {ended}. {way}")
    return marker


def _stack_that_pays(locked: LockedTable, loan: Loan, chips: int) -> int | None:
    """The seat whose stack repays a loan, or None if the chips come from the player's pocket."""
    theirs = identity.ids_of(loan.player_id)
    seats = [each.seat_number for each in locked.sittings if each.player_id in theirs]
    if not seats or not locked.table.keeps_stacks:
        return None
    seat = locked.first_hand_of(max(seats, key=locked.spare_chips))
    if chips > (free := locked.spare_chips(seat)):
        detail = f"Seat {seat} has {format_amount(free)}. Add any chips from the pocket first."
        raise Conflict("insufficient_stack", detail, "chips")
    return seat
