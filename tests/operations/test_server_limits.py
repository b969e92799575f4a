"""What one API process does when its clients, its disk or it itself misbehaves."""

import asyncio
import json
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from http import HTTPStatus
from pathlib import Path

import psutil
import pytest
from django.db import connection

from casino.api import bodies
from casino.api.parsing import MAX_JSON_BYTES, MAX_UPLOAD_BYTES
from casino.api.problems import problem
from casino.api.server import PooledHandler
from casino.ops.local.processes import allow_enough_files
from tests.pit import client
from tests.running_casino import wait_for

PART = b"Ann Lee\n" * 4096


@pytest.fixture
def post(pit, monkeypatch):
    """Sends the parts through the real handler. Gives the answer, and the most that was held."""
    monkeypatch.setattr(bodies, "SILENT_SECONDS", 0.05)
    held, read_past = [0], bodies.IncomingBody.read_past

    async def measured(body, limit):
        await read_past(body, limit)
        held.append(len(body.content))

    monkeypatch.setattr(bodies.IncomingBody, "read_past", measured)

    async def exchange(token, path, parts, finished):
        inbox, sent = asyncio.Queue(), []
        for part in parts:
            inbox.put_nowait({"type": "http.request", "body": part, "more_body": True})
        if finished:
            inbox.put_nowait({"type": "http.request"})
        headers = [(b"host", b"testserver"), (b"authorization", f"Bearer {token}".encode())]
        scope = {"type": "http", "method": "POST", "path": f"/api/v1/{path}", "headers": headers}

        async def send(message):
            sent.append(message.get("body", b""))

        await asyncio.wait_for(PooledHandler()(scope, inbox.get, send), 60)
        return json.loads(b"".join(sent)), max(held)

    return lambda token, path, parts, finished=True: asyncio.run(
        exchange(token, path, parts, finished)
    )


@pytest.mark.parametrize("finished", [True, False])
def test_a_large_body_is_not_kept_unless_it_is_a_file_from_someone_who_may_send_one(
    pit, post, finished
):
    for token, path, code in [
        ("nobody", "exclusions/import", "invalid_token"),
        (pit.runner.token, "exclusions/import", "forbidden"),
        ("nobody", "sessions", "body_too_large"),
        (pit.pit_boss.token, "players", "body_too_large"),
    ]:
        answer, held = post(token, path, [PART] * 100, finished)
        assert answer["code"] == code
        assert held <= MAX_JSON_BYTES + len(PART)


def test_a_file_in_many_parts_is_read_whole_up_to_the_limit(pit, post):
    token, too_many = pit.pit_boss.token, MAX_UPLOAD_BYTES // len(PART) + 5

    assert post(token, "exclusions/import", [b"Name\n", *[PART] * 3])[0]["rows"] == 3 * 4096
    assert post(token, "exclusions/import", [PART] * too_many)[0]["code"] == "body_too_large"


@pytest.mark.parametrize("parts", [0, 1, 5])
def test_a_body_that_stops_coming_is_given_up_and_changes_nothing(pit, post, parts):
    answer, _ = post(pit.pit_boss.token, "exclusions/import", [b"Name\n", *[PART] * parts], False)

    assert (answer["status"], answer["code"]) == (408, "body_too_slow")
    assert pit.pit_boss.get("exclusions")["results"] == []


def test_idle_connections_do_not_stop_a_served_casino_answering(casino):
    allow_enough_files()
    with ExitStack() as kept:
        for _ in range(1200):
            line = kept.enter_context(socket.create_connection(("127.0.0.1", casino.port), 20))
            line.sendall(b"GET /api/v1/health/live HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
            assert line.recv(4096).startswith(b"HTTP/1.1 200")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="It needs a device that is always full.")
def test_a_database_whose_disk_is_full_is_not_ready(database):
    connection.close()  # A new session numbers its temporary files from 0.
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_backend_pid()")
        [pid] = cursor.fetchone()
    assert client().get("/api/v1/health/ready").status_code == 200
    (database.folder / f"cluster/base/pgsql_tmp/pgsql_tmp{pid}.1").symlink_to("/dev/full")

    answer = client().get("/api/v1/health/ready")

    assert (answer.status_code, "disk is full" in answer.json()["detail"]) == (503, True)
    assert client().get("/api/v1/health/ready").status_code == 200


WORKER = """
import asyncio, os, signal, sys, time
from casino.api.pulse import Pulse

async def work():
    pulse = Pulse()
    pulse.loop = asyncio.get_running_loop()
    pulse.start(beat_seconds=0.05)
    {}

asyncio.run(work())
"""


@pytest.mark.parametrize(
    ("work", "status"),
    [
        ("os.kill(os.getpid(), signal.SIGSTOP)", -signal.SIGKILL),
        ("time.sleep(30)", -signal.SIGKILL),
        ("await asyncio.sleep(1.5)", 0),
    ],
)
def test_a_process_is_killed_only_if_it_or_its_event_loop_is_frozen(work, status):
    # Standard error stays open until the companion has ended too.
    done = subprocess.run(
        [sys.executable, "-c", WORKER.format(work)], capture_output=True, timeout=40
    )
    assert (done.returncode, b"was frozen" in done.stderr) == (status, status != 0)


def test_each_served_api_process_has_its_companion(casino):
    def watched():
        programs = psutil.Process(casino.pids["api"]).children(recursive=True)
        return {each.ppid() for each in programs if "pulse.py" in " ".join(each.cmdline())}

    assert wait_for(lambda: len(watched()) == 2)


@pytest.mark.parametrize(
    ("status", "title"), [(413, "Request Entity Too Large"), (422, "Unprocessable Entity")]
)
def test_a_problems_title_does_not_follow_pythons_wording(monkeypatch, status, title):
    monkeypatch.setitem(vars(HTTPStatus(status)), "phrase", "As a later Python has it")
    assert json.loads(problem(HTTPStatus(status), "code", "Detail.").content)["title"] == title
