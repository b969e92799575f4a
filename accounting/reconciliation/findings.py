"""Keeping what a run found, and having each finding explained and approved."""

import hashlib
from collections.abc import Iterable, Mapping
from datetime import date, datetime

from django.db.models import Exists, OuterRef, QuerySet

from accounting.models import Explanation, Finding, Reconciliation
from accounting.reconciliation.discrepancies import Discrepancy
from games.refusals import Conflict

IS_EXPLAINED = Exists(Explanation.objects.filter(finding=OuterRef("pk"), approved_by__isnull=False))


def store(gaming_day: date, discrepancies: Iterable[Discrepancy], now: datetime) -> list[Finding]:
    """Store discrepancies as findings. One that was found before keeps its row and explanation."""
    found = {_fingerprint(gaming_day, each): each for each in discrepancies}
    known = set(Finding.objects.filter(fingerprint__in=found).values_list("fingerprint", flat=True))
    new = {fingerprint: each for fingerprint, each in found.items() if fingerprint not in known}
    earlier = _stored_without_subject(gaming_day, new)
    Finding.objects.bulk_create(
        (
            Finding(fingerprint=fingerprint, gaming_day=gaming_day, found_at=now, **each._asdict())
            for fingerprint, each in new.items()
            if fingerprint not in earlier
        ),
        ignore_conflicts=True,
    )
    return list(Finding.objects.filter(fingerprint__in=[*found, *earlier.values()]))


def latest_runs() -> QuerySet[Reconciliation]:
    """The last finished run of each gaming day.

    It goes by id, since a clock may have been wrong.
    """
    finished = Reconciliation.objects.filter(finished_at__isnull=False)
    return finished.order_by("gaming_day", "-id").distinct("gaming_day")


def standing() -> QuerySet[Finding]:
    """Findings that their day's last run still saw. A late paper slip, say, clears a variance."""
    return Finding.objects.filter(seen_in__in=latest_runs())


def unexplained() -> QuerySet[Finding]:
    return standing().exclude(IS_EXPLAINED)


def explain(finding: Finding, text: str, *, by: str, now: datetime) -> None:
    """Add an explanation, which supersedes any that is not yet approved. Both are kept."""
    _require_unapproved(finding)
    finding.explanations.create(text=text, explained_by=by, explained_at=now)


def approve(finding: Finding, *, by: str, now: datetime, seen: int | None = None) -> None:
    """Approve the latest explanation. `seen` is the id of the one that the approver read."""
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
    fields = (gaming_day, *_figures(discrepancy), discrepancy.subject)
    return hashlib.sha256("|".join(map(str, fields)).encode()).hexdigest()


def _stored_without_subject(gaming_day: date, new: Mapping[str, Discrepancy]) -> dict[str, str]:
    """Map new fingerprints to those under which 1.0.0 stored the same findings.

    1.0.0's rows have no subject, so they are matched by their figures. If several match, one with
    the same `detail` is preferred.
    """
    unclaimed = list(Finding.objects.filter(gaming_day=gaming_day, subject=None).order_by("id"))
    claimed: dict[str, str] = {}
    for same_words in (True, False):
        for fingerprint, each in new.items():
            fitting = (
                row
                for row in unclaimed
                if _figures(row) == _figures(each) and (row.detail == each.detail or not same_words)
            )
            if fingerprint not in claimed and (match := next(fitting, None)):
                unclaimed.remove(match)
                claimed[fingerprint] = match.fingerprint
    return claimed


def _figures(each: Discrepancy | Finding) -> tuple[object, ...]:
    place = each.table, each.shift, each.round_number, each.seat, each.bet_type
    return (each.kind, *place, each.amount)
