"""Money and whole numbers from cells. A column has one decimal mark, read from its own cells."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from casino.core.spreadsheets.cells import BadCell, Cell, Cells

LARGEST = 10**15
CURRENCY = (
    r"(?:US|CA|AU|NZ|HK|MX|[ACRS])?\$|[€£¥₹₱₩]|kr\.?|zł|Kč|Fr\."
    r"|USD|EUR|GBP|CAD|AUD|NZD|CHF|HKD|MOP|SGD|MXN|ZAR|SEK|NOK|DKK|PLN|CZK|PHP|BRL"
)
_SAME_CURRENCY = {"EUR": "€", "GBP": "£"} | dict.fromkeys(["USD", "CAD", "AUD", "NZD", "US$"], "$")
_OTHER_MARK = {".": ",", ",": "."}
_SPELLINGS = str.maketrans({"\u2212": "-", "\u2013": "-", "\u2019": " ", "'": " "})


@dataclass(frozen=True)
class _Written:
    """What a cell would mean under each decimal mark that it can be read with."""

    readings: dict[str, Decimal]
    currency: str = ""


def read_money(cells: Cells, *, decimal_mark: str | None = None) -> dict[int, int]:
    """Amounts in cents."""
    return _exactly(cells, decimal_mark, per_unit=100, otherwise="has a fraction of a cent.")


def read_whole_numbers(cells: Cells, *, decimal_mark: str | None = None) -> dict[int, int]:
    return _exactly(cells, decimal_mark, per_unit=1, otherwise="is not a whole number.")


def agreed_decimal_mark(columns: Iterable[Cells]) -> str | None:
    """The decimal mark on which all unambiguous cells agree, for columns that show none."""
    each = (_written(cell).readings for cells in columns for cell in cells.values())
    shown = {mark for readings in each if len(readings) == 1 for mark in readings}
    return shown.pop() if len(shown) == 1 else None


def is_number(cell: Cell) -> bool:
    return bool(_written(cell).readings)


def _exactly(cells: Cells, mark: str | None, *, per_unit: int, otherwise: str) -> dict[int, int]:
    values = {}
    for row, number in _numbers(cells, mark).items():
        if not number.is_finite() or abs(number) >= LARGEST // per_unit:
            raise BadCell(row, cells[row], "is too large.")
        values[row] = int(number * per_unit)
        if values[row] != number * per_unit:
            raise BadCell(row, cells[row], otherwise)
    return values


def _numbers(cells: Cells, mark: str | None) -> dict[int, Decimal]:
    written = {row: _written(cell) for row, cell in cells.items()}
    currency, source = "", "that was given"
    for row, each in written.items():
        if not each.readings:
            raise BadCell(row, cells[row], "is not a number.")
        currency = currency or each.currency
        if each.currency not in ("", currency):
            raise BadCell(row, cells[row], f"is in another currency than the {currency} above it.")
        if len(each.readings) == 1:
            if mark is None:
                mark, source = next(iter(each.readings)), f"of row {row}"
            elif mark not in each.readings:
                cause = f'does not fit the decimal mark "{mark}" {source}.'
                raise BadCell(row, cells[row], cause, "ambiguous_number")
    if mark is None:
        for row, each in written.items():
            small, large = sorted(each.readings.values(), key=abs)
            # Nobody writes a decimal comma after these signs.
            if small != large and not re.search(r"(?<!R)[$£] ?[\d-]+,", str(cells[row])):
                cause = f"could be {large} or {small.normalize():f}. Write it without grouping."
                raise BadCell(row, cells[row], cause, "ambiguous_number")
    return {row: each.readings[mark or "."] for row, each in written.items()}


def _written(cell: Cell) -> _Written:
    if isinstance(cell, Decimal):
        return _Written(dict.fromkeys(".,", cell))
    if not isinstance(cell, str) or len(cell) > 40:
        return _Written({})
    text, currency = cell.translate(_SPELLINGS), ""
    if sign := re.search(rf"(?<![\d.,] )(?<![\d.,])(?:{CURRENCY})|(?:{CURRENCY})\)?$", text, re.I):
        written = sign[0].rstrip(")")
        currency = _SAME_CURRENCY.get(written.upper(), written.upper())
        text = text.replace(written, "", 1)
    text = re.sub(r"(?<=\d)[.,]--?$", "", text.strip())  # "100,-" is a round hundred.
    if text == "-":  # An accountant's zero.
        text = "0"
    negative = re.fullmatch(r"\((.*)\)|-(.*)|(.*)-", text)
    digits = ("".join(negative.groups("")) if negative else text.removeprefix("+")).strip()
    readings = {mark: _under(mark, digits) for mark in ".,"}
    return _Written(
        {mark: -n if negative else n for mark, n in readings.items() if n is not None}, currency
    )


def _under(mark: str, digits: str) -> Decimal | None:
    group = f"[{_OTHER_MARK[mark]} ]"
    whole = rf"\d*|[1-9]\d{{0,2}}(?:{group}\d{{3}})+|[1-9]\d?(?:{group}\d\d)+{group}\d{{3}}"
    parts = re.fullmatch(rf"({whole})(?:[{mark}](\d+))?", digits)
    if not parts or not digits:
        return None
    return Decimal(re.sub(group, "", parts[1]) + (f".{parts[2]}" if parts[2] else ""))
