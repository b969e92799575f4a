"""Finish overdue rounds and run decision timers, until stopped. Needs no Redis."""

import logging
import threading
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.db import Error, close_old_connections, connection
from django.utils import timezone

from casino.integrations.worker import DeliveryWorker
from casino.management.base import CasinoCommand
from casino.management.stopping import stopping_on_signals
from casino.ops import start_up
from casino.tables.sweeping import sweep

PAUSE_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--heartbeat", type=Path, metavar="FILE", help="touch this after each pass"
        )
        parser.add_argument(
            "--deliver",
            action="store_true",
            help="also do the work of `casino deliver`, to save a process",
        )

    def handle(self, heartbeat: Path | None, deliver: bool, **options: Any) -> None:
        start_up.require_fit_to_serve()
        # A table that is locked can wait for the next pass, and should not hold up the others.
        connection.settings_dict["OPTIONS"]["options"] += " -c lock_timeout=500ms"
        stopping = stopping_on_signals()
        if deliver:
            threading.Thread(target=DeliveryWorker().run, args=[stopping]).start()
        try:
            self._sweep_until(stopping, heartbeat)
        finally:
            stopping.set()

    def _sweep_until(self, stopping: threading.Event, heartbeat: Path | None) -> None:
        while not stopping.wait(PAUSE_SECONDS):
            try:
                close_old_connections()
                sweep(timezone.now)
                if heartbeat:
                    heartbeat.touch()
            except Error as error:
                logger.warning("The database does not answer: %s", str(error).partition("\n")[0])
