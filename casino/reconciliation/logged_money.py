"""A table's log against the money that moves outside rounds, and the records that go with it.

A ledger that agrees with itself cannot show a forged buy-in or an edited count. The log can.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from django.db.models import F, Q

from accounting.ledger import OVER_SHORT, RATED_WIN, TRAY
from accounting.models import Adjustment, DropCount, Restatement, Shift, Slip
from accounting.reconciliation.discrepancies import Check, Discrepancy, differences
from accounting.reconciliation.movements import ADJUSTING_KINDS, SLIP_KINDS, Movement, Movements
from casino.audit.checkpoints import last_day_of_paperwork
from casino.audit.events import KINDS, read_event
from casino.audit.events.amendments import Belated, BetsAmended
from casino.audit.events.declaring import OfATable
from casino.audit.events.paperwork import (
    DropCounted,
    ShiftOpened,
    SlipVoided,
    SlipWritten,
    TrayCounted,
)
from casino.audit.events.play import BetAdjusted
from casino.audit.events.postings import Posting, TableMemory
from casino.audit.models import Event
from casino.audit.replay import ROUND_EVENTS
from casino.core.pacing import paced
from casino.reconciliation.marks import Mark, unindexed

_CHECKED_BY_THEIR_RECORDS = (*SLIP_KINDS, *ADJUSTING_KINDS)
"""Kinds of transfer that `compare_books` checks against the stored slips and adjustments.

This module checks those records against the log.
"""
_PAPERWORK = (DropCounted, SlipWritten, SlipVoided)
_LOGGED_LATE = (*_PAPERWORK, Belated)
_RECOUNTED = {str(TRAY), str(OVER_SHORT), str(RATED_WIN)}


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
    """One table's amounts, from either its log or its stored rows, under names that both use."""

    def moved(self, posting: Posting) -> None:
        kind, amount, source, to, *_, shift = posting.as_posted()
        seats = (int(each.rpartition(" ")[2]) for each in (source, to) if each.startswith("stack"))
        name, subject = f"The {kind} total from {source} to {to}", f"{kind} {source} {to}"
        self[_Figure(Check.LEDGER, subject, name, shift, seat=next(seats, None))] += amount

    def counted(self, shift: int, what: str, amount: int | None) -> None:
        self[_Figure(Check.SHIFT_RECORD, what, f"The {what}", shift)] += amount or 0

    def restated(self, shift: int, figure: str, amount: int) -> None:
        self.counted(shift, f"change to the {figure}", amount)

    def slip(self, number: int, what: str, amount: int) -> None:
        self[_Figure(Check.SHIFT_RECORD, f"{what} {number}", f"The {what} on slip {number}")] += (
            amount
        )

    def adjusted(self, kind: str, method: str, win: int, bet: tuple[int, int, str]) -> None:
        self[
            _Figure(Check.SHIFT_RECORD, f"{kind} {method}", f"The {kind} by {method}", None, *bet)
        ] += win


_ByTable = defaultdict[str, _Figures]


@dataclass
class Told:
    """What the logs have said so far, by table."""

    figures: dict[str, list[tuple[_Figure, int]]] = field(default_factory=dict)
    memories: dict[str, TableMemory] = field(default_factory=dict)


def compare_with_log(
    shifts: Sequence[Shift], movements: Movements, told: Told, since: Sequence[Mark] | None
) -> Iterator[Discrepancy]:
    """Yield where the logs and the stored records differ.

    It adds to `told` the day's events, or only those after the marks `since`. Every table is
    covered, since a forged entry needs no shift and writes no event.
    """
    gaming_day = movements.gaming_day
    slips = list(Slip.objects.filter(gaming_day=gaming_day).select_related("tray"))
    counts = list(DropCount.objects.filter(shift__in=shifts).select_related("shift__tray"))

    story = _Story(gaming_day, shifts, slips, told)
    for event in _money_events(gaming_day, since):
        try:
            story.read(event)
        except ValueError:
            detail = f"Event {event.number} is malformed."
            yield Discrepancy(
                Check.EVENT_LOG, event.chain_id, detail, subject=f"malformed {event.number}"
            )

    told.figures = {code: list(figures.items()) for code, figures in story.tables.items()}

    stored = _stored_records(gaming_day, shifts, slips, counts)
    for code, sums in movements.by_table.items():
        for each, amount in sums:
            if not _is_answered_for(each):
                moved = Posting(each.kind, amount, each.source, each.destination, shift=each.shift)
                stored[code].moved(moved)
    for code in sorted({*story.tables, *stored}):
        for figure, logged, found in differences(story.tables[code], stored[code]):
            detail = f"{figure.name} differs from the log."
            yield Discrepancy(
                figure.check, code, detail, found - logged, *figure[3:], figure.subject
            )


def _money_events(gaming_day: date, since: Sequence[Mark] | None) -> Iterator[Event]:
    own = [kind for kind, each in KINDS.items() if issubclass(each, OfATable)]
    late = [kind for kind, each in KINDS.items() if issubclass(each, _LOGGED_LATE)]
    wanted = Q(day=gaming_day, kind__in=set(own) - ROUND_EVENTS) | Q(kind__in=late)
    wanted &= Q(day__range=(gaming_day, last_day_of_paperwork(gaming_day)))
    if since is None:
        sources = [Event.objects.alias(day=F("gaming_day"))]
    else:
        sources = [mark.later_events().alias(day=unindexed("gaming_day")) for mark in since]
    for events in sources:
        yield from paced(events.filter(wanted).order_by("chain_id", "number").iterator())


class _Story:
    """The money that the tables' logs say was moved and counted on one gaming day."""

    def __init__(
        self, gaming_day: date, shifts: Sequence[Shift], slips: Sequence[Slip], told: Told
    ) -> None:
        earlier = {code: _Figures(dict(figures)) for code, figures in told.figures.items()}
        self.tables = _ByTable(_Figures, earlier)
        self._gaming_day = gaming_day
        self._shifts = {(shift.tray.code, shift.number) for shift in shifts}
        self._slips = {(slip.tray.code, slip.number): slip.amount for slip in slips}
        self._memories = told.memories

    def read(self, logged: Event) -> None:
        table, entry = logged.chain_id, logged.entry()
        event, figures = read_event(entry), self.tables[table]
        is_today = logged.gaming_day == self._gaming_day
        if isinstance(event, _PAPERWORK):
            self._paperwork(table, event, is_today=is_today)
            return

        def is_of_day(shift: int | None) -> bool:
            return (table, shift) in self._shifts if shift else is_today

        for posting in self._memories.setdefault(table, TableMemory()).follow(entry, event):
            if posting.amends is None:
                if posting.kind not in _CHECKED_BY_THEIR_RECORDS:
                    figures.moved(posting)
            elif posting.kind not in ADJUSTING_KINDS and is_of_day(posting.shift):
                figures.moved(posting)
        if isinstance(event, Belated):
            for shift, figure, amount, day_is_open in event.restated():
                if is_of_day(shift if day_is_open else None):
                    figures.restated(shift, figure, amount)
        if isinstance(event, BetsAmended) and is_of_day(event.posted_in):
            for each in event.bets:
                bet = (logged.round_number or 0, each["seat"], each["bet_type"])
                figures.adjusted(Adjustment.Kind.AMENDMENT, event.method, each["win"], bet)
        if isinstance(event, TrayCounted):
            which = "opener" if isinstance(event, ShiftOpened) else "closer"
            figures.counted(event.shift, which, event.amount)
        elif isinstance(event, BetAdjusted):
            bet = (logged.round_number or 0, event.seat, event.bet_type)
            figures.adjusted(event.adjustment, event.method, event.win, bet)

    def _paperwork(
        self, table: str, event: DropCounted | SlipWritten | SlipVoided, *, is_today: bool
    ) -> None:
        figures = self.tables[table]
        if isinstance(event, DropCounted):
            if (table, event.shift) in self._shifts and event.drop is not None:
                figures.counted(event.shift, "agreed drop", event.drop)
                for kind, amount in zip(DropCount.Kind, event.amounts or (), strict=False):
                    figures.counted(event.shift, f"drop count ({kind})", amount)
        elif isinstance(event, SlipVoided):
            figures.slip(event.slip, "void", self._slips.get((table, event.slip), 0))
        elif (table, event.slip) in self._slips or (
            is_today and not Slip.objects.filter(pk=event.slip).exists()
        ):
            figures.slip(event.slip, event.slip_kind, event.amount)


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
    for late in Restatement.objects.filter(gaming_day=gaming_day).select_related("shift__tray"):
        tables[late.shift.tray.code].restated(late.shift.number, late.figure, late.amount)
    for each in Adjustment.objects.filter(gaming_day=gaming_day).select_related("tray"):
        bet = (each.round_number, each.seat, each.bet_type)
        tables[each.tray.code].adjusted(each.kind, each.method, each.win, bet)
    return tables


def _is_answered_for(moved: Movement) -> bool:
    """Whether another comparison checks these transfers against a round, slip or adjustment."""
    if moved.of_a_round or moved.kind in ADJUSTING_KINDS:
        return True
    # A late paper slip takes back the difference that its shift's closer booked.
    is_recount = moved.slip_number is not None and {moved.source, moved.destination} <= _RECOUNTED
    return not moved.amends and (moved.kind in SLIP_KINDS or is_recount)
