"""What one day hands on to the next, which no single bundle can vouch for."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from casino.audit.events import KINDS, read_event
from casino.audit.events.amendments import Amended, BetsAmended
from casino.audit.events.declaring import EventData
from casino.audit.events.jackpots import HandPayWritten, JackpotFed, MeterEntry, OnAHandPay
from casino.audit.events.markers import LoanAmended, MarkerHandedOver, MarkerIssued, MarkerPaid
from casino.audit.events.paperwork import SlipWritten
from casino.audit.events.play import BetAdjusted, RoundSettled
from casino.audit.events.postings import TableMemory
from casino.audit.events.seats import BuyInCorrected
from casino.audit.hashing import Entry
from casino.verifier import layout
from casino.verifier.amendments import Entries
from casino.verifier.awards import Awards
from casino.verifier.casino_log import CasinoLog
from casino.verifier.day import Day
from casino.verifier.faults import Fault, fault_at
from casino.verifier.markers import Markers
from casino.verifier.meters import Meters
from casino.verifier.paperwork import require_gapless
from casino.verifier.settled_bets import Bet
from casino.verifier.standing import Handed
from casino.verifier.table_day import TableDay

_NEVER = "9999-12-31"
"""The gaming day given to checkers here, so that they check only what links the days."""


def _kinds_of(*declared: type[EventData]) -> frozenset[str]:
    return frozenset(kind for kind, each in KINDS.items() if issubclass(each, declared))


_RESTATING = _kinds_of(Amended, BuyInCorrected, BetAdjusted, BetsAmended)
_FOLLOWED = _RESTATING | _kinds_of(
    *(MarkerIssued, MarkerPaid, MarkerHandedOver, LoanAmended),
    *(MeterEntry, JackpotFed, OnAHandPay, SlipWritten),
)


@dataclass
class Ends:
    """How a verified day opens and closes."""

    opening: dict[tuple[str, str], int]
    closing: dict[tuple[str, str], int]
    """`opening` and `closing` are balances, by table and account."""
    first_papers: dict[str, list[int]]
    """By series, the number of the day's first paper, if it has one."""
    in_shift: set[str]
    """The tables whose last shift of the day has not closed."""
    checkpoints: Mapping[int, str]
    standings: dict[str, Handed] | None
    """Each table's standing at the day's two ends. None if the log is too old to say."""

    @classmethod
    def of(cls, day: Day, tables: Sequence[TableDay], checkpoints: Mapping[int, str]) -> Self:
        rows = [row for table in tables for row in table.ledger.balance_rows()]
        opening, closing = (
            {(row["table"], row["account"]): row[end] for row in rows if row[end]}
            for end in ("opening", "closing")
        )
        papers = {
            "Marker": day.markers.of_day,
            "Slip": [number for table in tables for number in table.slips.of_day],
            "Hand pay": [number for table in tables for number in table.awards.of_day],
        }
        shifts = (shift for table in tables for shift in table.shifts.values())
        return cls(
            opening,
            closing,
            {series: sorted(numbers)[:1] for series, numbers in papers.items()},
            {shift.table for shift in shifts if shift.closed_at is None},
            checkpoints,
            {each.ledger.table: each.handed for each in tables} if day.casino.is_complete else None,
        )


@dataclass
class Restated:
    """The few entries and rounds that a run's events go back to, found ahead of verifying it.

    Only these need remembering, which keeps memory flat.
    """

    entries: set[tuple[str, int]] = field(default_factory=set)
    rounds: set[tuple[str, int | None]] = field(default_factory=set)

    def find_in(self, events: Iterable[layout.Row]) -> None:
        for row in events:
            if row["kind"] in _RESTATING:
                event = read_event(row)
                if isinstance(event, Amended):
                    self.entries.add((row["chain"], event.event))
                if isinstance(event, BuyInCorrected):
                    self.entries.add((row["chain"], event.corrects))
                if isinstance(event, BetAdjusted | BetsAmended):
                    self.rounds.add((row["chain"], row["round"]))


class Carried:
    """Follows a run of days as if it were one log. Each event must be given to it only once."""

    def __init__(self, restated: Restated) -> None:
        self.balances: dict[tuple[str, str], int] | None = None
        self._restated = restated
        self._in_shift: set[str] = set()
        self._standings: dict[str, dict[str, object]] | None = None
        self._markers, self._meters = Markers(_NEVER), Meters(_NEVER)
        self._hand_pays = Awards(self._meters, _NEVER, lambda _: None)
        self._issued: dict[str, list[int]] = {"Slip": [], "Hand pay": []}
        self._first_papers: dict[str, list[int]] = defaultdict(list, Marker=self._markers.of_day)
        self._entries: dict[str, Entries] = defaultdict(
            lambda: Entries(_NEVER, CasinoLog(_NEVER), TableMemory())
        )
        self._nets: dict[str, dict[Bet, int]] = defaultdict(dict)

    def follow(self, entry: Entry, *, in_order: bool) -> None:
        """Take an event of the run.

        One from before the stretches already followed is not `in_order`. It is used only for
        markers, and for the numbers of slips and hand pays.
        """
        chain, kind = entry["chain"], entry["kind"]
        is_restated = (chain, entry["number"]) in self._restated.entries
        if kind == RoundSettled.kind:
            is_restated |= (chain, entry["round"]) in self._restated.rounds
        if not (is_restated or kind in _FOLLOWED):
            return
        event = read_event(entry)
        self._markers.follow(entry, event)
        if isinstance(event, SlipWritten):
            self._issued["Slip"].append(event.slip)
        elif isinstance(event, HandPayWritten):
            self._issued["Hand pay"].append(event.hand_pay)
        if not in_order:
            return
        if is_restated or kind in _RESTATING:
            self._entries[chain].follow(entry, event)
            self._follow_nets(entry, event)
        if isinstance(event, MeterEntry):
            self._meters.follow(entry, event)
        elif isinstance(event, JackpotFed):
            self._meters.feed(entry, event)
        elif isinstance(event, OnAHandPay):
            self._hand_pays.follow(entry, event)

    def close_day(self, ends: Ends, *, is_closed: bool) -> None:
        """Check that a day follows from the last, once it has verified and been followed."""
        self._carry_balances(ends, is_closed)
        self._carry_standings(ends.standings)
        for series, numbers in ends.first_papers.items():
            self._first_papers[series] += numbers
        self._markers.finish()
        for series, issued in self._issued.items():
            require_gapless(series, issued, self._first_papers[series])

    @property
    def owed_on_markers(self) -> int:
        accounts = (self.balances or {}).items()
        return sum(amount for (_, name), amount in accounts if name in ("markers", "cage_markers"))

    def _carry_balances(self, ends: Ends, is_closed: bool) -> None:
        # A table that is still in an earlier day's shift has no balances in an open day's bundle.
        waiting = set() if is_closed else self._in_shift - {table for table, _ in ends.opening}
        before = ends.opening if self.balances is None else self.balances
        held_over = {key: amount for key, amount in before.items() if key[0] in waiting}
        closed, opened = Counter(before), Counter(ends.opening | held_over)
        for table, account in sorted({*closed, *opened}):
            if (now := opened[table, account]) != (was := closed[table, account]):
                detail = f"`{account}` opens at {now}, but the day before closed it at {was}."
                raise Fault(layout.BALANCES, detail, {"table": table})
        self.balances, self._in_shift = ends.closing | held_over, ends.in_shift | waiting

    def _carry_standings(self, standings: Mapping[str, Handed] | None) -> None:
        if standings is None:
            if self._standings is not None:
                raise Fault(
                    layout.EVENTS, "The casino's log does not go back to its last roll call."
                )
            return
        self._standings = self._standings or {}
        for table, handed in standings.items():
            known = self._standings.setdefault(table, {})
            for name, told in handed.taken_over.items():
                if known.get(name, told) != told:
                    detail = (
                        f"The day's first opener has another `{name}` than the table was left with."
                    )
                    raise Fault(layout.EVENTS, detail, {"table": table})
            known |= handed.left

    def _follow_nets(self, entry: Entry, event: EventData | None) -> None:
        nets, round_ = self._nets[entry["chain"]], entry["round"]
        if isinstance(event, RoundSettled):
            for seat, hand in event.nets.items():
                nets |= {(round_, int(seat), bet): net for bet, net in hand.items()}
        for change in _changed_bets(event):
            bet, before = (
                (round_, change["seat"], change["bet_type"]),
                change["net"] + change["win"],
            )
            if nets.get(bet, before) != before:
                detail = f"Event {entry['number']} does not start from what the bet had paid."
                raise fault_at(entry, detail)
            nets[bet] = change["net"]


def _changed_bets(event: EventData | None) -> Iterator[layout.Row]:
    if isinstance(event, BetAdjusted):
        yield event.as_logged()
    elif isinstance(event, BetsAmended):
        yield from map(dict, event.bets)
