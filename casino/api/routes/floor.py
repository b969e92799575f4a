"""The pit board."""

from datetime import date, datetime

from pydantic import Field

from casino.alerts.models import Alert
from casino.api.answers.tables import TableSummary, table_summary
from casino.api.calls import Call
from casino.api.operations import Report, Routes
from casino.api.shapes import Answer, Flow, Label, Money, Query, Tally
from casino.core.snapshots import snapshot
from casino.reports import floor
from casino.reports.attention import MOST_ALERTS, Concern, needing_attention
from casino.staff.rights import Right
from casino.tables.jackpots.watching import watch_meters
from casino.tables.models import Round
from casino.tables.placing import find_pit

routes = Routes("Tables")


class FloorRound(Answer):
    number: int
    status: Round.Status
    opened_at: datetime


class FloorTable(TableSummary):
    """Money and pace are those of the open shift."""

    seats: int
    seats_taken: int
    tray: Money = Field(description="The book value. At a rated table it leaves out all play.")
    needs_fill: bool
    buy_ins: Flow = Field(description="The drop, before it is counted.")
    win: Flow = Field(description="The sum of settled bets. A rated table has none.")
    theoretical_win: Flow
    rounds: int
    hands: Tally
    rounds_per_hour: float | None
    hands_per_hour: float | None
    round: FloorRound | None = Field(description="The current or last one.")
    unlikely: list[str] = Field(description="The bet types, or `total`, outside the 99.9% range.")
    alerts: int = Field(description="How many are unreviewed.")
    taken_seats: list[int]
    adjustments: Flow = Field(
        description="The house's gain from mispays and corrections in chips. Not part of `win`."
    )


class AttentionAnswer(Answer):
    kind: Concern
    table: str | None
    detail: str
    since: datetime | None
    round_number: int | None
    slip: int | None
    alert: int | None = Field(description="The alert to review.")
    alert_kind: Alert.Kind | None
    seat: int | None
    player: int | None
    gaming_day: date | None = Field(description="The alert's gaming day.")
    marker: int | None
    hand_pay: int | None


class FloorFilter(Query):
    pit: Label | None = None


class FloorAnswer(Answer):
    now: datetime
    gaming_day: date
    tables: list[FloorTable]
    attention: list[AttentionAnswer] = Field(
        description=f"The most urgent first, with the newest {MOST_ALERTS} unreviewed alerts."
    )


@routes.get("floor", Right.VIEW_FLOOR, report=Report.FIGURES)
def get_floor(call: Call, query: FloorFilter) -> FloorAnswer:
    """See every table at a glance, and what needs attention."""
    pit = find_pit(query.pit)
    floor.freshen()
    watch_meters(call.now)
    with snapshot():
        glances = floor.glances(call.now, pit)
        attention = needing_attention(glances, call.now, only_theirs=bool(pit))
    return FloorAnswer(
        now=call.now,
        gaming_day=call.today,
        tables=[_table(glance) for glance in glances],
        attention=[AttentionAnswer.model_validate(item) for item in attention],
    )


def _table(glance: floor.Glance) -> FloorTable:
    return FloorTable(
        **vars(table_summary(glance.table)),
        seats=glance.seats,
        seats_taken=glance.seats_taken,
        tray=glance.tray,
        needs_fill=glance.needs_fill,
        buy_ins=glance.buy_ins,
        win=glance.won.win,
        theoretical_win=glance.won.theoretical_win,
        rounds=glance.pace.rounds,
        hands=glance.pace.hands,
        rounds_per_hour=glance.pace.rounds_per_hour,
        hands_per_hour=glance.pace.hands_per_hour,
        round=FloorRound.model_validate(glance.table.round) if glance.table.round else None,
        unlikely=glance.unlikely,
        alerts=glance.alerts,
        taken_seats=glance.taken_seats,
        adjustments=glance.adjustments,
    )
