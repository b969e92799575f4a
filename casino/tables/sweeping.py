"""Finishing rounds that nobody else has: a lost task, a dead worker, an absent player."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta

from django.db import OperationalError
from django.db.models import Q, QuerySet

from casino.alerts.models import Alert
from casino.audit.actors import RESOLVER
from casino.tables import dealing, settling
from casino.tables.models import Round
from casino.tables.state import at_table

WORKER_GRACE = timedelta(seconds=2)
"""How long a worker has before the sweeper does its job."""

logger = logging.getLogger(__name__)


def overdue_rounds(now: datetime) -> QuerySet[Round]:
    unresolved = Q(status=Round.Status.RESOLVING, ready_at__lte=now - WORKER_GRACE)
    timed_out = Q(status=Round.Status.DECIDING, decide_by__lte=now)
    return Round.objects.filter(unresolved | timed_out, ended_at=None)


def sweep(clock: Callable[[], datetime]) -> list[Round]:
    """Return the rounds settled. One that fails raises an alert and holds up no other."""
    settled = []
    for code, number in overdue_rounds(clock()).values_list("table_id", "number"):
        try:
            dealing.decide_for_absent_players(code, number, clock())
            if round_ := settling.settle(code, number, clock()):
                settled.append(round_)
        except OperationalError:
            logger.warning("%s round %s must wait: the database is busy or away", code, number)
        except Exception as error:
            _report_stuck(code, number, error, clock())
    return settled


def _report_stuck(code: str, number: int, error: Exception, now: datetime) -> None:
    if Alert.objects.filter(kind=Alert.Kind.ROUND_STUCK, table=code, round_number=number).exists():
        return
    logger.error("%s round %s cannot be resolved", code, number, exc_info=error)
    with at_table(code, by=RESOLVER, now=now) as at:
        detail = (
            f"The round cannot be resolved ({type(error).__name__}). Repair the cause or void it."
        )
        at.alert(Alert.Kind.ROUND_STUCK, detail, round_number=number)
