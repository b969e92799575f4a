"""A prompt 503 when PostgreSQL is silent.

A dead server refuses a connection at once. A frozen or unreachable one says nothing, and libpq
has no timeout for an answer. So when a request is slow, this asks whether the server is there,
and whether commits are held up for want of a synchronous standby, which has no timeout either.
"""

import asyncio
import logging
import multiprocessing
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import psycopg
from django.db import connection

from casino.api.bodies import Receive
from casino.api.problems import problem
from casino.api.pulse import Pulse
from casino.api.server import PooledHandler, Scope, Send

SLOW_SECONDS = 1.0
PAUSE_SECONDS = 0.5
PROBE_SECONDS = 2.0

_AWAITING_A_STANDBY = """
    SELECT FROM pg_stat_activity
    WHERE wait_event = 'SyncRep' AND query_start < clock_timestamp() - interval '1.5 s'
"""

logger = logging.getLogger(__name__)


class WatchedHandler(PooledHandler):
    def __init__(self) -> None:
        super().__init__()
        self._unanswered: dict[asyncio.Timeout, float] = {}
        self._watching: asyncio.Task[None] | None = None
        self._pulse = Pulse()
        if multiprocessing.parent_process():  # It is a server's worker, and will be replaced.
            self._pulse.start()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def answer(message: Mapping[str, Any]) -> None:
            self._unanswered.pop(patience, None)
            if not patience.expired():
                patience.reschedule(None)  # An answer that has begun cannot become a 503.
            await send(message)

        self._pulse.loop = asyncio.get_running_loop()
        try:
            async with asyncio.timeout(None) as patience:
                self._unanswered[patience] = asyncio.get_running_loop().time()
                if self._watching is None or self._watching.done():
                    self._watching = asyncio.create_task(self._watch())
                await super().__call__(scope, receive, answer)
        except TimeoutError:
            if not patience.expired():
                raise
            detail = "The database does not answer. Try again with the same Idempotency-Key."
            await self.send_response(
                problem(HTTPStatus.SERVICE_UNAVAILABLE, "database_unavailable", detail), send
            )
        finally:
            self._unanswered.pop(patience, None)

    async def _watch(self) -> None:
        clock = asyncio.get_running_loop().time
        while self._unanswered:
            await asyncio.sleep(PAUSE_SECONDS)
            oldest = next(iter(self._unanswered.values()), clock())
            if clock() - oldest > SLOW_SECONDS and await _database_is_silent():
                logger.warning("The database is silent: %d requests end", len(self._unanswered))
                while self._unanswered:
                    self._unanswered.popitem()[0].reschedule(0)


async def _database_is_silent() -> bool:
    """Whether PostgreSQL fails to answer in time, or its commits wait for a standby.

    A refusal, such as "too many connections", counts as an answer.
    """
    parameters = {**connection.get_connection_params(), "cursor_factory": psycopg.AsyncCursor}
    try:
        probe = await psycopg.AsyncConnection.connect(autocommit=True, **parameters)
    except psycopg.Error as error:
        # With several hosts, the error is the last one's, and only its text tells of the others.
        return "connection timeout expired" in str(error)
    # It is not cancelled if it is late: that too would wait for the server.
    asking = asyncio.create_task(_commits_are_held(probe))
    await asyncio.wait([asking], timeout=PROBE_SECONDS)
    return not asking.done() or asking.result()


async def _commits_are_held(probe: psycopg.AsyncConnection) -> bool:
    with suppress(psycopg.Error):
        async with probe:
            return bool((await probe.execute(_AWAITING_A_STANDBY)).rowcount)
    return False
