"""Reconciling a day, and explaining what that finds."""

from datetime import date, datetime
from http import HTTPStatus

from django.db.models import F, QuerySet
from pydantic import Field

from accounting.models import Finding, Reconciliation
from accounting.reconciliation import findings
from accounting.reconciliation.discrepancies import Check
from casino.api.calls import Call
from casino.api.operations import Routes
from casino.api.paging import Page, Paged, given, page_of
from casino.api.shapes import (
    Answer,
    Body,
    GamingDay,
    Money,
    Note,
    Number,
    TableCode,
    Tally,
    example,
)
from casino.core.refusals import NotFound
from casino.reconciliation import explaining, reconciling
from casino.staff.rights import Right
from casino.tasks.dispatch import send_or_run_on_commit
from casino.tasks.reports import run_reconciliation

routes = Routes("Reconciliation")


class ReconciliationRequest(Body):
    model_config = example(gaming_day="2026-12-24")

    gaming_day: GamingDay | None = Field(None, description="Default: today.")


class ExplanationRequest(Body):
    model_config = example(text="A 25.00 chip was found under the rail at 06:40.")

    text: Note


class Approval(Body):
    explanation: Number | None = Field(
        None,
        description="The `id` of the explanation that you read. If it has been replaced, the "
        "answer is 409 `explanation_changed`.",
    )


class ExplanationAnswer(Answer):
    id: int
    text: str
    explained_by: str
    explained_at: datetime
    approved_by: str | None
    approved_at: datetime | None


class FindingAnswer(Answer):
    id: int
    gaming_day: date
    kind: Check
    table: str
    shift: int | None
    round_number: int | None
    seat: int | None
    bet_type: str | None
    amount: Money = Field(description="What was found less what was expected.")
    detail: str
    found_at: datetime
    explanation: ExplanationAnswer | None = Field(description="The latest.")


class ReconciliationAnswer(Answer):
    id: int
    gaming_day: date
    requested_by: str
    requested_at: datetime
    finished_at: datetime | None = Field(description="Null while it runs.")
    rounds: int | None
    follows: int | None = Field(
        description="For an hourly run, the run it continued. Null if it replayed the whole day."
    )
    findings: int
    unexplained: Tally


class FindingFilter(Paged):
    gaming_day: GamingDay | None = None
    table: TableCode | None = None
    unexplained: bool = False


class RunFilter(Paged):
    gaming_day: GamingDay | None = None


@routes.post("reconciliations", Right.RECONCILE, status=HTTPStatus.ACCEPTED)
def request_reconciliation(call: Call, body: ReconciliationRequest) -> ReconciliationAnswer:
    """Have a worker reconcile a gaming day."""
    run = reconciling.request(body.gaming_day or call.today, by=call.actor, now=call.now)
    send_or_run_on_commit(run_reconciliation, run.pk)
    return get_reconciliation(call, run.pk)


@routes.get("reconciliations", Right.VIEW_REPORTS)
def list_reconciliations(call: Call, query: RunFilter) -> Page[ReconciliationAnswer]:
    """List reconciliation runs, newest first."""
    runs = _runs().filter(**given(gaming_day=query.gaming_day))
    rows, following = page_of(call, query, runs, "-id")
    return Page(results=[_run(run) for run in rows], next=following)


@routes.get("reconciliations/{run}", Right.VIEW_REPORTS)
def get_reconciliation(call: Call, run: int) -> ReconciliationAnswer:
    """Read a reconciliation run."""
    found = _runs().filter(pk=run).first()
    if found is None:
        raise NotFound("unknown_reconciliation", f"There is no reconciliation {run}.")
    return _run(found)


@routes.get("findings", Right.VIEW_REPORTS)
def list_findings(call: Call, query: FindingFilter) -> Page[FindingAnswer]:
    """List what each day's latest reconciliation found."""
    found = findings.unexplained() if query.unexplained else findings.standing()
    found = found.filter(**given(gaming_day=query.gaming_day, table=query.table))
    rows, following = page_of(call, query, found.prefetch_related("explanations"), "-id")
    return Page(results=[_finding(finding) for finding in rows], next=following)


@routes.post("findings/{finding}/explain", Right.RECONCILE)
def explain_finding(call: Call, finding: int, body: ExplanationRequest) -> FindingAnswer:
    """Explain a finding."""
    found = _find(finding)
    explaining.explain(found, body.text, by=call.actor, now=call.now)
    return _finding(found)


@routes.post("findings/{finding}/approve", Right.AUDIT)
def approve_finding(call: Call, finding: int, body: Approval) -> FindingAnswer:
    """Approve someone else's explanation."""
    found = _find(finding)
    explaining.approve(found, by=call.actor, now=call.now, seen=body.explanation)
    return _finding(found)


def _runs() -> QuerySet[Reconciliation]:
    runs = Reconciliation.objects.annotate(follows=F("continuation__follows"))
    return runs.prefetch_related("findings__explanations")


def _find(finding_id: int) -> Finding:
    finding = Finding.objects.filter(pk=finding_id).first()
    if finding is None:
        raise NotFound("unknown_finding", f"There is no finding {finding_id}.")
    return finding


def _finding(finding: Finding) -> FindingAnswer:
    latest = [ExplanationAnswer.model_validate(each) for each in finding.explanations.all()][-1:]
    return FindingAnswer(**vars(finding), explanation=latest[0] if latest else None)


def _run(run: Reconciliation) -> ReconciliationAnswer:
    found = run.findings.all()
    explained = sum(
        any(each.approved_by for each in finding.explanations.all()) for finding in found
    )
    return ReconciliationAnswer(
        **vars(run), findings=len(found), unexplained=len(found) - explained
    )
