"""Reading rule sets from TOML and JSON."""

import json
import re
import tomllib
from collections.abc import Collection, Mapping
from enum import StrEnum
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar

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
_Choice = TypeVar("_Choice", bound=StrEnum)


@cache
def shipped_rules(name: str) -> Rules:
    return parse_rules((files("games") / "rule_sets" / f"{name}.toml").read_bytes())


def parse_rules(content: bytes) -> Rules:
    """Read a TOML or JSON file."""
    if len(content) > MAX_FILE_BYTES:
        raise _fault(f"A rule set file is at most {MAX_FILE_BYTES:,} bytes.")
    try:
        text = content.decode("utf-8-sig")
        document = json.loads(text) if text.lstrip().startswith("{") else tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise _fault(f"The rule set cannot be read: {error}.") from None
    return rules_from_document(document)


def rules_from_document(document: Mapping[str, Any]) -> Rules:
    _require_keys(document, _KEYS, prefix="")
    return Rules(
        name=_matching(document, "name", r"[A-Za-z0-9][A-Za-z0-9._-]{0,39}"),
        dealer_qualifies=_matching(document, "dealer_qualifies", r"(?=.{1,4}$)A?K?Q?J?T?9?8?7?"),
        tie_break=_choice(document, "tie_break", TieBreak),
        play=_choice(document, "play", PlayRule),
        super_bonus=_pay_table(document, "super_bonus", SUPER_BONUS_LINES),
        queens_up=_pay_table(document, "queens_up", QUEENS_UP_LINES),
    )


def _pay_table(document: Mapping[str, Any], key: str, lines: Mapping[str, Strength]) -> PayTable:
    written = document[key]
    if not isinstance(written, dict):
        raise _fault(f"{key} must be a table of hands and odds.", key)
    _require_keys(written, lines, prefix=f"{key}.")
    return tuple(
        PayLine(line, hand, parse_odds(written[line], f"{key}.{line}"))
        for line, hand in lines.items()
    )


def _require_keys(written: Mapping[str, Any], keys: Collection[str], prefix: str) -> None:
    for key in written:
        if key not in keys:
            raise _fault(f"{prefix}{key} is not a known key. Use {', '.join(keys)}.", prefix + key)
    for key in keys:
        if key not in written:
            raise _fault(f"{prefix}{key} is missing.", prefix + key)


def _matching(document: Mapping[str, Any], key: str, pattern: str) -> str:
    value = document[key]
    if not isinstance(value, str) or not re.fullmatch(pattern, value):
        raise _fault(f"{key} cannot be {value!r}.", key)
    return value


def _choice(document: Mapping[str, Any], key: str, choices: type[_Choice]) -> _Choice:
    return choices(_matching(document, key, "|".join(choices)))


def _fault(detail: str, field: str | None = None) -> Invalid:
    return Invalid("invalid_rule_set", detail, field)
