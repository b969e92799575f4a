"""People, their rights, and terminals."""

from datetime import datetime
from http import HTTPStatus
from typing import Annotated

from pydantic import Field

from casino.api.calls import Call
from casino.api.operations import PUBLIC, Key, Routes
from casino.api.paging import Page, Paged, given, page_of
from casino.api.shapes import Answer, Body, Name, Password, TableCode, Username, example
from casino.api.signing import CodeClaim
from casino.staff import lock_outs, roster, terminal_codes, terminals
from casino.staff.models import TERMINAL_NAME_PATTERN, Member, Terminal
from casino.staff.rights import Right, Role, rights_of
from casino.tables import shifts
from casino.tables.state import find_table

routes = Routes("Staff")

_MUST_CHANGE = "The password can then do nothing but be replaced, at their next sign-in."


class NewMember(Body):
    model_config = example(
        username="dana", name="Dana Reyes", role="dealer", password="chosen by Dana"
    )

    username: Username
    name: Name
    role: Role
    password: Password
    must_change_password: bool = Field(False, description=_MUST_CHANGE)


class MemberChange(Body):
    model_config = example(active=False)

    name: Name | None = None
    role: Role | None = None
    active: bool | None = None
    password: Password | None = None
    must_change_password: bool | None = Field(
        None, description=f"{_MUST_CHANGE} Only a new password undoes it."
    )


class MemberAnswer(Answer):
    username: str
    name: str
    role: Role
    active: bool
    rights: list[Right]
    must_change_password: bool


class MemberFilter(Paged):
    role: Role | None = None


class LockOutAnswer(Answer):
    source: str
    kind: lock_outs.Kind
    who: str
    until: datetime


class LockOutSource(Body):
    model_config = example(source="name:dana")
    source: Name = Field(description="As the list of lock-outs gives it.")


class NewTerminal(Body):
    model_config = example(name="c4-01-screen", table="C4-01")

    name: Annotated[str, Field(pattern=TERMINAL_NAME_PATTERN)]
    table: TableCode


class TerminalChange(Body):
    active: bool


class TerminalAnswer(Answer):
    name: str
    table: str = Field(validation_alias="table_code")
    active: bool


class ListedTerminal(TerminalAnswer):
    code_expires_at: datetime | None = Field(
        description="When its unused one-time code expires, if it has one."
    )


class TerminalCodeAnswer(Answer):
    name: str
    table: str
    code: str = Field(description="Shown only now. It works once.")
    expires_at: datetime


class EnrolledTerminal(TerminalAnswer):
    key: str = Field(description="Shown only now. The terminal sends it with each sign-in.")


@routes.get("staff", Right.VIEW_STAFF)
def list_staff(call: Call, query: MemberFilter) -> Page[MemberAnswer]:
    """List who has which rights."""
    rows, following = page_of(
        call, query, Member.objects.filter(**given(role=query.role)), "username"
    )
    return Page(results=[_member(member) for member in rows], next=following)


@routes.post("staff", Right.MANAGE_STAFF, status=HTTPStatus.CREATED)
def hire(call: Call, body: NewMember) -> MemberAnswer:
    """Add a person."""
    return _member(roster.hire(**dict(body), by=call.actor, now=call.now))


@routes.patch("staff/{username}", Right.MANAGE_STAFF)
def change_member(call: Call, username: str, body: MemberChange) -> MemberAnswer:
    """Change a person's name, role or password, or disable them.

    Any change but a new name signs them out everywhere and lifts a lock-out. A dealer who is
    disabled or given another role leaves their table.
    """
    if body.active is False or body.role not in (None, Role.DEALER):
        shifts.stand_down(username, by=call.actor, now=call.now)
    changes = body.model_dump(exclude_none=True)
    return _member(roster.change_member(username, **changes, by=call.actor, now=call.now))


@routes.delete("staff/{username}/sessions", Right.MANAGE_STAFF)
def revoke_sessions(call: Call, username: str) -> MemberAnswer:
    """Sign a person out everywhere."""
    return _member(roster.revoke_tokens(username, by=call.actor, now=call.now))


@routes.get("lock-outs", Right.MANAGE_STAFF)
def list_lock_outs(call: Call) -> Page[LockOutAnswer]:
    """List the names, addresses and co-signers that too many wrong guesses have locked out."""
    return Page.of(LockOutAnswer, lock_outs.in_force(call.now))


@routes.post("lock-outs/lift", Right.MANAGE_STAFF)
def lift_lock_out(call: Call, body: LockOutSource) -> Page[LockOutAnswer]:
    """Lift a lock-out. The answer lists those that are left."""
    lock_outs.lift(body.source, by=call.actor, now=call.now)
    return list_lock_outs(call)


@routes.get("terminals", Right.VIEW_STAFF)
def list_terminals(call: Call, query: Paged) -> Page[ListedTerminal]:
    """List the terminals."""
    rows, following = page_of(call, query, Terminal.objects.all(), "name")
    unused = terminal_codes.unused()
    listed = [ListedTerminal(**vars(row), code_expires_at=unused.get(row.name)) for row in rows]
    return Page(results=listed, next=following)


@routes.post("terminals", Right.MANAGE_STAFF, status=HTTPStatus.CREATED, key=Key.EXEMPT)
def enrol_terminal(call: Call, body: NewTerminal) -> EnrolledTerminal:
    """Enrol a terminal for a table."""
    table = find_table(body.table, "table")
    key, terminal = terminals.enrol_terminal(body.name, table.code, by=call.actor, now=call.now)
    return EnrolledTerminal(**vars(terminal), key=key)


@routes.post("terminals/{name}/key", Right.MANAGE_STAFF, key=Key.EXEMPT)
def reissue_terminal_key(call: Call, name: str) -> EnrolledTerminal:
    """Give a terminal a new key, which ends its sessions."""
    key, terminal = terminals.reissue_key(name, by=call.actor, now=call.now)
    return EnrolledTerminal(**vars(terminal), key=key)


@routes.post("terminals/{name}/code", Right.MANAGE_STAFF, key=Key.EXEMPT)
def issue_terminal_code(call: Call, name: str) -> TerminalCodeAnswer:
    """Make a short one-time code, with which a terminal fetches a key.

    It replaces any earlier code. The terminal's present key works until the code is used.
    """
    issued = terminal_codes.issue(name, by=call.actor, now=call.now)
    return TerminalCodeAnswer.model_validate(issued)


@routes.post("terminal-keys", PUBLIC, status=HTTPStatus.CREATED, key=Key.EXEMPT)
def fetch_terminal_key(call: Call, body: CodeClaim) -> EnrolledTerminal:
    """Exchange a one-time code for a terminal's key, which replaces any earlier one."""
    key, terminal = terminal_codes.redeem(body.claim(call), now=call.now)
    return EnrolledTerminal(**vars(terminal), key=key)


@routes.patch("terminals/{name}", Right.MANAGE_STAFF)
def change_terminal(call: Call, name: str, body: TerminalChange) -> TerminalAnswer:
    """Disable a terminal, which ends its sessions, or enable it again."""
    return TerminalAnswer.model_validate(
        terminals.set_terminal_active(name, body.active, by=call.actor, now=call.now)
    )


def _member(member: Member) -> MemberAnswer:
    return MemberAnswer(**vars(member), rights=rights_of(member.role))
