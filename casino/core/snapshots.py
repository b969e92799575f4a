"""Reading many rows as they stood at one instant, while play goes on."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction

from casino.core import pacing, standby


@contextmanager
def snapshot() -> Iterator[None]:
    """Run the block in a read-only snapshot that gives way to play.

    Inside a transaction that has already begun, this does nothing.
    """
    if connection.in_atomic_block:
        yield
        return
    with standby.if_allowed(), transaction.atomic():
        with connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            # A snapshot locks no row, so it may stay idle for as long as it needs.
            cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        with pacing.giving_way(locks_nothing_of_plays=True):
            yield
