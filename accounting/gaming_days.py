"""Which gaming day a moment belongs to, and whether that day still takes entries."""

from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.db.models import Max

from accounting import locks
from accounting.models import ClosedDay
from games.refusals import Conflict

ONE_DAY = timedelta(days=1)


class Era(NamedTuple):
    """The time zone and cut-off that hold from one gaming day on."""

    from_day: date
    zone: ZoneInfo
    cutoff: time


class Calendar(NamedTuple):
    zone: ZoneInfo
    cutoff: time
    changes: tuple[Era, ...] = ()
    """Later eras, in order. The day before each is shortened or lengthened to meet it."""

    def era_of(self, gaming_day: date) -> Era:
        for era in reversed(self.changes):
            if era.from_day <= gaming_day:
                return era
        return Era(date.min, self.zone, self.cutoff)

    def changed(self, era: Era) -> "Calendar":
        """This calendar with a new era, which replaces any planned for its first day or later."""
        earlier = (each for each in self.changes if each.from_day < era.from_day)
        return self._replace(changes=(*earlier, era))

    def start_of(self, gaming_day: date) -> datetime:
        """The moment, in UTC, at which a gaming day begins.

        If a change of the clocks repeats the cut-off, the first one counts. If it skips the
        cut-off, the day begins late.
        """
        _, zone, cutoff = self.era_of(gaming_day)
        return datetime.combine(gaming_day, cutoff, zone).astimezone(UTC)

    def end_of(self, gaming_day: date) -> datetime:
        return self.start_of(gaming_day + ONE_DAY)

    def day_of(self, moment: datetime) -> date:
        # No zone is a whole day ahead of UTC.
        day = moment.astimezone(UTC).date() + ONE_DAY
        while moment < self.start_of(day):
            day -= ONE_DAY
        return day


def require_open(gaming_day: date) -> None:
    """Keep the day from closing until this transaction ends, or refuse if it has closed."""
    if first_open(gaming_day) != gaming_day:
        raise Conflict("day_closed", f"Gaming day {gaming_day} is closed and cannot change.")


def first_open(gaming_day: date) -> date:
    """The first day from this one on that is open. It cannot close until this transaction ends."""
    while True:
        locks.take_day(gaming_day, shared=True)
        if (closed := last_closed()) < gaming_day:
            return gaming_day
        gaming_day = closed + ONE_DAY


def last_closed() -> date:
    """The latest closed gaming day, or `date.min` if none has closed."""
    closed: date = ClosedDay.objects.aggregate(day=Max("gaming_day", default=date.min))["day"]
    return closed
