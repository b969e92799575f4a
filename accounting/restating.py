"""Booking the difference between an entry as it was made and as it should have been.

The books then stand as if the entry had been right. If the tray has been counted since, or the
player has left, that count or departure was booked from a wrong balance, so it is adjusted too.
"""

from collections import Counter
from collections.abc import Collection
from datetime import date

from accounting import gaming_days
from accounting.ledger import CAGE, DROP, OUTSIDE, TRAY, Book, Place, takes_difference
from accounting.models import Account, Restatement, Shift, Transfer

Kind = Transfer.Kind


class Restating:
    """Books an amendment's transfers: in its shift while that day is open, or else on today."""

    def __init__(self, book: Book, shift: Shift | None, *, amends: int, **tags: object) -> None:
        """`tags` are fields of `Transfer`. With no shift, the entry was made outside any."""
        self.shift, self._book, self._amends, self._tags = shift, book, amends, tags
        is_open = shift and gaming_days.first_open(shift.gaming_day) == shift.gaming_day
        self.posted_in = shift if is_open else None
        self.gains: Counter[Place] = Counter()
        gaming_days.require_open(self.gaming_day)

    @property
    def gaming_day(self) -> date:
        return self.posted_in.gaming_day if self.posted_in else self._book.today

    @property
    def is_counted(self) -> bool:
        return self.shift is not None and self.shift.closed_at is not None

    def move(self, kind: Kind, amount: int, source: Place, to: Place, **tags: object) -> None:
        self._post(self.posted_in, kind, amount, source, to, **tags)
        self.gains[source] -= amount
        self.gains[to] += amount

    def restate(self, figure: Restatement.Figure, amount: int) -> None:
        if amount and self.shift:
            Restatement.objects.create(
                shift=self.shift,
                figure=figure,
                amount=amount,
                amends=self._amends,
                gaming_day=self.gaming_day,
                known_from=gaming_days.last_closed() + gaming_days.ONE_DAY,
            )

    def carry_on(self, seated: Collection[int] = ()) -> None:
        """Pass the difference on to a departure or a tray count that has happened since.

        `seated` are the seats whose players are still there.
        """
        for place, gain in list(self.gains.items()):
            seat = place.seat
            if place.kind == Account.Kind.STACK and (self.is_counted or seat not in seated):
                self._post(self.posted_in, Kind.CHIPS_TAKEN, gain, place, OUTSIDE, seat=seat)
                # By way of the pocket, so that no earlier day's closing stacks change.
                if seat in seated:
                    self._post(None, Kind.CHIPS_BROUGHT, gain, OUTSIDE, place, seat=seat)
        if self.is_counted:
            closer = takes_difference(self.shift)
            self._post(self.posted_in, Kind.COUNT_DIFFERENCE, self.gains[TRAY], TRAY, closer)
            self._post(self.posted_in, Kind.DROP_PULLED, self.gains[DROP], DROP, CAGE)

    def _post(
        self, shift: Shift | None, kind: Kind, amount: int, source: Place, to: Place, **tags: object
    ) -> None:
        with self._book.in_shift(shift):
            self._book.move(kind, amount, source, to, amends=self._amends, **self._tags, **tags)
