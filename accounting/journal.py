"""The general-ledger journal: the house's side of each day's transfers, in balanced entries.

The table ledger follows every chip, the players' too. A general ledger holds only what is the
house's, so the players' side of a bet becomes revenue, and moves among players drop out.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date
from itertools import chain
from typing import NamedTuple

from django.db.models import Q, Sum

from accounting.chart import GlAccount, Numbering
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

ACCOUNTS = (
    *(kind.value for kind in Account.Kind if kind not in _THE_PLAYERS),
    *dict.fromkeys(_REVENUE.values()),
    PLAYERS,
)
"""Every account that a journal line may name."""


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


class NumberedLine(NamedTuple):
    line: JournalLine
    gl: GlAccount | None


class NumberTotal(NamedTuple):
    """What a day posts to one number of the general ledger, or to one account that has none."""

    gaming_day: date
    gl_number: str | None
    gl_name: str | None
    accounts: list[str]
    debit: int
    credit: int


Posting = tuple[Entry, str, str, int]
"""An entry, the account debited, the account credited, and the amount."""
_InShift = tuple[int | None, Posting]


def journal(period: Period) -> list[JournalLine]:
    """`numbered_journal` without its numbers."""
    return [each.line for each in numbered_journal(period, Numbering())]


def numbered_journal(period: Period, numbering: Numbering) -> list[NumberedLine]:
    """One net line for each account of each entry, debits first.

    An account has two if the table dealt two games that day, which have different numbers.
    """
    nets: Counter[tuple[Entry, str, GlAccount | None]] = Counter()
    for shift, posting in (*_transfers(period), *_drop_differences(period)):
        entry, debited, credited, amount = posting
        for account, gain in ((str(debited), amount), (str(credited), -amount)):
            gl = numbering.find(account, entry.table, entry.gaming_day, shift)
            nets[entry, account, gl] += gain
    lines = [
        NumberedLine(JournalLine(*entry, account, max(net, 0), max(-net, 0)), gl)
        for (entry, account, gl), net in nets.items()
        if net
    ]
    return sorted(lines, key=_place)


def by_number(lines: list[NumberedLine]) -> list[NumberTotal]:
    """Each day's net for each number, whichever tables and accounts it comes from."""
    groups: dict[tuple[date, str, str], list[NumberedLine]] = defaultdict(list)
    for each in lines:
        unmapped, number = ("", each.gl.number) if each.gl else (each.line.account, "")
        groups[each.line.gaming_day, unmapped, number].append(each)
    totals = []
    for (day, _, number), group in sorted(groups.items()):
        if net := sum(line.debit - line.credit for line, _ in group):
            names = ", ".join(sorted({gl.name for _, gl in group if gl and gl.name}))
            accounts = sorted({line.account for line, _ in group})
            sides = max(net, 0), max(-net, 0)
            totals.append(NumberTotal(day, number or None, names or None, accounts, *sides))
    return totals


def _place(numbered: NumberedLine) -> tuple[object, ...]:
    """A line's sort key. It includes the ledger number, so that the order is always the same."""
    line, gl = numbered
    return *line[:3], line.bet_type or "", -line.debit, line.account, str(gl)


def _transfers(period: Period) -> Iterator[_InShift]:
    sums = (
        Transfer.objects.filter(period.covers("tray__code"))
        .values_list(
            *("gaming_day", "tray__code", "shift", "kind", "bet_type"),
            *("destination__kind", "source__kind"),
        )
        .annotate(Sum("amount"))
    )
    for day, table, shift, kind, bet_type, *sides, amount in sums:
        debited, credited = (
            _REVENUE.get(kind, PLAYERS) if side in _THE_PLAYERS else side for side in sides
        )
        entry = Entry(day, table, _ENTRIES.get(kind, kind), bet_type)
        yield shift, (entry, debited, credited, amount)


def _drop_differences(period: Period) -> Iterator[_InShift]:
    """Postings for the difference between each drop box's count and its book value."""
    counted = Shift.objects.filter(period.covers("tray__code"), drop__isnull=False)
    pulled = Transfer.objects.filter(round_number=None, kind=Transfer.Kind.DROP_PULLED)
    to_cage, whose = signed_into(CAGE), ("gaming_day", "tray__code", "shift")
    restated = Restatement.objects.filter(
        period.covers("shift__tray__code"), figure=Restatement.Figure.DROP
    )
    differences = chain(
        counted.values_list("gaming_day", "tray__code", "id", "drop"),
        restated.values_list("gaming_day", "shift__tray__code", "shift", "amount"),
        *(
            pulled.filter(these).values_list(*whose).annotate(out=-Sum(to_cage))
            # The second filter finds amendments to boxes of closed days.
            for these in (Q(shift__in=counted), period.covers("tray__code") & Q(shift=None))
        ),
    )
    first_shifts = Shift.objects.filter(number=1, rated=True)
    rated = set(first_shifts.values_list("tray__code", flat=True))
    for day, table, shift, difference in differences:
        # At a rated table, cash that nobody keyed is part of the win.
        credited = Account.Kind.RATED_WIN if table in rated else Account.Kind.OVER_SHORT
        entry = Entry(day, table, DROP_DIFFERENCE)
        yield shift, (entry, Account.Kind.CAGE, credited, difference or 0)
