"""Two actions that overlap in the worst way, the same way on every run.

first, second = race(lambda: dealer.send(...), lambda: dealer.send(...))
first, second = race(..., without_lock=TABLE_LOCK)    # the control: what does the lock prevent?
"""

import re
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from django.db import connection

from accounting.locks import Lock
from tests.running_casino import wait_for

ANY_WRITE = r"^\s*(INSERT|UPDATE|DELETE)"
TABLE_LOCK = r"FROM \"?tables_table\b"
PATIENCE_SECONDS = 30

_ROW_LOCK = re.compile(r" FOR (NO KEY UPDATE|UPDATE|SHARE)( OF \S+)?")
_ADVISORY_LOCK = re.compile(r"pg_advisory_xact_lock(_shared)?")


def advisory(lock: Lock):
    """A pattern for `without_lock`."""
    return rf"pg_advisory_xact_lock.* \[{lock.value},"


def race(first, second, *, pause_before=ANY_WRITE, without_lock=None):
    """Return what each action returned, or the exception that it raised.

    `first` stops before its first SQL statement that matches `pause_before`: it has read, but not
    yet written. `second` then runs until it ends or waits for a lock, and `first` goes on.
    Statements that match `without_lock` take no lock. Patterns see the SQL, then its parameters.
    """
    paused, go_on = Event(), Event()

    def run(action, *, pauses):
        def intercept(execute, sql, parameters, many, context):
            statement = f"{sql} {list(parameters or ())}"
            if pauses and not paused.is_set() and re.search(pause_before, statement):
                paused.set()
                go_on.wait(PATIENCE_SECONDS)
            if without_lock and re.search(without_lock, statement):
                sql = _ADVISORY_LOCK.sub("greatest", _ROW_LOCK.sub("", sql))
            return execute(sql, parameters, many, context)

        try:
            with connection.execute_wrapper(intercept):
                return action()
        except Exception as error:
            return error
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as threads:
        try:
            ahead = threads.submit(run, first, pauses=True)
            wait_for(lambda: paused.is_set() or ahead.done())
            assert paused.is_set(), f"The first action never paused. It gave {ahead.result()!r}."
            behind = threads.submit(run, second, pauses=False)
            wait_for(lambda: behind.done() or _someone_waits_for_a_lock())
        finally:
            go_on.set()
        return ahead.result(), behind.result()


def _someone_waits_for_a_lock():
    with connection.cursor() as cursor:
        cursor.execute("SELECT FROM pg_locks WHERE NOT granted")
        return cursor.rowcount > 0
