"""Chips lent on credit, and their repayment. Each table posts to clearing accounts of its own."""

from collections.abc import Iterator
from typing import Annotated

from typing_extensions import TypedDict

from casino.audit.events.amendments import Amended, AmendedAmount
from casino.audit.events.declaring import NOT_FOR_DEALERS, AtTheTable, Cents, EventData, OfATable
from casino.audit.events.parties import (
    AT_THE_TABLE,
    CASHIERS,
    FRONT_OF_HOUSE,
    MANAGERS,
    SUPERVISORS,
    WHO_WAS_THERE,
)
from casino.audit.events.postings import NO_SHIFT, Posting, TableMemory


class CreditLineSet(EventData):
    kind = "credit_line_set"
    made_by = MANAGERS
    player: int
    limit: Cents


class Papers(TypedDict):
    """A loan's latest `marker`, with `owed` on it, is replaced by `new_marker` for the `rest`."""

    marker: int
    owed: Cents
    new_marker: int | None
    rest: Cents


class MarkerIssued(AtTheTable):
    """Chips were lent. `limit` and `owed` are the player's credit line and debt before the loan."""

    kind = "marker_issued"
    made_by, second = SUPERVISORS, AT_THE_TABLE
    bundle_format = 2
    marker: int
    seat: int
    player: int
    amount: Cents
    approved_by: str
    limit: Annotated[Cents, NOT_FOR_DEALERS]
    owed: Annotated[Cents, NOT_FOR_DEALERS]
    over_line_reason: Annotated[str | None, NOT_FOR_DEALERS]

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        return _lending(self.amount, "markers", self.seat, table.chips.purse(self.seat))


class MarkerPaid(OfATable):
    """`held_in` is the loan's account, and `seat` is given if the chips came from a stack."""

    kind = "marker_paid"
    made_by, second = FRONT_OF_HOUSE, AT_THE_TABLE
    bundle_format = 2
    papers: Papers
    held_in: str
    at_cage: bool
    seat: int | None
    cash: Cents
    chips: Cents
    approved_by: str | None

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        table.in_box += 0 if self.at_cage else self.cash
        purse = table.chips.purse(self.seat) if self.seat else "outside"
        for each in _paying(self.cash, self.chips, self.held_in, self.at_cage, self.seat, purse):
            yield each._replace(shift=NO_SHIFT) if self.at_cage else each


class MarkerHandedOver(OfATable):
    kind = "marker_handed_over"
    made_by = FRONT_OF_HOUSE
    bundle_format = 2
    marker: int
    amount: Cents
    to_cage: bool
    supervisor: str
    cashier: str

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        moved = self.amount if self.to_cage else -self.amount
        yield Posting("marker_custody", moved, "markers", "cage_markers", shift=NO_SHIFT)


class LoanAmended(Amended):
    papers: Papers
    held_in: str


class MarkerAmended(LoanAmended):
    """The amount lent on a marker was amended. An amount of 0 voids the marker."""

    kind = "marker_amended"
    seat: int
    was: AmendedAmount
    now: AmendedAmount

    def figures(self) -> dict[str, int]:
        return {"markers_issued": self.change_in("amount")}

    def differences(self) -> Iterator[Posting]:
        purse = self.arrangement.purse(self.seat)
        return _lending(self.change_in("amount"), self.held_in, self.seat, purse)


class AmendedPayment(TypedDict):
    cash: Cents
    chips: Cents


class MarkerPaymentAmended(LoanAmended):
    kind = "marker_payment_amended"
    made_by, second = SUPERVISORS, WHO_WAS_THERE | CASHIERS
    at_cage: bool
    seat: int | None
    was: AmendedPayment
    now: AmendedPayment

    def figures(self) -> dict[str, int]:
        changes = {f"marker_{name}": self.change_in(name) for name in ("cash", "chips")}
        return {} if self.at_cage else changes

    def differences(self) -> Iterator[Posting]:
        cash, chips = self.change_in("cash"), self.change_in("chips")
        purse = self.arrangement.purse(self.seat) if self.seat else "outside"
        return _paying(cash, chips, self.held_in, self.at_cage, self.seat, purse)


WRITING_MARKERS = [
    each.kind for each in (MarkerIssued, MarkerPaid, MarkerAmended, MarkerPaymentAmended)
]


def _lending(amount: int, held_in: str, seat: int, purse: str) -> Iterator[Posting]:
    yield Posting("marker_lent", amount, "tray", held_in, seat)
    yield Posting("chips_brought", amount, "outside", purse, seat)


def _paying(
    cash: int, chips: int, held_in: str, at_cage: bool, seat: int | None, purse: str
) -> Iterator[Posting]:
    yield Posting("marker_cash", cash, held_in, "cage" if at_cage else "drop")
    yield Posting("marker_chips", chips, held_in, "cage" if at_cage else "tray")
    yield Posting("chips_taken", chips, purse, "outside", seat)
