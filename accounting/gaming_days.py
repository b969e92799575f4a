"""Which gaming day a moment belongs to, and whether that day still takes entries."""

from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from accounting import locks
from accounting.models import ClosedDay
from games.refusals import Conflict

ONE_DAY = timedelta(days=1)


class Calendar(NamedTuple):
    zone: ZoneInfo
    cutoff: time

    def start_of(self, gaming_day: date) -> datetime:
        """A cut-off that the clocks repeat counts the first time; one they skip comes late."""
        return datetime.combine(gaming_day, self.cutoff, self.zone).astimezone(UTC)

    def end_of(self, gaming_day: date) -> datetime:
        return self.start_of(gaming_day + ONE_DAY)

    def day_of(self, moment: datetime) -> date:
        day = moment.astimezone(self.zone).date()
        while moment < self.start_of(day):
            day -= ONE_DAY
        return day


def require_open(gaming_day: date) -> None:
    """Keep the day from closing until this transaction ends, or refuse if it has closed."""
    locks.take_day(gaming_day, shared=True)
    if ClosedDay.objects.filter(gaming_day__gte=gaming_day).exists():
        raise Conflict("day_closed", f"Gaming day {gaming_day} is closed and cannot change.")
