"""The gaming days, and perhaps the one table, that a report covers."""

from datetime import date
from typing import NamedTuple

from django.db.models import Q


class Period(NamedTuple):
    first: date
    last: date
    """Inclusive."""
    table: str | None = None

    def covers(self, table_field: str) -> Q:
        """Filter rows that have a `gaming_day`, and their table's code at `table_field`."""
        days = Q(gaming_day__range=(self.first, self.last))
        return days & Q(**{table_field: self.table}) if self.table else days
