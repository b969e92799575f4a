"""Working each meter out again from the jackpot's log, for the tables' logs to bear out."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any, NamedTuple

from casino.audit.events.jackpots import (
    CHAIN_PREFIX,
    JackpotFed,
    JackpotHit,
    JackpotMoved,
    JackpotRestored,
    JackpotTermsSet,
    LoggedTerms,
    MeterEntry,
    MeterRead,
    OfAHand,
)
from casino.audit.hashing import Entry
from casino.verifier import layout
from casino.verifier.faults import Fault, fault_at, require
from games.meter import Change, Meter, Terms

_NEVER_FED = [0, 0, 0]

Hand = tuple[str, int | None, int]
"""A table, a round and a seat."""


class Counted(NamedTuple):
    """What an entry of a jackpot says that a table had fed it."""

    entry: Entry
    totals: list[int]
    is_recent: bool
    """Whether these stakes are too recent for an earlier day, so the bundle must hold them."""


class Meters:
    """Checks the meters. Give it the jackpots' logs, then tables' feedings, then `finish`."""

    def __init__(self, gaming_day: str) -> None:
        self.latest: dict[str, MeterEntry] = {}
        self.hits: dict[tuple[str, int], JackpotHit] = {}
        self.by_cause: dict[tuple[str, int], list[tuple[Entry, OfAHand]]] = defaultdict(list)
        """Hits and restorations, by the table and event that must call for them."""
        self.fed: dict[tuple[str, str], list[int]] = {}
        """The latest feed totals, by jackpot and table."""
        self._day_before = (date.fromisoformat(gaming_day) - timedelta(days=1)).isoformat()
        self._read_since: set[str] = set()
        """The jackpots whose meters have been read since the day before closed."""
        self._terms: dict[tuple[str, int], LoggedTerms] = {}
        self._first_entry: dict[str, int] = {}
        self._counted: dict[tuple[str, str], dict[int, Counted]] = defaultdict(dict)
        self._first_feeding: dict[tuple[str, str], int] = {}
        self._undone: set[tuple[str, int]] = set()
        self._restorations: list[tuple[Entry, JackpotRestored]] = []
        self._moved: Counter[object] = Counter()

    def go_on_from(self, fed: Mapping[tuple[str, str], list[int]]) -> None:
        """Resume from an earlier check, which passed and ended with these feed totals."""
        self._counted.clear()
        self.by_cause.clear()
        self.fed, self._first_feeding = dict(fed), dict.fromkeys(fed, 0)

    def shown(self) -> dict[str, int]:
        """Each meter, as of its last entry."""
        return {
            name: Meter(**last.meter).shown(Terms(**last.terms))
            for name, last in self.latest.items()
        }

    def bears_out(self, jackpot: str, number: int, hand: Hand, award: int) -> bool:
        """Whether that entry of a jackpot is this hand's hit, or comes before the stretch."""
        if hit := self.hits.get((jackpot, number)):
            return (hit.table, hit.round_number, hit.seat, hit.hit["award"]) == (*hand, award)
        return number < self._first_entry.get(jackpot, 0)

    def follow(self, entry: Entry, event: MeterEntry) -> None:
        name = entry["chain"].removeprefix(CHAIN_PREFIX)
        last = self.latest.get(name)
        self._first_entry.setdefault(name, entry["number"])
        if last or entry["number"] == 1:
            self._require_to_follow(entry, event, last)
            for table, totals in event.feeds.items():
                known = (last.feeds.get(table) if last else None, self.fed.get((name, table)))
                if totals not in known:
                    counted = Counted(entry, totals, name in self._read_since)
                    self._counted[name, table][totals[0]] = counted
        self.latest[name], self._terms[name, entry["number"]] = event, event.terms
        if isinstance(event, MeterRead) and event.day >= self._day_before:
            self._read_since.add(name)
        if isinstance(event, JackpotMoved) and entry["gaming_day"] > self._day_before:
            require(event.other or not event.units, entry, "moves players' money to no jackpot")
            self._moved[entry["at"], frozenset((name, event.other))] += event.units
        if isinstance(event, OfAHand):
            self._of_a_hand(name, entry, event)

    def feed(self, entry: Entry, event: JackpotFed) -> None:
        key, rates = (event.jackpot, entry["chain"]), _rates(vars(event))
        if event.jackpot not in self.latest:
            raise fault_at(entry, f"Jackpot {event.jackpot} has no log.")
        terms = self._terms.get((event.jackpot, event.entry))
        is_earlier = event.entry < self._first_entry[event.jackpot]
        is_borne_by_the_house = event.stakes < 0 and not any(rates)
        if not (is_earlier or is_borne_by_the_house) and (terms is None or _rates(terms) != rates):
            raise fault_at(entry, "The stakes feed the jackpot at other rates than its own.")
        added = [1, *(event.stakes * rate for rate in rates)]
        before = [total - more for total, more in zip(event.feed, added, strict=True)]
        if before != self.fed.get(key, before if before[0] else _NEVER_FED):
            raise fault_at(entry, "What the table has fed the jackpot does not add up.")
        self.fed[key] = event.feed
        self._first_feeding.setdefault(key, event.feed[0])
        for totals in (before, event.feed):
            counted = self._counted[key].pop(totals[0], None)
            if counted and counted.totals != totals:
                raise _miscounted(counted, entry["chain"])

    def finish(self, first_events: dict[str, int]) -> None:
        """Require that the tables' logs bear out all that the jackpots' logs say.

        `first_events` has the number at which each table's stretch begins.
        """
        for (name, table), left in self._counted.items():
            for feedings, counted in left.items():
                is_earlier = feedings < self._first_feeding.get((name, table), feedings + 1)
                if counted.is_recent or not is_earlier or first_events.get(table, 1) == 1:
                    raise _miscounted(counted, table)
        for (table, cause), [(entry, _), *_] in self.by_cause.items():
            if cause >= first_events.get(table, 1):
                raise fault_at(entry, f"Event {cause} of {table} does not call for this.")
        for entry, restored in self._restorations:
            self._require_to_undo(entry, restored)
        if any(self._moved.values()):
            raise Fault(layout.EVENTS, "Money left one jackpot, and did not reach another.")

    def _require_to_follow(self, entry: Entry, event: MeterEntry, last: MeterEntry | None) -> None:
        earlier = last.feeds if last else {}
        if any(event.feeds.get(table, _NEVER_FED)[0] < was[0] for table, was in earlier.items()):
            raise fault_at(entry, "It leaves out stakes that the jackpot had counted.")
        since = (
            sum(each[column] for each in event.feeds.values())
            - sum(each[column] for each in earlier.values())
            for column in (1, 2)
        )
        before = (Meter(**last.meter) if last else Meter()).fed(*since)
        if not isinstance(event, JackpotTermsSet) and (last is None or event.terms != last.terms):
            raise fault_at(entry, "The jackpot's terms change, and nobody set them.")
        is_change = last and isinstance(event, JackpotTermsSet | JackpotMoved)
        if is_change and getattr(event, "approved_by", None) in (None, entry["actor"]):
            raise fault_at(entry, "A change to a jackpot takes two people.")
        if (
            event.change(before) != Change(Meter(**event.meter), event.seeded)
            or (
                isinstance(event, JackpotHit) and event.worked_out(before)[1]._asdict() != event.hit
            )
            or (
                isinstance(event, JackpotMoved)
                and event.closes
                and event.units != -before.players_units
            )
        ):
            raise fault_at(entry, "The meter is not what its stakes and its last entry come to.")

    def _of_a_hand(self, name: str, entry: Entry, event: OfAHand) -> None:
        self.by_cause[event.table, event.cause].append((entry, event))
        if isinstance(event, JackpotHit):
            self.hits[name, entry["number"]] = event
        elif isinstance(event, JackpotRestored):
            undone = (event.hit_on, event.undoes)
            if undone in self._undone or self.hits.get(undone, event).hit != event.hit:
                raise fault_at(entry, "It does not undo a hit as that hit was made.")
            self._undone.add(undone)
            self._restorations.append((entry, event))

    def _require_to_undo(self, entry: Entry, restored: JackpotRestored) -> None:
        hand = restored.table, restored.round_number, restored.seat
        fits = self.bears_out(restored.hit_on, restored.undoes, hand, restored.hit["award"])
        require(fits, entry, "undoes a hit that this hand did not make")


def _rates(terms: Mapping[str, Any]) -> list[int]:
    return [terms["contribution_basis_points"], terms["reserve_basis_points"]]


def _miscounted(counted: Counted, table: str) -> Fault:
    return fault_at(
        counted.entry, f"The jackpot counts other stakes from {table} than its log has."
    )
