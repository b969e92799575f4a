"""Time each report over a million settlements, a rating among 100,000 players, and a large floor.

python -m tests.benchmarks.reports [--days 28] [--floor 500]

Requests go through Django in this process to a private PostgreSQL server.
"""

# ruff: noqa: E402
import os

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

import argparse
import re
import statistics
import time
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from casino.core import house
from casino.core.garbage import collect_less
from casino.ops.bench import history, pit
from casino.ops.bench.rows import RowMaker
from casino.ops.local.postgres import PrivatePostgres
from casino.players.models import Player
from casino.reports import believability, pricing, verdicts
from casino.staff.rights import Role
from casino.tables.models import Hand, Settlement, Sitting
from tests.database import connect_to
from tests.pit import Person

TABLES = [f"B-{number}" for number in range(1, 6)]
ROUNDS_A_SHIFT = 300
PLAYERS = 100_000
REPEATS = 9
REPORTS = [
    "house-win?",
    "master-game?",
    "exceptions?",
    *(f"results?by={by}" for by in ("table", "dealer", "shift", "day", "month")),
    "pace?by=dealer",
    "mispays?",
    "voids?",
    "mistakes?",
    *(f"believability?by={by}" for by in ("table", "dealer", "day", "shift")),
    *(f"cumulative-win?by={by}" for by in ("day", "shift")),
]


def sql(statement, parameters=None):
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters)


def load_history(days):
    for day in days:
        history.load_day(day, TABLES, ROUNDS_A_SHIFT)
    # The loader's seats all bet alike, which would flatter the reports that read stakes.
    sql(
        "INSERT INTO accounting_staketotal (shift_id, gaming_day, dealer, rule_set_hash, "
        "ante, queens_up, hands, neighbour_antes) "
        "SELECT shift_id, gaming_day, dealer, rule_set_hash, other_ante, other_queens_up, 1, 5000 "
        "FROM accounting_staketotal, generate_series(1500, 6000, 500) other_ante, "
        "generate_series(0, 1500, 500) other_queens_up"
    )


def load_players(now):
    """Return a regular, who is everyone that ever took a first seat."""
    Player.objects.bulk_create((Player(created_at=now) for _ in range(PLAYERS)), batch_size=5000)
    regular = Player.objects.create(created_at=now)
    first_seats = Sitting.objects.filter(seat_number=1).values("player_id")
    Player.objects.filter(pk__in=first_seats).update(merged_into=regular)
    return regular.pk


def open_floor(tables, now):
    for number in range(tables):
        code = f"F-{number}"
        pit.open_full_table(code, now)
        maker = RowMaker(code, now, most_rounds=1)
        history.write_rounds(maker, [maker.next_round(now)])


def time_request(person, path):
    """Each request works its ranges of chance out afresh, as if nobody had asked before."""
    with CaptureQueriesContext(connection) as queries:
        person.get(path)
    asked, wall, cpu = len(queries), [], []
    for _ in range(REPEATS):
        believability._ranges.cache_clear()
        started, cpu_started = time.perf_counter(), time.process_time()
        person.send("GET", path)
        wall.append(1000 * (time.perf_counter() - started))
        cpu.append(1000 * (time.process_time() - cpu_started))
    name = re.split("&from|&to", path)[0].rstrip("?")
    print(f"{name:40} {statistics.median(wall):9.0f} {statistics.median(cpu):9.0f} {asked:8}")


def measure(days, floor):
    now = timezone.now()
    days = [house.gaming_day_of(now) - timedelta(days=back) for back in range(days, 0, -1)]
    load_history(days)
    regular = load_players(now)
    started = time.perf_counter()
    pricing.catch_up()
    rate = Hand.objects.count() / (time.perf_counter() - started)
    print(f"{Settlement.objects.count():,} settlements, priced at {rate:,.0f} hands a second")
    history.vacuum()

    auditor = Person("auditor", pit.token_for(Role.AUDITOR, now))
    print(f"{'Request':40} {'Median ms':>9} {'Python ms':>9} {'Queries':>8}")
    for report in REPORTS:
        time_request(auditor, f"reports/{report}&from={days[0]}")
    time_request(auditor, f"reports/results-to-date?to={days[-1]}")
    for by in ("session", "day", "trip"):
        time_request(auditor, f"players/{regular}/rating?by={by}")

    open_floor(floor, now)
    pricing.catch_up()
    verdicts.judge_open_shifts()
    history.vacuum()
    print(f"With {floor} tables open:")
    time_request(auditor, "floor")


@contextmanager
def private_casino():
    settings.ALLOWED_HOSTS = ["testserver"]
    with (
        TemporaryDirectory(prefix="casino-reports-") as scratch,
        PrivatePostgres(Path(scratch, "postgres"), durable=False) as server,
    ):
        connect_to(server)
        call_command("prepare")
        collect_less()  # As a server does.
        yield
        connection.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=28, help="36,000 settlements each")
    parser.add_argument("--floor", type=int, default=500, help="open tables")
    options = parser.parse_args()
    with private_casino():
        measure(options.days, options.floor)


if __name__ == "__main__":
    main()
