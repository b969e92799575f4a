"""Rows from delimited text."""

import csv
import io
import re
from collections.abc import Iterator

from casino.core.spreadsheets.cells import (
    MAX_COLUMNS,
    MAX_LINES,
    Line,
    refusal,
    tidy,
    too_many_rows,
)
from games.decoding import Decoded, NotText, decode
from games.refusals import Invalid

SEPARATORS = "\t;|,"


def read_text(content: bytes, encoding: str | None) -> Decoded:
    try:
        text, encoding = decode(content, encoding)
    except NotText:
        raise _not_text(encoding) from None
    text = text.rstrip("\0\x1a")
    if re.search("[\x00-\x08]", text):
        raise _not_text(encoding)
    return Decoded(text, encoding)


def _not_text(encoding: str | None) -> Invalid:
    return refusal(
        "unreadable_file",
        f"The file is neither XLSX nor text in {encoding or 'a known encoding'}. "
        "Save it as XLSX or CSV UTF-8, or say which encoding it has.",
    )


def separators_to_try(text: str) -> str:
    declared = re.match(r'"?sep=(.)', text, re.IGNORECASE)
    return declared[1] if declared and declared[1] not in '"\r' else SEPARATORS


def read_lines(text: str, separator: str, *, strict: bool = True) -> Iterator[Line]:
    """Rows are numbered as a spreadsheet shows them, empty ones included."""
    text = re.sub(rf'" +(?=[{re.escape(separator)}\r\n]|\Z)', '"', text) if '" ' in text else text
    stream = io.StringIO(text, newline="")
    records = csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=strict)
    number = filled = 0
    try:
        for number, record in enumerate(records, start=1):
            if "".join(record).strip():
                filled += 1
                if filled > MAX_LINES:
                    raise too_many_rows()
                yield number, [tidy(cell) for cell in record[:MAX_COLUMNS]]
    except csv.Error:
        raise refusal(
            "unreadable_file",
            f"Row {number + 1}: a quotation mark is misplaced or never closed, or a cell is huge.",
        ) from None
