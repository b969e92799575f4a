"""Logs: one JSON object a line, with the id of the request behind it and with no secrets."""

import logging
import re
from collections.abc import Iterable, MutableMapping
from contextvars import ContextVar
from typing import Any

from structlog import processors, stdlib

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

FIELDS = ("method", "path", "actor", "status", "milliseconds")
HIDDEN = "[hidden]"

# Errors quote what they were given, which may be a password, a seed or a live card.
_QUOTED_VALUES = (
    r"(?<=DETAIL:  ).*|(?<=CONTEXT:  ).*|(?<=LINE 1: ).*",  # PostgreSQL
    r"(?<=input_value=).*",  # pydantic
    r"(?<=Bearer )\S+",
    r"(?<=://)[^\s/@]*:[^\s/@]+(?=@)",
)

Entry = MutableMapping[str, Any]


def json_formatter(secrets: Iterable[str]) -> logging.Formatter:
    hidden = re.compile("|".join([*_QUOTED_VALUES, *map(re.escape, filter(None, secrets))]))

    def hide_secrets(_: object, __: str, entry: Entry) -> Entry:
        return {
            name: hidden.sub(HIDDEN, value) if isinstance(value, str) else value
            for name, value in entry.items()
        }

    return stdlib.ProcessorFormatter(
        processors=[
            processors.TimeStamper(fmt="iso", key="time"),
            stdlib.add_log_level,
            stdlib.add_logger_name,
            stdlib.ExtraAdder(FIELDS),
            _add_request_id,
            stdlib.ProcessorFormatter.remove_processors_meta,
            processors.format_exc_info,
            hide_secrets,
            processors.JSONRenderer(),
        ]
    )


def _add_request_id(_: object, __: str, entry: Entry) -> Entry:
    # Django logs a 5xx once the middleware has returned, but it names the request.
    request = getattr(entry["_record"], "request", None)
    if found := request_id.get() or getattr(request, "META", {}).get("casino.request_id"):
        entry["request_id"] = found
    return entry
