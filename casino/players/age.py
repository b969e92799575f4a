"""The house's minimum age. Someone whose date of birth is not known is the dealer's to judge."""

from datetime import date, datetime

from django.conf import settings

from casino.core import house


def is_under_age(born: date | None, now: datetime) -> bool:
    """Whether someone is under age now. False if their date of birth is unknown.

    A birthday begins at local midnight. One on 29 February falls on 1 March in other years.
    """
    if born is None:
        return False
    today = now.astimezone(house.zone_at(now)).date()
    comes_of_age = (born.year + int(settings.CASINO_MINIMUM_AGE), born.month, born.day)
    return (today.year, today.month, today.day) < comes_of_age


def too_young() -> str:
    return f"under {settings.CASINO_MINIMUM_AGE}"
