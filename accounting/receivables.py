"""What corrections left owed by or to players, until the cage collects, pays or writes it off."""

from enum import StrEnum, auto

from django.db.models import Case, F, OuterRef, Q, QuerySet, Subquery, Sum, When
from django.db.models.functions import Coalesce

from accounting.ledger import CAGE, RECEIVABLE, WRITE_OFF, Place
from accounting.models import Adjustment, Transfer
from games.money import format_amount
from games.refusals import Conflict

_ITS_BET = ("round_number", "seat", "bet_type")
_INTO_RECEIVABLE = Case(
    When(destination__kind=RECEIVABLE.kind, then=F("amount")),
    When(source__kind=RECEIVABLE.kind, then=-F("amount")),
    default=0,
)


class Settling(StrEnum):
    COLLECTED = auto()
    PAID = auto()
    WRITTEN_OFF = auto()


def receivables(*, only_open: bool = False) -> QuerySet[Adjustment]:
    """Corrections that left a debt, with the amount `outstanding`: negative if the house owes."""
    its_bet = {name: OuterRef(name) for name in ("tray_id", *_ITS_BET)}
    balance = Transfer.objects.filter(**its_bet).values("tray").annotate(net=Sum(_INTO_RECEIVABLE))
    booked = Adjustment.objects.filter(
        kind=Adjustment.Kind.CORRECTION, method=Adjustment.Method.RECEIVABLE
    ).annotate(outstanding=Coalesce(Subquery(balance.values("net")), 0))
    return booked.exclude(outstanding=0) if only_open else booked


def bet_of(receivable: Adjustment) -> dict[str, object]:
    """The `Transfer` fields that identify a receivable's bet within its table."""
    return {name: getattr(receivable, name) for name in _ITS_BET}


def booking(how: Settling, amount: int) -> tuple[int, Place, Place]:
    """The amount, source and destination of the transfer that settles this much of a debt."""
    to = WRITE_OFF if how == Settling.WRITTEN_OFF else CAGE
    return -amount if how == Settling.PAID else amount, RECEIVABLE, to


def require_outstanding(receivable: Adjustment, how: Settling, amount: int) -> None:
    owed = _outstanding(receivable)
    who, most = ("The house", -owed) if how == Settling.PAID else ("The player", owed)
    if amount > max(most, 0):
        owes = f"only {format_amount(most)}" if most > 0 else "nothing"
        raise Conflict("more_than_owed", f"{who} owes {owes} on this.", "amount")


def require_not_written_off(receivable: Adjustment, less: int) -> None:
    """Refuse to lower a written-off debt so far that the house would owe the player."""
    moved = Transfer.objects.filter(
        **bet_of(receivable), tray_id=receivable.tray_id, kind=Transfer.Kind.RECEIVABLE_SETTLED
    )
    given_up = moved.filter(Q(source__kind=WRITE_OFF.kind) | Q(destination__kind=WRITE_OFF.kind))
    if (
        less > max(_outstanding(receivable), 0)
        and given_up.aggregate(net=Sum(_INTO_RECEIVABLE))["net"]
    ):
        detail = "Some of that has been written off. Amend the write-off first."
        raise Conflict("written_off", detail, "net")


def _outstanding(receivable: Adjustment) -> int:
    owed: int = vars(receivables().get(pk=receivable.pk))["outstanding"]
    return owed
