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
"""The end of the `application_name` of every connection that serves play."""
TURN_SECONDS = 0.01
REST_TO_WORK, LONGEST_REST_SECONDS = 4, 1.0
"""While play is at work, a reader rests this many times as long as it worked, up to the limit."""
WAIT_TO_WORK, LONGEST_WAIT_SECONDS = 30, 3.0
"""The further wait while play is crowded, likewise. The limit means a reader is never stopped."""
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
        """Whether several of play's connections, and at least a third, are busy.

        A share holds for any number of API processes.
        """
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
    """Make the block rest after its statements while play is at work.

    It never rests inside a transaction, where play could be waiting for its locks, unless
    `locks_nothing_of_plays`.
    """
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
    """Yield the rows, giving way between them. For a loop that runs no statement of its own."""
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
    # Bypass Django's cursor, whose wrappers would call `give_way` again.
    with connection.wrap_database_errors:
        counted = connection.connection.execute(_PLAYS_CONNECTIONS, prepare=False)
        return _Play(*counted.fetchone())
