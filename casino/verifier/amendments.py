"""Checking a late entry against the one that it amends, and how its shift and seats stood."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from casino.audit.events import amendments, downtime, markers, paperwork, play, receivables, seats
from casino.audit.events.amendments import Amended, Belated, CloserAmended
from casino.audit.events.declaring import EventData
from casino.audit.events.postings import OWN_STACKS, Arrangement, TableMemory
from casino.audit.hashing import Entry
from casino.verifier import layout
from casino.verifier.casino_log import CasinoLog
from casino.verifier.faults import Fault, require
from casino.verifier.paperwork import require_chips_add_up

_AMENDS: dict[type[Amended], Any] = {
    amendments.BuyInAmended: seats.PlayerSeated | seats.StackToppedUp,
    amendments.TipAmended: seats.TipGiven,
    amendments.RatingAmended: seats.RatingNoted,
    amendments.OpenerAmended: paperwork.ShiftOpened,
    amendments.CloserAmended: paperwork.ShiftClosed,
    amendments.DropAmended: paperwork.DropCounted,
    amendments.SlipAmended: paperwork.SlipWritten,
    amendments.RoundAmended: play.RoundSettled,
    amendments.AdjustmentAmended: play.BetAdjusted,
    markers.MarkerAmended: markers.MarkerIssued,
    markers.MarkerPaymentAmended: markers.MarkerPaid,
    receivables.ReceivableAmended: receivables.ReceivableSettled,
    downtime.PaperRecordAmended: downtime.PaperRecordEntered,
}
_COPIED = ("seat", "slip", "slip_kind", "at_cage", "how", "bet_type", "method")
"""Fields that an amendment, if it has them, must copy from the original."""
_WITHOUT_CHIPS = (amendments.RatingAmended, receivables.ReceivableAmended)
_UNKNOWN = -1
"""The shift that was running when the stretch began."""


class _Original(NamedTuple):
    kind: type[EventData]
    day: str
    round: int | None
    shift: int | None
    chips: Arrangement
    copied: dict[str, object]
    values: dict[str, Any]
    """The amendable values, after any amendments so far."""


@dataclass
class _Shift:
    day: str
    rolled: bool
    chips: Arrangement = OWN_STACKS


class Entries:
    """Remembers one table's amendable entries in the bundle, and checks their amendments.

    Every amendment must start from its original's values. The other checks apply only from
    `gaming_day` on.
    """

    def __init__(self, gaming_day: str, casino: CasinoLog, memory: TableMemory) -> None:
        self._gaming_day, self._casino, self._memory = gaming_day, casino, memory
        self._first: int | None = None
        self._originals: dict[int, _Original] = {}
        self._shifts: dict[int, _Shift] = {}
        self._shift: int | None = _UNKNOWN
        self._departures: dict[int, int] = {}
        """By seat, the event number of the last departure."""

    def follow(self, entry: Entry, event: EventData | None) -> None:
        """Take the table's next event. Call it after `TableMemory.follow`."""
        number = entry["number"]
        self._first = self._first or number
        if isinstance(event, Belated):
            self._late_entry(entry, event)
        elif isinstance(event, paperwork.ShiftOpened):
            is_rolled = bool(event.standing and event.standing["status"] != "closed")
            self._shift, self._shifts[event.shift] = (
                event.shift,
                _Shift(entry["gaming_day"], is_rolled),
            )
        elif isinstance(event, seats.ChipsArranged) and self._shift in self._shifts:
            self._shifts[self._shift].chips = event.arrangement
        elif isinstance(event, seats.PlayerLeft):
            self._departures[event.seat] = number
        elif isinstance(event, seats.BuyInCorrected) and event.corrects in self._originals:
            for name in ("buy_in", "chips"):
                self._originals[event.corrects].values[name] += getattr(event, name)
        if event and (values := _values_of(event)) is not None:
            self._originals[number] = _Original(
                type(event),
                entry["gaming_day"],
                entry["round"],
                self._shift_of(event),
                self._memory.chips,
                {name: getattr(event, name) for name in _COPIED if hasattr(event, name)},
                values,
            )
        if isinstance(event, paperwork.ShiftClosed):
            self._shift = None

    def _shift_of(self, event: EventData) -> int | None:
        if isinstance(event, receivables.ReceivableSettled) or getattr(event, "at_cage", False):
            return None
        shift: int | None = getattr(event, "shift", self._shift)
        return shift

    def _late_entry(self, entry: Entry, event: Belated) -> None:
        is_judged = entry["gaming_day"] >= self._gaming_day
        if isinstance(event, Amended):
            original = self._amend(entry, event)
            if original and is_judged:
                self._judge_against(entry, event, original)
        if is_judged:
            self._judge_shift(entry, event)
            _judge_seats_named(entry, event)
            if isinstance(event, downtime.PaperRecordEntered):
                _judge_paper_record(entry, event.record)
            elif isinstance(event, downtime.PaperRecordAmended):
                _judge_paper_record(entry, event.now)

    def _amend(self, entry: Entry, event: Amended) -> _Original | None:
        original = self._originals.get(event.event)
        known = original.values if original else {}
        is_unseen = event.event < (self._first or 1)
        fits = is_unseen or (original and issubclass(original.kind, _AMENDS[type(event)]))
        if not fits or any(event.was[name] != known[name] for name in known):
            detail = f"Event {entry['number']} does not start from what event {event.event} says."
            raise Fault(layout.EVENTS, detail, entry)
        require(event.now != event.was, entry, "changes nothing")
        if "amount" in event.now and "chips" in event.now:
            for each in (event.was, event.now):
                require_chips_add_up(entry, each["chips"], each["amount"])
        known.update({name: event.now[name] for name in known})
        return original

    def _judge_against(self, entry: Entry, event: Amended, original: _Original) -> None:
        shift = original.shift
        if isinstance(event, amendments.SlipAmended) and event.slip in self._memory.slips:
            shift = self._memory.slips[event.slip].moved_in or _UNKNOWN
        fits = (event.day, entry["round"]) == (original.day, original.round)
        fits &= shift in (event.shift, _UNKNOWN)
        fits &= all(getattr(event, name, was) == was for name, was in original.copied.items())
        require(fits, entry, f"is wrong about event {event.event}")
        if shift == _UNKNOWN:
            return
        concerned = _seats_concerned(event)
        firsts = {each: original.chips.second_hands.get(str(each), each) for each in concerned}
        # A mispay may be recorded after its player has left, so its stay is not the last one's.
        if not isinstance(event, amendments.AdjustmentAmended):
            still_there = {s for s in firsts.values() if self._departures.get(s, 0) < event.event}
            told = set(event.seated)
            if isinstance(event, amendments.RoundAmended):
                told &= set(firsts.values())
            require(told == still_there, entry, "is wrong about who is still seated")
            fits = event.arrangement.second_hands.items() <= original.chips.second_hands.items()
            fits &= all(event.arrangement.purse(s) == original.chips.purse(s) for s in concerned)
            require(fits, entry, "is wrong about whose chips they were")

    def _judge_shift(self, entry: Entry, event: Belated) -> None:
        number, today = event.shift, entry["gaming_day"]
        is_counted = number is not None and number != self._shift
        has_begun = number is None or number <= max(self._shifts, default=number)
        require(has_begun and event.counted == is_counted, entry, "is wrong about its shift")
        require(number or not event.day_is_open, entry, "has no shift to post into")
        how = event.arrangement.rated, event.arrangement.pocket_chips
        require(number or not any(how), entry, "says how a shift kept chips, and has no shift")
        days = [None if event.day_is_open else today]
        if shift := self._shifts.get(number or 0):
            self._require_day(entry, shift, is_open=event.day_is_open)
            days = [shift.day if event.day_is_open else today]
            kept = shift.chips.rated, shift.chips.pocket_chips
            require(how == kept, entry, "is wrong about how its shift kept chips")
        if isinstance(event, CloserAmended) and number:
            days += self._judge_next(entry, event, number + 1)
        fits = event.from_day <= today and (
            None in days or event.from_day == min(filter(None, days))
        )
        require(fits, entry, "is wrong about the day that it posts to")

    def _judge_next(self, entry: Entry, event: CloserAmended, number: int) -> list[str | None]:
        """Check what an amended closer says of the next shift. Return the day it posts to there.

        The list is empty if there is no next shift, and holds None if the day is unknown.
        """
        told, shift = event.next_shift, self._shifts.get(number)
        if shift is None:
            is_unseen = number < min(self._shifts, default=number + 1)
            require(is_unseen or told is None, entry, "is wrong about the next shift")
            return [None] if told else []
        counted_since = number != self._shift or not shift.rolled
        fits = told and (told["rolled"], told["counted_since"]) == (shift.rolled, counted_since)
        require(fits or not self._casino.is_complete, entry, "is wrong about the next shift")
        is_open = bool(told and told["day_is_open"])
        self._require_day(entry, shift, is_open=is_open)
        return [shift.day if is_open else entry["gaming_day"]]

    def _require_day(self, entry: Entry, shift: _Shift, *, is_open: bool) -> None:
        was_closed = self._casino.was_closed(shift.day, entry)
        require(was_closed != is_open, entry, f"is wrong about whether {shift.day} had closed")


def _values_of(event: EventData) -> dict[str, Any] | None:
    """The values that an amendment of this event must start from. None if it is unamendable."""
    match event:
        case seats.PlayerSeated() | seats.StackToppedUp():
            return {"buy_in": event.buy_in, "chips": event.chips}
        case paperwork.TrayCounted() | paperwork.SlipWritten():
            return {"amount": event.amount, "chips": event.chips}
        case seats.TipGiven() | markers.MarkerIssued() | receivables.ReceivableSettled():
            return {"amount": event.amount}
        case markers.MarkerPaid():
            return {"cash": event.cash, "chips": event.chips}
        case seats.RatingNoted():
            return {"average_bet": event.average_bet, "until": None}
        case paperwork.DropCounted(drop=int()):
            return {"amount": event.drop}
        case play.BetAdjusted():
            return {"net": event.net}
        case play.RoundSettled(seed=None):
            return {}
        case downtime.PaperRecordEntered():
            return dict(event.record)
    return None


def _seats_concerned(event: Belated) -> set[int]:
    """The seats whose chips this event changes."""
    if isinstance(event, amendments.RoundAmended):
        return {int(seat) for each in (event.was, event.now) for seat in each["stakes"]}
    if isinstance(event, amendments.AdjustmentAmended):
        return {bet["seat"] for bet in event.bets}
    seat = None if isinstance(event, _WITHOUT_CHIPS) else getattr(event, "seat", None)
    return {seat} if seat else set()


def _judge_seats_named(entry: Entry, event: Belated) -> None:
    """Require that an event, unless it amends a round, names only the seats it concerns."""
    if not isinstance(event, amendments.RoundAmended):
        own = {str(seat) for seat in _seats_concerned(event)}
        fits = event.arrangement.second_hands.keys() <= own and len(event.seated) <= len(own)
        require(fits, entry, "names a seat that it does not concern")


def _judge_paper_record(entry: Entry, record: downtime.PaperRecord) -> None:
    times = [*(line["at"] for line in record["lines"]), record["counted_at"]]
    require(times == sorted(times), entry, "has a line out of order, or after the count")
    fits = all(
        line["what"] in ("sat", "bought", "left") and line["buy_in"] >= 0
        for line in record["lines"]
    )
    require(fits, entry, "has a line that no paper record has")
