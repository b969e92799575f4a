"""One POST, bounded in time and size.

`http.client` follows no redirect, reads no proxy variable and unpacks nothing, all as is wanted.
"""

import io
import socket
import ssl
import time
from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from functools import cache
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection
from typing import Any, NamedTuple

from casino.integrations.webhooks.addresses import Address

ANSWER_SECONDS = 10.0
MOST_ANSWER_BYTES = 64 * 1024

_FAILURES = (
    (TimeoutError, "The receiver did not answer in time."),
    (socket.gaierror, "The host's name was not found."),
    (ConnectionRefusedError, "The connection was refused."),
    (ssl.SSLCertVerificationError, "The receiver's certificate is not trusted."),
    (ssl.SSLError, "No secure connection could be made."),
    (OSError, "The connection failed."),
    (HTTPException, "The answer was not HTTP, or its headers were too long."),
)


class Reply(NamedTuple):
    """A post's result. It keeps no text of the answer, so a webhook cannot read from a host."""

    status: int | None
    error: str | None
    retry_after: timedelta = timedelta()


def connection_to(address: Address) -> HTTPConnection:
    """A connection that opens on first use, and again if the receiver has closed it."""
    host = address.host.strip("[]")
    if address.secure:
        return HTTPSConnection(host, address.port, timeout=ANSWER_SECONDS, context=_trusted())
    return HTTPConnection(host, address.port, timeout=ANSWER_SECONDS)


def post(connection: HTTPConnection, target: str, body: bytes, headers: Mapping[str, str]) -> Reply:
    deadline = time.monotonic() + ANSWER_SECONDS

    def bounded(sock: socket.socket, **options: Any) -> HTTPResponse:
        return HTTPResponse(_BoundedReader(sock, deadline), **options)  # type: ignore[arg-type]

    connection.response_class = bounded  # type: ignore[assignment]
    try:
        connection.request("POST", target, body, headers)
        response = connection.getresponse()
    except (OSError, HTTPException) as error:
        connection.close()
        return Reply(None, next(said for kind, said in _FAILURES if isinstance(error, kind)))
    # The status is the verdict. The rest is read only so that the connection can be used again.
    with suppress(OSError, HTTPException, ValueError):
        if not response.will_close:
            response.read(MOST_ANSWER_BYTES)
            connection.sock.settimeout(ANSWER_SECONDS)
    if not response.isclosed():
        connection.close()
    return _reply(response)


def _reply(response: HTTPResponse) -> Reply:
    status, asked = response.status, response.getheader("Retry-After", "").strip()
    if HTTPStatus.OK <= status < HTTPStatus.MULTIPLE_CHOICES:
        return Reply(status, None)
    error = f"The receiver answered {status}."
    if HTTPStatus.MULTIPLE_CHOICES <= status < HTTPStatus.BAD_REQUEST:
        error += " Redirects are not followed."
    seconds = int(asked) if asked.isdecimal() and len(asked) < 10 else 0
    return Reply(status, error, timedelta(seconds=seconds))


class _BoundedReader(io.RawIOBase):
    """Reads an answer within one deadline and size. A socket's timeout restarts at each byte."""

    def __init__(self, sock: socket.socket, deadline: float) -> None:
        self._socket, self._deadline, self._bytes_left = sock, deadline, MOST_ANSWER_BYTES

    def makefile(self, _mode: str) -> io.BufferedReader:
        return io.BufferedReader(self)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if (seconds_left := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError
        if self._bytes_left <= 0:
            raise HTTPException
        self._socket.settimeout(seconds_left)
        count = self._socket.recv_into(buffer, min(len(buffer), self._bytes_left))
        self._bytes_left -= count
        return count


@cache
def _trusted() -> ssl.SSLContext:
    return ssl.create_default_context()
