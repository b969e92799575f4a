"""Alerts that are raised away from any table's lock. Their events go in the casino's log."""

from dataclasses import dataclass
from datetime import date, datetime

from django.db import transaction

from accounting.gaming_days import first_open, last_closed
from casino.alerts.models import Alert
from casino.audit import clock
from casino.audit.actors import Actor
from casino.audit.events.terms import AlertRaised
from casino.audit.log import record_for_casino
from casino.players import identity
from games.refusals import Conflict


@dataclass(frozen=True, kw_only=True)
class PendingAlert:
    kind: Alert.Kind
    detail: str
    table: str | None
    seat: int | None
    player_id: int
    by: Actor
    now: datetime


class AlertingRefusal(Conflict):
    """A refusal with alerts, which are stored although the rest of the request is undone."""

    def __init__(
        self, code: str, detail: str, field: str | None, alerts: list[PendingAlert]
    ) -> None:
        super().__init__(code, detail, field)
        self.alerts = alerts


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
    """Raise an alert, on the day `on` if that is open, else today. `about` are `Alert` fields."""
    day = first_open(on if on and on > last_closed() else clock.today(now))
    alert = Alert.objects.create(
        kind=kind, detail=detail, gaming_day=day, raised_at=now, signers=signers, **about
    )
    record_for_casino(AlertRaised(alert=alert.pk, alert_kind=str(kind)), by=by, now=now)


def alert_about(player_id: int, kind: Alert.Kind, detail: str, *, by: Actor, now: datetime) -> None:
    """Raise an alert about a player, with their table and seat if they are seated."""
    seated = identity.records_of([player_id]).filter(sittings__isnull=False, sittings__left_at=None)
    table, seat = seated.values_list("sittings__table", "sittings__seat_number").first() or (
        None,
        None,
    )
    alert_pit(kind, detail, by=by, now=now, table=table, seat=seat, player_id=player_id)
