"""Server-Sent Events. An open stream holds no thread and no database connection."""

import asyncio
from collections.abc import AsyncIterator
from http import HTTPStatus

from django.http import StreamingHttpResponse
from django.http.response import HttpResponseBase

from casino.api.calls import Call
from casino.api.events import watching
from casino.api.events.audiences import Audience
from casino.api.events.positions import Position, concerns_the_floor, unread
from casino.api.events.standings import standing_of
from casino.api.events.watching import Follower, Logged, Watcher
from casino.api.problems import problem

MEDIA_TYPE = "text/event-stream"
RESUME_HEADER = "Last-Event-ID"
MAX_STREAMS = 1000


def open_stream(
    call: Call, table: str | None, position: Position, last_id: str, *, wait: int | None = None
) -> HttpResponseBase:
    """Stream one table's events, or with no table the whole floor's.

    `last_id` is `position` as text. With `wait`, it ends after its first events or that long.
    """
    return _refusal_if_full() or EventStream(_Stream(call, table, position, last_id, wait))


def _refusal_if_full() -> HttpResponseBase | None:
    if watching.followers() < MAX_STREAMS:
        return None
    detail = f"This server has its {MAX_STREAMS:,} streams open. Try again, or poll the log."
    return problem(HTTPStatus.SERVICE_UNAVAILABLE, "too_many_streams", detail)


class EventStream(StreamingHttpResponse):
    def __init__(self, stream: "_Stream") -> None:
        super().__init__(stream, MEDIA_TYPE, headers={"X-Accel-Buffering": "no"})
        self._stream = stream

    def admitted(self) -> HttpResponseBase:
        """Start this stream, or return a refusal if the server is full.

        Others may have been let in since the view ran, so the server calls this on its event loop,
        where counting the places and taking one are a single step.
        """
        if refusal := _refusal_if_full():
            for name, value in self.items():
                refusal.setdefault(name, value)
            return refusal
        self._stream.watcher = watching.follow(self._stream)
        return self


class _Stream(Follower):
    watcher: Watcher

    def __init__(
        self, call: Call, table: str | None, position: Position, last_id: str, wait: int | None
    ) -> None:
        super().__init__(standing_of(call), table)
        self.audience = Audience.of(call)
        self.position, self.last_id, self.wait = position, last_id, wait

    def close(self) -> None:
        """Called, on another thread, when the response ends or the client goes."""
        self.ended = True

    async def __aiter__(self) -> AsyncIterator[bytes]:
        # Send the starting id to floor readers and pollers, so that they learn where "now" was.
        start = "" if self.table and not self.wait else f"id: {self.last_id}\n"
        yield f": open\nretry: 1000\n{start}\n".encode()
        if self.wait:
            asyncio.get_running_loop().call_later(self.wait, self.end)
        while not self.ended:
            self.woken.clear()
            before = self.last_id
            if messages := await self._next_messages(self.watcher):
                yield messages
                if self.wait:
                    return
            elif self.heartbeat_due:
                self.heartbeat_due = False
                yield b": heartbeat\n\n"
            elif self.last_id == before:
                await self.woken.wait()

    async def _next_messages(self, watcher: Watcher) -> bytes:
        place = (self.audience, self.table, self.last_id)
        if (step := watcher.shared.get(place)) is None:
            heads = watcher.floor.heads
            wanted = unread(
                self.position, {self.table: heads.get(self.table, 0)} if self.table else heads
            )
            # A position read just now may name a new table that the watcher has yet to see.
            if not wanted or not self.position.keys() <= heads.keys():
                step = watcher.shared[place] = (b"", self.position, self.last_id)
            elif events := watcher.recent(wanted):
                step = watcher.shared[place] = self._step(watcher, events)
            elif (events := await watcher.older(wanted)) and not self.ended:
                step = self._step(watcher, events)
            else:
                self.end()
                return b""
        messages, self.position, self.last_id = step
        return messages

    def _step(self, watcher: Watcher, events: list[Logged]) -> tuple[bytes, Position, str]:
        position, last_id, messages = dict(self.position), self.last_id, []
        for logged in events:
            position[logged.event.chain_id] = logged.event.number
            last_id = str(logged.event.number) if self.table else watcher.floor.write(position)
            if concerns_the_floor(logged.event):
                data = logged.json(self.audience)
                messages.append(b"id: %b\ndata: %b\n\n" % (last_id.encode(), data))
        return b"".join(messages), position, last_id
