"""With real cards, putting a decision or a bet right before the cards are all in."""

from collections.abc import Mapping

from accounting import prepared
from casino.alerts.models import Alert
from casino.audit.events.play import DecisionTakenBack, LateWagersPlaced
from casino.core.refusals import Forbidden
from casino.tables import betting
from casino.tables.legality import require_before_the_result
from casino.tables.models import Round
from casino.tables.signers import Signers
from casino.tables.stakes import return_stake
from casino.tables.state import LockedTable
from games.game import Stakes
from games.refusals import Conflict, Invalid


def take_back_decision(
    locked: LockedTable, number: int, seat: int, signers: Signers | None
) -> Round:
    """Undo a seat's decision.

    Once all have decided, the dealer's cards may be showing, so a supervisor must co-sign.
    """
    round_, hand = require_before_the_result(locked, number), locked.hand(seat)
    if hand.play is None:
        raise Conflict("not_decided", f"Seat {seat} has not decided yet.", "seat")
    approved_by = signers.approver(locked.table) if signers else None
    if not approved_by and (round_.status == Round.Status.SHOWDOWN or round_.sealed):
        detail = "The showdown has begun, so a supervisor must co-sign this."
        raise Forbidden("cosigner_required", detail, "cosigner")
    returned, hand.play = hand.play, None
    return_stake(locked, round_, seat, returned)
    locked.save_hands([hand])
    locked.record(DecisionTakenBack(seat=seat, returned=returned, approved_by=approved_by), round_)
    if approved_by:
        detail = f"Seat {seat}'s {'Play bet' if returned else 'fold'} was taken back."
        _alert(locked, round_, detail, approved_by)
    return _deciding_again(round_)


def add_missed_bets(
    locked: LockedTable, number: int, wagers: Mapping[int, Stakes], *, reason: str, signers: Signers
) -> Round:
    """Enter bets that were on the felt but not keyed.

    Give each seat's bets in full; it then decides again.
    """
    approved_by = signers.approver(locked.table)
    round_ = require_before_the_result(locked, number)
    if not all(any(wager.values()) for wager in wagers.values()):
        detail = "A dealt bet cannot be withdrawn. Amend the round once it is settled."
        raise Invalid("bet_withdrawn", detail, "wagers")
    logged = betting.replace_bets(locked, round_, wagers)
    locked.record(LateWagersPlaced(wagers=logged, reason=reason, approved_by=approved_by), round_)
    seats = " and ".join(map(str, wagers))
    _alert(locked, round_, f"Seat {seats} had bets keyed after the deal: {reason}", approved_by)
    return _deciding_again(round_)


def _deciding_again(round_: Round) -> Round:
    round_.status = Round.Status.DECIDING
    prepared.update(round_, "status")
    return round_


def _alert(locked: LockedTable, round_: Round, detail: str, approved_by: str) -> None:
    signers = (locked.by.username, approved_by)
    locked.alert(Alert.Kind.PLAY_CHANGED, detail, signers=signers, round_number=round_.number)
