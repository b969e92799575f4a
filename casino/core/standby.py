"""PostgreSQL's standby: waiting until it has all that the primary has, and reading from it."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, InterfaceError, OperationalError, connections
from django.db.backends.base.base import BaseDatabaseWrapper

CATCH_UP_SECONDS = 0.25
REST_SECONDS = 5.0
"""How long a standby that has failed is left alone."""

_WRITTEN = "SELECT pg_current_wal_flush_lsn() - '0/0'"
_REPLAYED = "SELECT CASE WHEN pg_is_in_recovery() THEN pg_last_wal_replay_lsn() - '0/0' END"
_COMMIT_SOMETHING = """
    SELECT pg_logical_emit_message(true, 'casino', '')
    WHERE current_setting('synchronous_standby_names') <> '' AND NOT pg_is_in_recovery()
"""

Result = TypeVar("Result")

_is_allowed = ContextVar("standby_is_allowed", default=False)
_resting_until = 0.0

logger = logging.getLogger(__name__)


class _StandbyFailed(Exception):
    """The standby is unreachable, or cancelled a query that was in the way of its recovery."""


def wait_until_it_has_all(primary: BaseDatabaseWrapper) -> None:
    """Wait until the synchronous standby, if there is one, has all the primary's commits.

    A primary that has crashed and come back shows commits that a failover could still undo.
    Committing a record waits for the standby to have them. A crash ends every connection, so once
    for each new connection is enough.
    """
    with primary.wrap_database_errors:
        primary.connection.execute(_COMMIT_SOMETHING, prepare=False)


def read_report(report: Callable[[], Result]) -> Result:
    """Run a report, letting its snapshots use the standby. If that fails, use the primary."""
    global _resting_until
    if settings.STANDBY_DATABASE and time.monotonic() >= _resting_until:
        token = _is_allowed.set(True)
        try:
            return report()
        except _StandbyFailed as error:
            logger.warning("A report falls back on the primary: %s", error)
            _resting_until = time.monotonic() + REST_SECONDS
        finally:
            _is_allowed.reset(token)
    return report()


@contextmanager
def if_allowed() -> Iterator[None]:
    """Within `read_report`, swap this thread's connection for one to a caught-up standby.

    Plain SQL then goes to the standby too. One that does not catch up in time is not used.
    """
    primary = connections[DEFAULT_DB_ALIAS]
    if not _is_allowed.get():
        yield
        return
    written = _ask(primary, _WRITTEN)
    its_settings = {**primary.settings_dict, **(settings.STANDBY_DATABASE or {})}
    try:
        # A new connection each time, for only connecting has a timeout if the standby is frozen.
        with closing(type(primary)(its_settings, DEFAULT_DB_ALIAS)) as standby:
            # A standby that is ahead of this primary follows some other one.
            if written <= _wait_for(standby, written) <= _ask(primary, _WRITTEN):
                connections[DEFAULT_DB_ALIAS] = standby
            yield
    except (OperationalError, InterfaceError) as error:
        raise _StandbyFailed(str(error).partition("\n")[0]) from error
    finally:
        connections[DEFAULT_DB_ALIAS] = primary


def _wait_for(standby: BaseDatabaseWrapper, written: int) -> int:
    """Wait briefly for the standby to replay `written`. Return its position, or 0 if promoted."""
    deadline = time.monotonic() + CATCH_UP_SECONDS
    while 0 < (replayed := _ask(standby, _REPLAYED)) < written and time.monotonic() < deadline:
        time.sleep(0.005)
    return replayed


def _ask(database: Any, question: str) -> int:
    with database.cursor() as cursor:
        cursor.execute(question)
        return int(cursor.fetchone()[0] or 0)
