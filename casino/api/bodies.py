"""Receiving a request's body, within bounds of time and memory.

At first only as much is taken as a JSON body can be. The rest of a file is taken once the view
has checked its sender and answered `ReadOn`, so a stranger cannot make the server hold one.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from http import HTTPStatus
from typing import Any

from django.http import HttpResponse

SILENT_SECONDS = 10
WHOLE_SECONDS = 120
UNFINISHED = "casino.body_is_unfinished"
"""A key in `request.META`: whether more of the body is still to be read."""

Receive = Callable[[], Awaitable[Mapping[str, Any]]]


class ReadOn(HttpResponse):
    """Asks the server for the rest of the body, and then to handle the request afresh."""

    status_code = HTTPStatus.CONTINUE  # For the log. No client sees it.


class ClientGone(Exception):
    pass


class BodyTooSlow(Exception):
    pass


class IncomingBody:
    def __init__(self, receive: Receive) -> None:
        self.content = bytearray()
        self.unfinished = True
        self._receive, self._length = receive, 0
        self._clock = asyncio.get_running_loop().time
        self._deadline = self._clock() + WHOLE_SECONDS

    async def read_past(self, limit: int) -> None:
        """Read the whole body, or enough to tell that it is longer than `limit`."""
        while self.unfinished and self._length <= limit:
            self.content += await self._next_part()

    async def discard_past(self, limit: int) -> None:
        """Drain the body up to `limit`: a client cut off as it sends may never read the answer."""
        self.content.clear()
        while self.unfinished and self._length <= limit:
            await self._next_part()

    async def _next_part(self) -> bytes:
        try:
            async with asyncio.timeout_at(min(self._deadline, self._clock() + SILENT_SECONDS)):
                message = await self._receive()
        except TimeoutError:
            raise BodyTooSlow from None
        if message["type"] == "http.disconnect":
            raise ClientGone
        part: bytes = message.get("body", b"")
        self._length += len(part)
        self.unfinished = bool(message.get("more_body"))
        return part
