"""Which pit each table belonged to on each gaming day."""

from collections import defaultdict
from datetime import date, timedelta

from django.db.models import Q

from accounting.models import Placement


class FloorPlan:
    """Each table's pit on each gaming day.

    A table is in one pit for the whole of a day, so a past day's reports by pit never change.
    """

    def __init__(self) -> None:
        self._moves: dict[str, dict[date, str | None]] = defaultdict(dict)
        placed = Placement.objects.order_by("gaming_day", "id")
        for table, day, pit in placed.values_list("tray__code", "gaming_day", "pit"):
            self._moves[table][day] = pit

    def pit_of(self, table: str, gaming_day: date) -> str | None:
        moves = self._moves.get(table, {})
        return next((moves[day] for day in reversed(moves) if day <= gaming_day), None)

    def tables_of(self, pit: str, gaming_day: date) -> list[str]:
        return [table for table in self._moves if self.pit_of(table, gaming_day) == pit]

    def covers(self, pit: str, table_field: str) -> Q:
        """Filter rows that have a `gaming_day`, and their table's code at `table_field`."""
        stays: dict[tuple[date, date], list[str]] = defaultdict(list)
        for table, moves in self._moves.items():
            ends = [*(day - timedelta(days=1) for day in list(moves)[1:]), date.max]
            for (first, there), last in zip(moves.items(), ends, strict=True):
                if there == pit:
                    stays[first, last].append(table)
        chosen = Q(**{f"{table_field}__in": []})
        for days, tables in stays.items():
            chosen |= Q(gaming_day__range=days, **{f"{table_field}__in": tables})
        return chosen


def spelling_of(name: str) -> str | None:
    """A pit's name as it was first written, matched ignoring case and spacing, or None."""
    known = Placement.objects.filter(pit__iexact=" ".join(name.split())).order_by("id")
    return known.values_list("pit", flat=True).first()
