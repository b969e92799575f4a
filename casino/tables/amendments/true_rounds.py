"""A settled round as it was keyed, and as it stands after its amendments."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from django.db.models import Q

from casino.audit.events.amendments import RoundAmended
from casino.audit.models import Event
from casino.audit.replay import read_shown, show
from casino.tables.amendments.history import Values
from casino.tables.models import Amendment, Round
from games.game import Deal, Stakes
from games.resolution import Outcomes

Bet = tuple[int, str]
"""A seat, and a bet's key."""


class TrueRound(NamedTuple):
    round: Round
    deal: Deal
    stakes: Mapping[int, Stakes]
    sittings: dict[int, int]
    """Sitting ids by seat."""

    @property
    def outcomes(self) -> dict[int, Outcomes]:
        return self.round.rules.resolve(self.deal, self.stakes, self.round.smallest_chip)

    @property
    def nets(self) -> dict[Bet, int]:
        hands = self.outcomes.items()
        return {(seat, bet): outcome.net for seat, hand in hands for bet, outcome in hand.items()}

    def as_logged(self) -> Values:
        stakes = {str(seat): dict(staked) for seat, staked in self.stakes.items()}
        return {"cards": show(self.deal), "stakes": stakes}


def as_settled(round_: Round) -> TrueRound:
    hands = list(round_.hands.all())
    return TrueRound(
        round_,
        read_shown(round_.cards, round_.rules),
        {hand.seat: round_.rules.stakes(hand.staked) for hand in hands},
        {hand.seat: hand.sitting_id for hand in hands},
    )


def as_it_stands(round_: Round) -> TrueRound:
    return next(amended_rounds(Q(round=round_)), None) or as_settled(round_)


def seated_in(round_: Round) -> dict[int, int]:
    """Sitting ids by seat, for a round in any state."""
    amended = next(amended_rounds(Q(round=round_)), None)
    return amended.sittings if amended else dict(round_.hands.values_list("seat", "sitting_id"))


def amended_rounds(chosen: Q) -> Iterator[TrueRound]:
    """Each round as the last of the `chosen` amendments left it."""
    amendments = Amendment.objects.filter(chosen, kind=RoundAmended.kind).select_related("round")
    for last in amendments.order_by("round_id", "-id").distinct("round_id"):
        now = Event.objects.get(pk=(last.table_id, last.number)).data["now"]
        if round_ := last.round:
            stakes = {int(seat): round_.rules.stakes(each) for seat, each in now["stakes"].items()}
            sittings = {seat: last.sittings[str(seat)] for seat in stakes}
            yield TrueRound(round_, read_shown(now["cards"], round_.rules), stakes, sittings)
