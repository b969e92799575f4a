"""What a file is made of before its columns are known, and the limits on it."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from games.refusals import Invalid

MAX_BYTES = 5_000_000
MAX_UNZIPPED_BYTES = 30_000_000
MAX_ROWS = 50_000
MAX_LINES = MAX_ROWS + 10_000
"""Where reading stops. Titles, headings, notes and totals are lines, and are not rows."""
MAX_COLUMNS = 100
MAX_CELL_LENGTH = 2_000
HEADER_WITHIN = 30

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")


@dataclass(frozen=True)
class Unreadable:
    """A cell that could not be read. It is an error only if its column is wanted."""

    cause: str


Cell = str | Decimal | date | Unreadable
Line = tuple[int, list[Cell]]
"""A row's number in the file, and its cells. An empty cell is ""."""
Cells = dict[int, Cell]
"""The cells of one column that are not empty, by row number."""


class BadCell(Exception):
    """Becomes a refusal once the column's heading is added."""

    def __init__(self, row: int, cell: Cell, cause: str, code: str = "bad_cell") -> None:
        shown = cell.cause if isinstance(cell, Unreadable) else f'"{str(cell)[:40]}" {cause}'
        super().__init__(shown)
        self.row = row
        self.code = code


def refusal(code: str, detail: str) -> Invalid:
    return Invalid(code, detail, "file")


def too_many_rows(most: int = MAX_ROWS) -> Invalid:
    return refusal("file_too_large", f"The file has more than {most:,} rows. Split it.")


def tidy(text: str) -> Cell:
    """Clean a cell's text: plain spaces, no invisible marks, and composed accents.

    A spreadsheet error, or text that is too long, gives an `Unreadable`.
    """
    if len(text) > MAX_CELL_LENGTH:
        return Unreadable(f"the cell is longer than {MAX_CELL_LENGTH:,} characters.")
    text = " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())
    if re.fullmatch(r"#(N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|##+)", text):
        return Unreadable(f"the cell shows the error {text}.")
    return text


def text_of(row: int, cell: Cell) -> str:
    if isinstance(cell, Unreadable) or re.fullmatch(r"\d([.,]\d+)?E\+\d\d", str(cell)):
        raise BadCell(row, cell, "has lost digits in a spreadsheet. Format the column as text.")
    # Two ways in which exports keep a spreadsheet from taking text for something else.
    return re.sub(r"""^="(.*)"$|^'([=+@-].*)""", r"\1\2", str(cell))


def plain(text: str) -> str:
    """Lower case without accents, for matching words."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
