"""Mispays and corrections on settled rounds."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.db.models import Q, Sum

from accounting import gaming_days
from accounting.adjustments import adjust
from accounting.ledger import OUTSIDE, Place
from accounting.models import Adjustment
from casino.alerts.models import Alert
from casino.audit.events.play import CorrectionRecorded, MispayRecorded
from casino.core import house
from casino.core.refusals import Forbidden
from casino.tables.amendments.true_rounds import amended_rounds
from casino.tables.jackpots import hand_pays
from casino.tables.models import Round
from casino.tables.results import outcomes_of
from casino.tables.signers import Signers
from casino.tables.stakes import about_seat
from casino.tables.state import LockedTable
from games.bets import ANTE, Bet, require_whole_chips
from games.money import format_amount
from games.odds import winnings
from games.refusals import Conflict, Invalid
from games.registry import find_bet
from games.resolution import Outcomes

_PAID_AT_THE_TABLE = "payments"
"""The request field that holds a mispay's bets. A correction's field is `bets`."""


class Payment(NamedTuple):
    seat: int
    bet_type: str
    net: int


class _Settled(NamedTuple):
    """A bet with the engine's result, for the round as it was last amended."""

    seat: int
    sitting_id: int
    stake: int
    net: int


def record_payments(
    locked: LockedTable, number: int, payments: Sequence[Payment], *, signers: Signers | None = None
) -> list[Adjustment]:
    """Record what the dealer really paid. Each difference from the engine's result is a mispay."""
    approved_by = signers.approver(locked.table) if signers else None
    round_ = locked.round(number)
    if round_.is_shuffled:
        raise Conflict("not_a_live_table", "Only a live table is paid by hand.")
    if round_.shift_id != locked.table.shift_id:
        raise Conflict(
            "shift_closed", "That round's tray has been counted. Amend the round, or correct it."
        )
    mispays = []
    for index, (payment, settlement) in enumerate(
        _settlements(round_, payments, _PAID_AT_THE_TABLE)
    ):
        if payment.net != settlement.net:
            mispay = Adjustment(
                kind=Adjustment.Kind.MISPAY,
                method=Adjustment.Method.CHIPS,
                reason="paid by hand",
                approved_by=approved_by,
            )
            with about_seat(payment.seat, f"payments.{index}"):
                _post(locked, round_, mispay, payment, settlement)
            mispays.append(mispay)
    if not approved_by and any(mispay.win < 0 for mispay in mispays):
        _require_small_overpayment(locked, round_)
    return mispays


def correct(
    locked: LockedTable,
    number: int,
    payments: Sequence[Payment],
    *,
    method: Adjustment.Method,
    reason: str,
    signers: Signers,
) -> list[Adjustment]:
    """Give each bet the net it should have had. This always posts to the open day."""
    approved_by = signers.approver(locked.table)
    round_ = locked.round(number)
    gaming_days.require_open(locked.gaming_day)
    corrections = []
    for index, (payment, settlement) in enumerate(_settlements(round_, payments, "bets")):
        if method == Adjustment.Method.CHIPS and not _is_seated(locked, settlement):
            raise Conflict(
                "player_has_left",
                f"The player of seat {payment.seat} has left. Book a receivable or a write-off.",
                "method",
            )
        correction = Adjustment(
            kind=Adjustment.Kind.CORRECTION, method=method, reason=reason, approved_by=approved_by
        )
        with about_seat(payment.seat, f"bets.{index}"):
            _post(locked, round_, correction, payment, settlement)
        corrections.append(correction)
    return corrections


def _require_small_overpayment(locked: LockedTable, round_: Round) -> None:
    """Require a co-signer once a round's overpayments together pass the table's maximum Ante."""
    overpayments = Adjustment.objects.filter(
        tray_id=locked.table.tray_id,
        round_number=round_.number,
        kind=Adjustment.Kind.MISPAY,
        win__lt=0,
    )
    overpaid = -overpayments.aggregate(win=Sum("win"))["win"]
    if overpaid > round_.limits[f"{ANTE}_max"]:
        raise Forbidden(
            "cosigner_required",
            f"That makes {format_amount(overpaid)} too much in this round. "
            "A supervisor must co-sign it.",
            "cosigner",
        )


def _settlements(
    round_: Round, payments: Sequence[Payment], field: str
) -> list[tuple[Payment, _Settled]]:
    if round_.status != Round.Status.SETTLED:
        raise Conflict("wrong_phase", f"Round {round_.number} is {round_.status}, not settled.")
    if len({payment[:2] for payment in payments}) < len(payments):
        raise Invalid("duplicate_bet", "A bet is named twice.", field)
    amended = next(amended_rounds(Q(round=round_)), None)
    outcomes = amended.outcomes if amended else outcomes_of([round_.pk])[round_.pk]
    sittings = amended.sittings if amended else dict(round_.hands.values_list("seat", "sitting_id"))
    for seat, bet, _ in payments:
        label = find_bet(round_.rules, bet, field).label
        if bet not in outcomes.get(seat, {}):
            raise Conflict("no_bet", f"Seat {seat} had no {label} bet in that round.", field)
    payments = _without_hand_pays(round_, payments, outcomes, field)
    found = ((each, outcomes[each.seat][each.bet_type]) for each in payments)
    return [
        (each, _Settled(each.seat, sittings[each.seat], bet.stake, bet.net)) for each, bet in found
    ]


def _without_hand_pays(
    round_: Round, payments: Sequence[Payment], outcomes: Mapping[int, Outcomes], field: str
) -> list[Payment]:
    """The payments without any that are owed on a hand pay slip, which cannot be changed here."""
    on_slips, progressive = dict[tuple[int, str], int](), round_.rules.progressive
    for seat, slip in hand_pays.standing_in(round_).items():
        if slip.from_tray and (field == _PAID_AT_THE_TABLE or not slip.paid_at):
            on_slips |= {(seat, key): bet.net for key, bet in outcomes[seat].items() if bet.net > 0}
        if progressive and slip.hit:
            on_slips[seat, progressive.key] = outcomes[seat][progressive.key].net + slip.from_meter
    for seat, key, net in payments:
        if on_slips.get((seat, key), net) != net:
            detail = f"The cage pays seat {seat}'s win on a slip. If it is wrong, amend the round."
            raise Conflict("paid_by_hand", detail, field)
    return [each for each in payments if each[:2] not in on_slips]


def _is_seated(locked: LockedTable, bet: _Settled) -> bool:
    return locked.seat(bet.seat).sitting_id == bet.sitting_id


def _player_side(locked: LockedTable, bet: _Settled) -> Place:
    return locked.purse(bet.seat) if _is_seated(locked, bet) else OUTSIDE


def _post(
    locked: LockedTable,
    round_: Round,
    adjustment: Adjustment,
    payment: Payment,
    settlement: _Settled,
) -> None:
    seat, key, net = payment
    bet = find_bet(round_.rules, key)
    is_mispay = adjustment.kind == Adjustment.Kind.MISPAY
    # A mispay may be at any bet's odds. A correction must be possible for its own bet.
    require_possible_net(round_, net, settlement.stake, round_.rules.bets if is_mispay else [bet])
    adjustment.seat, adjustment.bet_type, adjustment.net = seat, key, net
    adjustment.round_number, adjustment.round_gaming_day = round_.number, round_.gaming_day
    adjustment.made_by = locked.by.username
    adjust(
        locked.book, adjustment, settled_net=settlement.net, player=_player_side(locked, settlement)
    )
    _require_play_still_covered(locked, seat)

    locked.record(
        (MispayRecorded if is_mispay else CorrectionRecorded)(
            seat=seat,
            bet_type=key,
            net=net,
            win=adjustment.win,
            method=str(adjustment.method),
            reason=adjustment.reason,
            approved_by=adjustment.approved_by,
        ),
        round_,
    )
    before = net + adjustment.win
    locked.alert(
        Alert.Kind.MISPAY if is_mispay else Alert.Kind.ROUND_CORRECTED,
        f"Seat {seat}'s {bet.label} {'settled' if before == settlement.net else 'stood'} at "
        f"{house.money(before)} and was "
        f"{'paid' if is_mispay else 'corrected to'} {house.money(net)}.",
        signers=(adjustment.made_by, adjustment.approved_by),
        round_number=round_.number,
        seat=seat,
        amount=adjustment.win,
    )


def require_possible_net(round_: Round, net: int, stake: int, paid_as: Sequence[Bet]) -> None:
    chip = round_.smallest_chip
    require_whole_chips(abs(net), chip, "net")
    if net < -stake:
        raise Invalid("more_than_the_stake", "A bet cannot lose more than its stake.", "net")
    most = winnings(stake, max(bet.top_odds for bet in paid_as), chip)
    if net > most:
        detail = f"No hand pays more than {format_amount(most)} on that stake."
        raise Invalid("more_than_any_award", detail, "net")


def _require_play_still_covered(locked: LockedTable, seat: int) -> None:
    if locked.spare_chips(seat) < 0:
        raise Conflict(
            "too_little_for_play",
            "This would leave too little for the Play bet. Finish the round first.",
            "net",
        )
