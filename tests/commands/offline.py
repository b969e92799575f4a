"""Running the commands that need no database."""

import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from typing import NamedTuple
from unittest.mock import patch

from casino.cli import main


class Finished(NamedTuple):
    status: int
    out: str
    err: str


def casino(*arguments):
    """Run `casino ...` in this process, which saves starting Python for every case."""
    status, out, err = 0, StringIO(), StringIO()
    with (
        redirect_stdout(out),
        redirect_stderr(err),
        patch("sys.argv", ["casino", *map(str, arguments)]),
        # A real run ends by closing the database connections, which other tests still need.
        patch("django.core.management.base.connections"),
    ):
        try:
            main()
        except SystemExit as stop:
            status = stop.code
    return Finished(status, out.getvalue(), err.getvalue())


def start_casino(*arguments, **streams):
    """Start the real program with no settings, database or secrets in its environment."""
    kept = ("PATH", "HOME", "CASINO_CACHE_DIR")
    return subprocess.Popen(
        [sys.executable, "-c", "from casino.cli import main; main()", *arguments],
        env={name: os.environ[name] for name in kept if name in os.environ},
        text=True,
        **streams,
    )
