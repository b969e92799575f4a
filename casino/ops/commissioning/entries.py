"""One thing that a set-up file describes, such as a table, with where it is written."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from casino.ops.commissioning.faults import Fault
from casino.ops.commissioning.toml_lines import KeyPath

Terms = TypeVar("Terms")


class Place(NamedTuple):
    file: str
    lines: Mapping[KeyPath, int]
    path: KeyPath = ()

    def at(self, *steps: str | int) -> "Place":
        return self._replace(path=(*self.path, *steps))

    @property
    def line(self) -> int:
        """The line number. A key that is missing gets the line of the entry that should hold it."""
        holders = (self.path[:length] for length in range(len(self.path), -1, -1))
        return next((self.lines[path] for path in holders if path in self.lines), 0)

    def fault(self, detail: str) -> Fault:
        return Fault(self.file, self.line, detail)


@dataclass(frozen=True)
class Entry(Generic[Terms]):
    noun: str
    key: str
    """Its code or name. Empty if that is what is wrong with it."""
    place: Place
    good: Mapping[str, Any]
    """Each value that could be read, so that a faulty entry's other faults are still found."""
    terms: Terms | None
    """None if it has a fault."""

    @property
    def subject(self) -> str:
        return f"{self.noun} {self.key}".strip()

    def fault(self, detail: str, field: str | None = None) -> Fault:
        """`field` is a key, or a path with dots as a refusal has."""
        place = self.place.at(*field.split(".")) if field else self.place
        return place.fault(f"{self.subject}: {detail}")
