"""Preparing what the delivery worker sends, where that is slow work like a report's."""

from django.utils import timezone

from casino.integrations import rating_feed
from casino.integrations.notices import channels, morning
from casino.tasks.app import every


@every(seconds=5)
def log_finished_ratings() -> None:
    rating_feed.catch_up(timezone.now)


@every(seconds=30)
def write_morning_reports() -> None:
    morning.write_due_reports(channels.addresses(), timezone.now())
