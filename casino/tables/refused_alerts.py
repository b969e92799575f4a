"""A refusal that the pit must hear of, although it undoes everything else in the request."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from casino.alerts.models import Alert
from casino.alerts.reviewing import unreviewed
from casino.audit.actors import Actor
from casino.tables.state import at_table
from games.refusals import Conflict


@dataclass(frozen=True, kw_only=True)
class PendingAlert:
    kind: Alert.Kind
    detail: str
    table: str
    seat: int
    player_id: int
    by: Actor
    now: datetime


class AlertingRefusal(Conflict):
    def __init__(
        self, code: str, detail: str, field: str | None, alerts: list[PendingAlert]
    ) -> None:
        super().__init__(code, detail, field)
        self.alerts = alerts


@contextmanager
def raising_alerts() -> Iterator[None]:
    """Goes outside the transaction, so that the alerts are written after it has rolled back."""
    try:
        yield
    except AlertingRefusal as refusal:
        for alert in refusal.alerts:
            _raise(alert)
        raise


def _raise(alert: PendingAlert) -> None:
    """Trying again adds no second alert while the first still waits."""
    about: dict[str, Any] = {"seat": alert.seat, "player_id": alert.player_id}
    with at_table(alert.table, by=alert.by, now=alert.now) as locked:
        waiting = unreviewed().filter(table=alert.table, gaming_day=locked.gaming_day, **about)
        if not waiting.filter(detail=alert.detail).exists():
            locked.alert(alert.kind, alert.detail, **about)
