"""Making the casino match a set-up file, all of it or none."""

from collections.abc import Callable
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from accounting import locks
from accounting.models import Jackpot
from casino.ops.commissioning import accounts, games, house, people, tables
from casino.ops.commissioning.faults import Faulty
from casino.ops.commissioning.plan import Locks, Plan, Step
from casino.ops.commissioning.reading import SetupFile
from casino.staff import roster
from casino.staff.models import Member, Terminal
from casino.tables.models import Table
from games.refusals import Refusal


def make_plan(
    file: SetupFile, *, dry_run: bool = False, new_passwords: bool = False, new_codes: bool = False
) -> Plan:
    """Compare the file with the casino, only reading and taking no lock.

    Each step comes after the steps that it needs.
    """
    plan = Plan(file, dry_run or bool(file.faults), faults=[*file.faults], notes=[*file.notes])
    for entries in (file.games, file.jackpots, file.tables):
        plan.faulty.update(entry.subject for entry in entries if entry.terms is None)
    house.plan_house(plan)
    rule_sets = games.plan_rule_sets(plan)
    games.plan_games(plan)
    games.plan_jackpots(plan)
    tables.plan_tables(plan, rule_sets)
    people.plan_terminals(plan, new_codes=new_codes)
    people.plan_staff(plan, new_passwords=new_passwords)
    accounts.plan_chart(plan)
    return plan


@transaction.atomic
def apply(plan: Plan, *, before_commit: Callable[[], None]) -> None:
    """Every step is tried, so that all refusals are known. A dry run then undoes them all.

    `before_commit` hands over the passwords and codes. If it fails, nothing is changed.
    """
    if plan.steps:
        _lock(plan.locks)
    now = timezone.now()
    for step in plan.steps:
        _attempt(plan, step, now)
    if plan.faults:
        raise Faulty(plan.faults)
    if plan.dry_run:
        transaction.set_rollback(True)
    else:
        before_commit()
        house.keep_settings(plan.settings)


def _attempt(plan: Plan, step: Step, now: datetime) -> None:
    if plan.faulty.isdisjoint(step.needs):
        try:
            with transaction.atomic():
                step.act(now)
            return
        except Refusal as refusal:
            own = step.entry.fault(refusal.detail, refusal.field)
            plan.faults.append(step.blame(refusal) if step.blame else own)
    plan.faulty.add(step.entry.subject)


def _lock(wanted: Locks) -> None:
    """Take all the locks now, since the first step locks the casino's log, which must come last.

    Play goes on at every table that does not change.
    """
    for lock in (locks.Lock.CHART, locks.Lock.RULE_SET_VERSIONS, locks.Lock.RATED_GAMES):
        locks.take(lock)
    if wanted.people:
        roster.lock_managers()
    for rows in (
        Member.objects.filter(pk__in=wanted.people).order_by("pk"),
        Terminal.objects.filter(pk__in=wanted.terminals).order_by("pk"),
        Table.objects.filter(pk__in=wanted.tables).order_by("pk"),
        Jackpot.objects.filter(name__in=wanted.jackpots).order_by("name"),
    ):
        list(rows.select_for_update(no_key=True).values_list("pk"))
