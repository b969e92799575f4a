"""Fetching the checkpoints' timestamps, on a thread for which nothing else waits."""

import logging
from datetime import datetime, timedelta
from threading import Event as Flag

from django.db import connection
from django.utils import timezone

from casino.alerts.models import Alert
from casino.audit import stamps
from casino.audit.actors import SCHEDULER
from casino.players.alerting import alert_pit

PAUSE, PAUSE_AFTER_FAILURE = 5.0, 30.0
STAMPS_A_TURN = 20
OVERDUE = timedelta(minutes=15)

logger = logging.getLogger(__name__)


def keep_stamping(stopping: Flag) -> None:
    """Stamp checkpoints until stopped. Several may run: a checkpoint keeps its first stamp."""
    pause = 0.0
    while stamps.is_configured() and not stopping.wait(pause):
        pause = PAUSE_AFTER_FAILURE
        try:
            if take_a_turn():
                pause = PAUSE
        except Exception:
            logger.exception("Stamping failed, and will be tried again")
        finally:
            connection.close()


def take_a_turn() -> bool:
    """Stamp a few waiting checkpoints. Return False if that failed."""
    try:
        stamps.stamp_waiting(STAMPS_A_TURN)
    except stamps.NotStamped as failure:
        logger.warning("Checkpoints wait for their timestamps. %s", failure)
        _alert_if_overdue(failure.detail, timezone.now())
        return False
    return True


def _alert_if_overdue(cause: str, now: datetime) -> None:
    """Alert the pit, once for each outage, if a checkpoint has waited too long for its stamp."""
    since, kind = stamps.backlog().since, Alert.Kind.STAMPS_OVERDUE
    if since is None or now - since < OVERDUE:
        return
    if not Alert.objects.filter(kind=kind, raised_at__gte=since).exists():
        minutes = (now - since) // timedelta(minutes=1)
        detail = f"A checkpoint has waited {minutes:,} minutes for its outside timestamp. {cause}"
        alert_pit(kind, detail, by=SCHEDULER, now=now)
