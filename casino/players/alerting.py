"""Alerts about a player that are raised away from any table's lock."""

from datetime import datetime

from casino import house
from casino.alerts.models import Alert
from casino.audit.actors import Actor
from casino.audit.log import log_casino_event


def alert_pit(
    kind: Alert.Kind, detail: str, *, by: Actor, now: datetime, **about: int | str | None
) -> None:
    """`about` are fields of `Alert`. The event goes in the casino's log."""
    alert = Alert.objects.create(
        kind=kind, detail=detail, gaming_day=house.gaming_day_of(now), raised_at=now, **about
    )
    log_casino_event("alert_raised", by=by, now=now, alert=alert.pk, alert_kind=kind.value)
