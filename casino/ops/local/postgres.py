"""A PostgreSQL server of one's own, on a socket that no other user can reach."""

import os
import pwd
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Self
from urllib.parse import quote

import psutil
import psycopg

from casino.ops.local.child import Child, is_alive, stop_orphans
from casino.ops.local.programs import find_postgres
from games.refusals import Conflict

NAME = "casino"
LOCALE = "C.UTF-8" if sys.platform == "linux" else "en_US.UTF-8"
RECOVERY_SECONDS = 300
SETTINGS = {
    "listen_addresses": "",
    "port": "5432",
    "timezone": "UTC",
    "log_timezone": "UTC",
    # A failed statement, or the row that it quotes, may hold a seed or a player's details.
    "log_error_verbosity": "terse",
    "log_min_error_statement": "panic",
    # Play shares this machine's cores, so vacuuming goes gently and a report takes only one.
    "autovacuum_vacuum_cost_delay": "10ms",
    "max_parallel_workers_per_gather": "0",
}
NOT_DURABLE = {"fsync": "off", "synchronous_commit": "off", "full_page_writes": "off"}


class PrivatePostgres:
    """Makes the database on first use, and runs it for the length of a `with` block."""

    url: str
    programs: Path
    child: Child

    def __init__(
        self,
        folder: Path,
        *,
        durable: bool = True,
        log: Path | None = None,
        settings: Mapping[str, str] | None = None,
    ) -> None:
        """`settings` are PostgreSQL parameters, which override `SETTINGS`."""
        self._settings = {**SETTINGS, **({} if durable else NOT_DURABLE), **(settings or {})}
        self.folder = Path(folder).resolve()
        self.durable = durable
        self._data = self.folder / "cluster"
        self._log = log or self.folder / "postgres.log"
        self._run_as = _unprivileged_user()

    def __enter__(self) -> Self:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        version = int((self._data / "PG_VERSION").read_text()) if self._data.exists() else None
        self.programs = find_postgres(version=version, run_as=self._run_as)
        stop_orphans(self.folder, patience=30)
        with ExitStack() as stack:
            if version is None:
                self._create(stack)
            self._forget_dead_server()
            self._start(stack)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def _create(self, stack: ExitStack) -> None:
        """Build the cluster aside and rename it, so that an interruption leaves no half of one."""
        for abandoned in self.folder.glob("draft-*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        draft = Path(tempfile.mkdtemp(prefix="draft-", dir=self.folder))
        place, options = self._hand_over(draft, stack)
        initdb = ["initdb", "-D", place, "-U", NAME, "--auth=trust", "--encoding=UTF8"]
        initdb += [f"--locale={LOCALE}", *([] if self.durable else ["--no-sync"])]
        self._run(initdb, options)
        single_user = ["postgres", "--single", "-D", place, "-c", "exit_on_error=on"]
        single_user += [*([] if self.durable else ["-F"]), "postgres"]
        self._run(single_user, {**options, "input": f"CREATE DATABASE {NAME}\n"})
        draft.rename(self._data)

    def _run(self, command: list[str], options: dict[str, Any]) -> None:
        program, *arguments = command
        done = subprocess.run(
            [self.programs / program, *arguments], capture_output=True, text=True, **options
        )
        if done.returncode:
            raise Conflict("start_up", f"PostgreSQL's {program} failed:\n{done.stderr.strip()}")

    def _start(self, stack: ExitStack) -> None:
        sockets = self._socket_folder(stack)
        self.url = socket_url(sockets, self._settings["port"])
        settings = {**self._settings, "unix_socket_directories": str(sockets)}
        place, options = self._hand_over(self._data, stack)
        command = [str(self.programs / "postgres"), "-D", place]
        command += [f"--{name}={value}" for name, value in settings.items()]
        self.child = Child(
            "postgres",
            command,
            folder=self.folder,
            log=self._log,
            stop_signal=signal.SIGINT,  # Its "fast" shutdown; SIGTERM would wait for clients.
            patience=30,
            options=options,
        )
        stack.callback(self.child.stop)
        self.child.start()
        self.child.wait_until(self.answers, seconds=RECOVERY_SECONDS)

    def answers(self) -> bool:
        with suppress(psycopg.OperationalError), psycopg.connect(self.url, connect_timeout=2):
            return True
        return False

    def _socket_folder(self, stack: ExitStack) -> Path:
        """Make the socket's folder under /tmp, since its whole path must fit in about 100 bytes."""
        link = self.folder / "sockets"
        if link.is_symlink():
            shutil.rmtree(link.readlink(), ignore_errors=True)
            link.unlink()
        sockets = Path(tempfile.mkdtemp(prefix="casino-", dir="/tmp"))
        stack.callback(shutil.rmtree, sockets, ignore_errors=True)
        link.symlink_to(sockets)
        stack.callback(link.unlink, missing_ok=True)
        if self._run_as:
            os.chown(sockets, self._run_as["user"], self._run_as["group"])
        return sockets

    def _hand_over(self, data: Path, stack: ExitStack) -> tuple[str, dict[str, Any]]:
        """The path by which PostgreSQL reaches its data, and the options to run it with.

        Under root it runs as a user who may not pass through the folders above its data. An
        inherited descriptor lets it into that one folder and opens no other.
        """
        if not self._run_as:
            return str(data), {}
        owner = self._run_as["user"], self._run_as["group"]
        if data.stat().st_uid != owner[0]:  # New, or restored from a copy.
            for path in [*data.rglob("*"), data]:
                os.chown(path, *owner, follow_symlinks=False)
        if sys.platform != "linux":
            return str(data), self._run_as
        descriptor = os.open(data, os.O_RDONLY | os.O_DIRECTORY)
        stack.callback(os.close, descriptor)
        return f"/proc/self/fd/{descriptor}", {**self._run_as, "pass_fds": [descriptor]}

    def _forget_dead_server(self) -> None:
        """Remove a stale `postmaster.pid`.

        PostgreSQL would take a zombie, or another program with the old id, for a live server.
        """
        lock = self._data / "postmaster.pid"
        with suppress(FileNotFoundError, ValueError, psutil.Error):
            holder = psutil.Process(int(lock.read_text().partition("\n")[0]))
            if not is_alive(holder) or holder.name() != "postgres":
                lock.unlink()


def socket_url(folder: Path, port: str = SETTINGS["port"]) -> str:
    """The one spelling of a socket that both libpq and django-environ (into OPTIONS) read."""
    return f"postgresql://{NAME}@/{NAME}?host={quote(str(folder))}&port={port}"


def _unprivileged_user() -> dict[str, Any]:
    """`Popen` options to switch to another user under root, since PostgreSQL refuses to be root."""
    if os.geteuid() != 0:
        return {}
    try:
        user = pwd.getpwnam("postgres")
    except KeyError:
        user = pwd.getpwnam("nobody")
    return {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": [], "cwd": "/"}
