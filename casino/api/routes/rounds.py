"""Finding and reading rounds."""

from django.db.models import Q
from pydantic import Field

from casino.api.answers.rounds import RoundAnswer, stored_rounds
from casino.api.calls import Call
from casino.api.operations import Routes
from casino.api.paging import Page, Paged, given, page_of
from casino.api.periods import require_in_order
from casino.api.shapes import GamingDay, Moment, Number, Query, SeatNumber, Username
from casino.api.waiting import AnswerLater
from casino.staff.rights import Right
from casino.tables.models import Round
from casino.tables.state import find_round, find_table

routes = Routes("Rounds")

MAX_WAIT_SECONDS = 30


class RoundFilter(Paged):
    seat: SeatNumber | None = None
    status: Round.Status | None = None
    shift: Number | None = None
    dealer: Username | None = None
    first: GamingDay | None = Field(None, alias="from", description="A gaming day.")
    last: GamingDay | None = Field(None, alias="to", description="A gaming day, inclusive.")
    since: Moment | None = Field(None, description="Opened at or after.")
    until: Moment | None = Field(None, description="Opened before.")
    in_play_since: Moment | None = Field(
        None, description="Only rounds that had not ended before this time."
    )


class Wait(Query):
    wait: float = Field(
        0,
        ge=0,
        allow_inf_nan=False,
        description=f"Seconds to wait while the round is resolving, capped at {MAX_WAIT_SECONDS}.",
    )


@routes.get("tables/{table}/rounds", Right.VIEW_TABLE)
def list_rounds(call: Call, table: str, query: RoundFilter) -> Page[RoundAnswer]:
    """List a table's rounds, newest first."""
    require_in_order(query.first, query.last)
    filters = given(
        hands__seat=query.seat,
        status=query.status,
        shift__number=query.shift,
        dealer=query.dealer,
        gaming_day__gte=query.first,
        gaming_day__lte=query.last,
        opened_at__gte=query.since,
        opened_at__lt=query.until,
    )
    rounds = find_table(table).rounds.filter(**filters)
    if query.in_play_since:
        rounds = rounds.filter(Q(ended_at__gte=query.in_play_since) | Q(ended_at=None))
    rows, following = page_of(call, query, rounds, "-number")
    return Page(results=stored_rounds(call, rows), next=following)


@routes.get("tables/{table}/rounds/{number}", Right.VIEW_TABLE)
def get_round(call: Call, table: str, number: int, query: Wait) -> RoundAnswer | AnswerLater:
    """Read a round."""
    round_ = find_round(table, number)
    if (
        round_.status == Round.Status.RESOLVING
        and query.wait
        and call.request.META.get("casino.may_wait")
    ):
        return AnswerLater(round_.pk, min(query.wait, MAX_WAIT_SECONDS))
    return stored_rounds(call, [round_])[0]
