"""A table's log against the money that moves outside rounds, and the records that go with it.

A ledger that agrees with itself cannot show a forged buy-in or an edited count. The log can.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from django.db.models import Max, Min, Q, Sum

from accounting.ledger import CAGE, DROP, OUTSIDE, OVER_SHORT, TIPS, TRAY, Place, stack
from accounting.models import Adjustment, DropCount, Shift, Slip, Transfer, Tray
from accounting.reconciliation.bets import PLAY_KINDS
from accounting.reconciliation.books import ADJUSTING_KINDS, SLIP_KINDS
from accounting.reconciliation.discrepancies import Check, Discrepancy, differences
from casino.audit.models import Checkpoint, Event
from casino.tables.models import Round

Kind = Transfer.Kind
Data = Mapping[str, Any]


class _Figure(NamedTuple):
    """Something that both the log and the books put an amount on."""

    check: Check
    subject: str
    name: str
    shift: int | None = None
    round_number: int | None = None
    seat: int | None = None
    bet_type: str | None = None


class _Figures(Counter[_Figure]):
    """Each side says what it knows through the same methods, so the names always match."""

    def moved(self, shift: int | None, kind: str, amount: int, source: Place, to: Place) -> None:
        if amount < 0:
            amount, source, to = -amount, to, source
        name = f"The {kind} total from {source} to {to}"
        self[
            _Figure(
                Check.LEDGER,
                f"{kind} {source} {to}",
                name,
                shift,
                seat=source.seat or to.seat or None,
            )
        ] += amount

    def counted(self, shift: int, what: str, amount: int | None) -> None:
        self[_Figure(Check.SHIFT_RECORD, what, f"The {what}", shift)] += amount or 0

    def slip(self, number: int, what: str, amount: int) -> None:
        self[_Figure(Check.SHIFT_RECORD, f"{what} {number}", f"The {what} on slip {number}")] += (
            amount
        )

    def adjusted(self, kind: str, method: str, win: int, bet: tuple[int, int, str]) -> None:
        self[
            _Figure(Check.SHIFT_RECORD, f"{kind} {method}", f"The {kind} by {method}", None, *bet)
        ] += win


_ByTable = defaultdict[str, _Figures]


def compare_with_log(gaming_day: date, shifts: Sequence[Shift]) -> Iterator[Discrepancy]:
    """Covers every table, since a forged entry needs no shift and writes no event."""
    slips = list(Slip.objects.filter(gaming_day=gaming_day).select_related("tray"))
    counts = list(DropCount.objects.filter(shift__in=shifts).select_related("shift__tray"))

    story = _Story(gaming_day, shifts, slips)
    days = gaming_day, _last_day_of_paperwork(gaming_day)
    events = Event.objects.filter(gaming_day__range=days, kind__in=story.readers)
    for event in events.order_by("chain_id", "number").iterator():
        try:
            story.read(event)
        except (LookupError, TypeError):
            detail = f"Event {event.number} is malformed."
            yield Discrepancy(
                Check.EVENT_LOG, event.chain_id, detail, subject=f"malformed {event.number}"
            )

    stored = _stored_records(gaming_day, shifts, slips, counts)
    for code, figures in _stored_transfers(gaming_day):
        stored[code].update(figures)
    for code in sorted({*story.tables, *stored}):
        for figure, logged, found in differences(story.tables[code], stored[code]):
            detail = f"{figure.name} differs from the log."
            yield Discrepancy(
                figure.check, code, detail, found - logged, *figure[3:], figure.subject
            )


def _last_day_of_paperwork(gaming_day: date) -> date:
    """Boxes are counted, and slips entered or voided, on later days too, until the day closes.

    The logs say how late that was. The clock cannot: it may have stepped back since.
    """
    closing = Checkpoint.objects.filter(closed_day__gte=gaming_day).order_by("closed_day").first()
    if closing is None:
        return date.max
    heads = [(chain, head["length"]) for chain, head in closing.heads.items()]
    return max(
        [gaming_day, *Event.objects.filter(pk__in=heads).values_list("gaming_day", flat=True)]
    )


class _Story:
    """The figures of one gaming day, as its events tell them, table after table."""

    def __init__(self, gaming_day: date, shifts: Sequence[Shift], slips: Sequence[Slip]) -> None:
        self.tables = _ByTable(_Figures)
        self._gaming_day = gaming_day
        self._shifts = {(shift.tray.code, shift.number) for shift in shifts}
        self._slips = {(slip.tray.code, slip.number): slip.amount for slip in slips}
        self._table = ""
        self._shift: int | None = None
        self._in_box = 0
        self._same_day: dict[str, Callable[[Event, Data], None]] = {
            "shift_opened": self._opened,
            "shift_closed": self._closed,
            "player_seated": self._bought,
            "stack_topped_up": self._bought,
            "buy_in_corrected": self._bought,
            "tip_given": self._tipped,
            "player_left": self._left,
            "mispay_recorded": self._adjusted,
            "correction_recorded": self._adjusted,
        }
        self.readers = self._same_day | {
            "drop_counted": self._drop_counted,
            "slip_requested": self._slip_written,
            "paper_slip_entered": self._slip_written,
            "slip_voided": self._slip_voided,
        }

    @property
    def figures(self) -> _Figures:
        return self.tables[self._table]

    def read(self, event: Event) -> None:
        if event.chain_id != self._table:
            self._table, self._shift, self._in_box = event.chain_id, None, 0
        if event.gaming_day == self._gaming_day or event.kind not in self._same_day:
            self.readers[event.kind](event, event.data)

    def _move(self, kind: Kind, amount: int, source: Place, to: Place) -> None:
        self.figures.moved(self._shift, kind, amount, source, to)

    def _opened(self, event: Event, data: Data) -> None:
        self._shift, self._in_box = data["shift"], 0
        self.figures.counted(data["shift"], "opener", data["amount"])
        self._move(Kind.COUNT_DIFFERENCE, data["difference"], OVER_SHORT, TRAY)
        if self._shift == 1:
            self._move(Kind.OPENING_BANK, data["amount"], CAGE, TRAY)

    def _closed(self, event: Event, data: Data) -> None:
        self.figures.counted(data["shift"], "closer", data["amount"])
        self._move(Kind.COUNT_DIFFERENCE, data["difference"], OVER_SHORT, TRAY)
        self._move(Kind.DROP_PULLED, self._in_box, DROP, CAGE)

    def _bought(self, event: Event, data: Data) -> None:
        self._in_box += data["buy_in"]
        self._move(Kind.CASH_IN, data["buy_in"], OUTSIDE, DROP)
        self._move(Kind.CHIPS_SOLD, data["buy_in"], TRAY, stack(data["seat"]))
        self._move(Kind.CHIPS_BROUGHT, data["chips"], OUTSIDE, stack(data["seat"]))

    def _tipped(self, event: Event, data: Data) -> None:
        self._move(Kind.TIP, data["amount"], stack(data["seat"]), TIPS)

    def _left(self, event: Event, data: Data) -> None:
        self._move(Kind.CHIPS_TAKEN, data["chips"], stack(data["seat"]), OUTSIDE)

    def _adjusted(self, event: Event, data: Data) -> None:
        bet = (event.round_number or 0, data["seat"], data["bet_type"])
        self.figures.adjusted(
            event.kind.removesuffix("_recorded"), data["method"], data["win"], bet
        )

    def _drop_counted(self, event: Event, data: Data) -> None:
        if (self._table, data["shift"]) in self._shifts and data["drop"] is not None:
            self.figures.counted(data["shift"], "agreed drop", data["drop"])
            for kind, amount in zip(DropCount.Kind, data["amounts"], strict=False):
                self.figures.counted(data["shift"], f"drop count ({kind})", amount)

    def _slip_written(self, event: Event, data: Data) -> None:
        number = data["slip"]
        if (self._table, number) in self._slips or (
            event.gaming_day == self._gaming_day and not Slip.objects.filter(pk=number).exists()
        ):
            self.figures.slip(number, data["slip_kind"], data["amount"])

    def _slip_voided(self, event: Event, data: Data) -> None:
        self.figures.slip(data["slip"], "void", self._slips.get((self._table, data["slip"]), 0))


def _stored_records(
    gaming_day: date, shifts: Sequence[Shift], slips: Sequence[Slip], counts: Sequence[DropCount]
) -> _ByTable:
    tables = _ByTable(_Figures)
    for shift in shifts:
        figures = tables[shift.tray.code]
        figures.counted(shift.number, "opener", shift.opener.amount)
        figures.counted(shift.number, "closer", shift.closer.amount if shift.closer else None)
        figures.counted(shift.number, "agreed drop", shift.drop)
    for count in counts:
        if count.shift.drop is not None:  # Until then, the log keeps the amounts to itself.
            figures = tables[count.shift.tray.code]
            figures.counted(count.shift.number, f"drop count ({count.kind})", count.amount)
    for slip in slips:
        tables[slip.tray.code].slip(slip.number, slip.kind, slip.amount)
        tables[slip.tray.code].slip(slip.number, "void", slip.amount if slip.voided_at else 0)
    for each in Adjustment.objects.filter(gaming_day=gaming_day).select_related("tray"):
        bet = (each.round_number, each.seat, each.bet_type)
        tables[each.tray.code].adjusted(each.kind, each.method, each.win, bet)
    return tables


def _stored_transfers(gaming_day: date) -> Iterator[tuple[str, _Figures]]:
    """Each table's transfers of the day that no round, slip or adjustment answers for."""
    rounds = Round.objects.filter(shift__gaming_day=gaming_day).values_list("table_id")
    played = {code: ends for code, *ends in rounds.annotate(Min("number"), Max("number"))}
    transfers = Transfer.objects.filter(gaming_day=gaming_day)
    trays = Tray.objects.filter(pk__in=list(transfers.values_list("tray_id", flat=True).distinct()))
    elsewhere = Place("another table")
    for tray in trays.prefetch_related("accounts"):
        places = {account.pk: Place(account.kind, account.seat) for account in tray.accounts.all()}
        recounted = [pk for pk, place in places.items() if place in (TRAY, OVER_SHORT)]
        answered_for = (
            Q(kind__in=PLAY_KINDS, round_number__range=played.get(tray.code, (1, 0)))
            | Q(kind__in=(*SLIP_KINDS, *ADJUSTING_KINDS))
            # A late paper slip takes back the difference that its shift's closer booked.
            | Q(slip_number__isnull=False, source__in=recounted, destination__in=recounted)
        )
        figures = _Figures()
        for shift, kind, source, destination, amount in (
            transfers.filter(tray=tray)
            .exclude(answered_for)
            .values_list("shift__number", "kind", "source_id", "destination_id")
            .annotate(Sum("amount"))
        ):
            sides = (places.get(source, elsewhere), places.get(destination, elsewhere))
            figures.moved(shift, kind, amount, *sides)
        yield tray.code, figures
