"""Planning the chart of accounts."""

from datetime import datetime
from functools import partial

from accounting.chart import ChartHistory, GlAccount, Scope
from accounting.journal import ACCOUNTS
from casino.audit.actors import COMMAND_LINE
from casino.ops.commissioning.plan import Plan, Step, described, differing, given
from casino.ops.commissioning.tables import pit_named
from casino.tables.chart_of_accounts import map_account


def plan_chart(plan: Plan) -> None:
    chart = ChartHistory().on()
    unmentioned, numbered = set(chart), set(chart)
    for entry in plan.file.chart:
        pit = pit_named(plan, entry) if "pit" in entry.good else None
        if entry.terms is None or entry.subject in plan.faulty:
            continue
        scope = Scope(entry.terms.account, entry.terms.game, pit)
        unmentioned.discard(scope)
        number, name = chart.get(scope, (None, None))
        present = {"gl_number": number, "gl_name": name}
        wanted = given(entry, *present) if entry.terms.gl_number else {"gl_number": None}
        mapped = None
        if entry.terms.gl_number:
            mapped = GlAccount(entry.terms.gl_number, wanted.get("gl_name", name))
        numbered = numbered | {scope} if mapped else numbered - {scope}
        if changes := differing(wanted, present):
            # A new pit exists only once one of its tables does.
            needs = [
                each.subject
                for each in plan.file.tables
                if pit and str(each.good.get("pit")).lower() == pit.lower()
            ]
            told = described(changes, present if number else None)
            act = partial(_map, scope, mapped)
            plan.steps.append(Step(entry, not number, told, act, [*needs, f"game {scope.game}"]))
    plan.leave("lines of the chart", map(str, unmentioned), [])
    unmapped = [account for account in ACCOUNTS if Scope(account) not in numbered]
    if plan.file.chart and unmapped:
        plan.notes.append(f"Accounts with no number for the whole floor: {', '.join(unmapped)}.")


def _map(scope: Scope, mapped: GlAccount | None, now: datetime) -> None:
    map_account(scope, mapped, by=COMMAND_LINE, now=now)
