"""A case's evidence from its first hand, worked out afresh from the hands as they stand."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from casino.protection import changes
from casino.protection.inquiries import Deck, Hands, Inquiry, is_covered
from casino.protection.models import Note, WatchedHand
from casino.rule_sets.catalogue import rules_by_hash
from games.bets import ANTE, PLAY
from games.protection.evidence import trace

MOST_POINTS = 200
KEY_ROUNDS = 6
_WORTH_SHOWING = 1.05


class Point(NamedTuple):
    hands: int
    round: Hands
    strength: float


class KeyRound(NamedTuple):
    hands: Hands
    factor: float | None
    """None for a round that is shown only to compare the next one with."""


class Cost(NamedTuple):
    """What the players gained over the run, in cents."""

    hands: int
    net: int
    expected: int
    by_decisions: int
    """Beyond the simple strategy on the same cards, where those are known."""
    by_changes: int
    """From mispays, corrections and amendments, and the losses that voids spared."""


class Story:
    """An inquiry's evidence, round by round.

    Its "run" is the stretch of rounds that took the evidence from its lowest to its peak.
    """

    def __init__(self, inquiry: Inquiry, earlier: Sequence[Note], own: Note | None = None) -> None:
        """Leave out the rounds that `earlier` closings cover, and end at the `own` closing."""
        self.inquiry = inquiry
        self._rounds = [
            each for each in inquiry.rounds(earlier) if not own or is_covered(each, own)
        ]
        self._weighed = list(inquiry.weigh(self._rounds))
        factors = [factors for _, factors in self._weighed]
        self._trace = trace(inquiry.test, factors) if factors else None
        self._hands_by: dict[int, int] = {}
        self.hands = 0
        for hands in self._rounds:
            self.hands = self._hands_by[hands[0].pk] = self.hands + len(hands)

    @property
    def suspicion(self) -> str | None:
        return self._trace.leading.words if self._trace else None

    @property
    def strength(self) -> float:
        return self._trace.strengths[-1] if self._trace else 0

    @property
    def peak(self) -> float:
        return max(self._trace.strengths) if self._trace else 0

    def reached(self, level: float) -> Point | None:
        place = self._trace.reached(level) if self._trace else None
        return None if place is None else self._point(place)

    def points(self, level: float) -> list[Point]:
        """Points for a chart, thinned evenly but keeping those that the case rests on."""
        if not self._trace:
            return []
        count, trace_ = len(self._weighed), self._trace
        kept = {trace_.began, trace_.peak, count - 1, trace_.reached(level) or 0}
        even = range(0, count, -(-count // MOST_POINTS))
        return [self._point(place) for place in sorted(kept.union(even))]

    def key_rounds(self) -> list[KeyRound]:
        """The few rounds of the run that multiplied the evidence most, in the order of play."""
        if not self._trace:
            return []
        gains, run = self._trace.gains, range(self._trace.began, self._trace.peak + 1)
        best = sorted(sorted(run, key=lambda place: -gains[place])[:KEY_ROUNDS])
        key = [KeyRound(self._weighed[p][0], gains[p]) for p in best if gains[p] > _WORTH_SHOWING]
        if isinstance(self.inquiry, Deck) and key:
            return [
                *(KeyRound(each, None) for each in self.inquiry.before(key[0].hands)[-2:]),
                *key,
            ]
        return key

    def run(self) -> list[WatchedHand]:
        if not self._trace:
            return []
        first, last = (self._weighed[place][0] for place in (self._trace.began, self._trace.peak))
        # A hand that the timer decided weighs nothing, but it was paid for.
        rounds = self._rounds[self._rounds.index(first) : self._rounds.index(last) + 1]
        return [hand for hands in rounds for hand in hands]

    def cost(self) -> Cost:
        run = self.run()
        return Cost(
            hands=len(run),
            net=sum(hand.net for hand in run),
            expected=round(sum(hand.expected for hand in run)),
            by_decisions=sum(map(_gained_by_deciding, run)),
            by_changes=sum(changes.gain_from(hand.changes or ()) for hand in run),
        )

    def dealers(self) -> dict[str, int]:
        """The run's hands by who dealt them, most first."""
        return dict(Counter(hand.dealer for hand in self.run()).most_common())

    def staff(self) -> list[str]:
        """Everyone who dealt the run's hands, or signed a change to one."""
        made = (change for hand in self.run() for change in hand.changes or ())
        return sorted({*self.dealers(), *(name for each in made for name in each["signers"])})

    def _point(self, place: int) -> Point:
        hands, strengths = self._weighed[place][0], self._trace.strengths if self._trace else []
        return Point(self._hands_by[hands[0].pk], hands, strengths[place])


def simple_play_of(hand: WatchedHand) -> int | None:
    if not (hand.cards and hand.stakes):
        return None
    return rules_by_hash(hand.rule_set).simple_play(hand.stakes[ANTE], tuple(hand.cards))


def _gained_by_deciding(hand: WatchedHand) -> int:
    play, simple = hand.stakes.get(PLAY, 0), simple_play_of(hand)
    if not hand.settled or simple is None or simple == play:
        return 0
    rules, cards = rules_by_hash(hand.rule_set), tuple(hand.cards or ())

    def net(play: int) -> int:
        outcomes = rules.resolve_hand(
            {**hand.stakes, PLAY: play}, cards, tuple(hand.dealer_cards or ())
        )
        return sum(each.net for each in outcomes.values())

    return net(play) - net(simple)
