"""Each fault strikes while tables play, and returns once the service is back."""

import signal
import time
from contextlib import contextmanager, suppress

import httpx
import psycopg
from celery import Celery
from redis import Redis

from tests.drills.terminals import AS_THE_PROXY
from tests.running_casino import wait_for

WORKERS = ("worker-1", "worker-2")
PROMPT_SECONDS = 10


def worker_killed(drill):
    """With its settlements written and its chips not yet moved. The other worker dies too."""
    with _caught(drill, "worker", writing="accounting_wintotal") as name:
        drill.stack.kill(name)
    drill.stack.kill(WORKERS[name == WORKERS[0]])
    drill.every_table_finishes_a_round()
    drill.stack.revive(*WORKERS)


def api_killed(drill):
    """With a request's work all done but not committed."""
    with _caught(drill, "api", writing="staff_storedanswer") as name:
        drill.stack.kill(name)
    drill.stack.revive(name)


def redis_killed(drill):
    drill.stack.kill("redis")
    drill.every_table_finishes_a_round()
    drill.stack.revive("redis")


def redis_frozen(drill):
    with _frozen(drill, "redis"):
        drill.every_table_finishes_a_round()


def redis_flushed(drill):
    """With a task waiting in it."""
    with Redis.from_url(drill.stack.redis.url) as redis, _frozen(drill, *WORKERS):
        wait_for(lambda: redis.llen("rounds"))
        redis.flushall()


def tasks_duplicated(drill):
    """For rounds that are over, in play, and resolving at that moment."""
    with Celery(broker=drill.stack.redis.url, set_as_current=False, fixups=[]) as app:
        for _ in range(8):
            for terminal in drill.terminals:
                latest = terminal.client.get(f"tables/{terminal.code}")["round"]["number"]
                for number in (max(1, latest - 1), latest, latest):
                    task = "casino.tasks.rounds.settle_round"
                    app.send_task(task, (terminal.code, number), queue="rounds")


def postgres_killed(drill):
    drill.stack.kill("postgres")
    _expect_prompt_refusals(drill)
    drill.stack.revive("postgres")


def postgres_frozen(drill):
    with _frozen(drill, "postgres"):
        _expect_prompt_refusals(drill)


def worker_frozen(drill):
    """While it holds a table's lock, which PostgreSQL takes back after ten seconds."""
    with _caught(drill, "worker", writing="accounting_wintotal") as name:
        drill.stack.signal(name, signal.SIGSTOP)
    try:
        drill.every_table_finishes_a_round(seconds=30)
    finally:
        drill.stack.signal(name, signal.SIGCONT)


def primary_lost(drill):
    """Under play. Its standby is promoted, and it comes back as that one's standby."""
    drill.stack.kill("postgres")
    _expect_prompt_refusals(drill)
    drill.stack.promote()
    drill.stack.rebuild_standby()


def standby_killed(drill):
    """Nothing may be acknowledged until it is back."""
    drill.stack.kill("standby")
    _expect_no_acknowledgement(drill)
    drill.stack.revive("standby")


def both_lost_in_turn(drill):
    """The primary commits alone and crashes. Once back, it has answers that the standby lacks."""
    stack = drill.stack
    stack.kill("standby")
    held = "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
    wait_for(lambda: stack.postgres.ask(held))
    stack.kill("postgres")
    stack.revive("postgres")
    time.sleep(1.5)  # For the terminals to retry.
    stack.kill("postgres")
    stack.revive("standby")
    stack.promote()
    stack.rebuild_standby()


def disk_full(drill):
    """The primary's. Half the time its log needs a new file too, which may stop the server."""
    primary, url = drill.stack.postgres, drill.stack.urls["api-1"]

    def setbacks():
        """Terminals have nothing to retry if all of them are waiting for a settlement."""
        refused = primary.child.log.read_text().count("No space left")
        return refused // 10 + sum(each.client.retries for each in drill.terminals)

    before = setbacks()
    primary.disk.fill()
    try:
        if drill.chance.random() < 0.5:
            with suppress(psycopg.OperationalError):
                primary.ask("SELECT pg_switch_wal()")
        wait_for(lambda: setbacks() > before + 3)
        ready = f"{url}/api/v1/health/ready"
        wait_for(lambda: httpx.get(ready, timeout=PROMPT_SECONDS).status_code == 503)
    finally:
        primary.disk.make_room()
    wait_for(lambda: not primary.child.running or primary.answers())
    if not primary.child.running:
        drill.stack.revive("postgres")


def receiver_killed(drill):
    """It hangs up on a message that it has read, and then refuses connections."""
    receiver = drill.subscriber.receiver
    receiver.answer, healthy = (lambda *_: None), receiver.answer
    try:
        wait_for(lambda: drill.subscriber.webhook["failing"])
        receiver.stop()
        drill.every_table_finishes_a_round()
    finally:
        receiver.answer = healthy
    receiver.start()
    wait_for(lambda: not drill.subscriber.webhook["failing"], seconds=60)


def delivery_worker_killed(drill):
    """With messages sent and not yet written down. If there is a second, it must take over."""
    stack, taken = drill.stack, drill.subscriber.receiver.taken
    with _caught(drill, "delivery-worker", writing="integrations_delivery") as name:
        stack.kill(name)
    before = len(taken)
    drill.every_table_finishes_a_round()
    if "delivery-worker-2" in stack.children:
        wait_for(lambda: len(taken) > before)
    stack.revive(name)
    wait_for(lambda: len(taken) > before, seconds=60)


FAULTS = (
    worker_killed,
    api_killed,
    redis_killed,
    redis_frozen,
    redis_flushed,
    tasks_duplicated,
    postgres_killed,
    postgres_frozen,
    receiver_killed,
    delivery_worker_killed,
    primary_lost,
)


@contextmanager
def _caught(drill, service, *, writing):
    """Holds up writes to a table, and names a process that is in the middle of one."""
    stopped = """
        SELECT application_name FROM pg_locks JOIN pg_stat_activity USING (pid)
        WHERE relation = %s::regclass AND NOT granted AND application_name ^@ %s
    """
    with drill.stack.superuser(autocommit=True) as watcher:
        for _ in range(30):  # The sweeper or the API may get to the round first.
            with drill.stack.superuser() as holder:
                holder.execute(f"LOCK {writing} IN SHARE MODE")
                for _ in range(50):
                    if found := watcher.execute(stopped, [writing, service]).fetchone():
                        yield found[0].split()[0]  # Without its lane.
                        return
                    time.sleep(0.02)
    raise TimeoutError(f"No {service} was caught writing to {writing}")


@contextmanager
def _frozen(drill, *names):
    for name in names:
        drill.stack.signal(name, signal.SIGSTOP)
    try:
        yield
    finally:
        for name in names:
            drill.stack.signal(name, signal.SIGCONT)


def _expect_prompt_refusals(drill):
    url = drill.chance.choice(list(drill.stack.urls.values()))
    headers = {**AS_THE_PROXY, **drill.manager.http.headers}
    answer = httpx.get(f"{url}/api/v1/tables", headers=headers, timeout=PROMPT_SECONDS)
    assert (answer.status_code, answer.json()["code"]) == (503, "database_unavailable")
    assert answer.headers["Retry-After"] == "1"
    drill.slowest["503"] = max(drill.slowest["503"], answer.elapsed.total_seconds())


def _expect_no_acknowledgement(drill):
    url = drill.chance.choice(list(drill.stack.urls.values()))
    sent = {"headers": drill.manager.http.headers, "timeout": PROMPT_SECONDS}
    answer = httpx.post(f"{url}/api/v1/players", json={"name": "Ed Novak"}, **sent)
    assert (answer.status_code, answer.json()["code"]) == (503, "database_unavailable")
    drill.slowest["503"] = max(drill.slowest["503"], answer.elapsed.total_seconds())
