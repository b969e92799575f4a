"""`?wait`: holding a request until its round ends, with no thread and no connection.

One task polls PostgreSQL for all who wait in this process, so it works the same without Redis.
"""

import asyncio
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from django.db import Error
from django.http import HttpResponse

from accounting.prepared import Rows, id_list
from casino.api.threads import in_thread
from casino.tables.models import Round

POLL_SECONDS = 0.01

_ended = Rows(
    Round.objects.filter(pk__in=id_list("rounds"), ended_at__isnull=False).values_list("pk")
)
_awaited: WeakValueDictionary[int, asyncio.Event] = WeakValueDictionary()
_pollers: set[asyncio.Task[None]] = set()


class AnswerLater(HttpResponse):
    """Asks the server to wait for the round, and then to handle the request afresh."""

    def __init__(self, round_id: int, seconds: float) -> None:
        super().__init__()
        self.round_id, self.seconds = round_id, seconds

    async def wait(self) -> None:
        ended = _awaited.setdefault(self.round_id, asyncio.Event())
        if not _pollers:
            _pollers.add(asyncio.create_task(_poll()))
        with suppress(TimeoutError):
            await asyncio.wait_for(ended.wait(), self.seconds)


async def _poll() -> None:
    try:
        while _awaited:
            await asyncio.sleep(POLL_SECONDS)
            for round_id in await in_thread(partial(_no_longer_worth_waiting_for, list(_awaited))):
                if ended := _awaited.pop(round_id, None):
                    ended.set()
    finally:
        _pollers.clear()


def _no_longer_worth_waiting_for(round_ids: list[int]) -> list[int]:
    try:
        return [round_id for (round_id,) in _ended(rounds=round_ids)]
    except Error:
        # Handled afresh, each request gets its own 503.
        return round_ids
