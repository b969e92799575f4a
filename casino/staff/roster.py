"""Hiring people, and changing their role, password or standing."""

from datetime import datetime

from django.db import transaction

from casino.audit.actors import Actor
from casino.audit.events.staff import StaffChanged, StaffHired, TokensRevoked
from casino.audit.log import record_for_casino
from casino.core.refusals import NotFound
from casino.staff import lock_outs, passwords
from casino.staff.models import Member
from casino.staff.rights import Role
from games.refusals import Conflict


def find_member(username: str, field: str | None = None) -> Member:
    member = Member.objects.filter(username=username).first()
    if member is None:
        raise NotFound("unknown_staff", f"Nobody has the username {username}.", field)
    return member


@transaction.atomic
def hire(
    username: str, *, name: str, role: Role, password: str, by: Actor, now: datetime
) -> Member:
    details = {"name": name, "role": role, "password_hash": passwords.hash_new_password(password)}
    member, created = Member.objects.get_or_create(username=username, defaults=details)
    if not created:
        raise Conflict("username_taken", f"The username {username} is taken.", "username")
    record_for_casino(StaffHired(username=username, role=str(role)), by=by, now=now)
    return member


@transaction.atomic
def change_member(
    username: str,
    *,
    name: str | None = None,
    role: Role | None = None,
    active: bool | None = None,
    password: str | None = None,
    by: Actor,
    now: datetime,
) -> Member:
    """Any change but a new name signs the person out everywhere and lifts a lock-out."""
    managers = Member.objects.filter(role=Role.MANAGER, active=True).order_by("pk")
    # Locked together, so that two managers cannot each remove the other.
    list(managers.select_for_update(no_key=True))
    member = find_member(username)
    password_hash = None if password is None else passwords.hash_new_password(password)
    wanted = {"name": name, "role": role, "active": active, "password_hash": password_hash}
    changes = {field: value for field, value in wanted.items() if value is not None}
    was_manager = managers.filter(pk=username).exists()
    Member.objects.filter(pk=username).update(**changes)
    if was_manager and not managers.exists():
        raise Conflict(
            "last_manager", "The casino needs one active manager. Appoint another first."
        )
    if changes.keys() - {"name"}:
        member.tokens.all().delete()
        lock_outs.forget_all_against(username)
    member.refresh_from_db()
    record_for_casino(
        StaffChanged(
            username=username,
            role=member.role,
            active=member.active,
            password_changed=password is not None,
        ),
        by=by,
        now=now,
    )
    return member


@transaction.atomic
def revoke_tokens(username: str, *, by: Actor, now: datetime) -> Member:
    member = find_member(username)
    member.tokens.all().delete()
    record_for_casino(TokensRevoked(username=username), by=by, now=now)
    return member
