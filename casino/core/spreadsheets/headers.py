"""Finds the row of headings under any titles, and the wanted columns in it."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import islice

from casino.core.spreadsheets.amounts import CURRENCY
from casino.core.spreadsheets.cells import HEADER_WITHIN, Cell, Line, plain, refusal

_CENTS = r"(?<![a-z])(in[ _])?(cents|minor[ _]units)\b"
_UNIT = rf"(?<![a-z])(in )?({CURRENCY})(?![a-z])"
_REMARK = r"[(\[].*?[)\]]"


class Holds(Enum):
    TEXT = auto()
    MONEY = auto()
    WHOLE_NUMBER = auto()
    DATE = auto()


@dataclass(frozen=True)
class Wanted:
    """A column to read. A required one must be there, and filled in on every row."""

    name: str
    holds: Holds = Holds.TEXT
    aliases: tuple[str, ...] = ()
    required: bool = True
    latest_year: int | None = None
    """For dates: the latest year that a two-digit year can mean. Without it, they are refused."""
    recognises: Callable[[Cell], bool] | None = None
    """A test of a heading, used in place of the name and aliases."""
    may_be_blank: bool = False
    """For a required column whose empty cells the caller reports itself."""

    @property
    def numeric(self) -> bool:
        return self.holds in (Holds.MONEY, Holds.WHOLE_NUMBER)


@dataclass(frozen=True)
class Header:
    number: int
    cells: list[Cell]
    places: dict[Wanted, list[int]]

    def missing(self, wanted: Sequence[Wanted]) -> list[Wanted]:
        return [column for column in wanted if column.required and column not in self.places]

    def place(self, column: Wanted) -> int:
        first, *others = self.places[column]
        if others:
            raise refusal(
                "ambiguous_column",
                f'Row {self.number}: both "{self.cells[first]}" and "{self.cells[others[0]]}" '
                f"could be the {column.name} column. Remove or rename one.",
            )
        return first

    def heading(self, column: Wanted) -> str:
        return str(self.cells[self.place(column)])

    def in_cents(self, column: Wanted) -> bool:
        return bool(re.search(_CENTS, self.heading(column), re.IGNORECASE))


def find_header(lines: Iterable[Line], wanted: Sequence[Wanted]) -> Header:
    """The early row that names the most wanted columns. If none does, the first of the widest."""
    headers = [Header(0, [], {})]
    for number, cells in islice(lines, HEADER_WITHIN):
        places = {
            column: found
            for column in wanted
            if (found := [place for place, cell in enumerate(cells) if _names(cell, column)])
        }
        headers.append(Header(number, cells, places))
    best = max(headers, key=lambda header: (-len(header.missing(wanted)), len(header.places)))
    return best if best.places else max(headers, key=lambda header: sum(map(bool, header.cells)))


def _names(cell: Cell, column: Wanted) -> bool:
    if column.recognises:
        return column.recognises(cell)
    if not isinstance(cell, str) or not cell:
        return False
    if column.holds is Holds.MONEY:  # Only units we know: "Amount (000s)" must not match.
        bare = re.sub(f"{_CENTS}|{_UNIT}", "", cell, flags=re.IGNORECASE)
    else:
        bare = cell if column.numeric else re.sub(_REMARK, "", cell)
    return not _keys_of(column.name, *column.aliases).isdisjoint(map(heading_key, (cell, bare)))


@lru_cache(maxsize=256)
def _keys_of(*headings: str) -> frozenset[str]:
    return frozenset(map(heading_key, headings))


def heading_key(heading: str) -> str:
    """A key for comparing headings, which ignores case, accents, spaces and punctuation."""
    return re.sub(r"[\W_]", "", plain(heading)) or heading
