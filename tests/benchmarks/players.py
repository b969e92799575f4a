"""Search, screening and a list's import, with 100,000 named players and as many anonymous ones."""

import os
import statistics
import tempfile
import time
from datetime import date, timedelta
from importlib import import_module
from pathlib import Path
from random import Random

import django
import pytest
from django.core.management import call_command
from django.db import connection

from casino.management.text_tables import text_table
from casino.ops.local.postgres import PrivatePostgres
from tests.database import connect_to

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

# These need Django to be set up.
Player = import_module("casino.players.models").Player
exclusions = import_module("casino.players.exclusions")
Pit = import_module("tests.pit").Pit

PLAYERS, LISTED, REPEATS = 100_000, 20_000, 30
SYLLABLES = "an bel cor dí el fa gün hal is jo ka lø mar ne ol pé ri sa ton vi".split()  # noqa: SIM905


def person(chance):
    words = ("".join(chance.choices(SYLLABLES, k=length)).title() for length in (2, 3))
    return " ".join(words), date(1940, 1, 1) + timedelta(days=chance.randrange(23_000))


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


def timed(label, action, repeats=REPEATS):
    spans = []
    for _ in range(repeats):
        began = time.perf_counter()
        action()
        spans.append(1000 * (time.perf_counter() - began))
    return label, f"{statistics.median(spans):,.2f}", f"{max(spans):,.2f}"


def measure(pit):
    chance, boss = Random(5), pit.pit_boss
    people = [person(chance) for _ in range(PLAYERS)]
    add_players(people, pit.now)
    listed = people[: LISTED // 10] + [person(chance) for _ in range(LISTED - LISTED // 10)]
    content = "\n".join(["Name,Born", *(f"{name},{born}" for name, born in listed)]).encode()

    yield "Call", "Median, ms", "Slowest, ms"
    yield timed(f"Import {LISTED:,} rows", lambda: boss.post("exclusions/import", content), 1)
    analyse()
    for label, query in {
        "Search: one letter": {"search": "a"},
        "Search: two fragments": {"search": "gun mar"},
        "Search: a whole name": {"search": people[0][0]},
        "Search: nobody": {"search": "xyz"},
        "Look up a card": {"card_number": "77777"},
    }.items():
        yield timed(label, lambda query=query: boss.get("players", **query))
    seated = range(PLAYERS, PLAYERS + 6)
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
