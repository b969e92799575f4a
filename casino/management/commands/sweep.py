"""Finish overdue rounds and run decision timers, until stopped. Needs no Redis."""

import logging
import signal
import threading
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.db import Error, close_old_connections, connection
from django.utils import timezone

from casino.management.base import CasinoCommand
from casino.ops import start_up
from casino.tables.sweeping import sweep

PAUSE_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--heartbeat", type=Path, metavar="FILE", help="touch this after each pass"
        )

    def handle(self, heartbeat: Path | None, **options: Any) -> None:
        start_up.require_fit_to_serve()
        # A table that is locked can wait for the next pass, and should not hold up the others.
        connection.settings_dict["OPTIONS"]["options"] += " -c lock_timeout=500ms"
        stopping = threading.Event()
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: stopping.set())
        while not stopping.wait(PAUSE_SECONDS):
            try:
                close_old_connections()
                sweep(timezone.now)
                if heartbeat:
                    heartbeat.touch()
            except Error as error:
                logger.warning("The database does not answer: %s", str(error).partition("\n")[0])
