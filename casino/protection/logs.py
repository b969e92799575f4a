"""Reading on from each log's cursor. Event numbers are gapless, so nothing can slip in behind."""

from collections.abc import Mapping
from datetime import datetime
from itertools import groupby, takewhile
from operator import attrgetter
from typing import Any, NamedTuple

import orjson
from django.db import connection

from casino.audit.events.amendments import BuyInAmended
from casino.audit.events.players import MergeUndone, PlayersMerged
from casino.audit.hashing import CASINO_CHAIN
from casino.protection.models import Cursor

BATCH_EVENTS = 1500
_LEAST_FROM_A_LOG = 12

ABOUT_PEOPLE = [BuyInAmended.kind, PlayersMerged.kind, MergeUndone.kind]

_BEHIND = """
    SELECT name, coalesce(number, 0) AS read FROM audit_chain
    LEFT JOIN protection_cursor ON chain = name WHERE length > coalesce(number, 0)
"""


class Unread(NamedTuple):
    chain: str
    number: int
    kind: str
    at: datetime
    round_number: int | None
    written: str | None

    @property
    def data(self) -> Any:
        """The event's data. It is fetched only for kinds in `ABOUT_PEOPLE`, and else is empty."""
        return orjson.loads(self.written or "{}")


def take_turn() -> bool:
    """Try for the lock that lets one process read, held to the end of the transaction."""
    turn = Cursor.objects.filter(chain=CASINO_CHAIN)
    if not turn.exists():
        Cursor.objects.bulk_create([Cursor(chain=CASINO_CHAIN)], ignore_conflicts=True)
    return turn.select_for_update(skip_locked=True).exists()


def next_events() -> list[Unread]:
    """The next batch of unread events.

    With a backlog, all logs are read up to the same time, because players move between tables.
    """
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT count(*) FROM ({_BEHIND}) behind")
        [behind] = cursor.fetchone()
        if not behind:
            return []
        most = max(_LEAST_FROM_A_LOG, BATCH_EVENTS // behind)
        cursor.execute(
            "SELECT chain_id, number, kind, at, round_number, "
            "CASE WHEN kind = ANY(%s) THEN data::text END "
            f"FROM ({_BEHIND}) behind, LATERAL (SELECT * FROM audit_event "
            "WHERE chain_id = name AND number > read ORDER BY number LIMIT %s) unread "
            "ORDER BY chain_id, number",
            [ABOUT_PEOPLE, most],
        )
        logs = [list(log) for _, log in groupby(map(Unread._make, cursor), attrgetter("chain"))]
    cut_short = [max(each.at for each in log) for log in logs if len(log) == most]
    horizon = min(cut_short, default=None)
    return [
        event for log in logs for event in takewhile(lambda e: not horizon or e.at <= horizon, log)
    ]


def move_cursors(numbers: Mapping[str, int]) -> None:
    Cursor.objects.bulk_create(
        (Cursor(chain=chain, number=number) for chain, number in numbers.items()),
        update_conflicts=True,
        unique_fields=["chain"],
        update_fields=["number"],
    )


def oldest_unread() -> datetime | None:
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT min(at) FROM ({_BEHIND}) behind "
            "JOIN audit_event ON chain_id = name AND number = read + 1"
        )
        oldest: datetime | None = cursor.fetchone()[0]
    return oldest
