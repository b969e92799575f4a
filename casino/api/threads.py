"""The threads that do all database work in an API process. Each keeps one connection."""

import asyncio
import os
import select
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from django.dispatch import receiver

from casino.core import pacing, standby

THREADS = 4
"""Threads for play. More would only contend for the GIL: to serve more, run more processes."""

Result = TypeVar("Result")


def pool_for(lane: str, threads: int, *, lock_timeout: str) -> ThreadPoolExecutor:
    """A lane's threads. Their connections are named by process and lane in `pg_stat_activity`."""

    def set_up() -> None:
        name = f"{os.environ.get('PGAPPNAME', 'casino')} {lane}"
        options = dict(connection.settings_dict["OPTIONS"], application_name=name)
        options["options"] += f" -c lock_timeout={lock_timeout}"
        connection.settings_dict = {**connection.settings_dict, "OPTIONS": options}

    return ThreadPoolExecutor(threads, lane, set_up)


_pool = pool_for("play", THREADS, lock_timeout="100ms")


@receiver(connection_created)
def _await_the_standby(connection: BaseDatabaseWrapper, **_: object) -> None:
    """Make a new play connection wait for the standby, so it shows nothing a failover undoes."""
    if pacing.serves_play(connection):
        standby.wait_until_it_has_all(connection)


def play_pool() -> ThreadPoolExecutor:
    return _pool


async def in_thread(work: Callable[[], Result]) -> Result:
    """Run the process's own polling on one of play's threads. It is never refused."""
    return await asyncio.get_running_loop().run_in_executor(_pool, with_sound_connection, work)


def with_sound_connection(work: Callable[[], Result]) -> Result:
    """Run `work`, first dropping this thread's connection if it is broken.

    A server that has gone leaves the socket readable, so a quiet socket needs no test query.
    """
    connection.close_if_unusable_or_obsolete()
    if connection.connection and not connection.connection.closed:
        socket = select.poll()
        socket.register(connection.connection, select.POLLIN)
        connection.health_check_done = not socket.poll(0)  # type: ignore[attr-defined]
    return work()
