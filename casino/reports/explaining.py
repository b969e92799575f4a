"""Explaining and approving findings, on the record."""

from datetime import datetime

from django.db import transaction

from accounting.models import Finding
from accounting.reconciliation import findings
from casino.audit.actors import Actor
from casino.audit.log import log_casino_event


@transaction.atomic
def explain(finding: Finding, text: str, *, by: Actor, now: datetime) -> None:
    findings.explain(finding, text, by=by.username, now=now)
    log_casino_event("finding_explained", by=by, now=now, finding=finding.pk, text=text)


@transaction.atomic
def approve(finding: Finding, *, by: Actor, now: datetime, seen: int | None = None) -> None:
    findings.approve(finding, by=by.username, now=now, seen=seen)
    log_casino_event("finding_approved", by=by, now=now, finding=finding.pk)
