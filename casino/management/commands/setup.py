"""Make the casino match a file: its controls, pits, tables, games, staff and accounts.

It does all or nothing, and leaves alone what the file leaves out. A data folder's casino need
not be running, and is made if there is none. Start from: casino setup --example > casino.toml
"""

import io
import os
import sys
import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser
from django.db import DatabaseError, InterfaceError, connection
from django.db.migrations.executor import MigrationExecutor
from psycopg.errors import DeadlockDetected, LockNotAvailable

from casino.audit import house_terms
from casino.core.data_folder import write_private
from casino.management import setup_text
from casino.management.base import CasinoCommand
from casino.ops.commissioning.applying import apply, make_plan
from casino.ops.commissioning.house import founding_settings
from casino.ops.commissioning.plan import Plan
from casino.ops.commissioning.reading import EXAMPLE, MAX_FILE_BYTES, SetupFile, read_setup
from casino.ops.local import between_runs
from games.refusals import Conflict, Invalid


class Command(CasinoCommand):
    finds_its_own_casino = True

    def add_arguments(self, parser: CommandParser) -> None:
        one = parser.add_mutually_exclusive_group(required=True)
        one.add_argument("file", nargs="?", metavar="FILE", help="TOML; - is standard input")
        one.add_argument("--example", action="store_true", help="print a commented example")
        add = parser.add_argument
        add("--dry-run", action="store_true", help="show the differences, and change nothing")
        add("--secrets", type=Path, metavar="F", help="a new file for the passwords and codes")
        add("--new-passwords", action="store_true", help="for those yet to choose their own")
        add("--new-codes", action="store_true", help="for the terminals yet to use one")

    def handle(self, file: str, **options: Any) -> None:
        if options["example"]:
            self.stdout.write(EXAMPLE.read_text("utf-8"))
            return
        piped = sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if file == "-" else None
        read = _read(file, piped)  # Before a casino is made for a mistyped name.
        if (status := self._run_if_stopped(read, piped, dry_run=options["dry_run"])) is not None:
            sys.exit(status)
        _require_prepared()
        choices = {name: options[name] for name in ("dry_run", "new_passwords", "new_codes")}
        plan = make_plan(read, **choices)
        self._apply(plan, options["secrets"])
        if plan.dry_run:
            self.stdout.write(setup_text.differences(plan), ending="")
        elif options["secrets"] and (plan.passwords or plan.codes):
            self.stdout.write(f"The passwords and codes are in {options['secrets']}.")
        self.stdout.write(setup_text.outcome(plan))

    def _run_if_stopped(self, read: SetupFile, piped: bytes | None, *, dry_run: bool) -> int | None:
        """The exit status of this same command, run once the folder's database is up."""
        folder: Path = settings.DATA_DIR
        if not between_runs.has_own_database(folder):
            return None
        os.umask(0o077)
        run = partial(between_runs.run_if_stopped, founding=founding_settings(read), piped=piped)
        if between_runs.is_new(folder) and dry_run:
            self._say(f"There is no casino in {folder}. Comparing the file with an empty one.")
            with tempfile.TemporaryDirectory(prefix="casino-") as scratch:
                return run(Path(scratch), sys.argv[1:])
        if between_runs.is_new(folder):
            self._say(f"Making a new casino in {folder}")
        status = run(folder, sys.argv[1:])
        if status is None and (folder / "kind").read_text().strip() == "demo":
            self._say(f"The casino in {folder} is a demo. CASINO_DATA_DIR chooses another.")
        return status

    def _apply(self, plan: Plan, secrets_file: Path | None) -> None:
        try:
            apply(plan, before_commit=lambda: self._hand_over(plan, secrets_file))
        except (DatabaseError, InterfaceError) as error:
            if isinstance(error.__cause__, LockNotAvailable | DeadlockDetected):
                detail = "Another action was in the way. Nothing was changed: run this again."
            else:
                detail = (
                    f"The database failed ({str(error).splitlines()[0]}). Run this again. If it "
                    "then has nothing to change, the passwords and codes that it gave now are good."
                )
            raise Conflict("setup_interrupted", detail) from error

    def _hand_over(self, plan: Plan, secrets_file: Path | None) -> None:
        """Show the changes and secrets before the commit, so that no unseen password is stored."""
        secrets = setup_text.secrets(plan)
        if secrets and secrets_file and secrets_file.exists():
            raise Invalid("bad_target", f"{secrets_file} is there already. Nothing was changed.")
        try:
            on_screen = "" if secrets_file else secrets
            self.stdout.write(setup_text.differences(plan) + on_screen, ending="")
            self.stdout.flush()
            if secrets and secrets_file:
                write_private(secrets_file, secrets)
        except (OSError, UnicodeError) as error:
            with suppress(OSError):
                self.stdout.close()  # Or the exit would try to flush it again.
            detail = f"The output could not be written ({error}). Nothing was changed."
            raise Conflict("output_failed", detail) from None

    def _say(self, message: str) -> None:
        self.stderr.write(message, style_func=str)


def _read(file: str, piped: bytes | None) -> SetupFile:
    if piped is not None:
        return read_setup("standard input", io.BytesIO(piped), Path())
    with Path(file).open("rb") as source:
        return read_setup(file, source, Path(file).parent)


def _require_prepared() -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        detail = "The database is not migrated. Start this release once, or run: casino prepare"
        raise Conflict("not_migrated", detail)
    house_terms.require_as_recorded()
    if not settings.CASINO_SECRET_KEY:
        raise Invalid("missing_key", "Set CASINO_SECRET_KEY to the one that the casino runs with.")
