"""Chips that come to a stack for cash or from elsewhere, and putting a mistyped amount right."""

from datetime import date, datetime
from typing import NamedTuple

from django.db.models import Q

from accounting.ledger import DROP, OUTSIDE, TRAY, Book, Place
from accounting.models import Transfer
from accounting.restating import Restating
from casino.alerts.models import Alert
from casino.audit.events.paperwork import ShiftOpened
from casino.audit.events.seats import BuyInCorrected, PlayerMoved, PlayerSeated, StackToppedUp
from casino.audit.models import Event
from casino.core import house
from casino.players import cash, identity
from casino.players.models import CashEntry
from casino.tables.amendments.history import bought_in
from casino.tables.signers import Signers
from casino.tables.state import LockedTable
from games.bets import require_whole_chips
from games.money import format_amount
from games.refusals import Conflict, Invalid


class Cash(NamedTuple):
    player: int
    amount: int
    at: datetime
    at_cage: bool = False


class _BuyIn(NamedTuple):
    event: Event
    cash: int
    chips: int


def add_to_stack(locked: LockedTable, seat: int, buy_in: int, chips: int) -> None:
    if not buy_in and not chips:
        raise Invalid("nothing_bought", "Enter a cash buy-in or the chips brought.", "buy_in")
    require_whole_buy_in(locked, buy_in, chips)
    move_buy_in(locked.book, seat, locked.purse(seat), buy_in, chips)


def report_cash(locked: LockedTable, seat: int | None, paid: Cash) -> None:
    _alert_if_passed(locked, seat, _record_cash(locked, paid, None))


def restate_cash(
    locked: LockedTable, seat: int | None, was: Cash | None, now: Cash | None, reason: str
) -> None:
    """Correct a buy-in in the cash log: void the wrong entry, and add the right one on its day."""
    if was == now:
        return
    known = cash.flagged_days(identity.current(now.player).pk) if now else set()
    voided = _void_cash(locked, was, reason) if was and was.amount else None
    if now:
        day = voided.gaming_day if voided else house.gaming_day_of(now.at)
        receipt = _record_cash(locked, now, day)
        if day not in {total.gaming_day for total in known}:
            _alert_if_passed(locked, seat, receipt)


def _record_cash(locked: LockedTable, paid: Cash, day: date | None) -> cash.Receipt | None:
    if not paid.amount:
        return None
    return cash.record(
        paid.player,
        cash.Direction.IN,
        paid.amount,
        table=None if paid.at_cage else locked.table.code,
        gaming_day=day,
        by=locked.by,
        now=paid.at,
    )


def _alert_if_passed(locked: LockedTable, seat: int | None, receipt: cash.Receipt | None) -> None:
    if receipt and receipt.passes_threshold:
        locked.alert(
            Alert.Kind.CASH_THRESHOLD,
            receipt.warning,
            on=receipt.entry.gaming_day,
            seat=seat,
            player_id=receipt.entry.player.person_id,
            amount=receipt.total,
        )


def _void_cash(locked: LockedTable, paid: Cash, reason: str) -> CashEntry | None:
    return cash.void_buy_in(
        paid.player,
        paid.amount,
        None if paid.at_cage else locked.table.code,
        paid.at,
        reason=reason,
        by=locked.by,
        now=locked.now,
    )


def correct_last(
    locked: LockedTable, seat: int, *, buy_in: int, chips: int, reason: str, signers: Signers
) -> None:
    """Correct a seat's last buy-in.

    It takes the true amounts, so asking twice cannot move chips twice.
    """
    approved_by, seat = signers.approver(locked.table), locked.first_hand_of(seat)
    player_id, last = locked.sitting(seat).player_id, _last_buy_in(locked, seat)
    require_whole_buy_in(locked, buy_in, chips)
    more_cash, more_chips = buy_in - last.cash, chips - last.chips
    if not more_cash and not more_chips:
        raise Conflict("nothing_to_correct", "The last buy-in has those amounts already.", "buy_in")
    if more_cash and _is_a_move(last.event):
        detail = "The player moved here, and paid nothing at this seat. Amend their buy-in instead."
        raise Conflict("player_has_moved", detail, "buy_in")
    free = locked.spare_chips(seat)
    if (taken_back := -more_cash - more_chips) > free:
        raise Conflict(
            "insufficient_stack",
            f"That takes back {format_amount(taken_back)}, "
            f"but seat {seat} has only {format_amount(free)} to give.",
            "buy_in",
        )
    move_buy_in(locked.book, seat, locked.purse(seat), more_cash, more_chips)
    locked.record(
        BuyInCorrected(
            seat=seat,
            corrects=last.event.number,
            buy_in=more_cash,
            chips=more_chips,
            reason=reason,
            approved_by=approved_by,
        )
    )
    locked.alert(
        Alert.Kind.BUY_IN_CORRECTED,
        f"Seat {seat}'s buy-in of {describe_buy_in(last.cash, last.chips)} "
        f"was corrected to {describe_buy_in(buy_in, chips)}.",
        signers=(locked.by.username, approved_by),
        seat=seat,
        player_id=player_id,
        amount=more_cash,
    )
    paid = Cash(player_id, last.cash, last.event.at)
    restate_cash(locked, seat, paid, paid._replace(amount=buy_in), reason)


def _is_a_move(seating: Event) -> bool:
    moves = Event.objects.filter(chain=seating.chain_id, kind=PlayerMoved.kind, at=seating.at)
    since = moves.filter(number__gt=seating.number, data__seat=seating.data["seat"])
    return seating.kind == PlayerSeated.kind and since.exists()


def _last_buy_in(locked: LockedTable, seat: int) -> _BuyIn:
    """The seat's last buy-in of this shift, as it stands after corrections and amendments."""
    kinds = [each.kind for each in (PlayerSeated, StackToppedUp)]
    last = (
        Event.objects.filter(chain=locked.table.chain, gaming_day=locked.shift.gaming_day)
        .filter(Q(kind=ShiftOpened.kind) | Q(kind__in=kinds, data__seat=seat))
        .order_by("number")
        .last()
    )
    if last and last.kind != ShiftOpened.kind:
        return _BuyIn(last, *bought_in(last))
    raise Conflict(
        "shift_closed", "That buy-in's tray has been counted. Amend the entry instead.", "seat"
    )


def require_whole_buy_in(locked: LockedTable, buy_in: int, chips: int) -> None:
    for field, amount in (("buy_in", buy_in), ("chips", chips)):
        require_whole_chips(amount, locked.table.limits["smallest_chip"], field)


def move_buy_in(books: Book | Restating, seat: int, purse: Place, buy_in: int, chips: int) -> None:
    books.move(Transfer.Kind.CASH_IN, buy_in, OUTSIDE, DROP, seat=seat)
    books.move(Transfer.Kind.CHIPS_SOLD, buy_in, TRAY, purse, seat=seat)
    books.move(Transfer.Kind.CHIPS_BROUGHT, chips, OUTSIDE, purse, seat=seat)


def describe_buy_in(buy_in: int, chips: int) -> str:
    return f"{house.money(buy_in)} cash and {house.money(chips)} in chips"
