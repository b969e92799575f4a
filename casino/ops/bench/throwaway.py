"""A casino of the benchmark's own, which is removed afterwards. Needs no settings."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import django
import psutil

from casino.core.data_folder import read_environment
from casino.ops.local.ports import free_port
from games.refusals import Conflict

_OF_ANOTHER_CASINO = ("CASINO_", "DATABASE_URL", "REDIS_URL", "DJANGO_")
_START_SECONDS = 120


class Throwaway(NamedTuple):
    port: int
    pid: int

    def python_megabytes(self) -> int:
        """The resident memory of `serve` and all its Python children."""
        serve, total = psutil.Process(self.pid), 0
        for process in (serve, *serve.children(recursive=True)):
            with suppress(psutil.NoSuchProcess, psutil.AccessDenied):
                total += process.memory_info().rss if process.exe() == serve.exe() else 0
        return total // 1_000_000


@contextmanager
def throwaway_casino() -> Iterator[Throwaway]:
    """Start `casino serve` on loopback, and point this process's Django at it."""
    for name in list(os.environ):
        if name.startswith(_OF_ANOTHER_CASINO):
            del os.environ[name]
    # The system's temporary folder may be in memory, where fsync would cost nothing.
    with TemporaryDirectory(prefix="casino-bench-", dir="/var/tmp") as scratch:
        folder, output, port = Path(scratch, "casino"), Path(scratch, "output"), free_port()
        os.environ.update(CASINO_DATA_DIR=str(folder), DJANGO_SETTINGS_MODULE="casino.settings")
        with output.open("w") as log:
            command = [sys.executable, "-m", "casino", "serve", "--port", str(port)]
            serve = subprocess.Popen(command, stdout=log, stderr=log)
        try:
            deadline = time.monotonic() + _START_SECONDS
            while "Ctrl-C" not in output.read_text():
                if serve.poll() is not None or time.monotonic() > deadline:
                    raise Conflict(
                        "not_started", f"The casino did not start:\n{output.read_text()}"
                    )
                time.sleep(0.2)
            if not read_environment(folder).get("REDIS_URL"):
                raise Conflict(
                    "no_redis", "The benchmark goes through Celery. Install Redis first."
                )
            django.setup()
            yield Throwaway(port, serve.pid)
        finally:
            serve.terminate()
            serve.wait()
