"""The threads that do all database work in an API process. Each keeps one connection."""

import asyncio
import select
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import connection

THREADS = 4
"""More only take the interpreter from each other. To serve more, run more processes."""

Result = TypeVar("Result")

_pool = ThreadPoolExecutor(THREADS, thread_name_prefix="api")


async def in_thread(work: Callable[[], Result]) -> Result:
    def with_sound_connection() -> Result:
        _check_connection()
        return work()

    return await asyncio.get_running_loop().run_in_executor(_pool, with_sound_connection)


def _check_connection() -> None:
    """A server that has gone leaves the socket readable, so a quiet one needs no test query."""
    connection.close_if_unusable_or_obsolete()
    if connection.connection and not connection.connection.closed:
        socket = select.poll()
        socket.register(connection.connection, select.POLLIN)
        connection.health_check_done = not socket.poll(0)  # type: ignore[attr-defined]
