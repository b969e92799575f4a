"""Check replay, settlements, ledger, totals and counts against each other.

Exits with 1 if any discrepancy has no approved explanation.
"""

from datetime import date
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.utils import timezone

from accounting.day_close import open_days
from accounting.models import Finding, Shift
from accounting.reconciliation.findings import IS_EXPLAINED
from casino.audit import clock, house_terms
from casino.audit.actors import COMMAND_LINE
from casino.management.base import FOUND_SOMETHING, CasinoCommand
from casino.management.progress import progress_bar
from casino.reconciliation import reconciling
from games.money import format_amount


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        days = parser.add_mutually_exclusive_group()
        days.add_argument(
            "--day",
            type=date.fromisoformat,
            metavar="YYYY-MM-DD",
            help="default: every day not yet closed",
        )
        days.add_argument("--all", action="store_true", dest="every_day", help="closed days too")

    def handle(self, day: date | None, every_day: bool, **options: Any) -> None:
        house_terms.require_as_recorded()
        days = {day} if day else {*open_days(), clock.today(timezone.now())}
        if every_day:
            days.update(Shift.objects.values_list("gaming_day", flat=True).distinct())
        if unexplained := sum(self._reconcile(each) for each in sorted(days)):
            raise CommandError(
                f"Unexplained discrepancies: {unexplained}.", returncode=FOUND_SOMETHING
            )

    def _reconcile(self, day: date) -> int:
        run = reconciling.request(day, by=COMMAND_LINE, now=timezone.now())
        with progress_bar(f"Reconciling {day}") as progress:
            reconciling.perform(run, clock=timezone.now, progress=progress)
        found = list(run.findings.annotate(explained=IS_EXPLAINED).order_by("id"))
        unexplained = sum(not finding.explained for finding in found)
        verdict = f"{len(found)} found, {unexplained} unexplained" if found else "nothing wrong"
        self.stdout.write(f"{day}: {run.rounds} rounds replayed, {verdict}.")
        for finding in found:
            self.stdout.write(f"  {_describe(finding)}{' Explained.' if finding.explained else ''}")
        return unexplained


def _describe(finding: Finding) -> str:
    within = {
        "shift": finding.shift,
        "round": finding.round_number,
        "seat": finding.seat,
        "bet": finding.bet_type,
    }
    place = ", ".join(
        [finding.table, *(f"{name} {value}" for name, value in within.items() if value)]
    )
    off_by = f" Off by {format_amount(finding.amount)}." if finding.amount else ""
    return f"[{finding.kind}] {place}: {finding.detail}{off_by}"
