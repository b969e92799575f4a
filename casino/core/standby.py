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
    """It is away, or it cancelled a query that was in the way of its recovery."""


def wait_until_it_has_all(primary: BaseDatabaseWrapper) -> None:
    """A primary that has crashed and come back shows commits that a failover could still undo.

    The crash ended every connection, so once for each new one is enough. It commits a record,
    which waits for a synchronous standby to have all that came before.
    """
    with primary.wrap_database_errors:
        primary.connection.execute(_COMMIT_SOMETHING, prepare=False)


def read_report(report: Callable[[], Result]) -> Result:
    """Its snapshots may be the standby's. If that fails, it is all done again on the primary."""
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
    """The standby stands in for this thread's connection, so plain SQL goes to it too."""
    primary = connections[DEFAULT_DB_ALIAS]
    if not _is_allowed.get():
        yield
        return
    written = _ask(primary, _WRITTEN)
    its_settings = {**primary.settings_dict, **(settings.STANDBY_DATABASE or {})}
    try:
        # A new connection each time, for only connecting has a timeout if the standby is frozen.
        with closing(type(primary)(its_settings, DEFAULT_DB_ALIAS)) as standby:
            # One that is ahead follows some other primary.
            if written <= _wait_for(standby, written) <= _ask(primary, _WRITTEN):
                connections[DEFAULT_DB_ALIAS] = standby
            yield
    except (OperationalError, InterfaceError) as error:
        raise _StandbyFailed(str(error).partition("\n")[0]) from error
    finally:
        connections[DEFAULT_DB_ALIAS] = primary


def _wait_for(standby: BaseDatabaseWrapper, written: int) -> int:
    """How much of the log it has replayed in the end. 0 if it has been promoted."""
    deadline = time.monotonic() + CATCH_UP_SECONDS
    while 0 < (replayed := _ask(standby, _REPLAYED)) < written and time.monotonic() < deadline:
        time.sleep(0.005)
    return replayed


def _ask(database: Any, question: str) -> int:
    with database.cursor() as cursor:
        cursor.execute(question)
        return int(cursor.fetchone()[0] or 0)
