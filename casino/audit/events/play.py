"""A round from its commitment to its ending, and what is put right afterwards."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import Field
from typing_extensions import TypedDict

from casino.audit.events.declaring import NOT_FOR_DEALERS, AtTheTable, Cents
from casino.audit.events.parties import AT_THE_TABLE, ITS_DEALER, RESOLVER, SUPERVISORS, TIMER
from casino.audit.events.postings import Posting, TableMemory
from casino.audit.events.terms import Limits

Nets = dict[str, dict[str, Cents]]
"""The player's gain by seat, then by bet. JSON's keys are text, so the seats are too."""


class ShownCards(TypedDict):
    dealer: list[str]
    hands: dict[str, list[str]]


class CardEntry(TypedDict):
    """A real hand as someone entered it. Seat 0 is the dealer, and a later entry corrects this."""

    seat: int
    cards: list[str]
    actor: str
    terminal: str | None
    at: str


class LoggedDecision(TypedDict):
    seat: int
    action: str
    amount: Cents


class UnplayedResult(TypedDict):
    cards: ShownCards
    nets: Nets
    win: Cents


class InPlay(AtTheTable):
    """A step of a round that has not yet ended. A replay needs these and no others."""

    made_by = ITS_DEALER
    names_a_round = True


class RoundOpened(InPlay):
    """`commitment` and `shuffle_version` are null with real cards."""

    kind = "round_opened"
    commitment: str | None
    shuffle_version: str | None
    rule_set_hash: str
    limits: Limits
    jackpot: str | None = None

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        table.staked.clear()
        return iter(())


class WagersPlaced(InPlay):
    """Bets were placed. They replace any earlier bets of the same seats in this round."""

    kind = "wagers_placed"
    wagers: list[Annotated[dict[str, int], Field(description="`seat`, and each bet in cents.")]]

    @property
    def by_seat(self) -> dict[int, dict[str, int]]:
        return {
            wager["seat"]: {bet: stake for bet, stake in wager.items() if bet != "seat"}
            for wager in self.wagers
        }

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        for seat, stakes in self.by_seat.items():
            yield _give_back(table, seat, table.staked[seat])
            yield _take(table, seat, sum(stakes.values()))


class RoundDealt(InPlay):
    kind = "round_dealt"
    client_seed: str | None
    seats: list[int]


class DecisionsMade(InPlay):
    kind = "decisions_made"
    made_by = ITS_DEALER | TIMER
    decisions: list[LoggedDecision]
    by_timer: bool

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        for decision in self.decisions:
            yield _take(table, decision["seat"], decision["amount"])


class DecisionTakenBack(InPlay):
    """A seat's Play or fold was undone at a live table, before all the cards were entered.

    The seat decides again.
    """

    kind = "decision_taken_back"
    made_by, second = AT_THE_TABLE, AT_THE_TABLE
    bundle_format = 2
    seat: int
    returned: Cents
    approved_by: str | None

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        yield _give_back(table, self.seat, self.returned)


class LateWagersPlaced(WagersPlaced):
    """Bets that were on a live table's felt, but not keyed, were entered after the deal.

    They replace these seats' earlier bets, and the seats decide again.
    """

    kind = "late_wagers_placed"
    made_by, second = AT_THE_TABLE, AT_THE_TABLE
    bundle_format = 2
    reason: str
    approved_by: str


class CardsEntered(InPlay):
    """Whose real cards were entered. Which cards they were is logged when the round ends."""

    kind = "cards_entered"
    dealer: bool
    seats: list[int]


class PlayCut(InPlay):
    """A Play bet was larger than the hand turned out to allow, and the excess was returned."""

    kind = "play_cut"
    seat: int
    returned: Cents

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        yield _give_back(table, self.seat, self.returned)


class SecretLost(InPlay):
    """No key opens the round's seed or entered cards, so it is about to be voided without them."""

    kind = "secret_lost"
    made_by = AT_THE_TABLE
    bundle_format = 2


class RoundEnded(InPlay):
    seed: str | None
    entries: list[CardEntry]

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        table.last_ended = table.round
        for seat in sorted(table.staked):
            yield from self._pay(table, seat)
            yield _give_back(table, seat, table.staked[seat])

    def _pay(self, table: TableMemory, seat: int) -> Iterator[Posting]:
        return iter(())


class RoundSettled(RoundEnded):
    kind = "round_settled"
    made_by = RESOLVER
    cards: ShownCards
    nets: Nets

    def _pay(self, table: TableMemory, seat: int) -> Iterator[Posting]:
        for bet, net in self.nets.get(str(seat), {}).items():
            if net < 0:
                table.staked[seat] += net
                yield Posting("settlement", -net, "escrow", "tray", seat, bet)
            else:
                yield Posting("settlement", net, "tray", table.chips.purse(seat), seat, bet)


class RoundVoided(RoundEnded):
    kind = "round_voided"
    made_by, second = AT_THE_TABLE, AT_THE_TABLE
    reason: str
    note: str | None
    voided_by: str
    approved_by: str | None
    would_be: Annotated[UnplayedResult | None, NOT_FOR_DEALERS]

    @property
    def record(self) -> dict[str, object]:
        """The fields that are stored in `Round.void`."""
        return self.model_dump(exclude=set(RoundEnded.model_fields))


class AwardAcknowledged(AtTheTable):
    kind = "award_acknowledged"
    made_by = AT_THE_TABLE
    names_a_round = True
    supervisor: str


class BetAdjusted(AtTheTable):
    """`net` is the player's new net on the bet, and `win` is the house's gain from the change."""

    names_a_round = True
    adjustment: ClassVar[str]
    """The kind of its `Adjustment`, and of its transfers."""

    seat: int
    bet_type: str
    net: Cents
    win: Cents
    method: str
    reason: str
    approved_by: str | None


class MispayRecorded(BetAdjusted):
    kind, adjustment = "mispay_recorded", "mispay"
    made_by, second = ITS_DEALER, SUPERVISORS

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        has_left = table.left_after.get(self.seat, 0) >= table.round
        player = "outside" if has_left else table.chips.purse(self.seat)
        yield Posting(self.adjustment, self.win, player, "tray", self.seat, self.bet_type)


class CorrectionRecorded(BetAdjusted):
    """A settled bet was corrected. All that was posted for it is reversed, then `net` is posted."""

    kind, adjustment = "correction_recorded", "correction"
    made_by, second = AT_THE_TABLE, AT_THE_TABLE

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        in_chips = self.method == "chips"
        house, player = (
            ("tray", table.chips.purse(self.seat)) if in_chips else (self.method, "outside")
        )
        right = Posting(self.adjustment, self.net, house, player, self.seat, self.bet_type)
        yield right._replace(amount=-self.net - self.win, reversal=True)
        yield right


def _take(table: TableMemory, seat: int, amount: int) -> Posting:
    table.staked[seat] += amount
    return Posting("stake", amount, table.chips.purse(seat), "escrow", seat)


def _give_back(table: TableMemory, seat: int, amount: int) -> Posting:
    table.staked[seat] -= amount
    return Posting("stake_returned", amount, "escrow", table.chips.purse(seat), seat)
