"""The casino's log: first passwords and terminals' codes, which each work for one purpose, once."""

from casino.audit.events.declaring import EventData


class PasswordChangeOrdered(EventData):
    """It lasts until the person's next `staff_changed` with `password_changed`."""

    kind = "password_change_ordered"
    username: str


class FirstPasswordRefused(EventData):
    """The actor offered, as a co-signature, a password that its owner has yet to replace."""

    kind = "first_password_refused"
    username: str


class TerminalCodeIssued(EventData):
    kind = "terminal_code_issued"
    name: str


class TerminalCodeUsed(EventData):
    """The terminal has a new key, and its earlier sign-ins have ended."""

    kind = "terminal_code_used"
    name: str
    address: str


class TerminalCodeRefused(EventData):
    """`name` is null if the code is no terminal's. Otherwise it was used, or had expired."""

    kind = "terminal_code_refused"
    name: str | None
    address: str
