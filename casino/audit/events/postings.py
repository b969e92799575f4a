"""The transfers that a table's log implies, worked out apart from the ledger to check it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from casino.audit.hashing import Entry

if TYPE_CHECKING:
    from casino.audit.events.declaring import EventData


NO_SHIFT = 0


class Posting(NamedTuple):
    """One transfer, with its accounts by name. A negative amount moves the other way."""

    kind: str
    amount: int
    source: str
    destination: str
    seat: int | None = None
    bet_type: str | None = None
    slip: int | None = None
    reversal: bool = False
    amends: int | None = None
    shift: int | None = None
    """None means the shift that the event happens in. `NO_SHIFT` means outside any shift."""

    def gain_of(self, account: str) -> int:
        return self.amount * ((account == self.destination) - (account == self.source))

    def as_posted(self) -> "Posting":
        if self.amount >= 0:
            return self
        return self._replace(amount=-self.amount, source=self.destination, destination=self.source)


def stack(seat: int) -> str:
    return f"stack {seat}"


class Arrangement(BaseModel):
    """Where a table's players keep their chips. Left as it is, each seat has a stack."""

    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, defer_build=True)

    rated: bool = False
    pocket_chips: bool = False
    second_hands: dict[str, int] = Field(default={}, description="By seat, whose stack it uses.")

    def purse(self, seat: int) -> str:
        """The account that a seat's chips come from and go to."""
        if self.rated or self.pocket_chips:
            return "outside"
        return stack(self.second_hands.get(str(seat), seat))

    @property
    def closer(self) -> str:
        """The account that takes a closer's difference from the book."""
        return "rated_win" if self.rated else "over_short"


OWN_STACKS = Arrangement.model_construct()


@dataclass
class SlipMemory:
    kind: str
    amount: int
    signed: set[str] = field(default_factory=set)
    moved_in: int | None = None
    """The shift in which its chips moved."""


@dataclass
class TableMemory:
    """What a table's events so far have established, where a later event's transfers need it."""

    number: int = 0
    at: str = ""
    round: int = 0
    """`number`, `at` and `round` are those of the event being followed."""
    shift: int | None = None
    """The number of the open shift."""
    shifts_opened_at: dict[int, str] = field(default_factory=dict)
    in_box: int = 0
    staked: Counter[int] = field(default_factory=Counter)
    """The stakes in escrow, by seat."""
    last_ended: int = 0
    left_after: dict[int, int] = field(default_factory=dict)
    """By seat, the last round to have ended when a player left it."""
    slips: dict[int, SlipMemory] = field(default_factory=dict)
    chips: Arrangement = field(default_factory=lambda: OWN_STACKS)

    def follow(self, entry: Entry, event: "EventData | None") -> list[Posting]:
        """Take the table's next event, and return its transfers, each with its shift."""
        if event is None:
            return []
        self.number, self.at, self.round = entry["number"], entry["at"], entry["round"] or 0
        before = self.shift
        postings = list(event.transfers(self))
        shift = self.shift or before
        return [
            Posting._make((*each[:-1], shift if each.shift is None else each.shift or None))
            for each in postings
            if (each.amount or each.reversal) and each.source != each.destination
        ]
