"""Send webhooks and notices, and fetch timestamps, until stopped. Needs no Redis."""

from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from casino.integrations.worker import DeliveryWorker
from casino.management.base import CasinoCommand
from casino.management.stopping import stopping_on_signals
from casino.ops import start_up


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--heartbeat", type=Path, metavar="FILE", help="touch this after each pass"
        )

    def handle(self, heartbeat: Path | None, **options: Any) -> None:
        start_up.require_fit_to_serve()
        DeliveryWorker().run(stopping_on_signals(), heartbeat)
