"""Refusals about callers, requests and records, beyond the two in `games.refusals`."""

from games.refusals import Refusal


class Malformed(Refusal):
    """The request does not have the documented shape."""


class TooLarge(Refusal):
    """The request is past a stated limit of size."""


class Unauthenticated(Refusal):
    """The caller has not proved who they are."""


class Forbidden(Refusal):
    """The caller is known and may not do this."""


class NotFound(Refusal):
    """There is no such record."""


class LockedOut(Refusal):
    """There have been too many wrong passwords."""
