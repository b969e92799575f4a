"""The lines of a paper record: who sat, bought and left, and their stays and cash."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum, auto
from typing import NamedTuple

from django.db.models import Q

from casino.audit.events.amendments import (
    PaperLine,
    PaperRecord,
)
from casino.audit.hashing import timestamp
from casino.core import house
from casino.players import enrolling, identity
from casino.tables import seating
from casino.tables.buy_ins import Cash, report_cash, require_whole_buy_in
from casino.tables.models import Sitting
from casino.tables.screening import alert_if_excluded
from casino.tables.stakes import about_seat
from casino.tables.state import LockedTable
from games.refusals import Conflict, Invalid


class Happening(StrEnum):
    SAT = auto()
    BOUGHT = auto()
    LEFT = auto()


class Line(NamedTuple):
    at: datetime
    what: Happening
    seat: int
    buy_in: int = 0
    player: int | None = None
    """Left out, it is whoever was in the seat or, on sitting down, someone anonymous."""
    description: str | None = None


def checked(
    locked: LockedTable, lines: Sequence[Line], begins: datetime, counted_at: datetime
) -> list[PaperLine]:
    """In order of time, each with its player."""
    seated: dict[int, int | None] = {}
    written: list[PaperLine] = []
    for index, line in sorted(enumerate(lines), key=lambda each: each[1].at):
        with about_seat(line.seat, f"lines.{index}"):
            if not begins <= line.at <= counted_at:
                detail = "That time is not between the start of the shift and the count."
                raise Invalid("outside_the_record", detail, "at")
            require_whole_buy_in(locked, line.buy_in, 0)
            player = _who(locked, line, seated)
        seated[line.seat] = None if line.what == Happening.LEFT else player
        written.append(
            PaperLine(
                at=timestamp(line.at),
                what=line.what.value,
                seat=line.seat,
                player=player,
                buy_in=line.buy_in,
            )
        )
    return written


def _who(locked: LockedTable, line: Line, seated: dict[int, int | None]) -> int:
    locked.seat(line.seat)
    if line.what == Happening.SAT:
        return line.player or enrolling.add_anonymous(line.description, locked.now).pk
    if line.seat not in seated:
        keyed = Sitting.objects.filter(
            Q(left_at=None) | Q(left_at__gte=line.at),
            table=locked.table,
            seat_number=line.seat,
            sat_at__lte=line.at,
            paper_record=None,
        )
        seated[line.seat] = keyed.values_list("player_id", flat=True).order_by("pk").last()
    there = seated[line.seat]
    if there is None:
        detail = f"Nobody was in seat {line.seat} then. Add a line for their sitting down."
        raise Conflict("seat_empty", detail, "seat")
    if line.player and identity.current(line.player) != identity.current(there):
        raise Conflict("seat_taken", f"Player {there} was in seat {line.seat} then.", "seat")
    return there


def seat_and_report(locked: LockedTable, number: int, record: PaperRecord) -> None:
    """A stay that the paper does not end lasts until the count, when the dealer seats them anew."""
    lines = [read(line) for line in record["lines"]]
    counted_at = datetime.fromisoformat(record["counted_at"])
    identity.lock_all(line["player"] for line in record["lines"])
    for index, line in enumerate(lines):
        if line.what != Happening.BOUGHT:
            _end_keyed_stay(locked, line)
        if line.what == Happening.SAT:
            ends = (
                each.at
                for each in lines[index + 1 :]
                if each.seat == line.seat and each.what != Happening.BOUGHT
            )
            sitting = Sitting.objects.create(
                table=locked.table,
                seat_number=line.seat,
                player_id=line.player or 0,
                sat_at=line.at,
                left_at=next(ends, counted_at),
                paper_record=number,
            )
            alert_if_excluded(locked, sitting)
        paid = Cash(line.player or 0, line.buy_in, line.at)
        report_cash(locked, line.seat, paid, house.gaming_day_of(line.at))


def _end_keyed_stay(locked: LockedTable, line: Line) -> None:
    """Someone whom the system still has in the seat left it while the system was away."""
    sitting = locked.seat(line.seat).sitting
    if (
        sitting
        and sitting.sat_at <= line.at
        and not sitting.hands.filter(round__opened_at__gt=line.at).exists()
    ):
        seating.leave(locked, line.seat)
        sitting.left_at = line.at
        sitting.save(update_fields=["left_at"])


def read(line: PaperLine) -> Line:
    at = datetime.fromisoformat(line["at"])
    return Line(at, Happening(line["what"]), line["seat"], line["buy_in"], line["player"])
