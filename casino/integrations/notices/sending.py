"""Sending the notices that wait. Each is tried until it goes, and no channel waits for another."""

from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime, timedelta

from django.db import transaction

from casino.alerts.models import Alert
from casino.audit.actors import SCHEDULER
from casino.integrations import retrying
from casino.integrations.models import Channel, Notice
from casino.integrations.notices import alerts, apprising, channels
from casino.players.alerting import alert_pit

KEPT_FOR = timedelta(days=30)
BETWEEN_ALERT_NOTICES = timedelta(seconds=10)
"""The least gap between a channel's notices of alerts, so that a burst is a few messages."""


class Postroom:
    """Sends waiting notices on a pool of threads. The caller's does all the database work."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(max(1, len(channels.addresses())))
        self.under_way: dict[str, tuple[Notice, Future[str | None]]] = {}
        self._looked_at: dict[str, datetime] = {}

    def tick(self, now: datetime) -> None:
        """Record finished sends and start the next. With no channel set up, it makes no query."""
        self.collect(now)
        addresses = channels.addresses()
        for channel in Channel.objects.filter(name__in=addresses.keys() - self.under_way.keys()):
            looked_at = self._looked_at.get(channel.name)
            if channel.alert_kinds and not (
                looked_at and abs(now - looked_at) < BETWEEN_ALERT_NOTICES
            ):
                alerts.write_notice(channel.name, now)
                self._looked_at[channel.name] = now
            if notice := _next_of(channel, now):
                message = notice.subject, notice.body, notice.file_name, bytes(notice.file or b"")
                work = self._threads.submit(apprising.send, addresses[channel.name], *message)
                self.under_way[channel.name] = notice, work

    def collect(self, now: datetime) -> None:
        for name, (notice, work) in list(self.under_way.items()):
            if work.done():
                _record(notice.pk, work.result(), now)
                del self.under_way[name]

    def prune(self, now: datetime) -> None:
        Notice.objects.filter(due_at=None, written_at__lt=now - KEPT_FOR).delete()


def _next_of(channel: Channel, now: datetime) -> Notice | None:
    """The notice that has been due longest, so that one which is refused blocks no other."""
    waiting = channel.notices.exclude(due_at=None).defer("body", "file").order_by("due_at", "pk")
    return next(
        (each for each in waiting if each.due_at and retrying.is_due(each.due_at, now)), None
    )


@transaction.atomic
def _record(notice_id: int, error: str | None, now: datetime) -> None:
    notice = Notice.objects.defer("file").get(pk=notice_id)
    channel = Channel.objects.select_for_update().get(pk=notice.channel_id)
    notice.error, notice.due_at = error, None
    if error is None:
        notice.sent_at, channel.troubled = now, False
    else:
        notice.failures += 1
        if notice.kind != Notice.Kind.TEST:
            notice.due_at = now + retrying.wait_after(notice.failures)
    # Each notice alerts once at most, so one that is always refused does not alert at every try.
    if error and notice.failures == retrying.FAILURES_TO_ALERT and not channel.troubled:
        channel.troubled = True
        detail = f"Notices to {channel.name} are failing, and are being tried again. {error}"
        alert_pit(Alert.Kind.NOTICE_FAILING, detail, by=SCHEDULER, now=now)
    notice.save(update_fields=["error", "due_at", "sent_at", "failures"])
    channel.save(update_fields=["troubled"])
