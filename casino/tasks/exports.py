"""Audit bundles, on a queue of their own so that they never delay a round."""

from django.utils import timezone

from casino.exports import jobs
from casino.tasks.app import every


@every(seconds=20)
def build_exports() -> None:
    """Builds whatever is waiting, so the schedule makes up for a lost task or a dead worker."""
    # Without Redis a task falls to the API process, which has rounds to serve. The row can wait.
    if not build_exports.request.called_directly:
        jobs.build_waiting(timezone.now)
        jobs.remove_expired(timezone.now())
