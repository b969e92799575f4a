"""Reconciling a gaming day: replay, settlements, ledger, totals and counts against each other."""

from collections.abc import Callable
from datetime import date, datetime

from django.db import transaction
from django.db.models import QuerySet

from accounting.day_close import books_digest
from accounting.gaming_days import last_closed
from accounting.models import Reconciliation
from accounting.reconciliation import findings
from casino.audit.actors import Actor
from casino.audit.clock import require_begun
from casino.core.progress import Progress
from casino.core.snapshots import snapshot
from casino.reconciliation import marks, positions
from casino.reconciliation.day_check import DayCheck


def request(gaming_day: date, *, by: Actor, now: datetime) -> Reconciliation:
    require_begun(gaming_day, now)
    return Reconciliation.objects.create(
        gaming_day=gaming_day, requested_by=by.username, requested_at=now
    )


def waiting() -> QuerySet[Reconciliation]:
    return Reconciliation.objects.filter(finished_at=None).order_by("id")


def perform(
    run: Reconciliation, *, clock: Callable[[], datetime], progress: Progress | None = None
) -> None:
    """Replays the whole day. It reads one snapshot, so play may go on meanwhile."""
    day, position = run.gaming_day, None
    with snapshot():
        check = DayCheck(day, progress)
        found = check.whole()
        if day > last_closed():
            position = positions.load(day).moved_on()
            position.sums = check.sums
            found += marks.as_discrepancies(position.rewritten, day)
        discrepancies, digest = [*found, *check.variances()], books_digest(day)
    with transaction.atomic():
        now = clock()
        if (
            waiting()
            .filter(pk=run.pk)
            .update(finished_at=now, rounds=check.sums.rounds, books_digest=digest)
        ):
            run.findings.set(findings.store(day, discrepancies, now))
            if position:
                positions.keep(position, run)
    run.refresh_from_db()
