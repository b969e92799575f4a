"""An event as a reader gets it, whether from a route, a stream or a webhook."""

from typing import Any

from casino.audit.events import KINDS
from casino.audit.models import Event


def shown(event: Event, *, whole: bool) -> dict[str, Any]:
    """The event as JSON: all of it if `whole`, or else only what a dealer may see."""
    entry = {**event.entry(), "digest": event.digest, "hidden": []}
    if whole:
        return entry
    declared = KINDS.get(event.kind)
    data = {
        name: each for name, each in event.data.items() if declared and declared.shows_dealers(name)
    }
    hidden = sorted(event.data.keys() - data.keys())
    # With the digests, a hidden amount could be found by trying each amount in turn.
    return entry | {"data": data, "hidden": hidden, "previous": None, "digest": None}
