"""A regular who can see the dealer's cards at the demo's busy live table, for the watch to find."""

from datetime import date, datetime

from casino.ops.demo import cast
from casino.ops.demo.simulated_table import SimulatedTable
from casino.players import enrolling, identity
from casino.protection import watching
from casino.protection.models import Case, Kind
from casino.tables import seating
from casino.tables.models import Hand, Table
from casino.tables.state import LockedTable
from games.bets import PLAY
from games.game import Deal, Rules

NAME, CARD, SEAT = "Gil Thackeray", "1099", 1
TABLE = next(table for table in cast.BUSY_TABLES if table.kind == Table.Kind.LIVE)
_MOST_EXTRA_ROUNDS = 150


def enrol(now: datetime) -> None:
    born = date(1974, 6, 2)
    enrolling.enrol(name=NAME, date_of_birth=born, card_number=CARD, by=cast.PIT_BOSS, now=now)


class HoleCardersTable(SimulatedTable):
    """Only the play is staged. Whether and when it is flagged is left to the watch."""

    never_leaves = frozenset({SEAT})

    def play_until_flagged(self) -> None:
        """Play extra rounds until a case opens. The usual rounds nearly always suffice."""
        for _ in range(_MOST_EXTRA_ROUNDS):
            watching.catch_up(self.clock())
            if Case.objects.filter(kind=Kind.HOLE_CARDS).exists():
                return
            self.play_round()

    def _come_and_go(self, locked: LockedTable) -> None:
        if locked.seat(SEAT).sitting is None:
            buy_in = 40 * self.table.limits["ante_min"]
            seating.sit(locked, SEAT, buy_in=buy_in, player=identity.holder_of(CARD))
        super()._come_and_go(locked)

    def _play(self, rules: Rules, hand: Hand, deal: Deal) -> int:
        if hand.seat != SEAT:
            return super()._play(rules, hand, deal)
        cards = deal.hands[SEAT]

        def net(play: int) -> int:
            outcomes = rules.resolve_hand({**hand.staked, PLAY: play}, cards, deal.dealer)
            return sum(outcome.net for outcome in outcomes.values())

        most = rules.raising.most_with(rules.game.strength(cards))
        return max((0, hand.ante, hand.ante * most), key=net)
