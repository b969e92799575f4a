"""A dealer and players who run a table by themselves."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import datetime
from random import Random

from accounting.chips import ChipCount
from accounting.ledger import TRAY, stack
from accounting.models import Slip
from casino.audit.actors import Actor
from casino.audit.rng import draw_client_seed
from casino.ops.demo import patrons
from casino.ops.demo.cast import CASHIER, PIT_BOSS, RUNNER, DemoTable
from casino.staff.roster import find_member
from casino.tables import (
    betting,
    dealing,
    fills,
    hidden_cards,
    seating,
    settling,
    shifts,
    showdown,
    voiding,
)
from casino.tables.models import Hand, Round
from casino.tables.signers import Signers
from casino.tables.state import LockedTable, TableState, at_table
from games.bets import ANTE
from games.cards import DECK
from games.game import Deal, Rules, Stakes

BANK = 2_000_000
FILL = 1_000_000
_DENOMINATIONS = (10_000, 2_500, 500, 100, 50)


def chips_worth(amount: int) -> list[ChipCount]:
    chips: list[ChipCount] = []
    for denomination in _DENOMINATIONS:
        # Half stays for the smaller chips, as in a real tray.
        count = amount // denomination // (2 if denomination > 500 else 1)
        chips.append({"denomination": denomination, "count": count})
        amount -= count * denomination
    return chips


class SimulatedTable:
    """A table that plays itself.

    `chance` drives only the people and a live table's cards. RNG tables use the real shuffle.
    """

    never_leaves = frozenset[int]()
    """Seats whose players stay to the end of the shift."""

    def __init__(self, table: DemoTable, clock: Callable[[], datetime], chance: Random) -> None:
        self.table, self.clock, self.chance = table, clock, chance

    def lock(self, by: Actor | None = None) -> AbstractContextManager[LockedTable]:
        dealer = Actor(self.table.dealer)
        return at_table(self.table.code, by=by or dealer, now=self.clock())

    def open(self) -> None:
        with self.lock(PIT_BOSS) as locked:
            shifts.open_table(
                locked, chips_worth(locked.book.balances[TRAY] or BANK), self._signers()
            )

    def roll_shift(self) -> None:
        with self.lock(PIT_BOSS) as locked:
            shifts.roll_shift(
                locked, chips_worth(max(locked.book.balances[TRAY], 0)), self._signers()
            )

    def close(self, *, short_by: int = 0) -> None:
        with self.lock() as locked:
            for sitting in locked.sittings:
                seating.leave(locked, sitting.seat_number)
        self._fill_if_low()
        with self.lock(PIT_BOSS) as locked:
            shifts.close_table(
                locked, chips_worth(locked.book.balances[TRAY] - short_by), self._signers()
            )

    def fill(self) -> None:
        with self.lock(PIT_BOSS) as locked:
            slip = fills.request(locked, Slip.Kind.FILL, chips_worth(FILL))
        for signer in (CASHIER, RUNNER, Actor(self.table.dealer), PIT_BOSS):
            with self.lock(signer) as locked:
                fills.sign(locked, slip.number, find_member(signer.username))

    def play_round(self) -> None:
        self._fill_if_low()
        number = self._deal()
        with self.lock() as locked:
            round_ = locked.round(number)
            deal = (
                hidden_cards.deal_of(round_, locked.hands)
                if round_.is_shuffled
                else locked.rules.deal(tuple(self.chance.sample(DECK, len(DECK))), locked.hands)
            )
            dealing.decide(
                locked,
                number,
                [
                    dealing.Decision(seat, self._play(round_.rules, hand, deal))
                    for seat, hand in locked.hands.items()
                ],
            )
            if round_.status == Round.Status.SHOWDOWN:
                showdown.enter_cards(
                    locked, number, {hidden_cards.DEALER: deal.dealer, **deal.hands}
                )
        settling.settle(self.table.code, number, self.clock())

    def misdeal(self) -> None:
        self._deal()
        self.void_live_round(voiding.VoidReason.EXPOSED_CARD)

    def void_live_round(self, reason: voiding.VoidReason) -> None:
        with self.lock() as locked:
            if live := locked.live_round:
                voiding.void_round(
                    locked, live.number, reason=reason, note=None, signers=self._signers()
                )

    def _deal(self) -> int:
        with self.lock() as locked:
            self._come_and_go(locked)
            number = betting.open_round(locked).number
            betting.place_bets(
                locked, number, {each.seat_number: self._bets(locked) for each in locked.sittings}
            )
        with self.lock() as locked:
            dealing.deal(locked, number, draw_client_seed())
        return number

    def _come_and_go(self, locked: LockedTable) -> None:
        patrons.show_out_excluded(locked)
        buy_in = 40 * self.table.limits["ante_min"]
        for number, seat in locked.seats.items():
            if seat.sitting is None:
                if len(locked.sittings) < 3 or self.chance.random() < 0.1:
                    patrons.seat_someone(locked, number, buy_in=buy_in, chance=self.chance)
            elif (
                len(locked.sittings) > 3
                and number not in self.never_leaves
                and self.chance.random() < 0.03
            ):
                seating.leave(locked, number)
            elif locked.book.balances[stack(number)] < buy_in // 2:
                seating.top_up(locked, number, buy_in=buy_in)

    def _bets(self, locked: LockedTable) -> Stakes:
        limits, pick = locked.table.limits, self.chance.choice
        sides = {bet.key: pick((0, limits[f"{bet.key}_min"])) for bet in locked.rules.optional_bets}
        return locked.rules.stakes({ANTE: limits["ante_min"] * pick((1, 1, 2, 3)), **sides})

    def _play(self, rules: Rules, hand: Hand, deal: Deal) -> int:
        """Now and then a player stays in on nothing, or is too timid to raise."""
        ante, cards = hand.ante, deal.hands[hand.seat]
        return ante if self.chance.random() < 0.08 else rules.simple_play(ante, cards)

    def _fill_if_low(self) -> None:
        while TableState(self.table.code, self.clock()).book.balances[TRAY] < BANK // 4:
            self.fill()

    def _signers(self) -> Signers:
        return Signers(find_member(self.table.dealer), find_member(PIT_BOSS.username))
