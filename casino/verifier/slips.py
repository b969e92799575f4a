"""One table's fill and credit slips, as its events tell them."""

from collections.abc import Mapping
from datetime import datetime

from casino.audit.events.paperwork import PaperSlipEntered, SlipSigned, SlipVoided, SlipWritten
from casino.audit.events.postings import Posting
from casino.audit.hashing import Entry, timestamp
from casino.verifier.faults import fault_at
from casino.verifier.layout import Row
from casino.verifier.paperwork import Shift, require_chips_add_up

OnASlip = SlipWritten | SlipSigned | SlipVoided

_SIGNATURES = 4


class Slips:
    def __init__(self, gaming_day: str, shifts: Mapping[int, Shift]) -> None:
        """`shifts` are the day's, which grow as the table's log is followed."""
        self.written: dict[int, Row] = {}
        """Of any day in the stretch."""
        self.of_day: set[int] = set()
        self._gaming_day, self._shifts = gaming_day, shifts

    def follow(self, entry: Entry, event: OnASlip, due: list[Posting]) -> None:
        if isinstance(event, SlipWritten):
            if event.slip in self.written:
                raise fault_at(entry, f"Slip {event.slip} is issued twice.")
            self.written[event.slip] = _new(entry, event)
            if entry["gaming_day"] == self._gaming_day and not isinstance(event, PaperSlipEntered):
                self.of_day.add(event.slip)
        slip = self.written.get(event.slip)
        if slip is None:
            return  # An earlier day's. If it moved chips today, their transfer is left over.
        if isinstance(event, SlipVoided):
            _void(slip, entry, event)
            return
        if isinstance(event, SlipSigned):
            _sign(slip, entry, event)
        if due:
            slip["shift"] = due[0].shift
            if shift := self._shifts.get(slip["shift"]):
                shift.slips.append(slip)
                self.of_day.add(event.slip)


def _new(entry: Entry, written: SlipWritten) -> Row:
    require_chips_add_up(entry, written.chips, written.amount)
    paper, signers = None, {}
    if isinstance(written, PaperSlipEntered):
        signers = dict(written.signers)
        paper = {
            "reference": written.reference,
            "signed_at": timestamp(datetime.fromisoformat(written.signed_at)),
            "approved_by": written.approved_by,
        }
    return {
        "slip": written.slip,
        "table": entry["chain"],
        "shift": None,
        "kind": written.slip_kind,
        "amount": written.amount,
        "chips": written.chips,
        "requested_by": entry["actor"],
        "requested_at": entry["at"],
        "signers": signers,
        "paper": paper,
        "void": None,
    }


def _sign(slip: Row, entry: Entry, signed: SlipSigned) -> None:
    if slip["void"] or signed.capacity in slip["signers"] or len(slip["signers"]) == _SIGNATURES:
        raise fault_at(entry, f"Slip {slip['slip']} cannot take this signature.")
    slip["signers"][signed.capacity] = signed.signer


def _void(slip: Row, entry: Entry, voided: SlipVoided) -> None:
    if slip["void"]:
        raise fault_at(entry, f"Slip {slip['slip']} is voided twice.")
    slip["void"] = {
        "at": entry["at"],
        "by": entry["actor"],
        "approved_by": voided.approved_by,
        "reason": voided.reason,
    }
