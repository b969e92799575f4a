"""Dates from cells. A column puts day or month first throughout, and is never guessed at."""

import re
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal
from enum import StrEnum

from casino.core.spreadsheets.cells import BadCell, Cell, Cells, plain

EXCEL_EPOCH = date(1899, 12, 30)
YEARS = range(1900, 10_000)

# English, German, French, Spanish, Italian, Portuguese and Dutch. Any unique beginning will do.
MONTHS = (
    "january januar janner janvier enero gennaio janeiro januari",
    "february februar fevrier febrero febbraio fevereiro februari",
    "march marz maerz mrz mars marzo marco maart mrt",
    "april avril abril aprile",
    "may mai mayo maggio maio mei",
    "june juni juin junio giugno junho",
    "july juli juillet julio luglio julho",
    "august aout agosto augustus",
    "september septembre septiembre settembre setembro",
    "october oktober octobre octubre ottobre outubro",
    "november novembre noviembre novembro",
    "december dezember decembre diciembre dicembre dezembro",
)
_ISO = re.compile(r"(19|20)\d\d-\d\d-\d\d")
_TIME = r"[t, ]+\d{1,2}:\d\d(:\d\d([.,]\d+)?)? ?([ap]\.?m\.?)? ?(z|utc|gmt|[+-]\d\d:?\d\d)?$"
_FILLER = r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th|er)\b|\b(of|de)\b"


class DateOrder(StrEnum):
    DAY_FIRST = "day_first"
    MONTH_FIRST = "month_first"


_ORDERS = tuple(DateOrder)


def read_dates(
    cells: Cells, *, order: DateOrder | None = None, latest_year: int | None = None
) -> dict[int, date]:
    """Read a column of dates, by row.

    A two-digit year is the last such year up to `latest_year`, and is refused without one.
    """
    readings = {row: _readings(row, cell, latest_year) for row, cell in cells.items()}
    source = "the order that was given"
    for row, each in readings.items():
        if len(each) == 1:
            if order is None:
                order, source = next(iter(each)), f"row {row}"
            elif order not in each:
                cause = f"does not have the {order.replace('_', ' ')}, unlike {source}."
                raise BadCell(row, cells[row], cause, "ambiguous_date")
    if order is None:
        for row, each in readings.items():
            one, other = each.values()
            if one != other:
                cause = (
                    f"could be {one.day} {one:%B %Y} or {other.day} {other:%B %Y}. "
                    f"Say whether the day or the month comes first, or write dates as {one}."
                )
                raise BadCell(row, cells[row], cause, "ambiguous_date")
    return {row: each[order or DateOrder.DAY_FIRST] for row, each in readings.items()}


def shown_order(cells: Cells, *, latest_year: int | None = None) -> DateOrder | None:
    """The order of the first date that can be read only one way."""
    for row, cell in cells.items():
        if len(readings := _readings(row, cell, latest_year)) == 1:
            return next(iter(readings))
    return None


def _readings(row: int, cell: Cell, latest_year: int | None) -> dict[DateOrder, date]:
    if isinstance(cell, date):
        return dict.fromkeys(_ORDERS, cell)
    if isinstance(cell, str) and _ISO.fullmatch(cell):  # Most are, and this way is quick.
        with suppress(ValueError):
            return dict.fromkeys(_ORDERS, date.fromisoformat(cell))
    text = plain(str(cell)) if isinstance(cell, str | Decimal) else ""
    if serial := re.fullmatch(r"([1-7]\d{4})([.,]\d+)?", text):  # Excel's count of days.
        return dict.fromkeys(_ORDERS, EXCEL_EPOCH + timedelta(days=int(serial[1])))
    readings = {}
    for order, (year, month, day) in _arrangements(text).items():
        if len(year) == 2 and latest_year is None:
            raise BadCell(row, cell, "needs all four digits of its year.", "ambiguous_date")
        with suppress(ValueError, OverflowError):
            full = int(year)
            if len(year) == 2 and latest_year:
                full = latest_year - (latest_year - full) % 100
            if full in YEARS:
                readings[order] = date(full, int(month), int(day))
    if not readings:
        raise BadCell(row, cell, "is not a date. Write it as year-month-day: 2026-12-31.")
    return readings


def _arrangements(text: str) -> dict[DateOrder, tuple[str, str, str]]:
    """Year, month and day, as each order would take them."""
    text = re.sub(_FILLER, " ", re.sub(_TIME, "", text))
    parts = re.findall(r"\d+|[^\W\d年月日]+", re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text))
    if len(parts) != 3:
        return {}
    first, second, third = parts
    if len(first) == 4 and first.isdigit():
        return dict.fromkeys(_ORDERS, (first, _month(second), third))
    if not first.isdigit():
        return dict.fromkeys(_ORDERS, (third, _month(first), second))
    if not second.isdigit():
        return dict.fromkeys(_ORDERS, (third, _month(second), first))
    return {
        DateOrder.DAY_FIRST: (third, second, first),
        DateOrder.MONTH_FIRST: (third, first, second),
    }


def _month(word: str) -> str:
    months = [number for number, names in enumerate(MONTHS, start=1) if f" {word}" in f" {names}"]
    return str(months[0]) if len(word) >= 3 and len(months) == 1 else word
