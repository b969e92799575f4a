"""Measure a throw-away casino under load, through real HTTP, Celery, Redis and PostgreSQL.

It listens on loopback only and touches no other casino. Exits with 1 if the closing
reconciliation finds anything.
"""

import json
from importlib import import_module
from typing import Any

from django.core.management.base import CommandError, CommandParser

from casino.management.base import FOUND_SOMETHING, CasinoCommand
from casino.ops.bench.throwaway import throwaway_casino
from games.refusals import Invalid

_OPTIONS = {
    "tables": (500, range(4, 1001), "tables on the floor"),
    "seconds": (20, range(1, 601), "length of each paced phase"),
    "history": (2000, range(10, 1_000_001), "rounds played yesterday, of 24 settlements each"),
    "soak": (0, range(3601), "seconds of further paced play, to watch memory"),
}


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        for name, (default, _, meaning) in _OPTIONS.items():
            parser.add_argument(
                f"--{name}",
                type=int,
                default=default,
                metavar="N",
                help=f"{meaning} (default: {default})",
            )
        parser.add_argument("--json", action="store_true", dest="as_json", help="print JSON")

    def handle(self, as_json: bool, **options: Any) -> None:
        for name, (_, allowed, _) in _OPTIONS.items():
            if options[name] not in allowed:
                raise Invalid("out_of_range", f"--{name} is from {allowed[0]} to {allowed[-1]:,}.")
        self._say("Starting a throw-away casino")
        with throwaway_casino() as casino:
            # By name, because its models can be imported only once that casino is there.
            phases = import_module("casino.ops.bench.phases")
            figures = dict(
                phases.run(
                    casino,
                    tables=options["tables"],
                    seconds=options["seconds"],
                    history_rounds=options["history"],
                    soak_seconds=options["soak"],
                    say=self._say,
                )
            )
        lines = (f"{name.replace('_', ' '):<32}{figure:>12,}" for name, figure in figures.items())
        self.stdout.write(json.dumps(figures, indent=2) if as_json else "\n".join(lines))
        if figures["discrepancies"]:
            raise CommandError("The books do not reconcile.", returncode=FOUND_SOMETHING)

    def _say(self, step: str) -> None:
        self.stderr.write(step, style_func=str)
