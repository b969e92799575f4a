"""Keeping what a run found, and having each finding explained and approved."""

import hashlib
from collections.abc import Iterable
from datetime import date, datetime

from django.db.models import Exists, OuterRef, QuerySet

from accounting.models import Explanation, Finding, Reconciliation
from accounting.reconciliation.discrepancies import Discrepancy
from games.refusals import Conflict

IS_EXPLAINED = Exists(Explanation.objects.filter(finding=OuterRef("pk"), approved_by__isnull=False))


def store(gaming_day: date, discrepancies: Iterable[Discrepancy], now: datetime) -> list[Finding]:
    """A discrepancy that an earlier run found keeps its row, and so its explanation."""
    found = {_fingerprint(gaming_day, each): each for each in discrepancies}
    Finding.objects.bulk_create(
        (
            Finding(fingerprint=fingerprint, gaming_day=gaming_day, found_at=now, **each._asdict())
            for fingerprint, each in found.items()
        ),
        ignore_conflicts=True,
    )
    return list(Finding.objects.filter(fingerprint__in=found))


def latest_runs() -> QuerySet[Reconciliation]:
    """The last finished run of each gaming day."""
    finished = Reconciliation.objects.filter(finished_at__isnull=False)
    return finished.order_by("gaming_day", "-finished_at", "-id").distinct("gaming_day")


def standing() -> QuerySet[Finding]:
    """Findings that their day's last run still saw. A late paper slip, say, clears a variance."""
    return Finding.objects.filter(seen_in__in=latest_runs())


def unexplained() -> QuerySet[Finding]:
    return standing().exclude(IS_EXPLAINED)


def explain(finding: Finding, text: str, *, by: str, now: datetime) -> None:
    """A later explanation replaces one that has not been approved. Both are kept."""
    _require_unapproved(finding)
    finding.explanations.create(text=text, explained_by=by, explained_at=now)


def approve(finding: Finding, *, by: str, now: datetime, seen: int | None = None) -> None:
    """`seen` is the id of the explanation that the approver read."""
    _require_unapproved(finding)
    explanation = finding.explanations.last()
    if explanation is None:
        raise Conflict("not_explained", "Nobody has explained this finding yet.")
    if seen not in (None, explanation.pk):
        raise Conflict(
            "explanation_changed",
            f"{explanation.explained_by} has written another explanation. Read it first.",
            "explanation",
        )
    if explanation.explained_by == by:
        raise Conflict(
            "own_explanation", "You wrote this explanation. Someone else must approve it."
        )
    explanation.approved_by, explanation.approved_at = by, now
    explanation.save()


def _require_unapproved(finding: Finding) -> None:
    Finding.objects.select_for_update().get(pk=finding.pk)
    if finding.explanations.filter(approved_by__isnull=False).exists():
        raise Conflict("already_approved", "This finding already has an approved explanation.")


def _fingerprint(gaming_day: date, discrepancy: Discrepancy) -> str:
    return hashlib.sha256("|".join(map(str, (gaming_day, *discrepancy))).encode()).hexdigest()
