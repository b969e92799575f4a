"""A supervisor's notes of what the players at a rated table are betting."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime

from accounting import gaming_days
from accounting.prepared import among
from casino.audit.events.seats import RatingNoted
from casino.audit.hashing import timestamp
from casino.core import house
from casino.tables import rated_games
from casino.tables.models import RatingNote, Sitting
from casino.tables.state import LockedTable
from games.refusals import Conflict

PAUSED = 0


def standing_notes(sitting_ids: Collection[int]) -> dict[int, list[RatingNote]]:
    """Each sitting's rating notes, in the order noted and as last amended."""
    if not sitting_ids:
        return {}
    latest = RatingNote.objects.filter(sitting_id__in=among(sitting_ids)).order_by(
        "sitting_id", "event", "-id"
    )
    notes = defaultdict(list)
    for each in latest.distinct("sitting_id", "event"):
        notes[each.sitting_id].append(each)
    return dict(notes)


def last_bet(notes: Sequence[RatingNote]) -> int | None:
    return next((each.average_bet for each in reversed(notes) if each.average_bet), None)


def is_paused(notes: Sequence[RatingNote]) -> bool:
    return bool(notes) and (notes[-1].average_bet == PAUSED or notes[-1].until is not None)


def note(
    locked: LockedTable, seat: int, average_bet: int | None, *, mistyped: bool = False
) -> None:
    """Note a player's average bet. None resumes the last bet, and a repeat changes nothing.

    The first note holds from when the player sat down, since it is made after watching them.
    A later one holds from now or, if the last was `mistyped`, takes its place.
    """
    if not locked.table.rated_game:
        detail = f"Every bet at {locked.table.code} is keyed, so its ratings are exact already."
        raise Conflict("not_a_rated_table", detail)
    sitting = locked.sitting(seat)
    notes = standing_notes([sitting.pk]).get(sitting.pk, [])
    if not average_bet and last_bet(notes) is None:
        raise Conflict("not_rated", f"Note seat {seat}'s average bet first.", "average_bet")
    bet = (last_bet(notes) or PAUSED) if average_bet is None else average_bet
    if mistyped and bet and last_bet(notes):
        _replace_last_bet(locked, sitting, notes, bet)
    elif not notes:
        _add(locked, sitting, bet, sitting.sat_at)
    elif bet != (PAUSED if is_paused(notes) else notes[-1].average_bet):
        # The clock may have been set back.
        _add(locked, sitting, bet, max(locked.now, notes[-1].since))


def _replace_last_bet(
    locked: LockedTable, sitting: Sitting, notes: Sequence[RatingNote], bet: int
) -> None:
    """Replace the last bet that was noted, keeping any pause that has begun since."""
    wrong = next(each for each in reversed(notes) if each.average_bet)
    if wrong.average_bet == bet:
        return
    if house.gaming_day_of(wrong.since) <= gaming_days.last_closed():
        detail = f"That rating began on a day that has closed. Amend event {wrong.event} instead."
        raise Conflict("day_closed", detail, "mistyped")
    _add(locked, sitting, bet, wrong.since, mistyped=True)
    if is_paused(notes):
        _add(locked, sitting, PAUSED, wrong.until or notes[-1].since)


def _add(
    locked: LockedTable, sitting: Sitting, bet: int, since: datetime, *, mistyped: bool = False
) -> None:
    game = rated_games.find(str(locked.table.rated_game))
    figures = {
        "average_bet": bet,
        "edge_basis_points": game.edge_basis_points,
        "decisions_per_hour": game.decisions_per_hour,
    }
    event = locked.record(
        RatingNoted(
            seat=sitting.seat_number,
            player=sitting.player_id,
            since=timestamp(since),
            mistyped=mistyped,
            **figures,
        )
    )
    RatingNote.objects.create(sitting=sitting, event=event.number, since=since, **figures)
