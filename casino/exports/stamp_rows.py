"""Choosing the outside timestamps that go in a bundle's manifest."""

from datetime import datetime

from django.db.models import QuerySet

from casino.audit.models import Stamp
from casino.verifier import stamp_packing
from casino.verifier.layout import Row


def manifest_field(stamps: QuerySet[Stamp]) -> Row:
    """The manifest's `stamps` field, or nothing if there are no stamps.

    A day left open for weeks has more than fit, so they are thinned until they do.
    """
    kept = list(stamps.order_by("checkpoint").values_list("checkpoint", "at"))
    most = stamp_packing.MAX_STAMPS
    while kept := _thinned(kept, most):
        chosen = stamps.filter(checkpoint__in=[number for number, _ in kept])
        packed = stamp_packing.pack({each.checkpoint_id: bytes(each.reply) for each in chosen})
        if len(packed) <= stamp_packing.MAX_PACKED_BYTES:
            return {"stamps": packed}
        most = len(kept) * 3 // 4
    return {}


def _thinned(stamps: list[tuple[int, datetime]], most: int) -> list[tuple[int, datetime]]:
    """Thin stamps to `most`, dropping those whose neighbours are closest, to keep gaps short."""
    while len(stamps) > max(most, 2):
        places = range(1, len(stamps) - 1)
        del stamps[min(places, key=lambda place: stamps[place + 1][1] - stamps[place - 1][1])]
    return stamps
