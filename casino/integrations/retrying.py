"""How long to wait after a failure, and when to tell the pit."""

import random
from datetime import datetime, timedelta

LONGEST_WAIT = timedelta(minutes=5)
FAILURES_TO_ALERT = 5
"""Failures in a row before the pit is alerted: about 15 seconds, if each is refused at once."""


def wait_after(failures: int, *, asked: timedelta = timedelta()) -> timedelta:
    """1, 2, 4... seconds, or what the other side `asked` for, up to the longest wait.

    A little chance keeps all that failed together from coming back together.
    """
    doubled = min(timedelta(seconds=2 ** min(failures - 1, 16)), LONGEST_WAIT)
    return max(doubled * random.uniform(0.8, 1), min(asked, LONGEST_WAIT))


def is_due(moment: datetime, now: datetime) -> bool:
    """Whether a retry is due. One beyond the longest wait was set by a wrong clock, so it is."""
    return not now < moment <= now + LONGEST_WAIT
