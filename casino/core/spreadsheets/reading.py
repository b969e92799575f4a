"""Reads the wanted columns of a CSV or XLSX file, whole or not at all.

>>> wanted = [Wanted("table"), Wanted("drop", Holds.MONEY, aliases=("cash",))]
>>> read_rows(b"Night count\\n\\nTABLE;Cash (EUR)\\nC4-01;1.250,50\\n", wanted)
[Row(number=4, values={'table': 'C4-01', 'drop': 125050})]
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from openpyxl.utils import get_column_letter

from casino.core.spreadsheets import csv_files, workbooks
from casino.core.spreadsheets.amounts import (
    agreed_decimal_mark,
    is_number,
    read_money,
    read_whole_numbers,
)
from casino.core.spreadsheets.cells import (
    MAX_BYTES,
    MAX_ROWS,
    BadCell,
    Cell,
    Cells,
    Line,
    Unreadable,
    plain,
    refusal,
    too_many_rows,
)
from casino.core.spreadsheets.dates import DateOrder, read_dates
from casino.core.spreadsheets.headers import Header, Holds, Wanted, find_header
from games.refusals import Invalid

__all__ = [
    "MAX_BYTES",
    "DateOrder",
    "FileColumn",
    "Holds",
    "Reading",
    "Row",
    "Wanted",
    "read_file",
    "read_rows",
]

OLD_OR_LOCKED_WORKBOOK = b"\xd0\xcf\x11\xe0"
_TOTAL = r"(grand |sub-? ?)?totals?\b.*|.* (sub)?total:?|(sum|summe|gesamt|totale|totaal):?"
_ROW_COUNT = r"(grand )?totals?( records| rows| entries)?[: \d]*"
_NOTE = r"#.*|\W+|page \d.*|end of .*|(note|source|\w+ by|generated|printed|exported)s?[: ].*"
_NOTHING = ("-", "n/a", "null", "none")


@dataclass(frozen=True)
class Row:
    """Text is a str, money is cents, a date is a date; an empty or absent cell is None."""

    number: int
    values: dict[str, Any]

    def __getitem__(self, name: str) -> Any:
        return self.values[name]

    def refusal(self, code: str, cause: str) -> Invalid:
        """For the caller's own objections, worded like the reader's."""
        return refusal(code, f"Row {self.number}: {cause}")


@dataclass(frozen=True)
class FileColumn:
    letter: str
    heading: str
    read_as: str | None
    """The name of the wanted column that it is. None if it was passed over."""
    cells: Cells


@dataclass(frozen=True)
class Reading:
    """A file's rows, and an account of all that it holds."""

    rows: list[Row]
    columns: list[FileColumn]
    unread_sheets: list[str]
    decimal_mark: str | None


def read_rows(
    content: bytes,
    wanted: Sequence[Wanted],
    *,
    date_order: DateOrder | None = None,
    decimal_mark: str | None = None,
) -> list[Row]:
    return read_file(content, wanted, date_order=date_order, decimal_mark=decimal_mark).rows


def read_file(
    content: bytes,
    wanted: Sequence[Wanted],
    *,
    date_order: DateOrder | None = None,
    decimal_mark: str | None = None,
    most_rows: int = MAX_ROWS,
) -> Reading:
    if len(content) > MAX_BYTES:
        limit = f"{MAX_BYTES // 1_000_000} MB"
        raise refusal("file_too_large", f"The file is larger than {limit}. Split it.")
    if content.startswith(OLD_OR_LOCKED_WORKBOOK):
        raise refusal(
            "unreadable_file",
            "This is an old XLS workbook, or one with a password. Save it as plain XLSX or CSV.",
        )
    read = _from_workbook if content.startswith(b"PK\3\4") else _from_text
    header, lines, unread_sheets = read(content, wanted)
    totals = {number for number, cells in lines if _is_total(cells, header)}
    numbers = [number for number, _ in lines if number not in totals]
    if not numbers:
        raise refusal("empty_file", f"There are no rows under the headings in row {header.number}.")
    if len(numbers) > most_rows:
        raise too_many_rows(most_rows)
    columns: dict[str, Mapping[int, Any]] = {column.name: {} for column in wanted}
    found = {column: _cells_of(column, header, lines, totals) for column in header.places}
    decimal_mark = decimal_mark or agreed_decimal_mark(found[c] for c in found if c.numeric)
    for column, cells in found.items():
        try:
            columns[column.name] = values = _parse(column, header, cells, date_order, decimal_mark)
            _check_totals(values, cells, totals)
        except BadCell as fault:
            place = f'Row {fault.row}, column "{header.heading(column)}"'
            raise refusal(fault.code, f"{place}: {fault}") from None
    rows = [Row(n, {name: values.get(n) for name, values in columns.items()}) for n in numbers]
    return Reading(rows, _file_columns(header, lines, totals), unread_sheets, decimal_mark)


def _file_columns(header: Header, lines: list[Line], totals: set[int]) -> list[FileColumn]:
    """Every column that has a heading or a value."""
    read_as = {header.place(column): column.name for column in header.places}
    headings = {place: str(cell) for place, cell in enumerate(header.cells) if cell != ""}
    filled: dict[int, Cells] = defaultdict(dict)
    for number, cells in lines:
        for place, cell in enumerate(cells):
            if cell != "" and number not in totals:
                filled[place][number] = cell
    return [
        FileColumn(
            get_column_letter(place + 1), headings.get(place, ""), read_as.get(place), filled[place]
        )
        for place in sorted({*headings, *filled})
    ]


def _from_text(content: bytes, wanted: Sequence[Wanted]) -> tuple[Header, list[Line], list[str]]:
    text = csv_files.decode(content)
    headers = {
        separator: find_header(csv_files.read_lines(text[:50_000], separator, strict=False), wanted)
        for separator in csv_files.separators_to_try(text)
    }
    separator = max(headers, key=lambda each: (len(headers[each].places), len(headers[each].cells)))
    header = _complete(headers[separator], wanted)
    lines = _body(list(csv_files.read_lines(text, separator)), header)
    named = max(place for place, cell in enumerate(header.cells, start=1) if cell)
    for number, cells in lines:
        if len(cells) > len(header.cells) and any(cells[named:]):
            raise refusal(
                "ragged_row",
                f"Row {number} has more cells than there are headings. "
                f'A value that contains "{separator}" needs quotation marks around it.',
            )
    return header, lines, []


def _from_workbook(
    content: bytes, wanted: Sequence[Wanted]
) -> tuple[Header, list[Line], list[str]]:
    sheets = workbooks.read_sheets(content) or {"": []}
    headers = {name: find_header(lines, wanted) for name, lines in sheets.items()}
    fitting = [name for name, header in headers.items() if not header.missing(wanted)]
    if len(fitting) > 1:
        raise refusal(
            "ambiguous_sheet",
            f'The sheets "{fitting[0]}" and "{fitting[1]}" both have the columns. Keep only one.',
        )
    name = max(fitting or headers, key=lambda each: len(headers[each].places))
    others = [other for other in sheets if other != name]
    return _complete(headers[name], wanted), _body(sheets[name], headers[name]), others


def _complete(header: Header, wanted: Sequence[Wanted]) -> Header:
    missing = header.missing(wanted)
    if header.places and not missing:
        return header
    names = "; ".join(
        " or ".join(f'"{name}"' for name in (column.name, *column.aliases[:3]))
        for column in missing or wanted
    )
    where = f"Row {header.number} lacks" if header.places else "No row near the top has"
    raise refusal("missing_column", f"{where} these headings: {names}.")


def _body(lines: list[Line], header: Header) -> list[Line]:
    """What stands under the header, without the header repeated on each page, and notes."""

    def is_note(cells: list[Cell]) -> bool:
        filled = [str(cell) for cell in cells if cell != ""]
        return not filled or (len(filled) == 1 and bool(re.fullmatch(_NOTE, plain(filled[0]))))

    return [
        (number, cells)
        for number, cells in lines
        if number > header.number and cells != header.cells and not is_note(cells)
    ]


def _is_total(cells: list[Cell], header: Header) -> bool:
    """Narrow on purpose: a Mr Sum on a list of names must not be taken for one."""
    pattern = _TOTAL if any(column.numeric for column in header.places) else _ROW_COUNT
    filled = [cell for cell in cells if cell != ""]
    if not isinstance(filled[0], str) or not re.fullmatch(pattern, plain(filled[0])):
        return False
    return all(isinstance(cell, Unreadable) or is_number(cell) for cell in filled[1:])


def _cells_of(column: Wanted, header: Header, lines: list[Line], totals: set[int]) -> Cells:
    place, found = header.place(column), {}
    for number, cells in lines:
        cell = cells[place] if place < len(cells) else ""
        if number in totals:
            if column.numeric and is_number(cell):
                found[number] = cell
        elif cell == "":
            if column.required:
                heading = header.heading(column)
                raise refusal("empty_cell", f'Row {number}, column "{heading}": the cell is empty.')
        elif column.required or column.holds is Holds.TEXT or str(cell).lower() not in _NOTHING:
            found[number] = cell
    return found


def _parse(
    column: Wanted, header: Header, cells: Cells, order: DateOrder | None, mark: str | None
) -> Mapping[int, Any]:
    if column.holds is Holds.TEXT:
        return {row: _text(row, cell) for row, cell in cells.items()}
    if column.holds is Holds.DATE:
        return read_dates(cells, order=order, latest_year=column.latest_year)
    if column.holds is Holds.MONEY and not header.in_cents(column):
        return read_money(cells, decimal_mark=mark)
    return read_whole_numbers(cells, decimal_mark=mark)


def _text(row: int, cell: Cell) -> str:
    if isinstance(cell, Unreadable) or re.fullmatch(r"\d([.,]\d+)?E\+\d\d", str(cell)):
        raise BadCell(row, cell, "has lost digits in a spreadsheet. Format the column as text.")
    # Two ways in which exports keep a spreadsheet from taking text for something else.
    return re.sub(r"""^="(.*)"$|^'([=+@-].*)""", r"\1\2", str(cell))


def _check_totals(values: Mapping[int, int], cells: Cells, totals: set[int]) -> None:
    """A total that is off means a row was lost or misread."""
    if totals.isdisjoint(values):
        return
    overall = section = 0
    for row, value in values.items():
        if row not in totals:
            overall, section = overall + value, section + value
        elif value in (overall, section):
            section = 0
        else:
            raise BadCell(row, cells[row], "is not the total of the rows above.", "wrong_total")
