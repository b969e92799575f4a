"""Lift every lock-out, for when no manager can sign in to lift one."""

from typing import Any

from django.utils import timezone

from casino.audit.actors import COMMAND_LINE
from casino.management.base import CasinoCommand
from casino.staff import lock_outs


class Command(CasinoCommand):
    def handle(self, **options: Any) -> None:
        now = timezone.now()
        found = lock_outs.in_force(now)
        for lock_out in found:
            lock_outs.lift(lock_out.source, by=COMMAND_LINE, now=now)
            self.stdout.write(f"Lifted the lock-out of {lock_out.kind} {lock_out.who}.")
        if not found:
            self.stdout.write("Nobody is locked out.")
