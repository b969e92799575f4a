"""The limit on requests from one person or one service key.

Each API process counts in its own memory, so the limit needs neither PostgreSQL nor Redis.
"""

import time
from typing import Any

from django.conf import settings
from django.core.cache.backends.locmem import LocMemCache
from rest_framework.request import Request
from rest_framework.throttling import SimpleRateThrottle

from casino.api.calls import Caller, KeyCaller
from casino.staff.rights import Right

COUNTED = "casino.counted"
"""In `request.META`: the server is handling this request again, after a wait."""
MOST_CALLERS = 10_000


class RequestLimit(SimpleRateThrottle):
    """Counts the requests that it has let in during the last minute. Refused ones do not count."""

    cache = LocMemCache("requests", {"OPTIONS": {"MAX_ENTRIES": MOST_CALLERS}})
    timer = time.monotonic
    duration = 60

    def __init__(self) -> None:
        """Skip DRF's set-up of the rate, which depends on the caller, who is not known yet."""

    def allow_request(self, request: Request, view: Any) -> bool:
        self.num_requests = (
            settings.CASINO_KEY_REQUESTS_A_MINUTE
            if isinstance(request.auth, KeyCaller)
            else settings.CASINO_PERSON_REQUESTS_A_MINUTE
        )
        # Whoever finds that their token is being misused must be able to end it.
        ends_session = view.operation.right is Right.OWN_SESSION and request.method != "GET"
        if self.num_requests <= 0 or ends_session or request.META.get(COUNTED):
            return True
        self.rate = f"{self.num_requests}/minute"
        return super().allow_request(request, view)

    def get_cache_key(self, request: Request, view: Any) -> str | None:
        caller = request.auth
        return caller.actor.username if isinstance(caller, Caller | KeyCaller) else None
