"""Alerts that are raised away from any table's lock. Their events go in the casino's log."""

from datetime import date, datetime

from django.db import transaction

from accounting.gaming_days import first_open, last_closed
from casino.alerts.models import Alert
from casino.audit import clock
from casino.audit.actors import Actor
from casino.audit.events.terms import AlertRaised
from casino.audit.log import record_for_casino


@transaction.atomic
def alert_pit(
    kind: Alert.Kind,
    detail: str,
    *,
    on: date | None = None,
    signers: list[str] | None = None,
    by: Actor,
    now: datetime,
    **about: int | str | None,
) -> None:
    """`about` are fields of `Alert`. It lands `on` the day that it concerns, if that is open."""
    day = first_open(on if on and on > last_closed() else clock.today(now))
    alert = Alert.objects.create(
        kind=kind, detail=detail, gaming_day=day, raised_at=now, signers=signers, **about
    )
    record_for_casino(AlertRaised(alert=alert.pk, alert_kind=str(kind)), by=by, now=now)
