"""Running one command against a data folder whose `casino serve` is not running."""

import os
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

from casino.core.data_folder import read_environment, write_environment, write_private
from casino.ops.local import processes
from casino.ops.local.keys import keys_to_keep, settings_to_keep
from casino.ops.local.postgres import PrivatePostgres, socket_url
from casino.ops.local.serving import sole_use
from games.refusals import Conflict


def is_new(folder: Path) -> bool:
    return not (folder / "kind").exists()


def has_own_database(folder: Path) -> bool:
    """Whether the folder has, or would get, a private database rather than an outside one."""
    if os.environ.get("DATABASE_URL"):
        return False
    url = read_environment(folder).get("DATABASE_URL")
    private = socket_url(folder).partition("?")[0]
    return not url or (url.startswith(private) and (folder / "postgres").exists())


def run_if_stopped(
    folder: Path, arguments: Sequence[str], *, founding: Mapping[str, str], piped: bytes | None
) -> int | None:
    """Start the database, run `casino ARGUMENTS`, and stop it. None if the casino is running.

    A new folder gets its keys, its tables and the `founding` settings, and is a real casino's
    once the command has succeeded. `piped` is the command's standard input.
    """
    with ExitStack() as stack:
        try:
            stack.enter_context(sole_use(folder))
        except Conflict:
            return None
        new = is_new(folder)
        kept = keys_to_keep(read_environment(folder), first_start=new)
        (folder / "logs").mkdir(mode=0o700, exist_ok=True)
        postgres = PrivatePostgres(folder / "postgres", log=folder / "logs" / "postgres.log")
        stack.enter_context(postgres)
        write_environment(folder, kept | {"DATABASE_URL": postgres.url, "REDIS_URL": ""})
        stack.callback(_remember, folder, {"DATABASE_URL": socket_url(postgres.folder)})
        if new:
            _remember(folder, founding)
            if status := _casino(folder, ["prepare"]):
                return status
            _remember(folder, settings_to_keep())
            # Beforehand, so that no crash can leave real staff where the demo may be loaded.
            write_private(folder / "kind", "real\n")
        status = _casino(folder, arguments, piped)
        if new and status == 2:  # It was refused, and changed nothing.
            (folder / "kind").unlink()
        return status


def _remember(folder: Path, settings: Mapping[str, str]) -> None:
    write_environment(folder, {**read_environment(folder), **settings})


def _casino(folder: Path, arguments: Sequence[str], piped: bytes | None = None) -> int:
    """Run a `casino` command in a new process, as a process reads its database's address once."""
    given = {name: value for name, value in os.environ.items() if value}
    environment = processes.with_checkout(given | {"CASINO_DATA_DIR": str(folder)})
    command = processes.python_module("casino", *arguments)
    return subprocess.run(command, env=environment, input=piped, check=False).returncode
