"""Asking for a gaming day's audit bundle, and fetching it."""

from datetime import date, datetime
from http import HTTPStatus

from django.http import FileResponse
from pydantic import Field

from casino.api.calls import Call
from casino.api.operations import Routes
from casino.api.paging import Page, Paged, given, page_of
from casino.api.shapes import Answer, Body, GamingDay, Number, example
from casino.audit.events.house import BundleDownloaded
from casino.audit.log import record_for_casino
from casino.exports import jobs
from casino.exports.models import Export
from casino.staff.rights import Right
from casino.tasks.dispatch import send_or_run_on_commit
from casino.tasks.exports import build_exports
from games.refusals import Conflict

routes = Routes("Audit")

ZIP = "application/zip"
_BLOCK_BYTES = 2**18


class ExportRequest(Body):
    model_config = example(gaming_day="2026-12-24")

    gaming_day: GamingDay
    since: Number | None = Field(None, description="A checkpoint that the bundle must reach.")


class ExportAnswer(Answer):
    id: int
    gaming_day: date
    since: int | None
    status: Export.Status
    progress: float = Field(description="From 0 to 1.")
    requested_by: str
    requested_at: datetime
    finished_at: datetime | None
    failure: str | None
    provisional: bool | None = Field(description="The day was not closed.")
    rounds: int | None
    size: int | None = Field(description="In bytes.")
    manifest_sha256: str | None = Field(description="Also in the casino's log.")
    download: str | None = Field(description="The ZIP's URL, while the status is `ready`.")


class ExportFilter(Paged):
    gaming_day: GamingDay | None = None


@routes.post("exports", Right.AUDIT, status=HTTPStatus.ACCEPTED)
def request_export(call: Call, body: ExportRequest) -> ExportAnswer:
    """Have a worker build a gaming day's signed audit bundle."""
    job = jobs.request(body.gaming_day, since=body.since, by=call.actor, now=call.now)
    send_or_run_on_commit(build_exports)
    return _answer(call, job)


@routes.get("exports", Right.VIEW_AUDIT)
def list_exports(call: Call, query: ExportFilter) -> Page[ExportAnswer]:
    """List exports, newest first."""
    exports = Export.objects.filter(**given(gaming_day=query.gaming_day))
    rows, following = page_of(call, query, exports, "-id")
    return Page(results=[_answer(call, job) for job in rows], next=following)


@routes.get("exports/{export}", Right.VIEW_AUDIT)
def get_export(call: Call, export: int) -> ExportAnswer:
    """Read an export's progress."""
    return _answer(call, jobs.find_export(export))


@routes.get("exports/{export}/download", Right.VIEW_AUDIT, produces=(ZIP,))
def download_export(call: Call, export: int) -> FileResponse:
    """Download a bundle that is ready."""
    job = jobs.find_export(export)
    if job.status != Export.Status.READY:
        raise Conflict("export_not_ready", f"Export {export} is {job.status}, not ready.")
    if not jobs.file_of(job).exists():
        raise Conflict("export_gone", f"The file of export {export} is gone. Ask for a new one.")
    record_for_casino(
        BundleDownloaded(day=job.gaming_day.isoformat(), manifest_sha256=job.manifest_sha256),
        by=call.actor,
        now=call.now,
    )
    name = f"audit-{job.gaming_day}{'-provisional' if job.provisional else ''}.zip"
    response = FileResponse(
        jobs.file_of(job).open("rb"), as_attachment=True, filename=name, content_type=ZIP
    )
    response.block_size = _BLOCK_BYTES
    return response


def _answer(call: Call, job: Export) -> ExportAnswer:
    url = call.request.build_absolute_uri(f"/api/v1/exports/{job.pk}/download")
    return ExportAnswer(**vars(job), download=url if job.status == Export.Status.READY else None)
