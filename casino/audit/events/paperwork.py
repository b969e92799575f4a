"""Counts of trays and drop boxes, and the slips for fills and credits."""

from collections.abc import Iterator
from datetime import datetime
from typing import Annotated

from typing_extensions import TypedDict

from casino.audit.events.declaring import NOT_FOR_DEALERS, AtTheTable, Cents, OfATable
from casino.audit.events.parties import (
    AT_THE_TABLE,
    AUDITORS,
    CASHIERS,
    COUNTERS,
    RUNNERS,
    SUPERVISORS,
)
from casino.audit.events.postings import Arrangement, Posting, SlipMemory, TableMemory
from casino.audit.events.terms import Standing
from casino.audit.hashing import timestamp

_SIGNERS_AT_THE_TABLE = {"dealer", "supervisor"}


class LoggedChips(TypedDict):
    denomination: Cents
    count: int


class TrayCounted(AtTheTable):
    made_by = AT_THE_TABLE
    shift: int
    chips: list[LoggedChips]
    amount: Cents
    difference: Annotated[Cents, NOT_FOR_DEALERS]
    """The count less the book value."""
    dealer: str
    supervisor: str


class ShiftOpened(TrayCounted):
    """`standing` and `day_ends`, the end of its gaming day, are in every opener since 1.1.0."""

    kind = "shift_opened"
    standing: Annotated[Standing | None, NOT_FOR_DEALERS] = None
    day_ends: str | None = None

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        table.shift, table.shifts_opened_at[self.shift], table.in_box = self.shift, table.at, 0
        table.chips = Arrangement(rated=table.chips.rated)
        if self.shift == 1:
            yield Posting("opening_bank", self.amount, "cage", "tray")
        yield Posting("count_difference", self.difference, "over_short", "tray")


class ShiftClosed(TrayCounted):
    kind = "shift_closed"

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        table.shift = None
        yield Posting("count_difference", self.difference, table.chips.closer, "tray")
        yield Posting("drop_pulled", table.in_box, "drop", "cage")


class ShiftNamed(AtTheTable):
    kind = "shift_named"
    made_by = AT_THE_TABLE
    shift: int
    name: str


class DropCounted(OfATable):
    """The counts are blind, so `drop` and `amounts` are null until the drop is agreed."""

    kind = "drop_counted"
    made_by, second = COUNTERS, AUDITORS
    shift: int
    count: str
    drop: Cents | None
    amounts: list[Cents] | None
    reason: str | None
    approved_by: str | None


class SlipWritten(AtTheTable):
    slip: int
    slip_kind: str
    amount: Cents
    chips: list[LoggedChips]

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        table.slips[self.slip] = SlipMemory(self.slip_kind, self.amount)
        return iter(())


class SlipRequested(SlipWritten):
    kind = "slip_requested"
    made_by = SUPERVISORS


class SlipSigned(AtTheTable):
    """The chips move once the dealer and the supervisor have both signed."""

    kind = "slip_signed"
    made_by = AT_THE_TABLE | CASHIERS | RUNNERS
    slip: int
    capacity: str
    signer: str
    status: str

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        slip = table.slips.get(self.slip)
        if slip and self.capacity in _SIGNERS_AT_THE_TABLE:
            slip.signed.add(self.capacity)
            if slip.signed == _SIGNERS_AT_THE_TABLE:
                slip.moved_in = table.shift
                yield _moving(self.slip, slip)


class PaperSlipEntered(SlipWritten):
    """A handwritten slip was entered. Its chips moved in the shift of `signed_at`."""

    kind = "paper_slip_entered"
    made_by, second = SUPERVISORS, AT_THE_TABLE
    reference: str
    signed_at: str
    signers: dict[str, str]
    approved_by: str

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        yield from super().transfers(table)
        slip, signed_at = table.slips[self.slip], timestamp(datetime.fromisoformat(self.signed_at))
        begun = (number for number, at in table.shifts_opened_at.items() if at <= signed_at)
        slip.moved_in = max(begun, default=None)
        if slip.moved_in is None:
            return
        moving = _moving(self.slip, slip)
        if slip.moved_in != table.shift:
            # That shift's closer counted these chips, and booked them as over or short.
            closer = table.chips.closer
            yield moving._replace(kind="count_difference", source="tray", destination=closer)
        yield moving


class SlipVoided(AtTheTable):
    kind = "slip_voided"
    made_by, second = SUPERVISORS, AT_THE_TABLE | CASHIERS
    slip: int
    reason: str
    approved_by: str

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        slip = table.slips.get(self.slip)
        if slip and slip.moved_in:
            moved = _moving(self.slip, slip)
            yield moved._replace(amount=-moved.amount, reversal=True)


def _moving(number: int, slip: SlipMemory) -> Posting:
    into_tray = slip.amount if slip.kind == "fill" else -slip.amount
    return Posting(slip.kind, into_tray, "cage", "tray", slip=number, shift=slip.moved_in)
