import os
import signal
import socket
import stat

import httpx
import psutil
import pytest

from casino.core.data_folder import read_environment, write_environment
from casino.ops.local.child import is_alive
from casino.ops.local.keys import KEYS, keys_to_keep
from casino.ops.local.ports import host_names
from casino.ops.local.processes import api_answers
from games.refusals import Invalid
from tests.running_casino import RunningCasino, wait_for

FIRST_START = {"CASINO_CURRENCY": "EUR", "CASINO_NOTICE_CHANNELS": "pit=json://127.0.0.1"}


@pytest.fixture(scope="module")
def casino(tmp_path_factory):
    folder = tmp_path_factory.mktemp("serve") / "a demo casino"
    with RunningCasino(folder, "--host", "localhost", environment=FIRST_START) as running:
        yield running


def offspring(casino):
    return psutil.Process(casino.process.pid).children(recursive=True)


def table(casino):
    path = f"/api/v1/tables/{casino.demo['tables']['rng']}"
    return httpx.get(casino.url + path, headers=casino.headers("dealer"))


def refusal(casino, *options):
    done = casino.run_command("serve", *options)
    assert done.returncode == 2
    return done.stderr


def test_the_demo_prints_its_address_and_sign_ins_and_runs_every_process(casino):
    assert casino.demo["url"] == f"http://localhost:{casino.port}"
    assert casino.demo["url"] in casino.output
    assert casino.demo["sign_ins"][0]["password"] in casino.output
    assert table(casino).status_code == 200
    assert set(casino.pids) == {
        *("postgres", "redis", "api", "worker", "report-worker", "sweeper", "beat")
    }


def test_nothing_in_the_data_folder_is_open_to_other_users(casino):
    paths = [casino.folder, *casino.folder.iterdir(), *casino.folder.glob("logs/*")]
    assert [path for path in paths if stat.S_IMODE(path.stat().st_mode) & 0o077] == []


def test_a_second_casino_in_the_same_folder_is_refused_and_disturbs_nothing(casino):
    before = casino.pids
    assert f"process {casino.process.pid}" in refusal(casino, "--demo", "--port", 0)
    assert casino.pids == before
    assert (casino.folder / "demo.json").exists()


def test_a_killed_server_comes_back_and_commands_reach_it(casino):
    casino.kill("postgres")
    wait_for(lambda: api_answers(casino.url))
    assert table(casino).status_code == 200
    assert casino.run_command("reconcile").returncode == 0


# The last to use the shared casino, which it leaves stopped.
def test_after_a_kill_it_starts_on_the_same_data_and_port_and_ctrl_c_leaves_nothing(casino):
    first, left_behind = casino.demo, offspring(casino)
    channel, never_raised = f"{casino.url}/api/v1/notice-channels/pit", ["secret_lost"]
    httpx.patch(channel, json={"alert_kinds": never_raised}, headers=casino.headers("manager"))
    frozen = casino.pids["api"]  # So that one orphan surely still holds the port.
    os.killpg(frozen, signal.SIGSTOP)
    casino.stop(signal.SIGKILL)

    for name in FIRST_START:
        del casino.environment[name]
    casino.start()
    assert "Warning: No notice will go to pit" in casino.output
    session = httpx.get(f"{casino.url}/api/v1/session", headers=casino.headers("dealer"))
    assert session.json()["house"]["currency"] == "EUR"
    assert not any(map(is_alive, left_behind))
    assert casino.demo["public_key"] == first["public_key"]
    assert table(casino).status_code == 200

    running = offspring(casino)
    assert casino.stop(signal.SIGINT) == 0
    assert wait_for(lambda: not any(map(is_alive, running)), seconds=5)
    assert not (casino.folder / "demo.json").exists()
    assert "Start the casino" in casino.run_command("reconcile").stderr


def test_clients_may_use_the_name_it_listens_on():
    assert host_names("::1") == ["[::1]", "127.0.0.1", "localhost"]
    assert host_names("0.0.0.0")[0] == "127.0.0.1"
    assert socket.gethostname() in host_names("0.0.0.0")


def test_a_busy_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"Port {port} is in use" in refusal(RunningCasino(tmp_path), "--port", port)


def test_the_demo_is_refused_in_production_and_over_a_real_casino(tmp_path):
    production = RunningCasino(tmp_path, environment={"CASINO_PRODUCTION": "true"})
    assert "CASINO_PRODUCTION" in refusal(production, "--demo", "--port", 0)
    (tmp_path / "kind").write_text("real\n")
    assert "holds a real casino" in refusal(RunningCasino(tmp_path), "--demo", "--port", 0)


def test_keys_are_made_once_and_one_from_the_environment_is_never_stored(tmp_path, monkeypatch):
    for name in KEYS:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("CASINO_SEAL_KEY", "ab" * 32)
    write_environment(tmp_path, keys_to_keep(read_environment(tmp_path), first_start=True))
    kept = read_environment(tmp_path)
    assert set(kept) == {"CASINO_SECRET_KEY", "CASINO_SIGNING_KEY"}
    assert keys_to_keep(kept, first_start=False) == kept

    monkeypatch.delenv("CASINO_SEAL_KEY")
    with pytest.raises(Invalid, match="CASINO_SEAL_KEY"):
        keys_to_keep(kept, first_start=False)
