"""One counter's drop counts, from the CSV or XLSX file that a count room saves."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial

from django.db import transaction

from accounting.models import Shift
from casino.audit.actors import Actor
from casino.spreadsheets.amounts import CURRENCY
from casino.spreadsheets.cells import Cell
from casino.spreadsheets.reading import DateOrder, Holds, Row, Wanted, read_rows
from casino.tables import counting
from casino.tables.state import LockedTable, at_table, find_table
from games.money import MAX_AMOUNT, format_amount
from games.refusals import Invalid, Refusal

MAX_BOXES = 500

BILLS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)

_UNIT = rf"\s*(?:{CURRENCY})?\s*"
_BILL_HEADING = re.compile(
    rf"(?:(?:bills?|notes?)[ _]*)?{_UNIT}(\d[\d.,]*){_UNIT}(?:['\u2019]?s|[ _]*(?:bills?|notes?))?",
    re.I,
)


def _bill_named(heading: Cell) -> int | None:
    """`$20`, `20s` and `20.00 EUR bills` are 20. Any other sum of money is 0."""
    named = _BILL_HEADING.fullmatch(str(heading))
    if named is None:
        return None
    digits = re.sub(r"[.,]00?$|(?<=^1)[.,](?=000)", "", named[1])
    return next((bill for bill in BILLS if digits == str(bill)), 0)


def _names_bill(bill: int, heading: Cell) -> bool:
    return _bill_named(heading) == bill


_AMOUNT_HEADINGS = ("drop", "total", "cash", "counted", "drop amount", "total drop", "counted drop")
_COLUMNS = (
    Wanted("table", aliases=("table code", "table no", "table number", "table id")),
    Wanted("shift", Holds.WHOLE_NUMBER, ("shift no", "shift number"), required=False),
    Wanted("gaming day", Holds.DATE, ("gaming date", "day", "date"), required=False),
    Wanted("amount", Holds.MONEY, _AMOUNT_HEADINGS, required=False),
    Wanted("coins", Holds.MONEY, ("coin",), required=False),
    *(
        Wanted(
            f"{bill}s", Holds.WHOLE_NUMBER, required=False, recognises=partial(_names_bill, bill)
        )
        for bill in BILLS
    ),
    # Read only to be refused: a column of money that was passed over would make the box short.
    Wanted("unknown bill", required=False, recognises=partial(_names_bill, 0)),
)


@transaction.atomic
def import_counts(
    content: bytes,
    *,
    by: Actor,
    now: datetime,
    date_order: DateOrder | None = None,
    decimal_mark: str | None = None,
) -> list[Shift]:
    """Record every row as a blind count, or none. Return the boxes in the file's order."""
    rows = read_rows(content, _COLUMNS, date_order=date_order, decimal_mark=decimal_mark)
    if len(rows) > MAX_BOXES:
        raise Invalid("file_too_large", f"A file may count {MAX_BOXES} boxes. Split it.", "file")
    by_table: dict[str, list[tuple[Row, int]]] = defaultdict(list)
    for row in rows:
        with _about(row):
            by_table[find_table(row["table"].upper()).code].append((row, _amount(row)))

    counted: dict[int, Shift] = {}
    # In code order, so that two files can never each hold a table that the other waits for.
    for code in sorted(by_table):
        with at_table(code, by=by, now=now) as at:
            for row, amount in by_table[code]:
                with _about(row):
                    shift = _shift(at, row)
                    _require_first_mention(shift, counted)
                    counted[row.number] = counting.count(at, shift.number, amount)
    return [counted[row.number] for row in rows]


@contextmanager
def _about(row: Row) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise row.refusal(refusal.code, refusal.detail) from None


def _amount(row: Row) -> int:
    stated: int | None = row["amount"]
    amount = _value_of_bills(row)
    if amount is None:
        amount = stated
    if amount is None:
        raise Invalid("no_amount", 'There is no count. Give bills or an "amount", even if it is 0.')
    if not 0 <= amount <= MAX_AMOUNT:
        raise Invalid("bad_amount", f"A box holds from 0.00 to {format_amount(MAX_AMOUNT)}.")
    if stated not in (None, amount):
        raise Invalid(
            "wrong_total", f"The bills come to {format_amount(amount)}, which is not the amount."
        )
    return amount


def _value_of_bills(row: Row) -> int | None:
    """Count sheets give either how many there are of each bill, or what they are worth."""
    if row["unknown bill"] not in (None, "0"):
        known = ", ".join(map(str, BILLS))
        raise Invalid("unknown_bill", f'Bills are {known}. Put other money under "coins".')
    cells = {bill: row[f"{bill}s"] for bill in BILLS if row[f"{bill}s"] is not None}
    if not cells:
        return None
    coins: int = row["coins"] or 0
    if min(coins, *cells.values()) < 0:
        raise Invalid("bad_amount", "A count cannot be negative.")
    as_numbers: int = coins + 100 * sum(bill * many for bill, many in cells.items())
    as_values: int = coins + 100 * sum(cells.values())
    if as_values == as_numbers or any(cell % bill for bill, cell in cells.items()):
        return as_numbers
    if row["amount"] is None:
        raise Invalid(
            "ambiguous_bills",
            f"This is {format_amount(as_numbers)} if the cells are numbers of bills, and "
            f'{format_amount(as_values)} if they are values. Add an "amount" column.',
        )
    return as_values if row["amount"] == as_values else as_numbers


def _shift(at: LockedTable, row: Row) -> Shift:
    code, number, day = at.table.code, row["shift"], row["gaming day"]
    if number is not None:
        shift = counting.find_shift(at, number)
        if day not in (None, shift.gaming_day):
            raise Invalid(
                "wrong_gaming_day",
                f"{code} shift {number} belongs to gaming day {shift.gaming_day}, not {day}.",
            )
        return shift
    if day is None:
        raise Invalid("no_shift", 'Name the box by its "shift" or its "gaming day".')
    shifts = list(Shift.objects.filter(tray_id=at.table.tray_id, gaming_day=day).order_by("number"))
    if not shifts:
        raise Invalid("unknown_shift", f"Table {code} has no shift on gaming day {day}.")
    if len(shifts) > 1:
        numbers = ", ".join(str(shift.number) for shift in shifts)
        raise Invalid(
            "ambiguous_shift", f'{code} has shifts {numbers} on {day}. Add a "shift" column.'
        )
    return shifts[0]


def _require_first_mention(shift: Shift, counted: dict[int, Shift]) -> None:
    for row_number, earlier in counted.items():
        if earlier == shift:
            raise Invalid("duplicate_box", f"Row {row_number} has already counted this box.")
