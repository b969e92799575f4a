"""Issuing, rotating and revoking keys."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction

from casino.audit.actors import Actor
from casino.audit.events.service_keys import ServiceKeyIssued, ServiceKeyRevoked, ServiceKeyRotated
from casino.audit.hashing import timestamp
from casino.audit.log import record_for_casino
from casino.core.refusals import NotFound
from casino.service_keys.admitting import PREFIX
from casino.service_keys.models import KeyStatus, ServiceKey
from casino.staff.rights import KEY_RIGHTS, Right
from casino.staff.tokens import digest_secret, new_secret
from games.refusals import Conflict, Invalid


class Issued(NamedTuple):
    secret: str
    key: ServiceKey


@transaction.atomic
def issue(
    name: str, rights: Collection[Right], *, expires_at: datetime | None, by: Actor, now: datetime
) -> Issued:
    """Issue a key. It may reuse the name of a revoked one: the log tells the two apart."""
    if refused := [right for right in rights if right not in KEY_RIGHTS]:
        detail = f"A key cannot have {refused[0]}. It may have: {', '.join(KEY_RIGHTS)}."
        raise Invalid("not_for_a_key", detail, "rights")
    _require_future(expires_at, now)
    held = [right.value for right in KEY_RIGHTS if right in rights]
    terms = {"rights": held, "expires_at": expires_at, "created_by": by.username, "created_at": now}
    key, is_new = ServiceKey.objects.select_for_update().get_or_create(name=name, defaults=terms)
    if not is_new:
        if not key.revoked_at:
            detail = f"A key is already named {name}. Rotate it, or revoke it first."
            raise Conflict("key_name_taken", detail, "name")
        key = ServiceKey(name=name, **terms)
        key.save()
    issued = ServiceKeyIssued(name=name, rights=held, expires_at=_logged(expires_at))
    record_for_casino(issued, by=by, now=now)
    return Issued(_add_secret(key), key)


@transaction.atomic
def rotate(
    name: str, *, overlap: timedelta, expires_at: datetime | None, by: Actor, now: datetime
) -> Issued:
    """Give a key a new secret. Earlier ones work for the overlap, but never longer than before."""
    key = _lock(name)
    if key.revoked_at:
        raise Conflict("key_revoked", f"The key {name} is revoked. Issue a new one.")
    if key.status(now) is KeyStatus.EXPIRED and expires_at is None:
        raise Conflict(
            "key_expired", f"The key {name} has expired. Give a new expiry.", "expires_at"
        )
    _require_future(expires_at, now)
    until = min(filter(None, (now + overlap, key.expires_at)))
    key.secrets.exclude(ends_at__lte=until).update(ends_at=until)
    key.secrets.filter(ends_at__lte=now).delete()
    key.rotated_at, key.expires_at = now, expires_at or key.expires_at
    key.save(update_fields=["rotated_at", "expires_at"])
    rotated = ServiceKeyRotated(
        name=name,
        overlap_ends_at=_logged(until if until > now else None),
        expires_at=_logged(key.expires_at),
    )
    record_for_casino(rotated, by=by, now=now)
    return Issued(_add_secret(key), key)


@transaction.atomic
def revoke(name: str, *, by: Actor, now: datetime) -> ServiceKey:
    key = _lock(name)
    if not key.revoked_at:
        key.secrets.all().delete()
        key.revoked_at = now
        key.save(update_fields=["revoked_at"])
        record_for_casino(ServiceKeyRevoked(name=name), by=by, now=now)
    return key


def _lock(name: str) -> ServiceKey:
    if key := ServiceKey.objects.select_for_update().filter(name=name).first():
        return key
    raise NotFound("unknown_key", f"No service key is named {name}.")


def _add_secret(key: ServiceKey) -> str:
    secret = PREFIX + new_secret()
    key.secrets.create(digest=digest_secret(secret))
    return secret


def _require_future(expires_at: datetime | None, now: datetime) -> None:
    if expires_at and expires_at <= now:
        raise Invalid("expiry_passed", "The expiry must be in the future.", "expires_at")


def _logged(moment: datetime | None) -> str | None:
    return timestamp(moment) if moment else None
