from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from casino.audit.actors import COMMAND_LINE
from casino.tables.state import TableState, at_table
from casino.tables.sweeping import WORKER_GRACE, sweep
from tests.database import tamper
from tests.evidence import changing_nothing, events
from tests.pit import BANK
from tests.tables.crashes import next_settlement_crashes


def leave_resolving(table):
    """A fold, so that the seat is known to lose 2,500."""
    table.sit(1)
    table.deal()
    table.decide({1: 0})


def swept(pit):
    return [str(round_) for round_ in sweep(lambda: pit.now)]


def alerts(pit):
    listed = pit.pit_boss.get("alerts")["results"]
    return [(alert["kind"], alert["table"], alert["round_number"]) for alert in listed]


def void(table):
    cosigner = table.pit.pit_boss.signature
    return table.dealer.post(f"{table.round_path}/void", reason="system_fault", cosigner=cosigner)


def test_a_duplicate_or_late_task_pays_nothing_more(pit, table):
    tasks = pit.hold_tasks()
    leave_resolving(table)
    [task] = tasks
    assert (task.args, table.state()["round"]["status"]) == (("C4-01", 1), "resolving")
    task()
    assert (table.stacks(), table.state()["tray"]) == ({1: 97_500}, BANK - 100_000 + 2500)
    with changing_nothing():
        task()
    table.deal()
    table.decide({1: 0})
    with changing_nothing():
        task()


def test_the_sweeper_settles_a_round_whose_task_was_lost(pit, table):
    tasks = pit.hold_tasks()
    leave_resolving(table)
    assert swept(pit) == []
    pit.now += WORKER_GRACE
    assert swept(pit) == ["C4-01 round 1"]
    with changing_nothing():
        assert swept(pit) == []
        tasks.pop()()
    assert (table.stacks(), pit.reconcile()) == ({1: 97_500}, [])


def test_a_round_settles_when_redis_refuses_the_task(table, settings, tmp_path):
    settings.REDIS_URL = f"redis+socket://{tmp_path}/absent"
    leave_resolving(table)
    assert table.state()["round"]["status"] == "settled"


def test_a_crash_in_mid_settlement_keeps_no_stake(pit, table):
    table.sit(1)
    table.deal()
    with next_settlement_crashes():
        assert table.decide({1: 1000})["status"] == "resolving"
    assert (table.stacks(), events("round_settled")) == ({1: 96_500}, [])
    pit.now += WORKER_GRACE
    assert swept(pit) == ["C4-01 round 1"]
    assert table.stacks() == {1: 100_000 + table.state()["round"]["hands"][0]["net"]}
    assert pit.reconcile() == []


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables_round SET sealed = 'rubbish' WHERE table_id = 'C4-01'",
        "UPDATE audit_chain SET length = length - 1 WHERE name = 'C4-01'",
    ],
    ids=["seal", "log"],
)
def test_a_stuck_round_alerts_once_and_blocks_no_other_table(pit, table, damage):
    pit.hold_tasks()
    leave_resolving(table)
    tamper(damage)
    other = pit.open_table("C4-03")
    leave_resolving(other)
    pit.now += WORKER_GRACE
    assert swept(pit) == ["C4-03 round 1"]
    assert swept(pit) == []
    assert alerts(pit) == [("round_stuck", "C4-01", 1)]


def test_a_round_with_a_broken_seal_can_still_be_voided(pit, table):
    pit.hold_tasks()
    leave_resolving(table)
    tamper("UPDATE tables_round SET sealed = 'rubbish'")
    assert (void(table)["status"], table.stacks()) == ("void", {1: 100_000})
    assert table.open_round()["number"] == 2


def test_a_task_that_arrives_after_a_void_pays_nothing(pit, table):
    tasks = pit.hold_tasks()
    leave_resolving(table)
    assert void(table)["void"]["would_be"]["win"] == 2500
    with changing_nothing():
        tasks.pop()()
    assert (table.stacks(), pit.reconcile()) == ({1: 100_000}, [])


def test_a_locked_table_answers_busy_and_holds_up_no_other(pit, table, impatient):
    other = pit.open_table("C4-03")
    table.sit(1)
    other.sit(1)
    table.open_round()
    wagers = [{"seat": 1, "ante": 500, "super_bonus": 500}]
    with at_table(table.code, by=COMMAND_LINE, now=pit.now):
        busy = impatient(
            lambda: table.dealer.send("POST", f"{table.round_path}/wagers", wagers=wagers)
        )
        assert impatient(other.play)["status"] == "settled"
    assert (busy.status_code, busy.json()["code"], busy["Retry-After"]) == (503, "busy", "1")
    assert table.stacks() == {1: 100_000}


@pytest.fixture
def impatient():
    """Run an action on another connection, which waits only briefly for a lock."""

    def run(action):
        with connection.cursor() as cursor:
            cursor.execute("SET lock_timeout = '50ms'")
        try:
            return action()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread:
        yield lambda action: thread.submit(run, action).result()


@pytest.mark.parametrize("kind", ["rng", "live"])
def test_seven_seats_take_as_many_queries_as_one(pit, kind):
    table = pit.open_table("C4-01", kind=kind, seats=7)
    tasks = pit.hold_tasks()
    deck = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]

    def queries_by_call(seats):
        hands = [{"seat": seat, "cards": deck[seat::8][:5]} for seat in seats]
        calls = {
            "open": table.open_round,
            "bet": lambda: table.bet(*seats),
            "repeat": lambda: table.dealer.post(f"{table.round_path}/repeat-wagers", seats=seats),
            "deal": lambda: table.dealer.post(f"{table.round_path}/deal"),
            "read table": lambda: table.dealer.get(table.path),
            "decide": lambda: table.decide(dict.fromkeys(seats, 1000)),
            "cards": lambda: (
                kind == "rng"
                or table.dealer.post(f"{table.round_path}/cards", dealer=deck[::8][:5], hands=hands)
            ),
            "settle": lambda: tasks.pop()(),
            "read round": lambda: table.dealer.get(table.round_path),
            "list": lambda: table.dealer.get(f"{table.path}/rounds"),
        }
        counts = {}
        for name, call in calls.items():
            with CaptureQueriesContext(connection) as queries:
                call()
            counts[name] = len(queries)
        return counts

    def seat_with_a_past(seats):
        table.sit(*seats)
        table.deal(*seats)
        void(table)

    seat_with_a_past([1])
    alone = queries_by_call([1])
    seat_with_a_past([2, 3, 4, 5, 6, 7])
    assert queries_by_call([1, 2, 3, 4, 5, 6, 7]) == alone
    budget = {"open": 11, "bet": 15, "deal": 11, "decide": 15, "settle": 13, "read round": 4}
    assert {name: alone[name] for name in budget if not 0 < alone[name] <= budget[name]} == {}


def test_two_tables_read_their_seats_at_the_same_time(pit, monkeypatch):
    codes = [pit.open_table(code).code for code in ("C4-01", "C4-02")]
    states, both_reading = [TableState(code, pit.now) for code in codes], Barrier(2, timeout=20)

    def no_seats(code):
        both_reading.wait()
        return []

    monkeypatch.setattr("casino.tables.state._seats", no_seats)
    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(lambda state: state.seats, states)) == [{}, {}]
