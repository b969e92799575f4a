"""Write a gaming day's signed audit bundle."""

from datetime import date
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser
from django.utils import timezone

from casino.audit import house_terms
from casino.audit.actors import COMMAND_LINE
from casino.exports import bundles
from casino.management.base import CasinoCommand
from casino.management.day_option import gaming_day
from casino.management.progress import progress_bar
from casino.verifier.checkpoints import read_kept
from games.refusals import Invalid


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--day", type=gaming_day, required=True, metavar="YYYY-MM-DD")
        parser.add_argument("--out", type=Path, required=True, metavar="FILE.zip")
        parser.add_argument(
            "--since",
            metavar="CHECKPOINT",
            help="a checkpoint's number or file: add the events between it and the day",
        )

    def handle(self, day: date, out: Path, since: str | None, **options: Any) -> None:
        if not settings.CASINO_SIGNING_KEY:
            raise Invalid(
                "no_signing_key",
                "Set CASINO_SIGNING_KEY to this casino's key, or set CASINO_DATA_DIR.",
            )
        house_terms.require_as_recorded()
        if not out.parent.is_dir():
            raise Invalid("bad_path", f"There is no folder {out.parent}.")
        if out.exists() and not out.is_file():
            raise Invalid("bad_path", f"{out} is not a file. Name the ZIP to write.")
        number = None
        if since:
            number = int(since) if since.isdecimal() else read_kept(Path(since))["number"]
        with progress_bar(f"Exporting {day}") as progress:
            manifest, _, size = bundles.export(
                day, out, since=number, by=COMMAND_LINE, clock=timezone.now, progress=progress
            )
        self.stdout.write(
            f"{out}: gaming day {day} ({manifest['status']}), "
            f"{manifest['totals']['rounds']:,} rounds, {size:,} bytes.\n"
            f"Signed with the key {manifest['public_key']}."
        )
