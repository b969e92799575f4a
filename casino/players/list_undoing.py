"""Taking back the import of a wrong file."""

from datetime import datetime
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q

from casino.audit.actors import Actor
from casino.audit.events.players import ListImportUndone
from casino.audit.log import record_for_casino
from casino.core.refusals import NotFound
from casino.players import list_effects, regulators_list, terms
from casino.players.list_effects import Freed
from casino.players.models import Exclusion, ListChange, ListImport
from games.refusals import Conflict


class Undoing(NamedTuple):
    freed: Freed
    restored: int


@transaction.atomic
def undo(
    import_id: int, *, reason: str, frees: int | None, preview: bool, by: Actor, now: datetime
) -> Undoing:
    """The rows that it added leave the list, and those that it dropped come back."""
    regulators_list.take_turn()
    record = _undoable(import_id)
    changed = ListChange.objects.filter(list_import=record).values("exclusion")
    touched = Exclusion.objects.filter(Q(list_import=record) | Q(pk__in=changed), lifted_at=None)
    before = list(terms.with_listing(touched).defer("match_keys").order_by("pk"))
    held = list_effects.held_by([each for each in before if each.listed], now)
    record.undone_by, record.undone_at, record.undo_reason = by.username, now, reason
    record.save(update_fields=["undone_by", "undone_at", "undo_reason"])
    listed = set(terms.with_listing(touched).filter(Q(listed=True)).values_list("pk", flat=True))
    dropped = [each for each in before if each.listed and each.pk not in listed]
    restored = [each for each in before if not each.listed and each.pk in listed]
    freed = list_effects.freed(dropped, held, still_listed=restored, now=now)
    if preview:
        transaction.set_rollback(True)
    else:
        list_effects.require_seen(freed, frees)
        record_for_casino(ListImportUndone(list_import=record.pk), by=by, now=now)
        list_effects.report_freed(f"{by.username} undid import {record.pk}.", freed, by=by, now=now)
    return Undoing(freed, len(restored))


def _undoable(import_id: int) -> ListImport:
    record = ListImport.objects.filter(pk=import_id).first()
    if record is None:
        raise NotFound("unknown_import", f"There is no import {import_id}.")
    if record.undone_at:
        raise Conflict("already_undone", f"{record.undone_by} has already undone this import.")
    last = regulators_list.last_import(record.regulator)
    if last and last != record:
        detail = f"Import {last.pk} of the same list came after it. Undo that first."
        raise Conflict("not_last_import", detail)
    return record
