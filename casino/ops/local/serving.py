"""Starts a whole casino in order, keeps it running, and stops it again."""

import fcntl
import json
import os
import secrets
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from environ import Env

from casino.core.data_folder import read_environment, write_environment, write_json, write_private
from casino.ops.local import processes
from casino.ops.local.child import Child, stop_orphans
from casino.ops.local.keys import keys_to_keep, settings_to_keep
from casino.ops.local.ports import address_of, free_port, host_names
from casino.ops.local.postgres import PrivatePostgres, socket_url
from casino.ops.local.programs import find_redis, install_line
from casino.ops.local.redis import PrivateRedis
from casino.ops.local.supervisor import Supervisor
from games.refusals import Conflict, Invalid

API_SECONDS = 120
WORKER_SECONDS = 30
DEATHS_AT_START = 3


@dataclass
class LocalCasino:
    """Inside the `with` block the casino is ready, and `supervise` keeps it so."""

    folder: Path
    host: str
    port: int
    demo: bool
    simulate: bool
    say: Callable[[str], None]
    demo_details: dict[str, Any] | None = None

    def __enter__(self) -> Self:
        self._node = secrets.token_hex(4)
        self._kind = self.folder / "kind"
        self._refuse_misplaced_demo()
        processes.allow_enough_files()
        with ExitStack() as stack:
            stack.enter_context(sole_use(self.folder))
            self._clear_last_run()
            self.port = free_port(self.host, self.port)
            self._start_servers(stack)
            stack.callback((self.folder / "demo.json").unlink, missing_ok=True)
            self._start_processes()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def supervise(self) -> None:
        self._supervisor.tend(until=lambda: False)

    @property
    def url(self) -> str:
        return f"http://{host_names(self.host)[0]}:{self.port}"

    def _refuse_misplaced_demo(self) -> None:
        if self.simulate and not self.demo:
            raise Invalid("not_a_demo", "--simulate plays made-up rounds, so it needs --demo.")
        if self.demo and Env().bool("CASINO_PRODUCTION", default=False):
            raise Invalid("not_a_demo", "CASINO_PRODUCTION is set, so the demo cannot be loaded.")
        if self.demo and self._kind.exists() and self._kind.read_text().strip() != "demo":
            raise Invalid(
                "not_a_demo",
                f"{self.folder} holds a real casino. Give the demo another --data-dir.",
            )

    def _clear_last_run(self) -> None:
        for stale in ("demo.json", "processes.json"):
            (self.folder / stale).unlink(missing_ok=True)
        stop_orphans(self.folder / "run")
        shutil.rmtree(self.folder / "run", ignore_errors=True)
        for name in ("logs", "run"):
            (self.folder / name).mkdir(mode=0o700, exist_ok=True)

    def _start_servers(self, stack: ExitStack) -> None:
        kept = keys_to_keep(read_environment(self.folder), first_start=not self._kind.exists())
        given = {"DATABASE_URL": os.environ.get("DATABASE_URL", "")}
        given["REDIS_URL"] = os.environ.get("REDIS_URL", "")
        private: dict[str, PrivatePostgres | PrivateRedis] = {}
        if not given["DATABASE_URL"]:
            self.say(f"Starting PostgreSQL in {self.folder}")
            postgres = PrivatePostgres(self.folder / "postgres", log=self._log("postgres"))
            private["DATABASE_URL"] = stack.enter_context(postgres)
        if "REDIS_URL" not in os.environ and find_redis():
            redis = PrivateRedis(self.folder / "run", log=self._log("redis"))
            private["REDIS_URL"] = stack.enter_context(redis)
        addresses = given | {name: server.url for name, server in private.items()}
        if not addresses["REDIS_URL"]:
            self.say(
                "There is no Redis, so no Celery worker or schedule will run. Rounds still "
                f"settle. To add it: {install_line('redis-server')}"
            )
        self._remember(kept | addresses)
        if "DATABASE_URL" in private:
            # Once the socket's folder under /tmp is gone, anyone could make one of that name.
            stopped = {"DATABASE_URL": socket_url(self.folder / "postgres"), "REDIS_URL": ""}
            stack.callback(self._remember, stopped)
        self._environment = self._children_environment(kept, addresses)
        self._supervisor = stack.enter_context(
            Supervisor(self.folder / "processes.json", say=self.say)
        )
        for server in private.values():
            self._supervisor.adopt(server.child)

    def _remember(self, settings: dict[str, str]) -> None:
        write_environment(self.folder, read_environment(self.folder) | settings)

    def _children_environment(
        self, kept: dict[str, str], addresses: dict[str, str]
    ) -> dict[str, str]:
        environment = {"CASINO_HTTPS": "false", "OPENBLAS_NUM_THREADS": "1", **kept}
        environment["CASINO_ALLOWED_HOSTS"] = ",".join(host_names(self.host))
        environment |= {name: value for name, value in os.environ.items() if value}
        environment |= addresses | {
            "CASINO_DATA_DIR": str(self.folder),
            "CASINO_DEMO": "true" if self.demo else "false",
            "DJANGO_SETTINGS_MODULE": "casino.settings",
            "PYTHONUNBUFFERED": "1",
        }
        return processes.with_checkout(environment)

    def _start_processes(self) -> None:
        self._prepare()
        self._remember(settings_to_keep())  # Only now that they are known to load.
        if not self._kind.exists():
            write_private(self._kind, "demo\n" if self.demo else "real\n")
        # These load while the demo is built. Those that go by the clock wait until it is done.
        self._start("api", "worker", "report-worker")
        if self.demo:
            self.demo_details = self._play_demo()
        self._start("sweeper", "beat", *(["players"] if self.simulate else []))
        self._wait_until_ready()
        if self.demo_details:
            write_json(self.folder / "demo.json", self.demo_details)

    def _prepare(self) -> None:
        self.say("Preparing the database")
        with tempfile.TemporaryFile("w+", encoding="utf-8", dir=self.folder) as warnings:
            prepare = self._child("prepare", stdout=warnings)
            if self._supervisor.run_once(prepare):
                raise prepare.failure("failed")
            warnings.seek(0)
            for warning in warnings:
                self.say(f"Warning: {warning.strip()}")

    def _start(self, *names: str) -> None:
        for name in names:
            if self._environment["REDIS_URL"] or name not in processes.NEED_REDIS:
                self._supervisor.start(self._child(name))

    def _play_demo(self) -> dict[str, Any]:
        with tempfile.TemporaryFile(dir=self.folder) as answer:
            if self._supervisor.run_once(self._child("demo", stdout=answer, stderr=None)):
                raise Conflict("start_up", "The demo could not be loaded; the reason is above.")
            answer.seek(0)
            return dict(json.load(answer))

    def _wait_until_ready(self) -> None:
        if not self._wait_for("api", lambda: processes.api_answers(self.url), API_SECONDS):
            raise self._child("api").failure("did not become ready")
        redis_url = self._environment["REDIS_URL"]
        if redis_url and not self._wait_for(
            "worker", lambda: processes.worker_answers(redis_url, node=self._node), WORKER_SECONDS
        ):
            self.say(f"The worker does not answer; rounds still settle. See {self._log('worker')}")

    def _wait_for(self, name: str, ready: Callable[[], bool], seconds: float) -> bool:
        deadline = time.monotonic() + seconds

        def hopeless() -> bool:
            return time.monotonic() > deadline or self._supervisor.deaths(name) >= DEATHS_AT_START

        self._supervisor.tend(until=lambda: hopeless() or ready())
        return not hopeless()

    def _child(self, name: str, **options: Any) -> Child:
        command = processes.command_line(
            name,
            url=self.url,
            host=address_of(self.host),
            port=self.port,
            node=self._node,
            schedule=self.folder / "beat-schedule",
        )
        return Child(
            name,
            command,
            folder=self.folder / "run",
            log=self._log(name),
            environment=self._environment,
            niceness=processes.NICENESS.get(name, 0),
            options=options,
        )

    def _log(self, name: str) -> Path:
        return self.folder / "logs" / f"{name}.log"


@contextmanager
def sole_use(folder: Path) -> Iterator[None]:
    """Lock a data folder, or refuse if it is in use. The lock ends with its holder's process."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (folder / "serve.lock").open("a+") as lock:
        lock.seek(0)
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Conflict(
                "already_serving",
                f"A casino is already running in {folder} (process {lock.read()}). "
                "Stop it, or choose another --data-dir.",
            ) from None
        lock.truncate()
        lock.write(str(os.getpid()))
        lock.flush()
        yield
