"""Django under ASGI, with fixed pools of threads.

Django's own handler starts a thread and a database connection for each request, keeps both
while a response streams, and crosses threads twice for each middleware. This one crosses once.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from io import BytesIO
from itertools import count
from typing import Any

from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.http import StreamingHttpResponse
from django.http.response import HttpResponseBase

from casino.api import held, lanes
from casino.api.bodies import UNFINISHED, BodyTooSlow, ClientGone, IncomingBody, ReadOn, Receive
from casino.api.events.streams import EventStream
from casino.api.parsing import MAX_JSON_BYTES, MAX_UPLOAD_BYTES
from casino.api.problems import bad_request, body_too_slow, overloaded
from casino.api.request_log import HEADER, choose_id
from casino.api.sorting import sort
from casino.api.throttling import COUNTED
from casino.api.waiting import AnswerLater

Scope = dict[str, Any]
Send = Callable[[Mapping[str, Any]], Awaitable[None]]


class PooledHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            response = await self._answer(scope, IncomingBody(receive))
        except ClientGone:
            return
        except BodyTooSlow:
            response = body_too_slow()
        if HEADER not in response:  # No view made it.
            given = dict(scope["headers"]).get(HEADER.lower().encode(), b"")
            response[HEADER] = choose_id(given.decode("latin1"))
        if isinstance(response, EventStream):
            response = response.admitted()
        if isinstance(response, StreamingHttpResponse):
            await self._stream(response, receive, send)
        else:
            response["Content-Length"] = len(response.getvalue())
            await self.send_response(response, send)

    async def _answer(self, scope: Scope, body: IncomingBody) -> HttpResponseBase:
        await body.read_past(MAX_JSON_BYTES)
        try:
            response = await self._in_its_lane(scope, body)
        except lanes.Full:
            response = overloaded()
        with suppress(BodyTooSlow, ClientGone):
            await body.discard_past(MAX_UPLOAD_BYTES)
        return response

    async def _in_its_lane(self, scope: Scope, body: IncomingBody) -> HttpResponseBase:
        run = partial(held.run, sort(scope, body.content))
        respond = partial(self._respond, scope, body, count())
        response = await run(respond)
        if isinstance(response, ReadOn):
            await body.read_past(MAX_UPLOAD_BYTES)
            return await run(partial(respond, may_read_on=False))
        if isinstance(response, AnswerLater):
            await response.wait()
            return await run(partial(respond, may_wait=False))
        return response

    def _respond(
        self,
        scope: Scope,
        body: IncomingBody,
        tries: Iterator[int],
        *,
        may_wait: bool = True,
        may_read_on: bool = True,
    ) -> HttpResponseBase:
        try:
            request = ASGIRequest(scope, BytesIO(body.content))
        except (UnicodeError, ValueError) as error:
            return bad_request(None, error)
        request.META["casino.may_wait"] = may_wait
        request.META[COUNTED] = next(tries) > 0
        request.META[UNFINISHED] = may_read_on and body.unfinished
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
            await asyncio.to_thread(response.close)


async def _in_threads(chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    """Yield a file's chunks from asyncio's threads. It needs no connection, so no lane."""
    while (chunk := await asyncio.to_thread(next, chunks, None)) is not None:
        yield chunk
