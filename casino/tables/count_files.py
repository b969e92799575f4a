"""What a count room's CSV or XLSX file says is in each box. This needs no database.

A column that may hold money is never passed over in silence. It is read; or it is named in a
refusal, if the box would be short without it; or it is named in a warning.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date

from casino.core.spreadsheets.amounts import is_number, read_money, read_whole_numbers
from casino.core.spreadsheets.cells import MAX_COLUMNS, BadCell
from casino.core.spreadsheets.reading import DateOrder, FileColumn, Reading, Row, read_file
from casino.tables.count_columns import BILLS, COLUMNS, bill_column, is_figure, seems_money
from games.money import MAX_AMOUNT, format_amount
from games.refusals import Invalid, Refusal

MAX_BOXES = 500


@dataclass(frozen=True)
class BoxCount:
    row: Row
    table: str
    shift: int | str | None
    """The shift's number or its name."""
    gaming_day: date | None
    amount: int


@dataclass(frozen=True)
class CountFile:
    boxes: list[BoxCount]
    columns: list[FileColumn]
    warnings: list[str]
    encoding: str | None


def read_counts(
    content: bytes,
    *,
    date_order: DateOrder | None = None,
    decimal_mark: str | None = None,
    encoding: str | None = None,
) -> CountFile:
    file = read_file(
        content,
        COLUMNS,
        date_order=date_order,
        decimal_mark=decimal_mark,
        encoding=encoding,
        most_rows=MAX_BOXES,
    )
    unread_money = [each for each in file.columns if not each.read_as and seems_money(each)]
    boxes = []
    for row in file.rows:
        with about(row):
            unread = [each for each in unread_money if is_figure(each.cells.get(row.number, ""))]
            amount = _amount(row, unread, file.decimal_mark)
            shift = _shift(row, file.decimal_mark)
        boxes.append(BoxCount(row, row["table"].upper(), shift, row["gaming day"], amount))
    return CountFile(boxes, file.columns, list(_warnings(file)), file.encoding)


@contextmanager
def about(row: Row) -> Iterator[None]:
    """Puts the row's number before any refusal."""
    try:
        yield
    except Refusal as refusal:
        raise row.refusal(refusal.code, refusal.detail) from None


def _shift(row: Row, decimal_mark: str | None) -> int | str | None:
    written: str | None = row["shift"]
    if written is None or written.lower() in ("-", "n/a", "null", "none"):
        return None
    number = re.sub(r"^(shift|no\.?|#) ?", "", written, flags=re.IGNORECASE)
    if not is_number(number):
        return written
    try:
        return read_whole_numbers({row.number: number}, decimal_mark=decimal_mark)[row.number]
    except BadCell as fault:
        raise Invalid(fault.code, f"The shift {fault}") from None


def _amount(row: Row, unread: list[FileColumn], decimal_mark: str | None) -> int:
    """The amount in one box. `unread` are the columns that look like money but are not read."""
    if row["unknown bill"] not in (None, "0"):
        known = ", ".join(map(str, BILLS))
        raise Invalid("unknown_bill", f'Bills are {known}. Put other money under "coins".')
    stated: int | None = row["amount"]
    parts = _sum_of_parts(row)
    amount = parts if stated is None else stated
    if stated is None and unread:
        raise Invalid(
            "unread_money" if parts is not None else "no_amount",
            f"Column {_name(unread[0])} seems to hold money, and is not one that can be read. "
            'Add a "total" column for the whole box, put that money under "coins", or remove it.',
        )
    if amount is None:
        raise Invalid("no_amount", 'There is no count. Give bills or an "amount", even if it is 0.')
    if not 0 <= amount <= MAX_AMOUNT:
        raise Invalid("bad_amount", f"A box holds from 0.00 to {format_amount(MAX_AMOUNT)}.")
    if parts is None:
        _require_room_for_coins(amount, row["coins"] or 0)
    elif amount not in (parts, parts + _value_of(unread, row, decimal_mark)):
        raise Invalid(
            "wrong_total",
            f"The bills and coins come to {format_amount(parts)}, which is not the amount.",
        )
    return amount


def _sum_of_parts(row: Row) -> int | None:
    """The coins plus the bills or cash, or None if the row has neither bills nor cash."""
    cash: int | None = row["cash"]
    coins: int = row["coins"] or 0
    if min(coins, cash or 0) < 0:
        raise Invalid("bad_amount", f"A box holds from 0.00 to {format_amount(MAX_AMOUNT)}.")
    bills = _value_of_bills(row, coins)
    if bills is not None:
        if cash not in (None, bills, bills + coins):
            raise Invalid(
                "wrong_total", f"The bills come to {format_amount(bills)}, which is not the cash."
            )
        return bills + coins
    if cash is None:
        return None
    if coins % 100 and _may_include(cash, coins) and row["amount"] is None:
        raise Invalid(
            "ambiguous_coins",
            f"This is {format_amount(cash)} if the cash includes the coins, and "
            f'{format_amount(cash + coins)} if it does not. Add a "total" column.',
        )
    return cash if row["amount"] == cash and _may_include(cash, coins) else cash + coins


def _value_of_bills(row: Row, coins: int) -> int | None:
    """The value of a row's bills. A sheet may give how many of each, their value, or both."""
    plain, numbers, values = (
        {bill: cell for bill in BILLS if (cell := row[bill_column(bill, measure)]) is not None}
        for measure in ("", "number", "value")
    )
    if not (plain or numbers or values):
        return None
    if min([*plain.values(), *numbers.values(), *values.values()]) < 0:
        raise Invalid("bad_amount", "A count cannot be negative.")
    known = values | {bill: 100 * bill * many for bill, many in numbers.items()}
    for bill, worth in known.items():
        other_columns_agree = values.get(bill, worth) == worth and (
            bill not in plain or worth in (100 * plain[bill], 100 * bill * plain[bill])
        )
        if worth % (100 * bill) or not other_columns_agree:
            raise Invalid("wrong_total", f"The number and the value of the {bill}s do not agree.")

    unsaid = {bill: cell for bill, cell in plain.items() if bill not in known}
    as_numbers: int = sum(known.values()) + 100 * sum(bill * many for bill, many in unsaid.items())
    as_values: int = sum(known.values()) + 100 * sum(unsaid.values())
    if as_values == as_numbers or any(cell % bill for bill, cell in unsaid.items()):
        return as_numbers
    if row["amount"] is None and row["cash"] is None:
        raise Invalid(
            "ambiguous_bills",
            f"This is {format_amount(as_numbers + coins)} if the cells are numbers of bills, and "
            f'{format_amount(as_values + coins)} if they are values. Add an "amount" column.',
        )
    stated_as_values = as_values + coins in (row["amount"], row["cash"]) or as_values == row["cash"]
    return as_values if stated_as_values else as_numbers


def _may_include(amount: int, coins: int) -> bool:
    """Whether an amount could include these coins. The rest is bills, so it must have no cents."""
    return 0 <= coins <= amount and (amount - coins) % 100 == 0


def _require_room_for_coins(amount: int, coins: int) -> None:
    if coins and not _may_include(amount, coins):
        raise Invalid(
            "wrong_total",
            f"The amount is the whole box, but {format_amount(amount)} cannot include coins of "
            f'{format_amount(coins)}. To have the coins added to it, head its column "cash".',
        )


def _value_of(columns: list[FileColumn], row: Row, decimal_mark: str | None) -> int:
    value = 0
    for column in columns:
        with suppress(BadCell):
            cell = {row.number: column.cells[row.number]}
            value += read_money(cell, decimal_mark=decimal_mark)[row.number]
    return value


def _warnings(file: Reading) -> Iterator[str]:
    """Warnings about a file. They name no amount, since the other counter may see the screen."""
    for column in file.columns:
        if not column.read_as and any(map(is_figure, column.cells.values())):
            yield f"Column {_name(column)} holds figures, and was not read."
    if any(map(_leaves_coins_out, file.rows)):
        yield "The coins were taken to be part of the amount, and were not added to it."
    for sheet in file.unread_sheets:
        yield f'The sheet "{sheet}" was not read.'
    if len(file.columns) == MAX_COLUMNS:
        yield f"Only the first {MAX_COLUMNS} columns were read."


def _leaves_coins_out(row: Row) -> bool:
    if not row["coins"] or _value_of_bills(row, row["coins"]) is not None:
        return False
    return row["cash"] in (None, row["amount"])


def _name(column: FileColumn) -> str:
    return f'"{column.heading[:40]}"' if column.heading else f"{column.letter}, with no heading,"
