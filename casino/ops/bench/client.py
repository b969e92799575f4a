"""A lean HTTP client, since it shares the cores with what it measures."""

import threading
import time
from http.client import HTTPConnection
from typing import Any
from uuid import uuid4

import orjson

_IDLE_SECONDS = 20
"""The server hangs up after 30, and no call is retried here, since that would hide a fault."""

_per_thread = threading.local()


class Client:
    def __init__(self, port: int, token: str) -> None:
        self._port = port
        self._headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}

    def get(self, path: str) -> Any:
        return self._send("GET", path, None, self._headers)

    def post(self, path: str, **body: object) -> Any:
        """With an `Idempotency-Key`, as a terminal that may retry would send it."""
        headers = {**self._headers, "Idempotency-Key": str(uuid4())}
        return self._send("POST", path, orjson.dumps(body), headers)

    def _send(self, method: str, path: str, body: bytes | None, headers: dict[str, str]) -> Any:
        connection = self._connection()
        connection.request(method, f"/api/v1/{path}", body, headers)
        response = connection.getresponse()
        content = response.read()
        if response.status >= 300:
            raise RuntimeError(f"{method} {path} answered {response.status}: {content.decode()}")
        return orjson.loads(content)

    def _connection(self) -> HTTPConnection:
        if not hasattr(_per_thread, "connection"):
            _per_thread.connection = HTTPConnection("127.0.0.1", self._port, timeout=60)
        elif time.monotonic() - _per_thread.used_at > _IDLE_SECONDS:
            _per_thread.connection.close()  # It opens again by itself.
        _per_thread.used_at = time.monotonic()
        connection: HTTPConnection = _per_thread.connection
        return connection
