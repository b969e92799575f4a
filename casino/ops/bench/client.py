"""A lean HTTP client, since it shares the cores with what it measures."""

import selectors
import socket
import threading
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from http import HTTPStatus
from http.client import HTTPConnection
from typing import Any
from uuid import uuid4

import orjson

_HOST = "127.0.0.1"
_IDLE_SECONDS = 20
"""Reconnect after this long idle, as the server hangs up at 30. Retrying would hide faults."""
_TIMEOUT_SECONDS = 60
_NO_ROOM = ("overloaded", "busy")


class Refused(RuntimeError):
    """The server had no room for the call, and did nothing."""

    def __init__(self, message: str, retry_after: int) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Client:
    """One terminal, with one kept connection. Only one thread may use it at a time."""

    def __init__(self, port: int, token: str = "", *, retries: int = 60) -> None:
        self.refusals = 0
        self._port, self._token, self._retries = port, token, retries
        self._headers = {"Content-Type": "application/json"}
        if token:
            self._headers["Authorization"] = f"Bearer {token}"
        self._connection = HTTPConnection(_HOST, port, timeout=_TIMEOUT_SECONDS)
        self._used_at = 0.0

    def get(self, path: str) -> Any:
        return self._send("GET", path, None, self._headers)

    def post(self, path: str, **body: object) -> Any:
        """Post with an `Idempotency-Key`, as a terminal that may retry would."""
        headers = {**self._headers, "Idempotency-Key": str(uuid4())}
        return self._send("POST", path, orjson.dumps(body), headers)

    def open_stream(self, path: str) -> socket.socket:
        stream = socket.create_connection((_HOST, self._port), _TIMEOUT_SECONDS)
        head = f"GET /api/v1/{path} HTTP/1.1\r\nHost: {_HOST}\r\n"
        stream.sendall(f"{head}Authorization: Bearer {self._token}\r\n\r\n".encode())
        if not (answer := stream.recv(4096)).startswith(b"HTTP/1.1 200"):
            stream.close()
            raise RuntimeError(f"GET {path} answered {answer.decode()}")
        return stream

    def _send(self, *request: Any) -> Any:
        for _ in range(self._retries):
            try:
                return self._try(*request)
            except Refused as refusal:
                time.sleep(refusal.retry_after)
        return self._try(*request)

    def _try(self, method: str, path: str, body: bytes | None, headers: dict[str, str]) -> Any:
        if time.monotonic() - self._used_at > _IDLE_SECONDS:
            self._connection.close()  # It opens again by itself.
        self._used_at = time.monotonic()
        self._connection.request(method, f"/api/v1/{path}", body, headers)
        response = self._connection.getresponse()
        content = response.read()
        if response.status < 300:
            return orjson.loads(content)
        message = f"{method} {path} answered {response.status}: {content.decode()}"
        unavailable = response.status == HTTPStatus.SERVICE_UNAVAILABLE
        if unavailable and orjson.loads(content)["code"] in _NO_ROOM:
            self.refusals += 1
            raise Refused(message, int(response.headers["Retry-After"]))
        raise RuntimeError(message)


@contextmanager
def reading(streams: Iterable[socket.socket]) -> Iterator[list[socket.socket]]:
    """Drain these event streams during the block. The list it yields gains each one that ends."""
    stop, ended = threading.Event(), list[socket.socket]()

    def read() -> None:
        while not stop.is_set():
            for key, _ in selector.select(0.2):
                received = key.data.recv(1 << 16)
                if not received or received.endswith(b"\r\n0\r\n\r\n"):
                    selector.unregister(key.data)
                    ended.append(key.data)

    with ExitStack() as stack, selectors.DefaultSelector() as selector:
        for stream in streams:
            selector.register(stack.enter_context(stream), selectors.EVENT_READ, stream)
        with ThreadPoolExecutor(1) as pool:
            reader = pool.submit(read)
            try:
                yield ended
            finally:
                stop.set()
            reader.result()
