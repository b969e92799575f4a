import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from casino.ops.local import child as child_module
from casino.ops.local.child import Child, is_alive, stop_orphans
from casino.ops.local.supervisor import Supervisor
from games.refusals import Conflict
from tests.running_casino import wait_for

WITH_OFFSPRING = "sleep 60 & echo $!; wait"


def shell(folder, script, **options):
    return Child("shell", ["sh", "-c", script], folder=folder, log=folder / "shell.log", **options)


def offspring_of(child):
    return psutil.Process(int(wait_for(child.log.read_text).split()[0]))


def test_a_killed_child_is_replaced_and_its_offspring_goes_with_it(tmp_path):
    listing, said, child = tmp_path / "processes.json", [], shell(tmp_path, WITH_OFFSPRING)
    with Supervisor(listing, say=said.append) as supervisor:
        supervisor.start(child)
        first, offspring = child.pid, offspring_of(child)
        os.kill(first, signal.SIGKILL)
        supervisor.tend(until=lambda: child.pid not in (None, first))
        assert json.loads(listing.read_text()) == {"shell": child.pid}
        assert not is_alive(offspring)
    assert not child.running
    assert not listing.exists()


def test_a_child_that_keeps_dying_is_restarted_ever_more_slowly(tmp_path):
    said = []
    with Supervisor(tmp_path / "processes.json", say=said.append) as supervisor:
        supervisor.start(shell(tmp_path, "exit 1"))
        supervisor.tend(until=lambda: supervisor.deaths("shell") == 3)
    assert [line.split(" in ")[1][:3] for line in said] == ["0.2", "0.4", "0.8"]


def test_a_child_that_ignores_the_request_to_stop_is_killed(tmp_path):
    child = shell(tmp_path, f"trap '' TERM; {WITH_OFFSPRING}", patience=0.1)
    child.start()
    offspring = offspring_of(child)
    child.stop()
    assert wait_for(lambda: not is_alive(offspring))


def test_a_child_that_cannot_start_is_reported_with_the_end_of_its_log(tmp_path):
    child = shell(tmp_path, "echo no such table; exit 1")
    child.start()
    with pytest.raises(Conflict, match="no such table"):
        child.wait_until(lambda: False, seconds=30)


@pytest.mark.parametrize("leader_dead", [False, True])
def test_orphans_are_found_and_stopped(tmp_path, leader_dead):
    child = shell(tmp_path, WITH_OFFSPRING)
    with ThreadPoolExecutor() as elsewhere:
        elsewhere.submit(child.start).result()
    offspring = offspring_of(child)
    if leader_dead:
        child.process.kill()
        child.process.wait()
    stop_orphans(tmp_path)
    assert not child.running
    assert not is_alive(offspring)


def test_a_stranger_that_was_given_an_orphans_id_is_left_alone(tmp_path):
    child = shell(tmp_path, "sleep 60")
    child.start()
    record = tmp_path / "shell.process"
    identity = json.loads(record.read_text())
    record.write_text(json.dumps({**identity, "started": identity["started"] - 60}))
    stop_orphans(tmp_path)
    survived = child.running
    child.stop()
    assert survived


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the next start clears up")
def test_children_stop_when_their_parent_is_killed(tmp_path):
    parent = (
        "import os, pathlib; from casino.ops.local.child import Child; here = pathlib.Path();"
        "child = Child('sleep', ['sleep', '60'], here, here / 'log'); child.start();"
        "print(child.pid, flush=True); input(); os.kill(os.getpid(), 9)"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", parent], cwd=tmp_path, **pipes) as process:
        orphan = psutil.Process(int(process.stdout.readline()))
        process.communicate(b"\n")
    assert wait_for(lambda: not is_alive(orphan))


def test_a_full_log_is_set_aside_and_begun_again(tmp_path, monkeypatch):
    monkeypatch.setattr(child_module, "MAX_LOG_BYTES", 10)
    child = shell(tmp_path, "")
    child.log.write_text("more than ten bytes")
    child.trim_log()
    assert child.log.read_text() == ""
    assert (tmp_path / "shell.log.1").read_text() == "more than ten bytes"


def test_a_failed_start_shows_only_its_own_part_of_the_log(tmp_path):
    for refusal in ("wrong key", "wrong zone"):
        (child := shell(tmp_path, f"echo {refusal}; exit 2")).start()
        with pytest.raises(Conflict) as failed:
            child.wait_until(lambda: False, seconds=10)
        child.stop()
        assert str(failed.value).splitlines()[1:] == [refusal]
    assert child.log.read_text() == "wrong key\nwrong zone\n"
