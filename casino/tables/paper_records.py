"""Entering, afterwards, what a table wrote down while the system was down.

Nobody recorded those rounds, so no stack moves. The tray is counted when the system is back, and
any change that buy-ins and slips do not explain is the result of the unrecorded play.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from django.db.models import Q

from accounting.chips import ChipCount, value_of
from accounting.ledger import DROP, OUTSIDE, TRAY
from accounting.master_game import results_of
from accounting.models import Restatement, Shift, Slip, Transfer
from accounting.restating import Restating
from accounting.shifts import shift_at
from casino.alerts.models import Alert
from casino.audit.events.downtime import (
    PaperRecord,
    PaperRecordAmended,
    PaperRecordEntered,
    cash_in,
)
from casino.audit.hashing import timestamp
from casino.audit.models import Event
from casino.core import house
from casino.tables.amendments.amending import Amending, belated_fields
from casino.tables.amendments.history import Values, as_amended, numbered_shift
from casino.tables.counting import find_shift
from casino.tables.paper_lines import Happening, Line, checked, read, seat_and_report
from casino.tables.signers import Signers
from casino.tables.state import LockedTable
from games.refusals import Conflict, Invalid

Kind = Transfer.Kind

LONGEST_ON_PAPER = timedelta(days=1)
"""How long a shift may have run on paper. An earlier time is taken for a mistyped date."""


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
    """Enter a paper record.

    Give `shift_number` if the shift began on paper and was opened later.
    """
    if shift_number:
        shift = find_shift(locked, shift_number)
        begins = shift.opened_at - LONGEST_ON_PAPER
    else:
        shift = shift_at(locked.book, counted_at, "counted_at")
        begins = shift.opened_at
    approved_by = signers.approver(locked.table, [shift.opener.dealer])
    _require_next(locked, shift, reference, counted_at)
    number = locked.table.chain.length + 1
    record = _work_out(locked, shift, number, lines, (begins, counted_at), chips)
    books = Restating(locked.book, shift, amends=number)
    _book(books, cash_in(record), record["unrecorded_win"])
    books.carry_on()
    told = belated_fields(books, [], approved_by)
    event = locked.record(PaperRecordEntered(**told, reference=reference, record=record))
    seat_and_report(locked, number, record)
    locked.alert(
        Alert.Kind.PAPER_RECORD,
        f"Paper record {reference} has {house.money(cash_in(record))} of buy-ins. "
        f"The house's result of its unrecorded play is {house.money(record['unrecorded_win'])}.",
        on=books.gaming_day,
        signers=(locked.by.username, approved_by),
        amount=record["unrecorded_win"],
    )
    return event


def record_stands(entry: Event) -> Values:
    return as_amended(entry, entry.data["record"])


def amend_record(it: Amending) -> Event:
    """Amend a paper record. Its result is worked out afresh, so late paper slips count too."""
    locked, was, number = it.locked, it.was, it.entry.number
    shift = numbered_shift(it.entry, it.entry.data["shift"])
    counted_at = it.asked.get("counted_at") or datetime.fromisoformat(was["counted_at"])
    span = shift.opened_at - LONGEST_ON_PAPER, counted_at
    # Only a `sat` line says who. The others follow the seat, whose player may have been amended.
    earlier = [read(line) for line in was["lines"]]
    as_written = [
        each if each.what == Happening.SAT else each._replace(player=None) for each in earlier
    ]
    lines, chips = it.asked.get("lines", as_written), it.asked.get("chips", was["chips"])
    now, books = _work_out(locked, shift, number, lines, span, chips), it.books(shift)
    more_cash = cash_in(now) - sum(line.buy_in for line in earlier)
    _book(books, more_cash, now["unrecorded_win"] - was["unrecorded_win"])
    summary = f"Paper record {it.entry.data['reference']} was amended"
    event = it.finish(PaperRecordAmended, books, now, summary)
    if (now["lines"], now["counted_at"]) != (was["lines"], was["counted_at"]):
        seat_and_report(locked, number, now, earlier, it.reason)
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
    if (live := locked.live_round) and live.opened_at <= counted_at and locked.hands:
        detail = f"Round {live.number} began before that count. Finish or void it first."
        raise Conflict("round_in_progress", detail)
    written = checked(locked, lines, begins, counted_at)
    on_the_books = _tray_at(locked, shift, counted_at, without=number)
    result = value_of(chips) - on_the_books + sum(line.buy_in for line in lines)
    return PaperRecord(
        lines=written,
        counted_at=timestamp(counted_at),
        chips=list(chips),
        # No play is recorded at a rated table anyway. Its closer will tell the win.
        unrecorded_win=0 if shift.rated else result,
    )


def _tray_at(locked: LockedTable, shift: Shift, moment: datetime, *, without: int) -> int:
    """The tray's book value at a moment. A late entry counts from when it really happened."""
    moves = Transfer.objects.filter(
        Q(source__kind=TRAY.kind) | Q(destination__kind=TRAY.kind), shift=shift
    ).exclude(kind__in=(Kind.OPENING_BANK, Kind.COUNT_DIFFERENCE))
    columns = ("at", "amends", "slip_number", "round_number", "kind", "destination__kind", "amount")
    rows = list(moves.values_list(*columns))
    # A round's transfers count from its opening: one that the outage cut short was paid at the
    # table then, however late it was finished in the system.
    rounds = dict(shift.rounds.values_list("number", "opened_at"))
    by_their_end = dict(shift.rounds.values_list("ended_at", "opened_at"))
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
    tray = results_of([shift])[0].opener
    for at, amends, slip, number, kind, to, amount in rows:
        dealt = rounds.get(number) if kind != Kind.CORRECTION else None
        if kind == Kind.AWARD_HELD and amends is None:
            dealt = by_their_end.get(at)
        if amends != without and (dealt or slips.get(slip) or entries.get(amends) or at) <= moment:
            tray += amount if to == TRAY.kind else -amount
    return tray


def _book(books: Restating, cash: int, win: int) -> None:
    books.move(Kind.CASH_IN, cash, OUTSIDE, DROP)
    books.move(Kind.CHIPS_SOLD, cash, TRAY, OUTSIDE)
    books.move(Kind.UNRECORDED_PLAY, win, OUTSIDE, TRAY)
    books.restate(Restatement.Figure.UNRECORDED_WIN, win)
