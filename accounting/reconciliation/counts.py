"""Checks the books against the chips and cash that people counted."""

from collections.abc import Iterator, Sequence
from functools import partial

from django.db.models import OuterRef, Subquery

from accounting.master_game import ShiftResult
from accounting.models import Restatement, Shift
from accounting.reconciliation.discrepancies import Check, Discrepancy, versus


def compare_counts(
    shifts: Sequence[Shift], results: Sequence[ShiftResult], tolerance: int
) -> Iterator[Discrepancy]:
    before = Shift.objects.filter(tray=OuterRef("tray"), number=OuterRef("number") - 1)
    # An amendment to the previous closer counts, unless it was made after this day had closed.
    amended = Restatement.objects.filter(
        figure=Restatement.Figure.CLOSER, shift__tray__in={shift.tray_id for shift in shifts}
    ).select_related("shift")
    last_closers = dict(
        Shift.objects.filter(pk__in=[shift.pk for shift in shifts])
        .annotate(last_closer=Subquery(before.values("closer__amount")))
        .values_list("pk", "last_closer")
    )
    for shift in shifts:
        if last_closers[shift.pk] is not None:
            last_closers[shift.pk] += sum(
                each.amount
                for each in amended
                if (each.shift.tray_id, each.shift.number + 1) == (shift.tray_id, shift.number)
                and each.known_from <= shift.gaming_day
            )
    for shift, result in zip(shifts, results, strict=True):
        for variance in _variances(result, last_closers[shift.pk]):
            if abs(variance.amount) > tolerance:
                yield variance


def _variances(result: ShiftResult, last_closer: int | None) -> Iterator[Discrepancy]:
    variance = partial(Discrepancy, table=result.table, shift=result.shift)
    if last_closer is not None:
        detail = versus("The opener is", result.opener, "the last closer was", last_closer)
        yield variance(Check.OPENER, detail=detail, amount=result.opener - last_closer)
    if result.drop is None or result.win is None:
        return
    drop_variance = result.drop - result.cash_taken
    taken = "buy-ins and marker payments" if result.marker_cash else "buy-ins"
    detail = versus("The drop counts", result.drop, f"the {taken} come to", result.cash_taken)
    # A rated table keys only some of its buy-ins, but those must be in the box.
    if drop_variance < 0 or not result.rated:
        yield variance(Check.DROP, detail=detail, amount=drop_variance)
    if result.rated:
        return
    # Cash missing from the box lowers the counted win too. It is one variance, not two.
    expected = result.game_win + result.unrecorded_win + result.adjustments + drop_variance
    detail = versus("The counted win is", result.win, "bets, adjustments and drop give", expected)
    yield variance(Check.COUNTED_WIN, detail=detail, amount=result.win - expected)
