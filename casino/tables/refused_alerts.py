"""Refusals that raise an alert, which must survive the rollback of their request."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from casino.alerts.reviewing import unreviewed
from casino.audit import clock
from casino.players import identity
from casino.players.alerting import AlertingRefusal, PendingAlert, alert_pit
from casino.tables.state import at_table

__all__ = ["AlertingRefusal", "PendingAlert", "raising_alerts"]


@contextmanager
def raising_alerts() -> Iterator[None]:
    """Store an `AlertingRefusal`'s alerts. Use it outside the transaction that rolls back."""
    try:
        yield
    except AlertingRefusal as refusal:
        for alert in refusal.alerts:
            _raise(alert)
        raise


def _raise(alert: PendingAlert) -> None:
    """Store an alert, unless the same one still awaits review."""
    # An anonymous player that the request created was rolled back with it.
    player_id = alert.player_id if identity.current_of([alert.player_id]) else None
    about: dict[str, Any] = {"seat": alert.seat, "player_id": player_id}
    waiting = unreviewed().filter(table=alert.table, detail=alert.detail, **about)
    if alert.table is None:
        if not waiting.filter(gaming_day=clock.today(alert.now)).exists():
            alert_pit(alert.kind, alert.detail, by=alert.by, now=alert.now, **about)
        return
    with at_table(alert.table, by=alert.by, now=alert.now) as locked:
        if not waiting.filter(gaming_day=locked.gaming_day).exists():
            locked.alert(alert.kind, alert.detail, **about)
