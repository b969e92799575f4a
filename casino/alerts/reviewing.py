"""Marking alerts as seen."""

from datetime import datetime

from django.db.models import QuerySet

from casino.alerts.models import Alert
from casino.audit.actors import Actor
from casino.refusals import NotFound
from games.refusals import Conflict


def unreviewed() -> QuerySet[Alert]:
    return Alert.objects.filter(reviewed_at=None)


def review_all(alerts: QuerySet[Alert], *, note: str | None, by: Actor, now: datetime) -> int:
    return alerts.filter(reviewed_at=None).update(
        reviewed_by=by.username, reviewed_at=now, review_note=note
    )


def review(alert_id: int, *, note: str | None, by: Actor, now: datetime) -> Alert:
    reviewed = review_all(Alert.objects.filter(pk=alert_id), note=note, by=by, now=now)
    alert = Alert.objects.filter(pk=alert_id).first()
    if alert is None:
        raise NotFound("unknown_alert", f"There is no alert {alert_id}.")
    if not reviewed:
        raise Conflict("already_reviewed", f"{alert.reviewed_by} has already reviewed this alert.")
    return alert
