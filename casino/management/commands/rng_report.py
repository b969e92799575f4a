"""Test the decks that tables really dealt for randomness.

A report that fails gives exit status 1. `casino rng-sample` tests new shuffles instead.
"""

import json
from datetime import date
from typing import Any

from django.core.management.base import CommandError, CommandParser

from accounting.periods import Period
from casino.management.base import FOUND_SOMETHING, CasinoCommand
from casino.management.day_option import gaming_day
from casino.management.progress import progress_bar
from casino.management.randomness_text import randomness_text
from casino.reports.dealt_decks import examine_dealt
from casino.tables.state import find_table
from games.analysis.randomness import Grade
from games.refusals import Invalid


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        for flag, name, default in (("--from", "first", date.min), ("--to", "last", date.max)):
            parser.add_argument(
                flag,
                dest=name,
                type=gaming_day,
                default=default,
                metavar="YYYY-MM-DD",
                help=f"a gaming day, inclusive (default: the {name})",
            )
        parser.add_argument("--table", type=str.upper, help="default: all")
        parser.add_argument("--json", action="store_true", help="write JSON")

    def handle(self, first: date, last: date, table: str | None, **options: Any) -> None:
        if first > last:
            raise Invalid("period_reversed", "--from is after --to.")
        if table:
            find_table(table)
        with progress_bar("Shuffling again") as progress:
            _, report, not_from_seed = examine_dealt(Period(first, last, table), progress=progress)
        if options["json"]:
            self.stdout.write(json.dumps({**report, "not_from_seed": not_from_seed}, indent=2))
        elif not_from_seed:
            self.stdout.write(f"FAIL: not dealt from their seeds: {', '.join(not_from_seed)}.")
        else:
            self.stdout.write(randomness_text(report))
        if report["verdict"] is Grade.FAIL:
            raise CommandError("The dealt decks failed a test.", returncode=FOUND_SOMETHING)
