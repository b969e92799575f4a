"""Terminals: each has a key of its own, and works for one table."""

from datetime import datetime
from typing import NamedTuple

from django.db import transaction

from casino.audit.actors import Actor
from casino.audit.events.staff import TerminalChanged, TerminalEnrolled, TerminalKeyReissued
from casino.audit.log import record_for_casino
from casino.core.refusals import NotFound
from casino.staff.models import Terminal, TerminalCode
from casino.staff.tokens import digest_secret, new_secret
from games.refusals import Conflict


class Enrolled(NamedTuple):
    key: str
    terminal: Terminal


@transaction.atomic
def enrol_terminal(name: str, table_code: str, *, by: Actor, now: datetime) -> Enrolled:
    key = new_secret()
    details = {"table_code": table_code, "key_digest": digest_secret(key)}
    terminal, created = Terminal.objects.get_or_create(name=name, defaults=details)
    if not created:
        raise Conflict("terminal_name_taken", f"A terminal is already named {name}.", "name")
    record_for_casino(TerminalEnrolled(name=name, table=table_code), by=by, now=now)
    return Enrolled(key, terminal)


@transaction.atomic
def reissue_key(name: str, *, by: Actor, now: datetime) -> Enrolled:
    """Give a terminal a new key. The old one stops working, and its sign-ins end."""
    terminal, key = lock_terminal(name), new_secret()
    replace_key(terminal, key)
    TerminalCode.objects.filter(terminal=terminal).delete()
    record_for_casino(TerminalKeyReissued(name=name), by=by, now=now)
    return Enrolled(key, terminal)


@transaction.atomic
def set_terminal_active(name: str, active: bool, *, by: Actor, now: datetime) -> Terminal:
    terminal = lock_terminal(name)
    terminal.active = active
    terminal.save(update_fields=["active"])
    if not active:
        terminal.tokens.all().delete()
        TerminalCode.objects.filter(terminal=terminal, expires_at__gt=now).update(expires_at=now)
    record_for_casino(TerminalChanged(name=name, active=active), by=by, now=now)
    return terminal


def replace_key(terminal: Terminal, key: str) -> None:
    terminal.key_digest = digest_secret(key)
    terminal.save(update_fields=["key_digest"])
    terminal.tokens.all().delete()


def lock_terminal(name: str) -> Terminal:
    """Lock a terminal's row, which also guards its one-time code."""
    terminal = Terminal.objects.select_for_update(no_key=True).filter(name=name).first()
    if terminal is None:
        raise NotFound("unknown_terminal", f"No terminal is named {name}.")
    return terminal
