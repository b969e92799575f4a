"""Webhooks and notices on the random floor. Nothing is sent, but ratings are logged.

Whatever has happened, those events must leave a loyalty system with just what the list has.
"""

from casino.integrations.models import Notice
from tests.integrations.delivering import (
    NEVER_POSTED_TO,
    RATING_KINDS,
    allow_loopback,
    as_a_loyalty_system_has_them,
    as_listed,
)
from tests.journeys.floor_writes import write


def ask_for_ratings(floor):
    allow_loopback(floor.pit)
    return floor.attempt(
        floor.pit.manager, "POST webhooks", {}, url=NEVER_POSTED_TO, kinds=RATING_KINDS
    )


@write(1)
def manage_a_webhook_and_notices(floor):
    manager, ids = floor.pit.manager, {"webhook": ask_for_ratings(floor)["id"], "channel": "pit"}
    floor.attempt(manager, "PATCH webhooks/{webhook}", ids, active=False)
    floor.attempt(manager, "POST webhooks/{webhook}/secret", ids)
    floor.attempt(manager, "POST webhooks/{webhook}/test", ids)
    floor.attempt(manager, "POST webhooks/{webhook}/replay", ids, gaming_day=floor.any_day())
    floor.attempt(manager, "DELETE webhooks/{webhook}", ids)
    floor.attempt(
        manager, "PATCH notice-channels/{channel}", ids, alert_kinds=["mispay"], report_at="08:00"
    )
    floor.attempt(manager, "POST notice-channels/{channel}/test", ids, with_report=True)
    Notice.objects.update(due_at=None)  # As if the worker had tried it.


@write(3)
def compare_the_ratings(floor):
    pit = floor.pit
    assert as_a_loyalty_system_has_them(pit) == as_listed(pit, min(floor.days), max(floor.days))
