"""How far each table's log and rounds have been checked, and finding what has come since."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any, NamedTuple

from django.db.models import F, Func, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from accounting.reconciliation.discrepancies import Check, Discrepancy
from casino.audit.events.play import RoundOpened
from casino.audit.models import Chain, Event
from casino.tables.models import Round


class Mark(NamedTuple):
    """The end of one chain at one instant. A table's events and rounds commit in order."""

    chain: str
    number: int = 0
    digest: str | None = None
    gaming_day: date | None = None
    last_round: int = 0
    last_ended: int = 0

    def later_events(self) -> QuerySet[Event]:
        return Event.objects.filter(chain=self.chain, number__gt=self.number)

    def later_rounds(self) -> QuerySet[Round]:
        """The rounds that had not ended at this mark, including the one then in play."""
        return Round.objects.filter(table_id=self.chain, number__gt=self.last_ended)

    def opening(self) -> int | None:
        """The number of the event that opened the round that was in play."""
        if self.last_round == self.last_ended:
            return None
        its_events = Event.objects.filter(chain=self.chain, round_number=self.last_round)
        told = its_events.values_list("kind", "number")
        return min((number for kind, number in told if kind == RoundOpened.kind), default=None)


class Marks(dict[str, Mark]):
    """Marks by chain. A chain without one has not been checked at all."""

    def __missing__(self, chain: str) -> Mark:
        return Mark(chain)


def current_marks() -> Marks:
    """Each chain's mark now, read from the rows: a forged row would not have moved the head."""
    events = Event.objects.filter(chain=OuterRef("pk")).order_by("-number")
    rounds = Round.objects.filter(table_id=OuterRef("pk")).order_by("-number")
    rows = Chain.objects.values_list(
        "name",
        Coalesce(Subquery(events.values("number")[:1]), 0),
        Subquery(events.values("digest")[:1]),
        Subquery(events.values("gaming_day")[:1]),
        Coalesce(Subquery(rounds.values("number")[:1]), 0),
        Coalesce(Subquery(rounds.exclude(ended_at=None).values("number")[:1]), 0),
    )
    return Marks({row[0]: Mark._make(row) for row in rows})


def no_longer_true(marks: Iterable[Mark]) -> list[Mark]:
    """The marks whose event is gone or has another digest, as after a log is rewritten."""
    passed = [each for each in marks if each.digest]
    events = Event.objects.filter(pk__in=[(each.chain, each.number) for each in passed])
    standing = set(events.values_list("chain_id", "number", "digest"))
    return [each for each in passed if each[:3] not in standing]


def as_discrepancies(broken: Iterable[Mark], gaming_day: date) -> Iterator[Discrepancy]:
    for mark in broken:
        if mark.gaming_day and mark.gaming_day <= gaming_day:
            detail = f"The log up to event {mark.number} is not what an earlier run checked."
            subject = f"rewritten {mark.number} {mark.digest}"
            yield Discrepancy(Check.EVENT_LOG, mark.chain, detail, subject=subject)


def unindexed(column: str) -> Any:
    """The column, in a form that keeps PostgreSQL from using its index.

    In a filter on what follows a mark, that index would read the whole day.
    """
    return Func(F(column), template="(%(expressions)s + 0)")
