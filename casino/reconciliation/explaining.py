"""Explaining and approving findings, on the record."""

from datetime import datetime

from django.db import transaction

from accounting.models import Finding
from accounting.reconciliation import findings
from casino.audit.actors import Actor
from casino.audit.events.house import FindingApproved, FindingExplained
from casino.audit.log import record_for_casino


@transaction.atomic
def explain(finding: Finding, text: str, *, by: Actor, now: datetime) -> None:
    findings.explain(finding, text, by=by.username, now=now)
    record_for_casino(FindingExplained(finding=finding.pk, text=text), by=by, now=now)


@transaction.atomic
def approve(finding: Finding, *, by: Actor, now: datetime, seen: int | None = None) -> None:
    findings.approve(finding, by=by.username, now=now, seen=seen)
    record_for_casino(FindingApproved(finding=finding.pk), by=by, now=now)
