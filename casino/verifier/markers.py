"""Holding the markers in all the tables' logs to one series, and each to the one before it."""

from collections import Counter

from casino.audit.events.declaring import EventData
from casino.audit.events.markers import (
    LoanAmended,
    MarkerAmended,
    MarkerHandedOver,
    MarkerIssued,
    MarkerPaid,
)
from casino.audit.hashing import Entry
from casino.verifier.faults import fault_at, require
from casino.verifier.paperwork import require_gapless

_PIT, _CAGE = "markers", "cage_markers"
_HOLDERS = {0: _PIT, 1: _CAGE}
"""A marker's holder, by its trips to the cage less its trips back. Written there counts as one."""


class Markers:
    """Gathers markers from every table's log, since one may be repaid at another table."""

    def __init__(self, gaming_day: str) -> None:
        self._gaming_day = gaming_day
        self._amounts: dict[int, int] = {}
        self._ended: set[int] = set()
        self._claims: list[tuple[Entry, int, int]] = []
        """Each is an event, a marker that it names, and what it says that marker is for."""
        self.of_day: list[int] = []
        self._custody: list[tuple[Entry, int, str | None]] = []
        """Each is an event, a marker that it hands over or ends, and who held it at its end."""
        self._written_in_cage: dict[int, bool] = {}
        """Whether each marker was written at the cage, for those from the day on.

        An earlier one may have changed hands outside the bundle.
        """
        self._to_cage: Counter[int] = Counter()

    def follow(self, entry: Entry, event: EventData | None) -> None:
        if isinstance(event, MarkerIssued):
            if event.owed + event.amount > event.limit and not event.over_line_reason:
                raise fault_at(entry, f"Marker {event.marker} passes the credit line unapproved.")
            self._write(entry, event.marker, event.amount, _PIT)
        elif isinstance(event, MarkerPaid):
            self._rewrite(entry, event, -event.cash - event.chips)
        elif isinstance(event, MarkerAmended):
            self._rewrite(entry, event, event.change_in("amount"))
        elif isinstance(event, LoanAmended):
            self._rewrite(entry, event, -event.change_in("cash") - event.change_in("chips"))
        elif isinstance(event, MarkerHandedOver):
            self._claims.append((entry, event.marker, event.amount))
            self._custody.append((entry, event.marker, None))
            self._to_cage[event.marker] += 1 if event.to_cage else -1

    def finish(self) -> None:
        """Check the markers' amounts, numbers and holders, once every log has been followed.

        A run calls this after each day, so claims about markers not yet seen are kept.
        """
        first = min(self.of_day, default=None)
        for entry, number, amount in self._claims:
            if self._amounts.get(number, amount) != amount:
                raise fault_at(entry, f"Marker {number} was written for another amount.")
            if first is not None and number >= first and number not in self._amounts:
                raise fault_at(entry, f"Marker {number} is missing.")
        self._claims = [claim for claim in self._claims if claim[1] not in self._amounts]
        require_gapless("Marker", self._amounts, self.of_day)
        self._require_one_holder()

    def _require_one_holder(self) -> None:
        for entry, number, held_in in self._custody:
            if number in self._written_in_cage:
                holder = _HOLDERS.get(self._written_in_cage[number] + self._to_cage[number])
                fits = holder and held_in in (holder, None)
                require(fits, entry, f"is wrong about who holds marker {number}")
        self._custody.clear()

    def _write(self, entry: Entry, number: int, amount: int, held_in: str) -> None:
        if number in self._amounts:
            raise fault_at(entry, f"Marker {number} is issued twice.")
        self._amounts[number] = amount
        if entry["gaming_day"] == self._gaming_day:
            self.of_day.append(number)
        if entry["gaming_day"] >= self._gaming_day:
            self._written_in_cage[number] = held_in == _CAGE

    def _rewrite(self, entry: Entry, event: MarkerPaid | LoanAmended, more: int) -> None:
        papers, held_in = event.papers, event.held_in
        require(held_in in (_PIT, _CAGE), entry, "puts a marker where none is kept")
        number, owed = papers["marker"], papers["owed"]
        new, rest = papers["new_marker"], papers["rest"]
        if rest != owed + more or rest < 0 or bool(new) != bool(rest and more):
            raise fault_at(entry, f"What is left of marker {number} does not add up.")
        if owed:
            self._claims.append((entry, number, owed))
        if owed and more:
            if number in self._ended:
                raise fault_at(entry, f"Marker {number} is ended twice.")
            self._ended.add(number)
            self._custody.append((entry, number, held_in))
        if new:
            self._write(entry, new, rest, held_in)
