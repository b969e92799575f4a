"""An inquiry is one test of one subject: which hands it reads, what they weigh, and its level."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, timedelta
from itertools import chain, groupby
from operator import attrgetter
from typing import ClassVar

from django.db.models import Count, Max, Q, QuerySet

from casino.players import identity
from casino.protection.models import Case, Kind, Note, Pair, WatchedHand
from casino.rule_sets.catalogue import rules_by_hash
from games.protection import decks, favours, hole_cards, keyed_hands
from games.protection.allowance import Allowance
from games.protection.evidence import Factors, Test, of_one_person

Hands = Sequence[WatchedHand]
"""The hands of one round that an inquiry reads."""
Weighed = tuple[Hands, Factors]

_CHUNK = 2000
_BENCHMARK_DAYS = timedelta(days=30)


@dataclass(frozen=True)
class Inquiry(ABC):
    kind: ClassVar[Kind]
    test: ClassVar[Test]
    order: ClassVar[tuple[str, ...]] = ("ended_at", "table", "round_number", "seat")

    player: int | None = None
    """The id that the person goes by now."""
    dealer: str | None = None
    table: str | None = None
    gaming_day: date | None = None

    @property
    def key(self) -> str:
        return " ".join(str(part) for part in (self.kind, *vars(self).values()) if part)

    @abstractmethod
    def hands(self) -> QuerySet[WatchedHand]: ...

    @abstractmethod
    def weigh(self, rounds: Iterable[Hands]) -> Iterator[Weighed]:
        """Yield each round with its factors of evidence, leaving out rounds that give none."""

    @abstractmethod
    def level(self, allowance: Allowance) -> float: ...

    def place_of(self, hand: WatchedHand) -> str:
        """Text that sorts as `order` does."""
        return (
            f"{hand.ended_at.astimezone(UTC):%Y%m%d%H%M%S%f} {hand.table} {hand.round_number:010}"
        )

    def rounds(self, closed: Sequence[Note] = ()) -> Iterator[Hands]:
        """The inquiry's rounds in order, except those that the `closed` notes cover."""
        rounds = in_rounds(self.hands().order_by(*self.order).iterator(_CHUNK))
        return (each for each in rounds if not any(is_covered(each, note) for note in closed))

    def cases(self) -> QuerySet[Case]:
        cases = Case.objects.filter(
            kind=self.kind, dealer=self.dealer, table=self.table, gaming_day=self.gaming_day
        )
        return cases.filter(player__in=self._records) if self.player else cases

    def last_rounds(self) -> dict[str, int]:
        """By sitting, the last round so far: what a closing made now would cover."""
        lasts = self.hands().values_list("sitting").annotate(last=Max("round_number"))
        return {str(sitting): last for sitting, last in lasts}

    @property
    def _records(self) -> list[int]:
        return identity.ids_of(self.player) if self.player else []

    def _of_player(self) -> QuerySet[WatchedHand]:
        return WatchedHand.objects.filter(sitting__player__in=self._records)

    def _places(self) -> tuple[int, int]:
        """The pair's rank, in order of meeting, among the player's dealers and dealer's players."""
        pairs = Pair.objects.filter(player__in=self._records).order_by("pk")
        firsts: dict[str | None, int] = {}
        for pair in pairs:
            firsts.setdefault(pair.dealer, pair.pk)
        theirs = Pair.objects.filter(dealer=self.dealer or "")
        if self.dealer not in firsts:  # The stay has moved here, and the watch has yet to see it.
            return len(firsts) + 1, theirs.count() + 1
        nth_dealer = list(firsts).index(self.dealer) + 1
        return nth_dealer, theirs.filter(pk__lte=firsts[self.dealer]).count()


class HoleCards(Inquiry):
    kind, test = Kind.HOLE_CARDS, hole_cards.TEST

    def hands(self) -> QuerySet[WatchedHand]:
        return self._of_player().filter(settled=True)

    def weigh(self, rounds: Iterable[Hands]) -> Iterator[Weighed]:
        for hands in rounds:
            if read := [hole_cards.Reading(*h.reading).factors() for h in hands if h.reading]:
                yield hands, of_one_person(read)

    def level(self, allowance: Allowance) -> float:
        return allowance.hole_cards()


class KeyedHands(Inquiry):
    kind, test = Kind.KEYED_HANDS, keyed_hands.TEST

    def hands(self) -> QuerySet[WatchedHand]:
        return self._of_player().filter(dealer=self.dealer, settled=True, real_cards=True)

    def weigh(self, rounds: Iterable[Hands]) -> Iterator[Weighed]:
        for hands in rounds:
            game = rules_by_hash(hands[0].rule_set).game
            each = [keyed_hands.factors(game, h.cards, h.dealer_cards or ()) for h in hands]
            yield hands, of_one_person(each)

    def level(self, allowance: Allowance) -> float:
        return allowance.keyed_hands(*self._places())


class Favours(Inquiry):
    """Whether a dealer's mispays, corrections, amendments and voids favour one player.

    Its benchmark moves, so all its hands are weighed afresh, and only when one has been changed.
    """

    kind, test = Kind.FAVOURS, favours.TEST

    def hands(self) -> QuerySet[WatchedHand]:
        return self._of_player().filter(dealer=self.dealer)

    def weigh(self, rounds: Iterable[Hands]) -> Iterator[Weighed]:
        rate = self.honest_rate()
        for hands in rounds:
            yield hands, of_one_person([favours.factors(_treatment(h), rate) for h in hands])

    def honest_rate(self) -> float:
        """The rate of favours that honest mistakes explain.

        It goes by the dealer's other players, in the 30 days up to this player's last favour.
        """
        last = self.hands().filter(favoured=True).aggregate(day=Max("gaming_day"))["day"]
        if last is None:
            return favours.HONEST_RATE
        others = WatchedHand.objects.filter(
            dealer=self.dealer, gaming_day__range=(last - _BENCHMARK_DAYS, last)
        ).exclude(sitting__in=self.hands().values("sitting"))
        counts = others.aggregate(favours=Count("pk", filter=Q(favoured=True)), hands=Count("pk"))
        return favours.benchmark(counts["favours"], counts["hands"])

    def level(self, allowance: Allowance) -> float:
        return allowance.favours(*self._places())


class Deck(Inquiry):
    """A table's real cards on one gaming day."""

    kind, test, order = Kind.DECK, decks.TEST, ("round_number", "seat")

    def hands(self) -> QuerySet[WatchedHand]:
        return self._at_table().filter(Q(gaming_day=self.gaming_day))

    def weigh(self, rounds: Iterable[Hands]) -> Iterator[Weighed]:
        remaining = iter(rounds)
        if (first := next(remaining, None)) is None:
            return
        earlier = {each[0].round_number: _shown(each) for each in self.before(first)}
        for hands in chain([first], remaining):
            number, shown = hands[0].round_number, _shown(hands)
            earlier = {n: each for n, each in earlier.items() if n >= number - decks.REMEMBERED}
            yield hands, decks.factors(shown, list(earlier.values()))
            earlier[number] = shown

    def before(self, hands: Hands) -> list[Hands]:
        """The rounds that this one is compared with."""
        number = hands[0].round_number
        near = self._at_table().filter(round_number__range=(number - decks.REMEMBERED, number - 1))
        return list(in_rounds(near.order_by(*self.order)))

    def level(self, allowance: Allowance) -> float:
        return allowance.deck()

    def place_of(self, hand: WatchedHand) -> str:
        return f"{hand.round_number:010}"

    def _at_table(self) -> QuerySet[WatchedHand]:
        return WatchedHand.objects.filter(table=self.table, settled=True, real_cards=True)


_BY_KIND: dict[str, type[Inquiry]] = {
    each.kind: each for each in (HoleCards, KeyedHands, Favours, Deck)
}


def inquiry_of(case: Case, person: int | None) -> Inquiry:
    return _BY_KIND[case.kind](person, case.dealer, case.table, case.gaming_day)


def in_rounds(hands: Iterable[WatchedHand]) -> Iterator[Hands]:
    return (list(each) for _, each in groupby(hands, attrgetter("table", "round_number")))


def is_covered(hands: Hands, closing: Note) -> bool:
    covers = closing.covers or {}
    return any(hand.round_number <= covers.get(str(hand.sitting_id), 0) for hand in hands)


def _shown(hands: Hands) -> decks.Shown:
    entered = [hand.cards for hand in hands if hand.cards]
    return decks.Shown([hands[0].dealer_cards or (), *entered], len(hands) + 1)


def _treatment(hand: WatchedHand) -> favours.Treatment:
    if hand.settled or not (hand.cards and hand.dealer_cards):
        return favours.Treatment(hand.favoured)
    strength = rules_by_hash(hand.rule_set).game.strength
    return favours.Treatment(hand.favoured, strength(hand.dealer_cards) > strength(hand.cards))
