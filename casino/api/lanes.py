"""Each kind of request has threads, connections and a short queue of its own.

So one kind can fill only its own lane. A request is refused only before it has begun.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.db import Error

from casino.api.threads import THREADS, Result, play_pool, pool_for, with_sound_connection
from casino.core import pacing

LONGEST_WAIT_SECONDS = 10
"""The longest wait for a thread. The pages give up on an answer after 15 seconds."""
PLAY_IS_BEHIND = 24
"""With this many of play's requests in hand, reports and files are refused."""


class Full(Exception):
    """A lane has refused the work, which has not begun and never will."""


@dataclass(eq=False)
class Lane:
    name: str
    pool: ThreadPoolExecutor
    threads: int
    room: int
    """How many may wait for a thread."""
    gives_way: bool = False
    refused_first: bool = False
    in_hand: int = 0
    served: int = 0
    refused: int = 0
    seconds_waited: float = 0

    async def run(self, work: Callable[[], Result]) -> Result:
        if self.in_hand >= self.threads + self.room or (
            self.refused_first and PLAY.in_hand >= PLAY_IS_BEHIND
        ):
            raise self._refusal()
        job = self.pool.submit(self._begin, work, time.monotonic())
        self.in_hand += 1
        answer = asyncio.wrap_future(job)
        try:
            await asyncio.wait([answer], timeout=LONGEST_WAIT_SECONDS)
            if job.cancel():
                raise self._refusal()
            result, waited = await answer
        finally:
            job.cancel()
            self.in_hand -= 1
        self.served += 1
        self.seconds_waited += waited
        return result

    def _begin(self, work: Callable[[], Result], queued_at: float) -> tuple[Result, float]:
        waited = time.monotonic() - queued_at
        return with_sound_connection(partial(_paced, work) if self.gives_way else work), waited

    def _refusal(self) -> Full:
        self.refused += 1
        return Full()


def _paced(work: Callable[[], Result]) -> Result:
    with pacing.giving_way():
        result = work()
        with suppress(Error):  # The work is done, and its answer must not be lost.
            pacing.give_way()
    return result


def _lane(name: str, threads: int, room: int, lock_timeout: str, **manners: Any) -> Lane:
    return Lane(name, pool_for(name, threads, lock_timeout=lock_timeout), threads, room, **manners)


PLAY = Lane("play", play_pool(), THREADS, room=200)
HELD = _lane("held", 1, 64, "500ms")
CO_SIGNING = _lane("co-signing", 1, 64, "100ms")
SIGN_INS = _lane("sign-ins", 1, 64, "5s", gives_way=True)
OFFICE = _lane("office", 2, 100, "5s", gives_way=True)
REPORTS = _lane("reports", 1, 16, "5s", gives_way=True, refused_first=True)
FILES = _lane("files", 1, 8, "5s", gives_way=True, refused_first=True)
LANES = (PLAY, HELD, CO_SIGNING, SIGN_INS, OFFICE, REPORTS, FILES)

IMPATIENT = (PLAY, CO_SIGNING)
"""Lanes with a very short lock timeout. A request that times out is retried in `HELD`."""
