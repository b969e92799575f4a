"""Search, screening and a list's import, with 100,000 named players and as many anonymous ones."""

import os
import statistics
import tempfile
import time
from importlib import import_module
from pathlib import Path

import django
import psutil
import pytest
from django.core.management import call_command
from django.db import connection

from casino.core.garbage import collect_less
from casino.management.text_tables import text_table
from casino.ops.local.postgres import PrivatePostgres
from tests.players.crowd import Crowd

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

# These need Django to be set up.
Player = import_module("casino.players.models").Player
exclusions = import_module("casino.players.exclusions")
possible_matches = import_module("casino.players.possible_matches")
connect_to = import_module("tests.database").connect_to
Pit = import_module("tests.pit").Pit

PLAYERS, LISTED, REPEATS = 100_000, 50_000, 30


def add_players(people, now):
    def records():
        for card, (name, born) in enumerate(people, start=1):
            named = Player(name=name, date_of_birth=born, card_number=str(card), created_at=now)
            named.derive_keys()
            yield from (named, Player(created_at=now))

    Player.objects.bulk_create(records(), batch_size=5_000)
    analyse()


def analyse():
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")


def work_done():
    """Processor time of this process and its database session, which other load hardly moves."""
    session = psutil.Process(connection.connection.info.backend_pid).cpu_times()
    return time.process_time() + session.user + session.system


def timed(label, action, repeats=REPEATS):
    spans, worked = [], work_done()
    for _ in range(repeats):
        began = time.perf_counter()
        action()
        spans.append(1000 * (time.perf_counter() - began))
    processor = 1000 * (work_done() - worked) / repeats
    return label, *(f"{each:,.2f}" for each in (statistics.median(spans), max(spans), processor))


def measure(pit):
    crowd, boss = Crowd(seed=5), pit.pit_boss
    people = [crowd.person() for _ in range(PLAYERS)]
    listed = people[: LISTED // 50] + [crowd.listed() for _ in range(LISTED - LISTED // 50)]
    content = "\n".join(["Name,Born", *(f'"{each.name}",{each.born or ""}' for each in listed)])

    def take_in(query=""):
        boss.post(f"exclusions/import{query}", content.encode())

    collect_less()
    yield "Call", "Median, ms", "Slowest, ms", "Processor, ms"
    yield timed(f"Preview {LISTED:,} rows, nobody enrolled", lambda: take_in("?preview=true"), 1)
    add_players([(each.name, each.born) for each in people], pit.now)
    yield timed(f"Import {LISTED:,} rows", take_in, 1)
    analyse()
    yield timed("Import them again", take_in, 1)
    for label, query in {
        "Search: one letter": {"search": "a"},
        "Search: two fragments": {"search": "mic son"},
        "Search: a whole name": {"search": people[0].name},
        "Search: nobody": {"search": "xyz"},
        "Look up a card": {"card_number": "77777"},
    }.items():
        yield timed(label, lambda query=query: boss.get("players", **query))
    named = iter(Player.objects.exclude(name=None).order_by("-pk").values_list("pk", flat=True))
    yield timed("Screen a person", lambda: possible_matches.open_for(next(named), pit.now), 300)
    undated = iter([crowd.person().name for _ in range(100)])
    yield timed("Enrol, no date of birth", lambda: boss.post("players", name=next(undated)), 100)
    seated = [next(named) for _ in range(6)]
    yield timed("Screen six seats", lambda: exclusions.excluded_among(seated, pit.now), 500)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        PrivatePostgres(Path(folder), durable=False) as server,
        pytest.MonkeyPatch.context() as patches,
    ):
        patches.setattr(django.conf.settings, "ALLOWED_HOSTS", ["testserver"])
        connect_to(server)
        call_command("prepare")
        print(text_table(list(measure(Pit(patches)))), end="")
        connection.close()
