"""The general-ledger journal: the house's side of each day's transfers, in balanced entries.

The table ledger follows every chip, the players' too. A general ledger holds only what is the
house's, so the players' side of a bet becomes revenue, and moves among players drop out.
"""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from itertools import chain
from typing import NamedTuple

from django.db.models import Q, Sum

from accounting.ledger import CAGE, signed_into
from accounting.models import Account, Restatement, Shift, Transfer
from accounting.periods import Period

HOUSE_WIN, ADJUSTMENTS, PLAYERS = "house_win", "adjustments", "players"
BUY_IN, DROP_DIFFERENCE = "buy_in", "drop_difference"

_THE_PLAYERS = {Account.Kind.STACK, Account.Kind.ESCROW, Account.Kind.TIPS, Account.Kind.OUTSIDE}
_REVENUE: dict[str, str] = {
    Transfer.Kind.SETTLEMENT: HOUSE_WIN,
    Transfer.Kind.MISPAY: ADJUSTMENTS,
    Transfer.Kind.CORRECTION: ADJUSTMENTS,
    Transfer.Kind.AMENDMENT: ADJUSTMENTS,
    Transfer.Kind.UNRECORDED_PLAY: "unrecorded_win",
}
# Cash in and chips out are one entry, in which the players' side cancels.
_ENTRIES: dict[str, str] = {Transfer.Kind.CASH_IN: BUY_IN, Transfer.Kind.CHIPS_SOLD: BUY_IN}


class Entry(NamedTuple):
    gaming_day: date
    table: str
    entry: str
    bet_type: str | None = None


class JournalLine(NamedTuple):
    gaming_day: date
    table: str
    entry: str
    bet_type: str | None
    account: str
    debit: int
    credit: int


Posting = tuple[Entry, str, str, int]
"""An entry, the account debited, the account credited, and the amount."""


def journal(period: Period) -> list[JournalLine]:
    """One net line for each account of each entry, debits first."""
    nets: Counter[tuple[Entry, str]] = Counter()
    for entry, debited, credited, amount in (*_transfers(period), *_drop_differences(period)):
        nets[entry, debited] += amount
        nets[entry, credited] -= amount
    lines = [
        JournalLine(*entry, str(account), max(net, 0), max(-net, 0))
        for (entry, account), net in nets.items()
        if net
    ]
    # Down to the account, or equal lines would come in whatever order the database found them.
    return sorted(
        lines, key=lambda line: (*line[:3], line.bet_type or "", -line.debit, line.account)
    )


def _transfers(period: Period) -> Iterator[Posting]:
    sums = (
        Transfer.objects.filter(period.covers("tray__code"))
        .values_list(
            "gaming_day", "tray__code", "kind", "bet_type", "destination__kind", "source__kind"
        )
        .annotate(Sum("amount"))
    )
    for day, table, kind, bet_type, *sides, amount in sums:
        debited, credited = (
            _REVENUE.get(kind, PLAYERS) if side in _THE_PLAYERS else side for side in sides
        )
        yield Entry(day, table, _ENTRIES.get(kind, kind), bet_type), debited, credited, amount


def _drop_differences(period: Period) -> Iterator[Posting]:
    """The ledger sends a box to the cage at its book value. The count says what was in it."""
    counted = Shift.objects.filter(period.covers("tray__code"), drop__isnull=False)
    pulled = Transfer.objects.filter(round_number=None, kind=Transfer.Kind.DROP_PULLED)
    to_cage = signed_into(CAGE)
    restated = Restatement.objects.filter(
        period.covers("shift__tray__code"), figure=Restatement.Figure.DROP
    )
    differences = chain(
        counted.values_list("gaming_day", "tray__code", "drop"),
        restated.values_list("gaming_day", "shift__tray__code", "amount"),
        *(
            pulled.filter(these).values_list("gaming_day", "tray__code").annotate(out=-Sum(to_cage))
            # The second are amendments to boxes of closed days.
            for these in (Q(shift__in=counted), period.covers("tray__code") & Q(shift=None))
        ),
    )
    first_shifts = Shift.objects.filter(number=1, rated=True)
    rated = set(first_shifts.values_list("tray__code", flat=True))
    for day, table, difference in differences:
        # At a rated table, cash that nobody keyed is part of the win.
        credited = Account.Kind.RATED_WIN if table in rated else Account.Kind.OVER_SHORT
        yield Entry(day, table, DROP_DIFFERENCE), Account.Kind.CAGE, credited, difference or 0
