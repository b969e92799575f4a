"""Ending a round without paying it."""

from enum import StrEnum, auto

from casino.alerts.models import Alert
from casino.audit.events.play import RoundVoided, SecretLost, UnplayedResult
from casino.audit.replay import nets_of, show
from casino.audit.sealing import SealBroken
from casino.core import house
from casino.tables import hidden_cards
from casino.tables.legality import Action, require_on_round
from casino.tables.models import Round
from casino.tables.settling import end_round
from casino.tables.signers import Signers
from casino.tables.stakes import return_stake
from casino.tables.state import LockedTable
from games.bets import PLAY


class VoidReason(StrEnum):
    MISDEAL = auto()
    EXPOSED_CARD = auto()
    SHUFFLER_FAULT = auto()
    DISPUTE = auto()
    SYSTEM_FAULT = auto()
    OTHER = auto()


def cancel_round(locked: LockedTable, number: int) -> Round:
    """Cancel a round in which nobody has bet. It needs no co-signer."""
    round_ = require_on_round(locked, number, Action.CANCEL)
    _end_void(locked, round_, reason="cancelled", note=None, approved_by=None)
    return round_


def void_round(
    locked: LockedTable, number: int, *, reason: VoidReason, note: str | None, signers: Signers
) -> Round:
    approved_by = signers.approver(locked.table)
    round_ = require_on_round(locked, number, Action.VOID)
    for seat, hand in locked.hands.items():
        return_stake(locked, round_, seat, sum(hand.staked.values()))
    would_be = _end_void(locked, round_, reason=reason.value, note=note, approved_by=approved_by)
    detail = f"{locked.by.username} and {approved_by} voided it ({reason.replace('_', ' ')})."
    if would_be:
        detail += f" The house's win would have been {house.money(would_be['win'])}."
    locked.alert(
        Alert.Kind.ROUND_VOIDED,
        detail,
        signers=(locked.by.username, approved_by),
        round_number=number,
        amount=would_be["win"] if would_be else None,
    )
    return round_


def _end_void(
    locked: LockedTable, round_: Round, *, reason: str, note: str | None, approved_by: str | None
) -> UnplayedResult | None:
    would_be, entries = None, []
    try:
        entries = hidden_cards.entries_of(round_)
        if round_.is_shuffled:
            round_.seed = hidden_cards.seed_of(round_).hex()
        would_be = _would_be(locked, round_)
    except SealBroken:
        # A lost key is one reason why a round cannot be settled, so it must not prevent the void.
        locked.record(SecretLost(), round_)
        secret = "seed" if round_.is_shuffled else "entered cards"
        detail = f"Round {round_.number} ended without its {secret}, which no key could open."
        locked.alert(Alert.Kind.SECRET_LOST, detail, round_number=round_.number)
    voided = RoundVoided(
        seed=round_.seed,
        entries=entries,
        reason=reason,
        note=note,
        voided_by=locked.by.username,
        approved_by=approved_by,
        would_be=would_be,
    )
    round_.void = voided.record
    end_round(locked, round_, Round.Status.VOID)
    locked.record(voided, round_)
    return would_be


def _would_be(locked: LockedTable, round_: Round) -> UnplayedResult | None:
    """What a void round would have paid, so that a habit of voiding losing rounds shows.

    Undecided seats follow the simple strategy. None if the cards that matter are unknown.
    """
    deal = hidden_cards.deal_of(round_, locked.hands)
    unknown = [
        seat for seat, hand in locked.hands.items() if hand.play != 0 and seat not in deal.hands
    ]
    if not locked.hands or not deal.dealer or unknown:
        return None
    rules, stakes = round_.rules, {seat: dict(hand.staked) for seat, hand in locked.hands.items()}
    for seat, hand in locked.hands.items():
        if hand.play is None:
            stakes[seat][PLAY] = rules.simple_play(hand.ante, deal.hands[seat])
    nets = nets_of(rules.resolve(deal, stakes, round_.smallest_chip))
    win = -sum(net for hand in nets.values() for net in hand.values())
    return {"cards": show(deal), "nets": nets, "win": win}
