"""By when outside timestamps fixed each event, and whether that was soon enough.

The casino's word for when a checkpoint was signed counts for nothing here. Each event's own time
is held to the earliest stamp that covers it, so leaving out a checkpoint or a stamp, or making
them again later, can only make the event look later.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from casino.audit.hashing import Entry
from casino.audit.stamp_reading import Authority, BadStamp
from casino.verifier import layout
from casino.verifier.faults import Fault
from casino.verifier.layout import Row
from casino.verifier.stamp_packing import unpack

STAMPS = "The timestamps"
STAMP_TOLERANCE = timedelta(minutes=60)
CLOCK_TOLERANCE = timedelta(minutes=5)
_LATEST_END = timedelta(hours=60)
"""From midnight UTC on its date, a gaming day has ended by this, whatever the zone and cut-off."""
_MOST_FAULTS = 10


class StampTerms(NamedTuple):
    authority: Authority
    now: datetime
    stamp_tolerance: timedelta = STAMP_TOLERANCE
    """How long an event may wait for a stamp."""
    clock_tolerance: timedelta = CLOCK_TOLERANCE
    """How far the casino's clock may be ahead of the authority's."""


class Fixing(NamedTuple):
    at: datetime
    checkpoint: int


@dataclass
class Part:
    """The events that one stamp is the first to fix, or with no `fixing`, those that none does."""

    fixing: Fixing | None
    first: datetime
    last: datetime
    waiting_since: datetime
    """As `first`, but one of the day's own events counts as no later than the day can end."""
    events: int = 0
    events_of_day: int = 0

    @property
    def wait(self) -> timedelta | None:
        return self.fixing and max(timedelta(), self.fixing.at - self.waiting_since)


@dataclass
class _Covers:
    """Of one chain: each length that a checkpoint was the first to sign, and that checkpoint."""

    lengths: list[int] = field(default_factory=list)
    checkpoints: list[int] = field(default_factory=list)


class Stamps:
    """Checks the timestamps. Give it checkpoints in order, then events, then ask for `faults`."""

    def __init__(self, manifest: Row, terms: StampTerms) -> None:
        self._terms, self._day = terms, manifest["gaming_day"]
        self._is_closed = manifest["status"] == layout.CLOSED
        self._day_ended = datetime.fromisoformat(self._day).replace(tzinfo=UTC) + _LATEST_END
        self._replies = unpack(manifest["stamps"]) if "stamps" in manifest else {}
        self._covers: dict[str, _Covers] = defaultdict(_Covers)
        self._fixings: list[Fixing] = []
        """Rising in both time and number: a stamp also fixes the checkpoints before its own."""
        self._numbers: list[int] = []
        self._parts: dict[Fixing | None, Part] = {}
        self.count = 0

    @property
    def parts(self) -> list[Part]:
        order = (*self._fixings, None)
        return [self._parts[fixing] for fixing in order if fixing in self._parts]

    def follow_checkpoint(self, checkpoint: Row) -> None:
        """Note a checkpoint and verify its stamp. The caller has checked its signature and link."""
        number = checkpoint["number"]
        for chain, head in checkpoint.get("heads", {}).items():
            covers = self._covers[chain]
            if not covers.lengths or head["length"] > covers.lengths[-1]:
                covers.lengths.append(head["length"])
                covers.checkpoints.append(number)
        if (reply := self._replies.pop(number, None)) is None:
            return
        try:
            at = self._terms.authority.time_of(reply, checkpoint["digest"])
        except BadStamp as flaw:
            raise Fault(STAMPS, f"The stamp of checkpoint {number} {flaw}") from None
        while self._fixings and self._fixings[-1].at > at:
            del self._fixings[-1], self._numbers[-1]
        self._fixings.append(Fixing(at, number))
        self._numbers.append(number)
        self.count += 1

    def follow(self, entry: Entry) -> None:
        """Note which stamp first covers an event.

        Later days' events count too, since they hold this day's counts and its close.
        """
        if entry["gaming_day"] < self._day:
            return
        at, is_of_day = datetime.fromisoformat(entry["at"]), entry["gaming_day"] == self._day
        # Capped, or a day that was rewritten next week could claim to have been played then.
        since = min(at, self._day_ended) if is_of_day else at
        fixing = self._fixing_of(entry)
        if (part := self._parts.get(fixing)) is None:
            part = self._parts[fixing] = Part(fixing, at, at, since)
        part.first, part.last = min(part.first, at), max(part.last, at)
        part.waiting_since = min(part.waiting_since, since)
        part.events += 1
        part.events_of_day += is_of_day

    def faults(self) -> list[Fault]:
        details = [detail for part in self.parts for detail in self._objections_to(part)]
        if self._replies:
            details.append(
                f"Checkpoint {min(self._replies)} has a stamp, but is not in the bundle."
            )
        if len(details) > _MOST_FAULTS:
            details[_MOST_FAULTS:] = [f"And {len(details) - _MOST_FAULTS:,} more."]
        return [Fault(STAMPS, detail) for detail in details]

    def _fixing_of(self, entry: Entry) -> Fixing | None:
        covers = self._covers[entry["chain"]]
        if (place := bisect_left(covers.lengths, entry["number"])) == len(covers.lengths):
            return None
        place = bisect_left(self._numbers, covers.checkpoints[place])
        return self._fixings[place] if place < len(self._fixings) else None

    def _objections_to(self, part: Part) -> Iterator[str]:
        terms, allowed = self._terms, self._terms.stamp_tolerance
        events = f"the events from {moment(part.first)} to {moment(part.last)} ({part.events:,})"
        if part.fixing is None:
            is_recent = terms.now - part.waiting_since <= allowed
            if self._is_closed or not is_recent or part.last - terms.now > terms.clock_tolerance:
                yield (
                    f"Not proved: no stamp fixes {events}. If the casino has one by now, "
                    "ask for the bundle again."
                )
            return
        stamp = f"the stamp of checkpoint {part.fixing.checkpoint}, at {moment(part.fixing.at)}"
        if part.wait and part.wait > allowed:
            late = " the day can have ended" if part.waiting_since < part.first else " the first"
            yield (
                f"Nothing fixes {events} until {stamp}. That is {minutes(part.wait)} after{late}, "
                f"and the tolerance is {minutes(allowed)}."
            )
        if part.last - part.fixing.at > terms.clock_tolerance:
            yield (
                f"An event is dated {moment(part.last)}, after {stamp}, which fixes it. "
                f"The clocks may differ by {minutes(terms.clock_tolerance)}."
            )


def moment(at: datetime) -> str:
    return f"{at.astimezone(UTC):%Y-%m-%d %H:%M:%S}Z"


def minutes(span: timedelta) -> str:
    """A span in whole minutes, rounded up so that one just past a tolerance reads as past it."""
    whole = -(-span // timedelta(minutes=1))
    return f"{whole:,} minute{'s' * (whole != 1)}"
