"""Retrying a request that met a held lock, without keeping a thread that play needs.

Its transaction was undone, so it is simply tried again. Requests for one table take turns, and wait
with no thread, so a stuck table does not crowd out one that was only slow.
"""

import asyncio
import time
from collections.abc import Callable
from weakref import WeakValueDictionary

from django.http.response import HttpResponseBase

from casino.api import lanes
from casino.api.problems import Busy, busy
from casino.api.sorting import Sorted

PATIENCE_SECONDS = 5

_turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


async def run(request: Sorted, respond: Callable[[], HttpResponseBase]) -> HttpResponseBase:
    lane, table = request
    if lane not in lanes.IMPATIENT:
        return await lane.run(respond)
    if table is None or table not in _turns:
        response = await lane.run(respond)
        if not isinstance(response, Busy):
            return response
    turn = _turns.setdefault(table, asyncio.Lock()) if table else asyncio.Lock()
    deadline, response = time.monotonic() + PATIENCE_SECONDS, busy()
    async with turn:
        while isinstance(response, Busy) and time.monotonic() < deadline:
            response = await lanes.HELD.run(respond)
    return response
