"""Declaring an operation: a typed function, a path, and the right that it needs.

    @routes.post("tables/{table}/rounds/{number}/deal", Right.DEAL)
    def deal(call: Call, table: str, number: int, body: DealRequest) -> RoundAnswer: ...

Arguments are matched by name: the path's, `body` (JSON), `query`, and `upload` (a file, as
`reads` has read it). The annotations are both the validation and the OpenAPI document.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from http import HTTPStatus
from typing import Any, TypedDict, TypeVar, Unpack, get_args, get_type_hints

from casino.api.shapes import Answer, Body, Query
from casino.staff.rights import Right

Handler = TypeVar("Handler", bound=Callable[..., Any])

PUBLIC = None
"""In place of a right: the operation needs no sign-in."""


class Key(Enum):
    """What an `Idempotency-Key` means to a write."""

    HONOURED = auto()
    REQUIRED = auto()
    """A repeat would move money twice."""
    EXEMPT = auto()
    """The answer is never stored: it holds a credential, or the call changes nothing."""


class Report(Enum):
    """A GET that is worked out whole, in a snapshot of its own. It can be downloaded."""

    FIGURES = auto()
    RUNNING_TOTALS = auto()
    """Each row includes the one before, so a download does not add them up."""


class Options(TypedDict, total=False):
    status: HTTPStatus
    key: Key
    report: Report
    produces: tuple[str, ...]
    """The media types of an `HttpResponse` that the function returns in place of an `Answer`."""
    reads: Callable[..., Any]
    """Makes `upload` from the call, the file's bytes and the other arguments. It runs before the
    transaction, which PostgreSQL would end if it stood idle while a large file was read."""


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    right: Right | None
    handler: Callable[..., Any]
    tag: str
    status: HTTPStatus = HTTPStatus.OK
    key: Key = Key.HONOURED
    report: Report | None = None
    produces: tuple[str, ...] = ()
    reads: Callable[..., Any] | None = None
    as_file: bool = False
    """The twin of a list or report that gives only CSV or XLSX. The URL map makes these."""

    @property
    def address(self) -> str:
        return f"files/{self.path}" if self.as_file else self.path

    @property
    def name(self) -> str:
        return self.handler.__name__ + ("_file" if self.as_file else "")

    @cached_property
    def hints(self) -> dict[str, Any]:
        return get_type_hints(self.handler, include_extras=True)

    @property
    def path_arguments(self) -> list[str]:
        return re.findall(r"{(\w+)}", self.path)

    @property
    def body(self) -> type[Body] | None:
        return self.hints.get("body")

    @property
    def query(self) -> type[Query] | None:
        return self.hints.get("query")

    @property
    def may_use_standby(self) -> bool:
        """Whether a standby may serve this: any report but the pit board, which cannot wait."""
        return self.report is not None and self.right is not Right.VIEW_FLOOR

    @property
    def takes_upload(self) -> bool:
        return self.reads is not None

    @property
    def answer(self) -> type[Answer] | None:
        returned = self.hints["return"]
        shapes = (each for each in get_args(returned) or [returned] if issubclass(each, Answer))
        return next(shapes, None)

    @cached_property
    def is_tabular(self) -> bool:
        """A list or a report, which can also be had as CSV or XLSX."""
        if self.method != "GET" or self.answer is None or self.produces:
            return False
        return "results" in self.answer.model_fields or self.report is not None


@dataclass
class Routes:
    """One group of operations, under one heading of the OpenAPI document."""

    tag: str
    operations: list[Operation] = field(default_factory=list)

    def get(
        self, path: str, right: Right | None, **options: Unpack[Options]
    ) -> Callable[[Handler], Handler]:
        return self._declare("GET", path, right, options)

    def post(
        self, path: str, right: Right | None, **options: Unpack[Options]
    ) -> Callable[[Handler], Handler]:
        return self._declare("POST", path, right, options)

    def patch(
        self, path: str, right: Right, **options: Unpack[Options]
    ) -> Callable[[Handler], Handler]:
        return self._declare("PATCH", path, right, options)

    def delete(
        self, path: str, right: Right, **options: Unpack[Options]
    ) -> Callable[[Handler], Handler]:
        return self._declare("DELETE", path, right, options)

    def _declare(
        self, method: str, path: str, right: Right | None, options: Options
    ) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self.operations.append(Operation(method, path, right, handler, self.tag, **options))
            return handler

        return register
