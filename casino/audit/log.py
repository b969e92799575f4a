"""Appending to the event logs. An event never holds a live secret or personal details."""

from datetime import date, datetime
from typing import Any

from django.db import transaction

from casino.audit import clock
from casino.audit.actors import Actor
from casino.audit.hashing import CASINO_CHAIN, digest_of
from casino.audit.models import Chain, Event


def next_event(
    chain: Chain,
    kind: str,
    data: dict[str, Any],
    *,
    by: Actor,
    now: datetime,
    gaming_day: date,
    round_number: int | None = None,
) -> Event:
    """Link an event to `chain`, in memory. The caller holds the chain's lock and saves it."""
    event = Event(
        chain_id=chain.name,
        number=chain.length + 1,
        previous=chain.head,
        kind=kind,
        at=now,
        gaming_day=max(gaming_day, chain.gaming_day or gaming_day),
        actor=by.username,
        terminal=by.terminal,
        round_number=round_number,
        data=data,
    )
    event.digest = digest_of(event.entry())
    chain.length, chain.head, chain.gaming_day = event.number, event.digest, event.gaming_day
    return event


@transaction.atomic
def log_casino_event(kind: str, *, by: Actor, now: datetime, **data: Any) -> Event:
    """Log what belongs to no table. This takes the last lock in the lock order."""
    return log_casino_event_on(clock.today(now), kind, data, by=by, now=now)


def log_casino_event_on(
    gaming_day: date, kind: str, data: dict[str, Any], *, by: Actor, now: datetime
) -> Event:
    chain, _ = Chain.objects.select_for_update(no_key=True).get_or_create(name=CASINO_CHAIN)
    event = next_event(chain, kind, data, by=by, now=now, gaming_day=gaming_day)
    event.save(force_insert=True)
    return event
