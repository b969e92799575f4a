"""Slips, counts and the master game report, as one table's events tell them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from casino.audit.hashing import Entry, timestamp
from casino.verifier import layout
from casino.verifier.faults import Fault
from casino.verifier.layout import Row
from casino.verifier.postings import Posting

_AT_THE_TABLE = {"dealer", "supervisor"}
_SIGNATURES = 4


@dataclass
class Shift:
    table: str
    number: int
    opened_at: str
    opener: int
    closed_at: str | None = None
    closer: int | None = None
    drop: int | None = None
    buy_ins: int = 0
    game_win: int = 0
    adjustments: int = 0
    slips: list[Row] = field(default_factory=list)
    counts: list[Row] = field(default_factory=list)

    def count_tray(self, kind: str, entry: Entry) -> None:
        data = entry["data"]
        _require_chips_add_up(entry)
        self._count(kind, entry, data["dealer"], data["supervisor"], data["amount"], data["chips"])

    def count_drop(self, entry: Entry) -> None:
        """The counts are blind, so their amounts are logged only once the drop is agreed."""
        data = entry["data"]
        if self.drop is not None:
            raise Fault(
                layout.EVENTS, f"The agreed drop of shift {self.number} is counted again.", entry
            )
        self._count(data["count"], entry, entry["actor"], data["approved_by"], None, None)
        self.drop = data["drop"]
        if self.drop is not None:
            for count, amount in zip(self.counts[2:], data["amounts"], strict=True):
                count["amount"] = amount
            if self.drop != data["amounts"][-1]:
                raise Fault(layout.EVENTS, "The drop is not its last count.", entry)

    def report(self) -> Row:
        fills, credits_ = (
            sum(slip["amount"] for slip in self.slips if slip["kind"] == kind and not slip["void"])
            for kind in ("fill", "credit")
        )
        win = None
        if self.closer is not None and self.drop is not None:
            win = self.closer + credits_ + self.drop - self.opener - fills
        return {
            "table": self.table,
            "shift": self.number,
            "opened_at": self.opened_at,
            "closed_at": self.closed_at,
            "opener": self.opener,
            "fills": fills,
            "credits": credits_,
            "buy_ins": self.buy_ins,
            "drop": self.drop,
            "closer": self.closer,
            "win": win,
            "hold": win / self.drop if win is not None and self.drop else None,
            "game_win": self.game_win,
            "over_short": None if win is None else win - self.game_win,
            "adjustments": self.adjustments,
        }

    def _count(
        self, kind: str, entry: Entry, by: str, witness: str | None, amount: int | None, chips: Any
    ) -> None:
        self.counts.append(
            {
                "table": self.table,
                "shift": self.number,
                "kind": kind,
                "amount": amount,
                "chips": chips,
                "counted_by": by,
                "approved_by": witness,
                "at": entry["at"],
            }
        )


def new_slip(entry: Entry) -> Row:
    """From the event that asks for a slip, or that enters a paper one."""
    data = entry["data"]
    _require_chips_add_up(entry)
    paper = None
    if entry["kind"] == "paper_slip_entered":
        paper = {
            "reference": data["reference"],
            "signed_at": timestamp(datetime.fromisoformat(data["signed_at"])),
            "approved_by": data["approved_by"],
        }
    return {
        "slip": data["slip"],
        "table": entry["chain"],
        "shift": None,
        "kind": data["slip_kind"],
        "amount": data["amount"],
        "chips": data["chips"],
        "requested_by": entry["actor"],
        "requested_at": entry["at"],
        "signers": dict(data["signers"]) if paper else {},
        "paper": paper,
        "void": None,
    }


def sign(slip: Row, entry: Entry) -> bool:
    """Return whether this signature is the one that moves the chips."""
    capacity = entry["data"]["capacity"]
    if slip["void"] or capacity in slip["signers"] or len(slip["signers"]) == _SIGNATURES:
        raise Fault(layout.EVENTS, f"Slip {slip['slip']} cannot take this signature.", entry)
    slip["signers"][capacity] = entry["data"]["signer"]
    return capacity in _AT_THE_TABLE and slip["signers"].keys() >= _AT_THE_TABLE


def void(slip: Row, entry: Entry) -> None:
    data = entry["data"]
    if slip["void"]:
        raise Fault(layout.EVENTS, f"Slip {slip['slip']} is voided twice.", entry)
    slip["void"] = {
        "at": entry["at"],
        "by": entry["actor"],
        "approved_by": data["approved_by"],
        "reason": data["reason"],
    }


def slip_postings(slip: Row, *, after_closer: bool = False) -> Iterator[Posting]:
    into_tray, number = slip["amount"] if slip["kind"] == "fill" else -slip["amount"], slip["slip"]
    if slip["void"]:
        yield Posting(slip["kind"], into_tray, "tray", "cage", slip=number, reversal=True)
        return
    if after_closer:
        yield Posting("count_difference", into_tray, "tray", "over_short", slip=number)
    yield Posting(slip["kind"], into_tray, "cage", "tray", slip=number)


def _require_chips_add_up(entry: Entry) -> None:
    data = entry["data"]
    if sum(line["denomination"] * line["count"] for line in data["chips"]) != data["amount"]:
        raise Fault(layout.EVENTS, f"The chips of event {entry['number']} do not add up.", entry)
