"""Reading the logs from where a reader left off.

A bookmark is an event's number in one log. Those are gapless and commit in order, so nothing can
slip in behind one, and play writes nothing for any reader's sake.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import datetime
from typing import NamedTuple

import orjson
from django.db import connection

from casino.audit.models import Chain, Event
from casino.integrations.models import Bookmark

MOST_LOGS = 100
MOST_EVENTS = 50
MOST_LOOKED_AT = 1000
"""One read of one log scans at most this many events, and returns at most `MOST_EVENTS`."""

_BEHIND = """
    SELECT name, coalesce(number, 0), length
    FROM audit_chain LEFT JOIN integrations_bookmark ON reader = %s AND chain = name
    WHERE length > coalesce(number, 0) ORDER BY moved_at NULLS FIRST, name
"""
_WANTED = """
    SELECT event.*
    FROM unnest(%s::text[], %s::bigint[], %s::bigint[]) AS unread (name, after, through),
    LATERAL (
        SELECT * FROM audit_event
        WHERE chain_id = name AND number > after AND number <= through AND kind = ANY(%s)
        ORDER BY number LIMIT %s
    ) AS event
    ORDER BY chain_id, number
"""


class Stretch(NamedTuple):
    """The wanted events of one log, from the bookmark up to and including the number `through`."""

    chain: str
    events: list[Event]
    through: int


def heads() -> dict[str, int]:
    return dict(Chain.objects.values_list("name", "length"))


def unread(reader: str) -> dict[str, range]:
    """The numbers past the bookmark, by log. The log that has waited longest is first."""
    with connection.cursor() as cursor:
        cursor.execute(_BEHIND, [reader])
        return {chain: range(number + 1, head + 1) for chain, number, head in cursor}


def read(
    reader: str, kinds: Collection[str], *, but: Collection[str] = (), most_logs: int = MOST_LOGS
) -> list[Stretch]:
    """The next stretch of each log that has one, `but` those named. It moves no bookmark."""
    logs = [
        (chain, run[:MOST_LOOKED_AT]) for chain, run in unread(reader).items() if chain not in but
    ]
    if not (logs := logs[:most_logs]):
        return []
    bounds = zip(*((chain, run[0] - 1, run[-1]) for chain, run in logs), strict=True)
    found = defaultdict(list)
    with connection.cursor() as cursor:
        cursor.execute(_WANTED, [*map(list, bounds), list(kinds), MOST_EVENTS])
        names = [column.name for column in cursor.description]
        for values in cursor:
            row = dict(zip(names, values, strict=True))
            found[row["chain_id"]].append(Event(**row | {"data": orjson.loads(row["data"])}))
    return [
        Stretch(chain, events, events[-1].number if len(events) == MOST_EVENTS else run[-1])
        for chain, run in logs
        for events in [found[chain]]
    ]


def move(reader: str, numbers: Mapping[str, int], now: datetime) -> None:
    Bookmark.objects.bulk_create(
        (
            Bookmark(reader=reader, chain=chain, number=number, moved_at=now)
            for chain, number in numbers.items()
        ),
        update_conflicts=True,
        unique_fields=["reader", "chain"],
        update_fields=["number", "moved_at"],
    )


def position(reader: str) -> dict[str, int]:
    return dict(Bookmark.objects.filter(reader=reader).values_list("chain", "number"))


def forget(reader: str) -> None:
    Bookmark.objects.filter(reader=reader).delete()
