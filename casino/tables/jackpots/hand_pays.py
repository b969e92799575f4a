"""An award on a numbered slip: a supervisor verifies the hand, and then the cage pays."""

from datetime import datetime
from typing import NamedTuple

from django.conf import settings

from accounting import gaming_days, locks
from accounting.ledger import AWARDS_OWED, CAGE, JACKPOT
from accounting.models import HandPay, Transfer
from accounting.series import next_number
from casino.alerts.models import Alert
from casino.audit import clock
from casino.audit.events.jackpots import (
    HandPayPaid,
    HandPayTakenBack,
    HandPayVerified,
    HandPayVoided,
    HandPayWritten,
)
from casino.core import house
from casino.core.refusals import Forbidden, NotFound
from casino.players import cash, identity_checks, standing
from casino.tables.amendments.true_rounds import TrueRound
from casino.tables.models import Round, Sitting
from casino.tables.refused_alerts import AlertingRefusal, PendingAlert
from casino.tables.signers import Signers
from casino.tables.state import LockedTable
from games.game import Rules
from games.refusals import Conflict
from games.resolution import Outcomes

Kind, Method = Transfer.Kind, HandPay.Method


class Won(NamedTuple):
    """A share of a meter that was won. `hit` is its event's number in the jackpot's log."""

    jackpot: str
    hit: int
    award: int

    @staticmethod
    def on(slip: HandPay) -> "Won | None":
        return Won(slip.jackpot, slip.hit, slip.from_meter) if slip.jackpot and slip.hit else None


def find_hand_pay(number: int) -> HandPay:
    if slip := HandPay.objects.select_related("tray").filter(number=number).first():
        return slip
    raise NotFound("unknown_hand_pay", f"There is no hand pay {number}.")


def standing_in(round_: Round) -> dict[int, HandPay]:
    slips = HandPay.objects.filter(tray__code=round_.table_id, round_number=round_.number)
    return {slip.seat: slip for slip in slips.filter(voided_at=None)}


def winner_of(slip: HandPay) -> int:
    """The id of the player in the winning stay, as it stands after any amendment."""
    return Sitting.objects.get(pk=slip.sitting_id).player_id


def reportable(rules: Rules, hand: Outcomes, from_meter: int) -> int:
    """A hand's winnings that must be reported for tax: the net wins that pass both thresholds."""
    progressive = rules.progressive and rules.progressive.key
    wins = (
        (each.net + from_meter * (bet == progressive), each.stake) for bet, each in hand.items()
    )
    least, odds = settings.CASINO_TAX_REPORT_FROM, settings.CASINO_TAX_REPORT_ODDS
    return sum(win for win, stake in wins if win >= max(least, odds * stake))


def write(
    locked: LockedTable, played: TrueRound, seat: int, hand: Outcomes, held: int, won: Won | None
) -> HandPay:
    round_, from_meter = played.round, won.award if won else 0
    told = HandPayWritten(
        hand_pay=next_number(HandPay.objects, locks.Lock.HAND_PAY_SERIES),
        seat=seat,
        from_tray=held,
        from_meter=from_meter,
        jackpot=won.jackpot if won else None,
        hit=won.hit if won else None,
        reportable=reportable(round_.rules, hand, from_meter),
    )
    locked.book.move(
        Kind.JACKPOT_AWARD, from_meter, AWARDS_OWED, JACKPOT, round_number=round_.number
    )
    event = locked.record(told, round_)
    slip = HandPay.objects.create(
        number=told.hand_pay,
        tray_id=locked.table.tray_id,
        event=event.number,
        gaming_day=event.gaming_day,
        written_at=locked.now,
        round_number=round_.number,
        sitting_id=played.sittings[seat],
        **told.model_dump(exclude={"hand_pay"}),
    )
    if alert := _hold_for(locked, slip):
        locked.alert(alert.kind, alert.detail, seat=seat, player_id=alert.player_id)
    return slip


def void(locked: LockedTable, round_: Round, slip: HandPay) -> None:
    """Void a hand pay. If it has been paid, the player owes it until the payment is taken back."""
    slip.voided_at = locked.now
    slip.save()
    locked.book.move(
        Kind.JACKPOT_AWARD, slip.from_meter, JACKPOT, AWARDS_OWED, round_number=round_.number
    )
    locked.record(
        HandPayVoided(
            hand_pay=slip.number,
            seat=slip.seat,
            from_tray=slip.from_tray,
            from_meter=slip.from_meter,
        ),
        round_,
    )
    if slip.paid_at:
        detail = f"Hand pay {slip.number} is void, but {house.money(slip.amount)} was paid on it."
        locked.alert(
            Alert.Kind.HAND_PAY_UNDONE, detail, round_number=round_.number, amount=slip.amount
        )


def verify(locked: LockedTable, number: int) -> None:
    slip = _unpaid(number)
    if slip.verified_by:
        raise Conflict("already_verified", f"{slip.verified_by} has verified hand pay {number}.")
    slip.verified_by, slip.verified_at = locked.by.username, locked.now
    slip.save()
    locked.record(HandPayVerified(hand_pay=number))


def pay(locked: LockedTable, number: int, method: HandPay.Method, signers: Signers | None) -> None:
    """Pay a verified hand pay. A `withheld` award also leaves these books, for the cage to hold."""
    slip, approved_by = _unpaid(number), signers.supervisor() if signers else None
    if not slip.verified_by:
        raise Conflict("not_verified", f"A supervisor must verify hand pay {number} first.")
    _require_nothing_overpaid(slip)
    if method == Method.WITHHELD:
        _require_withholdable(locked, slip, approved_by)
    else:
        _require_payable(locked, slip)
    _move(locked, slip.amount)
    if method == Method.CASH:
        slip.cash_entry = cash.pay_out(
            winner_of(slip), slip.amount, by=locked.by, now=locked.now
        ).pk
    slip.method, slip.paid_by, slip.paid_at = method, locked.by.username, locked.now
    slip.save()
    locked.record(
        HandPayPaid(
            hand_pay=number, amount=slip.amount, method=str(method), approved_by=approved_by
        )
    )


def take_back(locked: LockedTable, number: int, *, reason: str, signers: Signers) -> None:
    """Undo a payment that was keyed on the wrong slip, or that the player has returned."""
    slip, approved_by = find_hand_pay(number), signers.supervisor()
    if not slip.paid_at:
        raise Conflict("not_paid", f"Hand pay {number} has not been paid.")
    _move(locked, -slip.amount)
    cash_entry = slip.cash_entry
    slip.method = slip.paid_by = slip.paid_at = slip.cash_entry = None
    slip.save()
    if cash_entry:
        cash.void_pay_out(cash_entry, reason=reason, by=locked.by, now=locked.now)
    locked.record(
        HandPayTakenBack(
            hand_pay=number, amount=slip.amount, reason=reason, approved_by=approved_by
        )
    )
    locked.alert(
        Alert.Kind.HAND_PAY_UNDONE,
        f"The payment of {house.money(slip.amount)} on hand pay {number} was taken back: {reason}",
        signers=(locked.by.username, approved_by),
        amount=slip.amount,
    )


def bar_on(slip: HandPay, player: int, now: datetime) -> standing.Bar | None:
    """The exclusion or age limit that bars the winner, at the time of the win or now."""
    theirs = standing.of_one(player)
    return theirs.bar(slip.written_at) or theirs.bar(now)


def _hold_for(locked: LockedTable, slip: HandPay) -> PendingAlert | None:
    if not (bar := bar_on(slip, player := winner_of(slip), locked.now)):
        return None
    return PendingAlert(
        kind=bar.alert_kind,
        detail=f"{bar.who} won hand pay {slip.number}, which is held.",
        table=locked.table.code,
        seat=slip.seat,
        player_id=player,
        by=locked.by,
        now=locked.now,
    )


def _unpaid(number: int) -> HandPay:
    slip = find_hand_pay(number)
    if slip.voided_at:
        raise Conflict("hand_pay_void", f"Hand pay {number} is void: its round was amended.")
    if slip.paid_at:
        raise Conflict("already_paid", f"{slip.paid_by} has paid hand pay {number}.")
    return slip


def _require_nothing_overpaid(slip: HandPay) -> None:
    of_hand = HandPay.objects.filter(tray=slip.tray, round_number=slip.round_number, seat=slip.seat)
    if earlier := of_hand.exclude(paid_at=None).first():
        detail = f"This hand was paid on hand pay {earlier.number}, now void. Take that back first."
        raise Conflict("already_paid", detail)


def _require_payable(locked: LockedTable, slip: HandPay) -> None:
    if alert := _hold_for(locked, slip):
        detail = f"Hand pay {slip.number} is held: the winner may not play. The pit has been told."
        raise AlertingRefusal("hand_pay_held", detail, None, [alert])
    if slip.reportable and not identity_checks.is_complete(
        winner_of(slip), clock.today(locked.now)
    ):
        detail = "This award is reported for tax. Record the winner's whole identity first."
        raise Conflict("identity_required", detail)


def _require_withholdable(locked: LockedTable, slip: HandPay, approved_by: str | None) -> None:
    if not _hold_for(locked, slip):
        raise Conflict("not_held", "Only a barred player's award can be withheld.", "method")
    if not approved_by:
        raise Forbidden("cosigner_required", "A supervisor must co-sign this.", "cosigner")


def _move(locked: LockedTable, amount: int) -> None:
    gaming_days.require_open(locked.gaming_day)
    with locked.book.in_shift(None):
        locked.book.move(Kind.AWARD_PAID, amount, CAGE, AWARDS_OWED)
