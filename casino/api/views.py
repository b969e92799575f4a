"""The one view behind every operation, so that none can skip a check."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from django.db import transaction
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.utils import timezone
from pydantic import BaseModel
from rest_framework.exceptions import MethodNotAllowed
from rest_framework.request import Request
from rest_framework.views import APIView

from casino.api import idempotency, parsing, problems
from casino.api.bodies import UNFINISHED, ReadOn
from casino.api.calls import Call, Caller, KeyCaller
from casino.api.downloads.files import download, take_download
from casino.api.operations import PUBLIC, Key, Operation
from casino.api.shapes import Body, Query
from casino.api.signing import identify_signer
from casino.api.throttling import RequestLimit
from casino.core import standby
from casino.tables.refused_alerts import raising_alerts

JSON = "application/json"


class OperationView(APIView):
    """A subclass for each path holds that path's operations, by method."""

    operations: Mapping[str, Operation] = {}
    throttle_classes = [RequestLimit]

    @property
    def operation(self) -> Operation:
        method = self.request.method or ""
        if method == "HEAD" and "GET" in self.operations and not self.operations["GET"].produces:
            method = "GET"
        if method not in self.operations:
            raise MethodNotAllowed(method)
        return self.operations[method]

    def _allowed_methods(self) -> list[str]:
        return list(self.operations)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        # There is no content negotiation: an operation's answer has the type that it documents.
        if self.operation.right is not PUBLIC:
            self.perform_authentication(request)
            self.check_throttles(request)
            self.check_permissions(request)

    def handle_exception(self, exc: Exception) -> Any:
        return problems.handle_exception(exc) or self.raise_uncaught_exception(exc)

    def perform(self, request: Request, **path: Any) -> HttpResponseBase:
        operation = self.operation
        if operation.takes_upload and request.META.get(UNFINISHED):
            return ReadOn()
        caller = None if operation.right is PUBLIC else request.auth
        call = Call(
            request._request,
            timezone.now(),
            caller if isinstance(caller, Caller | KeyCaller) else None,
        )
        file = (
            take_download(call.request, as_file=operation.as_file) if operation.is_tabular else None
        )
        query = parsing.parse_query(operation.query or Query, call.request)
        arguments = {**path, "query": query} if operation.query else path
        answer: HttpResponseBase | BaseModel | bytes
        if operation.method == "GET":
            read = (
                partial(download, file, operation, call, arguments)
                if file
                else partial(operation.handler, call, **arguments)
            )
            answer = standby.read_report(read) if operation.may_use_standby else read()
        else:
            answer = _write(operation, call, arguments)
        response = (
            answer
            if isinstance(answer, HttpResponseBase)
            else HttpResponse(_encode(answer), JSON, operation.status)
        )
        response.setdefault("Cache-Control", "no-store")
        return response


def _write(operation: Operation, call: Call, arguments: dict[str, Any]) -> bytes:
    limit = parsing.MAX_UPLOAD_BYTES if operation.takes_upload else parsing.MAX_JSON_BYTES
    content = parsing.read_bytes(call.request, limit)
    if operation.reads:
        arguments["upload"] = operation.reads(call, content, **arguments)
    else:
        body = parsing.parse_body(operation.body or Body, content)
        # The same request in other spacing or order is still the same request.
        content = body.model_dump_json(exclude_unset=True).encode()
        if operation.body:
            arguments["body"] = body
            call.identified = identify_signer(call, body)

    def act() -> bytes:
        return _encode(operation.handler(call, **arguments))

    exempt = operation.key is Key.EXEMPT
    key = None if exempt else idempotency.read_key(call, required=operation.key is Key.REQUIRED)
    with raising_alerts(), transaction.atomic():
        return idempotency.once(call, key, content, act) if key else act()


def _encode(answer: BaseModel | bytes) -> bytes:
    return answer if isinstance(answer, bytes) else answer.model_dump_json().encode()
