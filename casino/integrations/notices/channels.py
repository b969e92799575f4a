"""The operator's addresses, and what a manager chooses to have sent to each.

An Apprise address holds a password, and can name any host or a local program. So it is a setting,
and a manager knows it only by its name.
"""

import re
from collections.abc import Collection
from datetime import datetime, time

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import transaction

from casino.audit.actors import Actor
from casino.audit.events.integrations import NoticesChosen
from casino.audit.log import record_for_casino
from casino.core.refusals import NotFound
from casino.integrations import following
from casino.integrations.models import Channel, Notice
from casino.integrations.notices import morning
from games.refusals import Conflict

_ENTRY = re.compile(r"([a-z0-9][a-z0-9_-]{0,39})=([a-z0-9]+://\S*)", re.ASCII | re.IGNORECASE)


def addresses() -> dict[str, str]:
    """Each channel's Apprise address from the settings, by the channel's name."""
    entries = settings.CASINO_NOTICE_CHANNELS
    found = {parts[1].lower(): parts[2] for parts in map(_ENTRY.fullmatch, entries) if parts}
    if len(found) != len(entries):
        raise ImproperlyConfigured(
            "CASINO_NOTICE_CHANNELS takes name=address pairs with spaces between, each with a "
            "name of its own, such as: managers=mailtos://user:password@example.com"
        )
    return found


def service_of(channel: Channel) -> str:
    """The address's scheme, which is no secret."""
    return addresses()[channel.name].partition(":")[0].lower()


def listed() -> list[Channel]:
    stored = Channel.objects.in_bulk()
    return [stored.get(name) or Channel(name=name) for name in addresses()]


def lock(name: str) -> Channel:
    if name not in addresses():
        detail = f"There is no channel {name}. The operator names them in CASINO_NOTICE_CHANNELS."
        raise NotFound("unknown_channel", detail)
    return Channel.objects.select_for_update().get_or_create(name=name)[0]


def choose(
    channel: Channel,
    alert_kinds: Collection[str],
    report_at: time | None,
    *,
    by: Actor,
    now: datetime,
) -> None:
    """Set what a locked channel is sent. Anything newly chosen starts now, with no backlog."""
    if alert_kinds and not channel.alert_kinds:
        following.move(channel.reader, following.heads(), now)
    if report_at is not None and channel.report_at is None:
        due = morning.last_day_due(report_at, now)
        channel.reported_through = max(due, channel.reported_through or due)
    channel.alert_kinds, channel.report_at = sorted(set(map(str, alert_kinds))), report_at
    channel.save()
    chosen = NoticesChosen(
        channel=channel.name,
        alert_kinds=channel.alert_kinds,
        report_at=None if report_at is None else f"{report_at:%H:%M}",
    )
    record_for_casino(chosen, by=by, now=now)


@transaction.atomic
def ask_for_test(name: str, *, with_report: bool, now: datetime) -> Notice:
    """Queue a test notice, which is tried only once."""
    channel = lock(name)
    if channel.notices.filter(kind=Notice.Kind.TEST).exclude(due_at=None).exists():
        raise Conflict("test_waiting", f"The last test of {name} has not been tried yet.")
    if with_report:
        notice = morning.report_of(morning.yesterday(now))
    else:
        notice = Notice(subject="Notices arrive", body=f"The channel {name} works.")
    notice.channel, notice.kind, notice.subject = (
        channel,
        Notice.Kind.TEST,
        f"Test: {notice.subject}",
    )
    notice.written_at = notice.due_at = now
    notice.save()
    return notice
