"""Entering, afterwards, what a table wrote down while the system was away.

Nobody recorded those rounds, so no stack moves. The tray is counted when the system is back, and
what the count does not owe to buy-ins and slips is the result of the unrecorded play.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import NamedTuple

from django.db.models import Q

from accounting.chips import ChipCount, value_of
from accounting.ledger import DROP, OUTSIDE, TRAY
from accounting.master_game import results_of
from accounting.models import Restatement, Shift, Slip, Transfer
from accounting.restating import Restating
from accounting.shifts import shift_at
from casino.alerts.models import Alert
from casino.audit.events.amendments import (
    PaperLine,
    PaperRecord,
    PaperRecordAmended,
    PaperRecordEntered,
)
from casino.audit.hashing import timestamp
from casino.audit.models import Event
from casino.core import house
from casino.players import enrolling, identity
from casino.tables import seating
from casino.tables.amendments.amending import Amending, belated_fields
from casino.tables.amendments.history import Values, as_amended, numbered_shift
from casino.tables.buy_ins import Cash, report_cash, require_whole_buy_in, void_cash
from casino.tables.counting import find_shift
from casino.tables.models import Sitting
from casino.tables.screening import alert_if_excluded
from casino.tables.signers import Signers
from casino.tables.stakes import about_seat
from casino.tables.state import LockedTable
from games.refusals import Conflict, Invalid

Kind = Transfer.Kind

LONGEST_ON_PAPER = timedelta(days=1)
"""Before a shift is opened here. A time that is earlier still has a mistyped date."""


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


def enter(
    locked: LockedTable,
    reference: str,
    lines: Sequence[Line],
    *,
    counted_at: datetime,
    chips: Sequence[ChipCount],
    signers: Signers,
    shift_number: int | None = None,
) -> Event:
    """`shift_number` is for a shift that began on paper, and was opened here only afterwards."""
    shift = (
        find_shift(locked, shift_number)
        if shift_number
        else shift_at(locked.book, counted_at, "counted_at")
    )
    begins = shift.opened_at - LONGEST_ON_PAPER if shift_number else shift.opened_at
    approved_by = signers.approver(locked.table, [shift.opener.dealer])
    _require_next(locked, shift, reference, counted_at)
    number = locked.table.chain.length + 1
    record, books = (
        _work_out(locked, shift, number, lines, (begins, counted_at), chips),
        Restating(locked.book, shift, amends=number),
    )
    _book(books, _cash_in(record), record["unrecorded_win"])
    books.carry_on()
    told = belated_fields(books, [], approved_by)
    event = locked.record(PaperRecordEntered(**told, reference=reference, record=record))
    _seat_and_report(locked, number, record)
    locked.alert(
        Alert.Kind.PAPER_RECORD,
        f"Paper record {reference} has {house.money(_cash_in(record))} of buy-ins. "
        f"The house's result of its unrecorded play is {house.money(record['unrecorded_win'])}.",
        on=books.gaming_day,
        signers=(locked.by.username, approved_by),
        amount=record["unrecorded_win"],
    )
    return event


def record_stands(entry: Event) -> Values:
    return as_amended(entry, entry.data["record"])


def amend_record(it: Amending) -> Event:
    """Its result is worked out afresh, so this also takes in a paper slip that was entered late."""
    locked, was, number = it.locked, it.was, it.entry.number
    shift = numbered_shift(it.entry, it.entry.data["shift"])
    counted_at = it.asked.get("counted_at") or datetime.fromisoformat(was["counted_at"])
    span = shift.opened_at - LONGEST_ON_PAPER, counted_at
    earlier = [_read(line) for line in was["lines"]]
    Sitting.objects.filter(table=locked.table, paper_record=number).update(struck_out=True)
    for line in earlier:
        void_cash(locked, Cash(line.player or 0, line.buy_in, line.at), it.reason)
    lines, chips = it.asked.get("lines", earlier), it.asked.get("chips", was["chips"])
    now, books = _work_out(locked, shift, number, lines, span, chips), it.books(shift)
    more_cash = _cash_in(now) - sum(line.buy_in for line in earlier)
    _book(books, more_cash, now["unrecorded_win"] - was["unrecorded_win"])
    summary = f"Paper record {it.entry.data['reference']} was amended"
    event = it.finish(PaperRecordAmended, books, now, summary)
    _seat_and_report(locked, number, now)
    return event


def _records_in(locked: LockedTable, shift: Shift) -> Iterator[Event]:
    return Event.objects.filter(
        chain=locked.table.chain,
        gaming_day__gte=shift.gaming_day,
        kind=PaperRecordEntered.kind,
        data__shift=shift.number,
    ).iterator()


def _require_next(locked: LockedTable, shift: Shift, reference: str, counted_at: datetime) -> None:
    for earlier in _records_in(locked, shift):
        known = earlier.data["reference"]
        if known.casefold() == reference.casefold():
            detail = f"That paper is already event {earlier.number}. Amend it if it is wrong."
            raise Conflict("already_entered", detail, "reference")
        if record_stands(earlier)["counted_at"] >= timestamp(counted_at):
            detail = f"Paper record {known} already covers that time. Add these lines to it."
            raise Conflict("already_entered", detail, "counted_at")


def _work_out(
    locked: LockedTable,
    shift: Shift,
    number: int,
    lines: Sequence[Line],
    span: tuple[datetime, datetime],
    chips: Sequence[ChipCount],
) -> PaperRecord:
    begins, counted_at = span
    if not begins <= counted_at <= (shift.closed_at or locked.now):
        raise Invalid("another_shift", f"That time is not in shift {shift.number}.", "counted_at")
    seated: dict[int, int | None] = {}
    written: list[PaperLine] = []
    for index, line in sorted(enumerate(lines), key=lambda each: each[1].at):
        with about_seat(line.seat, f"lines.{index}"):
            if not begins <= line.at <= counted_at:
                detail = (
                    f"That time is not between the start of shift {shift.number} and the count."
                )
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
    on_the_books = _tray_at(locked, shift, counted_at, without=number)
    return PaperRecord(
        lines=written,
        counted_at=timestamp(counted_at),
        chips=list(chips),
        unrecorded_win=value_of(chips) - on_the_books + sum(line.buy_in for line in lines),
    )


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


def _tray_at(locked: LockedTable, shift: Shift, moment: datetime, *, without: int) -> int:
    """By the books. A late entry counts from when it happened, and not from when it was made."""
    moves = Transfer.objects.filter(
        Q(source__kind=TRAY.kind) | Q(destination__kind=TRAY.kind), shift=shift
    ).exclude(kind__in=(Kind.OPENING_BANK, Kind.COUNT_DIFFERENCE))
    rows = list(moves.values_list("at", "amends", "slip_number", "destination__kind", "amount"))
    on_paper = Slip.objects.filter(shift=shift).exclude(paper_signed_at=None)
    slips: dict[int | None, datetime | None] = dict(
        on_paper.values_list("number", "paper_signed_at")
    )
    amended = Event.objects.filter(chain=locked.table.chain, number__in={row[1] for row in rows})
    entries: dict[int | None, datetime] = {each.number: each.at for each in amended}
    entries |= {
        each.number: datetime.fromisoformat(record_stands(each)["counted_at"])
        for each in _records_in(locked, shift)
    }
    return results_of([shift])[0].opener + sum(
        amount if to == TRAY.kind else -amount
        for at, amends, slip, to, amount in rows
        if amends != without and (slips.get(slip) or entries.get(amends) or at) <= moment
    )


def _book(books: Restating, cash: int, win: int) -> None:
    books.move(Kind.CASH_IN, cash, OUTSIDE, DROP)
    books.move(Kind.CHIPS_SOLD, cash, TRAY, OUTSIDE)
    books.move(Kind.UNRECORDED_PLAY, win, OUTSIDE, TRAY)
    books.restate(Restatement.Figure.UNRECORDED_WIN, win)


def _seat_and_report(locked: LockedTable, number: int, record: PaperRecord) -> None:
    """A stay that the paper does not end lasts until the count, when the dealer seats them anew."""
    lines, counted_at = (
        [_read(line) for line in record["lines"]],
        datetime.fromisoformat(record["counted_at"]),
    )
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


def _read(line: PaperLine) -> Line:
    at = datetime.fromisoformat(line["at"])
    return Line(at, Happening(line["what"]), line["seat"], line["buy_in"], line["player"])


def _cash_in(record: PaperRecord) -> int:
    return sum(line["buy_in"] for line in record["lines"])
