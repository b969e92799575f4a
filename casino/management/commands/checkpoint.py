"""Sign the heads of all logs now, and print the checkpoint.

Keep it out of the casino's reach, for `casino verify --since`.
"""

import json
from typing import Any

from django.utils import timezone

from casino.audit import checkpoints
from casino.audit.actors import COMMAND_LINE
from casino.audit.models import Checkpoint
from casino.management.base import CasinoCommand


class Command(CasinoCommand):
    def handle(self, **options: Any) -> None:
        taken = checkpoints.take(Checkpoint.Reason.REQUEST, by=COMMAND_LINE, now=timezone.now())
        self.stdout.write(json.dumps(taken.document(), indent=2))
