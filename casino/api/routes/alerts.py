"""What needs a supervisor's attention."""

from datetime import date, datetime
from http import HTTPStatus

from pydantic import Field

from casino.alerts import reviewing
from casino.alerts.models import Alert
from casino.api.calls import Call
from casino.api.operations import Report, Routes
from casino.api.paging import Page, Paged, given, page_of
from casino.api.periods import PagedPeriod
from casino.api.shapes import Answer, Body, Money, Note, TableCode
from casino.staff.rights import Right
from casino.tables import supervising

routes = Routes("Alerts")


class Remark(Body):
    note: Note | None = None


class AlertAnswer(Answer):
    id: int
    kind: Alert.Kind
    gaming_day: date
    raised_at: datetime
    table: str | None
    round_number: int | None
    seat: int | None
    player: int | None = Field(validation_alias="player_id")
    amount: Money | None
    detail: str
    reviewed_by: str | None
    reviewed_at: datetime | None
    review_note: str | None


class AlertFilter(Paged):
    table: TableCode | None = None


class ExceptionFilter(PagedPeriod):
    kind: Alert.Kind | None = None


@routes.get("alerts", Right.VIEW_FLOOR)
def list_alerts(call: Call, query: AlertFilter) -> Page[AlertAnswer]:
    """List the alerts that nobody has reviewed, newest first."""
    return Page.of(
        AlertAnswer,
        *page_of(call, query, reviewing.unreviewed().filter(**given(table=query.table)), "-id"),
    )


@routes.post("alerts/{alert}/review", Right.RECONCILE)
def review_alert(call: Call, alert: int, body: Remark) -> AlertAnswer:
    """Mark an alert as seen."""
    return AlertAnswer.model_validate(
        reviewing.review(alert, note=body.note, by=call.actor, now=call.now)
    )


@routes.post("tables/{table}/call-floor", Right.DEAL, status=HTTPStatus.CREATED)
def call_floor(call: Call, table: str, body: Remark) -> AlertAnswer:
    """Call a supervisor to the table."""
    with call.at_table(table) as locked:
        return AlertAnswer.model_validate(supervising.call_floor(locked, note=body.note))


@routes.get("reports/exceptions", Right.VIEW_REPORTS, report=Report.FIGURES)
def exceptions_report(call: Call, query: ExceptionFilter) -> Page[AlertAnswer]:
    """List every alert of a period, reviewed or not."""
    alerts = Alert.objects.filter(query.period(call).covers("table"), **given(kind=query.kind))
    return Page.of(AlertAnswer, *page_of(call, query, alerts, "id"))
