"""Who voids rounds, and what those rounds would have paid."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from accounting.models import Shift, WinTotal
from accounting.periods import Period
from accounting.totals import Dealt, count_dealt
from casino.tables.models import Round


class VoidSigners(NamedTuple):
    dealer: str | None
    approver: str | None

    @property
    def sort_key(self) -> str:
        return f"{self.dealer or ''} {self.approver or ''}".strip()[:80]


@dataclass
class Voids:
    voids: int = 0
    settled_rounds: int | None = None
    house_would_have_won: int = 0
    house_would_have_lost: int = 0
    outcome_unknown: int = 0
    would_be_win: int = 0

    @property
    def rate(self) -> float | None:
        if self.settled_rounds is None:
            return None
        return self.voids / (self.voids + self.settled_rounds)


def voids_by(period: Period, *, dealer: bool, approver: bool) -> dict[VoidSigners, Voids]:
    """Void rounds by dealer, approver or both. Rounds cancelled before any bet are left out."""
    shifts = Shift.objects.filter(period.covers("tray__code"))
    lines: dict[VoidSigners, Voids] = defaultdict(Voids)
    for dealt_by, voided_by, approved_by, win in Round.objects.filter(
        shift__in=shifts, status=Round.Status.VOID
    ).values_list("dealer", "void__voided_by", "void__approved_by", "void__would_be__win"):
        if approved_by is None:
            continue
        # Either of the two may make the request while the other co-signs it.
        second_person = voided_by if approved_by == dealt_by else approved_by
        line = lines[
            VoidSigners(dealt_by if dealer else None, str(second_person) if approver else None)
        ]
        line.voids += 1
        if win is None:
            line.outcome_unknown += 1
        else:
            line.house_would_have_won += win > 0
            line.house_would_have_lost += win < 0
            line.would_be_win += win

    if dealer:
        dealt = count_dealt(WinTotal.objects.filter(period.covers("shift__tray__code")), ["dealer"])
        for signers, line in lines.items():
            line.settled_rounds = dealt.get((signers.dealer,), Dealt()).rounds
    return dict(lines)
