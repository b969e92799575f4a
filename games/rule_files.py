"""Reading rule sets from TOML and JSON, however an editor saved them."""

import json
import re
import tomllib
from collections.abc import Collection, Mapping
from enum import StrEnum
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar

from games.cards import RANKS
from games.documents import as_text, quoted, read_json, suggestion
from games.hands import Strength
from games.odds import parse_odds
from games.refusals import Invalid
from games.rules import (
    QUEENS_UP_LINES,
    SUPER_BONUS_LINES,
    PayLine,
    PayTable,
    PlayRule,
    Rules,
    TieBreak,
)

DEFAULT_RULES = "standard"
SHIPPED_RULES = (DEFAULT_RULES, "queens-up-8", "trips-15", "ace-king")
MAX_FILE_BYTES = 16_384

_KEYS = ("name", "dealer_qualifies", "tie_break", "play", "super_bonus", "queens_up")
_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,39}")
_RANK_WORDS = {
    **{"ACE": "A", "KING": "K", "QUEEN": "Q", "JACK": "J", "TEN": "T", "10": "T"},
    "PAIR": "AKQJ",  # A-K-Q-J is a straight, so no high-card hand reaches it.
}
# What word processors put in place of quotes and spaces, and the end-of-file mark of DOS.
_PLAIN_TEXT = str.maketrans("\u201c\u201d\u2018\u2019\u00a0", "\"\"'' ", "\x1a\ufeff\u200b")
_Choice = TypeVar("_Choice", bound=StrEnum)


@cache
def shipped_rules(name: str) -> Rules:
    if name not in SHIPPED_RULES:
        raise _fault(f"{quoted(name)} is not a shipped rule set. {suggestion(name, SHIPPED_RULES)}")
    return parse_rules((files("games") / "rule_sets" / f"{name}.toml").read_bytes())


def parse_rules(content: bytes) -> Rules:
    """Read a TOML or JSON file."""
    if len(content) > MAX_FILE_BYTES:
        raise _fault(f"A rule set file is at most {MAX_FILE_BYTES:,} bytes.")
    text = _decode(content)
    if not text.strip():
        raise _fault("The rule set file is empty.")
    try:
        document = read_json(text) if re.match(r"\s*(\[\s*)?\{", text) else tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise _fault(_syntax_fault(str(error), text)) from None
    return rules_from_document(document)


def rules_from_document(document: Mapping[str, Any]) -> Rules:
    values = _by_known_key(document, _KEYS, parent=None)
    return Rules(
        name=_name(values["name"]),
        dealer_qualifies=_qualifier(values["dealer_qualifies"]),
        tie_break=_choice(values, "tie_break", TieBreak),
        play=_choice(values, "play", PlayRule),
        super_bonus=_pay_table(values, "super_bonus", SUPER_BONUS_LINES),
        queens_up=_pay_table(values, "queens_up", QUEENS_UP_LINES),
    )


def _decode(content: bytes) -> str:
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        # Every key and value is ASCII, so a wrong guess at the code page spoils only comments.
        text = content.decode("cp1252", errors="replace")
    if "\0" in text:
        raise _fault("The rule set is not a text file. Save it as TOML or JSON in UTF-8.")
    return re.sub(r"\r\n?", "\n", text).translate(_PLAIN_TEXT)


def _syntax_fault(error: str, text: str) -> str:
    detail = f"The rule set cannot be read: {error[:200]}."
    if place := re.search(r"line (\d+),? column \d+\)?(?: \(char \d+\))?$", error):
        line = text.split("\n")[int(place[1]) - 1].strip()[:200]
        detail += f" That line reads {quoted(line)}."
        if re.fullmatch(r"[\w -]+=[^\"'=]*[^\"'=\d\s][^\"'=]*", line):
            detail += ' Put words and odds in quotes, as in flush = "3:2".'
    return detail


def _by_known_key(written: object, keys: Collection[str], parent: str | None) -> dict[str, Any]:
    """Exactly these keys, in any case and with spaces or hyphens for underscores."""
    if not isinstance(written, Mapping):
        raise _fault(f"{parent or 'A rule set'} must be a table of: {', '.join(keys)}.", parent)
    prefix = f"{parent}." if parent else ""
    values = {}
    for spelling, value in written.items():
        key = _plain_word(spelling)
        if key not in keys:
            shown = prefix + (key if re.fullmatch(r"\w{1,40}", key) else quoted(spelling))
            raise _fault(f"{shown} is not a known key. {suggestion(key, keys)}", shown)
        if key in values:
            raise _fault(f"{prefix}{key} appears twice.", prefix + key)
        values[key] = value
    for key in keys:
        if key not in values:
            raise _fault(f"{prefix}{key} is missing.", prefix + key)
    return values


def _pay_table(values: Mapping[str, Any], key: str, lines: Mapping[str, Strength]) -> PayTable:
    odds = _by_known_key(values[key], lines, parent=key)
    return tuple(
        PayLine(line, hand, parse_odds(odds[line], f"{key}.{line}")) for line, hand in lines.items()
    )


def _name(written: object) -> str:
    name = as_text(written)
    if not _NAME.fullmatch(name):
        raise _fault(
            f"name cannot be {quoted(written)}. Use up to 40 letters (A to Z), digits, dots, "
            "hyphens and underscores, starting with a letter or digit.",
            "name",
        )
    return name


def _qualifier(written: object) -> str:
    """`AK`, from `a-k`, `KA` or `ace-king high or better`."""
    ranks = re.sub(r"[\s,_-]|HIGH|OR.BETTER", "", as_text(written).upper())
    ranks = re.sub("|".join(_RANK_WORDS), lambda word: _RANK_WORDS[word[0]], ranks)
    if not 1 <= len(ranks) == len(set(ranks) & set(RANKS)) <= 4:
        raise _fault(
            f"dealer_qualifies cannot be {quoted(written)}. Name the lowest high cards that "
            'qualify, as one to four different ranks such as "Q", "K" or "AK", or write "pair".',
            "dealer_qualifies",
        )
    return "".join(sorted(ranks, key=RANKS.index, reverse=True))


def _choice(values: Mapping[str, Any], key: str, choices: type[_Choice]) -> _Choice:
    try:
        return choices(_plain_word(values[key]))
    except ValueError:
        allowed = " or ".join(f'"{choice}"' for choice in choices)
        raise _fault(f"{key} cannot be {quoted(values[key])}. Write {allowed}.", key) from None


def _plain_word(written: object) -> str:
    return re.sub(r"[\s_-]+", "_", as_text(written).lower())


def _fault(detail: str, field: str | None = None) -> Invalid:
    return Invalid("invalid_rule_set", detail, field)
