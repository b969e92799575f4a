"""Which lane a request belongs in. This runs on the event loop, before anything is checked."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import parse_qs

import orjson
from django.urls import Resolver404, resolve

from casino.api import lanes, scraping
from casino.api.lanes import Lane
from casino.api.operations import Operation

_API = "/api/v1/"
_PLAY = ("tables/{table}", "session", "events", "health/")
_SECRETS = {"password", "new_password"}
_PIT_BOARD = "floor"
"""The floor is run from this report, so it does not queue with the others."""


class Sorted(NamedTuple):
    lane: Lane
    table: str | None = None
    """The table that the request would change."""


def sort(scope: Mapping[str, Any], body: bytearray) -> Sorted:
    path = scope["path"]
    if not path.startswith(_API):  # A page or a static file needs no database.
        return Sorted(lanes.OFFICE if path == scraping.PATH else lanes.PLAY)
    operation, table = _operation_at("GET" if scope["method"] == "HEAD" else scope["method"], path)
    if operation is None:
        return Sorted(lanes.OFFICE)
    if operation.method == "GET":
        return Sorted(_for_read(operation, scope.get("query_string", b"")))
    return Sorted(_for_write(operation, body), table)


@lru_cache(maxsize=1024)
def _operation_at(method: str, path: str) -> tuple[Operation | None, str | None]:
    try:
        match = resolve(path)
    except Resolver404:
        return None, None
    operations = getattr(getattr(match.func, "cls", None), "operations", {})
    return operations.get(method), match.kwargs.get("table")


def _for_read(operation: Operation, query: bytes) -> Lane:
    if not operation.is_tabular:
        return _play_or_office(operation)
    if operation.as_file or {"csv", "xlsx"} & {*parse_qs(query.decode("latin1")).get("format", ())}:
        return lanes.FILES
    return lanes.REPORTS if operation.report and operation.path != _PIT_BOARD else lanes.OFFICE


def _for_write(operation: Operation, body: bytearray) -> Lane:
    fields = operation.body.model_fields if operation.body else {}
    if operation.takes_upload:
        return lanes.FILES
    if operation.right is None or not _SECRETS.isdisjoint(fields):
        return lanes.SIGN_INS
    if "cosigner" in fields:
        with suppress(orjson.JSONDecodeError, AttributeError):
            if not orjson.loads(body).get("cosigner"):
                return _play_or_office(operation)
        return lanes.CO_SIGNING
    return _play_or_office(operation)


def _play_or_office(operation: Operation) -> Lane:
    return lanes.PLAY if operation.path.startswith(_PLAY) else lanes.OFFICE
