"""Recording one counter's drop counts from a file, whole or not at all."""

from collections import defaultdict
from datetime import datetime

from django.db import transaction

from accounting.models import Shift
from accounting.shifts import names_of
from casino.audit.actors import Actor
from casino.tables import counting
from casino.tables.count_files import BoxCount, CountFile, about
from casino.tables.state import LockedTable, at_table, find_table
from games.refusals import Invalid


@transaction.atomic
def import_counts(file: CountFile, *, by: Actor, now: datetime) -> list[Shift]:
    """Record every row as a blind count, or none. Return the boxes in the file's order."""
    by_table: dict[str, list[BoxCount]] = defaultdict(list)
    for box in file.boxes:
        with about(box.row):
            by_table[find_table(box.table).code].append(box)

    counted: dict[int, Shift] = {}
    # In code order, so that two files can never each hold a table that the other waits for.
    for code in sorted(by_table):
        with at_table(code, by=by, now=now) as locked:
            for box in by_table[code]:
                with about(box.row):
                    shift = _shift(locked, box)
                    _require_first_mention(shift, counted)
                    counted[box.row.number] = counting.count(locked, shift.number, box.amount)
    return [counted[box.row.number] for box in file.boxes]


def preview_counts(file: CountFile, *, by: Actor, now: datetime) -> list[Shift]:
    """Refuse what an import would, and change nothing.

    The boxes are returned as they stand. Whether a count would agree with the first is never
    shown, or the second counter could try amounts until one did.
    """
    with transaction.atomic():
        ids = [shift.pk for shift in import_counts(file, by=by, now=now)]
        transaction.set_rollback(True)
    shifts = Shift.objects.select_related("tray").prefetch_related("drop_counts").in_bulk(ids)
    return [shifts[pk] for pk in ids]


def _shift(locked: LockedTable, box: BoxCount) -> Shift:
    code, day = locked.table.code, box.gaming_day
    if isinstance(box.shift, int):
        shift = counting.find_shift(locked, box.shift)
        if day not in (None, shift.gaming_day):
            raise Invalid(
                "wrong_gaming_day",
                f"{code} shift {box.shift} belongs to gaming day {shift.gaming_day}, not {day}.",
            )
        return shift
    unnumbered = f'"{box.shift[:40]}" is not the number of a shift. ' if box.shift else ""
    if day is None:
        raise Invalid("no_shift", f'{unnumbered}Name the box by its "shift" or its "gaming day".')
    shifts = list(
        Shift.objects.filter(tray_id=locked.table.tray_id, gaming_day=day).order_by("number")
    )
    if not shifts:
        raise Invalid("unknown_shift", f"Table {code} has no shift on gaming day {day}.")
    names = names_of(shift.pk for shift in shifts)
    wanted = (box.shift or "").casefold().removesuffix(" shift")
    named = [shift for shift in shifts if names.get(shift.pk, "").casefold() == wanted]
    # A name fits a day's only shift if that has none, but never one that is called otherwise.
    fitting = named if wanted and names else shifts
    if len(fitting) != 1:
        listed = ", ".join(
            f"{shift.number} ({names[shift.pk]})" if shift.pk in names else str(shift.number)
            for shift in shifts
        )
        raise Invalid(
            "ambiguous_shift",
            f'{unnumbered}{code} has shifts {listed} on {day}. Give one in a "shift" column.',
        )
    return fitting[0]


def _require_first_mention(shift: Shift, counted: dict[int, Shift]) -> None:
    for row_number, earlier in counted.items():
        if earlier == shift:
            raise Invalid("duplicate_box", f"Row {row_number} has already counted this box.")
