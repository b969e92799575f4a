"""Amending a rating: its average bet, or when the player really stopped."""

from casino.audit.events.amendments import RatingAmended
from casino.audit.hashing import timestamp
from casino.audit.models import Event
from casino.core import house
from casino.tables.amendments.amending import Amending
from casino.tables.amendments.history import Values, as_amended, shift_of, stay_of
from games.refusals import Invalid


def rating_stands(entry: Event) -> Values:
    return as_amended(entry, {"average_bet": entry.data["average_bet"], "until": None})


def amend_rating(it: Amending) -> Event:
    seat = it.entry.data["seat"]
    sitting = stay_of(it.entry, seat).sitting
    note = sitting.rating_notes.filter(event=it.entry.number).latest("id")
    note.pk, note.average_bet = None, it.asked.get("average_bet", note.average_bet)
    note.until = it.asked.get("until", note.until)
    if note.until and not note.since <= note.until <= it.locked.now:
        detail = "That time is not between the start of this rating and now."
        raise Invalid("outside_the_rating", detail, "should_be.until")
    note.save(force_insert=True)
    now = {"average_bet": note.average_bet, "until": note.until and timestamp(note.until)}
    summary = f"Seat {seat}'s rating was amended to {house.money(note.average_bet)}"
    if note.until:
        summary += f" until {note.until.astimezone(house.zone_at(note.until)):%H:%M}"
    return it.finish(RatingAmended, it.books(shift_of(it.entry)), now, summary, seat=seat)
