"""Exports asked for over the API: queued as rows, built by a worker, kept for a while."""

import logging
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from pathlib import Path
from threading import Event

from django.conf import settings
from django.db import Error, InterfaceError, OperationalError, connection, transaction
from django.db.models import Q, QuerySet

from casino.audit.actors import Actor
from casino.core.progress import Progress
from casino.core.refusals import NotFound
from casino.exports import bundles
from casino.exports.models import Export
from casino.verifier import layout
from games.refusals import Conflict, Refusal

SILENT_FOR = timedelta(seconds=60)
"""After this, a running job's worker is taken to be dead."""
KEPT_FOR = timedelta(days=7)
MAX_ATTEMPTS = 3
MAX_WAITING = 20
_HEARTBEAT_SECONDS = 0.5

Clock = Callable[[], datetime]
Status = Export.Status

logger = logging.getLogger(__name__)


def request(gaming_day: date, *, since: int | None, by: Actor, now: datetime) -> Export:
    bundles.require_exportable(gaming_day, since, now)
    if Export.objects.filter(status=Status.WAITING).count() >= MAX_WAITING:
        raise Conflict("too_many_exports", f"{MAX_WAITING} exports are waiting. Try again later.")
    return Export.objects.create(
        gaming_day=gaming_day,
        since=since,
        requested_by=by.username,
        terminal=by.terminal,
        requested_at=now,
    )


def find_export(number: int) -> Export:
    job = Export.objects.filter(pk=number).first()
    if job is None:
        raise NotFound("unknown_export", f"There is no export {number}.")
    return job


def file_of(job: Export) -> Path:
    """The bundle's path. Each attempt has its own, in case a worker thought dead was only slow."""
    return _folder_of(job) / f"attempt-{job.attempts}.zip"


def build_waiting(clock: Clock) -> None:
    while job := _claim(clock()):
        mine = Export.objects.filter(pk=job.pk, attempts=job.attempts, status=Status.RUNNING)
        try:
            outcome = _build(job, mine, clock)
        except (OperationalError, InterfaceError):
            raise  # The job is picked up again once the database is back.
        except Refusal as refusal:
            outcome = {"status": Status.FAILED, "failure": refusal.detail}
        except Exception as error:
            logger.exception("Export %s failed", job.pk)
            cause = getattr(error, "strerror", None) or "see the export worker's log"
            outcome = {"status": Status.FAILED, "failure": f"It could not be written: {cause}."}
        mine.update(finished_at=clock(), **outcome)


def remove_expired(now: datetime) -> None:
    """A bundle can be made again at any time, so its file need not stay."""
    for job in Export.objects.filter(status=Status.READY, finished_at__lt=now - KEPT_FOR):
        shutil.rmtree(_folder_of(job), ignore_errors=True)
        Export.objects.filter(pk=job.pk).update(status=Status.EXPIRED)


def _folder_of(job: Export) -> Path:
    return Path(settings.DATA_DIR, "exports", str(job.pk))


@transaction.atomic
def _claim(now: datetime) -> Export | None:
    due = Q(status=Status.WAITING) | Q(status=Status.RUNNING, heard_at__lt=now - SILENT_FOR)
    Export.objects.filter(due, attempts__gte=MAX_ATTEMPTS).update(
        status=Status.FAILED, finished_at=now, failure=f"Its worker died {MAX_ATTEMPTS} times."
    )
    job = Export.objects.select_for_update(skip_locked=True).filter(due).order_by("id").first()
    if job:
        job.status, job.attempts, job.heard_at = Status.RUNNING, job.attempts + 1, now
        job.save()
    return job


def _build(job: Export, mine: QuerySet[Export], clock: Clock) -> dict[str, object]:
    # What an earlier attempt left half written goes.
    shutil.rmtree(_folder_of(job), ignore_errors=True)
    _folder_of(job).mkdir(parents=True, exist_ok=True)
    with _heartbeat(mine, clock) as progress:
        bundle = bundles.export(
            job.gaming_day,
            file_of(job),
            since=job.since,
            by=Actor(job.requested_by, job.terminal),
            clock=clock,
            progress=progress,
        )
    return {
        "status": Status.READY,
        "progress": 1,
        "provisional": bundle.manifest["status"] == layout.PROVISIONAL,
        "rounds": bundle.manifest["totals"]["rounds"],
        "size": bundle.size,
        "manifest_sha256": bundle.manifest_sha256,
    }


@contextmanager
def _heartbeat(mine: QuerySet[Export], clock: Clock) -> Iterator[Progress]:
    """Store the job's progress from another thread, since the export's snapshot cannot write."""
    share, stopping = 0.0, Event()

    def note(done: int, in_all: int) -> None:
        nonlocal share
        share = round(done / in_all, 3)

    def beat() -> None:
        try:
            while not stopping.wait(_HEARTBEAT_SECONDS):
                try:
                    mine.update(progress=share, heard_at=clock())
                except Error as error:  # Silence would hand the job to a second worker.
                    logger.warning("An export's progress was not stored: %s", error)
                    connection.close()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread:
        thread.submit(beat)
        try:
            yield note
        finally:
            stopping.set()
