"""Counting wrong passwords, so that guessing is slow and one person's slips stop nobody else."""

import zlib
from datetime import datetime, timedelta
from enum import StrEnum, auto
from math import ceil
from typing import NamedTuple

from django.db import transaction
from django.db.models import Case, F, Q, Value, When

from accounting import locks
from casino.audit.actors import Actor
from casino.audit.events.staff import LockOutLifted
from casino.audit.log import record_for_casino
from casino.core.refusals import LockedOut, NotFound
from casino.staff.models import Member, WrongPasswords

LOCK_OUT = timedelta(minutes=15)
"""Failures count for this long from the first, so honest slips do not add up over a day."""
TRIES_PER_NAME = 5
TRIES_PER_ADDRESS = 50
TRIES_AT_CODES = 10


class Kind(StrEnum):
    NAME = auto()
    """Sign-ins under one username."""
    ADDRESS = auto()
    """Sign-ins from one address, under any name."""
    COSIGNER = auto()
    """One person's co-signature, as asked for by one other person."""
    TERMINAL_CODE = auto()
    """Terminals' codes from one address."""


class Source(NamedTuple):
    """What wrong passwords are counted against."""

    kind: Kind
    who: str

    def __str__(self) -> str:
        return f"{self.kind}:{self.who}"

    @property
    def tries(self) -> int:
        by_address = {Kind.ADDRESS: TRIES_PER_ADDRESS, Kind.TERMINAL_CODE: TRIES_AT_CODES}
        return by_address.get(self.kind, TRIES_PER_NAME)


class Failures(NamedTuple):
    source: Source
    so_far: int
    until: datetime

    @property
    def locked(self) -> bool:
        return self.so_far >= self.source.tries

    def refusal(self, now: datetime) -> LockedOut:
        minutes = ceil((self.until - now) / timedelta(minutes=1))
        wait = "a minute" if minutes == 1 else f"{minutes} minutes"
        guesses = "codes" if self.source.kind is Kind.TERMINAL_CODE else "passwords"
        return LockedOut(
            "locked_out", f"Too many wrong {guesses}. Try again in {wait}, or ask a manager."
        )


class LockOut(NamedTuple):
    source: str
    kind: Kind
    who: str
    until: datetime


def cosigner(username: str, *, asked_by: str) -> Source:
    return Source(Kind.COSIGNER, f"{username} for {asked_by}")


def take_turn(username: str) -> None:
    """Lock a name until the transaction ends, so that parallel guesses get no extra try."""
    locks.take(locks.Lock.PASSWORD, zlib.crc32(username.encode()) >> 1)


def recent(source: Source, now: datetime) -> Failures:
    row = WrongPasswords.objects.filter(_is_recent(now), source=str(source)).first()
    return Failures(source, row.count, row.since + LOCK_OUT) if row else Failures(source, 0, now)


def count_failure(source: Source, now: datetime) -> None:
    WrongPasswords.objects.bulk_create(
        [WrongPasswords(source=str(source), since=now)], ignore_conflicts=True
    )
    WrongPasswords.objects.filter(source=str(source)).update(
        count=Case(When(_is_recent(now), then=F("count") + 1), default=1),
        since=Case(When(_is_recent(now), then=F("since")), default=Value(now)),
    )


def forget(source: Source) -> None:
    WrongPasswords.objects.filter(source=str(source)).delete()


def forget_all_against(username: str) -> None:
    as_cosigner = Q(source__startswith=str(cosigner(username, asked_by="")))
    WrongPasswords.objects.filter(as_cosigner | Q(source=str(Source(Kind.NAME, username)))).delete()


def in_force(now: datetime) -> list[LockOut]:
    """The current lock-outs. Unknown names are left out: one may be a misplaced password."""
    found, staff = [], set(Member.objects.values_list("pk", flat=True))
    for row in WrongPasswords.objects.filter(_is_recent(now), count__gte=TRIES_PER_NAME):
        kind, _, who = row.source.partition(":")
        is_known = kind in (Kind.ADDRESS, Kind.TERMINAL_CODE) or who.partition(" for ")[0] in staff
        if is_known and row.count >= Source(Kind(kind), who).tries:
            found.append(LockOut(row.source, Kind(kind), who, row.since + LOCK_OUT))
    return sorted(found)


@transaction.atomic
def lift(source: str, *, by: Actor, now: datetime) -> None:
    if source not in (each.source for each in in_force(now)):
        raise NotFound("not_locked_out", "That lock-out has ended, or there was none.", "source")
    WrongPasswords.objects.filter(source=source).delete()
    record_for_casino(LockOutLifted(source=source), by=by, now=now)


def _is_recent(now: datetime) -> Q:
    # Bounded on both sides, or a clock that was once ahead would leave a lock-out behind.
    return Q(since__gt=now - LOCK_OUT, since__lt=now + LOCK_OUT)
