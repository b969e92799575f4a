"""A table's place on the floor: its pit, and whether it is still in service."""

from accounting import gaming_days, pits, slips
from accounting.ledger import TRAY
from accounting.models import Placement
from casino.audit.events.terms import RetirementChanged, TablePlaced
from casino.core.refusals import NotFound
from casino.tables.state import LockedTable
from games.documents import quoted
from games.money import format_amount
from games.refusals import Conflict


def find_pit(name: str | None) -> str | None:
    """A pit's name as stored.

    An unknown one is refused, so that it cannot pass for an empty pit.
    """
    if name is None:
        return None
    if known := pits.spelling_of(name):
        return known
    raise NotFound("unknown_pit", f"No table has been in a pit called {quoted(name)}.", "pit")


def place(locked: LockedTable, pit: str | None) -> None:
    """Put the table in a pit, which is created if new. It counts there for the whole of today."""
    if pit:
        pit = pits.spelling_of(pit) or " ".join(pit.split())
    if pit != locked.table.pit:
        day = gaming_days.first_open(locked.gaming_day)
        Placement.objects.create(tray_id=locked.table.tray_id, gaming_day=day, pit=pit)
        locked.table.pit = pit
        locked.save("pit")
        locked.record(TablePlaced(pit=pit))


def set_retired(locked: LockedTable, *, retired: bool) -> None:
    """A retired table leaves the board, and stays in the books and the reports."""
    if retired == locked.table.retired:
        return
    if retired:
        _require_nothing_left(locked)
    locked.table.retired = retired
    locked.save("retired")
    locked.record(RetirementChanged(retired=retired))


def _require_nothing_left(locked: LockedTable) -> None:
    table, tray = locked.table, locked.book.balances[TRAY]
    if table.shift:
        raise Conflict("table_open", f"Close table {table.code} first.", "retired")
    if tray:
        raise Conflict(
            "tray_not_empty",
            f"The tray still holds {format_amount(tray)}. Open the table, credit its chips to the "
            "cage, and close it empty.",
            "retired",
        )
    if slip := slips.in_transit().filter(tray_id=table.tray_id).first():
        raise Conflict("slip_open", f"Slip {slip.number} is neither received nor void.", "retired")
    if table.jackpot:
        raise Conflict(
            "jackpot_in_use", f"Unlink it from jackpot {table.jackpot} first.", "retired"
        )
    if table.dealer_id:
        raise Conflict("dealer_at_table", f"Relieve {table.dealer_id} first.", "retired")
