"""Checking what is written against its shape, and finding every fault at once."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from casino.ops.commissioning.entries import Entry, Place
from casino.ops.commissioning.faults import Fault
from casino.ops.commissioning.shapes import Shape
from games.documents import quoted, suggestion

Terms = TypeVar("Terms", bound=Shape)

TOP_KEYS = (
    *("currency", "pits", "rule_sets", "staff_file", "staff_file_encoding"),
    *("house", "limits", "games", "jackpots", "tables", "terminals", "staff", "chart"),
)


def check_entry(
    shape: type[Terms], written: Mapping[str, Any], place: Place, faults: list[Fault]
) -> Entry[Terms]:
    good = {}
    for key in written.keys() & shape.model_fields.keys():
        with suppress(ValidationError):
            good[key] = _adapter(shape, key).validate_python(written[key])
    naming = [key for key in shape.known_by if key in written]
    is_named = set(shape.known_by[:1]) <= set(naming) and all(key in good for key in naming)
    name = ", ".join(good[key] for key in naming) if is_named else ""
    try:
        return Entry(shape.noun, name, place, good, shape.model_validate(written))
    except ValidationError as error:
        entry: Entry[Terms] = Entry(shape.noun, name, place, good, None)
        faults += worded(entry, error, list(shape.model_fields))
        return entry


def worded(entry: Entry[Any], error: ValidationError, known: list[str]) -> Iterator[Fault]:
    errors = error.errors()
    extras = [str(each["loc"][-1]) for each in errors if _is_extra(each)]
    unknown = {key: _unknown(key, known) for key in extras}
    for each in errors:
        key = str(each["loc"][-1])
        if _is_extra(each):
            detail = unknown[key]
        elif each["type"] != "missing":
            detail = f"{key[:60]} {each['msg'].removeprefix('Value error, ').rstrip('.?')}"
            detail += "?" if each["msg"].endswith("?") else "."
        elif any(said.endswith(f"mean {key}?") for said in unknown.values()):
            continue  # Its misspelling has been reported.
        else:
            detail = f"{key} is missing."
        yield entry.place.at(*each["loc"]).fault(f"{entry.subject}: {detail}")


def without_repeats(entries: Iterable[Entry[Any]], faults: list[Fault]) -> list[Entry[Any]]:
    """Keep the first entry with each key, ignoring case, and report the repeats as faults."""
    kept: list[Entry[Any]] = []
    seen: dict[str, Place] = {}
    for entry in entries:
        if first := seen.get(entry.key.lower()):
            faults.append(entry.fault(f"It is there already, at {first.file}:{first.line}."))
        else:
            kept.append(entry)
            seen |= {entry.key.lower(): entry.place} if entry.key else {}
    return kept


def _is_extra(error: ErrorDetails) -> bool:
    return error["type"] == "extra_forbidden"


def _unknown(key: str, known: list[str]) -> str:
    advice = suggestion(key, known)
    if key in TOP_KEYS and not advice.endswith("?"):
        advice = "Move it above the first [heading]: a key belongs to the heading before it."
    elif key == "password":
        advice = "First passwords are made for people, and shown once."
    return f"There is no key {quoted(key)}. {advice}"


@cache
def _adapter(shape: type[Shape], key: str) -> TypeAdapter[Any]:
    return TypeAdapter(shape.model_fields[key].rebuild_annotation())
