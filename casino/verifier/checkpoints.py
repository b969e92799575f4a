"""Checking the bundle's checkpoints, and what one that was kept elsewhere proves."""

import json
from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import datetime
from pathlib import Path

import orjson

from casino.audit import signing
from casino.audit.hashing import CASINO_CHAIN, GENESIS, timestamp
from casino.verifier import layout
from casino.verifier.archive import Rows
from casino.verifier.faults import MALFORMED, Fault
from casino.verifier.layout import Row
from casino.verifier.stamps import Stamps
from games.refusals import Invalid

KEPT = "The kept checkpoint"
_LINKS_NOTED = 5000


class OutOfReach(Fault):
    """The kept checkpoint proves nothing of this bundle, though it may of another in the run."""


def read_kept(path: Path) -> Row:
    """Read a kept checkpoint: a file from its folder, or saved API or command output."""
    with path.open("rb") as file:
        content = file.read(layout.MAX_LINE_BYTES)
    try:
        # A Windows shell's `>` writes UTF-16.
        kept: Row = orjson.loads(content.decode(json.detect_encoding(content)))
        # A client that parsed the time may have saved it in another spelling than was signed.
        if (at := datetime.fromisoformat(kept["at"])).tzinfo:
            kept["at"] = timestamp(at)
        lengths = [head["length"] for head in kept["heads"].values() if head["head"]]
        texts = [kept["signature"], kept["public_key"], kept["digest"]]
        if (
            signing.signed_part(kept)
            and all(type(number) is int for number in (kept["number"], *lengths))
            and all(type(text) is str for text in texts)
        ):
            return kept
    except MALFORMED:
        pass
    raise Invalid("not_a_checkpoint", f"{path} does not hold one checkpoint with its heads.")


def flaw_in(checkpoint: Row, public_keys: Collection[str]) -> str | None:
    name, key = f"Checkpoint {checkpoint['number']}", checkpoint["public_key"]
    if checkpoint["format"] != signing.CHECKPOINT_FORMAT:
        return f"{name} has an unknown format."
    if extra := checkpoint.keys() - {*signing.SIGNED_FIELDS, "signature", "digest", "heads"}:
        return f"{name} has a field that is not signed, `{min(extra):.40}`."
    if key not in public_keys:
        return (
            f"{name} names a key that was not given, {key!s:.64}. "
            "If you know it as one of the casino's, add it with --public-key."
        )
    if not signing.is_signed_by(key, signing.signed_part(checkpoint), checkpoint["signature"]):
        return f"{name} does not match its signature."
    if checkpoint["digest"] != signing.checkpoint_digest(checkpoint):
        return f"{name} does not match its digest."
    heads = checkpoint.get("heads")
    if heads is not None and signing.heads_digest(heads) != checkpoint["heads_digest"]:
        return f"{name} does not match its heads."
    return None


class Checkpoints:
    """Gathers the heads that the chains must pass through."""

    def __init__(
        self, stretches: Mapping[str, Row], kept: Row | None, stamps: Stamps | None
    ) -> None:
        self.count, self._stamps = 0, stamps
        self.digests: dict[int, str] = {}
        """Checkpoints' digests by number, from the one that the bundle's first links to.

        After `_LINKS_NOTED`, only checkpoints with heads are noted.
        """
        self._forked = False
        self._last_with_heads: Row | None = None
        self._stretches, self._kept = stretches, kept
        self._pins: dict[tuple[str, int], dict[str, str]] = defaultdict(dict)
        """By chain and length: each head that was signed, and by which checkpoint."""
        self._behind_kept: Row | None = None
        """The latest checkpoint with heads to which the kept one is linked."""

    def read(self, rows: Rows, public_keys: Collection[str]) -> None:
        kept, last = self._kept, None
        if kept and (flaw := flaw_in(kept, public_keys)):
            raise Fault(KEPT, flaw)
        for row in rows:
            if flaw := flaw_in(row, public_keys) or _break_between(last, row):
                raise rows.fault(flaw)
            if "heads" in row:
                self._pin_own(rows, row)
                self._last_with_heads = row
            if self._stamps:
                self._stamps.follow_checkpoint(row)
            if "heads" in row or self.count < _LINKS_NOTED:
                self.digests |= {row["number"] - 1: row["previous"], row["number"]: row["digest"]}
            if kept and row["digest"] in (kept["digest"], kept["previous"]):
                self._behind_kept = self._last_with_heads
            last, self.count = row, self.count + 1
            if kept and row["number"] == kept["number"] and row["digest"] != kept["digest"]:
                self._forked = True
        for chain, head in kept["heads"].items() if kept else ():
            self._pins[chain, head["length"]][head["head"]] = "the kept checkpoint"

    def broken_by(self, chain: str, length: int, head: str) -> str | None:
        """The checkpoint, if any, that signed another head at this length."""
        pins = self._pins.get((chain, length), {})
        return next((name for signed, name in pins.items() if signed != head), None)

    def require_one_at_the_end(self) -> None:
        """A closed day's stretches end exactly at the heads of a checkpoint."""
        ends = {
            chain: {"length": stretch["last"], "head": stretch["head"]}
            for chain, stretch in self._stretches.items()
        }
        if not self._last_with_heads or self._last_with_heads["heads"] != ends:
            raise Fault(
                layout.CHECKPOINTS, "No checkpoint signs the end of this closed day's logs."
            )

    def fixed_lengths(self, closed_by: int | None) -> dict[str, int]:
        """How far the kept checkpoint fixes each chain, once all chains have been walked.

        `closed_by` is the event of the casino's chain that closed the day.
        """
        kept = self._kept or {}
        if self._forked:
            raise Fault(KEPT, f"The casino now has another checkpoint {kept['number']}.")
        beyond = [chain for chain, head in kept["heads"].items() if self._side(chain, head)]
        if not beyond:
            return {chain: head["length"] for chain, head in kept["heads"].items()}
        # A later checkpoint still fixes a closed day, through its links to the one at the close.
        heads = self._behind_kept["heads"] if self._behind_kept else {}
        if closed_by and heads.get(CASINO_CHAIN, {"length": 0})["length"] >= closed_by:
            return {chain: head["length"] for chain, head in heads.items()}
        raise OutOfReach(
            KEPT,
            f"Not proved: the bundle does not reach event {kept['heads'][beyond[0]]['length']} of "
            f"this log, which checkpoint {kept['number']} signed. Ask for a bundle exported with "
            f"--since {kept['number']}. If this is one, the log has been cut.",
            {"chain": beyond[0]},
        )

    def _pin_own(self, rows: Rows, checkpoint: Row) -> None:
        name = f"checkpoint {checkpoint['number']}"
        for chain, head in checkpoint["heads"].items():
            side = self._side(chain, head)
            if side > 0:
                detail = f"The log stops short of event {head['length']}, which {name} signed."
                raise rows.fault(detail, {"chain": chain})
            if side == 0:
                self._pins[chain, head["length"]].setdefault(head["head"], name)

    def _side(self, chain: str, head: Row) -> int:
        """-1 if the head lies before the bundle's stretch of the chain, 1 if after, 0 if in it."""
        stretch = self._stretches.get(chain)
        if stretch is None or head["length"] > stretch["last"]:
            return 1
        return -1 if head["length"] < stretch["first"] else 0


def _break_between(last: Row | None, checkpoint: Row) -> str | None:
    if last is None and checkpoint["number"] != 1:
        return None
    due = (last["number"] + 1, last["digest"]) if last else (1, GENESIS)
    if (checkpoint["number"], checkpoint["previous"]) == due:
        return None
    return f"Checkpoint {checkpoint['number']} does not link to the one before it."
