"""Rows from the sheets of an XLSX workbook."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from datetime import date, datetime
from decimal import Decimal
from itertools import islice
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.reader.excel import ExcelReader

from casino.core.spreadsheets.cells import (
    MAX_COLUMNS,
    MAX_LINES,
    MAX_UNZIPPED_BYTES,
    Cell,
    Line,
    Unreadable,
    refusal,
    tidy,
    too_many_rows,
)
from games.refusals import Refusal

LAST_ROW = 1_048_576
NOT_CALCULATED = Unreadable(
    "the formula has no saved result. Open the file in a spreadsheet program and save it again."
)


def read_sheets(content: bytes) -> tuple[dict[str, list[Line]], list[str]]:
    """The visible sheets by name, and the names of the hidden ones."""
    try:
        with warnings.catch_warnings(action="ignore"):  # About styles that openpyxl leaves out.
            return _read_sheets(content), _hidden_sheets(content)
    except Refusal:
        raise
    except Exception as error:  # A damaged workbook surfaces as almost any exception.
        raise refusal(
            "unreadable_file", "The file is damaged, or is not XLSX. Save it as XLSX or CSV."
        ) from error


def _read_sheets(content: bytes) -> dict[str, list[Line]]:
    markup = _unzip(content)
    if len(re.findall(rb"</(?:\w+:)?(?:v|is)></(?:\w+:)?c></(?:\w+:)?row>", markup)) > MAX_LINES:
        raise too_many_rows()
    has_formulas = re.search(rb"<(\w+:)?f[ >/]", markup)
    # Programs that cannot calculate save a 0, and ask whoever opens the file to do it.
    distrust_zero = re.search(rb'fullCalcOnLoad="(1|true)"', markup)
    formulas = {
        (sheet, number, column)
        for sheet, number, row in (_rows(content, results=False) if has_formulas else ())
        for column, cell in enumerate(row)
        if cell.data_type == "f"
    }
    sheets: dict[str, list[Line]] = {}
    for sheet, number, row in _rows(content, results=True):
        cells = [
            NOT_CALCULATED
            if (sheet, number, column) in formulas and _lacks_result(cell, bool(distrust_zero))
            else _value(cell)
            for column, cell in enumerate(row)
        ]
        if any(cell != "" for cell in cells):
            sheets.setdefault(sheet, []).append((number, cells))
            if len(sheets[sheet]) > MAX_LINES:
                raise too_many_rows()
    return sheets


def _hidden_sheets(content: bytes) -> list[str]:
    # Loading the whole workbook again would also read all of its text.
    reader = ExcelReader(io.BytesIO(content), read_only=True)
    reader.read_manifest()
    reader.read_workbook()
    return [sheet.name for sheet in reader.parser.sheets if sheet.state != "visible"]


def _unzip(content: bytes) -> bytes:
    """All the workbook's XML, joined, or a refusal if it unzips to too much.

    No part is read past the size that it declares, so the declared sizes are a true bound.
    """
    with ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNZIPPED_BYTES:
            limit = f"{MAX_UNZIPPED_BYTES // 1_000_000} MB"
            raise refusal("file_too_large", f"The workbook unzips to more than {limit}. Split it.")
        markup = []
        for part in archive.infolist():
            if part.filename.endswith(".xml"):
                with archive.open(part) as stream:
                    markup.append(stream.read(part.file_size))
        return b"".join(markup)


def _rows(content: bytes, *, results: bool) -> Iterator[tuple[str, int, list[Any]]]:
    book: Any = load_workbook(io.BytesIO(content), read_only=True, data_only=results)
    with closing(book):
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                continue
            sheet.reset_dimensions()  # Some programs declare too few rows.
            rows = islice(sheet.iter_rows(max_col=MAX_COLUMNS), LAST_ROW)
            gap = None  # One tuple stands for every row left out, and may come a million times.
            for number, row in enumerate(rows, start=1):
                if row is gap:
                    continue
                if used := [place for place, cell in enumerate(row) if cell is not EMPTY_CELL]:
                    yield sheet.title, number, row[: used[-1] + 1]
                else:
                    gap = row


def _lacks_result(cell: Any, distrust_zero: bool) -> bool:
    if cell.value is None:
        return bool(cell.data_type != "str")  # A formula may give empty text.
    return distrust_zero and cell.value == 0


def _value(cell: Any) -> Cell:
    match cell.value:
        case None:
            return ""
        case bool():
            return str(cell.value).upper()
        case int() if re.fullmatch("00+", cell.number_format or ""):  # Such as a card number.
            return str(cell.value).zfill(len(cell.number_format))
        case int() | float():  # Six places: past them is only the noise of binary fractions.
            return Decimal(f"{cell.value:.6f}".rstrip("0").rstrip("."))
        case datetime():
            return cell.value.date()
        case date():
            return cell.value
    return tidy(str(cell.value))
