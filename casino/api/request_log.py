"""Middleware that gives each request an id, which its log lines and its tasks carry."""

import logging
import re
import secrets
import time
from collections.abc import Callable

from django.http import HttpRequest
from django.http.response import HttpResponseBase

from casino.api.waiting import AnswerLater
from casino.core.logs import request_id

HEADER = "X-Request-ID"
ACTOR = "casino.actor"
"""In `request.META`: the person or key that calls, once it is known."""
_ACCEPTED = re.compile(r"[A-Za-z0-9._-]{1,64}")

Respond = Callable[[HttpRequest], HttpResponseBase]

logger = logging.getLogger("casino.requests")


def choose_id(given: str) -> str:
    return given if _ACCEPTED.fullmatch(given) else secrets.token_hex(8)


def log_requests(respond: Respond) -> Respond:
    def with_id(request: HttpRequest) -> HttpResponseBase:
        chosen = choose_id(request.META.get("HTTP_X_REQUEST_ID", ""))
        request.META["casino.request_id"] = chosen
        before, started = request_id.set(chosen), time.perf_counter()
        try:
            response = respond(request)
            response[HEADER] = chosen
            if logger.isEnabledFor(logging.INFO) and not isinstance(response, AnswerLater):
                # Never the query, which may hold a player's name.
                fields = {
                    "method": request.method,
                    "path": request.path,
                    "actor": request.META.get(ACTOR),
                    "status": response.status_code,
                    "milliseconds": round((time.perf_counter() - started) * 1000, 1),
                }
                logger.info("request", extra=fields)
            return response
        finally:
            request_id.reset(before)

    return with_id
