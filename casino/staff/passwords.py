"""Proving who someone is, for a sign-in or a co-signature, with a lock-out for guessers."""

from datetime import datetime, timedelta
from math import ceil

from django.contrib.auth.hashers import Argon2PasswordHasher, check_password, make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F, QuerySet

from casino.audit.actors import Actor
from casino.audit.log import log_casino_event
from casino.refusals import LockedOut
from casino.staff.models import Member, WrongPasswords
from games.refusals import Invalid

LOCK_OUT = timedelta(minutes=15)
TRIES_PER_NAME = 5
TRIES_PER_ADDRESS = 50


class Argon2Hasher(Argon2PasswordHasher):
    """Argon2id in 19 MiB. With Django's 100 MiB, a few sign-ins at once would exhaust memory."""

    time_cost = 2
    memory_cost = 19 * 1024
    parallelism = 1


def hash_new_password(password: str) -> str:
    try:
        validate_password(password)
    except ValidationError as error:
        raise Invalid("weak_password", " ".join(error.messages), "password") from None
    return make_password(password)


@transaction.atomic
def identify(
    username: str, password: str, *, address: str, asked_by: Actor, now: datetime
) -> Member | None:
    """Call this before a request's own transaction, or refusing it would forget the failure."""
    # The name's row is locked, so parallel guesses take turns. A whole pit may share an address.
    by_address = _recent_failures(
        WrongPasswords.objects.all(), f"address:{address}", TRIES_PER_ADDRESS, now
    )
    by_name = _recent_failures(
        WrongPasswords.objects.select_for_update(), _name_source(username), TRIES_PER_NAME, now
    )
    member = Member.objects.filter(username=username).first()
    # An unusable hash takes as long to check, so timing does not tell which names exist.
    if (
        check_password(password, member.password_hash if member else "!")
        and member
        and member.active
    ):
        by_name.delete()
        return member
    for failures in (by_name, by_address):
        _count_failure(failures, now)
    # An unknown name may be a password typed into the wrong box, so it is not logged.
    log_casino_event(
        "password_refused",
        by=asked_by,
        now=now,
        username=username if member else None,
        address=address,
        locked_out=by_name.count + 1 >= TRIES_PER_NAME,
    )
    return None


def lift_lock_out(username: str) -> None:
    WrongPasswords.objects.filter(source=_name_source(username)).delete()


def _name_source(username: str) -> str:
    return f"name:{username}"


def _recent_failures(
    rows: QuerySet[WrongPasswords], source: str, tries: int, now: datetime
) -> WrongPasswords:
    failures, _ = rows.get_or_create(source=source, defaults={"since": now})
    if now - failures.since >= LOCK_OUT:
        failures.count = 0
    if failures.count >= tries:
        minutes = ceil((failures.since + LOCK_OUT - now) / timedelta(minutes=1))
        raise LockedOut("locked_out", f"Too many wrong passwords. Try again in {minutes} minutes.")
    return failures


def _count_failure(failures: WrongPasswords, now: datetime) -> None:
    """Failures count for `LOCK_OUT` from the first, so honest slips do not add up over a day."""
    changes = {"count": F("count") + 1} if failures.count else {"count": 1, "since": now}
    WrongPasswords.objects.filter(pk=failures.pk).update(**changes)
