"""Finds the installed PostgreSQL and Redis, and says how to get them."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from games.refusals import Conflict

CHECKOUT = Path(__file__).parents[3]
OFF_THE_PATH = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
)
OLDEST_POSTGRES = 14  # Django's own minimum.


def find_postgres(*, version: int | None = None, run_as: Mapping[str, Any] | None = None) -> Path:
    """The folder of PostgreSQL's programs. Data opens only under the version that made it."""
    passed_over = []
    for initdb in _postgres_programs("initdb"):
        folder = initdb.resolve().parent
        found = _major_version(folder / "postgres", run_as or {})
        if found and (found == version if version else found >= OLDEST_POSTGRES):
            return folder
        reason = f"is version {found}" if found else "cannot be run by an unprivileged user"
        passed_over.append(f"The one in {folder} {reason}.")
    wanted = f"{version}, which made this data," if version else f"{OLDEST_POSTGRES} or later"
    advice = f"Set DATABASE_URL, or install it:\n  {install_line('postgresql')}"
    raise Conflict(
        "no_postgres", " ".join([f"PostgreSQL {wanted} was not found.", *passed_over, advice])
    )


def find_client(program: str, server_version: int) -> Path:
    """The oldest `program` that is as new as the server. An older one refuses the server, and a
    much newer one writes what the server cannot read back."""
    found = [
        (version, path)
        for path in _postgres_programs(program)
        if (version := _major_version(path, {})) and version >= server_version
    ]
    if not found:
        raise Conflict(
            "no_postgres",
            f"{program} {server_version} or later was not found. Install it:\n"
            f"  {install_line('postgresql')}",
        )
    return min(found)[1]


def find_redis() -> str | None:
    path = os.pathsep.join(map(str, _search_path()))
    return shutil.which("redis-server", path=path) or shutil.which("valkey-server", path=path)


def install_line(package: str) -> str:
    if sys.platform == "darwin":
        return "brew install " + {"postgresql": "postgresql@17", "redis-server": "redis"}[package]
    if Path("/etc/debian_version").exists():
        return f"sudo apt-get install {package}"
    return f"conda install -c conda-forge {package}"


def _search_path() -> list[Path]:
    return [*map(Path, os.get_exec_path()), CHECKOUT / ".tools" / "bin"]


def _postgres_programs(name: str) -> Iterator[Path]:
    elsewhere = (sorted(Path("/").glob(pattern), reverse=True) for pattern in OFF_THE_PATH)
    for folder in [*_search_path(), *(each for group in elsewhere for each in group)]:
        if program := shutil.which(name, path=folder):
            yield Path(program)


def _major_version(program: Path, run_as: Mapping[str, Any]) -> int | None:
    with suppress(OSError, subprocess.CalledProcessError):
        banner = subprocess.check_output([program, "--version"], **run_as)
        if number := re.search(rb"\d+", banner):
            return int(number[0])
    return None
