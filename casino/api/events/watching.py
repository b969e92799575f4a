"""One task in each API process watches the logs for all its streams. It needs no Redis.

Streams have no queues. Each keeps a position and takes what it lacks from the recent events, or
from PostgreSQL if it is further behind, so a slow reader costs no memory.
"""

import asyncio
import heapq
import logging
import signal
import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import TypeVar

from django.db import Error
from django.utils import timezone

from casino.api.events.audiences import Audience, event_answer
from casino.api.events.positions import Floor, Position, fetch, read_floor, unread
from casino.api.events.standings import Standing, lapsed_among
from casino.api.threads import in_thread
from casino.audit.models import Event

# Each poll that finds events costs a write to every stream, so this trades delay for pace of play.
POLL_SECONDS = 0.1
HEARTBEAT_SECONDS = 10
RECHECK_SECONDS = 1
DATABASE_SECONDS = 8
RECENT_EVENTS = 100
BATCH_EVENTS = 200
CATCH_UP_EVENTS_A_SECOND = 5000

Result = TypeVar("Result")

logger = logging.getLogger(__name__)


class Follower:
    def __init__(self, standing: Standing, table: str | None) -> None:
        """With no table, it follows the floor."""
        self.standing, self.table = standing, table
        self.woken = asyncio.Event()
        self.ended = self.heartbeat_due = False

    def has_news_in(self, tables: Collection[str]) -> bool:
        return bool(tables) if self.table is None else self.table in tables

    def end(self) -> None:
        self.ended = True
        self.woken.set()


class Logged:
    """An event, encoded at most once for each audience."""

    def __init__(self, event: Event) -> None:
        self.event = event
        self._encoded: dict[Audience, bytes] = {}

    def json(self, audience: Audience) -> bytes:
        if audience not in self._encoded:
            self._encoded[audience] = event_answer(self.event, audience).model_dump_json().encode()
        return self._encoded[audience]


class Watcher:
    """Lasts while it has followers. If PostgreSQL is lost it ends them, and they reconnect."""

    def __init__(self) -> None:
        self.followers: set[Follower] = set()
        self.floor = Floor({}, {})
        self.shared: dict[object, tuple[bytes, Position, str]] = {}
        """Messages built since the last poll, for other streams at the same position to reuse."""
        self._recent: dict[str, deque[Logged]] = defaultdict(lambda: deque(maxlen=RECENT_EVENTS))
        self._catching_up = asyncio.Lock()
        self._recheck_at = 0.0
        self._heartbeat_at = time.monotonic() + HEARTBEAT_SECONDS
        self.task = asyncio.create_task(self._watch())

    def recent(self, wanted: Mapping[str, range]) -> list[Logged] | None:
        """The wanted events from memory, or None if any is no longer there."""
        runs = []
        for table, numbers in wanted.items():
            kept = self._recent[table]
            if len(numbers) > len(kept):
                return None
            runs.append(islice(kept, len(kept) - len(numbers), None))
        return list(heapq.merge(*runs, key=lambda logged: logged.event.at))

    async def older(self, wanted: Mapping[str, range]) -> list[Logged]:
        """A batch of the wanted events from PostgreSQL, or none if it does not answer.

        Readers take turns, to leave room for play.
        """
        async with self._catching_up:
            if self.task.done():
                return []
            events = await _ask(partial(fetch, wanted, BATCH_EVENTS)) or []
            await asyncio.sleep(len(events) / CATCH_UP_EVENTS_A_SECOND)
        return [Logged(event) for event in events]

    async def _watch(self) -> None:
        try:
            with _on_shutdown(self.task.cancel):
                while self.followers and await self._poll():
                    self._call_for_heartbeats()
                    await asyncio.sleep(POLL_SECONDS)
                    self.followers = {each for each in self.followers if not each.ended}
        finally:
            for follower in self.followers:
                follower.end()
            self.followers.clear()

    def _call_for_heartbeats(self) -> None:
        if time.monotonic() >= self._heartbeat_at:
            self._heartbeat_at = time.monotonic() + HEARTBEAT_SECONDS
            for follower in self.followers:
                follower.heartbeat_due = True
                follower.woken.set()

    async def _poll(self) -> bool:
        found = await _ask(partial(self._look, list(self.followers)))
        if found is None:
            return False
        floor, events, lapsed = found
        moved = unread(self.floor.heads, floor.heads)
        for table, numbers in moved.items():
            if len(numbers) > RECENT_EVENTS:
                self._recent[table].clear()
        for event in events:
            self._recent[event.chain_id].append(Logged(event))
        self.floor = floor
        self.shared.clear()
        for follower in self.followers:
            if follower.standing in lapsed:
                follower.end()
            elif follower.has_news_in(moved):
                follower.woken.set()
        return True

    def _look(self, followers: list[Follower]) -> tuple[Floor, list[Event], set[Standing]]:
        floor = read_floor()
        moved = unread(self.floor.heads, floor.heads)
        if time.monotonic() >= self._recheck_at:
            self._recheck_at = time.monotonic() + RECHECK_SECONDS
        else:
            followers = [each for each in followers if each.has_news_in(moved)]
        few = {table: numbers for table, numbers in moved.items() if len(numbers) <= RECENT_EVENTS}
        # Tokens are read after the heads, so nothing logged after a revocation gets out.
        ended = lapsed_among({each.standing for each in followers}, timezone.now())
        return floor, fetch(few, RECENT_EVENTS * len(few)), ended


async def _ask(work: Callable[[], Result]) -> Result | None:
    try:
        async with asyncio.timeout(DATABASE_SECONDS):
            return await in_thread(work)
    except (Error, TimeoutError) as error:
        logger.warning("Event streams end, as the database does not answer: %r", type(error))
        return None


@contextmanager
def _on_shutdown(stop: Callable[[], object]) -> Iterator[None]:
    """Call `stop` on SIGTERM or SIGINT, before the server's own handler.

    A stopping server waits for open responses, and ASGI does not tell them to end.
    """
    loop = asyncio.get_running_loop()
    in_main = threading.current_thread() is threading.main_thread()
    servers = {
        number: handler
        for number in (signal.SIGTERM, signal.SIGINT)
        if in_main and callable(handler := signal.getsignal(number))
    }
    for number, handler in servers.items():
        signal.signal(
            number, partial(_stop_first, partial(loop.call_soon_threadsafe, stop), handler)
        )
    try:
        yield
    finally:
        for number, handler in servers.items():
            signal.signal(number, handler)


def _stop_first(stop: Callable[[], object], then: Callable[..., object], *received: object) -> None:
    stop()
    then(*received)


_watcher: Watcher | None = None


def follow(follower: Follower) -> Watcher:
    global _watcher
    if _watcher is None or _watcher.task.done():
        _watcher = Watcher()
    _watcher.followers.add(follower)
    return _watcher


def followers() -> int:
    """How many streams this process has open."""
    return len(_watcher.followers) if _watcher else 0
