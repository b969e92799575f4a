"""A CSV or XLSX file as sheets of lines, each with the row that seems to be its headings."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from casino.core.spreadsheets import csv_files, workbooks
from casino.core.spreadsheets.amounts import is_number
from casino.core.spreadsheets.cells import MAX_BYTES, Cell, Cells, Line, Unreadable, plain, refusal
from casino.core.spreadsheets.headers import Header, Wanted, find_header

OLD_OR_LOCKED_WORKBOOK = b"\xd0\xcf\x11\xe0"
_TOTAL = r"(grand |sub-? ?)?totals?\b.*|.* (sub)?total:?|(sum|summe|gesamt|totale|totaal):?"
_ROW_COUNT = r"(grand )?totals?( records| rows| entries)?[: \d]*"
_NOTE = r"#.*|\W+|page \d.*|end of .*|(note|source|\w+ by|generated|printed|exported)s?[: ].*"


@dataclass(frozen=True)
class FileColumn:
    letter: str
    heading: str
    read_as: str | None
    """The name of the wanted column that it is. None if it was passed over."""
    cells: Cells


@dataclass(frozen=True)
class Sheet:
    name: str
    """Empty for a CSV file."""
    header: Header
    lines: list[Line]
    separator: str | None = None

    def body(self) -> list[Line]:
        """The lines under the header, except notes and the header's repeats on later pages."""
        header = self.header
        lines = [
            (number, cells)
            for number, cells in self.lines
            if number > header.number and cells != header.cells and not _is_note(cells)
        ]
        if self.separator:
            self._require_no_spill(lines)
        return lines

    def totals(self, body: list[Line]) -> set[int]:
        """The numbers of the rows that are totals.

        The pattern is narrow, so that a Mr Sum on a list of names is not taken for one.
        """
        has_figures = any(column.numeric for column in self.header.places)
        pattern = re.compile(_TOTAL if has_figures else _ROW_COUNT)
        return {number for number, cells in body if _is_total(cells, pattern)}

    def columns(
        self, body: list[Line], totals: Collection[int], read_as: dict[int, str]
    ) -> list[FileColumn]:
        """Every column that has a heading or a value. `read_as` is by place, from 0."""
        headings = {place: str(cell) for place, cell in enumerate(self.header.cells) if cell != ""}
        filled: dict[int, Cells] = defaultdict(dict)
        for number, cells in body:
            for place, cell in enumerate(cells):
                if cell != "" and number not in totals:
                    filled[place][number] = cell
        return [
            FileColumn(get_column_letter(at + 1), headings.get(at, ""), read_as.get(at), filled[at])
            for at in sorted({*headings, *filled})
        ]

    def _require_no_spill(self, lines: list[Line]) -> None:
        headings = self.header.cells
        named = max((place for place, cell in enumerate(headings, start=1) if cell), default=0)
        for number, cells in lines:
            if len(cells) > len(headings) and any(cells[named:]):
                raise refusal(
                    "ragged_row",
                    f"Row {number} has more cells than there are headings. "
                    f'A value that contains "{self.separator}" needs quotation marks around it.',
                )


class OpenFile(NamedTuple):
    sheets: list[Sheet]
    """At least one."""
    hidden_sheets: list[str]
    encoding: str | None
    """None for a workbook."""


def open_file(content: bytes, wanted: Sequence[Wanted], encoding: str | None = None) -> OpenFile:
    if len(content) > MAX_BYTES:
        limit = f"{MAX_BYTES // 1_000_000} MB"
        raise refusal("file_too_large", f"The file is larger than {limit}. Split it.")
    if content.startswith(OLD_OR_LOCKED_WORKBOOK):
        raise refusal(
            "unreadable_file",
            "This is an old XLS workbook, or one with a password. Save it as plain XLSX or CSV.",
        )
    if content.startswith(b"PK\3\4"):
        visible, hidden = workbooks.read_sheets(content)
        sheets = [
            Sheet(name, find_header(lines, wanted), lines)
            for name, lines in (visible or {"": []}).items()
        ]
        return OpenFile(sheets, hidden, None)
    text, encoding = csv_files.read_text(content, encoding)
    headers = {
        separator: find_header(csv_files.read_lines(text[:50_000], separator, strict=False), wanted)
        for separator in csv_files.separators_to_try(text)
    }
    separator = max(headers, key=lambda each: (len(headers[each].places), len(headers[each].cells)))
    lines = list(csv_files.read_lines(text, separator))
    return OpenFile([Sheet("", headers[separator], lines, separator)], [], encoding)


def _is_note(cells: list[Cell]) -> bool:
    filled = [cell for cell in cells if cell != ""]
    return not filled or (len(filled) == 1 and bool(re.fullmatch(_NOTE, plain(str(filled[0])))))


def _is_total(cells: list[Cell], pattern: re.Pattern[str]) -> bool:
    first, *others = (cell for cell in cells if cell != "")
    if not isinstance(first, str) or not pattern.fullmatch(plain(first)):
        return False
    return all(isinstance(cell, Unreadable) or is_number(cell) for cell in others)
