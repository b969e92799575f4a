"""Text from the bytes of a file that someone saved: a list, a count or a rule set."""

import codecs
import re
from typing import NamedTuple

import chardet

from games.refusals import Invalid

DETECTED = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be", "cp1252", "mac-roman", "cp850", "cp1250", "cp1254"),
    *("cp1251", "cp1253", "cp932", "gb18030", "big5hkscs", "cp949"),
)
"""The encodings that chardet may choose. With a longer list it is wrong more often."""
_ONLY_BY_NAME = (
    *("iso8859-1", "iso8859-2", "iso8859-15", "cp437", "cp852", "cp874", "cp950", "big5", "gbk"),
    *("cp1255", "cp1256", "cp1257", "cp1258", "koi8-r", "shift_jis", "euc_jp", "euc_kr"),
)
_MOST_BYTES_EXAMINED = 6_000_000
# chardet takes a few accents for Chinese or Japanese until it has seen sixteen of them.
_REPEATS = 8
# What word processors put in place of quotes and spaces, and the end-of-file mark of DOS.
_PLAIN_TEXT = str.maketrans("\u201c\u201d\u2018\u2019\u00a0", "\"\"'' ", "\x1a\ufeff\u200b")


class NotText(Exception):
    """The bytes are not text, or not in that encoding. The caller knows what they should be."""


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(content: bytes, encoding: str | None = None) -> Decoded:
    """Decode a file. If no `encoding` is named, chardet detects it."""
    content = content.removesuffix(b"\x1a")  # The end-of-file mark of DOS.
    if encoding:
        chosen = _named(encoding)
    else:
        chosen = chardet.detect(
            content * _REPEATS,
            include_encodings=DETECTED,
            max_bytes=_MOST_BYTES_EXAMINED,
            compat_names=False,
        )["encoding"]
    if chosen is None:
        raise NotText
    try:
        return Decoded(content.decode(chosen).removeprefix("\ufeff"), chosen)
    except UnicodeError:
        raise NotText from None


def as_typed(text: str) -> str:
    """The text with uniform line ends, and with plain quotes and spaces."""
    return re.sub(r"\r\n?", "\n", text).translate(_PLAIN_TEXT)


def _named(encoding: str) -> str | None:
    try:
        name = codecs.lookup(encoding).name
    except (LookupError, ValueError):
        name = None
    if name not in (*DETECTED, *_ONLY_BY_NAME):
        detail = f"“{encoding[:40]}” is not a known encoding. Name one such as utf-8 or cp1252."
        raise Invalid("unknown_encoding", detail, "encoding")
    return name
