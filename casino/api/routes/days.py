"""A gaming day's checklist, and closing it."""

from datetime import date, datetime

from pydantic import Field

from accounting import day_close
from accounting.models import ClosedDay
from casino.api.calls import Call
from casino.api.operations import Routes
from casino.api.paging import Page
from casino.api.shapes import Answer, Query
from casino.core import house
from casino.reconciliation.closing import checklist, close_day
from casino.staff.rights import Right

routes = Routes("Gaming days")


class MissingAnswer(Answer):
    code: str
    detail: str
    table: str | None
    player: int | None


class ListedDay(Answer):
    gaming_day: date


class DayFilter(Query):
    closed: bool = Field(False, description="List the closed days instead of the open ones.")


class DayAnswer(Answer):
    gaming_day: date
    starts_at: datetime
    ends_at: datetime
    closed: bool
    closed_by: str | None
    closed_at: datetime | None
    missing: list[MissingAnswer]
    warnings: list[MissingAnswer] = Field(description="These do not keep the day from closing.")


@routes.get("gaming-days", Right.VIEW_REPORTS)
def list_days(call: Call, query: DayFilter) -> Page[ListedDay]:
    """List the days that have entries and are not closed, oldest first."""
    closed = ClosedDay.objects.order_by("pk").values_list("pk", flat=True)
    days = closed if query.closed else day_close.open_days()
    return Page(results=[ListedDay(gaming_day=day) for day in days])


@routes.get("gaming-days/{day}", Right.VIEW_REPORTS)
def get_day(call: Call, day: date) -> DayAnswer:
    """Read what a day still lacks before it can close."""
    calendar = house.calendar()
    # Closing a day also freezes the empty days before it.
    closed = ClosedDay.objects.filter(gaming_day__gte=day).order_by("gaming_day").first()
    missing, warnings = ([], []) if closed else checklist(day, call.now)
    return DayAnswer(
        gaming_day=day,
        starts_at=calendar.start_of(day),
        ends_at=calendar.end_of(day),
        closed=closed is not None,
        closed_by=closed.closed_by if closed else None,
        closed_at=closed.closed_at if closed else None,
        missing=[MissingAnswer.model_validate(each) for each in missing],
        warnings=[MissingAnswer.model_validate(each) for each in warnings],
    )


@routes.post("gaming-days/{day}/close", Right.AUDIT)
def close_gaming_day(call: Call, day: date) -> DayAnswer:
    """Close a day, which freezes it for good."""
    close_day(day, by=call.actor, now=call.now)
    return get_day(call, day)
