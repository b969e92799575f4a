"""Numbers for papers whose series may have no gap: slips, markers and hand pays."""

from typing import Any

from django.db.models import Manager, Max

from accounting import locks


def next_number(papers: Manager[Any], series: locks.Lock) -> int:
    """The next number in a series, which stays locked until the transaction ends.

    A sequence would leave a gap whenever a transaction rolls back.
    """
    locks.take(series)
    last: int = papers.aggregate(last=Max("number", default=0))["last"]
    return last + 1
