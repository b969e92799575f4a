"""Marking alerts as seen."""

from datetime import datetime

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet

from casino.alerts.models import Alert
from casino.audit.actors import Actor
from casino.audit.events.house import AlertReviewed
from casino.audit.log import record_for_casino
from casino.core.refusals import Forbidden, NotFound
from games.refusals import Conflict


def unreviewed() -> QuerySet[Alert]:
    return Alert.objects.filter(reviewed_at=None)


def review_all(alerts: QuerySet[Alert], *, note: str | None, by: Actor, now: datetime) -> int:
    """Mark as seen the alerts that another action answers, such as a fill. Only that is logged."""
    return alerts.filter(reviewed_at=None).update(
        reviewed_by=by.username, reviewed_at=now, review_note=note
    )


@transaction.atomic
def review(alert_id: int, *, note: str | None, by: Actor, now: datetime) -> Alert:
    alert = Alert.objects.select_for_update().filter(pk=alert_id).first()
    if alert is None:
        raise NotFound("unknown_alert", f"There is no alert {alert_id}.")
    if alert.reviewed_at:
        raise Conflict("already_reviewed", f"{alert.reviewed_by} has already reviewed this alert.")
    is_own = by.username in (alert.signers or ())
    if is_own and settings.CASINO_REQUIRE_OTHER_REVIEWER:
        raise Forbidden("own_exception", "You signed for this. Someone else must review it.")
    alert.reviewed_by, alert.reviewed_at, alert.review_note = by.username, now, note
    alert.save(update_fields=["reviewed_by", "reviewed_at", "review_note"])
    record_for_casino(
        AlertReviewed(
            alert=alert.pk,
            alert_kind=alert.kind,
            day=alert.gaming_day.isoformat(),
            table=alert.table,
            own=is_own,
            note=note,
        ),
        by=by,
        now=now,
    )
    return alert
