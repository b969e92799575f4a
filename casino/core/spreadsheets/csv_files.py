"""Rows from delimited text, in whatever encoding it was saved."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress

from charset_normalizer import from_bytes

from casino.core.spreadsheets.cells import (
    MAX_COLUMNS,
    MAX_LINES,
    Line,
    refusal,
    tidy,
    too_many_rows,
)

SEPARATORS = "\t;|,"
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
LATIN_ENCODINGS = ("cp1252", "mac_roman", "cp850", "cp1250")
OTHER_ENCODINGS = ["cp1251", "cp1253", "cp932", "gb18030", "cp950", "cp949"]

_ACCENTED = "[\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u017f]"
_LETTER = f"(?:[A-Za-z]|{_ACCENTED})"
_SYMBOL = "[^\\x00-\\x7f\u00a0\u00b4\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u017f\u2013\u2014\u2019]"
# What a wrong guess looks like: "Wa³êsa", "JosŽ", "Èâàíîâ", "JosÃ©", or a piece of a DOS box.
_GARBLED = re.compile(
    f"{_LETTER}{_SYMBOL}{{1,3}}{_LETTER}"
    "|[a-z][\u00c0-\u00d6\u00d8-\u00de\u0152\u0160\u0178\u017d]"
    f"|{_ACCENTED}{{4}}|[\u00c2\u00c3]{_SYMBOL}|[a-z][\u201a\u2020\u2021]|[\u2500-\u25ff]"
)


def decode(content: bytes) -> str:
    # Guessing is unreliable on short files, so the usual encodings are tried in order first.
    for encoding in _likely_encodings(content):
        with suppress(UnicodeError):
            text = content.decode(encoding)
            if re.search("[\x00-\x08]", text.rstrip("\0")):
                break
            if encoding not in LATIN_ENCODINGS or not _GARBLED.search(text[:200_000]):
                return text.rstrip("\0\x1a")
    else:
        guess = from_bytes(content, cp_isolation=OTHER_ENCODINGS, language_threshold=0.3).best()
        if guess and (guess.coherence or guess.multi_byte_usage > 0.02):
            return str(guess)
    raise refusal(
        "unreadable_file",
        "The file is neither XLSX nor text in one known encoding. Save it as XLSX or CSV UTF-8.",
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


def _likely_encodings(content: bytes) -> tuple[str, ...]:
    for mark, encoding in BYTE_ORDER_MARKS.items():
        if content.startswith(mark):
            return (encoding,)
    start = content[:200]
    if start.count(0) > len(start) / 4:
        return ("utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be",)
    return ("utf-8", *LATIN_ENCODINGS)
