"""Measure a throw-away casino under load, through real HTTP, Celery, Redis and PostgreSQL.

It listens on loopback only and touches no other casino. Exits with 1 if the closing
reconciliation finds anything.
"""

import json
from concurrent.futures import ProcessPoolExecutor
from datetime import date
from importlib import import_module
from multiprocessing import get_context
from typing import Any

import psutil
from django.core.management.base import CommandError, CommandParser

from casino.management.base import FOUND_SOMETHING, CasinoCommand
from casino.ops.bench.throwaway import Throwaway, throwaway_casino
from casino.ops.local.processes import allow_enough_files
from games.refusals import Invalid

_OPTIONS = {
    "tables": (500, range(4, 1001), "tables on the floor"),
    "seconds": (20, range(1, 601), "length of each paced phase"),
    "history": (2000, range(10, 1_000_001), "rounds played yesterday, of 24 settlements each"),
    "soak": (0, range(3601), "seconds of further paced play, to watch memory"),
    "hourly": (40, range(201), "rounds a table plays each hour of the long day; 0 leaves it out"),
    "ramp": (0, range(1001), "only find how many tables are carried, adding this many at a time"),
}
_LONG_DAY = date(2024, 1, 1)
_LONG_DAY_TABLES = ("B-1", "B-2", "B-3", "B-4")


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
        allow_enough_files()
        self._say("Starting a throw-away casino")
        with throwaway_casino() as casino:
            psutil.cpu_times_percent()
            figures = dict(self._phases(casino, options))
            # A virtual machine's host may give the cores to others, and every figure then suffers.
            figures["stolen_cpu_percent"] = getattr(psutil.cpu_times_percent(), "steal", 0)
        if options["hourly"] and not options["ramp"]:
            self._say("The hourly reconciliation, early and late in a day of another casino")
            # A process can set Django up for only one casino.
            with ProcessPoolExecutor(1, get_context("spawn")) as pool:
                figures |= pool.submit(_time_hourly_runs, options["hourly"]).result()
        lines = (f"{name.replace('_', ' '):<32}{figure:>12,}" for name, figure in figures.items())
        self.stdout.write(json.dumps(figures, indent=2) if as_json else "\n".join(lines))
        if figures["discrepancies"]:
            raise CommandError("The books do not reconcile.", returncode=FOUND_SOMETHING)

    def _phases(self, casino: Throwaway, options: dict[str, int]) -> Any:
        # By name, because its models can be imported only once that casino is there.
        phases = import_module("casino.ops.bench.phases")
        floor = {"tables": options["tables"], "seconds": options["seconds"], "say": self._say}
        if options["ramp"]:
            return phases.ramp(casino, step=options["ramp"], **floor)
        return phases.run(
            casino, history_rounds=options["history"], soak_seconds=options["soak"], **floor
        )

    def _say(self, step: str) -> None:
        self.stderr.write(step, style_func=str)


def _time_hourly_runs(rounds_an_hour: int) -> dict[str, float]:
    with throwaway_casino():
        hourly = import_module("casino.ops.bench.hourly")
        cost = hourly.measure(_LONG_DAY, _LONG_DAY_TABLES, rounds_an_hour)
    return {
        "hourly_early_ms": round(cost.early * 1000, 1),
        "hourly_late_ms": round(cost.late * 1000, 1),
        "hourly_growth": round(cost.ratio, 2),
    }
