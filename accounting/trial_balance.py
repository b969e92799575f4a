"""Each account's debits, credits and balances over a period, worked out from the transfers."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from django.db.models import Sum

from accounting.gaming_days import ONE_DAY
from accounting.ledger import Place
from accounting.models import Account, ClosedDay, Transfer
from accounting.periods import Period
from accounting.pits import FloorPlan


class AccountLine(NamedTuple):
    table: str
    account: str
    opening: int
    debits: int
    credits: int

    @property
    def closing(self) -> int:
        return self.opening + self.debits - self.credits


def trial_balance(period: Period) -> list[AccountLine]:
    """A line for each account that holds something or moved in the period."""
    opening = balances_after(period.first - ONE_DAY, period.table)
    debits, credits_ = _movements(period._replace(pit=None))
    accounts = Account.objects.filter(pk__in={*opening, *debits, *credits_})
    if period.pit:
        # Take each table whole, in the pit where it ended the period, or its balances would not add
        # up.
        accounts = accounts.filter(tray__code__in=FloorPlan().tables_of(period.pit, period.last))
    return [
        AccountLine(table, str(Place(kind, seat)), opening[pk], debits[pk], credits_[pk])
        for pk, table, kind, seat in accounts.order_by("tray__code", "id").values_list(
            "id", "tray__code", "kind", "seat"
        )
    ]


def balances_after(gaming_day: date, table: str | None = None) -> Counter[int]:
    """Non-zero balances by account id: the last closed day's, plus the transfers since."""
    balances: Counter[int] = Counter()
    closed = ClosedDay.objects.filter(gaming_day__lte=gaming_day).order_by("gaming_day").last()
    if closed:
        carried = (
            closed.balances.filter(account__tray__code=table) if table else closed.balances.all()
        )
        balances.update(dict(carried.values_list("account_id", "balance")))
    first = closed.gaming_day + ONE_DAY if closed else date.min
    debits, credits_ = _movements(Period(first, gaming_day, table))
    balances.update(debits)
    balances.subtract(credits_)
    return Counter({account: balance for account, balance in balances.items() if balance})


def _movements(period: Period) -> tuple[Counter[int], Counter[int]]:
    debits: Counter[int] = Counter()
    credits_: Counter[int] = Counter()
    transfers = Transfer.objects.filter(period.covers("tray__code"))
    for source, destination, amount in transfers.values_list(
        "source_id", "destination_id"
    ).annotate(Sum("amount")):
        debits[destination] += amount
        credits_[source] += amount
    return debits, credits_
