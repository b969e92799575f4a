"""Players arriving, buying chips, being rated, tipping and leaving."""

from collections.abc import Iterator

from casino.audit.events.declaring import AtTheTable, Cents
from casino.audit.events.parties import AT_THE_TABLE, ITS_DEALER
from casino.audit.events.postings import Arrangement, Posting, TableMemory, stack


def buying_in(seat: int, purse: str, cash: int, chips: int) -> Iterator[Posting]:
    yield Posting("cash_in", cash, "outside", "drop", seat)
    yield Posting("chips_sold", cash, "tray", purse, seat)
    yield Posting("chips_brought", chips, "outside", purse, seat)


class AtASeat(AtTheTable):
    made_by = AT_THE_TABLE
    seat: int


class ChipsAdded(AtASeat):
    buy_in: Cents
    """Cash."""
    chips: Cents
    """Chips brought from elsewhere."""

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        table.in_box += self.buy_in
        return buying_in(self.seat, table.chips.purse(self.seat), self.buy_in, self.chips)


class PlayerSeated(ChipsAdded):
    kind = "player_seated"
    player: int


class StackToppedUp(ChipsAdded):
    kind = "stack_topped_up"


class BuyInCorrected(ChipsAdded):
    """`buy_in` and `chips` are differences from the event whose number is `corrects`."""

    kind = "buy_in_corrected"
    made_by, second = AT_THE_TABLE, AT_THE_TABLE
    corrects: int
    reason: str
    approved_by: str


class TipGiven(AtASeat):
    kind = "tip_given"
    made_by = ITS_DEALER
    amount: Cents

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        yield Posting("tip", self.amount, table.chips.purse(self.seat), "tips", self.seat)


class PlayerLeft(AtASeat):
    kind = "player_left"
    player: int
    chips: Cents

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        table.left_after[self.seat] = table.last_ended
        yield Posting("chips_taken", self.chips, stack(self.seat), "outside", self.seat)


class ChipsArranged(AtTheTable):
    """Where the players keep their chips, at a table where not every seat has its own stack.

    It is logged after each opener, and after each change.
    """

    kind = "chips_arranged"
    made_by = AT_THE_TABLE
    bundle_format = 2
    arrangement: Arrangement

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        table.chips = self.arrangement
        return iter(())


class PlayerMoved(AtASeat):
    """The player in the preceding `player_seated` came from another seat."""

    kind = "player_moved"
    from_table: str
    from_seat: int


class RatingNoted(AtASeat):
    """A supervisor's estimate, which holds from `since`. An `average_bet` of 0 is a pause."""

    kind = "rating_noted"
    dealers_see = False
    player: int
    average_bet: Cents
    since: str
    mistyped: bool
    """Whether this note replaces the one before."""
    edge_basis_points: int
    decisions_per_hour: int
