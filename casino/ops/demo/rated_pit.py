"""The demo's pit of rated tables, with its own players and their markers."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from random import Random

from accounting.models import Marker
from casino.core import house
from casino.ops.demo.cast import CASHIER, MANAGER, PIT_BOSS, RATED_TABLES, DemoTable
from casino.ops.demo.simulated_table import SimulatedTable
from casino.players import enrolling, identity
from casino.staff.roster import find_member
from casino.tables import lending, rating, seating
from casino.tables.signers import Signers
from casino.tables.state import LockedTable, at_table

REGULARS = ("Beatriz Salgado", "Owen Prescott", "Yuki Morishita")
"""One for each table. The first plays on credit."""
FIRST_CARD = 2001
CREDIT_LINE, MARKER = 1_000_000, 200_000
STRANGERS = ("Blue blazer", "Silver watch", "Cowboy hat", "Yellow dress")
HOURS_PLAYED = 3


def enrol_regulars(now: datetime) -> None:
    players = [
        enrolling.enrol(name=name, card_number=str(card), by=PIT_BOSS, now=now)
        for card, name in enumerate(REGULARS, FIRST_CARD)
    ]
    lending.set_credit_line(players[0].pk, CREDIT_LINE, by=MANAGER, now=now)


def play_day(day: date, chance: Random, *, with_a_marker: bool) -> None:
    """A shift at each table. Half of the marker comes back, and the rest goes to the cage."""
    opening = house.calendar().start_of(day) + timedelta(hours=12)
    closing = opening + timedelta(hours=HOURS_PLAYED)
    for table in RATED_TABLES:
        SimulatedTable(table, lambda: opening, chance).open()
        with at_table(table.code, by=PIT_BOSS, now=opening) as locked:
            _seat_players(locked, table, chance, strangers=1)
            marker = _lend(locked, table) if with_a_marker and table is RATED_TABLES[0] else None
        if marker:
            _settle_in_part(marker.number, table, closing)
        win = table.limits["ante_min"] * chance.randint(-10, 30)
        SimulatedTable(table, lambda: closing, chance).close(short_by=-win)


def open_today(clock: Callable[[], datetime], chance: Random) -> None:
    for table in RATED_TABLES:
        SimulatedTable(table, clock, chance).open()
        with at_table(table.code, by=PIT_BOSS, now=clock()) as locked:
            _seat_players(locked, table, chance, strangers=2)
            if table is RATED_TABLES[0]:
                _lend(locked, table)


def _seat_players(locked: LockedTable, table: DemoTable, chance: Random, strangers: int) -> None:
    """The regular takes seat 1."""
    least = table.limits["ante_min"]
    regular = identity.holder_of(str(FIRST_CARD + RATED_TABLES.index(table)))
    seating.sit(locked, 1, buy_in=40 * least, player=regular)
    rating.note(locked, 1, least * chance.choice((2, 4, 5)))
    for seat, description in enumerate(chance.sample(STRANGERS, strangers), 3):
        seating.sit(locked, seat, buy_in=20 * least, description=description)
        rating.note(locked, seat, least)


def _lend(locked: LockedTable, table: DemoTable) -> Marker:
    return lending.issue(locked, 1, MARKER, signers=_pit_boss_and(table.dealer))


def _settle_in_part(number: int, table: DemoTable, now: datetime) -> None:
    with at_table(table.code, by=PIT_BOSS, now=now) as locked:
        signers = _pit_boss_and(table.dealer)
        lending.pay(locked, number, cash=0, chips=MARKER // 2, at_cage=False, signers=signers)
        rest = Marker.objects.get(replaces=number)
        lending.hand_over(
            locked, rest.number, to_cage=True, signers=_pit_boss_and(CASHIER.username)
        )


def _pit_boss_and(cosigner: str) -> Signers:
    return Signers(find_member(PIT_BOSS.username), find_member(cosigner))
