"""The benchmark's measurements, in the order in which they are taken."""

import time
from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta

from django.db import connection
from django.utils import timezone

from casino.audit.actors import COMMAND_LINE
from casino.core import house
from casino.core.garbage import collect_less
from casino.ops.bench import bare_sql, history, pit, play, pressure
from casino.ops.bench.client import Client
from casino.ops.bench.throwaway import Throwaway
from casino.protection.logs import oldest_unread
from casino.reconciliation import reconciling
from casino.reports import pricing
from casino.staff.rights import Role

_FLAT_OUT_TABLES = 12
_BARE_SQL_PROCESSES = 4
_HISTORY_TABLES = 10
_PIT_REPORTS = ("reports/house-win", "reports/master-game", "floor")
_ACTION_P99_MS = 100
_SETTLE_P99_MS = 250
_LONGEST_WATCH_SECONDS = 3600


def run(
    casino: Throwaway,
    *,
    tables: int,
    seconds: float,
    history_rounds: int,
    soak_seconds: float,
    say: Callable[[str], None],
) -> Iterator[tuple[str, float]]:
    """Yield each figure by name."""
    collect_less()
    today = house.gaming_day_of(timezone.now())
    yesterday = today - timedelta(days=1)
    codes = _codes(tables)

    say(f"Loading {history_rounds:,} rounds of history")
    empty = _database_bytes()
    played = codes[:_HISTORY_TABLES]
    history.load_day(yesterday, played, history_rounds // len(played))
    _catch_up()  # As the schedule would have done yesterday.
    yield "bytes_per_round", (_database_bytes() - empty) // history_rounds

    say(f"Opening {tables} tables")
    dealers = [_open(casino, code) for code in codes]
    auditor = Client(casino.port, pit.token_for(Role.AUDITOR, timezone.now()))
    play.flat_out(dealers[:_FLAT_OUT_TABLES], seconds / 10)  # Warms every thread and cache.
    _catch_up()
    history.vacuum()

    say("One table on an idle casino")
    idle = play.one_at_a_time(dealers[0], rounds=int(4 * seconds))
    yield "idle_settle_p50_ms", play.percentile_ms(idle.settlements, 50)
    yield "idle_settle_p99_ms", play.percentile_ms(idle.settlements, 99)

    with play.following(dealers) as cut_off:
        say(f"{tables} tables at a round a minute")
        alone = play.paced(dealers, seconds)
        yield from _latencies("", alone)
        yield "settle_p50_against_idle", _ratio(alone.settlements, idle.settlements, 50)

        say("The same, while yesterday is exported and reconciled")
        with pressure.auditing(auditor, yesterday):
            audited = play.paced(dealers, seconds)
        yield from _latencies("audited_", audited)
        yield "audited_settle_p99_ratio", _ratio(audited.settlements, alone.settlements, 99)

        say("The same, while reports, sign-ins and a frozen table press on it")
        with pressure.crowding(casino.port, yesterday, today) as fared:
            pressed = play.paced(dealers, seconds)
        yield from _latencies("pressed_", pressed)
        yield "pressed_action_p99_ratio", _ratio(pressed.actions, alone.actions, 99)
        yield from ((f"pressed_{outcome}", count) for outcome, count in fared.items())
        yield "slowest_pit_report_ms", max(_median_ms(auditor, path) for path in _PIT_REPORTS)
        yield "python_megabytes", casino.python_megabytes()

        if soak_seconds:
            say("Soaking")
            yield from _latencies("soak_", play.paced(dealers, soak_seconds))
            yield "python_megabytes_after_soak", casino.python_megabytes()
    yield "streams_lost", len(cut_off)

    # After the paced phases, which should not pay for the vacuuming and pricing that this leaves.
    say("Flat out, through the product and then through bare psycopg")
    product = play.flat_out(dealers[:_FLAT_OUT_TABLES], seconds / 2)
    bare = bare_sql.measure(codes[-_BARE_SQL_PROCESSES:], seconds / 4)
    yield "rounds_per_second", round(product, 1)
    yield "floor_rounds_per_second", round(bare, 1)
    yield "share_of_floor", round(product / bare, 3)

    say("Reconciling")
    pricing.catch_up()  # Or the report worker would be doing it meanwhile.
    started = time.monotonic()
    runs = [_reconcile(yesterday)]
    yield "reconciled_rounds_per_second", round(history_rounds / (time.monotonic() - started))
    runs.append(_reconcile(today))
    yield "discrepancies", sum(runs)


def ramp(
    casino: Throwaway, *, tables: int, step: int, seconds: float, say: Callable[[str], None]
) -> Iterator[tuple[str, float]]:
    """Time paced play on an ever larger floor, and find the last size before a target is missed."""
    collect_less()
    dealers: list[play.Dealer] = []
    carried, has_missed = 0, False
    for size in (*range(step, tables, step), tables):
        say(f"{size} tables at a round a minute")
        dealers += [_open(casino, code) for code in _codes(size)[len(dealers) :]]
        play.flat_out(dealers[:_FLAT_OUT_TABLES], seconds / 10)
        _catch_up()
        history.vacuum()
        with play.following(dealers) as cut_off:
            timings = play.paced(dealers, seconds)
        yield from _latencies(f"at_{size}_", timings)
        has_missed |= (
            timings.refusals + len(cut_off) > 0
            or play.percentile_ms(timings.actions, 99) > _ACTION_P99_MS
            or play.percentile_ms(timings.settlements, 99) > _SETTLE_P99_MS
        )
        carried = carried if has_missed else size
    yield "tables_carried", carried
    say("Reconciling")
    yield "discrepancies", _reconcile(house.gaming_day_of(timezone.now()))


def _catch_up() -> None:
    """Price all decisions, then wait for the worker to bring surveillance up to date.

    That is left to the worker so that it computes each rule set's odds before play is timed.
    """
    pricing.catch_up()
    deadline = time.monotonic() + _LONGEST_WATCH_SECONDS
    while oldest_unread() and time.monotonic() < deadline:
        time.sleep(0.2)


def _codes(tables: int) -> list[str]:
    return [f"B-{number:03}" for number in range(1, tables + 1)]


def _open(casino: Throwaway, code: str) -> play.Dealer:
    pit.open_full_table(code, timezone.now())
    return play.Dealer(code, Client(casino.port, pit.dealer_token(code, timezone.now())))


def _latencies(prefix: str, timings: play.Timings) -> Iterator[tuple[str, float]]:
    for name, seconds in (("action", timings.actions), ("settle", timings.settlements)):
        for percent in (50, 99):
            yield f"{prefix}{name}_p{percent}_ms", play.percentile_ms(seconds, percent)
    yield f"{prefix}refusals", timings.refusals


def _ratio(seconds: Sequence[float], against: Sequence[float], percent: int) -> float:
    return round(play.percentile_ms(seconds, percent) / play.percentile_ms(against, percent), 2)


def _median_ms(client: Client, path: str) -> float:
    seconds = []
    for _ in range(5):
        started = time.monotonic()
        client.get(path)
        seconds.append(time.monotonic() - started)
    return play.percentile_ms(seconds, 50)


def _reconcile(gaming_day: date) -> int:
    """How many discrepancies the day has."""
    reconciliation = reconciling.request(gaming_day, by=COMMAND_LINE, now=timezone.now())
    reconciling.perform(reconciliation, clock=timezone.now)
    return reconciliation.findings.count()


def _database_bytes() -> int:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_database_size(current_database())")
        return int(cursor.fetchone()[0])
