"""Telling a passing database outage from a bug of ours."""

from django.db import InterfaceError, OperationalError
from psycopg.errors import IdleInTransactionSessionTimeout, ReadOnlySqlTransaction


def is_outage(error: Exception) -> bool:
    # A primary that has been failed over is read-only.
    dropped = isinstance(error.__cause__, IdleInTransactionSessionTimeout | ReadOnlySqlTransaction)
    return dropped or isinstance(error, OperationalError | InterfaceError)
