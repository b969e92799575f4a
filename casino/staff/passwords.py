"""Proving who someone is, for a sign-in or a co-signature, with a lock-out for guessers."""

from datetime import datetime
from typing import NamedTuple

from django.contrib.auth.hashers import Argon2PasswordHasher, check_password, make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import transaction

from casino.audit.actors import SIGN_IN, Actor
from casino.audit.events.first_use import FirstPasswordRefused
from casino.audit.events.staff import PasswordRefused
from casino.audit.log import record_for_casino
from casino.core.refusals import Forbidden
from casino.staff import lock_outs
from casino.staff.lock_outs import Kind, Source
from casino.staff.models import Member
from games.refusals import Invalid


class Argon2Hasher(Argon2PasswordHasher):
    """Argon2id in 19 MiB. With Django's 100 MiB, a few sign-ins at once would exhaust memory."""

    time_cost = 2
    memory_cost = 19 * 1024
    parallelism = 1


class Hashed(NamedTuple):
    """A new password that was hashed beforehand, so that no lock is held while many are."""

    password_hash: str


def hash_new_password(password: str | Hashed) -> str:
    if isinstance(password, Hashed):
        return password.password_hash
    try:
        validate_password(password)
    except ValidationError as error:
        raise Invalid("weak_password", " ".join(error.messages), "password") from None
    return make_password(password)


def require_own_password(cosigner: Member, *, asked_by: Actor, now: datetime) -> None:
    """Refuse a co-signer whose password a manager may know.

    Call it outside the request's transaction, or the refusal would undo its own log entry.
    """
    if cosigner.must_change_password:
        record_for_casino(FirstPasswordRefused(username=cosigner.pk), by=asked_by, now=now)
        raise Forbidden(
            "cosigner_must_change_password",
            f"{cosigner.pk} must sign in and choose a password of their own before co-signing.",
            "cosigner",
        )


def identify(
    username: str, password: str, *, address: str, asked_by: Actor, now: datetime
) -> Member | None:
    """The active member with this username and password, or None. Failures are counted.

    Call this before a request's own transaction, or refusing it would forget the failure.
    """
    name, place = Source(Kind.NAME, username), Source(Kind.ADDRESS, address)
    # Slips over a co-signature count against whoever asked, so they lock nobody out of signing in.
    own = name if asked_by == SIGN_IN else lock_outs.cosigner(username, asked_by=asked_by.username)
    with transaction.atomic():
        lock_outs.take_turn(username)
        failures = {source: lock_outs.recent(source, now) for source in (own, name, place)}
        # A whole pit may share an address, so a locked one still leaves each name a single try.
        one_try = own == name and failures[place].locked
        for source in (own, name):
            if failures[source].locked:
                raise failures[source].refusal(now)
        if one_try and failures[name].so_far:
            raise failures[place].refusal(now)
        member = Member.objects.filter(username=username).first()
        # An unusable hash takes as long to check, so timing does not tell which names exist.
        is_right = check_password(password, member.password_hash if member else "!")
        if is_right and member and member.active:
            lock_outs.forget(own)
            return member
        for source in (name, place) if own == name else (own,):
            lock_outs.count_failure(source, now)
        if member or not one_try:
            # An unknown name may be a password typed into the wrong box, so it is not logged.
            record_for_casino(
                PasswordRefused(
                    username=username if member else None,
                    address=address,
                    locked_out=one_try or failures[own].so_far + 1 >= own.tries,
                ),
                by=asked_by,
                now=now,
            )
    if one_try:
        raise failures[place].refusal(now)
    return None
