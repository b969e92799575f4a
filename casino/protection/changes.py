"""What was done to a hand beyond its settlement, and whether that favoured its player."""

from collections.abc import Sequence
from typing import TypedDict

from casino.audit.events.amendments import AdjustmentAmended, RoundAmended
from casino.audit.events.play import CorrectionRecorded, MispayRecorded
from casino.audit.models import Event

MISPAY, CORRECTION, AMENDMENT, VOID = "mispay", "correction", "amendment", "void"

_NAMES = {
    MispayRecorded.kind: MISPAY,
    CorrectionRecorded.kind: CORRECTION,
    RoundAmended.kind: AMENDMENT,
}
KINDS = (*_NAMES, AdjustmentAmended.kind)


class Change(TypedDict):
    event: int
    kind: str
    gain: int | None
    """The player's gain. For a void: the loss spared, or None if the cards were never entered."""
    signers: list[str]


def changes_to(seat: int, events: Sequence[Event]) -> list[Change]:
    """The changes to a seat's hand, from a settled round's events of `KINDS`.

    An amended mispay or correction stays one change, with its amended gain.
    """
    changes: dict[int, Change] = {}
    for event in events:
        bets = event.data.get("bets", [event.data])
        gain = -sum(bet["win"] for bet in bets if bet["seat"] == seat)
        if not gain:
            continue
        # A correction that changed nothing has no entry, and may yet be amended.
        number = event.data["event"] if event.kind == AdjustmentAmended.kind else event.number
        blank = Change(event=number, kind=_NAMES.get(event.kind, CORRECTION), gain=0, signers=[])
        change = changes.setdefault(number, blank)
        change["gain"] = (change["gain"] or 0) + gain
        change["signers"] = sorted({*change["signers"], *_signers(event)})
    return list(changes.values())


def void_of(seat: int, voided: Event) -> Change:
    would_be = voided.data["would_be"]
    spared = -sum(would_be["nets"][str(seat)].values()) if would_be else None
    return Change(event=voided.number, kind=VOID, gain=spared, signers=_signers(voided))


def gain_from(changes: Sequence[Change]) -> int:
    return sum(change["gain"] or 0 for change in changes)


def is_a_favour(changes: Sequence[Change]) -> bool:
    """Whether the changes favoured the player.

    An overpayment counts even if it was taken back. An underpayment that was made good does not.
    """
    long_pays = [each for each in changes if each["kind"] == MISPAY]
    return gain_from(changes) > 0 or gain_from(long_pays) > 0


def _signers(event: Event) -> list[str]:
    return sorted({event.actor, event.data["approved_by"] or event.actor})
