"""The master game report: each shift's money as counted, beside its bets as settled."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, NamedTuple

from django.db.models import F, QuerySet, Sum

from accounting.ledger import DROP, signed_into
from accounting.models import Adjustment, Restatement, Shift, Slip, Transfer, WinTotal
from accounting.periods import Period
from accounting.prepared import among
from accounting.shifts import names_of


@dataclass(frozen=True)
class ShiftResult:
    """One shift's line of the master game report. A figure that awaits a count is None."""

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
    unrecorded_win: int = 0
    """The house's win on rounds that were played on paper while the system was down."""
    markers_issued: int = 0
    marker_cash: int = 0
    """Cash that repaid markers at this table, and so went into the drop box."""
    marker_chips: int = 0
    hand_pays: int = 0
    """Winnings that stayed in the tray, because the cage pays them."""
    rated: bool = False
    """True at a rated table. No bet is booked there, so it has no game win and no over/short."""
    game: str | None = None
    shift_name: str | None = None

    @property
    def markers_repaid(self) -> int:
        return self.marker_cash + self.marker_chips

    @property
    def cash_taken(self) -> int:
        """What the drop box should hold."""
        return self.buy_ins + self.marker_cash

    @property
    def statistical_drop(self) -> int | None:
        return None if self.drop is None else self.drop + self.markers_issued - self.marker_cash

    @property
    def win(self) -> int | None:
        if self.closer is None or self.drop is None:
            return None
        on_paper = self.markers_issued - self.markers_repaid - self.hand_pays
        return self.closer + self.credits + self.drop + on_paper - self.opener - self.fills

    @property
    def hold(self) -> float | None:
        return self.win / self.drop if self.win is not None and self.drop else None

    @property
    def statistical_hold(self) -> float | None:
        drop = self.statistical_drop
        return self.win / drop if self.win is not None and drop else None

    @property
    def over_short(self) -> int | None:
        if self.win is None or self.rated:
            return None
        return self.win - self.game_win - self.unrecorded_win

    @property
    def unexplained(self) -> int | None:
        return None if self.over_short is None else self.over_short - self.adjustments

    @property
    def counted(self) -> bool:
        return self.win is not None


class LateChange(NamedTuple):
    gaming_day: date
    table: str
    shift: int
    shift_gaming_day: date
    amends: int
    game: str | None
    figure: str
    change: int
    win: int


_Added = tuple[tuple[int, str], int]
_OF_A_SHIFT = (
    *("id", "tray__code", "number", "gaming_day", "opened_at", "closed_at"),
    *("opener__amount", "closer__amount", "drop", "rated", "game"),
)
_INTO_WIN = {
    **dict.fromkeys(("closer", "credits", "drop", "markers_issued"), 1),
    **dict.fromkeys(("opener", "fills", "marker_cash", "marker_chips", "hand_pays"), -1),
}
_PAPER_FIGURES: dict[str, str] = {
    Transfer.Kind.MARKER_LENT: Restatement.Figure.MARKERS_ISSUED,
    Transfer.Kind.MARKER_CASH: Restatement.Figure.MARKER_CASH,
    Transfer.Kind.MARKER_CHIPS: Restatement.Figure.MARKER_CHIPS,
    Transfer.Kind.AWARD_HELD: Restatement.Figure.HAND_PAYS,
}


def shifts_in(period: Period) -> QuerySet[Shift]:
    shifts = Shift.objects.filter(period.covers("tray__code"))
    return shifts.select_related("tray", "opener", "closer").order_by("id")


def buy_ins_of(shift_ids: Iterable[int]) -> dict[int, int]:
    """Cash buy-ins by shift id, net of corrections."""
    cash = Transfer.objects.filter(
        shift_id__in=shift_ids, kind=Transfer.Kind.CASH_IN, round_number=None
    )
    into_box = signed_into(DROP)
    return dict(cash.values_list("shift_id").annotate(net=Sum(into_box)))


def adjustments_of(shift_ids: Iterable[int]) -> dict[int, int]:
    """By shift id, the house's gain from mispays and corrections that moved chips."""
    in_chips = Adjustment.objects.filter(shift_id__in=shift_ids, method=Adjustment.Method.CHIPS)
    return dict(in_chips.values_list("shift_id").annotate(Sum("win")))


def _paper_figures(shift_ids: Iterable[int]) -> list[_Added]:
    """By shift id and figure, markers and hand pays as they were first entered."""
    moved = Transfer.objects.filter(
        shift_id__in=shift_ids, kind__in=_PAPER_FIGURES, round_number=None, amends=None
    )
    sums = moved.values_list("shift_id", "kind").annotate(Sum("amount"))
    return [((shift_id, str(_PAPER_FIGURES[kind])), amount) for shift_id, kind, amount in sums]


def _restated(shift_ids: Iterable[int]) -> list[_Added]:
    """By shift id and figure, what was added to each while its day was open."""
    own = Restatement.objects.filter(shift_id__in=shift_ids, gaming_day=F("shift__gaming_day"))
    sums = own.values_list("shift_id", "figure").annotate(Sum("amount"))
    return [((shift_id, figure), amount) for shift_id, figure, amount in sums]


def changes_to_closed_days(period: Period) -> list[LateChange]:
    """What was posted in the period to put right the counted win of a day that had closed."""
    late = Restatement.objects.filter(period.covers("shift__tray__code")).exclude(
        gaming_day=F("shift__gaming_day")
    )
    return [
        LateChange._make((*place, figure, amount, _INTO_WIN.get(figure, 0) * amount))
        for *place, figure, amount in late.order_by("id").values_list(
            *("gaming_day", "shift__tray__code", "shift__number", "shift__gaming_day", "amends"),
            *("shift__game", "figure", "amount"),
        )
    ]


def results_of(shifts: Sequence[Shift]) -> list[ShiftResult]:
    results = results_by_id(Shift.objects.filter(pk__in=among(shift.pk for shift in shifts)))
    return [results[shift.pk] for shift in shifts]


def results_by_id(shifts: QuerySet[Shift]) -> dict[int, ShiftResult]:
    """Each shift's result by id. It builds no `Shift` objects, which would double the work."""
    rows = list(shifts.values_list(*_OF_A_SHIFT, named=True))
    ids = among(row.id for row in rows)

    def by_shift(rows: QuerySet[Any], amount: str) -> dict[int, int]:
        return dict(rows.filter(shift_id__in=ids).values_list("shift_id").annotate(Sum(amount)))

    slips = Slip.objects.filter(voided_at=None)
    fills = by_shift(slips.filter(kind=Slip.Kind.FILL), "amount")
    credits_ = by_shift(slips.filter(kind=Slip.Kind.CREDIT), "amount")
    game_wins = by_shift(WinTotal.objects.all(), "win")
    buy_ins, adjustments, names = buy_ins_of(ids), adjustments_of(ids), names_of(ids)
    added: dict[int, dict[str, int]] = defaultdict(dict)
    for (shift_id, figure), amount in (*_paper_figures(ids), *_restated(ids)):
        added[shift_id][figure] = added[shift_id].get(figure, 0) + amount

    def result(row: Any) -> ShiftResult:
        figures = {
            "opener": row.opener__amount,
            "fills": fills.get(row.id, 0),
            "credits": credits_.get(row.id, 0),
            "drop": row.drop,
            "closer": row.closer__amount,
        }
        for figure, amount in added.get(row.id, {}).items():
            figures[figure] = figures.get(figure, 0) + amount
        return ShiftResult(
            table=row.tray__code,
            shift=row.number,
            gaming_day=row.gaming_day,
            opened_at=row.opened_at,
            closed_at=row.closed_at,
            buy_ins=buy_ins.get(row.id, 0),
            game_win=game_wins.get(row.id, 0),
            adjustments=adjustments.get(row.id, 0),
            rated=row.rated,
            game=row.game,
            shift_name=names.get(row.id),
            **figures,
        )

    return {row.id: result(row) for row in rows}
