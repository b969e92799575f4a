"""Every error as an RFC 9457 problem."""

import logging
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from psycopg.errors import DeadlockDetected, DiskFull, LockNotAvailable
from pydantic import Field
from rest_framework.exceptions import APIException, Throttled

from casino.api.shapes import Answer, example
from casino.core import refusals
from casino.core.outages import is_outage
from games.refusals import Conflict, Invalid, Refusal

MEDIA_TYPE = "application/problem+json"

_STATUSES: dict[type[Refusal], HTTPStatus] = {
    refusals.Malformed: HTTPStatus.BAD_REQUEST,
    refusals.Unauthenticated: HTTPStatus.UNAUTHORIZED,
    refusals.Forbidden: HTTPStatus.FORBIDDEN,
    refusals.NotFound: HTTPStatus.NOT_FOUND,
    Conflict: HTTPStatus.CONFLICT,
    refusals.TooLarge: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    Invalid: HTTPStatus.UNPROCESSABLE_ENTITY,
    refusals.LockedOut: HTTPStatus.TOO_MANY_REQUESTS,
}
# Python 3.13 renamed these.
_TITLES = {
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: "Request Entity Too Large",
    HTTPStatus.REQUEST_URI_TOO_LONG: "Request-URI Too Long",
    HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE: "Requested Range Not Satisfiable",
    HTTPStatus.UNPROCESSABLE_ENTITY: "Unprocessable Entity",
}
_HEADERS = {
    HTTPStatus.UNAUTHORIZED: {"WWW-Authenticate": "Bearer"},
    HTTPStatus.TOO_MANY_REQUESTS: {"Retry-After": "60"},
    HTTPStatus.SERVICE_UNAVAILABLE: {"Retry-After": "1"},
}

logger = logging.getLogger(__name__)


class Problem(Answer):
    model_config = example(
        type="about:blank",
        title="Unprocessable Entity",
        status=422,
        code="below_minimum",
        detail="Seat 1: The Ante must be from 5.00 to 100.00, not 1.00.",
        field="wagers.0.ante",
    )

    type: str = "about:blank"
    title: str
    status: int
    code: str = Field(description="Stable: branch on this.")
    detail: str
    field: str | None = Field(description="The path to the field at fault, if one is.")


class Busy(HttpResponse):
    """A lock was not to be had, so the request changed nothing and may be tried again."""


def problem(status: HTTPStatus, code: str, detail: str, field: str | None = None) -> HttpResponse:
    title = _TITLES.get(status, status.phrase)
    body = Problem(title=title, status=status, code=code, detail=detail, field=field)
    return HttpResponse(body.model_dump_json(), MEDIA_TYPE, status, headers=_HEADERS.get(status))


def handle_exception(error: Exception, context: object = None) -> HttpResponse | None:
    """The response for an error. None for a bug, which Django logs and `server_error` answers."""
    if isinstance(error, Refusal):
        status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
        return problem(status, error.code, error.detail, error.field)
    if isinstance(error, Throttled):
        return _too_many_requests(max(1, getattr(error, "wait", None) or 0))
    if isinstance(error, APIException):
        return problem(HTTPStatus(error.status_code), error.default_code, str(error.detail))
    if isinstance(error.__cause__, LockNotAvailable | DeadlockDetected):
        return busy()
    if isinstance(error.__cause__, DiskFull):
        logger.error("The database's disk is full")
        return problem(
            HTTPStatus.SERVICE_UNAVAILABLE,
            "database_unavailable",
            "The database's disk is full. Nothing changed: try again once there is room.",
        )
    if is_outage(error):
        logger.warning("The database does not answer: %s", str(error).partition("\n")[0])
        return problem(
            HTTPStatus.SERVICE_UNAVAILABLE,
            "database_unavailable",
            "The database does not answer. Try again with the same Idempotency-Key.",
        )
    return None


def busy() -> Busy:
    detail = "Another action is in the way. Nothing changed: try again."
    answer = problem(HTTPStatus.SERVICE_UNAVAILABLE, "busy", detail)
    return Busy(answer.content, status=answer.status_code, headers=answer.headers)


def overloaded() -> HttpResponse:
    detail = "The server has too much of this work in hand. Nothing changed: try again."
    return problem(HTTPStatus.SERVICE_UNAVAILABLE, "overloaded", detail)


def _too_many_requests(seconds: int) -> HttpResponse:
    detail = f"Too many requests in one minute. Nothing changed: try again in {seconds} s."
    response = problem(HTTPStatus.TOO_MANY_REQUESTS, "too_many_requests", detail)
    response["Retry-After"] = seconds
    return response


def bad_request(request: HttpRequest | None, exception: Exception) -> HttpResponse:
    detail = "The request cannot be read, or names a host that is not in CASINO_ALLOWED_HOSTS."
    return problem(HTTPStatus.BAD_REQUEST, "bad_request", detail)


def body_too_slow() -> HttpResponse:
    detail = "The request's body did not arrive in time. Nothing changed: send it again."
    return problem(HTTPStatus.REQUEST_TIMEOUT, "body_too_slow", detail)


def no_such_route(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(
        HTTPStatus.NOT_FOUND, "unknown_route", "There is nothing at this address. See /api/v1/docs."
    )


def server_error(request: HttpRequest) -> HttpResponse:
    return problem(
        HTTPStatus.INTERNAL_SERVER_ERROR,
        "server_error",
        "Something went wrong on our side. Call the floor.",
    )
