"""Keeping the priced totals close behind play, so that a report has little to catch up on."""

from django.utils import timezone

from casino.reports import pricing, verdicts
from casino.tables.jackpots import watching
from casino.tasks.app import every


@every(seconds=10)
def price_decisions() -> None:
    pricing.catch_up()
    verdicts.judge_open_shifts()


@every(seconds=10)
def watch_meters() -> None:
    watching.watch_meters(timezone.now())
