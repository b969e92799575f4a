"""What is known of when someone was born, and how two such claims compare."""

from datetime import date
from enum import Enum, auto

from rapidfuzz.distance import OSA

FIRST_REAL_DATE = date(1902, 1, 1)
"""Earlier dates mean "unknown": systems that must have a date write 1 January 1900 or the like."""


class Births(Enum):
    SAME = auto()
    SWAPPED = auto()
    NEAR = auto()
    """One digit is off, two are transposed, or one date is 1 January of the other's year."""
    SAME_YEAR = auto()
    """One of them is only a year."""
    UNKNOWN = auto()
    DIFFERENT = auto()


def known(born: date | None) -> date | None:
    return born if born and born >= FIRST_REAL_DATE else None


def compare(one: date | int | None, other: date | int | None) -> Births:
    """Compare two births, each of which is a date, a year alone, or None."""
    if one is None or other is None:
        return Births.UNKNOWN
    if isinstance(one, int) or isinstance(other, int):
        return Births.SAME_YEAR if year_of(one) == year_of(other) else Births.DIFFERENT
    if one == other:
        return Births.SAME
    if (one.year, one.month, one.day) == (other.year, other.day, other.month):
        return Births.SWAPPED
    is_new_year = one.year == other.year and (1, 1) in (
        (one.month, one.day),
        (other.month, other.day),
    )
    if is_new_year or OSA.distance(one.isoformat(), other.isoformat()) == 1:
        return Births.NEAR
    return Births.DIFFERENT


def year_of(born: date | int) -> int:
    return born if isinstance(born, int) else born.year
