"""Signing the logs on a schedule."""

from django.utils import timezone

from casino.audit import checkpoints
from casino.audit.actors import SCHEDULER
from casino.audit.models import Checkpoint
from casino.tasks.app import every


@every(seconds=900)
def take_checkpoint() -> None:
    checkpoints.take(Checkpoint.Reason.SCHEDULE, by=SCHEDULER, now=timezone.now())
