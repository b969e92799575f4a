"""The only module that writes transfers."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date, datetime
from typing import NamedTuple

from django.db.models import Case, F, When

from accounting import prepared
from accounting.models import Account, Shift, Transfer, Tray
from games.bets import MAX_SEATS


class Place(NamedTuple):
    """Names one of a table's accounts: its kind and, if it has one, its seat."""

    kind: str
    seat: int = 0

    def __str__(self) -> str:
        return f"{self.kind} {self.seat}" if self.seat else str(self.kind)


TRAY = Place(Account.Kind.TRAY)
DROP = Place(Account.Kind.DROP)
ESCROW = Place(Account.Kind.ESCROW)
TIPS = Place(Account.Kind.TIPS)
CAGE = Place(Account.Kind.CAGE)
OUTSIDE = Place(Account.Kind.OUTSIDE)
OVER_SHORT = Place(Account.Kind.OVER_SHORT)
RECEIVABLE = Place(Account.Kind.RECEIVABLE)
WRITE_OFF = Place(Account.Kind.WRITE_OFF)
RATED_WIN = Place(Account.Kind.RATED_WIN)
MARKERS = Place(Account.Kind.MARKERS)
CAGE_MARKERS = Place(Account.Kind.CAGE_MARKERS)
JACKPOT = Place(Account.Kind.JACKPOT)
JACKPOT_COST = Place(Account.Kind.JACKPOT_COST)
AWARDS_OWED = Place(Account.Kind.AWARDS_OWED)


def stack(seat: int) -> Place:
    return Place(Account.Kind.STACK, seat)


def takes_difference(shift: Shift | None) -> Place:
    """The account that takes the difference between a closer and the tray's book value.

    That is over/short, except at a rated table: no bet is booked there, so it is the win.
    """
    return RATED_WIN if shift and shift.rated else OVER_SHORT


def signed_into(place: Place) -> Case:
    """An SQL expression for a transfer's amount: positive into `place`, negative out of it."""
    return Case(When(destination__kind=place.kind, then=F("amount")), default=-F("amount"))


class BrokenBooks(Exception):
    """An invariant of the ledger does not hold. The transaction must roll back."""


def create_tray(code: str) -> Tray:
    tray = Tray.objects.create(code=code)
    places = [Place(kind) for kind in Account.Kind if kind != Account.Kind.STACK]
    places += [stack(seat) for seat in range(1, MAX_SEATS + 1)]
    Account.objects.bulk_create(Account(tray=tray, kind=kind, seat=seat) for kind, seat in places)
    return tray


_accounts_of = prepared.Rows(
    Account.objects.filter(tray_id=prepared.argument("tray")).values_list(
        "id", "kind", "seat", "balance"
    )
)


class Book:
    """One table's accounts for one transaction, in which the caller holds the table's lock.

    Moves show in `balances` at once, and `post` writes them all with one statement.
    """

    def __init__(self, tray_id: int, *, shift: Shift | None, today: date, now: datetime) -> None:
        self.tray_id = tray_id
        self.shift = shift
        self.today = today
        self.now = now
        self._ids: dict[Place, int] = {}
        self._balances: dict[Place, int] = {}
        self._unposted: list[Transfer] = []
        for account_id, kind, seat, balance in _accounts_of(tray=tray_id):
            place = Place(kind, seat)
            self._ids[place], self._balances[place] = account_id, balance
        self.starting_tray = self._balances[TRAY]

    @property
    def balances(self) -> Mapping[Place, int]:
        return self._balances

    @property
    def gaming_day(self) -> date:
        """The day to post to: the shift's, so that a tray counted after the cut-off still ties."""
        return self.shift.gaming_day if self.shift else self.today

    def move(
        self, kind: Transfer.Kind, amount: int, source: Place, destination: Place, **tags: object
    ) -> Transfer | None:
        """Move an amount between two accounts. Tags are further fields of `Transfer`.

        A negative amount moves the other way. Nothing is written if the amount is 0 or both places
        are the same, as when chips go from pocket to pocket.
        """
        if amount == 0 or source == destination:
            return None
        if amount < 0:
            amount, source, destination = -amount, destination, source
        self._balances[source] -= amount
        self._balances[destination] += amount
        transfer = Transfer(
            tray_id=self.tray_id,
            shift_id=self.shift.pk if self.shift else None,
            gaming_day=self.gaming_day,
            at=self.now,
            kind=kind,
            source_id=self._ids[source],
            destination_id=self._ids[destination],
            amount=amount,
            **tags,
        )
        self._unposted.append(transfer)
        return transfer

    @contextmanager
    def in_shift(self, shift: Shift | None) -> Iterator[None]:
        """Within this block, post to this shift and its day. With None, post to today."""
        present, self.shift = self.shift, shift
        try:
            yield
        finally:
            self.shift = present

    def require_empty_escrow(self) -> None:
        if left := self._balances[ESCROW]:
            raise BrokenBooks(f"Escrow holds {left} cents after the round has ended.")

    def post(self) -> None:
        prepared.insert(self._unposted)
        self._unposted = []
