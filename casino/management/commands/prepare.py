"""Migrate the database, check the settings against it, and install the shipped rule sets."""

from typing import Any

from django.core.management import call_command
from django.core.management.base import CommandParser
from django.utils import timezone

from casino.audit import house_terms
from casino.integrations import unsendable
from casino.management.base import CasinoCommand
from casino.ops import start_up
from casino.ops.grants import grant_to
from casino.rule_sets.analysis import install_shipped
from casino.staff.roll_call import call_first_roll


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--grant-to", metavar="ROLE", help="give this database role just what the servers need"
        )

    def handle(self, **options: Any) -> None:
        call_command("migrate", verbosity=0, skip_checks=True)
        if options["grant_to"]:
            grant_to(options["grant_to"])
        now = timezone.now()
        house_terms.record(now)
        start_up.require_match_with_database(now)
        call_first_roll(now)
        install_shipped(now)
        for warning in unsendable.warnings():
            self.stdout.write(warning)
