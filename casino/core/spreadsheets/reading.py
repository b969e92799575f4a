"""Reads the wanted columns of a CSV or XLSX file, whole or not at all.

>>> wanted = [Wanted("table"), Wanted("drop", Holds.MONEY, aliases=("cash",))]
>>> read_rows(b"Night count\\n\\nTABLE;Cash (EUR)\\nC4-01;1.250,50\\n", wanted)
[Row(number=4, values={'table': 'C4-01', 'drop': 125050})]
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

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
    Cells,
    Line,
    refusal,
    text_of,
    too_many_rows,
)
from casino.core.spreadsheets.dates import DateOrder, read_dates
from casino.core.spreadsheets.headers import Header, Holds, Wanted
from casino.core.spreadsheets.sheets import FileColumn, Sheet, open_file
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

_NOTHING = ("-", "n/a", "null", "none")


@dataclass(frozen=True)
class Row:
    """Text is a str, money is cents, a date is a date; an empty or absent cell is None."""

    number: int
    values: dict[str, Any]

    def __getitem__(self, name: str) -> Any:
        return self.values[name]

    def refusal(self, code: str, cause: str) -> Invalid:
        """A refusal that names this row, for the caller's own checks."""
        return refusal(code, f"Row {self.number}: {cause}")


@dataclass(frozen=True)
class Reading:
    """A file's rows, and an account of all that it holds."""

    rows: list[Row]
    columns: list[FileColumn]
    unread_sheets: list[str]
    decimal_mark: str | None
    encoding: str | None
    """None for a workbook."""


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
    encoding: str | None = None,
    most_rows: int = MAX_ROWS,
) -> Reading:
    file = open_file(content, wanted, encoding)
    sheet = _only_fitting(file.sheets, wanted)
    header, lines = _complete(sheet.header, wanted), sheet.body()
    totals = sheet.totals(lines)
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
    read_as = {header.place(column): column.name for column in header.places}
    unread = [other.name for other in file.sheets if other is not sheet]
    return Reading(rows, sheet.columns(lines, totals, read_as), unread, decimal_mark, file.encoding)


def _only_fitting(sheets: list[Sheet], wanted: Sequence[Wanted]) -> Sheet:
    fitting = [sheet for sheet in sheets if not sheet.header.missing(wanted)]
    if len(fitting) > 1:
        one, other = (sheet.name for sheet in fitting[:2])
        raise refusal(
            "ambiguous_sheet",
            f'The sheets "{one}" and "{other}" both have the columns. Keep only one.',
        )
    return max(fitting or sheets, key=lambda sheet: len(sheet.header.places))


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


def _cells_of(column: Wanted, header: Header, lines: list[Line], totals: set[int]) -> Cells:
    place, found = header.place(column), {}
    for number, cells in lines:
        cell = cells[place] if place < len(cells) else ""
        if number in totals:
            if column.numeric and is_number(cell):
                found[number] = cell
        elif cell == "":
            if column.required and not column.may_be_blank:
                heading = header.heading(column)
                raise refusal("empty_cell", f'Row {number}, column "{heading}": the cell is empty.')
        elif column.required or column.holds is Holds.TEXT or str(cell).lower() not in _NOTHING:
            found[number] = cell
    return found


def _parse(
    column: Wanted, header: Header, cells: Cells, order: DateOrder | None, mark: str | None
) -> Mapping[int, Any]:
    if column.holds is Holds.TEXT:
        return {row: text_of(row, cell) for row, cell in cells.items()}
    if column.holds is Holds.DATE:
        return read_dates(cells, order=order, latest_year=column.latest_year)
    if column.holds is Holds.MONEY and not header.in_cents(column):
        return read_money(cells, decimal_mark=mark)
    return read_whole_numbers(cells, decimal_mark=mark)


def _check_totals(values: Mapping[int, int], cells: Cells, totals: set[int]) -> None:
    """Refuse a total that differs from the rows above it, since a row was lost or misread."""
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
