"""What the headings of a count file mean.

>>> [bill_named(heading) for heading in ("$20", "Qty of 20s", "Twenties (value)", "$25", "Seal")]
[(20, ''), (20, 'number'), (20, 'value'), (0, ''), None]
"""

import re
from decimal import Decimal
from functools import lru_cache, partial

from casino.core.spreadsheets.amounts import CURRENCY, is_number
from casino.core.spreadsheets.cells import Cell, Unreadable, plain
from casino.core.spreadsheets.reading import FileColumn, Holds, Wanted

_BILL_WORDS = {
    **{"ones": 1, "singles": 1, "twos": 2, "fives": 5, "tens": 10, "twenties": 20},
    **{"fifties": 50, "hundreds": 100},
}
BILLS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
# Words in a heading that say whether its cells count bills or give their value. Without any, that
# is worked out from the cells.
_MEASURES = {
    "number": r"\b(qty|quantity|count|number|num|no|pieces|pcs)\b\.?( of\b)?"
    r"|#( ?of\b)?|(?<![a-z])x\b|\u00d7",
    "value": r"\b(value|amount|amt|total)\b( of\b)?",
}
_UNIT = rf"\s*(?:{CURRENCY})?\s*"
_BILL = re.compile(
    rf"(?:(?:bills?|notes?) *)?{_UNIT}(\d[\d.,]*|{'|'.join(_BILL_WORDS)}){_UNIT}"
    r"(?:['\u2019]?s)? *(?:dollars?|euros?|pounds?)? *(?:bills?|notes?)?",
    re.IGNORECASE,
)
_MONEY_WORDS = re.compile(
    r"\b(amount|bill|cash|cent|change|check|cheque|chip|coin|coupon|credit|currency|dime|dollar"
    r"|drop|euro|halve|loose|marker|misc|money|nickel|note|other|pennie|penny|plaque|promo|quarter"
    rf"|silver|ticket|tito|token|total|value|voucher)s?\b|(?<![a-z])({CURRENCY})(?![a-z])",
    re.IGNORECASE,
)
_NOT_IN_THE_BOX = re.compile(
    r"\b(badge|box|diff|difference|employee|estimated?|expected|id|over|pit|seal|short|system|time"
    r"|variance|weight)\b"
)


@lru_cache(maxsize=1024)
def bill_named(heading: Cell) -> tuple[int, str] | None:
    """The bill that a heading names, and whether its cells hold a number or a value.

    The bill is 0 for a sum that is no bill. The result is None if the heading names no sum at all.
    """
    text = re.sub(r"[_()\[\]:]", " ", str(heading))
    measures = [name for name, words in _MEASURES.items() if re.search(words, text, re.IGNORECASE)]
    text = re.sub("|".join(_MEASURES.values()), " ", text, flags=re.IGNORECASE)
    named = _BILL.fullmatch(" ".join(text.split()))
    if named is None:
        return None
    digits = re.sub(r"[.,]00?$|(?<=^1)[.,](?=000)", "", named[1]).lower()
    bill = next((bill for bill in BILLS if digits == str(bill)), _BILL_WORDS.get(digits, 0))
    measure = measures[0] if measures else ""
    # "Count 1" and "Amount 2" are the first and second of something, and name no bill.
    if measure and named[0] == named[1] and named[1] in ("1", "2", "3"):
        return None
    return bill, measure


def bill_column(bill: int, measure: str = "") -> str:
    return f"{measure} of {bill}s" if measure else f"{bill}s"


def _names_bill(bill: int, measure: str, heading: Cell) -> bool:
    return bill_named(heading) == (bill, measure)


def _bills(measure: str, holds: Holds) -> list[Wanted]:
    return [
        Wanted(
            bill_column(bill, measure),
            holds,
            required=False,
            recognises=partial(_names_bill, bill, measure),
        )
        for bill in BILLS
    ]


COLUMNS = (
    Wanted("table", aliases=("table code", "table no", "table number", "table id")),
    Wanted("shift", aliases=("shift no", "shift number"), required=False),
    Wanted("gaming day", Holds.DATE, ("gaming date", "day", "date"), required=False),
    Wanted(
        "amount",
        Holds.MONEY,
        ("drop", "total", "counted", "drop amount", "total drop", "counted drop"),
        required=False,
    ),
    Wanted("cash", Holds.MONEY, required=False),
    Wanted(
        "coins",
        Holds.MONEY,
        (
            "coin",
            "loose coin",
            "loose coins",
            "coin total",
            "coins total",
            "total coins",
            "coin value",
            "coin amount",
        ),
        required=False,
    ),
    *_bills("", Holds.WHOLE_NUMBER),
    *_bills("number", Holds.WHOLE_NUMBER),
    *_bills("value", Holds.MONEY),
    # Read only to be refused: a column of money that was passed over would make the box short.
    Wanted("unknown bill", required=False, recognises=partial(_names_bill, 0, "")),
)


def is_figure(cell: Cell) -> bool:
    """Whether a cell holds a number other than zero, or a formula or error that may hide one."""
    return isinstance(cell, Unreadable) or (is_number(cell) and bool(re.search("[1-9]", str(cell))))


def seems_money(column: FileColumn) -> bool:
    """Whether a column that is not read looks like money, by its heading or its figures."""
    heading = plain(column.heading).replace("_", " ")
    if _NOT_IN_THE_BOX.search(heading):
        return False
    if _MONEY_WORDS.search(heading) or bill_named(column.heading):
        return True
    return any(_is_written_as_money(cell) for cell in column.cells.values() if is_figure(cell))


def _is_written_as_money(cell: Cell) -> bool:
    if isinstance(cell, Decimal):
        return cell != cell.to_integral_value()
    return isinstance(cell, str) and bool(re.search(rf"[.,]\d\d?$|{CURRENCY}", cell))
