"""Saying what is wrong with a field as a person would. Programs read `code` and `field`."""

from collections.abc import Sequence
from functools import cache

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from accounting.grouping import By
from accounting.models.jackpots import JACKPOT_NAME_PATTERN
from casino.api.downloads.columns import Schema, heading, schema_of
from casino.staff.models import USERNAME_PATTERN
from casino.tables.models.tables import GAME_KEY_PATTERN, TABLE_CODE_PATTERN
from games.money import format_amount
from games.shuffle import CLIENT_SEED_PATTERN

_WHOLE_NUMBER = "must be a whole number"
_DATE = "must be a date that exists, written like 2026-03-31"
_MOMENT = "must be a date and time with its offset, written like 2026-03-31T21:30:00Z"

_BY_TYPE = {
    "missing": "must be given",
    "int_parsing_size": "is too large",
    "finite_number": "must be a number",
    "string_type": "must be text",
    "string_too_short": "cannot be empty",
    "string_too_long": "can have at most {max_length} characters",
    "too_short": "cannot be empty",
    "too_long": "can have at most {max_length} entries",
    "list_type": "must be a list",
    "model_type": "must be a JSON object",
    "enum": "must be {expected}",
    "literal_error": "must be {expected}",
    "timezone_aware": _MOMENT,
    "greater_than_equal": "must be at least {ge}",
    "less_than_equal": "can be at most {le}",
    "greater_than": "must be above {gt}",
    "less_than": "must be below {lt}",
}
_BY_FAMILY = {
    "int": _WHOLE_NUMBER,
    "float": "must be a number",
    "bool": "must be true or false",
    "date": _DATE,
    "datetime": _MOMENT,
    "time": "must be a time of day, written like 06:00",
}
_FOR_TIMES = {
    "greater_than_equal": "cannot be before {ge:.10}",
    "less_than_equal": "cannot be after {le:.10}",
    "less_than": "must be before {lt:.10}",
}
_BY_PATTERN = {
    TABLE_CODE_PATTERN: "can have up to 16 capital letters, digits and hyphens, like C4-01",
    USERNAME_PATTERN: "can have up to 40 small letters, digits, dots and hyphens, like dana.r",
    GAME_KEY_PATTERN: "can have up to 30 small letters, digits and underscores, like pai_gow",
    JACKPOT_NAME_PATTERN: "can have up to 30 letters, digits and hyphens, like main",
    CLIENT_SEED_PATTERN: "can have up to 64 characters, and no accents",
}
_BY_FIELD = {
    "card_number": "can have up to 40 letters, digits, spaces and hyphens",
    "name": "can have up to 40 letters, digits, dots and hyphens, and no spaces",
    "gl_number": "can have up to 40 letters, digits, spaces and . / : _ -, like 04100-20",
    "day_cutoff": "must be a time of day, written like 06:00",
    "report_at": "must be written like 08:00, or be off",
    "by": f"must be one or more of {', '.join(By)}, with commas between",
}
_SUBJECTS = {
    "from": "The first day",
    "to": "The last day",
    "since": "The start",
    "until": "The end",
    "by": "The grouping",
    "into": "The player to keep",
    "client_seed": "The player's phrase",
    "decision_seconds": "The seconds to decide",
    "hold_awards_above": "The award to hold",
    "low_tray": "The low-tray figure",
    "buy_in": "The buy-in",
    "gl_number": "The number",
    "gl_name": "The name",
    "report_at": "The report's time",
    "ends_on": "The last day",
    "signed_at": "The time of signing",
}


def describe(shape: type[BaseModel], error: ErrorDetails, path: Sequence[str]) -> str:
    """A sentence on what is wrong with a field. `path` leads from the shape to that field."""
    name = next((step for step in reversed(path) if not step.isdecimal()), None)
    if error["type"] == "extra_forbidden":
        return f"There is no field “{path[-1]}”. Check its spelling."
    if error["type"] == "value_error":
        said = error["msg"].removeprefix("Value error, ").rstrip(".")
        return f"{said[0].upper()}{said[1:]}."
    return f"{_subject(name)} {_fault(error, name, _schema_at(shape, path))}."


def _subject(name: str | None) -> str:
    if name is None:
        return "The request"
    spelt_out = name.replace("_min", "_minimum").replace("_max", "_maximum")
    return _SUBJECTS.get(name, f"The {heading(spelt_out).lower()}")


def _fault(error: ErrorDetails, name: str | None, schema: Schema) -> str:
    kind, bounds = error["type"], error.get("ctx", {})
    if kind == "string_pattern_mismatch":
        known = _BY_PATTERN.get(bounds["pattern"]) or _BY_FIELD.get(name or "")
        return known or "is not written as it should be"
    if kind in _FOR_TIMES and schema.get("format") in ("date", "date-time"):
        return _FOR_TIMES[kind].format_map({key: str(value) for key, value in bounds.items()})
    if "x-unit" in schema:
        if kind.startswith("int_"):
            return f"{_WHOLE_NUMBER} of cents"
        bounds = {key: format_amount(value) for key, value in bounds.items()}
    wording = _BY_TYPE.get(kind) or _BY_FAMILY.get(kind.partition("_")[0], "cannot be read")
    return wording.format_map(bounds)


_schemas = cache(schema_of)


def _schema_at(shape: type[BaseModel], path: Sequence[str]) -> Schema:
    schema = _schemas(shape)
    for step in path:
        schema = schema.get("items") or schema.get("properties", {}).get(step, {})
    return schema
