"""Sending a task without ever failing, or holding up, the request that asks for it."""

import logging
import threading
import time
from typing import Any

from django.conf import settings
from django.db import transaction
from kombu.connection import Connection

from casino.core.logs import request_id
from casino.tasks.app import app

# Workers and beat should wait for Redis. A request should not.
_PATIENCE = 0.25
_IMPATIENT = {"max_retries": 0, "socket_timeout": _PATIENCE, "socket_connect_timeout": _PATIENCE}
_REST_SECONDS = 2.0

logger = logging.getLogger(__name__)


class _Broker:
    """One connection for the process. After a failure, Redis is left alone for a moment."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._connection: Connection | None = None
        self._resting_until = 0.0

    def send(self, task: Any, arguments: tuple[object, ...]) -> bool:
        # No timeout covers looking up Redis's name, so the thread that holds this may be slow.
        if not settings.REDIS_URL or not self._lock.acquire(timeout=_PATIENCE):
            return False
        try:
            if time.monotonic() < self._resting_until:
                return False
            self._connection = self._connection or app.connection_for_write(
                settings.REDIS_URL, connect_timeout=_PATIENCE, transport_options=_IMPATIENT
            )
            headers = {"request_id": request_id.get()}
            task.apply_async(arguments, connection=self._connection, retry=False, headers=headers)
        except Exception as error:
            logger.warning("Redis did not take %s (%s)", task.name, type(error).__name__)
            self._connection, self._resting_until = None, time.monotonic() + _REST_SECONDS
            return False
        finally:
            self._lock.release()
        return True


_broker = _Broker()


def send_or_run_on_commit(task: Any, *arguments: object) -> None:
    """If Redis does not take the task, this process runs it. If that fails, its row still waits."""

    def send_or_run() -> None:
        if not _broker.send(task, arguments):
            task(*arguments)

    transaction.on_commit(send_or_run, robust=True)
