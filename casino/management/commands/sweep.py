"""Finish overdue rounds and run decision timers, until stopped. Needs no Redis."""

import logging
import signal
import threading
from typing import Any

from django.db import Error, close_old_connections
from django.utils import timezone

from casino import keys
from casino.management.base import CasinoCommand
from casino.tables.sweeping import sweep

PAUSE_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Command(CasinoCommand):
    def handle(self, **options: Any) -> None:
        keys.require_all()
        stopping = threading.Event()
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: stopping.set())
        while not stopping.wait(PAUSE_SECONDS):
            try:
                close_old_connections()
                sweep(timezone.now)
            except Error as error:
                logger.warning("The database does not answer: %s", str(error).partition("\n")[0])
