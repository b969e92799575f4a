"""The gaming days, and perhaps the one table or pit, that a report covers."""

from datetime import date
from typing import NamedTuple

from django.db.models import Q

from accounting.pits import FloorPlan


class Period(NamedTuple):
    first: date
    last: date
    """Inclusive."""
    table: str | None = None
    pit: str | None = None

    def covers(self, table_field: str) -> Q:
        """Filter rows that have a `gaming_day`, and their table's code at `table_field`."""
        chosen = Q(gaming_day__range=(self.first, self.last))
        if self.pit:
            chosen &= FloorPlan().covers(self.pit, table_field)
        return chosen & Q(**{table_field: self.table}) if self.table else chosen
