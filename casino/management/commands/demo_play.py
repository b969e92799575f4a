"""Keep the demo's simulated tables playing, until stopped. `serve --simulate` runs this."""

import time
from contextlib import suppress
from itertools import cycle
from random import Random
from typing import Any

from django.utils import timezone

from casino.management.base import CasinoCommand
from casino.ops.demo import cast
from casino.ops.demo.loading import require_demo_mode
from casino.ops.demo.progressive import LinkedTable
from casino.ops.demo.simulated_table import SimulatedTable
from casino.tables.voiding import VoidReason
from games.refusals import Refusal

PAUSE_SECONDS = 1.5


class Command(CasinoCommand):
    def handle(self, **options: Any) -> None:
        require_demo_mode()
        busy = cast.standing(cast.BUSY_TABLES)
        tables = [SimulatedTable(table, timezone.now, Random()) for table in busy]
        linked = cast.standing(cast.LINKED_TABLES[:1])
        tables += [LinkedTable(table, timezone.now, Random()) for table in linked]
        for table in cycle(tables):
            time.sleep(PAUSE_SECONDS)
            # A visitor may have suspended or closed the table.
            with suppress(Refusal):
                table.void_live_round(VoidReason.SYSTEM_FAULT)
                table.play_round()
