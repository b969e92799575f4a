"""Writes a list or report as CSV or as a formatted workbook, a row at a time."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, tzinfo
from decimal import Decimal
from enum import Enum
from typing import IO, Any

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_range

from games.refusals import Invalid

CSV_TYPE = "text/csv; charset=utf-8"
XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
MAX_WORKBOOK_ROWS = 1_048_576 - 2  # Excel's own limit, less the headings and the totals.
CHUNK_CHARACTERS = 64_000
WIDEST_COLUMN = 60


class Kind(Enum):
    """What a column holds, and the format in which a workbook shows it."""

    TEXT = "@"
    INTEGER = "#,##0"
    MONEY = "#,##0.00"
    NUMBER = "#,##0.0#"
    RATIO = "0.00%"
    DATE = "yyyy-mm-dd"
    TIME = "yyyy-mm-dd hh:mm:ss"


@dataclass(frozen=True)
class Column:
    heading: str
    kind: Kind = Kind.TEXT
    total: bool = False
    counted: bool = False
    """Whether an empty cell means "not yet counted", which marks the total as partial."""


@dataclass(frozen=True)
class Sheet:
    """Each row has a value, or None, for each column. Money is cents; a ratio is a part of 1."""

    title: str
    columns: Sequence[Column]
    rows: Iterable[Sequence[Any]]
    currency: str = "USD"
    zone: tzinfo = UTC

    @property
    def headings(self) -> list[str]:
        units = {Kind.MONEY: f" ({self.currency})", Kind.TIME: f" ({self.zone})"}
        return [column.heading + units.get(column.kind, "") for column in self.columns]

    def shown_rows(self) -> Iterator[list[Any]]:
        """Money in whole units, exactly, and times by the local clock."""
        for row in self.rows:
            yield [self._shown(value, c.kind) for value, c in zip(row, self.columns, strict=True)]

    def _shown(self, value: Any, kind: Kind) -> Any:
        if value is None:
            return None
        if kind is Kind.TEXT:
            return str(value).encode(errors="replace").decode()
        if kind is Kind.MONEY:
            return Decimal(round(value)).scaleb(-2)
        if kind is Kind.TIME:
            return value.astimezone(self.zone).replace(tzinfo=None, microsecond=0)
        return float(value) if kind in (Kind.RATIO, Kind.NUMBER) else value


def csv_chunks(sheet: Sheet) -> Iterator[bytes]:
    """The sheet as CSV, after a byte-order mark that tells Excel it is UTF-8.

    There is no row of totals, which a program would add in twice.
    """
    yield codecs.BOM_UTF8
    buffer = io.StringIO()
    writer = csv.writer(buffer)
    writer.writerow(map(_for_csv, sheet.headings))
    for row in sheet.shown_rows():
        writer.writerow(map(_for_csv, row))
        if buffer.tell() > CHUNK_CHARACTERS:
            yield buffer.getvalue().encode()
            buffer.seek(0)
            buffer.truncate()
    yield buffer.getvalue().encode()


def write_xlsx(file: IO[bytes], *sheets: Sheet) -> None:
    with Workbook(file, {"constant_memory": True}) as book:
        for sheet in sheets:
            _write_sheet(book, sheet)


def _for_csv(value: Any) -> Any:
    if isinstance(value, float):
        return f"{value:.6f}"
    if isinstance(value, str):
        # Also after ; and tab, where Excel splits the line in countries with a decimal comma.
        return re.sub(r'(^|[;\t\r\n])(?=[ "]*[=+@-])', r"\1'", value)
    return value


def _write_sheet(book: Any, sheet: Sheet) -> None:
    page = book.add_worksheet(_tab_name(sheet.title, taken=book.sheetnames))
    formats = [book.add_format({"num_format": column.kind.value}) for column in sheet.columns]
    widths = [len(heading) + 2 for heading in sheet.headings]
    totals = {place: 0 for place, column in enumerate(sheet.columns) if column.total}
    heading_format = book.add_format({"bold": True, "bottom": 1, "bg_color": "#E8ECEF"})
    for place, heading in enumerate(sheet.headings):
        page.write_string(0, place, heading, heading_format)
    last, partial_totals = 0, set()
    for last, row in enumerate(sheet.shown_rows(), start=1):
        if last > MAX_WORKBOOK_ROWS:
            raise Invalid("too_many_rows", "That is more rows than a workbook holds. Ask for CSV.")
        for place, value in enumerate(row):
            if value is not None:
                _write_cell(page, (last, place), value, formats[place])
                widths[place] = max(widths[place], _width(value))
                if place in totals:
                    totals[place] += value
            elif place in totals and sheet.columns[place].counted:
                partial_totals.add(place)
    if totals and last:
        _write_totals(book, page, sheet.columns, totals, partial_totals, last=last)
    for place, width in enumerate(widths):
        page.set_column(
            place, place, min(WIDEST_COLUMN, max(width, _width(totals.get(place, 0))) + 2)
        )
    page.freeze_panes(1, 0)
    page.autofilter(0, 0, last, len(widths) - 1)
    page.repeat_rows(0)
    page.set_landscape()
    page.fit_to_pages(1, 0)
    page.set_header(f"&L{sheet.title[:100].replace('&', '&&')}&RPage &P of &N")


def _write_cell(page: Any, at: tuple[int, int], value: Any, cell_format: Any) -> None:
    if not isinstance(value, str):
        page.write(*at, value, cell_format)
    elif value.startswith("<r>") and value.endswith("</r>"):
        # XlsxWriter would copy such text into the file as markup.
        page.write_rich_string(*at, value[0], value[1], value[2:], cell_format)
    else:
        page.write_string(*at, value, cell_format)


def _write_totals(
    book: Any,
    page: Any,
    columns: Sequence[Column],
    totals: dict[int, int],
    partial_totals: set[int],
    *,
    last: int,
) -> None:
    label = "Total (* leaves out what is not yet counted)" if partial_totals else "Total"
    for place, column in enumerate(columns):
        shown_as = column.kind.value + ('" *"' if place in partial_totals else "")
        style = book.add_format({"bold": True, "top": 1, "num_format": shown_as})
        if place in totals:  # SUBTOTAL follows the reader's filter.
            formula = f"=SUBTOTAL(109,{xl_range(1, place, last, place)})"
            page.write_formula(last + 1, place, formula, style, totals[place])
        else:
            page.write(last + 1, place, label if place == 0 else None, style)


def _width(value: Any) -> int:
    if isinstance(value, float):
        return len(f"{value:,.2f}") + 3
    return len(f"{value:,}" if isinstance(value, int | Decimal) else str(value))


def _tab_name(title: str, *, taken: Iterable[str]) -> str:
    """A name that Excel accepts for a tab: unique, up to 31 characters, and none forbidden."""
    name = base = re.sub(r"[\[\]:*?/\\'\x00-\x1f]", " ", title)[:31].strip() or "Sheet"
    used, copy = {each.casefold() for each in taken}, 1
    while name.casefold() in used:
        copy += 1
        name = f"{base[:27]} {copy}"
    return name
