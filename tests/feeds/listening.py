"""Streams through the real ASGI handler, on an event loop of the test's own."""

import asyncio
import json
import queue
import threading

from casino.api.events import watching
from casino.api.server import PooledHandler

PATIENCE = 20


def parse(block):
    """One message's fields. A comment's name is empty."""
    return dict(line.partition(": ")[::2] for line in block.splitlines())


class Listener:
    def __init__(self, loop, handler, person, path, last_id=None):
        path, _, query = path.partition("?")
        headers = {"host": "testserver", "authorization": f"Bearer {person.token}"}
        if last_id is not None:
            headers["last-event-id"] = str(last_id)
        scope = {
            "type": "http",
            "method": "GET",
            "path": f"/api/v1/{path}",
            "query_string": query.encode(),
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
        }
        self._loop, self._blocks = loop, queue.Queue()
        self._inbox, self._reading = asyncio.Queue(), asyncio.Event()
        self._inbox.put_nowait({"type": "http.request"})
        self._reading.set()
        self._served = asyncio.run_coroutine_threadsafe(
            handler(scope, self._inbox.get, self._send), loop
        )
        self._served.add_done_callback(lambda _: self._blocks.put(None))
        self.first = self.block()
        self.last_id = parse(self.first).get("id", last_id) if self.status == 200 else None

    async def _send(self, message):
        await self._reading.wait()
        if "status" in message:
            self.status = message["status"]
        for block in filter(None, message.get("body", b"").decode().split("\n\n")):
            self._blocks.put(block)

    def block(self):
        """None once the stream has ended."""
        return self._blocks.get(timeout=PATIENCE)

    def events(self):
        while (block := self.block()) is not None:
            if "data" in (message := parse(block)):
                self.last_id = message["id"]
                yield json.loads(message["data"])
        self._served.result()

    def take(self, count):
        events = self.events()
        return [next(events) for _ in range(count)]

    def stall(self):
        self._loop.call_soon_threadsafe(self._reading.clear)

    def read_on(self):
        self._loop.call_soon_threadsafe(self._reading.set)

    def hang_up(self):
        self._loop.call_soon_threadsafe(self._inbox.put_nowait, {"type": "http.disconnect"})
        self._served.result(PATIENCE)


class Server:
    def __init__(self):
        self._loop, self._handler, self._listeners = asyncio.new_event_loop(), PooledHandler(), []
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()

    def listen(self, person, path, last_id=None):
        self._listeners.append(Listener(self._loop, self._handler, person, path, last_id))
        return self._listeners[-1]

    def stop(self):
        try:
            for listener in self._listeners:
                listener.hang_up()
            asyncio.run_coroutine_threadsafe(_others_end(), self._loop).result(PATIENCE)
        finally:
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()
        assert watching.followers() == 0


async def _others_end():
    await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
