"""Requests go through the real handler while a lane is blocked, or a table's lock is kept."""

import asyncio
import json
import threading
from contextlib import asynccontextmanager
from typing import NamedTuple
from uuid import uuid4

import psycopg
import pytest
from django.db import connection, transaction

from casino.api import held, lanes
from casino.api.server import PooledHandler
from casino.api.sorting import sort
from casino.core import pacing
from casino.core.snapshots import snapshot
from casino.staff.models import Token
from casino.tables.state import LOCK_TABLE

PATIENCE = 30
REPORT = "reports/believability"


class Answer(NamedTuple):
    status: int
    headers: dict
    content: bytes

    @property
    def refusal(self):
        return self.status, json.loads(self.content)["code"], self.headers[b"Retry-After"]


OVERLOADED = (503, "overloaded", b"1")


def scope_of(method, path, **headers):
    path, _, query = path.partition("?")
    return {
        "type": "http",
        "method": method,
        "path": path if path.startswith("/") else f"/api/v1/{path}",
        "query_string": query.encode(),
        "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
    }


async def ask(token, path, **body):
    headers = {"host": "testserver", "authorization": f"Bearer {token}"}
    scope = scope_of("POST" if body else "GET", path, **headers, **{"idempotency-key": uuid4().hex})
    inbox, sent = asyncio.Queue(), asyncio.Queue()
    inbox.put_nowait({"type": "http.request", "body": json.dumps(body).encode()})
    await asyncio.wait_for(PooledHandler()(scope, inbox.get, sent.put), PATIENCE)
    start = sent.get_nowait()
    return Answer(start["status"], dict(start["headers"]), sent.get_nowait()["body"])


def tip(table):
    return ask(table.dealer.token, f"tables/{table.code}/seats/1/tip", amount=100)


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.005)


@asynccontextmanager
async def blocked(*these, waiting=None):
    """Every thread is taken, and by default every place in the queue."""
    release, jobs = threading.Event(), []
    for lane in these:
        count = lane.threads + (lane.room if waiting is None else waiting)
        jobs += [asyncio.create_task(lane.run(release.wait)) for _ in range(count)]
    await asyncio.sleep(0)
    try:
        yield
    finally:
        release.set()
        await asyncio.gather(*jobs, return_exceptions=True)


@pytest.fixture
def seated(table):
    table.sit(1)
    return table


@pytest.fixture
def other_connection(database):
    with psycopg.connect(**connection.get_connection_params()) as other:
        yield other


@pytest.mark.parametrize(
    ("request_", "body", "lane"),
    [
        ("POST tables/C4-01/rounds/1/wagers", "{}", "play"),
        ("GET tables/C4-01/rounds/1?wait=5", "", "play"),
        ("HEAD health/ready", "", "play"),
        ("GET /static/web/js/shell/api.js", "", "play"),
        ("POST tables/C4-01/rounds/1/payments", '{"cosigner": null}', "play"),
        ("POST tables/C4-01/rounds/1/payments", '{"\\u0063osigner": {"a": 1}}', "co-signing"),
        ("POST tables/C4-01/open", "[", "co-signing"),
        ("POST tables/C4-01/open", "[]", "co-signing"),
        ("POST sessions", "{}", "sign-ins"),
        ("POST session/password", "{}", "sign-ins"),
        ("POST terminal-keys", "{}", "sign-ins"),
        ("GET tables/C4-01/log", "", "office"),
        ("GET floor", "", "office"),
        ("GET schema", "", "office"),
        ("PUT nowhere", "", "office"),
        ("GET /metrics", "", "office"),
        (f"GET {REPORT}?format=json", "", "reports"),
        (f"GET {REPORT}?format=%63sv", "", "files"),
        ("GET files/transfers", "", "files"),
        ("POST exclusions/import", "", "files"),
    ],
)
def test_each_kind_of_request_has_its_lane(request_, body, lane):
    assert sort(scope_of(*request_.split()), bytearray(body.encode())).lane.name == lane


def test_play_answers_with_every_other_lane_full_and_those_refuse_having_done_nothing(pit, seated):
    async def crowd():
        async with blocked(*(lane for lane in lanes.LANES if lane is not lanes.PLAY)):
            assert (await tip(seated)).status == 200
            return [
                await ask(pit.auditor.token, REPORT),
                await ask(pit.auditor.token, f"{REPORT}?format=csv"),
                await ask("", "sessions", username="pit-boss", password="whatever it is"),
                await ask(pit.pit_boss.token, "players", name="Ann Lee"),
            ]

    tokens, events = Token.objects.count(), pit.auditor.get("casino-log?limit=1000")
    for answer in asyncio.run(crowd()):
        assert (answer.refusal, b"X-Request-ID" in answer.headers) == (OVERLOADED, True)
    assert (Token.objects.count(), pit.auditor.get("casino-log?limit=1000")) == (tokens, events)
    assert asyncio.run(ask(pit.auditor.token, REPORT)).status == 200


def test_reports_are_refused_while_play_is_behind_and_play_only_when_it_is_full(pit, seated):
    async def crowd():
        async with blocked(lanes.PLAY, waiting=lanes.PLAY_IS_BEHIND):
            queued = asyncio.create_task(tip(seated))
            assert (await ask(pit.auditor.token, REPORT)).refusal == OVERLOADED
        assert (await queued).status == 200
        async with blocked(lanes.PLAY):
            assert (await tip(seated)).refusal == OVERLOADED

    asyncio.run(crowd())
    assert seated.stacks() == {1: 99_900}


def test_a_write_that_has_waited_too_long_is_refused_and_never_runs(seated, monkeypatch):
    async def crowd():
        async with blocked(lanes.PLAY, waiting=0):
            with monkeypatch.context() as hurried:
                hurried.setattr(lanes, "LONGEST_WAIT_SECONDS", 0.01)
                assert (await tip(seated)).refusal == OVERLOADED
        assert (await tip(seated)).status == 200

    asyncio.run(crowd())
    assert seated.stacks() == {1: 99_900}


def test_calls_at_a_stuck_table_leave_play_its_threads_and_each_acts_once_it_is_free(
    pit, seated, other_connection, monkeypatch
):
    monkeypatch.setattr(held, "PATIENCE_SECONDS", PATIENCE)
    other, served = pit.open_table("C4-03"), lanes.PLAY.served
    other.sit(1)
    other_connection.execute(LOCK_TABLE, [seated.code])

    async def crowd():
        stuck = [asyncio.create_task(tip(seated)) for _ in range(8)]
        await until(lambda: lanes.PLAY.served == served + len(stuck))
        stuck.append(asyncio.create_task(tip(seated)))
        assert (await tip(other)).status == 200
        assert not any(each.done() for each in stuck)
        other_connection.rollback()
        return [answer.status for answer in await asyncio.gather(*stuck)]

    assert asyncio.run(crowd()) == [200] * 9
    assert lanes.PLAY.served == served + 9, "The late one went straight to the lane of the held."
    assert seated.stacks() == {1: 99_100}


def test_a_table_that_stays_stuck_answers_busy(seated, other_connection, monkeypatch):
    monkeypatch.setattr(held, "PATIENCE_SECONDS", 0.1)
    other_connection.execute(LOCK_TABLE, [seated.code])

    assert asyncio.run(tip(seated)).refusal == (503, "busy", b"1")
    assert seated.stacks() == {1: 100_000}


def test_each_lane_has_its_metrics(pit, settings):
    settings.CASINO_METRICS_TOKEN = "for-prometheus"

    async def scrape():
        async with blocked(lanes.REPORTS, waiting=2):
            return (await ask("for-prometheus", "/metrics")).content.decode().splitlines()

    start = 'casino_lane_requests{lane="reports"'
    assert [line.split()[-1] for line in asyncio.run(scrape()) if line.startswith(start)] == ["3.0"]


@pytest.fixture
def rests(monkeypatch):
    taken = []
    monkeypatch.setattr(pacing, "TURN_SECONDS", 0)
    monkeypatch.setattr(pacing, "_rest", taken.append)
    return taken


def test_a_long_read_rests_only_while_play_is_at_work(other_connection, rests):
    with snapshot():
        Token.objects.count()
        assert rests == []
        other_connection.execute("SET application_name = 'api-1 play'")
        Token.objects.count()
        assert list(pacing.paced("ab")) == ["a", "b"]
        assert len(rests) == 3


def test_a_long_read_waits_longer_while_play_is_crowded_but_not_for_ever(
    database, other_connection, rests, monkeypatch
):
    monkeypatch.setattr(pacing, "WAIT_TO_WORK", 10**9)
    other_connection.execute("SET application_name = 'api-1 play'")
    with psycopg.connect(database.url, application_name="api-2 play") as second, snapshot():
        Token.objects.count()
        assert len(rests) == 1
        second.execute("SELECT")
        Token.objects.count()
    assert sum(rests[2:]) == pytest.approx(pacing.LONGEST_WAIT_SECONDS)


def test_play_never_rests_and_nor_does_a_write_that_may_hold_its_locks(
    pit, seated, other_connection, rests
):
    other_connection.execute("SET application_name = 'api-1 play'")
    assert asyncio.run(ask(seated.dealer.token, f"tables/{seated.code}")).status == 200
    with pacing.giving_way(), transaction.atomic():
        Token.objects.count()
    assert rests == []

    assert asyncio.run(ask(pit.auditor.token, REPORT)).status == 200
    assert rests
