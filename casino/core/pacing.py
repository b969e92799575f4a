"""Long reads give way to play.

A PostgreSQL backend cannot lower its own priority, and may be on another host. So a reader rests
instead, which leaves the database, the cores and its process's interpreter to play. It asks
PostgreSQL whether play is at work, so on a quiet floor or a standby it goes at full speed.
"""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, TypeVar

from django.db import connection

PLAY_SUFFIX = " play"
"""It ends the `application_name` of the connections that serve play."""
TURN_SECONDS = 0.01
REST_TO_WORK = 4
LONGEST_REST_SECONDS = 1.0

# Within a transaction, PostgreSQL would otherwise show the same activity again.
_PLAY_IS_AT_WORK = f"""
    SELECT FROM pg_stat_activity WHERE application_name ~ '{PLAY_SUFFIX}$' AND state <> 'idle';
    SELECT pg_stat_clear_snapshot()
"""

Row = TypeVar("Row")


@dataclass
class _Turn:
    read_only: bool
    began: float


_turn: ContextVar[_Turn | None] = ContextVar("turn", default=None)
_rest = time.sleep


@contextmanager
def giving_way(*, read_only: bool = False) -> Iterator[None]:
    """The block may rest after any statement, unless it is in a transaction that could lock rows.

    `read_only` says that the block is in one that cannot.
    """
    if connection.settings_dict["OPTIONS"].get("application_name", "").endswith(PLAY_SUFFIX):
        yield
        return
    outer = _turn.get()
    turn = _Turn(read_only, outer.began if outer else time.monotonic())
    _turn.set(turn)
    try:
        with connection.execute_wrapper(_then_give_way):
            yield
    finally:
        _turn.set(outer)
        if outer:
            outer.began = turn.began


def paced(rows: Iterable[Row]) -> Iterator[Row]:
    """For a loop that runs no statement, as when its rows are fetched from a cursor."""
    for row in rows:
        yield row
        give_way()


def give_way() -> None:
    turn = _turn.get()
    if turn is None or (worked := time.monotonic() - turn.began) < TURN_SECONDS:
        return
    if turn.read_only or not connection.in_atomic_block:
        if _play_is_at_work():
            _rest(min(worked * REST_TO_WORK, LONGEST_REST_SECONDS))
        turn.began = time.monotonic()


def _then_give_way(execute: Callable[..., Any], *statement: Any) -> Any:
    result = execute(*statement)
    give_way()
    return result


def _play_is_at_work() -> bool:
    if connection.connection is None:
        return False
    # Past Django's cursor, whose wrappers would come back here.
    with connection.wrap_database_errors:
        return bool(connection.connection.execute(_PLAY_IS_AT_WORK, prepare=False).rowcount)
