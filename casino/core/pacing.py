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
from typing import Any, NamedTuple, TypeVar

from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper

PLAY_SUFFIX = " play"
"""It ends the `application_name` of the connections that serve play."""
TURN_SECONDS = 0.01
REST_TO_WORK, LONGEST_REST_SECONDS = 4, 1.0
"""While play is at work."""
WAIT_TO_WORK, LONGEST_WAIT_SECONDS = 30, 3.0
"""After that, for as long as play is crowded. So a reader is slowed, but never stopped."""
SECONDS_BETWEEN_LOOKS = 0.1

# Within a transaction, PostgreSQL would otherwise show the same activity again.
_PLAYS_CONNECTIONS = f"""
    SELECT count(*) FILTER (WHERE state <> 'idle'), count(*)
    FROM pg_stat_activity WHERE application_name ~ '{PLAY_SUFFIX}$';
    SELECT pg_stat_clear_snapshot()
"""

Row = TypeVar("Row")


class _Play(NamedTuple):
    at_work: int
    connections: int

    @property
    def is_crowded(self) -> bool:
        """A share and not a number, so that it holds for any number of API processes."""
        return self.at_work > 1 and 3 * self.at_work >= self.connections


@dataclass
class _Turn:
    locks_nothing_of_plays: bool
    began: float


_turn: ContextVar[_Turn | None] = ContextVar("turn", default=None)
_rest = time.sleep


def serves_play(database: BaseDatabaseWrapper) -> bool:
    name: str = database.settings_dict["OPTIONS"].get("application_name", "")
    return name.endswith(PLAY_SUFFIX)


@contextmanager
def giving_way(*, locks_nothing_of_plays: bool = False) -> Iterator[None]:
    """The block may rest after any statement, but not while play could be waiting for its locks."""
    if serves_play(connection):
        yield
        return
    outer = _turn.get()
    turn = _Turn(locks_nothing_of_plays, outer.began if outer else time.monotonic())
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
    if turn.locks_nothing_of_plays or not connection.in_atomic_block:
        if _look_at_play().at_work:
            _rest(min(worked * REST_TO_WORK, LONGEST_REST_SECONDS))
            _wait_while_crowded(min(worked * WAIT_TO_WORK, LONGEST_WAIT_SECONDS))
        turn.began = time.monotonic()


def _wait_while_crowded(seconds: float) -> None:
    for _ in range(round(seconds / SECONDS_BETWEEN_LOOKS)):
        if not _look_at_play().is_crowded:
            return
        _rest(SECONDS_BETWEEN_LOOKS)


def _then_give_way(execute: Callable[..., Any], *statement: Any) -> Any:
    result = execute(*statement)
    give_way()
    return result


def _look_at_play() -> _Play:
    if connection.connection is None:
        return _Play(0, 0)
    # Past Django's cursor, whose wrappers would come back here.
    with connection.wrap_database_errors:
        counted = connection.connection.execute(_PLAYS_CONNECTIONS, prepare=False)
        return _Play(*counted.fetchone())
