"""Every table at a glance, in the same few queries however many there are."""

from datetime import datetime
from typing import NamedTuple

from django.contrib.postgres.aggregates import ArrayAgg
from django.db.models import Count, Q

from accounting.house_win import HouseWin, add_up
from accounting.master_game import adjustments_of, buy_ins_of
from accounting.models import Account, WinTotal
from casino.alerts.reviewing import unreviewed
from casino.audit.clock import believed_end
from casino.reports import pricing, verdicts
from casino.reports.models import Verdict
from casino.reports.pace import Pace, milliseconds_between
from casino.rule_sets.catalogue import edges
from casino.tables.models import Seat, Table

_VERDICTS_A_LOOK = 10


class Glance(NamedTuple):
    """One table on the pit board. The figures are those of the open shift."""

    table: Table
    seats: int
    taken_seats: list[int]
    tray: int
    buy_ins: int
    won: HouseWin
    adjustments: int
    pace: Pace
    unlikely: list[str]
    alerts: int

    @property
    def seats_taken(self) -> int:
        return len(self.taken_seats)

    @property
    def needs_fill(self) -> bool:
        return self.table.is_low(self.tray)


def freshen() -> None:
    """Do a bounded share of pricing and judging, so that the board keeps up without a worker."""
    if waiting := pricing.unpriced_tables():
        pricing.price_batch(waiting)
    verdicts.judge_open_shifts(at_most=_VERDICTS_A_LOOK)


def glances(now: datetime, pit: str | None = None) -> list[Glance]:
    """A `Glance` at each table in service, or at each in one pit."""
    open_shifts = Table.objects.exclude(shift=None).values_list("shift_id", flat=True)
    seats = {
        code: (total, taken)
        for code, total, taken in Seat.objects.values_list("table_id").annotate(
            Count("pk"),
            taken=ArrayAgg("number", filter=~Q(sitting=None), order_by="number", default=[]),
        )
    }
    trays = dict(Account.objects.filter(kind=Account.Kind.TRAY).values_list("tray_id", "balance"))
    buy_ins, adjustments = buy_ins_of(open_shifts), adjustments_of(open_shifts)
    wins = add_up(WinTotal.objects.filter(shift_id__in=open_shifts), ["shift_id"], edges())
    unlikely = dict(Verdict.objects.filter(pk__in=open_shifts).values_list("pk", "unlikely"))
    alerts = dict(unreviewed().values_list("table").annotate(Count("pk")))
    tables = Table.objects.select_related("chain", "shift", "round").defer(
        "round__limits", "round__cards", "round__void", "round__sealed"
    )

    seen = []
    for table in tables.filter(Q(pit=pit) if pit else Q(), retired=False).order_by("code"):
        won = wins.get((table.shift_id,)) or HouseWin()
        time_open = 0
        if shift := table.shift:
            time_open = milliseconds_between(shift.opened_at, believed_end(now, shift.gaming_day))
        seen.append(
            Glance(
                table,
                *seats[table.code],
                tray=trays[table.tray_id],
                buy_ins=buy_ins.get(table.shift_id or 0, 0),
                won=won,
                adjustments=adjustments.get(table.shift_id or 0, 0),
                pace=Pace(won.rounds, won.hands, milliseconds_open=time_open),
                unlikely=unlikely.get(table.shift_id or 0, []),
                alerts=alerts.get(table.code, 0),
            )
        )
    return seen
