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
class Alarm:
    kind: Alert.Kind
    detail: str
    table: str
    seat: int
    player_id: int
    by: Actor
    now: datetime


class AlarmingRefusal(Conflict):
    def __init__(self, code: str, detail: str, field: str | None, alarms: list[Alarm]) -> None:
        super().__init__(code, detail, field)
        self.alarms = alarms


@contextmanager
def sounding_alarms() -> Iterator[None]:
    """Goes outside the transaction, so that the alerts are written after it has rolled back."""
    try:
        yield
    except AlarmingRefusal as refusal:
        for alarm in refusal.alarms:
            _sound(alarm)
        raise


def _sound(alarm: Alarm) -> None:
    """Trying again adds no second alert while the first still waits."""
    about: dict[str, Any] = {"seat": alarm.seat, "player_id": alarm.player_id}
    with at_table(alarm.table, by=alarm.by, now=alarm.now) as at:
        waiting = unreviewed().filter(table=alarm.table, gaming_day=at.gaming_day, **about)
        if not waiting.filter(detail=alarm.detail).exists():
            at.alert(alarm.kind, alarm.detail, **about)
