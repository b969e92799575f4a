"""Telling the pit when a meter passes break-even, which is when professionals arrive."""

from datetime import datetime

from django.db import transaction

from accounting import jackpots
from accounting.models import Jackpot
from casino.alerts.models import Alert
from casino.audit.actors import RESOLVER
from casino.core import house
from casino.players.alerting import alert_pit
from casino.tables.jackpots.linking import rules_linked_to
from games.jackpot_odds import jackpot_odds


def break_even_of(name: str) -> int | None:
    """The lowest break-even meter among the linked tables, for a player who is alone."""
    return min((jackpot_odds(each).break_even() for each in rules_linked_to(name)), default=None)


def watch_meters(now: datetime) -> None:
    """Alert the pit once each time that a meter rises past break-even.

    This runs apart from play.
    """
    for jackpot in jackpots.with_feeds().filter(closed=False):
        shown, break_even = (
            jackpots.meter_of(jackpot).shown(jackpot.terms),
            break_even_of(jackpot.name),
        )
        is_above = break_even is not None and shown > break_even
        if is_above != jackpot.above_break_even:
            _note(jackpot.name, shown, is_above=is_above, now=now)


@transaction.atomic
def _note(name: str, shown: int, *, is_above: bool, now: datetime) -> None:
    unnoted = Jackpot.objects.filter(name=name, above_break_even=not is_above)
    if unnoted.update(above_break_even=is_above) and is_above:
        detail = f"At {house.money(shown)}, jackpot {name} now favours the player."
        alert_pit(Alert.Kind.METER_ABOVE_BREAK_EVEN, detail, by=RESOLVER, now=now, amount=shown)
