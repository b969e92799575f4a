"""Appending to the event logs. An event never holds a live secret or personal details."""

from datetime import date, datetime
from typing import Any

from django.db import transaction

from casino.audit import clock
from casino.audit.actors import COMMAND_LINE, Actor
from casino.audit.events.declaring import EventData
from casino.audit.events.roll import RollCalled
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


def record_for_casino(
    event: EventData, *, by: Actor, now: datetime, on: date | None = None
) -> Event:
    """Append to the casino's log, on today unless `on` is given.

    This locks the casino's chain, which comes after the other row locks in the lock order.
    """
    return _append(event.kind, event.as_logged(), by, now, on)


def log_casino_event(kind: str, *, by: Actor, now: datetime, **data: Any) -> Event:
    """`record_for_casino` as it was released, with no declaration to check the data."""
    return _append(kind, data, by, now, None)


def lock_casino_log() -> Chain:
    return Chain.objects.select_for_update(no_key=True).get_or_create(name=CASINO_CHAIN)[0]


@transaction.atomic
def _append(kind: str, data: dict[str, Any], by: Actor, now: datetime, on: date | None) -> Event:
    gaming_day = on or clock.today(now)
    chain = lock_casino_log()
    if not chain.length:
        nobody_yet = RollCalled(staff={}, terminals={}, logs={}).as_logged()
        first = next_event(
            chain, RollCalled.kind, nobody_yet, by=COMMAND_LINE, now=now, gaming_day=gaming_day
        )
        first.save(force_insert=True)
    event = next_event(chain, kind, data, by=by, now=now, gaming_day=gaming_day)
    event.save(force_insert=True)
    return event
