"""The casino's log: people who work here, their sign-ins and their terminals."""

from casino.audit.events.declaring import EventData
from casino.audit.events.parties import COMMAND_LINE, MANAGEMENT, SIGN_IN, STAFF


class SignedIn(EventData):
    kind = "signed_in"
    made_by = STAFF


class SignedOut(EventData):
    kind = "signed_out"
    made_by = STAFF


class PasswordRefused(EventData):
    """A password was refused. `username` is null if there is no such person."""

    kind = "password_refused"
    made_by = STAFF | SIGN_IN
    username: str | None
    address: str
    locked_out: bool


class TerminalRefused(EventData):
    """The password was right, and the terminal missing or unknown."""

    kind = "terminal_refused"
    made_by = STAFF
    code: str


class LockOutLifted(EventData):
    kind = "lock_out_lifted"
    made_by = MANAGEMENT
    source: str


class StaffHired(EventData):
    kind = "staff_hired"
    made_by = MANAGEMENT
    username: str
    role: str


class StaffChanged(EventData):
    kind = "staff_changed"
    made_by = STAFF | COMMAND_LINE
    username: str
    role: str
    active: bool
    password_changed: bool


class TokensRevoked(EventData):
    kind = "tokens_revoked"
    made_by = MANAGEMENT
    username: str


class TerminalEnrolled(EventData):
    kind = "terminal_enrolled"
    made_by = MANAGEMENT
    name: str
    table: str


class TerminalChanged(EventData):
    kind = "terminal_changed"
    made_by = MANAGEMENT
    name: str
    active: bool


class TerminalKeyReissued(EventData):
    kind = "terminal_key_reissued"
    made_by = MANAGEMENT
    name: str
