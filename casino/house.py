"""The casino's own calendar."""

from datetime import date, datetime

from django.conf import settings

from accounting.gaming_days import Calendar


def calendar() -> Calendar:
    return Calendar(settings.CASINO_ZONE, settings.CASINO_DAY_CUTOFF)


def gaming_day_of(moment: datetime) -> date:
    return calendar().day_of(moment)
