"""Write a gaming day's signed audit bundle, or one for each day of a range."""

from datetime import date, timedelta
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser
from django.utils import timezone

from casino.audit import house_terms, stamps
from casino.audit.actors import COMMAND_LINE
from casino.core import house
from casino.exports import bundles
from casino.management.base import CasinoCommand
from casino.management.day_option import gaming_day
from casino.management.progress import progress_bar
from casino.verifier.checkpoints import read_kept
from games.refusals import Invalid

MOST_DAYS = 366


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--day", type=gaming_day, required=True, metavar="YYYY-MM-DD")
        parser.add_argument(
            "--to",
            type=gaming_day,
            metavar="YYYY-MM-DD",
            help="export each day up to this one too, as DAY.zip in the folder that --out names",
        )
        parser.add_argument("--out", type=Path, required=True, metavar="FILE.zip")
        parser.add_argument(
            "--since",
            metavar="CHECKPOINT",
            help="a checkpoint's number or file: add the events between it and the day",
        )

    def handle(
        self, day: date, to: date | None, out: Path, since: str | None, **options: Any
    ) -> None:
        if not settings.CASINO_SIGNING_KEY:
            raise Invalid(
                "no_signing_key",
                "Set CASINO_SIGNING_KEY to this casino's key, or set CASINO_DATA_DIR.",
            )
        house_terms.require_as_recorded()
        if not out.parent.is_dir():
            raise Invalid("bad_path", f"There is no folder {out.parent}.")
        number = None
        if since:
            number = int(since) if since.isdecimal() else read_kept(Path(since))["number"]
        if to:
            self._export_range(day, to, out, number)
        elif out.exists() and not out.is_file():
            raise Invalid("bad_path", f"{out} is not a file. Name the ZIP to write.")
        else:
            self._export(day, out, number)

    def _export_range(self, first: date, last: date, folder: Path, since: int | None) -> None:
        if not 0 <= (last - first).days < MOST_DAYS:
            raise Invalid("bad_range", f"--to must be from --day to {MOST_DAYS - 1} days after it.")
        if folder.is_file() or folder.suffix.lower() == ".zip":
            raise Invalid("bad_path", f"With --to, --out names a folder, and not {folder.name}.")
        checkpoint = bundles.require_exportable(last, since, timezone.now())
        # The days join, so only an earlier checkpoint needs a bridge, and only to the first.
        is_earlier = checkpoint and checkpoint.at < house.calendar().start_of(first)
        folder.mkdir(exist_ok=True)
        for day in (first + timedelta(days) for days in range((last - first).days + 1)):
            self._export(day, folder / f"{day}.zip", since if is_earlier and day == first else None)

    def _export(self, day: date, out: Path, since: int | None) -> None:
        is_unstamped = stamps.close_awaits_stamp(day)
        with progress_bar(f"Exporting {day}") as progress:
            manifest, _, size = bundles.export(
                day, out, since=since, by=COMMAND_LINE, clock=timezone.now, progress=progress
            )
        self.stdout.write(
            f"{out}: gaming day {day} ({manifest['status']}), "
            f"{manifest['totals']['rounds']:,} rounds, {size:,} bytes.\n"
            f"Signed with the key {manifest['public_key']}."
        )
        if is_unstamped:
            self.stderr.write(
                f"The close of {day} has no outside timestamp yet. "
                "Run `casino stamp`, and export it again."
            )
