"""One deployment, started from compose.yaml's commands, serves all of these."""

import json
import signal
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx
import psycopg
import pytest
from django.db import connection
from prometheus_client.parser import text_string_to_metric_families
from psycopg.errors import InsufficientPrivilege

from casino.core import standby
from casino.core.database_urls import settings_of
from casino.core.snapshots import snapshot
from casino.ops.local.postgres import PrivatePostgres
from casino.staff.models import Member
from casino.tasks.app import app
from tests.deploy.elsewhere import audit, command, connected_to
from tests.deploy.stack import SERVERS, SERVICES, command_of, make_roles, on_server
from tests.drills.corrector import Corrector
from tests.drills.faults import FAULTS
from tests.drills.pit_staff import PocketDealer
from tests.drills.terminals import AS_THE_PROXY, Client, Terminal
from tests.pit import BANK, LIMITS, PASSWORD, chips
from tests.running_casino import wait_for


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_loses_and_doubles_nothing(drill, fault):
    # A whole audit covers all that came before it.
    drill.strike(fault, whole=fault is FAULTS[-1])


def test_a_retry_is_not_answered_from_what_only_the_primary_may_have(drill):
    url, body = f"{drill.stack.urls['api-2']}/api/v1/players", {"name": "Cy Okafor"}
    send = partial(drill.manager.http.post, url, json=body, headers={"Idempotency-Key": "again"})
    first = send().raise_for_status()
    drill.stack.signal("standby", signal.SIGSTOP)
    try:
        assert send().json().get("code") == "database_unavailable"
    finally:
        drill.stack.signal("standby", signal.SIGCONT)
    assert send().json() == first.json()


def test_neither_a_webhook_nor_a_dealer_is_shown_what_only_the_primary_may_have(drill):
    stack, terminal, subscriber = drill.stack, drill.terminals[0], drill.subscriber

    def is_held(service):
        held = "SELECT application_name FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
        return any(name.startswith(service) for (name,) in stack.postgres.ask(held))

    subscriber.check()
    before = len(subscriber.receiver.posts)
    stack.kill("standby")
    with ThreadPoolExecutor() as pool:
        try:
            tipping = pool.submit(terminal.tip, 1)
            wait_for(lambda: is_held("api"))
            stack.kill("postgres")
            stack.revive("postgres")
            wait_for(lambda: is_held("delivery-worker"))
            assert len(subscriber.receiver.posts) == before
            for url in stack.urls.values():
                shown = terminal.client.http.get(f"{url}/api/v1/tables/{terminal.code}")
                assert shown.json().get("code") == "database_unavailable"
        finally:
            stack.revive("standby")
    tipping.result()
    drill.check_books(whole=False)


def test_the_api_reads_a_report_from_the_standby_with_the_write_just_made(drill):
    scans = "SELECT seq_scan + idx_scan FROM pg_stat_user_tables WHERE relname = 'accounting_slip'"
    ask, terminal = drill.stack.pair.standby.ask, drill.terminals[0]
    before = ask(scans)

    def is_read_there():
        terminal.play_round()
        [line] = drill.manager.get("reports/master-game", table=terminal.code)["results"]
        assert line["buy_ins"] == terminal.cash
        return ask(scans) > before

    wait_for(is_read_there)


def test_a_report_goes_to_the_primary_if_the_standby_is_behind_in_conflict_or_promoted(
    drill, settings, monkeypatch
):
    def report(meanwhile=lambda: None):
        with snapshot(), connection.cursor() as cursor:
            Member.objects.count()
            meanwhile()
            cursor.execute("SELECT pg_is_in_recovery()")
            return "standby" if cursor.fetchone()[0] else "primary"

    def source(*meanwhile):
        monkeypatch.setattr(standby, "_resting_until", 0)
        return standby.read_report(partial(report, *meanwhile))

    def conflict():
        if connection.connection.info.port == pair.standby.port:
            ask = pair.standby.ask
            pair.primary.ask("DO 'BEGIN LOCK staff_member; END'")
            wait_for(lambda: not ask("SELECT 1 FROM pg_stat_activity WHERE usename = 'casino_app'"))

    pair, url = drill.stack.pair, drill.stack.environment()["CASINO_STANDBY_URL"]
    settings.STANDBY_DATABASE = settings_of(url)
    wait_for(lambda: source() == "standby")
    assert report() == "primary"

    pair.standby.ask("SELECT pg_wal_replay_pause()")
    wait_for(lambda: pair.standby.ask("SELECT pg_get_wal_replay_pause_state()") == [("paused",)])
    drill.manager.post("players", name="Di Varga")
    assert source() == "primary"
    pair.standby.ask("SELECT pg_wal_replay_resume()")

    wait_for(lambda: source() == "standby")
    assert source(conflict) == "primary"

    promoted = url.replace(pair.hosts, f"127.0.0.1:{pair.primary.port}")
    for address in (promoted, promoted.partition("?")[0]):
        settings.STANDBY_DATABASE = settings_of(address)
        assert source() == "primary"


def test_a_bundle_that_a_worker_host_builds_is_served_by_both_api_hosts(drill):
    job = drill.manager.post("exports", gaming_day=drill.day)["id"]
    size = wait_for(lambda: drill.manager.get(f"exports/{job}")["size"])
    for url in drill.stack.urls.values():
        assert len(drill.manager.http.get(f"{url}/api/v1/exports/{job}/download").content) == size


def test_the_drill_notices_an_action_that_happened_twice(drill):
    terminal = drill.terminals[0]
    terminal.client.post(f"tables/{terminal.code}/seats/1/top-up", buy_in=5_000)
    try:
        with pytest.raises(AssertionError):
            drill.check_books()
    finally:
        terminal.acknowledged["stack_topped_up", None] += 1
        terminal.stacks[1] += 5_000
        terminal.cash += 5_000


@pytest.mark.parametrize(
    "statement",
    [
        "ALTER TABLE accounting_transfer DISABLE TRIGGER ALL",
        "DROP TRIGGER transfer_append_only ON accounting_transfer",
        "DROP FUNCTION transfer_append_only CASCADE",
        "SET session_replication_role = replica",
        "SET ROLE casino_owner",
        "UPDATE accounting_transfer SET amount = 1",
        "DELETE FROM audit_event",
        "DELETE FROM tables_round",
        "TRUNCATE staff_token",
        "DELETE FROM django_migrations",
        "CREATE TABLE mine ()",
        "CREATE TEMPORARY TABLE mine ()",
        "CREATE SCHEMA mine",
    ],
)
def test_the_applications_role_cannot_go_round_the_triggers(drill, statement):
    url = drill.stack.environment()["DATABASE_URL"]
    with pytest.raises(InsufficientPrivilege), psycopg.connect(url) as database:
        database.execute(statement)


def test_every_server_uses_the_applications_role_which_owns_nothing(drill):
    with drill.stack.superuser() as database:
        users = "SELECT DISTINCT usename FROM pg_stat_activity WHERE application_name ~ '-[12]$'"
        assert database.execute(users).fetchall() == [("casino_app",)]
        owned = "SELECT FROM pg_shdepend WHERE refobjid = 'casino_app'::regrole AND deptype = 'o'"
        assert database.execute(owned).fetchall() == []


def test_both_api_processes_give_the_same_metrics(drill):
    headers = {"Authorization": f"Bearer {drill.stack.dotenv['CASINO_METRICS_TOKEN']}"}
    for url in drill.stack.urls.values():
        families = text_string_to_metric_families(httpx.get(f"{url}/metrics", headers=headers).text)
        [rounds] = [family.samples for family in families if family.name == "casino_rounds"]
        assert {sample.labels["table"]: sample.value for sample in rounds if sample.value} == {
            PocketDealer.CODE: drill.clerks[0].rounds,
            Corrector.CODE: drill.clerks[-1].rounds,
            **{terminal.code: terminal.rounds for terminal in drill.terminals},
        }


def test_a_requests_id_reaches_the_workers_log_and_no_log_holds_a_secret(drill):
    stack, terminal = drill.stack, drill.terminals[0]

    def worker_lines():
        terminal.play_round()
        lines = (stack.log("worker-1") + stack.log("worker-2")).splitlines()
        return [json.loads(line) for line in lines if "follow-me" in line]

    terminal.client.http.headers["X-Request-ID"] = "follow-me"
    line = wait_for(worker_lines)[0]
    assert (line["request_id"], line["logger"]) == ("follow-me", "celery.app.trace")

    logs = "".join(map(stack.log, stack.children))
    secrets = [value for value in stack.dotenv.values() if len(value) == 64]
    secrets += [PASSWORD, terminal.client.http.headers["Authorization"].split()[1]]
    secrets += [stack.redis.url.split(":")[2].split("@")[0]]
    assert [secret for secret in secrets if secret in logs] == []


def test_plain_http_is_sent_to_https_but_for_the_probes(drill):
    url = drill.stack.urls["api-1"]
    assert httpx.get(f"{url}/api/v1/tables").headers["Location"].startswith("https://")
    assert httpx.get(f"{url}/api/v1/health/live").status_code == 200
    assert httpx.get(f"{url}/api/v1/tables", headers=AS_THE_PROXY).status_code == 401


def test_the_health_checks_pass(drill):
    def check(service):
        script = SERVICES[service]["healthcheck"]["test"].replace("$$(hostname)", f"{service}-1")
        environment = drill.stack.children[f"{service}-1"].environment
        return drill.stack.run("sh", "-c", script, environment=environment).returncode

    with ThreadPoolExecutor() as pool:
        assert list(pool.map(check, SERVERS)) == [0] * len(SERVERS)


def test_a_shift_is_filled_closed_counted_and_reconciled_under_the_applications_role(drill):
    manager, code = drill.manager, "C4-09"
    people = {}
    for role in ("dealer", "cashier", "runner", "counter", "counter"):
        name = f"{role}{len(people)}x"
        manager.post("staff", username=name, name=name, role=role, password=PASSWORD)
        people[name] = Client(manager.urls, name)
    manager.post("jackpots", name="other", reset=500_000, contribution_basis_points=2000)
    manager.post(
        "tables", code=code, limits=LIMITS, rule_set="standard-progressive", jackpot="other"
    )
    key = manager.post("terminals", name="screen9", table=code)["key"]
    dealer, cashier, runner, *counters = (
        client.sign_in(name, terminal_key=key if "dealer" in name else None)
        for name, client in people.items()
    )
    signed = {"cosigner": {"username": "dealer0x", "password": PASSWORD}}
    manager.post(f"tables/{code}/open", chips=chips(BANK), **signed)
    terminal = Terminal(dealer, code, "rng")
    terminal.play_round()
    slip = manager.post(f"tables/{code}/slips", kind="fill", chips=chips(100_000))
    for signer in (cashier, runner, dealer, manager):
        signer.post(f"slips/{slip['number']}/sign")
    for seat in terminal.stacks:
        dealer.post(f"tables/{code}/seats/{seat}/leave")
    short = manager.get(f"tables/{code}")["tray"] - 2_500
    manager.post(f"tables/{code}/close", chips=chips(short), **signed)
    for counter in counters:
        counter.post(f"tables/{code}/shifts/1/drop-counts", amount=terminal.cash)

    manager.post("reconciliations", gaming_day=drill.day)  # For the report worker.
    [finding] = wait_for(lambda: manager.get("findings", gaming_day=drill.day)["results"])
    assert (finding["table"], finding["amount"]) == (code, -2_500)
    manager.post("staff", username="avery", name="Avery", role="auditor", password=PASSWORD)
    manager.post(f"findings/{finding['id']}/explain", text="Found under the rail.")
    Client(manager.urls, 0).sign_in("avery").post(f"findings/{finding['id']}/approve")


def test_all_scheduled_work_runs_under_the_applications_role(drill):
    app.loader.import_default_modules()
    results = [app.tasks[entry["task"]].apply() for entry in app.conf.beat_schedule.values()]
    assert len(results) > 5
    assert [result.traceback for result in results if result.failed()] == []


def test_a_backup_restores_into_a_new_server_which_reconciles_and_verifies(drill, tmp_path):
    stack = drill.stack
    backup = stack.run("casino", "backup", "--out", "-", text=False)
    assert backup.returncode == 0, backup.stderr
    expected = audit(drill.day, tmp_path / "before.zip")

    with PrivatePostgres(tmp_path / "postgres", durable=False) as server:
        make_roles(server, stack.dotenv)
        owner, user = (
            on_server(f"postgresql://{role}@postgres/casino", server)
            for role in ("casino_owner", "casino_app")
        )
        environment = stack.environment() | {"DATABASE_URL": owner}
        restored = stack.run(
            "casino", "restore", "-", environment=environment, input=backup.stdout, text=False
        )
        assert restored.returncode == 0, restored.stderr
        with connected_to(owner, stack.dotenv, tmp_path):
            command(*command_of("migrate")[1:])
        with connected_to(user, stack.dotenv, tmp_path):
            assert audit(drill.day, tmp_path / "after.zip") == expected
