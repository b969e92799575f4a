"""One-time codes: a manager reads one out, and the terminal exchanges it for its key."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.utils.crypto import salted_hmac

from casino.audit.actors import SIGN_IN, Actor
from casino.audit.events.first_use import TerminalCodeIssued, TerminalCodeRefused, TerminalCodeUsed
from casino.audit.log import record_for_casino
from casino.core.refusals import Unauthenticated
from casino.staff import lock_outs, short_secrets
from casino.staff.lock_outs import Kind, Source
from casino.staff.models import TerminalCode
from casino.staff.terminals import Enrolled, lock_terminal, replace_key
from casino.staff.tokens import digest_secret, new_secret
from games.refusals import Conflict, Invalid

LIFETIME = timedelta(hours=24)

_WHY_NOT = {
    "wrong_code": "That code is wrong, or a newer one has replaced it.",
    "code_expired": "That code has expired. Ask a manager for a new one.",
    "code_used": "That code has been used. Ask a manager for a new one.",
}


class IssuedCode(NamedTuple):
    name: str
    table: str
    code: str
    expires_at: datetime


class Claim(NamedTuple):
    """What a terminal sends for its key."""

    typed: str
    retry_key: str | None
    """Random text from the terminal. Sent again with a used code, it gets the same key again."""
    address: str


@transaction.atomic
def issue(name: str, *, by: Actor, now: datetime) -> IssuedCode:
    """Issue a code in place of any earlier one. The terminal's key works until it is used."""
    terminal, code = lock_terminal(name), short_secrets.new_code()
    if not terminal.active:
        raise Conflict("terminal_disabled", f"Terminal {name} is disabled. Enable it first.")
    details = {"digest": _digest(code), "expires_at": now + LIFETIME, "used_at": None}
    TerminalCode.objects.update_or_create(terminal=terminal, defaults=details)
    record_for_casino(TerminalCodeIssued(name=name), by=by, now=now)
    return IssuedCode(name, terminal.table_code, code, now + LIFETIME)


def check(claim: Claim, *, now: datetime) -> None:
    """Refuse a wrong, used or expired code, and count the failure.

    Call this before a request's own transaction, or refusing it would forget the failure.
    """
    if not short_secrets.could_be_code(short_secrets.plain_code(claim.typed)):
        raise Invalid("not_a_code", "A code has nine letters and digits, like 7KD-X4M-9TC.", "code")
    source = Source(Kind.TERMINAL_CODE, claim.address)
    with transaction.atomic():
        lock_outs.take_turn(str(source))
        if (failures := lock_outs.recent(source, now)).locked:
            raise failures.refusal(now)
        found = _find(claim)
        why_not = _why_not(found, claim, now) if found else "wrong_code"
        if why_not is None:
            return
        lock_outs.count_failure(source, now)
        refused = TerminalCodeRefused(name=found.pk if found else None, address=claim.address)
        record_for_casino(refused, by=SIGN_IN, now=now)
    raise _refusal(why_not)


@transaction.atomic
def redeem(claim: Claim, *, now: datetime) -> Enrolled:
    """Exchange a code that `check` has passed for a key. Any earlier key stops working."""
    if found := _find(claim):
        lock_terminal(found.pk)
        found = _find(claim)  # Whoever held the lock may have used it, or replaced it.
    if found is None:
        raise _refusal("wrong_code")
    if why_not := _why_not(found, claim, now):
        raise _refusal(why_not)
    key = _repeatable_key(found, claim) or new_secret()
    if found.used_at is None:
        found.used_at = now
        found.save(update_fields=["used_at"])
        replace_key(found.terminal, key)
        used = TerminalCodeUsed(name=found.pk, address=claim.address)
        record_for_casino(used, by=SIGN_IN, now=now)
    return Enrolled(key, found.terminal)


def unused() -> dict[str, datetime]:
    """By terminal, when the code that it has not used expires, or expired."""
    return dict(TerminalCode.objects.filter(used_at=None).values_list("pk", "expires_at"))


def _find(claim: Claim) -> TerminalCode | None:
    codes = TerminalCode.objects.select_related("terminal")
    return codes.filter(digest=_digest(claim.typed)).first()


def _why_not(code: TerminalCode, claim: Claim, now: datetime) -> str | None:
    key = _repeatable_key(code, claim)
    if code.used_at and not (key and digest_secret(key) == code.terminal.key_digest):
        return "code_used"
    # Bounded on both sides, or a clock that was once ahead would leave a code that lasts for ever.
    is_current = now < code.expires_at < now + 2 * LIFETIME
    return None if is_current and code.terminal.active else "code_expired"


def _repeatable_key(code: TerminalCode, claim: Claim) -> str | None:
    """The key derived from a code and its `retry_key`, or None without one.

    A lost answer can then be given again, although no key is stored.
    """
    return claim.retry_key and _keyed("terminal key", f"{code.digest} {claim.retry_key}")


def _digest(code: str) -> str:
    """A keyed hash of a code. A plain hash of so short a secret could be brute-forced."""
    return _keyed("terminal code", short_secrets.plain_code(code))


def _keyed(purpose: str, text: str) -> str:
    return salted_hmac(purpose, text, algorithm="sha256").hexdigest()


def _refusal(code: str) -> Unauthenticated:
    return Unauthenticated(code, _WHY_NOT[code], "code")
