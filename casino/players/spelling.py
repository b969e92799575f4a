"""Comparing names and card numbers however they were typed.

>>> name_key("O'BRIEN-Søndergård,  Zoë")
'obrien sondergard zoe'
>>> card_key("00 4417-a")
'4417A'
"""

import re

from casino.core.spreadsheets.cells import plain

# Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {
        "ø": "o",
        "ł": "l",
        "đ": "d",
        "ð": "d",
        "ħ": "h",
        "\u0131": "i",
        "æ": "ae",
        "œ": "oe",
        "þ": "th",
    }
)
_WORD = re.compile(r"[^\W_]+")
_WITHIN_A_WORD = re.compile("['`\u00b4\u2018\u2019\u02bb\u02bc\u00ad\u200b-\u200f\u2060\ufeff]")


def words(text: str) -> list[str]:
    letters = plain(_WITHIN_A_WORD.sub("", text))
    return _WORD.findall(letters if letters.isascii() else letters.translate(_PLAIN_LETTERS))


def name_key(name: str) -> str:
    """A name's words in sorted order, so that the family name may come first or last."""
    return " ".join(sorted(words(name)))


def card_key(card_number: str) -> str:
    """A card number's letters and digits, without the leading zeros that a spreadsheet drops."""
    return "".join(words(card_number)).upper().lstrip("0")
