"""Moving a player to another seat or table: one stay ends and the next begins, or neither does."""

from contextlib import ExitStack
from datetime import datetime

from django.db import transaction

from casino.audit.actors import Actor
from casino.audit.events.seats import PlayerMoved
from casino.players import identity
from casino.tables import rating, seating
from casino.tables.state import LockedTable, at_table, find_table
from games.limits import SMALLEST_CHIP
from games.refusals import Conflict, Invalid


@transaction.atomic
def move(
    table: str,
    seat: int,
    *,
    to_table: str,
    to_seat: int,
    chips: int | None = None,
    player: int | None = None,
    by: Actor,
    now: datetime,
) -> LockedTable:
    """Move a player, and return the table moved to. `chips` defaults to their whole stack."""
    find_table(to_table, "table")
    with ExitStack() as both:
        # In code order, so that two players who swap tables cannot deadlock.
        locked = {
            code: both.enter_context(at_table(code, by=by, now=now))
            for code in sorted({table, to_table})
        }
        seating.require_player_as_seen(locked[table], seat, player)
        _move(locked[table], seat, locked[to_table], to_seat, chips)
    return locked[to_table]


def _move(old: LockedTable, seat: int, new: LockedTable, to_seat: int, chips: int | None) -> None:
    stay = old.sitting(seat)
    if old is new and seat == to_seat:
        raise Conflict("same_seat", f"The player is in seat {seat} already.", "seat")
    if stay.first_hand:
        detail = f"That is a second hand. Move the player from seat {stay.first_hand.seat_number}."
        raise Conflict("second_hand", detail, "seat")
    if chips is None and new.table.keeps_stacks and not old.table.keeps_stacks:
        detail = f"{new.table.code} keeps stacks. Enter the chips that the player puts down."
        raise Invalid("missing_field", detail, "chips")
    noted = rating.standing_notes([stay.pk]).get(stay.pk)
    taken = seating.leave(old, seat)
    if chips is None:
        # Odd chips that the new table does not play stay in the pocket.
        chips = taken - taken % new.table.limits[SMALLEST_CHIP]
    person = identity.current(stay.player_id)
    stay.moved_to_table, stay.moved_to_event = new.table.code, new.table.chain.length + 1
    stay.save(update_fields=["moved_to_table", "moved_to_event"])
    seating.sit(new, to_seat, buy_in=0, chips=chips, player=person, empty_handed=True)
    new.record(PlayerMoved(seat=to_seat, from_table=old.table.code, from_seat=seat))
    if old is new:
        new.sitting(to_seat).spared_minimums = stay.spared_minimums
        new.sitting(to_seat).save(update_fields=["spared_minimums"])
    if noted and new.table.is_rated and (bet := rating.last_bet(noted)):
        rating.note(new, to_seat, bet)
        if rating.is_paused(noted):
            rating.note(new, to_seat, rating.PAUSED)
