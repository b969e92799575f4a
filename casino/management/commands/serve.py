"""Run the whole casino: database, API, workers and schedule.

It uses DATABASE_URL and REDIS_URL if they are set, and otherwise runs private servers in the
data folder. Ctrl-C stops everything.
"""

import os
import shlex
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from casino.core.data_folder import default_path
from casino.management.base import CasinoCommand
from casino.ops.local.ports import LOOPBACK
from casino.ops.local.serving import LocalCasino

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("--demo", action="store_true", help="load a demo casino and print its sign-ins")
        add("--simulate", action="store_true", help="with --demo: keep simulated players playing")
        add("--data-dir", type=Path, metavar="D", help="default: CASINO_DATA_DIR, or one per user")
        add("--host", default=LOOPBACK, metavar="H", help="default: %(default)s")
        add("--port", type=int, default=8000, metavar="P", help="default: 8000; 0 is any free one")

    def handle(self, *args: Any, **options: Any) -> None:
        casino = LocalCasino(
            folder=(options["data_dir"] or default_path()).expanduser().resolve(),
            host=options["host"],
            port=options["port"],
            demo=options["demo"],
            simulate=options["simulate"],
            say=_say,
        )
        os.umask(0o077)
        for number in STOP_SIGNALS:
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
                signal.signal(number, _stop)
        with suppress(KeyboardInterrupt), casino:
            print(_welcome(casino), flush=True)
            casino.supervise()


def _say(message: str) -> None:
    with suppress(OSError):  # The terminal may have gone.
        print(message, file=sys.stderr, flush=True)


def _stop(*_: object) -> None:
    """Begin to stop, and ignore later signals so that a second Ctrl-C cannot cut that short."""
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt


def _welcome(casino: LocalCasino) -> str:
    program = shlex.quote(str(Path(sys.executable).with_name("casino")))
    if casino.folder != default_path().resolve():
        program = f"CASINO_DATA_DIR={shlex.quote(str(casino.folder))} {program}"
    lines = ["", f"The casino is ready at {casino.url}", f"API guide: {casino.url}/api/v1/docs", ""]
    if casino.demo_details:
        row = "  {role:<14}{username:<16}{password}".format
        lines.append(row(role="Role", username="Username", password="Password"))
        lines += [row(**sign_in) for sign_in in casino.demo_details["sign_ins"]]
        lines += ["", f"API tokens: {casino.folder / 'demo.json'}"]
        lines.append(f"Check the books: {program} reconcile")
    else:
        lines.append(f"Add tables and staff: {program} setup FILE")
        lines.append(f"Add a manager: {program} create-manager USERNAME")
    return "\n".join([*lines, f"Logs: {casino.folder / 'logs'}", "Press Ctrl-C to stop."])
