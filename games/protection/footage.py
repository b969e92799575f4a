"""Watching a stream of hands that somebody wrote down, in memory that does not grow with it."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from games.analysis.showdowns import Showdowns
from games.bets import MAX_SEATS
from games.cards import Cards
from games.game import Deal, Rules, Stakes
from games.protection import decks, hole_cards, keyed_hands
from games.protection.allowance import Allowance
from games.protection.evidence import Evidence, Factors, Test, of_one_person


class SeenHand(NamedTuple):
    name: str
    cards: Cards | None
    """None for a fold that nobody saw."""
    dealer: Cards
    stakes: Stakes
    dealt_by: str | None = None
    """The dealer's name. If given, the player and this dealer are also tested as a pair."""
    table: str | None = None
    """The table's name. If given, that table's deck is tested too."""


class Lookout:
    """One test of one subject, and the level at which it flags."""

    def __init__(self, test: Test, level: float) -> None:
        self.test, self.level, self.evidence = test, level, Evidence(test)
        self.peak, self.suspicion = 0.0, ""

    def add(self, factors: Factors) -> None:
        self.evidence.add(factors)
        if (strength := self.evidence.strength) > self.peak:
            self.peak = strength
            self.suspicion = self.test.suspicions[self.evidence.leading].words

    @property
    def margin(self) -> float:
        return self.peak - self.level


@dataclass
class Subject:
    """A person or a table's deck."""

    lookouts: dict[str | None, Lookout]
    """A person's own test, and one for each dealer who has dealt to them."""
    seen: int = 0
    """How many of the person's hands, or the table's rounds, have been seen."""
    flagged_at: int | None = None
    earlier: deque[decks.Shown] = field(default_factory=lambda: deque(maxlen=decks.REMEMBERED))

    @property
    def strongest(self) -> tuple[str | None, Lookout]:
        """The lookout that has come nearest to its flag level, or gone furthest past it."""
        return max(self.lookouts.items(), key=lambda each: each[1].margin)

    def add(self, factors: Factors, dealt_by: str | None = None) -> None:
        lookout = self.lookouts[dealt_by]
        lookout.add(factors)
        if self.flagged_at is None and lookout.margin >= 0:
            self.flagged_at = self.seen


class Footage:
    def __init__(
        self, rules: Rules, showdowns: Showdowns, allowance: Allowance, draws: np.random.Generator
    ) -> None:
        self._rules, self._showdowns, self._draws = rules, showdowns, draws
        self._allowance, self.players_of = allowance, Counter[str]()
        self.people: dict[str, Subject] = defaultdict(
            lambda: Subject({None: Lookout(hole_cards.TEST, allowance.hole_cards())})
        )
        self.tables: dict[str, Subject] = defaultdict(
            lambda: Subject({None: Lookout(decks.TEST, allowance.deck())})
        )

    def watch(self, hands: Iterable[SeenHand]) -> None:
        """Test these hands, which must be in the order of play."""
        for round_ in _rounds(hands):
            self.watch_round(round_)

    def watch_round(self, hands: Sequence[SeenHand]) -> None:
        first, stakes = hands[0], {seat: hand.stakes for seat, hand in enumerate(hands)}
        deal = Deal(first.dealer, {seat: h.cards for seat, h in enumerate(hands) if h.cards})
        # A lone hand with no table does not show how full the table was, so assume it was full.
        unlisted = MAX_SEATS - 1 if len(hands) == 1 and not first.table else 0
        readings = hole_cards.read_round(
            self._rules, self._showdowns, deal, stakes, self._draws, unlisted
        )
        for name in dict.fromkeys(hand.name for hand in hands):
            person, seats = self.people[name], [s for s, h in enumerate(hands) if h.name == name]
            person.seen += len(seats)
            person.add(of_one_person([readings[seat].factors() for seat in seats]))
            if first.dealt_by:
                self._watch_pair(person, first.dealt_by, [hands[seat] for seat in seats])
        if first.table:
            deck, shown = self.tables[first.table], decks.Shown.of(deal, len(hands))
            deck.seen += 1
            deck.add(decks.factors(shown, list(deck.earlier)))
            deck.earlier.append(shown)

    def _watch_pair(self, person: Subject, dealt_by: str, hands: Sequence[SeenHand]) -> None:
        if dealt_by not in person.lookouts:
            self.players_of[dealt_by] += 1
            level = self._allowance.keyed_hands(len(person.lookouts), self.players_of[dealt_by])
            person.lookouts[dealt_by] = Lookout(keyed_hands.TEST, level)
        each = [keyed_hands.factors(self._rules.game, hand.cards, hand.dealer) for hand in hands]
        person.add(of_one_person(each), dealt_by)


def _rounds(hands: Iterable[SeenHand]) -> Iterator[list[SeenHand]]:
    """Group consecutive hands into rounds: they face one dealer's hand and fit in one deck."""
    round_: list[SeenHand] = []
    for hand in hands:
        if round_ and not _joins(hand, round_):
            yield round_
            round_ = []
        round_.append(hand)
    if round_:
        yield round_


def _joins(hand: SeenHand, round_: Sequence[SeenHand]) -> bool:
    first = round_[0]
    return (
        set(hand.dealer) == set(first.dealer)
        and (hand.dealt_by, hand.table) == (first.dealt_by, first.table)
        and len(round_) < MAX_SEATS
        and not any(set(hand.cards or ()) & set(other.cards or ()) for other in round_)
    )
