"""Reading values from documents that people wrote, and quoting them back safely."""

import json
from collections.abc import Collection
from difflib import get_close_matches
from typing import Any

NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven")

_LONGEST_QUOTE = 40
_LARGEST_NUMBER = 10**_LONGEST_QUOTE


def read_json(text: str) -> Any:
    """Like `json.loads`, but a repeated key is a ValueError: the first value must not vanish."""
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def as_text(value: object) -> str:
    """A string without its padding, or a number's digits. Anything else is empty."""
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, float) or (type(value) is int and abs(value) < _LARGEST_NUMBER):
        return str(value)
    return ""


def quoted(value: object) -> str:
    """A value for a message: short, and with nothing unprintable."""
    if isinstance(value, str):
        return repr(value[:_LONGEST_QUOTE])
    if value is None or isinstance(value, bool):
        return json.dumps(value)
    return as_text(value) or "that value"


def suggestion(word: str, known: Collection[str]) -> str:
    """A "Did you mean" sentence for an unknown word, or else a list of the known ones."""
    close = get_close_matches(word[:_LONGEST_QUOTE].lower(), known, n=1, cutoff=0.75)
    return f"Did you mean {close[0]}?" if close else f"Use one of: {', '.join(known)}."


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"the key {quoted(key)} appears twice")
        found[key] = value
    return found
