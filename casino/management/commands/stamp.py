"""Have the waiting checkpoints stamped by the timestamp authority now.

The delivery worker does this by itself. Exits with 1, and says why, if no good stamp comes.
"""

from typing import Any

from django.core.management.base import CommandError

from casino.audit import stamps
from casino.audit.hashing import timestamp
from casino.management.base import BAD_INPUT, FOUND_SOMETHING, CasinoCommand


class Command(CasinoCommand):
    def handle(self, **options: Any) -> None:
        try:
            made = stamps.stamp_waiting()
        except stamps.NotStamped as failure:
            status = FOUND_SOMETHING if stamps.is_configured() else BAD_INPUT
            raise CommandError(failure.detail, returncode=status) from None
        for stamp in made:
            self.stdout.write(f"Checkpoint {stamp.checkpoint_id}: {timestamp(stamp.at)}")
        self.stdout.write("No checkpoint is waiting for a stamp.")
