"""What a player's play is worth."""

from datetime import date, datetime, timedelta

from pydantic import Field

from casino.api.calls import Call
from casino.api.grouping import page_of_groups
from casino.api.operations import Report, Routes
from casino.api.paging import Page
from casino.api.periods import PagedPeriod
from casino.api.shapes import Answer, Flow, GamingDay, Money, Tally
from casino.players import identity
from casino.reports.ratings import Basis, Span, divide, rate, stays_of
from casino.staff.rights import Right

routes = Routes("Players")

_A_YEAR_BACK = timedelta(days=364)


class RatingLine(Answer):
    """Wins are the house's, so a winning player's are negative."""

    first: date | None = Field(serialization_alias="from", description="A gaming day.")
    last: date | None = Field(serialization_alias="to")
    started_at: datetime | None
    ended_at: datetime | None = Field(description="Null while the player is still seated.")
    tables: list[str]
    seconds: int = Field(description="The time spent in a seat.")
    hands: Tally
    wagered: Flow
    average_ante: Money | None
    average_bet: Money | None = Field(description="The total bet per hand, estimates included.")
    win: Flow
    theoretical_win: Flow = Field(description="At best play. Includes `estimated_theoretical_win`.")
    theoretical_win_at_own_play: Money = Field(
        description="`theoretical_win` plus the cost of the player's mistakes."
    )
    mistakes: Tally
    unpriced_hands: int = Field(description="Hands with unknown cards, counted as best play.")
    basis: Basis = Field(
        description="Whether the figures are estimated. `hands`, `wagered` and `win` never are."
    )
    estimated_seconds: int = Field(description="The time rated at rated tables, less pauses.")
    estimated_hands: Tally
    estimated_wagered: Flow
    estimated_theoretical_win: Flow = Field(description="average bet x decisions x edge")


class RatingAnswer(Page[RatingLine]):
    player: int = Field(description="The id that the person goes by now, after any merges.")
    total: RatingLine = Field(description="Over the whole period.")


class RatingQuery(PagedPeriod):
    by: Span = Span.SESSION
    first: GamingDay | None = Field(
        None, alias="from", description="A gaming day. Default: a year before `to`."
    )


@routes.get("players/{player}/rating", Right.VIEW_REPORTS, report=Report.FIGURES)
def get_rating(call: Call, player: int, query: RatingQuery) -> RatingAnswer:
    """Rate a player by session, gaming day or trip, newest first."""
    person, period = identity.current(player), query.period(call)
    if query.first is None:
        period = period._replace(first=period.last - _A_YEAR_BACK)
    # A sitting timed by a clock that had jumped is on a day that has not come.
    period = period._replace(last=min(period.last, call.today))
    stays = stays_of(identity.ids_of(person.pk), period, call.now)
    spans, following = page_of_groups(call, query, divide(stays, query.by), descending=True)
    return RatingAnswer(
        player=person.pk,
        total=RatingLine.model_validate(rate(stays)),
        results=[RatingLine.model_validate(rate(span)) for span in spans],
        next=following,
    )
