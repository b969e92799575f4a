"""The lines of a paper record: who sat, bought and left, and their stays and cash."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from enum import StrEnum, auto
from typing import NamedTuple

from django.db.models import Q

from casino.audit.events.downtime import PaperLine, PaperRecord, PaperRecordEntered
from casino.audit.hashing import timestamp
from casino.audit.models import Event
from casino.players import enrolling, identity
from casino.tables import seating
from casino.tables.amendments.history import as_amended, log_of
from casino.tables.buy_ins import Cash, require_whole_buy_in, restate_cash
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
    """None means whoever was in the seat or, on a `sat` line, a new anonymous player."""
    description: str | None = None


def checked(
    locked: LockedTable, lines: Sequence[Line], begins: datetime, counted_at: datetime
) -> list[PaperLine]:
    """Check a paper record's lines, and return them in order of time with their players."""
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
        keyed = _keyed_stay(locked, line)
        seated[line.seat] = keyed.player_id if keyed else None
    there = seated[line.seat]
    if there is None:
        detail = f"Nobody was in seat {line.seat} then. Add a line for their sitting down."
        raise Conflict("seat_empty", detail, "seat")
    if line.player and identity.current(line.player) != identity.current(there):
        raise Conflict("seat_taken", f"Player {there} was in seat {line.seat} then.", "seat")
    return there


def seat_and_report(
    locked: LockedTable,
    number: int,
    record: PaperRecord,
    earlier: Sequence[Line] = (),
    reason: str = "",
) -> None:
    """Bring stays and cash into line with a record, in place of any `earlier` lines."""
    lines = [read(line) for line in record["lines"]]
    identity.lock_all(line.player or 0 for line in (*earlier, *lines))
    for line in (Counter(earlier) - Counter(lines)).elements():
        restate_cash(locked, line.seat, _cash(line), None, reason)
    for line in (Counter(lines) - Counter(earlier)).elements():
        restate_cash(locked, line.seat, None, _cash(line), reason)

    Sitting.objects.filter(table=locked.table, paper_record=number).update(struck_out=True)
    for line in earlier:
        Sitting.objects.filter(
            table=locked.table, seat_number=line.seat, left_on_paper_at=line.at
        ).update(left_on_paper_at=None)
    comings_and_goings = [line for line in lines if line.what != Happening.BOUGHT]
    for index, line in enumerate(comings_and_goings):
        _end_keyed_stay(locked, line)
        if line.what == Happening.SAT:
            # A stay that the paper does not end lasts until the count, when all are seated anew.
            ends = (each.at for each in comings_and_goings[index + 1 :] if each.seat == line.seat)
            sitting = Sitting.objects.create(
                table=locked.table,
                seat_number=line.seat,
                player_id=line.player or 0,
                sat_at=line.at,
                left_at=next(ends, datetime.fromisoformat(record["counted_at"])),
                paper_record=number,
            )
            if line not in earlier:
                alert_if_excluded(locked, sitting)


def cash_on_paper(sitting: Sitting, arrival: Event) -> Iterator[Cash]:
    """The cash buy-ins that paper records show during a stay that was keyed in the system."""
    left_at = sitting.left_on_paper_at or sitting.left_at
    for entry in log_of(arrival, PaperRecordEntered).filter(number__gt=arrival.number):
        for line in map(read, as_amended(entry, entry.data["record"])["lines"]):
            is_during = sitting.sat_at <= line.at <= (left_at or line.at)
            if line.seat == sitting.seat_number and is_during:
                if line.what == Happening.SAT:
                    break
                yield Cash(sitting.player_id, line.buy_in, line.at)


def _keyed_stay(locked: LockedTable, line: Line) -> Sitting | None:
    """The stay that the system had in the line's seat at the line's time, if any."""
    return Sitting.objects.filter(
        Q(left_at=None) | Q(left_at__gte=line.at),
        table=locked.table,
        seat_number=line.seat,
        sat_at__lte=line.at,
        paper_record=None,
    ).last()


def _end_keyed_stay(locked: LockedTable, line: Line) -> None:
    sitting = _keyed_stay(locked, line)
    if (
        not sitting
        or sitting.left_on_paper_at
        or sitting.hands.filter(round__opened_at__gt=line.at)
    ):
        return
    if sitting.left_at is None:
        seating.leave(locked, line.seat)
    sitting.left_on_paper_at = line.at
    sitting.save(update_fields=["left_on_paper_at"])


def _cash(line: Line) -> Cash:
    return Cash(line.player or 0, line.buy_in, line.at)


def read(line: PaperLine) -> Line:
    at = datetime.fromisoformat(line["at"])
    return Line(at, Happening(line["what"]), line["seat"], line["buy_in"], line["player"])
