"""The rules that go by the clock. Only an outside timestamp can say that the clock was right."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from casino.audit.events.house import CalendarChanged
from casino.audit.events.paperwork import ShiftOpened
from casino.audit.hashing import Entry, timestamp
from casino.verifier.faults import require
from casino.verifier.roster import LEEWAY

_DAY_ENDS_WITHIN = (timedelta(hours=-14), timedelta(hours=60))
"""The earliest and latest end of a gaming day, from midnight UTC at the start of its date."""
_SPELLING = "2026-12-24T18:00:00.000000Z"


class Times:
    """Checks events' times. Give it each log's events in order, one log after another."""

    def __init__(self, gaming_day: str) -> None:
        self.steps_back = 0
        """How often a log goes back by more than a wait for a lock explains."""
        self._gaming_day = gaming_day
        self._last: tuple[str, str] = ("", "")
        self._day_ends: set[str] = set()
        """The times at which the day's openers say that it ends."""
        self._new_cut_offs = 0
        self._moved_end: str | None = None

    def follow(self, entry: Entry) -> None:
        at, (chain, before) = entry["at"], self._last
        moment = datetime.fromisoformat(at)
        require(len(at) == len(_SPELLING) and at.endswith("Z"), entry, "has a misspelt time")
        if at < before and chain == entry["chain"]:
            self.steps_back += datetime.fromisoformat(before) - moment > LEEWAY
        self._last = entry["chain"], at

    def calendar_changed(self, change: CalendarChanged) -> None:
        """Note a planned calendar change, which moves the end of the day before it."""
        first = date.fromisoformat(change.from_day)
        eve = str(first - timedelta(days=1))
        if eve == self._gaming_day:
            cutoff, zone = time.fromisoformat(change.day_cutoff), ZoneInfo(change.time_zone)
            self._moved_end = timestamp(datetime.combine(first, cutoff, zone))
            self._new_cut_offs += 1
        elif eve < self._gaming_day:  # It replaces whatever was planned for later.
            self._moved_end = None

    def judge_opener(self, entry: Entry, opener: ShiftOpened) -> None:
        day, ends = entry["gaming_day"], opener.day_ends or ""
        after = datetime.fromisoformat(ends) - datetime.fromisoformat(day).replace(tzinfo=UTC)
        fits = _DAY_ENDS_WITHIN[0] <= after <= _DAY_ENDS_WITHIN[1]
        if day == self._gaming_day:
            self._day_ends.add(ends)
            fits &= len(self._day_ends) <= 1 + self._new_cut_offs
        require(fits, entry, "misplaces the cut-off")
        require(entry["at"] < ends, entry, "opens a shift of a day that is over")

    def finish(self, closing: Entry | None) -> None:
        ends = self._moved_end or min(self._day_ends, default=None)
        if closing and ends:
            require(closing["at"] >= ends, closing, "closes a day that is not over")
