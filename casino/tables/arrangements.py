"""Logging where a table's players keep their chips, when not every seat has its own stack."""

from collections.abc import Iterable

from accounting.models import Shift
from casino.audit.events.postings import Arrangement
from casino.audit.events.seats import ChipsArranged
from casino.tables.models import Sitting
from casino.tables.state import LockedTable


def arrangement_of(shift: Shift | None, sittings: Iterable[Sitting]) -> Arrangement | None:
    """How the table's players keep their chips, or None for the usual way, which is not logged."""
    told = {
        "rated": bool(shift and shift.rated),
        "pocket_chips": bool(shift and shift.pocket_chips),
        "second_hands": _second_hands(sittings),
    }
    return Arrangement.model_validate(told) if any(told.values()) else None


def log_for_new_shift(locked: LockedTable) -> None:
    """Log any unusual arrangement again, since a day's bundle starts at its first opener."""
    sittings = locked.sittings if locked.table.second_hands else []
    if arrangement := arrangement_of(locked.shift, sittings):
        locked.record(ChipsArranged(arrangement=arrangement))


def set_second_hands(locked: LockedTable) -> None:
    """Work out from the sittings which seats are second hands, then save and log that."""
    locked.table.second_hands = _second_hands(locked.sittings) or None
    locked.save("second_hands")
    arrangement = arrangement_of(locked.shift, locked.sittings) or Arrangement()
    locked.record(ChipsArranged(arrangement=arrangement))


def _second_hands(sittings: Iterable[Sitting]) -> dict[str, int]:
    return {
        str(each.seat_number): each.first_hand.seat_number for each in sittings if each.first_hand
    }
