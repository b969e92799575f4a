"""What players owe on markers, and the numbered papers that say so.

Whatever changes a debt ends its marker, and a new one is written for the rest. Callers hold the
player's lock, which keeps two tables from acting on one person's credit at once.
"""

from collections.abc import Collection
from datetime import date
from typing import Any, NamedTuple

from django.db.models import OuterRef, Q, QuerySet, Subquery, Sum
from django.db.models.functions import Coalesce

from accounting import locks
from accounting.ledger import CAGE_MARKERS, MARKERS, Book, Place
from accounting.models import CreditLine, Handover, Loan, Marker
from accounting.series import next_number


class Credit(NamedTuple):
    limit: int
    owed: int

    @property
    def available(self) -> int:
        return max(0, self.limit - self.owed)


class Signed(NamedTuple):
    """A marker's two signers, the event that is about to log it, and its gaming day."""

    written_by: str
    approved_by: str | None
    event: int
    gaming_day: date


def credit_of(player_ids: Collection[int]) -> Credit:
    """One person's credit limit and debt, over all their player records. The latest limit holds."""
    line = CreditLine.objects.filter(player_id__in=player_ids).order_by("id").last()
    theirs = Marker.objects.filter(loan__player_id__in=player_ids, ending=None)
    return Credit(line.limit if line else 0, theirs.aggregate(all=Sum("amount", default=0))["all"])


def with_custody(after: date = date.max) -> QuerySet[Any]:
    """Markers, annotated with `at_cage`: whether the cage held each at the end of that day."""
    handovers = Handover.objects.filter(loan=OuterRef("loan"), gaming_day__lte=after)
    last = Subquery(handovers.order_by("-id").values("to_cage")[:1])
    return Marker.objects.annotate(at_cage=Coalesce(last, False))


def outstanding(after: date = date.max) -> QuerySet[Any]:
    """The markers that were open at the end of that gaming day or, by default, are open now."""
    ended_since = Q() if after == date.max else Q(ended_on__gt=after)
    return with_custody(after).filter(Q(ending=None) | ended_since, gaming_day__lte=after)


def holder_of(loan: Loan) -> Place:
    last = loan.handovers.order_by("id").last()
    return CAGE_MARKERS if last and last.to_cage else MARKERS


def latest_of(loan: Loan) -> Marker:
    return loan.markers.latest("number")


def owed_on(marker: Marker) -> int:
    return 0 if marker.ending else marker.amount


def write(
    book: Book, loan: Loan, amount: int, signed: Signed, replaces: Marker | None = None
) -> Marker:
    return Marker.objects.create(
        number=next_number(Marker.objects, locks.Lock.MARKER_SERIES),
        loan=loan,
        replaces=replaces,
        amount=amount,
        tray_id=book.tray_id,
        written_at=book.now,
        **signed._replace(gaming_day=day_for(signed.gaming_day, replaces))._asdict(),
    )


def replace(
    book: Book, marker: Marker, rest: int, ending: Marker.Ending, signed: Signed
) -> Marker | None:
    """End a loan's latest marker if it is open, and write one for any `rest`."""
    if not marker.ending:
        marker.ending, marker.ended_on = ending, day_for(signed.gaming_day, marker)
        marker.ended_at, marker.ended_by = book.now, signed.written_by
        marker.save()
    return write(book, marker.loan, rest, signed, marker) if rest else None


def day_for(posted_to: date, earlier: Marker | None) -> date:
    """The gaming day for a loan's next paper, which is never before that of the `earlier` one.

    It could otherwise be, because a table whose shift runs late is a day behind the others.
    """
    return max(posted_to, (earlier.ended_on or earlier.gaming_day) if earlier else date.min)
