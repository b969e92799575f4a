"""Chips that come to a stack for cash or from elsewhere, and putting a mistyped amount right."""

from datetime import datetime
from typing import NamedTuple

from accounting.ledger import DROP, OUTSIDE, TRAY, stack
from accounting.models import Transfer
from casino.alerts.models import Alert
from casino.audit.events.paperwork import ShiftOpened
from casino.audit.events.seats import BuyInCorrected, PlayerSeated, StackToppedUp
from casino.audit.models import Event
from casino.core import house
from casino.players import cash
from casino.tables.signers import Signers
from casino.tables.state import LockedTable
from games.bets import require_whole_chips
from games.money import format_amount
from games.refusals import Conflict, Invalid


class _BuyIn(NamedTuple):
    event: Event
    cash: int
    chips: int


def add_to_stack(locked: LockedTable, seat: int, buy_in: int, chips: int) -> None:
    if not buy_in and not chips:
        raise Invalid("nothing_bought", "Enter a cash buy-in or the chips brought.", "buy_in")
    _require_whole_chips(locked, buy_in, chips)
    _move(locked, seat, buy_in, chips)


def report_cash(locked: LockedTable, seat: int, buy_in: int, paid_at: datetime) -> None:
    if not buy_in:
        return
    player_id = locked.sitting(seat).player_id
    receipt = cash.record(
        player_id, cash.Direction.IN, buy_in, table=locked.table.code, by=locked.by, now=paid_at
    )
    if receipt.passes_threshold:
        locked.alert(
            Alert.Kind.CASH_THRESHOLD,
            receipt.warning,
            on=receipt.entry.gaming_day,
            seat=seat,
            player_id=receipt.entry.player_id,
            amount=receipt.total,
        )


def correct_last(
    locked: LockedTable, seat: int, *, buy_in: int, chips: int, reason: str, signers: Signers
) -> None:
    """Take the amounts that it should have had, so that asking twice cannot move chips twice."""
    approved_by = signers.approver(locked.table)
    player_id, last = locked.sitting(seat).player_id, _last_buy_in(locked, seat)
    _require_whole_chips(locked, buy_in, chips)
    more_cash, more_chips = buy_in - last.cash, chips - last.chips
    if not more_cash and not more_chips:
        raise Conflict("nothing_to_correct", "The last buy-in has those amounts already.", "buy_in")
    free = locked.spare_chips(seat)
    if (taken_back := -more_cash - more_chips) > free:
        raise Conflict(
            "insufficient_stack",
            f"That takes back {format_amount(taken_back)}, "
            f"but seat {seat} has only {format_amount(free)} to give.",
            "buy_in",
        )
    _move(locked, seat, more_cash, more_chips)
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
        f"Seat {seat}'s buy-in of {_describe(last.cash, last.chips)} "
        f"was corrected to {_describe(buy_in, chips)}.",
        signers=(locked.by.username, approved_by),
        seat=seat,
        player_id=player_id,
        amount=more_cash,
    )
    if more_cash:
        paid_at = last.event.at
        cash.void_buy_in(
            player_id,
            last.cash,
            locked.table.code,
            paid_at,
            reason=reason,
            by=locked.by,
            now=locked.now,
        )
        report_cash(locked, seat, buy_in, paid_at)


def _last_buy_in(locked: LockedTable, seat: int) -> _BuyIn:
    """With its corrections so far."""
    events = Event.objects.filter(
        chain=locked.table.chain,
        gaming_day=locked.shift.gaming_day,
        kind__in=[each.kind for each in (ShiftOpened, PlayerSeated, StackToppedUp, BuyInCorrected)],
    )
    buy_in = chips = 0
    for event in events.order_by("-number"):
        if event.kind == ShiftOpened.kind:
            break
        if event.data["seat"] == seat:
            buy_in, chips = buy_in + event.data["buy_in"], chips + event.data["chips"]
            if event.kind != BuyInCorrected.kind:
                return _BuyIn(event, buy_in, chips)
    raise Conflict(
        "shift_closed", "That buy-in's tray has been counted. Explain its variance instead.", "seat"
    )


def _require_whole_chips(locked: LockedTable, buy_in: int, chips: int) -> None:
    for field, amount in (("buy_in", buy_in), ("chips", chips)):
        require_whole_chips(amount, locked.table.limits["smallest_chip"], field)


def _move(locked: LockedTable, seat: int, buy_in: int, chips: int) -> None:
    locked.book.move(Transfer.Kind.CASH_IN, buy_in, OUTSIDE, DROP, seat=seat)
    locked.book.move(Transfer.Kind.CHIPS_SOLD, buy_in, TRAY, stack(seat), seat=seat)
    locked.book.move(Transfer.Kind.CHIPS_BROUGHT, chips, OUTSIDE, stack(seat), seat=seat)


def _describe(buy_in: int, chips: int) -> str:
    return f"{house.money(buy_in)} cash and {house.money(chips)} in chips"
