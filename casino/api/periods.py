"""The `table`, `pit`, `from` and `to` that every report takes."""

from datetime import date

from pydantic import Field

from accounting.periods import Period
from casino.api.calls import Call
from casino.api.paging import Paged
from casino.api.shapes import LEADS_EACH_ROW, Answer, GamingDay, Label, Query, TableCode
from casino.tables.placing import find_pit
from casino.tables.state import find_table
from games.refusals import Invalid

MAX_DAYS = 1830


def require_in_order(first: date | None, last: date | None) -> None:
    if first and last and first > last:
        detail = f"The first day, {first}, is after the last, {last}."
        raise Invalid("period_reversed", detail, "from")


class PeriodQuery(Query):
    table: TableCode | None = None
    pit: Label | None = Field(None, description="The tables that were in it on each day.")
    first: GamingDay | None = Field(None, alias="from", description="A gaming day. Default: `to`.")
    last: GamingDay | None = Field(None, alias="to", description="Inclusive. Default: today.")

    def period(self, call: Call) -> Period:
        last = self.last or max(call.today, self.first or call.today)
        first = self.first or last
        require_in_order(first, last)
        if (last - first).days >= MAX_DAYS:
            raise Invalid("period_too_long", f"Ask for {MAX_DAYS:,} days or fewer.", "from")
        if self.table:
            find_table(self.table, "table")
        return Period(first, last, self.table, find_pit(self.pit))


class PagedPeriod(PeriodQuery, Paged):
    pass


class OfAPeriod(Answer):
    """A report that is one record, with lists inside. In a download these lead each of its rows."""

    table: str | None = Field(json_schema_extra=LEADS_EACH_ROW)
    pit: str | None = None
    first: date = Field(serialization_alias="from", json_schema_extra=LEADS_EACH_ROW)
    last: date = Field(serialization_alias="to", json_schema_extra=LEADS_EACH_ROW)
