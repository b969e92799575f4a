"""Finishing rounds that nobody else has: a lost task, a dead worker, an absent player."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta

from django.db.models import Q, QuerySet

from casino.alerts.models import Alert
from casino.core.outages import is_outage
from casino.tables import dealing, settling
from casino.tables.models import Round

WORKER_GRACE = timedelta(seconds=2)
"""How long a worker has before the sweeper does its job."""

logger = logging.getLogger(__name__)


def overdue_rounds(now: datetime) -> QuerySet[Round]:
    unresolved = Q(status=Round.Status.RESOLVING, ready_at__lte=now - WORKER_GRACE)
    timed_out = Q(status=Round.Status.DECIDING, decide_by__lte=now)
    return Round.objects.filter(unresolved | timed_out, ended_at=None)


def sweep(clock: Callable[[], datetime]) -> list[Round]:
    """Settle overdue rounds, and return them.

    One that fails raises an alert and holds up no other.
    """
    settled = []
    for round_ in overdue_rounds(clock()):
        try:
            dealing.decide_for_absent_players(round_.table_id, round_.number, clock())
            if paid := settling.settle(round_.table_id, round_.number, clock()):
                settled.append(paid)
        except Exception as error:
            if is_outage(error):
                logger.warning("%s must wait: the database is busy or away", round_)
            else:
                _report_stuck(round_, error, clock())
    return settled


def _report_stuck(round_: Round, error: Exception, now: datetime) -> None:
    """Alert the pit without the table's lock or log, since either may be what is broken."""
    _, is_new = Alert.objects.get_or_create(
        kind=Alert.Kind.ROUND_STUCK,
        table=round_.table_id,
        round_number=round_.number,
        gaming_day=round_.gaming_day,
        defaults={
            "raised_at": now,
            "detail": f"It cannot be resolved ({type(error).__name__}). Repair or void it.",
        },
    )
    if is_new:
        logger.error("%s cannot be resolved", round_, exc_info=error)
