"""The steps that would make the casino match a set-up file."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from casino.ops.commissioning.entries import Entry
from casino.ops.commissioning.faults import Fault
from casino.ops.commissioning.reading import SetupFile
from casino.ops.commissioning.values import shown
from casino.staff.terminal_codes import IssuedCode
from games.refusals import Refusal


class Step(NamedTuple):
    entry: Entry[Any]
    is_new: bool
    differences: list[str]
    act: Callable[[datetime], object]
    """Makes the change, at that time, through a service that logs it."""
    needs: Collection[str] = ()
    """The subjects of other entries. If one of those has a fault, this is not tried."""
    blame: Callable[[Refusal], Fault] | None = None
    """Turns a refusal into a fault, where its field may be written outside the entry itself."""


class FirstPassword(NamedTuple):
    username: str
    name: str
    role: str
    password: str


@dataclass
class Locks:
    """The rows that are there already, and that a step will change."""

    people: set[str] = field(default_factory=set)
    terminals: set[str] = field(default_factory=set)
    tables: set[str] = field(default_factory=set)
    jackpots: set[str] = field(default_factory=set)


@dataclass
class Plan:
    file: SetupFile
    dry_run: bool = False
    steps: list[Step] = field(default_factory=list)
    locks: Locks = field(default_factory=Locks)
    faults: list[Fault] = field(default_factory=list)
    faulty: set[str] = field(default_factory=set)
    """The subjects of entries that have a fault."""
    left_alone: dict[str, list[str]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    settings: dict[str, object] = field(default_factory=dict)
    """Settings to write to the data folder, which no transaction covers."""
    passwords: list[FirstPassword] = field(default_factory=list)
    codes: list[IssuedCode] = field(default_factory=list)

    def refuse(self, entry: Entry[Any], detail: str, field: str | None = None) -> None:
        self.faults.append(entry.fault(detail, field))
        self.faulty.add(entry.subject)

    def leave(self, what: str, present: Iterable[str], entries: Iterable[Entry[Any]]) -> None:
        """Note what the casino has and the file does not."""
        if names := sorted(set(present) - {entry.key for entry in entries}):
            self.left_alone[what] = names


def differing(wanted: Mapping[str, Any], present: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in wanted.items() if value != present.get(key)}


def described(values: Mapping[str, Any], present: Mapping[str, Any] | None = None) -> list[str]:
    """Such as `seats 6` for something new, and `ante_min 5.00 -> 10.00` for a change."""
    was = {key: f"{shown(key, present.get(key))} -> " for key in values} if present else {}
    return [f"{key} {was.get(key, '')}{shown(key, value)}" for key, value in values.items()]


def given(entry: Entry[Any], *keys: str) -> dict[str, Any]:
    """Those of these keys that the file gives, in this order."""
    return {key: entry.good[key] for key in keys if key in entry.good}
