"""How events are chained. Free of Django, because the offline verifier uses it too."""

import hashlib
from datetime import UTC, datetime
from typing import Any, TypedDict

import orjson

GENESIS = "0" * 64
CASINO_CHAIN = "casino"
"""Every other chain has a table's code, which is in capitals."""


class Entry(TypedDict):
    """All that an event's digest covers. `data` holds no floats, which have many spellings."""

    chain: str
    number: int
    previous: str
    kind: str
    at: str
    gaming_day: str
    actor: str
    terminal: str | None
    round: int | None
    data: dict[str, Any]


def canonical_json(value: object) -> bytes:
    """UTF-8 with sorted keys and no spaces."""
    return orjson.dumps(value, option=orjson.OPT_SORT_KEYS)


def digest_of(entry: Entry) -> str:
    return hashlib.sha256(canonical_json(entry)).hexdigest()


def timestamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")


class ChainWalk:
    """Follows a stretch of one chain from a known link."""

    def __init__(self, length: int = 0, head: str = GENESIS) -> None:
        self.length, self.head = length, head

    def fault_in(self, entry: Entry, digest: str) -> str | None:
        """Step to the next event, and return what is wrong with its link, if anything.

        After a fault, the walk goes on from that event.
        """
        number, fault = entry["number"], None
        if number != self.length + 1:
            fault = f"Event {number} stands where event {self.length + 1} should."
        elif entry["previous"] != self.head:
            fault = f"Event {number} does not link to the event before it."
        elif digest_of(entry) != digest:
            fault = f"Event {number} does not match its digest."
        self.length, self.head = number, digest
        return fault
