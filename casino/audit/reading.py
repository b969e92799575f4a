"""Long stretches of a log, read as plain values, which is quicker than building models."""

from collections.abc import Iterator

import orjson
from django.db.models import Func, QuerySet, TextField
from django.db.models.functions import Cast

from casino.audit.hashing import Entry
from casino.audit.models import Event
from casino.core.pacing import paced

_CHUNK = 2000

AT_AS_TEXT = Func(
    "at",
    template="""to_char(%(expressions)s AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"')""",
    output_field=TextField(),
)
"""A row's `at` as `hashing.timestamp` writes it."""


def entries_of(events: QuerySet[Event]) -> Iterator[tuple[Entry, str]]:
    """One chain's events in order, each as `Event.entry` gives it, with its stored digest."""
    rows = events.order_by("number").values_list(
        *("chain_id", "number", "previous", "kind", AT_AS_TEXT, "gaming_day", "actor"),
        *("terminal", "round_number", Cast("data", TextField()), "digest"),
    )
    for row in paced(rows.iterator(_CHUNK)):
        chain, number, previous, kind, at, day, actor, terminal, in_round, data, digest = row
        entry: Entry = {
            "chain": chain,
            "number": number,
            "previous": previous,
            "kind": kind,
            "at": at,
            "gaming_day": day.isoformat(),
            "actor": actor,
            "terminal": terminal,
            "round": in_round,
            "data": orjson.loads(data),
        }
        yield entry, digest
