"""When the morning report is due, and putting it among the notices, once for each gaming day."""

from collections.abc import Collection
from datetime import UTC, date, datetime, time

from django.db import transaction

from accounting.gaming_days import ONE_DAY
from casino.audit import clock
from casino.core import house
from casino.integrations.models import Channel, Notice
from casino.integrations.notices import day_report

MOST_MISSED = 7
"""After a longer stop, only the last days are reported."""


def yesterday(now: datetime) -> date:
    return clock.today(now) - ONE_DAY


def last_day_due(report_at: time, now: datetime) -> date:
    """The latest gaming day whose report is due.

    A report is due when the casino's clocks first show `report_at` after the day's end.
    """
    day = yesterday(now)
    while _due_at(day, report_at) > now:
        day -= ONE_DAY
    return day


def write_due_reports(names: Collection[str], now: datetime) -> None:
    for channel in Channel.objects.filter(name__in=names):
        if channel.report_at is None or channel.reported_through is None:
            continue
        last, reported = last_day_due(channel.report_at, now), channel.reported_through
        for back in reversed(range(min((last - reported).days, MOST_MISSED))):
            day = last - ONE_DAY * back
            _add(channel, day, report_of(day), now)


def report_of(day: date) -> Notice:
    report = day_report.read(day)
    return Notice(
        kind=Notice.Kind.REPORT,
        subject=day_report.subject(report),
        body=day_report.page(report),
        file_name=f"gaming-day_{day}.xlsx",
        file=day_report.workbook(report),
    )


@transaction.atomic
def _add(channel: Channel, day: date, notice: Notice, now: datetime) -> None:
    """Queue a day's report, unless another worker has already queued it for this channel."""
    unreported = Channel.objects.filter(pk=channel.pk, reported_through__lt=day)
    if unreported.update(reported_through=day):
        notice.channel, notice.written_at, notice.due_at = channel, now, now
        notice.save()


def _due_at(day: date, report_at: time) -> datetime:
    ends = house.calendar().end_of(day)
    zone = house.zone_at(ends)
    on = ends.astimezone(zone).date()
    moments = (
        datetime.combine(each, report_at, zone).astimezone(UTC) for each in (on, on + ONE_DAY)
    )
    return next(moment for moment in moments if moment >= ends)
