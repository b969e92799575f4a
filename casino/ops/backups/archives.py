"""A backup is a zip of two files, which can also be restored by hand with pg_restore."""

import shutil
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import IO
from zipfile import BadZipFile, ZipFile

from casino.core.data_folder import write_environment, write_private
from casino.ops.backups import dumps
from casino.ops.local.keys import HOUSE, KEYS, THRESHOLDS
from casino.ops.local.postgres import PrivatePostgres
from games.refusals import Conflict, Invalid

DATABASE, SETTINGS = "database.dump", "casino.env"
KEPT_SETTINGS = (*KEYS, *HOUSE, *THRESHOLDS)


def back_up(url: str, environment: Mapping[str, str], target: IO[bytes]) -> None:
    lines = [f"{name}={environment[name]}\n" for name in KEPT_SETTINGS if name in environment]
    with ZipFile(target, "w") as archive:
        archive.writestr(SETTINGS, "".join(lines))
        with archive.open(DATABASE, "w", force_zip64=True) as database:
            dumps.dump(url, database)


def restore_to_folder(source: IO[bytes], folder: Path) -> None:
    """Makes a data folder for `casino serve`."""
    if folder.exists() and any(folder.iterdir()):
        raise Conflict("not_empty", f"{folder} is not empty. Restore into a new folder.")
    with _opened(source) as (settings, database):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Until the keys follow, `serve` refuses the folder, so half a restore never runs.
        write_private(folder / "kind", "real\n")
        try:
            with PrivatePostgres(folder / "postgres") as server:
                dumps.load(server.url, database)
            write_environment(folder, settings)
        except BaseException:
            # Left empty, the folder takes the same command again.
            shutil.rmtree(folder / "postgres", ignore_errors=True)
            (folder / "kind").unlink()
            raise


def restore_to_database(source: IO[bytes], url: str, environment: Mapping[str, str]) -> None:
    with _opened(source) as (settings, database):
        differing = [
            name
            for name, value in settings.items()
            # Seal keys are a list, which may have grown since.
            if name not in THRESHOLDS
            and not set(value.split(",")) <= set(environment.get(name, "").split(","))
        ]
        if differing:
            raise Conflict(
                "other_settings",
                f"Set {', '.join(differing)} as in the backup first. "
                f"This shows them: unzip -p BACKUP {SETTINGS}",
            )
        dumps.load(url, database)


@contextmanager
def _opened(source: IO[bytes]) -> Iterator[tuple[dict[str, str], IO[bytes]]]:
    damaged = Invalid("not_a_backup", "This is not a file from `casino backup`, or it is damaged.")
    try:
        archive = ZipFile(source)
        settings = dict(line.split("=", 1) for line in archive.read(SETTINGS).decode().splitlines())
        if archive.testzip() or not set(KEYS) <= set(settings) <= set(KEPT_SETTINGS):
            raise damaged
        database = archive.open(DATABASE)
    except (BadZipFile, EOFError, KeyError, RuntimeError, ValueError, zlib.error):
        raise damaged from None
    with archive, database:
        yield settings, database
