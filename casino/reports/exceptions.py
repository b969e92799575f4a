"""A day does not close over an exception that nobody has looked at."""

from datetime import date, datetime

from accounting.day_close import Missing
from casino.alerts import reviewing
from casino.alerts.models import Alert
from casino.audit.actors import Actor
from games.refusals import Conflict

_PASSING = (Alert.Kind.FLOOR_CALLED, Alert.Kind.LOW_TRAY)
"""These matter only at the time, so they lapse with the day."""


def unreviewed_exceptions(gaming_day: date) -> list[Missing]:
    alerts = reviewing.unreviewed().filter(gaming_day=gaming_day).exclude(kind__in=_PASSING)
    return [
        Missing(
            "exception_unreviewed", f"Alert {alert.pk} is not reviewed: {alert.detail}", alert.table
        )
        for alert in alerts.order_by("id")
    ]


def require_reviewed(gaming_day: date, *, by: Actor, now: datetime) -> None:
    if missing := unreviewed_exceptions(gaming_day):
        raise Conflict("day_incomplete", missing[0].detail)
    lapsed = Alert.objects.filter(gaming_day=gaming_day, kind__in=_PASSING)
    reviewing.review_all(lapsed, note="Lapsed when the day closed.", by=by, now=now)
