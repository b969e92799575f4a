"""Time the board and each report on a floor of dealt and rated tables, in ten pits.

python -m tests.benchmarks.mixed_floor [--tables 500] [--days 1]

A fifth of the tables deal rounds. The rest are rated, with four rated players and a marker each.
Every table has three counted shifts on each past day, and one that is open today.
"""

from tests.benchmarks import reports  # isort: skip (It sets Django up.)

import argparse
from datetime import timedelta

from django.utils import timezone

from accounting.ledger import TRAY
from casino.api.urls import OPERATIONS
from casino.audit.actors import COMMAND_LINE, Actor
from casino.core import house
from casino.ops.bench import history, pit
from casino.ops.bench.rows import RowMaker
from casino.players.models import Player
from casino.reports import pricing, verdicts
from casino.staff.rights import Role
from casino.tables import counting, lending, placing, rating, seating, setup, shifts
from casino.tables.signers import Signers
from casino.tables.state import at_table
from tests.pit import Person, chips

GAMES = ("blackjack", "baccarat", "roulette", "craps")
SHIFTS_A_DAY = 3


def open_table(number, now):
    code, signers = f"T-{number}", signers_at(f"T-{number}", now)
    if number % 5 == 0:
        pit.open_full_table(code, now)
    else:
        setup.create_rated_table(code, GAMES[number % 5 - 1], by=COMMAND_LINE, now=now)
    with at_table(code, by=Actor(signers.caller.pk), now=now) as locked:
        placing.place(locked, f"Pit {number // 50}")
        if locked.table.is_rated:
            shifts.open_table(locked, chips(2_000_000), signers)
            for seat in range(1, 5):
                player = Player.objects.create(name=f"Player {number} {seat}", created_at=now)
                seating.sit(locked, seat, buy_in=50_000, player=player)
                rating.note(locked, seat, 2500)
            lending.set_credit_line(player.pk, 100_000, by=COMMAND_LINE, now=now)
            lending.issue(locked, 4, 100_000, signers=signers)
    return code


def signers_at(code, now):
    return Signers(pit.member(Role.PIT_BOSS, now=now), pit.dealer_of(code, now))


def play(code, now):
    maker = RowMaker(code, now, most_rounds=2)
    history.write_rounds(maker, [maker.next_round(now) for _ in range(2)])


def roll(code, now):
    signers = signers_at(code, now)
    with at_table(code, by=Actor(signers.caller.pk), now=now) as locked:
        shift, tray = locked.shift.number, locked.book.balances[TRAY]
        shifts.roll_shift(locked, [{"denomination": 1, "count": tray}], signers)
    for counter in ("counter-1", "counter-2"):
        with at_table(code, by=Actor(counter), now=now) as locked:
            counting.count(locked, shift, 200_000 * locked.table.is_rated)


def measure(tables, days):
    today = house.gaming_day_of(timezone.now())
    begins = house.calendar().start_of(today - timedelta(days=days))
    for number in range(tables):
        code = open_table(number, begins)
        for shift in range(1, SHIFTS_A_DAY * days + 1):
            now = begins + timedelta(days=shift / SHIFTS_A_DAY)
            if number % 5 == 0:
                play(code, now - timedelta(hours=1))
            roll(code, now)
    pricing.catch_up()
    verdicts.judge_open_shifts()
    history.vacuum()

    auditor = Person("auditor", pit.token_for(Role.AUDITOR, timezone.now()))
    yesterday = today - timedelta(days=1)
    print(f"{'Request':40} {'Median ms':>9} {'Python ms':>9} {'Queries':>8}")
    for path in ("floor", "floor?pit=Pit 3", "rated-seats", "rated-seats?pit=Pit 3"):
        reports.time_request(auditor, path)
    for path in (
        *(f"{each.path}?" for each in OPERATIONS if each.path.startswith("reports/")),
        *(f"reports/results?by={by}" for by in ("game", "pit", "shift")),
        "reports/results?pit=Pit 3",
        "reports/results-to-date?by=pit",
    ):
        reports.time_request(auditor, f"{path}&to={yesterday}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--days", type=int, default=1)
    with reports.private_casino():
        measure(**vars(parser.parse_args()))
