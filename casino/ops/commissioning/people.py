"""Planning staff and terminals, and the first passwords and codes that they are given."""

from datetime import datetime
from functools import partial
from typing import Any

from django.contrib.auth.hashers import make_password

from casino.audit.actors import COMMAND_LINE
from casino.ops.commissioning.entries import Entry
from casino.ops.commissioning.plan import FirstPassword, Plan, Step, described, differing, given
from casino.ops.commissioning.shapes import PersonTerms, TerminalTerms
from casino.staff import roster, short_secrets, terminal_codes, terminals
from casino.staff.models import Member, Terminal
from casino.staff.passwords import Hashed
from casino.staff.rights import Role
from casino.tables import shifts
from casino.tables.models import Table
from games.documents import quoted
from games.refusals import Conflict


def plan_staff(plan: Plan, *, new_passwords: bool) -> None:
    stored, waiting = Member.objects.in_bulk(), []
    # Managers first, so that one can replace another in one run.
    for entry in sorted(plan.file.staff, key=lambda entry: not _is_to_manage(entry)):
        if entry.terms is None:
            continue
        if member := stored.get(entry.key):
            is_active = entry.good.get("active", member.active)
            is_waiting = member.must_change_password and is_active
            _plan_change(plan, entry, entry.terms, member, renew=is_waiting and new_passwords)
            waiting += [member.pk] if is_waiting and not new_passwords else []
        elif entry.terms.active:
            act = partial(_hire, entry.terms, _first_password(plan, entry.terms))
            plan.steps.append(Step(entry, True, described(given(entry, "name", "role")), act))
        else:
            plan.notes.append(f"{entry.key} is not active, and so is not added.")
    plan.leave("staff", (name for name in stored if stored[name].active), plan.file.staff)
    if waiting:
        plan.notes.append(
            f"Yet to choose a password: {', '.join(sorted(waiting))}. "
            "If their first ones are lost, add --new-passwords."
        )
    managers = Member.objects.filter(role=Role.MANAGER, active=True)
    if not managers.exists() and not any(map(_is_to_manage, plan.file.staff)):
        plan.notes.append("The casino has no manager. Add one to the staff.")


def plan_terminals(plan: Plan, *, new_codes: bool) -> None:
    stored, unused, waiting = Terminal.objects.in_bulk(), terminal_codes.unused(), []
    tables = {*Table.objects.values_list("pk", flat=True), *(each.key for each in plan.file.tables)}
    for entry in plan.file.terminals:
        table, terminal = entry.good.get("table"), stored.get(entry.key)
        if table and table not in tables:
            plan.refuse(entry, f"There is no table {quoted(table)}.", "table")
        elif table and terminal and table != terminal.table_code:
            advice = "Disable it, and add one with another name."
            plan.refuse(entry, f"It belongs to {terminal.table_code} for good. {advice}", "table")
        elif entry.terms and terminal:
            is_waiting = entry.key in unused and entry.good.get("active", terminal.active)
            _plan_terminal_change(plan, entry, terminal, renew=is_waiting and new_codes)
            waiting += [entry.key] if is_waiting and not new_codes else []
        elif entry.terms:
            told = described(given(entry, "table", "active"))
            act = partial(_enrol, plan, entry.terms)
            plan.steps.append(Step(entry, True, told, act, [f"table {table}"]))
    plan.leave("terminals", (name for name in stored if stored[name].active), plan.file.terminals)
    if waiting:
        plan.notes.append(
            f"Yet to use a code: {', '.join(waiting)}. "
            "If their codes are lost or have expired, add --new-codes."
        )


def _is_to_manage(entry: Entry[PersonTerms]) -> bool:
    return entry.good.get("role") == Role.MANAGER and entry.good.get("active") is not False


def _first_password(plan: Plan, person: PersonTerms) -> Hashed:
    """Make a first password, and hash it now: hashing is slow, and no lock is held yet."""
    if plan.dry_run:
        return Hashed(make_password(None))
    password = short_secrets.new_password()
    plan.passwords.append(FirstPassword(person.username, person.name, person.role, password))
    return Hashed(make_password(password))


def _plan_change(
    plan: Plan, entry: Entry[PersonTerms], person: PersonTerms, member: Member, *, renew: bool
) -> None:
    changes = differing(given(entry, "name", "role", "active"), vars(member))
    told = described(changes, vars(member))
    if renew:
        changes |= {"password": _first_password(plan, person), "must_change_password": True}
        told.append("a new first password")
    if changes:
        plan.steps.append(Step(entry, False, told, partial(_change, member.pk, changes)))
        plan.locks.people.add(member.pk)
        plan.locks.tables.update(Table.objects.filter(dealer=member).values_list("pk", flat=True))


def _plan_terminal_change(
    plan: Plan, entry: Entry[TerminalTerms], terminal: Terminal, *, renew: bool
) -> None:
    changes = differing(given(entry, "active"), vars(terminal))

    def act(now: datetime) -> None:
        if changes:
            terminals.set_terminal_active(entry.key, changes["active"], by=COMMAND_LINE, now=now)
        if renew:
            plan.codes.append(terminal_codes.issue(entry.key, by=COMMAND_LINE, now=now))

    if told := described(changes, vars(terminal)) + ["a new code"] * renew:
        plan.steps.append(Step(entry, False, told, act))
        plan.locks.terminals.add(entry.key)


def _hire(person: PersonTerms, password: Hashed, now: datetime) -> None:
    roster.hire(
        person.username,
        name=person.name,
        role=Role(person.role),
        password=password,
        must_change_password=True,
        by=COMMAND_LINE,
        now=now,
    )


def _change(username: str, changes: dict[str, Any], now: datetime) -> None:
    if "password" in changes and not roster.find_member(username).must_change_password:
        raise Conflict("password_chosen", "They have just chosen their own. Run this again.")
    if changes.get("active") is False or changes.get("role", Role.DEALER) != Role.DEALER:
        shifts.stand_down(username, by=COMMAND_LINE, now=now)
    roster.change_member(username, **changes, by=COMMAND_LINE, now=now)


def _enrol(plan: Plan, terminal: TerminalTerms, now: datetime) -> None:
    """Enrol a terminal and issue its code. Nobody sees its first key, which the code replaces."""
    terminals.enrol_terminal(terminal.name, terminal.table, by=COMMAND_LINE, now=now)
    code = terminal_codes.issue(terminal.name, by=COMMAND_LINE, now=now)
    if terminal.active:
        plan.codes.append(code)
    else:
        terminals.set_terminal_active(terminal.name, False, by=COMMAND_LINE, now=now)
