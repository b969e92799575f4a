"""Judging each open shift as it is played, for the pit board."""

from datetime import date

from django.db.models import F
from django.db.models.functions import Coalesce

from accounting.grouping import By, Grouping
from accounting.periods import Period
from casino.core.snapshots import snapshot
from casino.reports.believability import judge, play_by
from casino.reports.models import Verdict
from casino.tables.models import Table

CONFIDENCE = 0.999
"""Stricter than a report's, because a board looks at every table after every round."""


def judge_open_shifts(*, at_most: int | None = None) -> None:
    """Judge the open shifts with rounds priced since their last verdict, furthest behind first."""
    lag = F("bookmark__round_number") - Coalesce("shift__verdict__round_number", 0)
    behind = Table.objects.exclude(shift=None).annotate(lag=lag).filter(lag__gt=0).order_by("-lag")
    stale = list(behind.values_list("shift_id", "code", "bookmark__round_number")[:at_most])
    if not stale:
        return
    with snapshot():
        plays = play_by(
            Grouping(Period(date.min, date.max), [By.TABLE]),
            shift_id__in=[shift_id for shift_id, _, _ in stale],
        )
    flags = {group.table: judge(play, CONFIDENCE).flags for group, play in plays.items()}
    Verdict.objects.bulk_create(
        (
            Verdict(shift_id=shift_id, round_number=number, unlikely=flags.get(code, []))
            for shift_id, code, number in sorted(stale)
        ),
        update_conflicts=True,
        unique_fields=["shift"],
        update_fields=["round_number", "unlikely"],
    )
