"""deploy/compose.yaml without Docker: its own commands and environments, as local processes.

The images' servers are replaced by private ones, and the proxy by the header that it adds.
"""

import os
import re
import secrets
import shlex
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

import psutil
import psycopg
import yaml

from casino.ops.local.child import Child
from casino.ops.local.keys import KEYS
from casino.ops.local.ports import free_port
from casino.ops.local.postgres import PrivatePostgres
from casino.ops.local.processes import api_answers, worker_answers
from casino.ops.local.programs import CHECKOUT
from casino.ops.local.redis import PrivateRedis
from tests.running_casino import outside_environment

DEPLOY = CHECKOUT / "deploy"
SERVICES = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]
SERVERS = ("api", "worker", "report-worker", "watch-worker", "beat", "sweeper", "delivery-worker")
PASSWORDS = ("DATABASE_OWNER_PASSWORD", "DATABASE_APP_PASSWORD", "REDIS_PASSWORD")


def filled_in():
    """What an operator would write in .env."""
    made = {name: secrets.token_hex(32) for name in (*KEYS, *PASSWORDS, "CASINO_METRICS_TOKEN")}
    return {**made, "CASINO_HOST": "127.0.0.1", "CASINO_LOG_LEVEL": "INFO"}


def environment_of(service, dotenv, folder):
    """As Compose reads it: `${NAME:?}` is filled in, and a name with no value is passed on."""
    declared = SERVICES[service]["environment"]
    return {
        **outside_environment(),
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()]),
        "CASINO_DATA_DIR": str(folder),
        "OPENBLAS_NUM_THREADS": "1",
        **{name: dotenv[name] for name in declared if name in dotenv},
        **{
            name: re.sub(r"\$\{(\w+):\?\}", lambda found: dotenv[found[1]], value)
            for name, value in declared.items()
            if value is not None
        },
    }


def command_of(service):
    return shlex.split(SERVICES[service]["command"])


def make_roles(server, dotenv):
    script = [server.programs / "psql", "-X", "-q", "-f", DEPLOY / "roles.sql", server.url]
    subprocess.run(script, env={**os.environ, **dotenv}, check=True)


def on_server(url, server):
    """The same role and database, on a private server's socket."""
    return url.replace("@postgres/casino", server.url[server.url.index("@/") :])


class Stack:
    """`children` are named as Compose would: api-1, api-2, worker-1, sweeper-1 and so on."""

    def __init__(self, folder, *, up=True, pair=None):
        """Unless it is `up`, only PostgreSQL and Redis run at first.

        With a `pair` of database servers, it stands for two API hosts and two worker hosts.
        """
        self.folder, self._up, self.pair = folder, up, pair
        self.dotenv = filled_in()
        self.children, self.urls = {}, {}

    def __enter__(self):
        with ExitStack() as stack:
            if self.pair:
                stack.enter_context(self.pair)
                self._name_the_pair()
            else:
                self.postgres = stack.enter_context(PrivatePostgres(self.folder / "postgres"))
            self.redis = stack.enter_context(PrivateRedis(self.folder / "redis"))
            self.children |= {"postgres": self.postgres.child, "redis": self.redis.child}
            make_roles(self.postgres, self.dotenv)
            stack.callback(self._stop)
            if self._up:
                self.up()
            self._stack = stack.pop_all()
        return self

    def up(self, copies=None):
        """`copies` are how many to start of which servers. Default: what compose.yaml says."""
        migrated = self.run(*command_of("migrate"), service="migrate")
        assert migrated.returncode == 0, migrated.stderr
        declared = {name: SERVICES[name].get("deploy", {}).get("replicas", 1) for name in SERVERS}
        for service, count in (copies or declared).items():
            for replica in range(count):
                self._start(service, f"{service}-{replica + 1}")
        for name in self.children:
            self.wait_until_back(name)

    def __exit__(self, *_):
        self._stack.close()

    def environment(self, service="api"):
        environment = environment_of(service, self.dotenv, self.folder)
        url = environment["DATABASE_URL"]
        if self.pair:
            url = url.replace("@postgres/", f"@{self.pair.hosts}/")
            environment["DATABASE_URL"] = f"{url}?target_session_attrs=read-write"
            environment["CASINO_STANDBY_URL"] = f"{url}?target_session_attrs=standby"
        else:
            environment["DATABASE_URL"] = on_server(url, self.postgres)
        return environment | {"REDIS_URL": self.redis.url}

    def run(self, *command, service="api", environment=None, **options):
        """As `docker compose run` would."""
        return subprocess.run(
            list(map(str, command)),
            env=environment or self.environment(service),
            cwd=self.folder,
            **{"capture_output": True, "text": True, "timeout": 180} | options,
        )

    def superuser(self, **options):
        return psycopg.connect(self.postgres.url, **options)

    def signal(self, name, number):
        """To the program and all that it started. PostgreSQL's are in groups of their own."""
        leader = psutil.Process(self.children[name].pid)
        for process in [leader, *leader.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                process.send_signal(number)

    def kill(self, name):
        self.signal(name, signal.SIGKILL)
        self.children[name].stop()

    def revive(self, *names):
        for name in names:
            self.children[name].start()
        for name in names:
            self.wait_until_back(name)

    def promote(self):
        """From now on `postgres` names the other server."""
        self.pair.promote()
        self._name_the_pair()

    def rebuild_standby(self):
        self.pair.rebuild_standby()
        self._name_the_pair()

    def wait_until_back(self, name):
        service = name.rpartition("-")[0] or name
        ready = {
            "postgres": self.postgres.answers,
            "standby": lambda: self.pair.standby.answers(),
            "redis": self.redis.answers,
            "api": lambda: api_answers(self.urls[name]),
            "worker": partial(worker_answers, self.redis.url, node=name),
            "delivery-worker": lambda: (self._host_of(name) / "delivered").exists(),
            "sweeper": lambda: (self._host_of(name) / "swept").exists(),
        }.get(service, lambda: True)
        self.children[name].wait_until(ready, seconds=120)

    def log(self, name):
        return self.children[name].log.read_text()

    def _name_the_pair(self):
        self.postgres = self.pair.primary
        self.children |= {"postgres": self.pair.primary.child, "standby": self.pair.standby.child}

    def _host_of(self, name):
        """Its data folder. Hosts share only `exports`. The first worker host's is `folder`."""
        service, _, copy = name.rpartition("-")
        if not self.pair or (copy == "1" and service != "api"):
            return self.folder
        host = self.folder / f"{'api' if service == 'api' else 'worker'}-host-{copy}"
        if not host.exists():
            host.mkdir()
            (self.folder / "exports").mkdir(exist_ok=True)
            (host / "exports").symlink_to(self.folder / "exports")
        return host

    def _start(self, service, name):
        host = self._host_of(name)
        environment = self.environment(service) | {"PGAPPNAME": name, "CASINO_DATA_DIR": str(host)}
        if service == "api":
            port = free_port()
            environment |= {"GRANIAN_HOST": "127.0.0.1", "GRANIAN_PORT": str(port)}
            self.urls[name] = f"http://127.0.0.1:{port}"
        # A container has a host name of its own.
        command = [word.replace("%h", name) for word in command_of(service)]
        log, options = self.folder / f"{name}.log", {"cwd": host}
        self.children[name] = Child(name, command, self.folder, log, environment, options=options)
        self.children[name].start()

    def _stop(self):
        stores = ("postgres", "standby", "redis")
        own = [child for name, child in self.children.items() if name not in stores]
        for child in own:
            child.ask_to_stop()
        for child in own:
            child.stop()
