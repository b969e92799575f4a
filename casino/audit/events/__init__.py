"""Every kind of event, declared once: its fields, who sees them, and the transfers it implies.

Free of Django. The logs, OpenAPI, audiences, reconciliation and the verifier all read these.
"""

from collections.abc import Mapping
from typing import Any

from casino.audit.events import (
    amendments,
    chart,
    downtime,
    first_use,
    house,
    integrations,
    jackpots,
    markers,
    paperwork,
    play,
    players,
    receivables,
    roll,
    seats,
    service_keys,
    staff,
    terms,
)
from casino.audit.events.declaring import EventData

_OF_TABLES = (terms, paperwork, seats, play, amendments, receivables, downtime, markers, jackpots)
_OF_THE_CASINO = (roll, staff, first_use, service_keys, players, house, chart, integrations)

KINDS: Mapping[str, type[EventData]] = {
    each.kind: each
    for module in (*_OF_TABLES, *_OF_THE_CASINO)
    for each in vars(module).values()
    if isinstance(each, type) and issubclass(each, EventData) and "kind" in vars(each)
}


def read_event(entry: Mapping[str, Any]) -> EventData | None:
    """Parse an entry's data. None for an undeclared kind; ValueError for the wrong shape."""
    declared = KINDS.get(entry["kind"])
    return declared.model_validate(entry["data"]) if declared else None
