"""Amending what was counted: a tray, a drop box, or the chips that came with a slip."""

from accounting.chips import value_of
from accounting.ledger import CAGE, OVER_SHORT, TRAY, takes_difference
from accounting.models import Restatement, Shift, Slip, Transfer
from casino.audit.events.amendments import CloserAmended, DropAmended, OpenerAmended, SlipAmended
from casino.audit.models import Event
from casino.core import house
from casino.tables.amendments.amending import Amending
from casino.tables.amendments.history import Values, as_amended, numbered_shift
from games.refusals import Conflict

Figure, Kind = Restatement.Figure, Transfer.Kind


def chips_stand(entry: Event) -> Values:
    return as_amended(entry, {"amount": entry.data["amount"], "chips": entry.data["chips"]})


def drop_stands(entry: Event) -> Values:
    if entry.data["drop"] is None:
        detail = "That count did not agree the box. Amend the one that did, or have it recounted."
        raise Conflict("not_amendable", detail, "event")
    return as_amended(entry, {"amount": entry.data["drop"]})


def amend_opener(it: Amending) -> Event:
    shift, (now, more) = numbered_shift(it.entry, it.entry.data["shift"]), _recounted(it)
    books = it.books(shift)
    books.restate(Figure.OPENER, more)
    if shift.number == 1:
        books.move(Kind.OPENING_BANK, more, CAGE, TRAY)
    else:
        books.move(Kind.COUNT_DIFFERENCE, more, OVER_SHORT, TRAY)
    return it.finish(OpenerAmended, books, now, _summary(f"Shift {shift.number}'s opener", it, now))


def amend_closer(it: Amending) -> Event:
    """Amend a closing count. The tray carries the difference into the next shift's count."""
    shift, (now, more) = numbered_shift(it.entry, it.entry.data["shift"]), _recounted(it)
    books, next_shift, days = it.books(shift), None, []
    books.restate(Figure.CLOSER, more)
    books.move(Kind.COUNT_DIFFERENCE, more, takes_difference(shift), TRAY)
    if following := Shift.objects.filter(tray=shift.tray, number=shift.number + 1).first():
        its_books, rolled = it.books(following), following.opener_id == shift.closer_id
        counted_since = its_books.is_counted or not rolled
        its_books.restate(Figure.OPENER, more * rolled)
        to = takes_difference(following) if rolled else OVER_SHORT
        its_books.move(Kind.COUNT_DIFFERENCE, more * counted_since, TRAY, to)
        days.append(its_books.gaming_day)
        next_shift = {
            "day_is_open": its_books.posted_in is not None,
            "rolled": rolled,
            "counted_since": counted_since,
        }
    return it.finish(
        CloserAmended,
        books,
        now,
        _summary(f"Shift {shift.number}'s closer", it, now),
        carry_on=False,
        next_shift=next_shift,
        from_day=min([books.gaming_day, *days]).isoformat(),
    )


def amend_drop(it: Amending) -> Event:
    shift, now = numbered_shift(it.entry, it.entry.data["shift"]), {"amount": it.asked["amount"]}
    books = it.books(shift)
    books.restate(Figure.DROP, now["amount"] - it.was["amount"])
    return it.finish(DropAmended, books, now, _summary(f"Shift {shift.number}'s drop", it, now))


def amend_slip(it: Amending) -> Event:
    slip, (now, more) = Slip.objects.get(number=it.entry.data["slip"]), _recounted(it)
    if slip.voided_at or slip.shift is None:
        state = "is void" if slip.voided_at else "has moved no chips yet. Void it and ask again"
        raise Conflict("not_amendable", f"Slip {slip.number} {state}.", "event")
    books, is_fill = it.books(slip.shift), slip.kind == Slip.Kind.FILL
    books.restate(Figure.FILLS if is_fill else Figure.CREDITS, more)
    books.move(Kind(slip.kind), more if is_fill else -more, CAGE, TRAY, slip_number=slip.number)
    is_overdrawn = it.locked.book.balances[TRAY] < 0 and not slip.shift.rated
    if not is_fill and more > 0 and not books.is_counted and is_overdrawn:
        detail = f"The tray does not hold the further {house.money(more)} that this would take out."
        raise Conflict("tray_too_low", detail, "should_be.chips")
    summary = _summary(f"Slip {slip.number}", it, now)
    return it.finish(SlipAmended, books, now, summary, slip=slip.number, slip_kind=str(slip.kind))


def _recounted(it: Amending) -> tuple[Values, int]:
    amount = value_of(it.asked["chips"])
    return {"amount": amount, "chips": it.asked["chips"]}, amount - it.was["amount"]


def _summary(what: str, it: Amending, now: Values) -> str:
    return f"{what} of {house.money(it.was['amount'])} was amended to {house.money(now['amount'])}"
