"""Restore a backup into a new data folder, or into the empty database at DATABASE_URL."""

import os
import shlex
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from django.core.management.base import CommandParser

from casino.management.base import CasinoCommand
from casino.ops.backups.archives import restore_to_database, restore_to_folder
from games.refusals import Invalid


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("backup", metavar="F.zip", help="- is standard input")
        parser.add_argument("--data-dir", type=Path, metavar="D", help="for `casino serve`")

    def handle(self, backup: str, data_dir: Path | None, **options: Any) -> None:
        url = os.environ.get("DATABASE_URL", "")
        if not data_dir and not url:
            raise Invalid("no_target", "Give --data-dir, or set DATABASE_URL.")
        folder = data_dir.expanduser().resolve() if data_dir else None
        os.umask(0o077)
        with _seekable(backup) as source:
            if folder:
                restore_to_folder(source, folder)
            else:
                restore_to_database(source, url, os.environ)
        where = f"CASINO_DATA_DIR={shlex.quote(str(folder))} " if folder else ""
        self.stdout.write(f"Restored. Start the casino, then run: {where}casino reconcile --all")


@contextmanager
def _seekable(name: str) -> Iterator[IO[bytes]]:
    with tempfile.TemporaryFile() if name == "-" else Path(name).open("rb") as file:
        if name == "-":
            shutil.copyfileobj(sys.stdin.buffer, file)
        yield file
