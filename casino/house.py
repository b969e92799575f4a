"""The casino's own calendar and currency."""

from datetime import date, datetime

from django.conf import settings

from accounting.gaming_days import Calendar
from games.money import format_amount
from games.refusals import Invalid


def calendar() -> Calendar:
    return Calendar(settings.CASINO_ZONE, settings.CASINO_DAY_CUTOFF)


def gaming_day_of(moment: datetime) -> date:
    return calendar().day_of(moment)


def require_begun(gaming_day: date, now: datetime) -> None:
    """A mistyped year must not pass an audit as a day with nothing wrong."""
    if gaming_day > gaming_day_of(now):
        raise Invalid("day_not_begun", f"Gaming day {gaming_day} has not begun.", "gaming_day")


def money(cents: int) -> str:
    """An amount for an alert, which is read away from any page that would name the currency."""
    return f"{settings.CASINO_CURRENCY} {format_amount(cents)}"
