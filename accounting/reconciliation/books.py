"""Checks the ledger against the stored balances, slips and adjustments."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from typing import Any

from django.db.models import F, QuerySet, Sum
from django.db.models.expressions import Combinable

from accounting import markers
from accounting.ledger import (
    AWARDS_OWED,
    CAGE_MARKERS,
    JACKPOT,
    MARKERS,
    RECEIVABLE,
    TRAY,
    WRITE_OFF,
    Place,
)
from accounting.models import (
    Account,
    Adjustment,
    ClosedDay,
    Feed,
    HandPay,
    Jackpot,
    Slip,
    StakeTotal,
    WinTotal,
)
from accounting.periods import Period
from accounting.reconciliation.discrepancies import Check, Discrepancy, differences, versus
from accounting.reconciliation.movements import ADJUSTING_KINDS as ADJUSTING_KINDS
from accounting.reconciliation.movements import SLIP_KINDS as SLIP_KINDS
from accounting.reconciliation.movements import Movements
from accounting.trial_balance import trial_balance
from games.meter import UNITS

CASINO = "casino"
"""Used in place of a table's code, for a discrepancy that belongs to no table."""

_OF_THE_HOUSE = (TRAY.kind, RECEIVABLE.kind, WRITE_OFF.kind)


def compare_books(gaming_day: date, movements: Movements | None = None) -> Iterator[Discrepancy]:
    movements = movements or Movements.of_day(gaming_day)
    if ClosedDay.objects.filter(pk=gaming_day).exists():
        yield from _closing_balances(gaming_day)
    else:
        yield from _running_balances(movements.balances)
        yield from _clearing_accounts()
    yield from _slips(gaming_day, movements)
    yield from _adjustments(gaming_day, movements)
    yield from _totals_of_other_days(gaming_day)


def _running_balances(expected: Counter[int]) -> Iterator[Discrepancy]:
    accounts = Account.objects.values_list("pk", "tray__code", "kind", "seat", "balance")
    for pk, table, kind, seat, balance in accounts:
        yield from _balance(table, str(Place(kind, seat)), balance, expected[pk])


def _clearing_accounts() -> Iterator[Discrepancy]:
    """Check the accounts of markers and jackpots, summed over all tables, against their records."""
    papers, hand_pays = markers.outstanding(), HandPay.objects.all()
    awards = F("from_tray") + F("from_meter")
    expected = {
        MARKERS: ("open markers", _sum(papers.filter(at_cage=False), F("amount"))),
        CAGE_MARKERS: ("open markers", _sum(papers.filter(at_cage=True), F("amount"))),
        AWARDS_OWED: (
            "hand pays",
            _sum(hand_pays.exclude(paid_at=None), awards)
            - _sum(hand_pays.filter(voided_at=None), awards),
        ),
        JACKPOT: ("meters", -_on_the_meters()),
    }
    for place, (what, due) in expected.items():
        if (found := _sum(Account.objects.filter(kind=place.kind), F("balance"))) != due:
            detail = f"The tables' {place} accounts do not add up to the {what}."
            yield Discrepancy(Check.BALANCE, CASINO, detail, found - due, subject=str(place))


def _on_the_meters() -> int:
    """The cents that the ledger should show on all meters.

    A table books each whole cent as its feed reaches it, and carries the fraction forward.
    """
    units = F("units") + F("reserve_units")
    return _sum(Jackpot.objects.all(), units) // UNITS + _sum(Feed.objects.all(), units / UNITS)


def _sum(rows: QuerySet[Any], amount: Combinable) -> int:
    return int(rows.aggregate(all=Sum(amount, default=0))["all"])


def _closing_balances(gaming_day: date) -> Iterator[Discrepancy]:
    lines = trial_balance(Period(gaming_day, gaming_day))
    expected = {(line.table, line.account): line.closing for line in lines}
    kept = {
        (table, str(Place(kind, seat))): balance
        for table, kind, seat, balance in ClosedDay(pk=gaming_day).balances.values_list(
            "account__tray__code", "account__kind", "account__seat", "balance"
        )
    }
    for (table, account), due, found in differences(expected, kept):
        yield from _balance(table, account, found, due)


def _balance(table: str, account: str, found: int, expected: int) -> Iterator[Discrepancy]:
    # The subject holds only the difference, so that further play does not make it a new finding.
    if found != expected:
        detail = f"The {account} account's balance differs from its transfers."
        yield Discrepancy(Check.BALANCE, table, detail, amount=found - expected, subject=account)


def _slips(gaming_day: date, movements: Movements) -> Iterator[Discrepancy]:
    moved = Slip.objects.filter(shift__gaming_day=gaming_day, voided_at=None)
    expected = {
        (table, number): amount if kind == Slip.Kind.FILL else -amount
        for table, number, kind, amount in moved.values_list(
            "tray__code", "number", "kind", "amount"
        )
    }
    posted = _house_gains(movements, SLIP_KINDS, "slip_number")
    for (table, number), due, found in differences(expected, posted):
        detail = versus(f"Slip {number} brought the tray", found, "it is for", due)
        yield Discrepancy(Check.LEDGER, table, detail, amount=found - due, subject=f"slip {number}")


def _adjustments(gaming_day: date, movements: Movements) -> Iterator[Discrepancy]:
    bet = ("round_number", "seat", "bet_type")
    expected: Counter[Any] = Counter()
    for *key, win in Adjustment.objects.filter(gaming_day=gaming_day).values_list(
        "tray__code", *bet, "win"
    ):
        expected[tuple(key)] += int(win)
    posted = _house_gains(movements, ADJUSTING_KINDS, *bet)
    for (table, number, seat, bet_type), due, found in differences(expected, posted):
        detail = versus("Adjusting transfers gain the house", found, "the adjustments say", due)
        yield Discrepancy(
            Check.LEDGER, table, detail, found - due, None, number, seat, bet_type, "adjustments"
        )


def _totals_of_other_days(gaming_day: date) -> Iterator[Discrepancy]:
    for totals in (WinTotal.objects, StakeTotal.objects):
        strays = totals.filter(gaming_day=gaming_day).exclude(shift__gaming_day=gaming_day)
        for table, shift in strays.values_list("shift__tray__code", "shift__number").distinct():
            detail = "This day's totals take in a shift of another day."
            yield Discrepancy(Check.TOTALS, table, detail, shift=shift, subject="other day")


def _house_gains(movements: Movements, kinds: tuple[str, ...], *fields: str) -> Counter[Any]:
    gains: Counter[Any] = Counter()
    for table, sums in movements.by_table.items():
        for each, amount in sums:
            # A slip keeps its first amount, so transfers that amend one are checked against the log
            # instead.
            if each.kind in kinds and not (each.amends and each.kind in SLIP_KINDS):
                key = (table, *(getattr(each, name) for name in fields))
                gains[key] += amount if each.destination in _OF_THE_HOUSE else -amount
    return gains
