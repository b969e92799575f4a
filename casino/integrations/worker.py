"""The delivery worker. Its queue is the logs and the waiting notices, so it needs no Redis."""

import logging
import time
from pathlib import Path
from threading import Event as Flag
from threading import Thread

from django.db import Error, connection
from django.utils import timezone

from accounting import locks
from casino.core import standby
from casino.integrations.notices.sending import Postroom
from casino.integrations.stamping import keep_stamping
from casino.integrations.webhooks import outcomes
from casino.integrations.webhooks.dispatching import Dispatcher

BUSY_PAUSE, IDLE_PAUSE = 0.25, 1.0
NOTICES_EVERY, PRUNE_EVERY = 1.0, 60.0
PATIENCE_AT_THE_END = 1.0

logger = logging.getLogger(__name__)


class DeliveryWorker:
    """Delivers webhooks and notices. Of several, only the lock's holder does, to keep order."""

    def __init__(self) -> None:
        self._webhooks, self._notices = Dispatcher(), Postroom()
        self._has_lock = False
        self._notices_due = self._pruning_due = 0.0

    def run(self, stopping: Flag, heartbeat: Path | None = None) -> None:
        Thread(target=keep_stamping, args=[stopping], daemon=True).start()
        while not stopping.wait(IDLE_PAUSE if self._webhooks.is_idle else BUSY_PAUSE):
            try:
                self._tick()
                if heartbeat:
                    heartbeat.touch()
            except Error as error:
                logger.warning(
                    "Deliveries wait for the database: %s", str(error).partition("\n")[0]
                )
                self._let_go()
            except Exception:
                logger.exception("The delivery worker failed, and will try again")
                stopping.wait(IDLE_PAUSE)
        self._finish()

    def _tick(self) -> None:
        self._has_lock = self._has_lock or _take_over()
        if not self._has_lock:
            return
        self._webhooks.tick(timezone.now())
        if time.monotonic() >= self._notices_due:
            self._notices_due = time.monotonic() + NOTICES_EVERY
            self._notices.tick(timezone.now())
        if time.monotonic() >= self._pruning_due:
            self._pruning_due = time.monotonic() + PRUNE_EVERY
            outcomes.prune_history()
            self._notices.prune(timezone.now())

    def _finish(self) -> None:
        """Save what has been sent, so that an orderly restart repeats as little as it can."""
        self._webhooks.call_off()
        self._webhooks.wait(PATIENCE_AT_THE_END)
        try:
            if self._has_lock:
                self._webhooks.collect(timezone.now())
                self._notices.collect(timezone.now())
        except Error:
            logger.warning("The last deliveries were not recorded, and will be made again")
        self._let_go()

    def _let_go(self) -> None:
        """Abandon the runs and close the connection, which frees the lock for another worker."""
        self._webhooks.abandon()
        self._has_lock = False
        connection.close()


def _take_over() -> bool:
    if not locks.try_for_session(locks.Lock.DELIVERIES):
        return False
    standby.wait_until_it_has_all(connection)  # What is sent out cannot be taken back.
    return True
