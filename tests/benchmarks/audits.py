"""Time `casino reconcile`, `export` and `verify` on a day of six-seat rounds, with peak memory.

python -m tests.benchmarks.audits [--rounds 10000] [--tables 10] [--days 1]

With more days, they are also stamped, exported together and verified as a run.
The rates are by the wall clock and include each command's start-up. CPU time leaves out PostgreSQL.
"""

import argparse
import subprocess
import sys
import time
from contextlib import suppress
from datetime import date, timedelta
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from django.conf import settings

from casino.management.progress import progress_bar
from casino.ops.bench.throwaway import throwaway_casino
from tests.audit.authority import LocalAuthority

CASINO = [sys.executable, "-m", "casino"]
DAY = date(2024, 1, 1)


def measure(rounds, name, *arguments):
    started, peak, cpu = time.perf_counter(), 0, 0
    process = psutil.Popen([*CASINO, name, *map(str, arguments)], stdout=sys.stderr)
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            peak, cpu = max(peak, process.memory_info().rss), sum(process.cpu_times()[:2])
        time.sleep(0.02)
    seconds = time.perf_counter() - started
    if process.returncode:
        sys.exit(f"casino {name} failed.")
    print(
        f"{name}: {rounds:,} rounds in {seconds:.1f} s, {rounds / seconds:,.0f} a second "
        f"({cpu:.1f} s of CPU), peak {peak / 1e6:.0f} MB"
    )


def measure_a_run(days, codes, each, key, folder):
    history = import_module("casino.ops.bench.history")
    for later in range(1, days):
        history.load_day(last := DAY + timedelta(later), codes, each)
    with LocalAuthority(folder / "authority") as authority:
        settings.CASINO_TIMESTAMP_URL = authority.url
        settings.CASINO_TIMESTAMP_CERTIFICATE = str(authority.root)
        subprocess.run([*CASINO, "checkpoint"], stdout=subprocess.DEVNULL, check=True)
        import_module("casino.audit.stamps").stamp_waiting()
    rounds, run = days * each * len(codes), folder / "run"
    measure(rounds, "export", "--day", DAY, "--to", last, "--out", run)
    # The days are long past, so their one stamp is years late.
    stamps = ("--authority", authority.root, "--stamp-tolerance", 100_000_000)
    measure(rounds, "verify", run, "--public-key", key, *stamps)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10_000)
    parser.add_argument("--tables", type=int, default=10)
    parser.add_argument("--days", type=int, default=1)
    options = parser.parse_args()
    codes = [f"B-{number}" for number in range(1, options.tables + 1)]
    each = options.rounds // options.tables
    with throwaway_casino(), TemporaryDirectory(prefix="casino-bundle-") as scratch:
        # Its models can be imported only now that Django is set up.
        history = import_module("casino.ops.bench.history")
        with progress_bar("Loading history") as progress:
            history.load_day(DAY, codes, each, progress)
        import_module("casino.reports.pricing").catch_up()  # Or a worker would be, meanwhile.
        measure(each * len(codes), "reconcile", "--day", DAY)
        key = subprocess.check_output([*CASINO, "public-key"], text=True).strip()
        bundle = Path(scratch, "day.zip")
        measure(each * len(codes), "export", "--day", DAY, "--out", bundle)
        measure(each * len(codes), "verify", bundle, "--public-key", key)
        print(f"bundle: {bundle.stat().st_size / 1e6:.1f} MB")
        if options.days > 1:
            measure_a_run(options.days, codes, each, key, Path(scratch))


if __name__ == "__main__":
    main()
