"""Events that amend an earlier entry, or record something after it happened.

Each holds all that its transfers depend on, since the entry that it amends may be years back.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from pydantic import Field
from typing_extensions import TypedDict

from casino.audit.events.declaring import AtTheTable, Cents, OfATable
from casino.audit.events.paperwork import LoggedChips
from casino.audit.events.parties import (
    AT_THE_TABLE,
    AUDITORS,
    CASHIERS,
    COUNTERS,
    SUPERVISORS,
    WHO_WAS_THERE,
)
from casino.audit.events.play import ShownCards
from casino.audit.events.postings import (
    NO_SHIFT,
    OWN_STACKS,
    Arrangement,
    Posting,
    TableMemory,
)
from casino.audit.events.seats import buying_in


class Restated(NamedTuple):
    shift: int
    figure: str
    amount: int
    day_is_open: bool
    """If false, the shift's day had closed, so its own figures stay as they are."""


class Belated(OfATable):
    """A late entry about `shift`. It posts into that shift if `day_is_open`, else on its own day.

    `from_day` is the earliest day that it posts to. `counted` is whether the shift has its closer,
    and `seated` are the seats concerned whose players are still there.
    """

    made_by, second = SUPERVISORS, WHO_WAS_THERE
    bundle_format = 2
    shift: int | None
    day_is_open: bool
    from_day: str
    counted: bool
    seated: list[int]
    approved_by: str
    arrangement: Arrangement = OWN_STACKS

    @property
    def posted_in(self) -> int:
        return (self.day_is_open and self.shift) or NO_SHIFT

    def differences(self) -> Iterable[Posting]:
        return ()

    def figures(self) -> dict[str, int]:
        """What is added to the shift's recorded figures."""
        return {}

    def restated(self) -> Iterator[Restated]:
        for name, amount in self.figures().items():
            yield Restated(self.shift or NO_SHIFT, name, amount, self.day_is_open)

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        own = list(self.differences())
        gains: Counter[str] = Counter()
        for posting in own:
            gains[posting.source] -= posting.amount
            gains[posting.destination] += posting.amount
        table.in_box += 0 if self.counted else gains["drop"]
        for posting in (*own, *self._carried_on(gains)):
            shift = self.posted_in if posting.shift is None else posting.shift
            yield posting._replace(shift=shift, amends=self._entry(table))

    def _entry(self, table: TableMemory) -> int:
        return table.number

    def _carried_on(self, gains: Counter[str]) -> Iterator[Posting]:
        """Transfers that pass the difference on to a later departure or closing count."""
        for account, gain in gains.items():
            seat = int(account.removeprefix("stack ")) if account.startswith("stack ") else None
            if seat and (self.counted or seat not in self.seated):
                yield Posting("chips_taken", gain, account, "outside", seat)
                if seat in self.seated:
                    yield Posting("chips_brought", gain, "outside", account, seat, shift=NO_SHIFT)
        if self.counted:
            yield Posting("count_difference", gains["tray"], "tray", self.arrangement.closer)
            yield Posting("drop_pulled", gains["drop"], "drop", "cage")


class Amended(Belated):
    """The entry numbered `event`, of gaming day `day`, stood as `was` and now stands as `now`."""

    event: int
    day: str
    was: Any
    now: Any
    reason: str

    def _entry(self, table: TableMemory) -> int:
        return self.event

    def change_in(self, name: str) -> int:
        return int(self.now[name] - self.was[name])


class AmendedBuyIn(TypedDict):
    buy_in: Cents
    chips: Cents
    player: int


class AmendedAmount(TypedDict):
    amount: Cents


class AmendedChips(AmendedAmount):
    chips: list[LoggedChips]


class BuyInAmended(Amended, AtTheTable):
    """A buy-in was amended.

    If `player` changed, the new one takes the whole stay in the seat, with all its hands and cash.
    """

    kind = "buy_in_amended"
    seat: int
    was: AmendedBuyIn
    now: AmendedBuyIn

    def differences(self) -> Iterator[Posting]:
        purse = self.arrangement.purse(self.seat)
        return buying_in(self.seat, purse, self.change_in("buy_in"), self.change_in("chips"))


class TipAmended(Amended, AtTheTable):
    kind = "tip_amended"
    seat: int
    was: AmendedAmount
    now: AmendedAmount

    def differences(self) -> Iterator[Posting]:
        purse = self.arrangement.purse(self.seat)
        yield Posting("tip", self.change_in("amount"), purse, "tips", self.seat)


class AmendedRating(TypedDict):
    average_bet: Cents
    until: str | None


class RatingAmended(Amended):
    kind = "rating_amended"
    seat: int
    was: AmendedRating
    now: AmendedRating


class OpenerAmended(Amended, AtTheTable):
    kind = "opener_amended"
    was: AmendedChips
    now: AmendedChips

    def figures(self) -> dict[str, int]:
        return {"opener": self.change_in("amount")}

    def differences(self) -> Iterator[Posting]:
        if self.shift == 1:
            yield Posting("opening_bank", self.change_in("amount"), "cage", "tray")
        else:
            yield Posting("count_difference", self.change_in("amount"), "over_short", "tray")


class NextShift(TypedDict):
    day_is_open: bool
    rolled: bool
    """Whether the next shift's opener is the same count as this closer."""
    counted_since: bool
    """Whether the tray has been counted again since this closer."""


class CloserAmended(Amended, AtTheTable):
    """A shift's closing count was amended. The tray carries the difference until its next count."""

    kind = "closer_amended"
    was: AmendedChips
    now: AmendedChips
    next_shift: NextShift | None

    def figures(self) -> dict[str, int]:
        return {"closer": self.change_in("amount")}

    def restated(self) -> Iterator[Restated]:
        yield from super().restated()
        if self.shift and self.next_shift and self.next_shift["rolled"]:
            is_open = self.next_shift["day_is_open"]
            yield Restated(self.shift + 1, "opener", self.change_in("amount"), is_open)

    def differences(self) -> Iterator[Posting]:
        yield Posting("count_difference", self.change_in("amount"), self.arrangement.closer, "tray")

    @property
    def _next_posted_in(self) -> int:
        is_open = self.next_shift and self.next_shift["day_is_open"]
        return self.shift + 1 if is_open and self.shift else NO_SHIFT

    def _carried_on(self, gains: Counter[str]) -> Iterator[Posting]:
        if self.next_shift and self.next_shift["counted_since"]:
            to = self.arrangement.closer if self.next_shift["rolled"] else "over_short"
            yield Posting("count_difference", gains["tray"], "tray", to, shift=self._next_posted_in)


class DropAmended(Amended):
    kind = "drop_amended"
    made_by, second = COUNTERS, AUDITORS
    was: AmendedAmount
    now: AmendedAmount

    def figures(self) -> dict[str, int]:
        return {"drop": self.change_in("amount")}


class SlipAmended(Amended, AtTheTable):
    """A fill or credit slip was amended, because the chips that arrived were not those listed."""

    kind = "slip_amended"
    made_by, second = AT_THE_TABLE | CASHIERS, WHO_WAS_THERE | CASHIERS
    slip: int
    slip_kind: str
    was: AmendedChips
    now: AmendedChips

    def figures(self) -> dict[str, int]:
        return {f"{self.slip_kind}s": self.change_in("amount")}

    def differences(self) -> Iterator[Posting]:
        into_tray = self.change_in("amount") * (1 if self.slip_kind == "fill" else -1)
        yield Posting(self.slip_kind, into_tray, "cage", "tray", slip=self.slip)


class AmendedBet(TypedDict):
    seat: int
    bet_type: str
    net: Cents
    win: Cents


class BetsAmended(Amended, AtTheTable):
    """Each of `bets` gives the player's new `net`, and the house's `win` from the change."""

    names_a_round = True
    method: str
    bets: list[AmendedBet]

    def differences(self) -> Iterator[Posting]:
        for bet in self.bets:
            seat, in_chips = bet["seat"], self.method == "chips"
            purse = self.arrangement.purse(seat)
            player, house = (purse, "tray") if in_chips else ("outside", self.method)
            yield Posting("amendment", bet["win"], player, house, seat, bet["bet_type"])


class AmendedRound(TypedDict):
    cards: ShownCards
    stakes: dict[str, dict[str, Cents]]


class RoundAmended(BetsAmended):
    """A round was settled again, on its true cards and stakes.

    Bets that were put right by hand stay as they are.
    """

    kind = "round_amended"
    rule_set_hash: str
    smallest_chip: Cents
    was: AmendedRound
    now: AmendedRound
    held: dict[str, Cents] = Field(default={}, description="By seat, more winnings paid by hand.")

    def figures(self) -> dict[str, int]:
        return {"hand_pays": sum(self.held.values())} if self.held else {}

    def differences(self) -> Iterator[Posting]:
        yield from super().differences()
        for seat, amount in self.held.items():
            yield from holding(int(seat), self.arrangement.purse(int(seat)), amount)


def holding(seat: int, purse: str, amount: int) -> Iterator[Posting]:
    yield Posting("award_held", amount, "awards_owed", "tray", seat)
    yield Posting("chips_taken", amount, purse, "outside", seat)


class AmendedNet(TypedDict):
    net: Cents


class AdjustmentAmended(BetsAmended):
    """The net recorded by a mispay or a correction was amended."""

    kind = "adjustment_amended"
    was: AmendedNet
    now: AmendedNet
