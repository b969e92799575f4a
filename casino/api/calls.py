"""One request, as an operation sees it."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import date, datetime

from django.conf import settings
from django.http import HttpRequest
from django.utils.functional import cached_property

from casino.audit import clock
from casino.audit.actors import Actor
from casino.core.refusals import Forbidden, Unauthenticated
from casino.service_keys.models import Secret
from casino.staff.models import Member, Token
from casino.staff.rights import Right, Role
from casino.staff.tokens import actor_of
from casino.tables.signers import Signers
from casino.tables.state import LockedTable, at_table


@dataclass(frozen=True)
class Caller:
    """A person who has signed in."""

    token: Token
    assigned_table: str | None
    terminal_table: str | None

    @property
    def actor(self) -> Actor:
        return actor_of(self.token)

    def may(self, right: Right) -> bool:
        return self.token.member.may(right)

    def require_table(self, code: str) -> None:
        """Refuse a dealer any table but their own and their terminal's. Other roles pass."""
        if self.token.member.role != Role.DEALER:
            return
        if self.assigned_table != code:
            raise Forbidden(
                "not_your_table", f"You are not assigned to table {code}. Ask the pit boss."
            )
        if self.terminal_table not in (None, code):
            raise Forbidden(
                "wrong_terminal",
                f"This terminal belongs to table {self.terminal_table}. Sign in at {code}.",
            )


@dataclass(frozen=True)
class KeyCaller:
    """Another system, with a service key."""

    secret: Secret

    @property
    def actor(self) -> Actor:
        return self.secret.key.actor

    def may(self, right: Right) -> bool:
        return self.secret.key.may(right)

    def require_table(self, code: str) -> None:
        """A key's rights hold at every table."""


@dataclass
class Call:
    request: HttpRequest
    now: datetime
    signed_in: Caller | KeyCaller | None
    identified: Member | None = None
    """Whoever gave their password in the body."""
    most_rows: int | None = None
    """Set when every page of a list is wanted at once."""

    @property
    def anyone(self) -> Caller | KeyCaller:
        """The person or the key that calls."""
        if self.signed_in is None:
            raise Unauthenticated("not_signed_in", "Sign in first.")
        return self.signed_in

    @property
    def caller(self) -> Caller:
        """The person who calls. A key is refused, so a route open to keys uses `may`."""
        if isinstance(person := self.anyone, Caller):
            return person
        raise Forbidden("forbidden", "This takes a person, not a service key.")

    @property
    def member(self) -> Member:
        return self.caller.token.member

    @property
    def is_dealer(self) -> bool:
        return isinstance(self.signed_in, Caller) and self.member.role == Role.DEALER

    @property
    def actor(self) -> Actor:
        return self.anyone.actor

    def may(self, right: Right) -> bool:
        return self.anyone.may(right)

    @property
    def cosigner(self) -> Member:
        if self.identified is None:
            raise Forbidden("cosigner_required", "A second person must co-sign this.", "cosigner")
        return self.identified

    @property
    def signers(self) -> Signers:
        return Signers(self.member, self.cosigner)

    @cached_property
    def today(self) -> date:
        return clock.today(self.now)

    @property
    def address(self) -> str:
        """The client's address. Behind a proxy, the last forwarded one, which the proxy wrote."""
        forwarded = (
            self.request.META.get("HTTP_X_FORWARDED_FOR") if settings.CASINO_BEHIND_PROXY else None
        )
        return (
            str(forwarded or self.request.META.get("REMOTE_ADDR", "")).split(",")[-1].strip()[:64]
        )

    def at_table(self, code: str) -> AbstractContextManager[LockedTable]:
        return at_table(code, by=self.actor, now=self.now)
