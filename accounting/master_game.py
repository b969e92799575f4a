"""The master game report: each shift's money as counted, beside its bets as settled."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, NamedTuple

from django.db.models import F, QuerySet, Sum

from accounting.ledger import DROP, signed_into
from accounting.models import Adjustment, Restatement, Shift, Slip, Transfer, WinTotal
from accounting.periods import Period
from accounting.shifts import names_of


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
    unrecorded_win: int = 0
    """Of the rounds that were played while the system was down."""
    markers_issued: int = 0
    marker_cash: int = 0
    """Repaid here, into the drop box."""
    marker_chips: int = 0
    hand_pays: int = 0
    """Winnings that stayed in the tray, because the cage pays them."""
    rated: bool = False
    """No bet is booked, so there is no game win to be over or short of."""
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
    """By shift id. A correction moves what was typed too much back out of the box."""
    cash = Transfer.objects.filter(
        shift_id__in=shift_ids, kind=Transfer.Kind.CASH_IN, round_number=None
    )
    into_box = signed_into(DROP)
    return dict(cash.values_list("shift_id").annotate(net=Sum(into_box)))


def adjustments_of(shift_ids: Iterable[int]) -> dict[int, int]:
    """By shift id, the house's gain from mispays and corrections that moved chips."""
    in_chips = Adjustment.objects.filter(shift_id__in=shift_ids, method=Adjustment.Method.CHIPS)
    return dict(in_chips.values_list("shift_id").annotate(Sum("win")))


def paper_figures(shift_ids: Iterable[int]) -> Counter[tuple[int, str]]:
    """By shift id and figure, markers and hand pays as they were first entered."""
    moved = Transfer.objects.filter(
        shift_id__in=shift_ids, kind__in=_PAPER_FIGURES, round_number=None, amends=None
    )
    sums = moved.values_list("shift_id", "kind").annotate(Sum("amount"))
    return Counter({(shift, _PAPER_FIGURES[kind]): amount for shift, kind, amount in sums})


def restated_figures(shifts: Sequence[Shift]) -> Counter[tuple[int, str]]:
    """By shift id and figure, what was added to each while its day was open."""
    own = Restatement.objects.filter(shift__in=shifts, gaming_day=F("shift__gaming_day"))
    sums = own.values_list("shift_id", "figure").annotate(Sum("amount"))
    return Counter({(shift_id, figure): amount for shift_id, figure, amount in sums})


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
    ids = [shift.pk for shift in shifts]

    def by_shift(rows: QuerySet[Any], amount: str) -> dict[int, int]:
        mine = rows.filter(shift_id__in=ids)
        return dict(mine.values_list("shift_id").annotate(Sum(amount)))

    slips = Slip.objects.filter(voided_at=None)
    fills = by_shift(slips.filter(kind=Slip.Kind.FILL), "amount")
    credits_ = by_shift(slips.filter(kind=Slip.Kind.CREDIT), "amount")
    buy_ins = buy_ins_of(ids)
    game_wins = by_shift(WinTotal.objects.all(), "win")
    adjustments = adjustments_of(ids)
    restated, papers, names = restated_figures(shifts), paper_figures(ids), names_of(ids)

    def figure(shift: Shift, name: str, first_written: int) -> int:
        return first_written + restated[shift.pk, name]

    return [
        ShiftResult(
            table=shift.tray.code,
            shift=shift.number,
            gaming_day=shift.gaming_day,
            opened_at=shift.opened_at,
            closed_at=shift.closed_at,
            opener=figure(shift, "opener", shift.opener.amount),
            fills=figure(shift, "fills", fills.get(shift.pk, 0)),
            credits=figure(shift, "credits", credits_.get(shift.pk, 0)),
            buy_ins=buy_ins.get(shift.pk, 0),
            drop=None if shift.drop is None else figure(shift, "drop", shift.drop),
            closer=figure(shift, "closer", shift.closer.amount) if shift.closer else None,
            game_win=game_wins.get(shift.pk, 0),
            adjustments=adjustments.get(shift.pk, 0),
            unrecorded_win=figure(shift, "unrecorded_win", 0),
            markers_issued=figure(shift, "markers_issued", papers[shift.pk, "markers_issued"]),
            marker_cash=figure(shift, "marker_cash", papers[shift.pk, "marker_cash"]),
            marker_chips=figure(shift, "marker_chips", papers[shift.pk, "marker_chips"]),
            hand_pays=figure(shift, "hand_pays", papers[shift.pk, "hand_pays"]),
            rated=shift.rated,
            game=shift.game,
            shift_name=names.get(shift.pk),
        )
        for shift in shifts
    ]
