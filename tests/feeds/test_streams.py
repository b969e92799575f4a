import json
import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from django.db import OperationalError, connection, transaction

from casino.api.events import positions, streams, watching
from casino.api.threads import THREADS
from casino.audit.actors import COMMAND_LINE
from casino.audit.log import log_casino_event
from casino.ops.local.processes import api_answers
from casino.staff.models import Token
from casino.staff.rights import Role
from casino.tables.state import at_table
from tests.running_casino import wait_for


def log(pit, code, count=1):
    with at_table(code, by=COMMAND_LINE, now=pit.now) as locked:
        for _ in range(count):
            locked.log("status_changed", status="open")


def logged(table, **query):
    return table.pit.auditor.get(f"{table.path}/log", limit=1000, **query)["results"]


def places(events):
    return [(event["chain"], event["number"]) for event in events]


def test_a_stream_starts_from_now_unless_told_where(pit, table, listen):
    path, before = f"{table.path}/events", table.state()["last_event"]
    starts = [
        (before, listen(pit.auditor, path)),
        (0, listen(pit.auditor, f"{path}?after=0")),
        (0, listen(pit.auditor, path, last_id=0)),
        (2, listen(pit.auditor, f"{path}?after=0", last_id=2)),
    ]
    table.sit(1)
    table.play()
    events = logged(table)
    assert events[-1]["kind"] == "round_settled"
    for start, stream in starts:
        assert stream.take(len(events) - start) == events[start:]
        assert stream.last_id == str(len(events))


def test_a_position_that_the_log_never_gave_is_refused(pit, table):
    for path, position, code in [
        (f"{table.path}/events", "-1", "invalid_position"),
        (f"{table.path}/events", "9" * 5000, "invalid_position"),
        (f"{table.path}/events", "999", "unknown_event"),
        ("events", "12", "invalid_position"),
        ("events", "fffffff-1", "unknown_event"),
    ]:
        problem = pit.auditor.refused("GET", path, headers={"Last-Event-ID": position})
        assert (problem["code"], problem["field"]) == (code, "Last-Event-ID")


def test_a_dealer_follows_only_their_own_table(table, live_table):
    assert table.dealer.refused("GET", f"{live_table.path}/events")["code"] == "not_your_table"
    for path in ("events", "floor-log", "casino-log"):
        assert table.dealer.refused("GET", path)["code"] == "forbidden"


def test_a_quiet_stream_has_heartbeats(pit, table, listen, monkeypatch):
    monkeypatch.setattr(watching, "HEARTBEAT_SECONDS", 0.01)
    stream = listen(table.dealer, f"{table.path}/events")
    assert [stream.block(), stream.block()] == [": heartbeat"] * 2


def test_the_floor_resumes_from_any_event_and_includes_new_tables(pit, table, listen):
    stream = listen(pit.pit_boss, "events")
    ids, events = [stream.last_id], []
    pit.open_table("C4-09")
    log(pit, table.code, 2)
    for _ in range(len(pit.pit_boss.get("floor-log", after=ids[0])["results"])):
        events += stream.take(1)
        ids.append(stream.last_id)
    assert {("C4-09", 1), (table.code, table.state()["last_event"])} <= set(places(events))
    for read, last_id in enumerate(ids[:-1]):
        rest = listen(pit.pit_boss, "events", last_id).take(len(events) - read)
        assert sorted(places(rest)) == sorted(places(events[read:]))


def test_the_floor_hears_the_casinos_alerts_and_nothing_else_of_its_log(pit, listen, monkeypatch):
    monkeypatch.setattr(watching, "RECENT_EVENTS", 2)
    monkeypatch.setattr(watching, "BATCH_EVENTS", 3)
    live = listen(pit.pit_boss, "events")
    for kind in ("password_refused", "alert_raised"):
        log_casino_event(kind, by=COMMAND_LINE, now=pit.now)
    [alert] = pit.pit_boss.get("floor-log")["results"]
    assert (alert["chain"], alert["kind"]) == ("casino", "alert_raised")
    assert live.take(1) == listen(pit.pit_boss, "events", 0).take(1) == [alert]


def test_an_event_that_is_written_first_and_commits_last_is_not_lost(
    pit, table, live_table, listen
):
    written, may_commit = threading.Event(), threading.Event()

    def slow_action():
        with transaction.atomic():
            log(pit, table.code)
            written.set()
            may_commit.wait(20)
        connection.close()

    stream = listen(pit.pit_boss, "events")
    with ThreadPoolExecutor() as pool:
        pool.submit(slow_action)
        written.wait(20)
        pit.wait(seconds=1)
        log(pit, live_table.code)
        [overtaking] = stream.take(1)
        position = stream.last_id
        may_commit.set()
    [late] = stream.take(1)
    assert (overtaking["chain"], late["chain"]) == (live_table.code, table.code)
    assert late["at"] < overtaking["at"]
    assert listen(pit.pit_boss, "events", position).take(1) == [late]
    assert pit.pit_boss.get("floor-log", after=position)["results"] == [late]


def test_a_stalled_reader_delays_nobody_and_later_misses_nothing(pit, table, listen, monkeypatch):
    monkeypatch.setattr(watching, "RECENT_EVENTS", 5)
    monkeypatch.setattr(watching, "BATCH_EVENTS", 7)
    slow, quick = listen(pit.auditor, "events"), listen(pit.auditor, f"{table.path}/events")
    before, seen = table.state()["last_event"], []
    slow.stall()
    for burst in (1, 4, 12, 3, 5):
        log(pit, table.code, burst)
        seen += quick.take(burst)
    slow.read_on()
    assert slow.take(25) == seen == logged(table, after=before)


def test_new_events_are_fetched_once_and_encoded_once_an_audience(pit, table, listen, monkeypatch):
    path = f"{table.path}/events"
    readers = [(table.dealer, path), (pit.auditor, path), (pit.manager, "events")] * 3
    opened = [listen(*reader) for reader in readers]
    log(pit, table.code)
    for stream in opened:
        stream.take(1)
    encoded, encode = [], watching.event_answer
    monkeypatch.setattr(watching, "event_answer", lambda *its: encoded.append(its) or encode(*its))
    log(pit, table.code)
    for stream in opened:
        stream.take(1)
    assert len(encoded) == 2
    assert encoded[0][0] is encoded[1][0]


LAPSES = {
    "signed out": lambda pit, table: table.dealer.send("DELETE", "session"),
    "expired": lambda pit, table: Token.objects.filter(member=table.dealer.username).update(
        expires_at=pit.now
    ),
    "person disabled": lambda pit, table: pit.manager.patch(
        f"staff/{table.dealer.username}", active=False
    ),
    "terminal disabled": lambda pit, table: pit.manager.patch(
        f"terminals/{table.dealer.username}-screen", active=False
    ),
    "relieved": lambda pit, table: pit.pit_boss.post(
        f"{table.path}/dealer", dealer=pit.hire("relief", Role.DEALER, table.code).username
    ),
}


@pytest.mark.parametrize("lapse", LAPSES)
def test_a_stream_ends_with_its_readers_access(pit, table, listen, lapse):
    dealers, bosses = (
        listen(each, f"{table.path}/events") for each in (table.dealer, pit.pit_boss)
    )
    LAPSES[lapse](pit, table)
    log(pit, table.code)
    assert list(dealers.events()) == []
    assert bosses.take(1)


def test_a_stream_on_a_quiet_floor_ends_when_its_token_expires(pit, table, listen):
    stream = listen(pit.pit_boss, "events", last_id=0)
    stream.take(table.state()["last_event"])
    pit.wait(days=4000)
    assert list(stream.events()) == []


@pytest.mark.parametrize("fault", ["gone", "frozen"])
def test_streams_end_when_the_database_is_lost_and_then_resume(
    pit, table, listen, monkeypatch, fault
):
    thawed = threading.Event()

    def read_floor():
        if fault == "frozen":
            if watching.DATABASE_SECONDS > 0.05:  # This poll's timer is already running.
                patch.setattr(watching, "DATABASE_SECONDS", 0.05)
                return positions.read_floor()
            thawed.wait(20)
        raise OperationalError

    stream = listen(pit.pit_boss, "events")
    with monkeypatch.context() as patch:
        patch.setattr(watching, "read_floor", read_floor)
        assert list(stream.events()) == []
        thawed.set()
    log(pit, table.code)
    assert listen(pit.pit_boss, "events", stream.last_id).take(1) == logged(table)[-1:]


def test_streams_past_the_cap_are_refused_until_one_closes(pit, table, listen, monkeypatch):
    monkeypatch.setattr(streams, "MAX_STREAMS", 2)
    first, _, third = (listen(pit.pit_boss, "events") for _ in range(3))
    assert (third.status, json.loads(third.first)["code"]) == (503, "too_many_streams")
    first.hang_up()
    wait_for(lambda: watching.followers() == 1)
    assert listen(pit.pit_boss, "events").status == 200


def test_a_served_stream_delivers_and_ends_cleanly_when_the_server_is_told_to_stop(casino):
    code, api = casino.demo["tables"]["rng"], casino.pids["api"]
    url = f"{casino.url}/api/v1/tables/{code}/events?after=0"
    with httpx.stream("GET", url, headers=casino.headers("auditor"), timeout=30) as response:
        assert response.headers["Content-Type"] == "text/event-stream"
        lines = response.iter_lines()
        assert "id: 1" in lines
        os.kill(api, signal.SIGTERM)
        # Had the server been killed for taking too long, the body would be cut short and raise.
        list(lines)
    wait_for(lambda: casino.pids.get("api", api) != api and api_answers(casino.url), seconds=90)


def test_a_burst_of_streams_cannot_pass_the_cap(pit, listen, monkeypatch):
    monkeypatch.setattr(streams, "MAX_STREAMS", 2)
    # Every request has passed the view's own check before any stream begins.
    together, make = threading.Barrier(THREADS, timeout=20), streams._Stream
    monkeypatch.setattr(streams, "_Stream", lambda *its: (together.wait(), make(*its))[1])

    with ThreadPoolExecutor(THREADS) as pool:
        burst = list(pool.map(lambda _: listen(pit.pit_boss, "events"), range(THREADS)))

    assert sorted(each.status for each in burst) == [200, 200, 503, 503]
    assert watching.followers() == 2


def test_with_wait_a_stream_ends_after_its_first_events_or_in_time(pit, table, listen):
    everything = logged(table)
    assert list(listen(pit.auditor, f"{table.path}/events?wait=30", 0).events()) == everything
    idle = listen(pit.auditor, f"{table.path}/events?wait=1")
    assert list(idle.events()) == []
    log(pit, table.code)
    resumed = listen(pit.auditor, f"{table.path}/events?wait=30", idle.last_id)
    assert list(resumed.events()) == logged(table)[len(everything) :]
