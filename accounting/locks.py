"""PostgreSQL advisory locks, for things with no row. Most last until their transaction ends."""

from datetime import date
from enum import IntEnum

from accounting import prepared

DAY_ZERO = date(2000, 1, 1)


class Lock(IntEnum):
    GAMING_DAY = 1
    SLIP_SERIES = 2
    IDEMPOTENCY_KEY = 3
    RULE_SET_VERSIONS = 4
    PASSWORD = 5
    SCREENING = 6
    HOUSE_TERMS = 7
    MARKER_SERIES = 20
    RATED_GAMES = 21
    HAND_PAY_SERIES = 22
    CHART = 23
    WEBHOOKS = 40
    DELIVERIES = 41
    RATING_FEED = 42


def take(lock: Lock, key: int = 0, *, shared: bool = False) -> None:
    function = "pg_advisory_xact_lock_shared" if shared else "pg_advisory_xact_lock"
    prepared.execute(f"SELECT {function}(%s::int, %s::int)", [int(lock), key])


def take_day(gaming_day: date, *, shared: bool) -> None:
    take(Lock.GAMING_DAY, (gaming_day - DAY_ZERO).days, shared=shared)


def try_for_session(lock: Lock) -> bool:
    """Take a lock without waiting, if it is free.

    It lasts until released or the connection ends.
    """
    [(taken,)] = prepared.execute("SELECT pg_try_advisory_lock(%s::int, 0)", [int(lock)])
    return bool(taken)


def release_from_session(lock: Lock) -> None:
    prepared.execute("SELECT pg_advisory_unlock(%s::int, 0)", [int(lock)])
