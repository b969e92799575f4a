"""The demo's invented staff and tables."""

import secrets
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from casino.audit.actors import COMMAND_LINE, Actor
from casino.rule_sets.catalogue import find_rule_set
from casino.staff import roster, terminals, tokens
from casino.staff.rights import Role
from casino.tables import placing, setup
from casino.tables.models import Table
from casino.tables.state import at_table
from games.limits import Limits

PIT_BOSS, CASHIER, RUNNER, AUDITOR, MANAGER = map(Actor, ("pat", "cass", "remy", "avery", "morgan"))
COUNTERS = (Actor("corey"), Actor("connie"))


def _limits(ante_min: int, ante_max: int) -> Limits:
    """A table's limits. Side bets default to the Ante's."""
    return {"ante_min": ante_min, "ante_max": ante_max, "smallest_chip": 50}


_SMALL_SIDE_BET = {"queens_up_min": 500, "queens_up_max": 10_000}


class DemoTable(NamedTuple):
    code: str
    dealer: str
    kind: Table.Kind = Table.Kind.RNG
    rule_set: str = "standard"
    limits: Limits = _limits(500, 10_000)
    rated_game: str = ""


RNG_TABLE = DemoTable("C4-01", "dana")
LIVE_TABLE = DemoTable("C4-02", "lee", Table.Kind.LIVE)
BUSY_TABLES = (
    DemoTable("C4-03", "devi", limits={**_limits(1_000, 20_000), **_SMALL_SIDE_BET}),
    DemoTable("C4-04", "dario", rule_set="queens-up-8"),
    DemoTable(
        "C4-05", "dell", Table.Kind.LIVE, limits={**_limits(2_500, 50_000), **_SMALL_SIDE_BET}
    ),
    DemoTable("3C-01", "toni", rule_set="three-card"),
)
TABLES = (RNG_TABLE, LIVE_TABLE, *BUSY_TABLES)
RATED_TABLES = (
    DemoTable("BJ-01", "blake", limits=_limits(2_500, 100_000), rated_game="blackjack"),
    DemoTable("BA-01", "bao", limits=_limits(5_000, 500_000), rated_game="baccarat"),
    DemoTable("CR-01", "cruz", limits=_limits(1_000, 50_000), rated_game="craps"),
)
LINKED_TABLES = (
    DemoTable("JP-01", "jo", rule_set="standard-progressive"),
    DemoTable("JP-02", "jude", Table.Kind.LIVE, rule_set="standard-progressive"),
)
"""The jackpot's tables, with no past days. The live one is left for a visitor to key a hit."""
ALL_TABLES = (*TABLES, *LINKED_TABLES, *RATED_TABLES)
PITS = {"Poker": (*BUSY_TABLES, *LINKED_TABLES), "Main": RATED_TABLES}

STAFF = {
    **{table.dealer: Role.DEALER for table in ALL_TABLES},
    PIT_BOSS.username: Role.PIT_BOSS,
    CASHIER.username: Role.CASHIER,
    RUNNER.username: Role.RUNNER,
    **{counter.username: Role.COUNTER for counter in COUNTERS},
    AUDITOR.username: Role.AUDITOR,
    "reese": Role.REGULATOR,
    "sky": Role.SURVEILLANCE,
    MANAGER.username: Role.MANAGER,
}


def standing(tables: Iterable[DemoTable]) -> list[DemoTable]:
    """Those of these tables that exist. A demo built by an earlier release lacks the newer ones."""
    codes = set(Table.objects.values_list("code", flat=True))
    return [table for table in tables if table.code in codes]


def hire_staff(now: datetime) -> list[dict[str, str]]:
    """Hire the demo's staff, and return their sign-ins."""
    sign_ins = []
    for username, role in STAFF.items():
        password = "d" + secrets.token_hex(8)  # One of digits alone would be refused.
        roster.hire(
            username, name=username.title(), role=role, password=password, by=COMMAND_LINE, now=now
        )
        sign_ins.append({"username": username, "password": password, "role": role.value})
    return sign_ins


def create_tables(now: datetime) -> None:
    for table in (*TABLES, *LINKED_TABLES):
        setup.create_table(
            table.code,
            kind=table.kind,
            seats=6,
            limits=table.limits,
            rule_set=find_rule_set(table.rule_set),
            low_tray=500_000,
            by=MANAGER,
            now=now,
        )
    for table in RATED_TABLES:
        setup.create_rated_table(
            table.code, table.rated_game, limits=table.limits, by=MANAGER, now=now
        )
    for pit, tables in PITS.items():
        for table in tables:
            with at_table(table.code, by=MANAGER, now=now) as locked:
                placing.place(locked, pit)


def issue_tokens(now: datetime) -> dict[str, Any]:
    """Issue a token for each role, and one for the live table's dealer."""

    def token(username: str, table: str | None = None) -> str:
        key = table and terminals.enrol_terminal(f"{table}-screen", table, by=MANAGER, now=now).key
        return tokens.sign_in(
            roster.find_member(username), key, now=now, lifetime=timedelta(days=365)
        ).secret

    others = {role.value: username for username, role in STAFF.items() if role != Role.DEALER}
    return {
        "dealer": token(RNG_TABLE.dealer, RNG_TABLE.code),
        "live_dealer": token(LIVE_TABLE.dealer, LIVE_TABLE.code),
        **{role: token(username) for role, username in others.items()},
    }
