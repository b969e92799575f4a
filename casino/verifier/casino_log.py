"""The casino's own log: its rules, and what it says that the tables' logs must bear out."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, cast

from casino.audit.events import house, read_event
from casino.audit.events.declaring import EventData, OfATable
from casino.audit.events.jackpots import CHAIN_PREFIX, SignKeyIssued
from casino.audit.events.parties import STAFF
from casino.audit.events.roll import LogBegun, RollCalled
from casino.audit.events.staff import StaffChanged, StaffHired, TerminalEnrolled
from casino.audit.events.terms import AlertRaised
from casino.audit.hashing import CASINO_CHAIN, Entry
from casino.verifier import layout
from casino.verifier.alerts import Alerts
from casino.verifier.authority import Authority, Dealers
from casino.verifier.faults import MALFORMED, Fault, fault_at, require
from casino.verifier.layout import Row
from casino.verifier.roster import Roster
from casino.verifier.times import Times

BEFORE_ROLL_CALLS = (
    "who held which role, table and terminal",
    "that each round had its table's rule set, limits and timer, and each bet met the minimum",
    "who sat where, and the table's status",
    "that exceptions raised their alerts",
    "that no table is left out",
)
"""What cannot be checked in a day that 1.0.0 logged, or that began before the upgrade from it."""


class Closing(NamedTuple):
    entry: Entry
    day: str
    lengths: Mapping[str, int] | None
    """The other logs' lengths, from the roll call that came with the close."""


class CasinoLog:
    """Checks the casino's log, before the tables'. Earlier days' events only set its state."""

    def __init__(self, gaming_day: str) -> None:
        self.is_complete = False
        """Whether a roll call came before the day, which many of the checks need."""
        self.roster, self.alerts, self.times = Roster(), Alerts(), Times(gaming_day)
        self.authority = Authority(self.roster)
        self.closings: list[Closing] = []
        self.unknown_events = 0
        self._length = 0
        self._fault: Fault | None = None
        self._gaming_day = gaming_day
        self._logs: dict[str, int] = {}
        """Every other log that there is, with a length that it has reached."""
        self._stretches_begin: dict[str, str] = {}
        self._last: EventData | None = None
        self._explained: dict[int, tuple[str, str]] = {}
        self._approved_by: dict[int, str] = {}
        self._overrides: dict[tuple[str, str], tuple[Entry, house.RuleSetOverridden]] = {}

    @property
    def closing(self) -> Closing | None:
        """The first close of this day or a later one, which also closes empty days before it."""
        return next((each for each in self.closings if each.day >= self._gaming_day), None)

    def read_ahead(self, events: Iterable[Row]) -> None:
        """Follow the casino's log ahead of the tables', although it comes last in the file.

        Any fault is kept for `finish`, so that a broken link, which says more, is reported first.
        """
        try:
            for row in events:
                if row["chain"] == CASINO_CHAIN:
                    self._follow(cast(Entry, row))
        except Fault as fault:
            self._fault, self.is_complete = fault, False
        except MALFORMED as error:
            detail = f"An event of the casino's log is malformed ({error!r:.120})."
            self._fault, self.is_complete = Fault(layout.EVENTS, detail), False

    def _follow(self, entry: Entry) -> None:
        event, is_earlier = read_event(entry), entry["gaming_day"] < self._gaming_day
        if isinstance(event, RollCalled) and (is_earlier or entry["number"] == 1):
            self.is_complete = True
        if event and not is_earlier:
            self.times.follow(entry)
            self._judge(entry, event)
        self.unknown_events += event is None and entry["gaming_day"] == self._gaming_day
        if self.is_complete:
            self.roster.follow(entry, event)
        self._remember(entry, event)
        self._last, self._length = event, self._length + 1

    def was_closed(self, day: str, entry: Entry) -> bool | None:
        """Whether `day` had closed when a table logged `entry`. None if that is unknown."""
        if not self.is_complete:
            return None
        before = [
            each.day
            for each in self.closings
            if each.lengths is None or each.lengths.get(entry["chain"], 0) < entry["number"]
        ]
        return any(each >= day for each in before) if before or day >= self._gaming_day else None

    def stretch_begins(self, entry: Entry) -> None:
        if entry["number"] > 1:
            self._stretches_begin[entry["chain"]] = entry["at"]

    def is_before_the_stretch(self, entry: Entry, table: str) -> bool:
        """Whether `entry` is no later than the first of that table's events in the bundle.

        If so, what the table logged in the same call may be missing from the bundle.
        """
        return entry["at"] <= self._stretches_begin.get(table, "")

    def bear_out_override(self, entry: Entry, told: Mapping[str, object]) -> None:
        """Tick off the casino's record of an override, if a table's event (`told`) matches it."""
        key = entry["chain"], str(told["rule_set_hash"])
        if (found := self._overrides.get(key)) and found[0]["at"] == entry["at"]:
            its_own = found[1].rule_set, found[1].reason, found[0]["actor"]
            if its_own == (told["rule_set"], told["override_reason"], entry["actor"]):
                del self._overrides[key]

    def finish(self, stretches: Mapping[str, Row], findings: Iterable[Row]) -> None:
        """Make the checks that need the tables' logs, once those have been followed."""
        own = stretches.get(CASINO_CHAIN, {"first": 1, "last": 0})
        if self._fault or self._length != own["last"] - own["first"] + 1:
            raise self._fault or Fault(layout.EVENTS, "The casino's log is not plainly named.")
        self._check_findings(findings)
        if not self.is_complete:
            return
        for name, length in self._logs.items():
            if name not in stretches or stretches[name]["last"] < length:
                detail = "The casino's log has this table or jackpot, and the bundle leaves it out."
                raise Fault(layout.MANIFEST, detail, {"chain": name})
        if unknown := stretches.keys() - self._logs.keys() - {CASINO_CHAIN}:
            detail = "The casino's log knows no such table or jackpot."
            raise Fault(layout.MANIFEST, detail, {"chain": min(unknown)})
        for entry, override in self._overrides.values():
            # A shift of the day before may have run late, and its events are not here.
            if not self.is_before_the_stretch(entry, override.table):
                raise fault_at(entry, f"The log of {override.table} has no such override.")
        closing = self.closing
        self.alerts.finish(closing.entry if closing else None)
        self.times.finish(closing.entry if closing else None)
        if self.authority.untimely and not self.times.steps_back:
            raise self.authority.untimely

    def _judge(self, entry: Entry, event: EventData) -> None:
        is_at_home = isinstance(event, AlertRaised) or not isinstance(event, OfATable)
        require(is_at_home and entry["round"] is None, entry, "belongs in a table's log")
        if self.is_complete:
            self.authority.judge(entry, event, Dealers())
        match event:
            case StaffHired(role=role) | StaffChanged(role=role):
                require(role in STAFF, entry, "gives a role that there is not")
            case TerminalEnrolled(table=table) | house.RuleSetOverridden(table=table):
                require(table in self._logs or not self.is_complete, entry, "names no known table")
            case SignKeyIssued(jackpot=name):
                is_known = CHAIN_PREFIX + name in self._logs or not self.is_complete
                require(is_known, entry, "names no known jackpot")
            case LogBegun(log=name):
                require(name not in self._logs, entry, "begins a log that there is already")
            case RollCalled(logs=logs) if self.roster.is_known:
                fits = logs.keys() == self._logs.keys()
                fits = fits and all(logs[name] >= self._logs[name] for name in logs)
                require(fits, entry, "lists other tables than there are")
            case house.FindingExplained(finding=finding):
                require(finding not in self._approved_by, entry, "explains what is approved")
            case house.FindingApproved(finding=finding):
                by = self._explained.get(finding, (None, None))[1]
                require(by != entry["actor"], entry, "takes two people, and has one")
                require(finding not in self._approved_by, entry, "approves a finding twice")
            case house.DayClosed(day=day):
                last = self.closings[-1].day if self.closings else ""
                require(last < day < entry["gaming_day"], entry, "closes a day out of turn")
                has_roll = isinstance(self._last, RollCalled) or not self.is_complete
                require(has_roll, entry, "comes without its roll call")

    def _remember(self, entry: Entry, event: EventData | None) -> None:
        match event:
            case RollCalled():
                self._logs = dict(event.logs)
            case LogBegun():
                self._logs[event.log] = 1
            case AlertRaised():
                self.alerts.raised(entry, event)
            case house.AlertReviewed():
                self.alerts.reviewed(entry, event)
            case house.FindingExplained():
                self._explained[event.finding] = event.text, entry["actor"]
            case house.FindingApproved():
                self._approved_by[event.finding] = entry["actor"]
            case house.RuleSetOverridden() if entry["gaming_day"] >= self._gaming_day:
                self._overrides[event.table, event.rule_set_hash] = entry, event
            case house.CalendarChanged():
                self.times.calendar_changed(event)
            case house.DayClosed():
                lengths = self._last.logs if isinstance(self._last, RollCalled) else None
                self.closings.append(Closing(entry, event.day, lengths))

    def _check_findings(self, findings: Iterable[Row]) -> None:
        ids = []
        for row in findings:
            ids.append(row["id"])
            logged = *self._explained.get(row["id"], (None, None)), self._approved_by.get(row["id"])
            if (row["explanation"], row["explained_by"], row["approved_by"]) != logged:
                detail = f"Finding {row['id']} is not explained and approved as the log says."
                raise Fault(layout.FINDINGS, detail, row)
        if (closing := self.closing) and closing.day == self._gaming_day:
            fits = closing.entry["data"]["findings"] == ids and self._approved_by.keys() >= {*ids}
            require(fits, closing.entry, "has other findings than the approved ones of the day")
