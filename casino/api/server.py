"""Django under ASGI, with a fixed pool of threads.

Django's own handler starts a thread and a database connection for each request, keeps both
while a response streams, and crosses threads twice for each middleware. This one crosses once.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from io import BytesIO
from typing import Any

from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.http import StreamingHttpResponse
from django.http.response import HttpResponseBase

from casino.api.parsing import MAX_UPLOAD_BYTES
from casino.api.problems import bad_request
from casino.api.threads import in_thread
from casino.api.waiting import AnswerLater

Scope = dict[str, Any]
Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Mapping[str, Any]], Awaitable[None]]


class PooledHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        content = await _read(receive)
        if content is None:
            return
        response = await in_thread(partial(self._respond, scope, content, may_wait=True))
        if isinstance(response, AnswerLater):
            await response.wait()
            response = await in_thread(partial(self._respond, scope, content, may_wait=False))
        if isinstance(response, StreamingHttpResponse):
            await self._stream(response, receive, send)
        else:
            response["Content-Length"] = len(response.getvalue())
            await self.send_response(response, send)

    def _respond(self, scope: Scope, content: bytes, *, may_wait: bool) -> HttpResponseBase:
        try:
            request = ASGIRequest(scope, BytesIO(content))
        except (UnicodeError, ValueError) as error:
            return bad_request(None, error)
        request.META["casino.may_wait"] = may_wait
        return self.get_response(request)

    async def _stream(self, response: StreamingHttpResponse, receive: Receive, send: Send) -> None:
        """Send until the content ends or the client goes."""
        if not response.is_async:
            response.streaming_content = _in_threads(iter(response))
        sending = asyncio.ensure_future(self.send_response(response, send))
        gone = asyncio.ensure_future(receive())
        try:
            await asyncio.wait((sending, gone), return_when=asyncio.FIRST_COMPLETED)
        finally:
            gone.cancel()
            sending.cancel()
            with suppress(asyncio.CancelledError):
                await sending
            await in_thread(response.close)


async def _in_threads(chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    while (chunk := await in_thread(partial(next, chunks, None))) is not None:
        yield chunk


async def _read(receive: Receive) -> bytes | None:
    """The body, cut short once it is past every limit. None if the client has gone."""
    content = bytearray()
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        content += message.get("body", b"")
        if not message.get("more_body") or len(content) > MAX_UPLOAD_BYTES:
            return bytes(content)
