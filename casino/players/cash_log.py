"""The cash log: a line for each person and gaming day whose cash reaches the logging threshold."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import Any, NamedTuple

from django.conf import settings
from django.db.models import Q, QuerySet, Sum, TextField, Value
from django.db.models.functions import Cast, Concat, LPad

from accounting.periods import Period
from accounting.pits import FloorPlan
from casino.players import cash, identity, identity_checks, papers
from casino.players.cash import DayTotal
from casino.players.models import CashEntry, ClosedCashLine, IdentityCheck
from casino.players.papers import Completeness


class Line(NamedTuple):
    gaming_day: date
    player_id: int
    name: str | None
    cash_in: int
    cash_out: int
    flagged: bool
    identity_check: IdentityCheck | None
    identification_needed: bool

    @property
    def identity(self) -> Completeness | None:
        return papers.completeness(self.identity_check) if self.identity_check else None


def running_totals(period: Period, *, flagged_only: bool = False) -> QuerySet[Any, Any]:
    """The log as it stands now: rows of `DayTotal`'s fields, then a unique `position` to sort by.

    A table or pit picks those who paid cash there. Their totals are still the whole casino's.
    """
    entries = CashEntry.objects.filter(gaming_day__range=(period.first, period.last))
    least = settings.CASINO_CASH_REPORT_ABOVE + 1
    if not flagged_only:
        least = min(least, settings.CASINO_CASH_LOG_FROM)
    totals = cash.totals_of(entries).filter(Q(cash_in__gte=least) | Q(cash_out__gte=least))
    if period.table or period.pit:
        paid_there = Sum("amount", filter=period.covers("table"))
        totals = totals.alias(there=paid_there).filter(there__gt=0)
    placed: QuerySet[Any, Any] = totals.annotate(position=_position("person"))
    return placed.values_list("person", "gaming_day", "cash_in", "cash_out", "position", named=True)


def kept_lines(period: Period, *, flagged_only: bool = False) -> QuerySet[Any, Any]:
    """The lines stored when these days closed, for `line_of`, each with a `position`."""
    lines = ClosedCashLine.objects.filter(
        Q(tables__contains=[period.table]) if period.table else Q(),
        Q(flagged=True) if flagged_only else Q(),
        gaming_day__range=(period.first, period.last),
    )
    if period.pit:
        lines = lines.filter(_in_pit(period.pit, lines.values_list("gaming_day", flat=True)))
    return lines.select_related("identity_check").annotate(position=_position("player_id"))


def line_of(kept: ClosedCashLine) -> Line:
    line = Line._make(getattr(kept, name) for name in Line._fields)
    if kept.identification_needed is None:
        return line._replace(identification_needed=kept.flagged and not kept.identity_check)
    return line


def lines_for(rows: Iterable[Any]) -> list[Line]:
    """Build the log's lines from rows that begin with `DayTotal`'s fields."""
    totals = [DayTotal(*row[:4]) for row in rows]
    players = identity.current_of({total.player for total in totals})
    checks = cash.identity_checks(totals)
    return [
        Line(
            total.gaming_day,
            total.player,
            players[total.player].name or players[total.player].description,
            total.cash_in,
            total.cash_out,
            total.flagged,
            check,
            total.flagged and not identity_checks.suffices(check),
        )
        for total in totals
        for check in [checks.get((total.player, total.gaming_day))]
    ]


def entries_behind(lines: list[Line]) -> QuerySet[CashEntry]:
    """The entries behind these lines, in order of time.

    It may include extras: any of these people's entries on any of these days.
    """
    entries = CashEntry.objects.filter(
        player__in=identity.records_of([line.player_id for line in lines]),
        gaming_day__in={line.gaming_day for line in lines},
        voided_at=None,
    )
    return entries.select_related("player").order_by("at", "pk")


def checks_owed(period: Period) -> list[Line]:
    """The flagged lines that still need an identity check. A refusal counts as done."""
    flagged = lines_for(running_totals(period, flagged_only=True))
    return [
        line
        for line in flagged
        if line.identification_needed and line.identity is not Completeness.REFUSED
    ]


def keep(period: Period) -> None:
    """Store the log's lines for days that are closing, so that they never change."""
    bought_at = defaultdict(set)
    for entry in CashEntry.objects.filter(
        gaming_day__range=(period.first, period.last), table__isnull=False, voided_at=None
    ).values_list("gaming_day", "player__merged_into", "player", "table"):
        day, merged_into, player, table = entry
        bought_at[day, merged_into or player].add(str(table))
    ClosedCashLine.objects.bulk_create(
        ClosedCashLine(**line._asdict(), tables=sorted(bought_at[line.gaming_day, line.player_id]))
        for line in lines_for(running_totals(period))
    )


def _in_pit(pit: str, gaming_days: Iterable[date]) -> Q:
    plan, chosen = FloorPlan(), Q(pk__in=[])
    for day in set(gaming_days):
        if tables := plan.tables_of(pit, day):
            chosen |= Q(gaming_day=day, tables__has_any_keys=tables)
    return chosen


def _position(person: str) -> Concat:
    day, number = Cast("gaming_day", TextField()), Cast(person, TextField())
    return Concat(day, LPad(number, 12, Value("0")), output_field=TextField())
