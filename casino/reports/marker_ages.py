"""What is owed on markers, by how long ago the chips were lent."""

from bisect import bisect_left
from datetime import date
from typing import Any, NamedTuple

from django.db.models import Count, QuerySet, Sum

from accounting import markers
from accounting.pits import FloorPlan

_LAST_DAYS = (1, 7, 30, 60, 90)
AGES = ("0 to 1", "2 to 7", "8 to 30", "31 to 60", "61 to 90", "over 90")


class OfAnAge(NamedTuple):
    age: str
    markers: int = 0
    amount: int = 0


def age_of(days: int) -> str:
    return AGES[bisect_left(_LAST_DAYS, days)]


def owed_after(gaming_day: date, table: str | None, pit: str | None) -> QuerySet[Any]:
    owed = markers.outstanding(gaming_day)
    if pit:
        owed = owed.filter(loan__tray__code__in=FloorPlan().tables_of(pit, gaming_day))
    return owed.filter(loan__tray__code=table) if table else owed


def outstanding_by_age(owed: QuerySet[Any], gaming_day: date) -> list[OfAnAge]:
    lines = {age: OfAnAge(age) for age in AGES}
    by_day = owed.values_list("loan__gaming_day").annotate(Count("number"), Sum("amount"))
    for lent_on, many, amount in by_day:
        line = lines[age_of((gaming_day - lent_on).days)]
        lines[line.age] = OfAnAge(line.age, line.markers + many, line.amount + amount)
    return list(lines.values())
