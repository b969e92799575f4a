"""What is wrong with a bundle, and in which file, table and round."""

from collections.abc import Mapping
from typing import Any

from casino.audit.hashing import CASINO_CHAIN
from casino.verifier import layout
from games.refusals import Refusal

MALFORMED = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, Refusal)
"""What a row of the wrong shape raises in code that expects the right one."""

_PLACES = ("table", "shift", "round", "seat", "slip")


class Fault(Exception):
    def __init__(
        self,
        file: str,
        detail: str,
        about: Mapping[str, Any] | None = None,
        *,
        line: int | None = None,
    ) -> None:
        """`about` is the row or event concerned, from which the table and round are taken."""
        super().__init__(file, detail)
        self.file, self.detail, self.line = file, detail, line
        about = about or {}
        chain = about.get("chain")
        named = {"table": None if chain == CASINO_CHAIN else chain, **about}
        self.place = {name: named[name] for name in _PLACES if named.get(name) is not None}

    def __str__(self) -> str:
        where = [f"{self.file} line {self.line}" if self.line else self.file]
        where += [f"{name} {value!s:.40}" for name, value in self.place.items()]
        return printable(f"{', '.join(where)}: {self.detail}")


def printable(text: str) -> str:
    """Replace unprintable characters, so that a bundle's text cannot control the terminal."""
    return "".join(each if each.isprintable() else "?" for each in text)


def fault_at(entry: Mapping[str, Any], detail: str) -> Fault:
    return Fault(layout.EVENTS, detail, entry)


def require(holds: object, entry: Mapping[str, Any], otherwise: str) -> None:
    """Raise a fault at `entry` unless `holds`. `otherwise` ends the sentence "Event N ..."."""
    if not holds:
        raise fault_at(entry, f"Event {entry['number']} ({entry['kind']}) {otherwise}.")


def difference(found: Mapping[str, Any], due: Mapping[str, Any]) -> str:
    """The first field in which two unequal rows differ."""
    for name, value in due.items():
        if name not in found:
            return f"The field `{name}` is missing."
        if found[name] != value:
            return f"`{name}` is {found[name]!r:.120}, but the events give {value!r:.120}."
    return f"The field `{min(found.keys() - due.keys()):.40}` does not belong."
