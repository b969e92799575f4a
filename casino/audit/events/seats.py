"""Players arriving, buying chips, tipping and leaving."""

from collections.abc import Iterator

from casino.audit.events.declaring import AtTheTable, Cents
from casino.audit.events.postings import Posting, TableMemory, stack


def buying_in(seat: int, cash: int, chips: int) -> Iterator[Posting]:
    yield Posting("cash_in", cash, "outside", "drop", seat)
    yield Posting("chips_sold", cash, "tray", stack(seat), seat)
    yield Posting("chips_brought", chips, "outside", stack(seat), seat)


class AtASeat(AtTheTable):
    seat: int


class ChipsAdded(AtASeat):
    buy_in: Cents
    """Cash."""
    chips: Cents
    """Brought from elsewhere."""

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        table.in_box += self.buy_in
        return buying_in(self.seat, self.buy_in, self.chips)


class PlayerSeated(ChipsAdded):
    kind = "player_seated"
    player: int


class StackToppedUp(ChipsAdded):
    kind = "stack_topped_up"


class BuyInCorrected(ChipsAdded):
    """`buy_in` and `chips` are differences from the event whose number is `corrects`."""

    kind = "buy_in_corrected"
    corrects: int
    reason: str
    approved_by: str


class TipGiven(AtASeat):
    kind = "tip_given"
    amount: Cents

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        yield Posting("tip", self.amount, stack(self.seat), "tips", self.seat)


class PlayerLeft(AtASeat):
    kind = "player_left"
    player: int
    chips: Cents

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        table.left_after[self.seat] = table.last_ended
        yield Posting("chips_taken", self.chips, stack(self.seat), "outside", self.seat)
