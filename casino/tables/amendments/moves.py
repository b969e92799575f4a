"""Carrying an amendment on to the seat that its player has since moved to."""

from collections.abc import Iterator
from typing import Any

from casino.alerts.models import Alert
from casino.audit.events.amendments import BuyInAmended
from casino.audit.models import Event
from casino.core import house
from casino.tables.amendments.history import Values, bought_in
from casino.tables.models import Amendment, Sitting
from casino.tables.state import LockedTable


def left_behind(
    locked: LockedTable, entry: Event, amended: Event
) -> Iterator[tuple[Event, Values]]:
    """The later seatings at this table that an amendment affects, with their true values.

    If the player moved to another table, the pit is told what to amend there instead, since taking
    that table's lock now could deadlock.
    """
    gains = Amendment.objects.get(table=locked.table, number=amended.number).left_with
    for stay in Sitting.objects.filter(pk__in=gains, moved_to_event__isnull=False).order_by("pk"):
        arrival = Event.objects.get(pk=(stay.moved_to_table, stay.moved_to_event))
        is_here, changes = arrival.chain_id == entry.chain_id, dict[str, Any]()
        if is_here and arrival.number < entry.number:
            continue
        chips = bought_in(arrival)[1]
        if chips != (true_chips := max(0, chips + gains[str(stay.pk)])):
            changes["chips"] = true_chips
        told = amended.data
        if amended.kind == BuyInAmended.kind and told["now"]["player"] != told["was"]["player"]:
            changes["player"] = told["now"]["player"]
        if changes and is_here:
            yield arrival, changes
        elif changes:
            should_be = {"chips": house.money(true_chips), "player": changes.get("player")}
            locked.alert(
                Alert.Kind.ENTRY_AMENDED,
                f"That player has moved to {arrival.chain_id}. Amend event {arrival.number} there "
                f"to {' and '.join(f'{name} {should_be[name]}' for name in changes)}.",
                seat=stay.seat_number,
            )
