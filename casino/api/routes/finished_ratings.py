"""Every player's finished ratings in one list, for a loyalty system."""

import re
from datetime import date, datetime
from itertools import islice

from pydantic import Field

from casino.api.calls import Call
from casino.api.operations import Report, Routes
from casino.api.paging import Page, page_after
from casino.api.periods import PagedPeriod
from casino.api.shapes import Answer, Flow, Money, Tally
from casino.reports.finished_ratings import count_unfinished, finished_in
from casino.reports.ratings import Basis
from casino.staff.rights import Right
from games.refusals import Invalid

routes = Routes("Players")


class FinishedRatingLine(Answer):
    """One stay at a table, second hands included, on one gaming day."""

    rating: str = Field(description="Its id, here and in events. No amendment or merge changes it.")
    gaming_day: date
    table: str
    seat: int
    player: int = Field(description="The id that the person goes by now, after any merges.")
    started_at: datetime
    ended_at: datetime
    seconds: Tally
    hands: Tally = Field(description="0 at a rated table.")
    average_bet: Money | None = Field(description="The total bet per hand. Null if none is known.")
    theoretical_win: Flow = Field(description="The house's expected win at best play.")
    basis: Basis


class FinishedRatings(Page[FinishedRatingLine]):
    unfinished: int = Field(
        description="Stays that will yet add a rating. A past day is complete when this is 0."
    )


@routes.get("ratings", Right.VIEW_REPORTS, report=Report.FIGURES)
def list_finished_ratings(call: Call, query: PagedPeriod) -> FinishedRatings:
    """List the finished ratings of a day or a period, as they now stand, in order of seating."""
    period = query.period(call)
    cursor = re.fullmatch(r"([0-9]{1,18})-([0-9]{8})", query.cursor or "0-00000000")
    if not cursor:
        raise Invalid("invalid_cursor", "Follow the link that the page before gave.", "cursor")
    # Counted first, so that a stay which ends meanwhile is in one or the other.
    unfinished, last = count_unfinished(period, call.now), (int(cursor[1]), cursor[2])
    ratings = finished_in(period, call.now, from_sitting=last[0])
    rest = (each for each in ratings if (each.sitting, f"{each.gaming_day:%Y%m%d}") > last)
    found = list(islice(rest, query.limit + 1))
    return FinishedRatings(
        results=[FinishedRatingLine.model_validate(each) for each in found[: query.limit]],
        next=page_after(call, found[-2].rating) if len(found) > query.limit else None,
        unfinished=unfinished,
    )
