"""The casino's log: people who work here, their sign-ins and their terminals."""

from casino.audit.events.declaring import EventData


class SignedIn(EventData):
    kind = "signed_in"


class SignedOut(EventData):
    kind = "signed_out"


class PasswordRefused(EventData):
    """`username` is null if there is no such person."""

    kind = "password_refused"
    username: str | None
    address: str
    locked_out: bool


class TerminalRefused(EventData):
    """The password was right, and the terminal missing or unknown."""

    kind = "terminal_refused"
    code: str


class LockOutLifted(EventData):
    kind = "lock_out_lifted"
    source: str


class StaffHired(EventData):
    kind = "staff_hired"
    username: str
    role: str


class StaffChanged(EventData):
    kind = "staff_changed"
    username: str
    role: str
    active: bool
    password_changed: bool


class TokensRevoked(EventData):
    kind = "tokens_revoked"
    username: str


class TerminalEnrolled(EventData):
    kind = "terminal_enrolled"
    name: str
    table: str


class TerminalChanged(EventData):
    kind = "terminal_changed"
    name: str
    active: bool


class TerminalKeyReissued(EventData):
    kind = "terminal_key_reissued"
    name: str
