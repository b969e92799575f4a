"""Closing a gaming day."""

from datetime import date, datetime

from django.conf import settings
from django.db import transaction

from accounting import day_close
from casino import house
from casino.audit import checkpoints
from casino.audit.actors import Actor
from casino.audit.log import log_casino_event
from casino.audit.models import Checkpoint
from casino.exports.bundles import closing_record
from casino.reports.exceptions import require_reviewed


@transaction.atomic
def close_day(gaming_day: date, *, by: Actor, now: datetime) -> None:
    require_reviewed(gaming_day, by=by, now=now)
    tolerance = settings.CASINO_VARIANCE_TOLERANCE
    day_close.close_day(gaming_day, house.calendar(), by=by.username, tolerance=tolerance, now=now)
    log_casino_event(
        "day_closed",
        by=by,
        now=now,
        day=gaming_day.isoformat(),
        tolerance=tolerance,
        **closing_record(gaming_day),
    )
    checkpoints.take(Checkpoint.Reason.DAY_CLOSED, by=by, now=now, closed_day=gaming_day)
