"""Running PostgreSQL's own pg_dump and pg_restore."""

import os
import shutil
import subprocess
import tempfile
from typing import IO

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from casino.ops.local.programs import find_client
from games.refusals import Conflict

# Roles differ from server to server. `casino prepare --grant-to` gives the grants back.
_WITHOUT_ROLES = ("--no-owner", "--no-privileges")


def dump(url: str, target: IO[bytes], *, form: str = "custom") -> None:
    """Write a consistent snapshot of the database, while play goes on."""
    with tempfile.TemporaryFile() as dumped:
        _run("pg_dump", url, f"--format={form}", stdout=dumped)
        dumped.seek(0)
        shutil.copyfileobj(dumped, target)


def load(url: str, source: IO[bytes]) -> None:
    """Restore a dump in one transaction, and only into an empty database."""
    if _ask(url, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"):
        raise Conflict("not_empty", "This database has tables. Restore into an empty one.")
    with tempfile.TemporaryFile() as dumped:
        shutil.copyfileobj(source, dumped)
        dumped.seek(0)
        _run("pg_restore", url, "--single-transaction", stdin=dumped)
    with psycopg.connect(url, autocommit=True) as database:
        database.execute("ANALYZE")  # A dump holds no statistics.


def _run(
    program: str,
    url: str,
    option: str,
    *,
    stdin: IO[bytes] | None = None,
    stdout: IO[bytes] | None = None,
) -> None:
    version = _ask(url, "SELECT current_setting('server_version_num')::int / 10000")
    address = {name: str(value) for name, value in conninfo_to_dict(url).items()}
    # Every user of the machine can read a command line.
    secret = {"PGPASSWORD": address.pop("password")} if "password" in address else {}
    command = [str(find_client(program, version)), option, *_WITHOUT_ROLES, "--no-password"]
    done = subprocess.run(
        [*command, f"--dbname={make_conninfo('', **address)}"],
        env={**os.environ, **secret},
        stdin=stdin,
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
    )
    if done.returncode:
        raise Conflict(f"{program}_failed", f"{program} failed: {done.stderr.strip()}")


def _ask(url: str, query: str) -> int:
    try:
        with psycopg.connect(url, connect_timeout=10) as database:
            [(number,)] = database.execute(query)
    except psycopg.OperationalError as error:
        raise Conflict(
            "database_unavailable",
            "The database does not answer. Start the casino, or check CASINO_DATA_DIR or "
            f"DATABASE_URL. ({str(error).splitlines()[0]})",
        ) from None
    return int(number)
