"""A jackpot's own log, the stakes that tables feed it, and awards that are paid by hand."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from casino.audit.events.amendments import holding
from casino.audit.events.declaring import NOT_FOR_DEALERS, AtTheTable, Cents, EventData, OfATable
from casino.audit.events.parties import (
    AUDITORS,
    CASHIERS,
    MANAGEMENT,
    MANAGERS,
    OVERSEERS,
    PIT_MANAGEMENT,
    RESOLVER,
    SUPERVISORS,
)
from casino.audit.events.postings import NO_SHIFT, Posting, TableMemory
from games import meter as meters
from games.meter import UNITS, Change, Hit, Meter, Terms

CHAIN_PREFIX = "$"
"""A jackpot's log is named by this prefix and the jackpot's name.

It sorts before any table's code, so a verifier reads the jackpots' logs first.
"""

FeedTotals = Annotated[
    list[int], Field(description="A table's totals: feeds, units to the meter, units to reserve.")
]


class LoggedTerms(TypedDict):
    reset: Cents
    contribution_basis_points: int
    reserve_basis_points: int
    limit: Cents | None


class LoggedMeter(TypedDict):
    units: int
    reserve_units: int
    seed: Cents


class LoggedHit(TypedDict):
    award: Cents
    seed_won: Cents
    from_reserve: Cents
    seeded: Cents


class MeterEntry(OfATable):
    """In a jackpot's log: the tables' `feeds` that it counts, then its `terms` and `meter` after.

    `seeded` is the money that the house put in with this event.
    """

    bundle_format = 2
    feeds: dict[str, FeedTotals]
    terms: LoggedTerms
    meter: LoggedMeter
    seeded: Cents

    def change(self, before: Meter) -> Change:
        """The change that this event must have made to the meter `before`."""
        return Change(before)

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        yield Posting("jackpot_seed", self.seeded, "jackpot", "jackpot_cost")


class JackpotTermsSet(MeterEntry):
    """A jackpot's terms were set. The first such event opens it, and needs no co-signer."""

    kind = "jackpot_terms_set"
    made_by, second = MANAGEMENT, OVERSEERS
    reason: str | None
    approved_by: str | None
    reseeds: bool
    """Whether the reset amount is new, so that the meter is seeded to it."""

    def change(self, before: Meter) -> Change:
        return meters.seeded_to(before, self.terms["reset"]) if self.reseeds else Change(before)


class OfAHand(MeterEntry):
    """`cause` is the number, in the table's log, of the settlement or the amendment."""

    table: str
    cause: int
    round_number: int
    seat: int
    share: str
    hit: LoggedHit


class JackpotHit(OfAHand):
    kind = "jackpot_hit"
    made_by = SUPERVISORS | RESOLVER

    def worked_out(self, before: Meter) -> tuple[Change, Hit]:
        return meters.hit(before, Terms(**self.terms), Fraction(self.share))

    def change(self, before: Meter) -> Change:
        return self.worked_out(before)[0]


class JackpotRestored(OfAHand):
    """An amendment has undone the hit that was event `undoes` of the jackpot `hit_on`."""

    kind = "jackpot_restored"
    made_by = SUPERVISORS
    hit_on: str
    undoes: int

    def change(self, before: Meter) -> Change:
        return meters.restored(before, Hit(**self.hit))


class JackpotMoved(MeterEntry):
    """`units` of players' money came from the `other` jackpot or, if negative, went to it."""

    kind = "jackpot_moved"
    made_by, second = MANAGERS, OVERSEERS
    other: str | None
    units: int
    closes: bool
    reason: str
    approved_by: str

    def change(self, before: Meter) -> Change:
        return meters.closed(before) if self.closes else Change(before.fed(self.units, 0))


class MeterRead(MeterEntry):
    """A reading of the jackpot's meter, taken when the gaming day `day` is closed."""

    kind = "meter_read"
    made_by = AUDITORS
    day: str


class SignKeyIssued(EventData):
    kind = "sign_key_issued"
    made_by = MANAGEMENT
    jackpot: str


class JackpotLinked(AtTheTable):
    kind = "jackpot_linked"
    made_by, second = PIT_MANAGEMENT, OVERSEERS
    jackpot: str | None
    approved_by: str | None


class JackpotFed(AtTheTable):
    """A table added to a jackpot from a round's `stakes`, or from an amendment's change to them.

    The rates are those in force at event number `entry` of the jackpot's log.
    """

    kind = "jackpot_fed"
    made_by = SUPERVISORS | RESOLVER
    names_a_round = True
    bundle_format = 2
    jackpot: str
    entry: int
    stakes: Cents
    contribution_basis_points: int
    reserve_basis_points: Annotated[int, NOT_FOR_DEALERS]
    feed: Annotated[FeedTotals, NOT_FOR_DEALERS]

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        after = sum(self.feed[1:])
        before = after - self.stakes * (self.contribution_basis_points + self.reserve_basis_points)
        cents = after // UNITS - before // UNITS
        yield Posting("jackpot_contribution", cents, "jackpot", "jackpot_cost")


class WinningsHeld(AtTheTable):
    """A seat's winnings in that round stay in the tray, to be paid by hand."""

    kind = "winnings_held"
    made_by = RESOLVER
    bundle_format = 2
    round_number: int
    seat: int
    amount: Cents

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        return holding(self.seat, table.chips.purse(self.seat), self.amount)


class OnAHandPay(OfATable):
    bundle_format = 2
    hand_pay: int


class HandPayWritten(OnAHandPay, AtTheTable):
    """`from_meter` is the award of event `hit` in the log of `jackpot`."""

    kind = "hand_pay_written"
    made_by = SUPERVISORS | RESOLVER
    names_a_round = True
    seat: int
    from_tray: Cents
    from_meter: Cents
    jackpot: str | None
    hit: int | None
    reportable: Cents

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        yield Posting("jackpot_award", self.from_meter, "awards_owed", "jackpot")


class HandPayVoided(OnAHandPay, AtTheTable):
    kind = "hand_pay_voided"
    made_by = SUPERVISORS
    names_a_round = True
    seat: int
    from_tray: Cents
    from_meter: Cents

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        yield Posting("jackpot_award", self.from_meter, "jackpot", "awards_owed")


class HandPayVerified(OnAHandPay, AtTheTable):
    kind = "hand_pay_verified"
    made_by = SUPERVISORS


class HandPayPaid(OnAHandPay):
    kind = "hand_pay_paid"
    made_by, second = CASHIERS, SUPERVISORS
    amount: Cents
    method: str
    approved_by: str | None

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        yield Posting("award_paid", self.amount, "cage", "awards_owed", shift=NO_SHIFT)


class HandPayTakenBack(OnAHandPay):
    kind = "hand_pay_taken_back"
    made_by, second = CASHIERS, SUPERVISORS
    amount: Cents
    reason: str
    approved_by: str

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        yield Posting("award_paid", self.amount, "awards_owed", "cage", shift=NO_SHIFT)
