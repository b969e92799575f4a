"""The master game report: each shift's money as counted, beside its bets as settled."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from django.db.models import Case, F, QuerySet, Sum, When

from accounting.ledger import DROP
from accounting.models import Adjustment, Shift, Slip, Transfer, WinTotal
from accounting.periods import Period


@dataclass(frozen=True)
class ShiftResult:
    """A figure that awaits a count is None."""

    table: str
    shift: int
    gaming_day: date
    opened_at: datetime
    closed_at: datetime | None
    opener: int
    fills: int
    credits: int
    buy_ins: int
    drop: int | None
    closer: int | None
    game_win: int
    adjustments: int
    """The house's gain from mispays and corrections that moved chips."""

    @property
    def win(self) -> int | None:
        if self.closer is None or self.drop is None:
            return None
        return self.closer + self.credits + self.drop - self.opener - self.fills

    @property
    def hold(self) -> float | None:
        return self.win / self.drop if self.win is not None and self.drop else None

    @property
    def over_short(self) -> int | None:
        return None if self.win is None else self.win - self.game_win

    @property
    def unexplained(self) -> int | None:
        return None if self.over_short is None else self.over_short - self.adjustments

    @property
    def counted(self) -> bool:
        return self.win is not None


def shifts_in(period: Period) -> QuerySet[Shift]:
    shifts = Shift.objects.filter(period.covers("tray__code"))
    return shifts.select_related("tray", "opener", "closer").order_by("id")


def buy_ins_of(shift_ids: Iterable[int]) -> dict[int, int]:
    """By shift id. A correction moves what was typed too much back out of the box."""
    cash = Transfer.objects.filter(
        shift_id__in=shift_ids, kind=Transfer.Kind.CASH_IN, round_number=None
    )
    into_box = Case(When(destination__kind=DROP.kind, then=F("amount")), default=-F("amount"))
    return dict(cash.values_list("shift_id").annotate(net=Sum(into_box)))


def adjustments_of(shift_ids: Iterable[int]) -> dict[int, int]:
    """By shift id, the house's gain from mispays and corrections that moved chips."""
    in_chips = Adjustment.objects.filter(shift_id__in=shift_ids, method=Adjustment.Method.CHIPS)
    return dict(in_chips.values_list("shift_id").annotate(Sum("win")))


def results_of(shifts: Sequence[Shift]) -> list[ShiftResult]:
    def by_shift(rows: QuerySet[Any], amount: str) -> dict[int, int]:
        mine = rows.filter(shift_id__in=[shift.pk for shift in shifts])
        return dict(mine.values_list("shift_id").annotate(Sum(amount)))

    slips = Slip.objects.filter(voided_at=None)
    fills = by_shift(slips.filter(kind=Slip.Kind.FILL), "amount")
    credits_ = by_shift(slips.filter(kind=Slip.Kind.CREDIT), "amount")
    buy_ins = buy_ins_of([shift.pk for shift in shifts])
    game_wins = by_shift(WinTotal.objects.all(), "win")
    adjustments = adjustments_of([shift.pk for shift in shifts])
    return [
        ShiftResult(
            table=shift.tray.code,
            shift=shift.number,
            gaming_day=shift.gaming_day,
            opened_at=shift.opened_at,
            closed_at=shift.closed_at,
            opener=shift.opener.amount,
            fills=fills.get(shift.pk, 0),
            credits=credits_.get(shift.pk, 0),
            buy_ins=buy_ins.get(shift.pk, 0),
            drop=shift.drop,
            closer=shift.closer.amount if shift.closer else None,
            game_win=game_wins.get(shift.pk, 0),
            adjustments=adjustments.get(shift.pk, 0),
        )
        for shift in shifts
    ]
