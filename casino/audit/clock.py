"""Which gaming day it is, given that a machine's clock can be wrong.

The logs never go back to an earlier day, so one entry made a year ahead would strand them there.
After an implausible jump, entries therefore stay on the last day logged until someone confirms it.
"""

from datetime import date, datetime
from typing import NamedTuple

from django.conf import settings

from accounting import prepared
from accounting.gaming_days import ONE_DAY
from casino.core import house
from games.refusals import Conflict, Invalid

_LAST_DAYS = """
    SELECT (SELECT max(gaming_day) FROM audit_chain),
        (SELECT max(gaming_day) FROM accounting_closedday),
        EXISTS (SELECT FROM accounting_shift)
"""


class ClockReading(NamedTuple):
    by_the_clock: date
    last_logged: date | None
    last_closed: date | None
    has_opened: bool
    """Whether any table has ever opened. Until then, a long gap in the logs is no jump."""

    @property
    def has_jumped(self) -> bool:
        gap = self.by_the_clock - (self.last_logged or self.by_the_clock)
        return self.has_opened and bool(gap.days > settings.CASINO_LONGEST_CLOSURE_DAYS)

    @property
    def today(self) -> date:
        """The gaming day to use: the last one logged after a jump, and never a closed one."""
        day = self.last_logged if self.last_logged and self.has_jumped else self.by_the_clock
        return max(day, self.last_closed + ONE_DAY) if self.last_closed else day

    @property
    def warning(self) -> str:
        return (
            f"The server's clock says {self.by_the_clock}, but the last entry is of "
            f"{self.last_logged}. Have the clock put right or, after a long closure, have a "
            "manager confirm the date."
        )


def read(now: datetime) -> ClockReading:
    [last_days] = prepared.execute(_LAST_DAYS)
    return ClockReading(house.gaming_day_of(now), *last_days)


def today(now: datetime) -> date:
    """The gaming day that an entry belongs to if no shift decides it."""
    return read(now).today


def believed_end(end: datetime, begun_on: date) -> datetime:
    """When a shift or sitting ended: `end`, or the end of its first day if the clock jumped.

    The clock is taken to have jumped if `end` comes more than the longest closure after that day.
    """
    calendar = house.calendar()
    has_jumped = (calendar.day_of(end) - begun_on).days > settings.CASINO_LONGEST_CLOSURE_DAYS
    return calendar.end_of(begun_on) if has_jumped else end


def require_believable(now: datetime) -> None:
    if (reading := read(now)).has_jumped:
        raise Conflict("clock_jumped", reading.warning)


def require_begun(gaming_day: date, now: datetime) -> None:
    """Refuse a future day, so that a mistyped year cannot pass an audit as a faultless day."""
    reading = read(now)
    if gaming_day > max(reading.today, reading.last_logged or date.min):
        raise Invalid("day_not_begun", f"Gaming day {gaming_day} has not begun.", "gaming_day")
