"""The casino's log: first passwords and terminals' codes, which each work for one purpose, once."""

from casino.audit.events.declaring import EventData
from casino.audit.events.parties import MANAGEMENT, SIGN_IN, STAFF


class PasswordChangeOrdered(EventData):
    """A person must change their password.

    The order lasts until their next `staff_changed` with `password_changed`.
    """

    kind = "password_change_ordered"
    made_by = MANAGEMENT
    username: str


class FirstPasswordRefused(EventData):
    """The actor offered, as a co-signature, a password that its owner has yet to replace."""

    kind = "first_password_refused"
    made_by = STAFF
    username: str


class TerminalCodeIssued(EventData):
    kind = "terminal_code_issued"
    made_by = MANAGEMENT
    name: str


class TerminalCodeUsed(EventData):
    """The terminal has a new key, and its earlier sign-ins have ended."""

    kind = "terminal_code_used"
    made_by = SIGN_IN
    name: str
    address: str


class TerminalCodeRefused(EventData):
    """A one-time code was refused: unknown if `name` is null, and otherwise used or expired."""

    kind = "terminal_code_refused"
    made_by = SIGN_IN
    name: str | None
    address: str
