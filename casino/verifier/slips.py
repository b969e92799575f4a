"""One table's fill and credit slips, as its events tell them."""

from collections.abc import Iterator, Mapping
from datetime import datetime

from casino.audit.events.paperwork import PaperSlipEntered, SlipSigned, SlipVoided, SlipWritten
from casino.audit.events.postings import Posting
from casino.audit.hashing import Entry, timestamp
from casino.verifier.faults import fault_at, require
from casino.verifier.layout import Row
from casino.verifier.paperwork import Shift, require_chips_add_up

OnASlip = SlipWritten | SlipSigned | SlipVoided

_CAGE, _RUNNER, _TABLE = {"cashier"}, {"runner"}, {"dealer", "supervisor"}
_HANDS_PASSED = {"fill": (_CAGE, _RUNNER, _TABLE), "credit": (_TABLE, _RUNNER, _CAGE)}
_STATUSES = ("requested", "issued", "carried", "received")
"""A slip's status, indexed by how many steps of `_HANDS_PASSED` it has completed."""


class Slips:
    def __init__(
        self, gaming_day: str, shifts: Mapping[int, Shift], *, from_the_start: bool
    ) -> None:
        """`shifts` are the day's, which grow as the table's log is followed."""
        self.written: dict[int, Row] = {}
        """Every slip in the stretch, of any day, by number."""
        self.of_day: set[int] = set()
        self._from_the_start = from_the_start
        self._gaming_day, self._shifts = gaming_day, shifts
        self._asked_for: set[int] = set()

    def in_transit(self) -> Iterator[Row]:
        """The slips requested on this day that are neither received nor void."""
        slips = (self.written[number] for number in sorted(self._asked_for))
        return (slip for slip in slips if not slip["void"] and _progress(slip)[1])

    def follow(self, entry: Entry, event: OnASlip, due: list[Posting], shift: int | None) -> None:
        """Take a slip's event. `shift` is the open shift, if the stretch has its opener."""
        is_judged = entry["gaming_day"] >= self._gaming_day
        if isinstance(event, SlipWritten):
            if event.slip in self.written:
                raise fault_at(entry, f"Slip {event.slip} is issued twice.")
            self.written[event.slip] = _new(entry, event)
            if entry["gaming_day"] == self._gaming_day and not isinstance(event, PaperSlipEntered):
                self.of_day.add(event.slip)
                self._asked_for.add(event.slip)
        slip = self.written.get(event.slip)
        if slip is None:
            # The slip is an earlier day's. If it moved chips today, that transfer is left over.
            is_earlier = event.slip < min(self.written, default=event.slip + 1)
            require(is_earlier and not self._from_the_start, entry, "is for no slip of this table")
            return
        if isinstance(event, SlipVoided):
            is_counted = is_judged and slip["shift"] not in (None, shift)
            _void(slip, entry, event)
            require(not is_counted, entry, "voids a slip whose shift has been counted")
            return
        if isinstance(event, SlipSigned):
            is_closed = is_judged and event.capacity in _TABLE and shift is None
            require(not is_closed, entry, "is at a table that is closed")
            _sign(slip, entry, event)
        if due:
            slip["shift"] = due[0].shift
            if moved_in := self._shifts.get(slip["shift"]):
                moved_in.slips.append(slip)
                self.of_day.add(event.slip)


def _new(entry: Entry, written: SlipWritten) -> Row:
    require_chips_add_up(entry, written.chips, written.amount)
    require(written.slip_kind in _HANDS_PASSED and written.amount, entry, "is no fill or credit")
    paper, signers = None, {}
    if isinstance(written, PaperSlipEntered):
        signers = dict(written.signers)
        all_differ = len({*signers.values()}) == len(signers)
        is_whole = signers.keys() == _CAGE | _RUNNER | _TABLE
        require(is_whole and all_differ, entry, "takes four people's signatures")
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


def _progress(slip: Row) -> tuple[str, set[str]]:
    """How far the slip has come, and who signs next."""
    for status, hands in zip(_STATUSES, _HANDS_PASSED[slip["kind"]], strict=False):
        if missing := hands - slip["signers"].keys():
            return status, missing
    return _STATUSES[-1], set()


def _sign(slip: Row, entry: Entry, signed: SlipSigned) -> None:
    if slip["void"] or signed.capacity not in _progress(slip)[1]:
        raise fault_at(entry, f"Slip {slip['slip']} cannot take this signature.")
    require(signed.signer not in slip["signers"].values(), entry, "has one person sign twice")
    slip["signers"][signed.capacity] = signed.signer
    require(signed.status == _progress(slip)[0], entry, "is wrong about how far the slip has come")


def _void(slip: Row, entry: Entry, voided: SlipVoided) -> None:
    if slip["void"]:
        raise fault_at(entry, f"Slip {slip['slip']} is voided twice.")
    slip["void"] = {
        "at": entry["at"],
        "by": entry["actor"],
        "approved_by": voided.approved_by,
        "reason": voided.reason,
    }
