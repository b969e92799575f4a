"""Keeping where a day's last run ended, for the next to go on from."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from functools import cache

from pydantic import TypeAdapter, ValidationError

from accounting.models import Reconciliation
from casino.reconciliation.day_check import Sums
from casino.reconciliation.marks import Mark, Marks, current_marks, no_longer_true
from casino.reconciliation.models import KeptPosition

_adapter = cache(TypeAdapter)
_MarkLists = tuple[list[Mark], list[Mark]]


@dataclass
class Position:
    marks: Marks = field(default_factory=Marks)
    rewritten: list[Mark] = field(default_factory=list)
    """Earlier marks that the logs no longer match. Each is kept until its log is put back."""
    sums: Sums | None = None
    run_id: int | None = None

    def moved_on(self) -> "Position":
        """A position at the logs' present ends, with no sums yet, noting any rewritten marks."""
        still = no_longer_true(self.rewritten)
        put_back = {mark.chain for mark in self.rewritten if mark not in still}
        latest = (mark for mark in self.marks.values() if mark.chain not in put_back)
        return Position(current_marks(), [*still, *no_longer_true(latest)])


def load(gaming_day: date) -> Position:
    """The day's kept position, without any part that no longer parses, as after an upgrade."""
    position = Position()
    if kept := KeptPosition.objects.filter(pk=gaming_day).first():
        with suppress(ValidationError):
            marks, position.rewritten = _adapter(_MarkLists).validate_json(kept.marks)
            position.marks = Marks({mark.chain: mark for mark in marks})
            position.sums, position.run_id = _adapter(Sums).validate_json(kept.sums), kept.run_id
    return position


def keep(position: Position, run: Reconciliation) -> None:
    marks = _adapter(_MarkLists).dump_json((list(position.marks.values()), position.rewritten))
    sums = _adapter(Sums).dump_json(position.sums, warnings=False)
    KeptPosition.objects.bulk_create(
        [
            KeptPosition(
                gaming_day=run.gaming_day, run=run, marks=marks.decode(), sums=sums.decode()
            )
        ],
        update_conflicts=True,
        unique_fields=["gaming_day"],
        update_fields=["run", "marks", "sums"],
    )
