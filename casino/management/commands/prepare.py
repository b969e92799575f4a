"""Migrate the database and install the shipped rule sets."""

from typing import Any

from django.core.management import call_command
from django.utils import timezone

from casino.management.base import CasinoCommand
from casino.rule_sets.analysis import install_shipped


class Command(CasinoCommand):
    def handle(self, **options: Any) -> None:
        call_command("migrate", verbosity=0, skip_checks=True)
        install_shipped(timezone.now())
