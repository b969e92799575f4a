"""The command lines of a casino's processes, and how to tell that they are ready."""

import os
import resource
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlsplit

from celery import Celery
from kombu.exceptions import OperationalError
from redis import RedisError

from casino.ops.local.programs import CHECKOUT

CONNECTIONS = 4096
"""For each API process. Granian counts the idle ones too, and accepts no more past this."""

_CELERY = "celery -q -A casino.tasks.app"
_WORKER = f"{_CELERY} worker --pool solo --without-gossip --without-mingle --without-heartbeat"

COMMANDS = {
    "prepare": "casino prepare",
    "demo": "casino demo --url {url}",
    "api": "granian casino.asgi:application --interface asginl --no-ws --host {host} --port {port}"
    f" --workers 2 --workers-kill-timeout 2 --backpressure {CONNECTIONS}",
    "worker": f"{_WORKER} -Q rounds -n rounds@{{node}}",
    "report-worker": f"{_WORKER} -Q reports,exports,protection -n reports@{{node}}",
    "beat": f"{_CELERY} beat --schedule {{schedule}}",
    "sweeper": "casino sweep --deliver",
    "players": "casino demo-play",
}
NEED_REDIS = {"worker", "report-worker", "beat"}
NICENESS = {"report-worker": 10, "players": 5}


def command_line(name: str, **values: object) -> list[str]:
    """A process's command, split before it is filled in so that a path with spaces stays whole."""
    words = [word.format(**values) for word in COMMANDS[name].split()]
    return python_module(*words)


def python_module(*words: str) -> list[str]:
    # -P: a stray redis.py in the current folder must not stand in for the library.
    return [sys.executable, "-P", "-m", *words]


def with_checkout(environment: dict[str, str]) -> dict[str, str]:
    """Add the checkout to PYTHONPATH, if there is one, since the casino may not be installed."""
    if not (CHECKOUT / "manage.py").exists():
        return environment
    paths = [str(CHECKOUT), environment.get("PYTHONPATH")]
    return environment | {"PYTHONPATH": os.pathsep.join(filter(None, paths))}


def allow_enough_files() -> None:
    """Raise the open-file limit, usually 1,024 or 256, for this process and those it starts."""
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * CONNECTIONS if most == resource.RLIM_INFINITY else min(2 * CONNECTIONS, most)
    if allowed != resource.RLIM_INFINITY and allowed < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def api_answers(url: str) -> bool:
    connection = HTTPConnection(urlsplit(url).netloc, timeout=2)
    with suppress(OSError, HTTPException), closing(connection):
        connection.request("GET", "/api/v1/health/ready")
        return connection.getresponse().status < 400  # It may redirect to HTTPS.
    return False


def worker_answers(redis_url: str, *, node: str) -> bool:
    timeouts = {"max_retries": 0, "socket_timeout": 2, "socket_connect_timeout": 2}
    app = Celery(broker=redis_url, set_as_current=False, fixups=[])
    app.conf.broker_transport_options = timeouts
    with suppress(OperationalError, RedisError), app:
        return bool(app.control.ping([f"rounds@{node}"], timeout=0.2))
    return False
