"""Bearer tokens: random, stored as digests, expiring and revocable."""

import hashlib
import secrets
from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet

from casino.audit.actors import Actor
from casino.audit.events.staff import SignedIn, SignedOut, TerminalRefused
from casino.audit.log import record_for_casino
from casino.core.refusals import Forbidden, Unauthenticated
from casino.staff import roster
from casino.staff.models import Member, Terminal, Token
from casino.staff.rights import Role
from games.refusals import Refusal


class Issued(NamedTuple):
    secret: str
    token: Token


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def digest_secret(secret: str) -> str:
    """A fast hash is enough: there is no guessing 256 random bits."""
    return hashlib.sha256(secret.encode()).hexdigest()


def actor_of(token: Token) -> Actor:
    return Actor(token.member_id, token.terminal_id)


def valid_tokens(now: datetime) -> QuerySet[Token]:
    return Token.objects.filter(
        expires_at__gt=now, member__active=True, member__must_change_password=False
    ).exclude(terminal__active=False)


def admit(member: Member, terminal_key: str | None, *, now: datetime) -> Terminal | None:
    """The terminal that they may sign in at. A right password in the wrong place is logged."""
    refusal: Refusal
    if terminal_key:
        enrolled = Terminal.objects.filter(key_digest=digest_secret(terminal_key), active=True)
        if terminal := enrolled.first():
            return terminal
        refusal = Unauthenticated(
            "unknown_terminal", "This terminal is not enrolled. Ask a manager.", "terminal_key"
        )
    elif member.role == Role.DEALER and settings.CASINO_REQUIRE_TERMINAL:
        refusal = Forbidden(
            "terminal_required", "Dealers sign in at an enrolled terminal.", "terminal_key"
        )
    else:
        return None
    record_for_casino(TerminalRefused(code=refusal.code), by=Actor(member.username), now=now)
    raise refusal


@transaction.atomic
def sign_in(
    member: Member,
    terminal_key: str | None,
    *,
    new_password: str | None = None,
    now: datetime,
    lifetime: timedelta | None = None,
) -> Issued:
    """Issue a token to someone who has been identified, unless their password must change."""
    terminal = admit(member, terminal_key, now=now)
    if new_password is not None:
        by = Actor(member.username, terminal.name if terminal else None)
        member = roster.choose_own_password(member, new_password, by=by, now=now)
    if member.must_change_password:
        raise Forbidden(
            "password_change_required",
            "Choose a password of your own, and send it as `new_password` when you sign in.",
            "new_password",
        )
    secret = new_secret()
    token = Token.objects.create(
        digest=digest_secret(secret),
        member=member,
        terminal=terminal,
        expires_at=now + (lifetime or timedelta(hours=settings.CASINO_TOKEN_HOURS)),
    )
    record_for_casino(SignedIn(), by=actor_of(token), now=now)
    return Issued(secret, token)


@transaction.atomic
def sign_out(token: Token, *, now: datetime) -> None:
    token.delete()
    record_for_casino(SignedOut(), by=actor_of(token), now=now)
