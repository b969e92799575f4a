"""Where a reader has got to: the last event number read at each table.

One number cannot do for the floor. Tables commit independently, so an event stamped earlier may
become visible later, behind any single mark. Within a table, numbers commit in order.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from accounting import prepared
from casino.audit.events.terms import AlertRaised
from casino.audit.hashing import CASINO_CHAIN
from casino.audit.models import Event
from games.refusals import Invalid

BEGINNING, NOW = "0", "now"
MAX_POSITION_LENGTH = 8000

_FLOOR_POSITION = re.compile(r"[0-9a-f]{1,15}-[0-9a-f]{1,15}(\.[0-9a-f]{1,15}-[0-9a-f]{1,15})*")

_HEADS = """
    SELECT name, length, coalesce(id, 0) FROM audit_chain LEFT JOIN accounting_tray ON code = name
"""
# `reached` never goes back within a table, even if the clock did, so the LIMIT leaves no gap.
_EARLIEST = """
    SELECT {columns} FROM (
        SELECT chain_id, number, max(at) OVER (PARTITION BY chain_id ORDER BY number) AS reached
        FROM unnest(%s::text[], %s::bigint[], %s::bigint[]) AS wanted (name, first, last),
        LATERAL (
            SELECT chain_id, number, at FROM audit_event
            WHERE chain_id = name AND number BETWEEN first AND last ORDER BY number
        ) AS run
        ORDER BY reached, chain_id, number LIMIT %s
    ) AS earliest JOIN audit_event AS event USING (chain_id, number)
    ORDER BY reached, chain_id, number
"""

Position = dict[str, int]
"""The last event number read, by table code. A table that is not named is at 0."""


class Floor(NamedTuple):
    """The tables' logs, the jackpots' and the casino's, at one instant."""

    heads: Position
    keys: dict[str, int]
    """Each log's key in a written position: its tray id, which is short and lasting, or 0."""

    def write(self, position: Position) -> str:
        """A position as text, such as `1-4d2.2-7`: each key and event number, in hexadecimal."""
        pairs = sorted((self.keys[table], number) for table, number in position.items() if number)
        return ".".join(f"{key:x}-{number:x}" for key, number in pairs) or BEGINNING

    def read(self, written: str, field: str) -> Position:
        if written in (BEGINNING, NOW):
            return dict(self.heads) if written == NOW else {}
        if len(written) > MAX_POSITION_LENGTH or not _FLOOR_POSITION.fullmatch(written):
            raise Invalid("invalid_position", "Give an id from this feed, 0 or now.", field)
        tables = {key: table for table, key in self.keys.items()}
        position = {}
        for pair in written.split("."):
            key, number = (int(part, 16) for part in pair.split("-"))
            if key not in tables or number > self.heads[tables[key]]:
                raise _not_reached(field)
            position[tables[key]] = number
        return position


def read_floor() -> Floor:
    rows = prepared.execute(_HEADS)
    return Floor({code: length for code, length, _ in rows}, {code: key for code, _, key in rows})


def concerns_the_floor(event: Event) -> bool:
    """Whether the floor's feed shows this event. From the casino's log it shows only alerts."""
    return event.chain_id != CASINO_CHAIN or event.kind == AlertRaised.kind


def read_number(written: str, field: str, *, head: int) -> int:
    """A position in one table's log."""
    if written == NOW:
        return head
    if not re.fullmatch(r"[0-9]{1,18}", written):
        raise Invalid("invalid_position", "Give an event's number, 0 or now.", field)
    if int(written) > head:
        raise _not_reached(field)
    return int(written)


def _not_reached(field: str) -> Invalid:
    detail = "The log has no such event. Read the current state again, and follow from there."
    return Invalid("unknown_event", detail, field)


def unread(position: Position, heads: Mapping[str, int]) -> dict[str, range]:
    """The event numbers still to be read, for each table that has any."""
    return {
        table: range(position.get(table, 0) + 1, head + 1)
        for table, head in heads.items()
        if head > position.get(table, 0)
    }


def fetch(wanted: Mapping[str, range], limit: int) -> list[Event]:
    """The earliest `limit` of these events, with no gap at any table."""
    if not wanted:
        return []
    firsts = [numbers[0] for numbers in wanted.values()]
    lasts = [numbers[:limit][-1] for numbers in wanted.values()]
    return prepared.records(Event, _EARLIEST, [list(wanted), firsts, lasts, limit])
