"""The casino's own calendar and currency. `casino.audit.clock` says which gaming day it is."""

from datetime import date, datetime, timedelta
from functools import lru_cache, reduce
from zoneinfo import ZoneInfo

from django.conf import settings
from django.utils import timezone

from accounting.gaming_days import Calendar, Era
from accounting.models import HouseTerms
from games.money import format_amount

REREAD_AFTER = timedelta(seconds=60)
"""How long a process may go without knowing of a planned change of calendar."""


def calendar() -> Calendar:
    """The casino's calendar: the stored one if a change was ever planned, else the settings'.

    Start-up checks that the settings match what is stored.
    """
    changed = _changed_calendar(timezone.now().timestamp() // REREAD_AFTER.total_seconds())
    return changed or Calendar(settings.CASINO_ZONE, settings.CASINO_DAY_CUTOFF)


def reread_calendar() -> None:
    _changed_calendar.cache_clear()


def gaming_day_of(moment: datetime) -> date:
    return calendar().day_of(moment)


def zone_at(moment: datetime) -> ZoneInfo:
    return calendar().era_of(gaming_day_of(moment)).zone


def money(cents: int) -> str:
    """An amount for an alert, which is read away from any page that would name the currency."""
    return f"{settings.CASINO_CURRENCY} {format_amount(cents)}"


@lru_cache(maxsize=1)
def _changed_calendar(_period: float) -> Calendar | None:
    rows = list(HouseTerms.objects.all())
    changes = [
        Era(row.from_day, ZoneInfo(row.time_zone), row.day_cutoff) for row in rows if row.from_day
    ]
    if not changes:
        return None
    first = [row for row in rows if row.from_day is None][-1]
    return reduce(Calendar.changed, changes, Calendar(ZoneInfo(first.time_zone), first.day_cutoff))
