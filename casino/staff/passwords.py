"""Proving who someone is, for a sign-in or a co-signature, with a lock-out for guessers."""

from datetime import datetime, timedelta

from django.contrib.auth.hashers import check_password, make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import transaction

from casino.audit.actors import Actor
from casino.audit.log import log_casino_event
from casino.refusals import LockedOut
from casino.staff.models import Member, WrongPasswords
from games.refusals import Invalid

LOCK_OUT = timedelta(minutes=15)
TRIES_PER_NAME = 5
TRIES_PER_ADDRESS = 50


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
    by_address = _recent_failures(f"address:{address}", TRIES_PER_ADDRESS, now)
    by_name = _recent_failures(_name_source(username), TRIES_PER_NAME, now)
    member = Member.objects.filter(username=username).first()
    # An unusable hash takes as long to check, so timing does not tell which names exist.
    if (
        check_password(password, member.password_hash if member else "!")
        and member
        and member.active
    ):
        by_name.delete()
        return member
    for failures in (by_address, by_name):
        failures.count, failures.last_at = failures.count + 1, now
        failures.save()
    # An unknown name may be a password typed into the wrong box, so it is not logged.
    log_casino_event(
        "password_refused",
        by=asked_by,
        now=now,
        username=username if member else None,
        address=address,
        locked_out=by_name.count >= TRIES_PER_NAME,
    )
    return None


def lift_lock_out(username: str) -> None:
    WrongPasswords.objects.filter(source=_name_source(username)).delete()


def _name_source(username: str) -> str:
    return f"name:{username}"


def _recent_failures(source: str, tries: int, now: datetime) -> WrongPasswords:
    """The row lock makes parallel guesses take turns, so that each one is counted."""
    rows = WrongPasswords.objects.select_for_update()
    failures, _ = rows.get_or_create(source=source, defaults={"last_at": now})
    if now - failures.last_at >= LOCK_OUT:
        failures.count = 0
    if failures.count >= tries:
        minutes = (failures.last_at + LOCK_OUT - now) // timedelta(minutes=1) + 1
        raise LockedOut("locked_out", f"Too many wrong passwords. Try again in {minutes} minutes.")
    return failures
