"""Notices of alerts. They give each one's kind, table and time, and never its text.

The text may hold a reason that somebody typed, or a seat or amount that identifies the player.
"""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime

from django.db import transaction

from casino.alerts.models import Alert
from casino.audit.events.terms import AlertRaised
from casino.core import house
from casino.integrations import following
from casino.integrations.models import Channel, Notice

MOST_LINES = 20
_ALL_LOGS = 10_000


@transaction.atomic
def write_notice(name: str, now: datetime) -> None:
    """Queue one notice of a channel's new alerts, unless an earlier one still waits to be sent."""
    channel = Channel.objects.select_for_update().get(name=name)
    if channel.notices.filter(kind=Notice.Kind.ALERTS).exclude(due_at=None).exists():
        return
    stretches = following.read(channel.reader, [AlertRaised.kind], most_logs=_ALL_LOGS)
    raised = [event.data["alert"] for stretch in stretches for event in stretch.events]
    chosen = Alert.objects.filter(pk__in=raised, kind__in=channel.alert_kinds).order_by("pk")
    if alerts := list(chosen):
        subject = _headline(alerts[0]) if len(alerts) == 1 else f"{len(alerts):,} alerts"
        channel.notices.create(
            kind=Notice.Kind.ALERTS, subject=subject, body=_body(alerts), written_at=now, due_at=now
        )
    following.move(channel.reader, {each.chain: each.through for each in stretches}, now)


def counted(kinds: Counter[str]) -> str:
    return ", ".join(
        f"{Alert.Kind(kind).label.lower()} {count:,}" for kind, count in kinds.most_common()
    )


def _headline(alert: Alert) -> str:
    return Alert.Kind(alert.kind).label.capitalize() + (f" at {alert.table}" if alert.table else "")


def _body(alerts: Sequence[Alert]) -> str:
    lines = [
        f"{alert.raised_at.astimezone(house.zone_at(alert.raised_at)):%Y-%m-%d %H:%M} "
        f"{_headline(alert)} (alert {alert.pk})"
        for alert in alerts[:MOST_LINES]
    ]
    if rest := Counter(alert.kind for alert in alerts[MOST_LINES:]):
        lines.append(f"And {rest.total():,} more: {counted(rest)}.")
    return "\n".join([*lines, "", "Sign in to read the details."])
