"""How a report's rows are divided: by game, pit, table, dealer, shift and stretch of days."""

from calendar import monthrange
from collections.abc import Collection, Sequence
from datetime import date
from enum import StrEnum, auto
from typing import Any, NamedTuple

from accounting.periods import Period
from accounting.pits import FloorPlan


class By(StrEnum):
    TABLE = auto()
    DEALER = auto()
    SHIFT = auto()
    DAY = auto()
    MONTH = auto()
    YEAR = auto()
    GAME = auto()
    PIT = auto()


class Group(NamedTuple):
    """What one row of a report covers. A field that is None does not divide the rows."""

    first: date
    last: date
    table: str | None = None
    shift: int | None = None
    dealer: str | None = None
    game: str | None = None
    pit: str | None = None
    """When rows are grouped by pit, None stands for the tables that are in no pit."""

    @property
    def sort_key(self) -> str:
        key = f"{self.first} {self.table or ''} {self.shift or 0:09} {self.dealer or ''}"
        return " ".join(filter(None, (key, self.game, self.pit and f"in {self.pit}")))


class Grouping:
    """Decides which row of a report each figure goes to.

    Grouping by shift implies table and day. If several of day, month and year are asked for, the
    shortest is used.
    """

    def __init__(self, period: Period, by: Collection[By] = ()) -> None:
        self.period = period
        self.by = frozenset(by) | ({By.TABLE, By.DAY} if By.SHIFT in by else set())
        wanted = {
            "gaming_day": bool(self.by & {By.DAY, By.MONTH, By.YEAR, By.PIT}),
            "shift__tray__code": bool(self.by & {By.TABLE, By.PIT}),
            "shift__number": By.SHIFT in self.by,
            "dealer": By.DEALER in self.by,
            "game": By.GAME in self.by,
        }
        self.fields = [field for field, is_wanted in wanted.items() if is_wanted]
        """What to group running totals by, for `group_of_row`. Rows may share a group."""
        self._plan = FloorPlan() if By.PIT in self.by else None

    def group_of_row(self, values: Sequence[Any]) -> Group:
        row = dict(zip(self.fields, values, strict=True))
        return self.group_of(
            row.get("gaming_day", self.period.first),
            table=row.get("shift__tray__code"),
            shift=row.get("shift__number"),
            dealer=row.get("dealer"),
            game=row.get("game"),
        )

    def group_of(
        self,
        gaming_day: date,
        *,
        table: str | None,
        shift: int | None,
        dealer: str | None,
        game: str | None = None,
    ) -> Group:
        first, last = self._days_around(gaming_day)
        return Group(
            max(first, self.period.first),
            min(last, self.period.last),
            table if By.TABLE in self.by else self.period.table,
            shift if By.SHIFT in self.by else None,
            dealer if By.DEALER in self.by else None,
            game if By.GAME in self.by else None,
            self._plan.pit_of(table, gaming_day) if self._plan and table else self.period.pit,
        )

    def _days_around(self, day: date) -> tuple[date, date]:
        if By.DAY in self.by:
            return day, day
        if By.MONTH in self.by:
            return day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1])
        if By.YEAR in self.by:
            return date(day.year, 1, 1), date(day.year, 12, 31)
        return date.min, date.max
