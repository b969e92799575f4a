"""Write the database and the keys to one file, while play goes on.

Whoever can read the file can sign as the casino, so keep it as you keep the keys.
"""

import sys
from functools import partial
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser
from django.db import ProgrammingError
from django.utils import timezone

from casino.core import keys
from casino.core.data_folder import private_file
from casino.management.base import CasinoCommand
from casino.ops.backups.archives import back_up
from casino.ops.start_up import require_fit_to_back_up
from games.refusals import Invalid


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--out", required=True, metavar="F.zip", help="- is standard output")

    def handle(self, out: str, **options: Any) -> None:
        keys.require_all()
        try:
            require_fit_to_back_up(timezone.now())
        except ProgrammingError:
            # The backup that comes before an upgrade must not need the upgrade.
            self.stderr.write("The database is not migrated, so the keys are not checked.")
        write = partial(back_up, settings.DATABASE_URL, settings.CASINO_ENVIRONMENT)
        if out == "-":
            if sys.stdout.isatty():
                raise Invalid("terminal", "Send standard output to a file or a pipe.")
            write(sys.stdout.buffer)
            return
        target = Path(out)
        if target.exists() or not target.parent.is_dir():
            raise Invalid("bad_target", f"{target} must be a new file in a folder that exists.")
        with private_file(target) as file:
            write(file)
        self.stdout.write(f"Wrote {target}. It holds the keys.")
