"""Hiring people, and changing their role, password or standing."""

from datetime import datetime

from django.contrib.auth.hashers import check_password
from django.db import transaction
from django.db.models import QuerySet

from casino.audit.actors import Actor
from casino.audit.events.first_use import PasswordChangeOrdered
from casino.audit.events.staff import StaffChanged, StaffHired, TokensRevoked
from casino.audit.log import record_for_casino
from casino.core.refusals import NotFound, Unauthenticated
from casino.staff import lock_outs, passwords
from casino.staff.models import Member
from casino.staff.passwords import Hashed
from casino.staff.rights import Role
from games.refusals import Conflict, Invalid

_NEW = "new_password"


def find_member(username: str, field: str | None = None) -> Member:
    member = Member.objects.filter(username=username).first()
    if member is None:
        raise NotFound("unknown_staff", f"Nobody has the username {username}.", field)
    return member


@transaction.atomic
def hire(
    username: str,
    *,
    name: str,
    role: Role,
    password: str | Hashed,
    must_change_password: bool = False,
    by: Actor,
    now: datetime,
) -> Member:
    details = {"name": name, "role": role, "password_hash": passwords.hash_new_password(password)}
    member, created = Member.objects.get_or_create(
        username=username, defaults={**details, "must_change_password": must_change_password}
    )
    if not created:
        raise Conflict("username_taken", f"The username {username} is taken.", "username")
    record_for_casino(StaffHired(username=username, role=str(role)), by=by, now=now)
    if must_change_password:
        record_for_casino(PasswordChangeOrdered(username=username), by=by, now=now)
    return member


@transaction.atomic
def change_member(
    username: str,
    *,
    name: str | None = None,
    role: Role | None = None,
    active: bool | None = None,
    password: str | Hashed | None = None,
    must_change_password: bool = False,
    by: Actor,
    now: datetime,
) -> Member:
    """Change a member. Anything but a new name signs them out everywhere and lifts a lock-out.

    Once `must_change_password` is set, only a new password clears it.
    """
    managers = lock_managers()
    member = find_member(username)
    password_hash = None if password is None else passwords.hash_new_password(password)
    wanted = {"name": name, "role": role, "active": active, "password_hash": password_hash}
    changes: dict[str, object] = {key: value for key, value in wanted.items() if value is not None}
    if must_change_password or password is not None:
        changes["must_change_password"] = must_change_password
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
    if must_change_password:
        record_for_casino(PasswordChangeOrdered(username=username), by=by, now=now)
    return member


def lock_managers() -> QuerySet[Member]:
    """Lock all active managers together, so that two cannot each remove the other."""
    managers = Member.objects.filter(role=Role.MANAGER, active=True).order_by("pk")
    list(managers.select_for_update(no_key=True))
    return managers


@transaction.atomic
def choose_own_password(member: Member, password: str, *, by: Actor, now: datetime) -> Member:
    """Set the password of someone just identified. Of two changes at once, only one succeeds."""
    if check_password(password, member.password_hash):
        raise Invalid("same_password", "Choose a password that differs from the present one.", _NEW)
    try:
        hashed = Hashed(passwords.hash_new_password(password))
    except Invalid as weak:
        raise Invalid(weak.code, weak.detail, _NEW) from None
    lock_managers()
    unchanged = Member.objects.filter(pk=member.pk, password_hash=member.password_hash)
    if not unchanged.select_for_update(no_key=True):
        raise Unauthenticated("wrong_password", "The username or password is wrong.")
    return change_member(member.pk, password=hashed, by=by, now=now)


@transaction.atomic
def revoke_tokens(username: str, *, by: Actor, now: datetime) -> Member:
    member = find_member(username)
    member.tokens.all().delete()
    record_for_casino(TokensRevoked(username=username), by=by, now=now)
    return member
