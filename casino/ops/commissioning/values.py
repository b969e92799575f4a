"""The values of a set-up file: how each is written, and how it is shown again."""

import re
from collections.abc import Callable, Collection
from decimal import Decimal
from typing import Annotated, Any
from zoneinfo import available_timezones

from pydantic import PlainValidator

from games.documents import quoted, suggestion
from games.money import MAX_AMOUNT, format_amount
from games.rule_fields import plain_word

_COUNTS = ("seats", "_seconds", "_per_hour", "_days", "_a_minute", "_odds", "_age")
"""Endings of the keys whose whole numbers are counts, and not money."""
_AMOUNT = r"(\d{1,12}|\d{1,3}(,\d{3}){1,3})\.\d\d"


def amount(least: int = 0, most: int = MAX_AMOUNT) -> PlainValidator:
    """Read money such as 25.00 into cents. The decimals are required, as rule sets use cents."""

    def cents(written: object) -> int:
        if type(written) is int and 0 <= written <= MAX_AMOUNT:
            as_cents = f" or, if it is cents, {written / Decimal(100):.2f}" if written else ""
            raise ValueError(f"needs two decimals. Write {written}.00{as_cents}")
        if not isinstance(written, Decimal | str) or not re.fullmatch(_AMOUNT, str(written)):
            raise ValueError("must be an amount with a point and two decimals, like 25.00")
        found = int(re.sub(r"\D", "", str(written)))
        if not least <= found <= most:
            raise ValueError(f"must be from {format_amount(least)} to {format_amount(most)}")
        return found

    return PlainValidator(cents)


def percentage(most: int) -> PlainValidator:
    """Read a percentage into basis points. The % is required, or 0.5 could be 50% or 0.5%."""

    def basis_points(written: object) -> int:
        found = isinstance(written, str) and re.fullmatch(r"(\d{1,3}(\.\d\d?)?) ?%", written)
        if not found or Decimal(found[1]) > most:
            raise ValueError(f'must be a percentage in quotes, like "1.25%", up to {most}%')
        return int(Decimal(found[1]) * 100)

    return PlainValidator(basis_points)


def whole(least: int, most: int) -> PlainValidator:
    def number(written: object) -> int:
        if type(written) is not int or not least <= written <= most:
            raise ValueError(f"must be a whole number from {least} to {most}, with no quotes")
        return written

    return PlainValidator(number)


def text(longest: int) -> PlainValidator:
    def line(written: object) -> str:
        found = _words(written)
        if len(found) > longest:
            raise ValueError(f"can have at most {longest} characters")
        return found

    return PlainValidator(line)


def matching(pattern: str, like: str, spelt: Callable[[str], str] = str) -> PlainValidator:
    def name(written: object) -> str:
        found = spelt(_words(written))
        if not re.fullmatch(pattern, found):
            raise ValueError(f"cannot be {quoted(written)}. It can have {like}")
        return found

    return PlainValidator(name)


def one_of(known: Collection[str]) -> PlainValidator:
    """Read one of the `known` words, ignoring case, and taking spaces or hyphens as underscores."""

    def word(written: object) -> str:
        found = plain_word(_words(written))
        if found not in known:
            raise ValueError(f"cannot be {quoted(written)}. {suggestion(found, known)}")
        return found

    return PlainValidator(word)


def zone_name(written: object) -> str:
    known = {each.lower(): each for each in available_timezones()}
    if found := known.get(_words(written).lower().replace(" ", "_")):
        return found
    raise ValueError(f"cannot be {quoted(written)}. Name one such as America/Los_Angeles")


def time_of_day(written: object) -> str:
    if not isinstance(written, str) or not re.fullmatch(r"([01]?[0-9]|2[0-3]):[0-5][0-9]", written):
        raise ValueError('must be a time in quotes, from "00:00" to "23:59"')
    return written.zfill(5)


def or_off(validator: PlainValidator) -> PlainValidator:
    """TOML has no null, so `false` switches a thing off."""
    read: Any = validator.func
    return PlainValidator(lambda written: None if written is False else read(written))


def _flag(written: object) -> bool:
    if not isinstance(written, bool):
        raise ValueError("must be true or false, with no quotes")
    return written


Flag = Annotated[bool, PlainValidator(_flag)]


def _words(written: object) -> str:
    if not isinstance(written, str):
        raise ValueError("must be text, in quotes")
    found = " ".join(written.split())
    if not found:
        raise ValueError("cannot be empty")
    if re.search(r"[\x00-\x1f\x7f-\x9f]", found):
        raise ValueError("cannot have control characters")
    return found


def shown(key: str, value: object) -> str:
    """A value for the list of differences, as the file would have it."""
    if value is None or isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int) and key in ("edge", "contribution", "reserve"):
        return f"{value / Decimal(100)}%"
    if isinstance(value, int) and not key.endswith(_COUNTS):
        return format_amount(value)
    return str(value)
