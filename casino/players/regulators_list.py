"""Taking in a regulator's list of excluded people, whole or not at all."""

import hashlib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q

from accounting import locks, prepared
from casino.audit.actors import Actor
from casino.audit.events.players import ExclusionsImported
from casino.audit.log import record_for_casino
from casino.core.spreadsheets.dates import DateOrder
from casino.players import list_effects, spelling, terms
from casino.players.list_effects import Freed, Matched
from casino.players.lists.columns import ListField
from casino.players.lists.entries import ListFile, read_file
from casino.players.matching.keys import keys_of
from casino.players.models import Exclusion, ListChange, ListImport

BATCH_ROWS = 5_000
"""PostgreSQL ends a transaction that falls silent, as it would while a whole list was encoded."""
_ONE_IMPORT_AT_A_TIME = 1


@dataclass(frozen=True)
class Outcome:
    added: int
    already_lifted: int
    matches: list[Matched]
    """Of the added entries, with enrolled players."""
    freed: Freed


class _OnRecord(NamedTuple):
    pk: int
    listed: bool
    regulator: str | None
    lifted_by: str | None


@dataclass
class _Plan:
    new: list[Exclusion] = field(default_factory=list)
    restored: list[Exclusion] = field(default_factory=list)
    """Rows that an earlier list dropped."""
    adopted: list[int] = field(default_factory=list)
    """Rows that were imported before their list had a name."""
    kept: set[int] = field(default_factory=set)
    already_lifted: int = 0


def read_list(
    content: bytes, *, kind: Exclusion.Kind, date_order: DateOrder | None, today: date
) -> list[Exclusion]:
    """`kind` is for rows that state none. Needs no database."""
    entries = read_file(content, kind=kind, date_order=date_order, today=today).entries
    for entry in entries:
        entry.derive_keys()
    return entries


def known_as(regulator: str | None) -> str | None:
    """As the name was first written, so that another case or spacing is the same list."""
    names = ListImport.objects.exclude(regulator=None).values_list("regulator", flat=True)
    words = spelling.words(regulator or "")
    return next(
        (each for each in names.distinct() if spelling.words(each or "") == words), regulator
    )


def last_import(regulator: str | None) -> ListImport | None:
    return ListImport.objects.filter(regulator=regulator, undone_at=None).order_by("pk").last()


def kept_columns(regulator: str | None) -> dict[str, ListField]:
    last = last_import(known_as(regulator))
    return {heading: ListField(each) for heading, each in last.columns.items()} if last else {}


def take_turn() -> None:
    locks.take(locks.Lock.SCREENING, _ONE_IMPORT_AT_A_TIME)


@transaction.atomic
def take_in(
    file: ListFile,
    *,
    regulator: str | None = None,
    replace: bool = False,
    frees: int | None = None,
    preview: bool = False,
    by: Actor,
    now: datetime,
) -> Outcome:
    """Add the rows that are new. With `replace`, drop the regulator's rows that the file lacks.

    `frees` is how many people the preview said that this frees. A preview does it all, and then
    undoes it.
    """
    take_turn()
    regulator = known_as(regulator)
    plan = _plan(list({entry.fingerprint: entry for entry in file.entries}.values()), regulator)
    dropped = _absent(regulator, plan.kept) if replace else []
    added = [*plan.new, *plan.restored]
    if not (added or dropped or plan.adopted or file.by_hand != kept_columns(regulator)):
        return Outcome(0, plan.already_lifted, [], Freed([], []))
    record = ListImport.objects.create(
        regulator=regulator,
        file_hash=file.digest,
        columns=file.by_hand,
        rows=len(file.entries),
        added=len(added),
        dropped=len(dropped),
        imported_by=by.username,
        imported_at=now,
    )
    held = list_effects.held_by(dropped, now)
    _note_changes(record, plan, [each.pk for each in dropped])
    matches = []
    for batch in _batches(added):
        _insert([entry for entry in batch if entry.pk is None], record)
        matches += list_effects.matched(batch)
    freed = list_effects.freed(dropped, held, still_listed=file.entries, now=now)
    if preview:
        transaction.set_rollback(True)
    else:
        list_effects.require_seen(freed, frees)
        list_effects.ask_the_pit(matches, by=by, now=now)
        if added:
            imported = ExclusionsImported(added=len(added), file_hash=file.digest)
            record_for_casino(imported, by=by, now=now)
        if dropped:
            list_effects.report_replacement(record, freed, by=by, now=now)
    return Outcome(len(added), plan.already_lifted, matches, freed)


def _plan(entries: list[Exclusion], regulator: str | None) -> _Plan:
    """Two regulators may list one person alike. Each then has a row, so that each drops its own."""
    plan = _Plan()
    for batch in _batches(entries):
        own = [_under(regulator, entry) for entry in batch]
        on_record = _on_record({*own, *(entry.fingerprint for entry in batch)})
        for entry, own_fingerprint in zip(batch, own, strict=True):
            row = on_record.get(own_fingerprint) or on_record.get(entry.fingerprint)
            is_anothers = row and regulator and row.regulator not in (regulator, None)
            if is_anothers and own_fingerprint not in on_record:
                entry.fingerprint, row = own_fingerprint, None
            if row is None:
                plan.new.append(entry)
                continue
            entry.pk = row.pk
            plan.kept.add(row.pk)
            if row.lifted_by:
                plan.already_lifted += 1
            elif not row.listed:
                plan.restored.append(entry)
            elif regulator and not row.regulator:
                plan.adopted.append(row.pk)
    return plan


def _under(regulator: str | None, entry: Exclusion) -> str | None:
    return regulator and hashlib.sha256(f"{entry.fingerprint}|{regulator}".encode()).hexdigest()


def _on_record(fingerprints: Collection[str | None]) -> dict[str | None, _OnRecord]:
    rows = terms.with_listing(Exclusion.objects.filter(fingerprint__in=fingerprints))
    found = rows.values_list("fingerprint", *_OnRecord._fields)
    return {fingerprint: _OnRecord(*row) for fingerprint, *row in found}


def _absent(regulator: str | None, kept: set[int]) -> list[Exclusion]:
    rows = terms.with_listing(Exclusion.objects.filter(player=None, lifted_at=None))
    ids = set(rows.filter(Q(listed=True, regulator=regulator)).values_list("pk", flat=True)) - kept
    return list(Exclusion.objects.filter(pk__in=ids).defer("match_keys").order_by("pk"))


def _insert(entries: list[Exclusion], record: ListImport) -> None:
    for entry in entries:
        entry.match_keys = keys_of(entry.as_person()).stored
        entry.list_import_id = record.pk
        entry.added_by, entry.added_at = record.imported_by, record.imported_at
    prepared.insert(entries)


def _note_changes(record: ListImport, plan: _Plan, dropped: list[int]) -> None:
    taken_in = [*plan.adopted, *(entry.pk for entry in plan.restored)]
    prepared.insert(
        [
            ListChange(list_import_id=record.pk, exclusion_id=each, listed=listed)
            for listed, ids in ((True, taken_in), (False, dropped))
            for each in ids
        ]
    )


def _batches(entries: Sequence[Exclusion]) -> Iterator[Sequence[Exclusion]]:
    return (entries[start : start + BATCH_ROWS] for start in range(0, len(entries), BATCH_ROWS))
