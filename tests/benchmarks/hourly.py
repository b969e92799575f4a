"""Time the hourly reconciliation two hours into a day, and twenty hours into it.

python -m tests.benchmarks.hourly [--tables 20] [--rounds 60]
"""

import argparse
from datetime import date
from importlib import import_module

from casino.ops.bench.throwaway import throwaway_casino

DAY = date(2024, 1, 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--rounds", type=int, default=60, help="at each table, each hour")
    options = parser.parse_args()
    codes = [f"B-{number}" for number in range(1, options.tables + 1)]
    with throwaway_casino():
        # Its models can be imported only now that Django is set up.
        cost = import_module("casino.ops.bench.hourly").measure(DAY, codes, options.rounds)
    print(
        f"{cost.rounds_an_hour:,} rounds an hour: {cost.early:.2f} s early and {cost.late:.2f} s "
        f"late, which is {cost.ratio:.2f}x. The whole day takes {cost.whole:.2f} s."
    )


if __name__ == "__main__":
    main()
