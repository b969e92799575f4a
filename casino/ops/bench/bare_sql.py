"""The yardstick: a round's rows and locks written by bare psycopg, with no web stack and no queue.

It has the same five transactions, triggers and fsync. It reads nothing and keeps no answers.
"""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import psycopg
from django.conf import settings
from django.db import connections
from django.utils import timezone

from accounting import totals
from accounting.prepared import insert_statement, update_statement
from casino.ops.bench.rows import RoundRows, RowMaker
from casino.tables.state import LOCK_TABLE

_MOST_ROUNDS = 100_000
_LATER_COLUMNS = ("client_seed", "dealt_at", "ready_at", "ended_at", "seed", "cards")

Statement = tuple[str, Sequence[object]]


def measure(tables: Sequence[str], seconds: float) -> float:
    """Rounds a second, with one process for each table."""
    makers = [RowMaker(code, timezone.now(), most_rounds=_MOST_ROUNDS) for code in tables]
    # A forked child must not share its parent's connection.
    connections.close_all()
    with ProcessPoolExecutor(len(makers), get_context("fork")) as pool:
        return sum(pool.map(_write_rounds, makers, [seconds] * len(makers)))


def _write_rounds(maker: RowMaker, seconds: float) -> float:
    with psycopg.connect(settings.DATABASE_URL, prepare_threshold=0) as connection:
        rounds, started = 0, time.monotonic()
        while time.monotonic() < started + seconds and rounds < _MOST_ROUNDS:
            rows = maker.next_round(timezone.now())
            for statements, event in zip(_transactions(maker, rows), rows.events, strict=True):
                connection.execute(LOCK_TABLE, [maker.table.code])
                for sql, parameters in (*statements, insert_statement("audit_event", [event])):
                    connection.execute(sql, parameters)
                connection.commit()
            rounds += 1
        return rounds / (time.monotonic() - started)


def _transactions(maker: RowMaker, rows: RoundRows) -> Iterator[list[Statement]]:
    def advance(status: str, *columns: str) -> Statement:
        changes = {"status": status, **{column: rows.round[column] for column in columns}}
        return update_statement("tables_round", "id", rows.round["id"], changes)

    table = maker.table
    opened = {**rows.round, **dict.fromkeys(_LATER_COLUMNS), "status": "betting"}
    yield [
        insert_statement("tables_round", [opened]),
        update_statement("tables_table", "code", table.code, {"round_id": opened["id"]}),
    ]
    yield [
        insert_statement("tables_hand", [{**hand, "play": None} for hand in rows.hands]),
        insert_statement("accounting_transfer", rows.stakes),
    ]
    yield [advance("deciding", "client_seed", "dealt_at")]
    yield [
        ("UPDATE tables_hand SET play = ante WHERE round_id = %s", [opened["id"]]),
        insert_statement("tables_wager", rows.wagers),
        advance("resolving", "ready_at"),
        insert_statement("accounting_transfer", rows.plays),
    ]
    yield [
        insert_statement("tables_settlement", rows.settlements),
        *totals.statements(
            maker.shift,
            [rows.outcomes.values()],
            dealer=opened["dealer"],
            rule_set_hash=str(table.rule_set_id),
        ),
        advance("settled", "ended_at", "seed", "cards"),
        insert_statement("accounting_transfer", rows.payments),
    ]
