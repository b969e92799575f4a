"""Who held which role, and which terminal worked for which table, as the casino's log tells."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta

from casino.audit.events.declaring import EventData
from casino.audit.events.roll import RollCalled
from casino.audit.events.staff import StaffChanged, StaffHired, TerminalChanged, TerminalEnrolled
from casino.audit.hashing import Entry, timestamp
from casino.verifier.faults import fault_at, require

LEEWAY = timedelta(minutes=5)
"""How long before or after a change of role or terminal an event may still go by the other.

A call is admitted before it reads the clock and waits for its lock, and hosts' clocks differ.
"""

ANY_TABLE = "?"
"""Stands for the unknown table of a terminal that was off at the last roll call."""

_ALWAYS, _STILL = "", "9"
"""These sort before and after every time."""


@dataclass
class _Spell:
    held: str
    since: str
    until: str = _STILL


class Holdings:
    """What each name has held and when: a person a role, or a terminal a table."""

    def __init__(self) -> None:
        self.now: dict[str, str] = {}
        self._spells: dict[str, list[_Spell]] = defaultdict(list)

    def begin_with(self, held: dict[str, str]) -> None:
        self.now = dict(held)
        self._spells = defaultdict(list, {name: [_Spell(held[name], _ALWAYS)] for name in held})

    def change(self, name: str, held: str | None, at: str) -> None:
        moment, spells = datetime.fromisoformat(at), self._spells[name]
        if self.now.pop(name, None):
            spells[-1].until = timestamp(moment + LEEWAY)
        if held:
            self.now[name] = held
            spells.append(_Spell(held, timestamp(moment - LEEWAY)))

    def of(self, name: str, at: str | None) -> set[str]:
        """What `name` held at that time or, with None, at any time in the bundle's stretch."""
        spells = self._spells.get(name, ())
        return {each.held for each in spells if at is None or each.since <= at <= each.until}

    def last(self, name: str) -> str | None:
        return self._spells[name][-1].held if self._spells.get(name) else None


class Roster:
    def __init__(self) -> None:
        self.roles, self.terminals = Holdings(), Holdings()
        self.is_known = False
        """False until the first roll call."""

    def follow(self, entry: Entry, event: EventData | None) -> None:
        at = entry["at"]
        if isinstance(event, RollCalled):
            self._call(entry, event)
        elif isinstance(event, StaffHired):
            require(not self.roles.last(event.username), entry, "hires someone who works here")
            self.roles.change(event.username, event.role, at)
        elif isinstance(event, StaffChanged):
            self.roles.change(event.username, event.role if event.active else None, at)
        elif isinstance(event, TerminalEnrolled):
            require(not self.terminals.last(event.name), entry, "enrols a terminal twice")
            self.terminals.change(event.name, event.table, at)
        elif isinstance(event, TerminalChanged):
            table = self.terminals.last(event.name) or ANY_TABLE
            self.terminals.change(event.name, table if event.active else None, at)

    def _call(self, entry: Entry, roll: RollCalled) -> None:
        if not self.is_known:
            self.roles.begin_with(roll.staff)
            self.terminals.begin_with(roll.terminals)
            self.is_known = True
        for holdings, called in ((self.roles, roll.staff), (self.terminals, roll.terminals)):
            for name in sorted({*holdings.now, *called}):
                held = holdings.now.get(name)
                if held != called.get(name) and not (held == ANY_TABLE and name in called):
                    detail = f"The roll call in event {entry['number']} is wrong about {name:.40}."
                    raise fault_at(entry, detail)
