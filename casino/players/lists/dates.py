"""The dates of a list, among which stand years alone, words, and placeholders for the unknown."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from typing import NamedTuple

from casino.core.spreadsheets.cells import BadCell, Cell, Cells, Unreadable, refusal
from casino.core.spreadsheets.dates import DateOrder, read_dates, shown_order
from casino.core.spreadsheets.sheets import FileColumn
from casino.players import spelling
from casino.players.lists.columns import ListField, ListSheet

_UNKNOWN = r"n a|na|null|none|unk(nown)?|not (known|given|available)|[0x ]+|[9 ]{6,}"
_TOO_EARLY = r"(.* )?(0001|1753|1800|1899)( .*)?|(0001|1753|1800|1899)\d{4}"
_PLACEHOLDERS = {
    ListField.DATE_OF_BIRTH: re.compile(rf"{_UNKNOWN}|{_TOO_EARLY}|(.* )?9999( .*)?|9999\d{{4}}"),
    ListField.STARTS_ON: re.compile(f"{_UNKNOWN}|{_TOO_EARLY}"),
    ListField.ENDS_ON: re.compile(
        rf"{_UNKNOWN}|{_TOO_EARLY}|(for )?life( ?time)?|(indefinite|permanent)(ly)?"
        "|open( ended)?|never|"
    ),
}
# 1969, 00/00/1969, 1969-00-00, 19690000, 03/1969 and c. 1969.
_YEAR_ALONE = re.compile(
    r"((0+|x+|ca?|circa|about) )*(\d\d? (0+ |x+ )?)?(?P<year>(19|20)\d\d)(0000|( (0+|x+))*)"
)
_YEARS_AHEAD = {ListField.DATE_OF_BIRTH: 0, ListField.STARTS_ON: 1, ListField.ENDS_ON: 79}
"""Where a two-digit year may fall."""


class Dates(NamedTuple):
    by_field: Mapping[ListField, Mapping[int, date]]
    birth_years: Mapping[int, int]


def read(sheet: ListSheet, order: DateOrder | None, today: date) -> Dates:
    """A column that does not show whether the day comes first goes by the others, if they agree."""
    columns = {field: each for field in _PLACEHOLDERS for each in sheet.columns_for(field)}
    cells = {field: _filled(field, column.cells) for field, column in columns.items()}
    years = {
        row: year
        for each in (
            *sheet.columns_for(ListField.BIRTH_YEAR),
            *sheet.columns_for(ListField.DATE_OF_BIRTH),
        )
        for row, cell in each.cells.items()
        if (year := _year_alone(cell))
    }
    if born := cells.get(ListField.DATE_OF_BIRTH):
        cells[ListField.DATE_OF_BIRTH] = {
            row: cell for row, cell in born.items() if row not in years or not _year_alone(cell)
        }
    latest = {field: today.year + ahead for field, ahead in _YEARS_AHEAD.items()}
    shown = {}
    for field, column in columns.items():
        with naming(column):
            shown[field] = shown_order(cells[field], latest_year=latest[field])
    orders = set(shown.values()) - {None}
    agreed = orders.pop() if len(orders) == 1 else None
    by_field: dict[ListField, Mapping[int, date]] = {field: {} for field in _PLACEHOLDERS}
    for field, column in columns.items():
        its_order = order or (None if shown[field] else agreed)
        with naming(column):
            by_field[field] = read_dates(cells[field], order=its_order, latest_year=latest[field])
    return Dates(by_field, years)


@contextmanager
def naming(column: FileColumn) -> Iterator[None]:
    try:
        yield
    except BadCell as fault:
        raise refusal(fault.code, f'Row {fault.row}, column "{column.heading}": {fault}') from None


def _filled(field: ListField, cells: Cells) -> Cells:
    return {row: cell for row, cell in cells.items() if not _is_placeholder(field, cell)}


def _is_placeholder(field: ListField, cell: Cell) -> bool:
    if isinstance(cell, date):
        return cell.year < 1900 or (cell.year == 9999 and field is ListField.DATE_OF_BIRTH)
    if isinstance(cell, Unreadable):
        return False
    is_blank = re.fullmatch(r"[-\u2013\u2014./ ]+|\?\?[-?./]*", str(cell))
    return bool(is_blank or _PLACEHOLDERS[field].fullmatch(_words(cell)))


def _year_alone(cell: Cell) -> int | None:
    found = None if isinstance(cell, date | Unreadable) else _YEAR_ALONE.fullmatch(_words(cell))
    return int(found["year"]) if found else None


def _words(cell: Cell) -> str:
    return " ".join(spelling.words(str(cell)))
