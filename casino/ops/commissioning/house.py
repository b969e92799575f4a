"""Planning the house's settings. Those in a data folder can change; others are only checked."""

import os
from collections.abc import Mapping
from typing import Any

from django.conf import settings

from casino.audit import house_terms
from casino.core.data_folder import read_environment, write_environment
from casino.ops.commissioning.entries import Entry
from casino.ops.commissioning.plan import Plan, Step, described, differing, given
from casino.ops.commissioning.reading import SetupFile
from casino.ops.commissioning.shapes import HouseTerms

_CALENDAR = ("time_zone", "day_cutoff")
_CONTROLS = [key for key in HouseTerms.model_fields if key not in _CALENDAR]


def founding_settings(file: SetupFile) -> dict[str, str]:
    """The calendar and currency settings, which a new casino needs before anything is logged."""
    values = given(file.house, *_CALENDAR) if file.house else {}
    values |= {"currency": file.currency} if file.currency else {}
    return {_name(key): value for key, value in values.items()}


def plan_house(plan: Plan) -> None:
    if (entry := plan.file.house) is None:
        return
    _check_calendar(plan, entry)
    present = {key: getattr(settings, _name(key)) for key in _CONTROLS}
    changes = differing(given(entry, *_CONTROLS), present)
    is_kept = read_environment(settings.DATA_DIR).get("DATABASE_URL") == settings.DATABASE_URL
    for key, value in changes.items():
        if not is_kept or os.environ.get(_name(key)):
            [change] = described({key: value}, present)
            remedy = f"Unset {_name(key)}" if value is None else f"Set {_name(key)}={_spelt(value)}"
            detail = f"The environment decides this ({change}). {remedy} there, and restart."
            plan.refuse(entry, detail, key)
    if changes:
        plan.settings = {_name(key): value for key, value in changes.items()}
        plan.steps.append(Step(entry, False, described(changes, present), lambda _now: None))
        plan.notes.append("The house's settings hold from the next start of `casino serve`.")


def keep_settings(changes: Mapping[str, object]) -> None:
    """Write changed settings to the data folder. A value of None removes that setting."""
    if changes:
        kept = {**read_environment(settings.DATA_DIR), **changes}
        spelt = {name: _spelt(value) for name, value in kept.items() if value is not None}
        write_environment(settings.DATA_DIR, spelt)


def _check_calendar(plan: Plan, entry: Entry[Any]) -> None:
    """Refuse a time zone or cut-off that is neither in the settings nor in a calendar change."""
    eras = [(settings.CASINO_ZONE.key, f"{settings.CASINO_DAY_CUTOFF:%H:%M}")]
    eras += [(row.time_zone, f"{row.day_cutoff:%H:%M}") for row in house_terms.changes_in_force()]
    for key, known in zip(_CALENDAR, zip(*eras, strict=True), strict=True):
        if key in entry.good and entry.good[key] not in known:
            detail = (
                f"The casino's {key} is {known[-1]}. Until a table has opened, start it with "
                f"{_name(key)}={entry.good[key]}. Afterwards, plan the change on the House page."
            )
            plan.refuse(entry, detail, key)


def _name(key: str) -> str:
    return f"CASINO_{key.upper()}"


def _spelt(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
