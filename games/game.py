"""What a game is, and the questions that its rule sets answer.

Every game here has one shape, and any new one must too. Each seat stakes an Ante, with whatever
bets go beside it, and is dealt a hand. It then decides once: to make a Play bet, or to fold and
lose everything. Last, the dealer shows a hand, which may or may not qualify.

A game supplies a `Game`, for what never varies, and a subclass of `Rules`, for what a casino may
choose. Code outside this package holds a `Rules` and asks it.
"""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import comb
from typing import Any, ClassVar, NamedTuple, Self

from games import five_card
from games.bets import ANTE, PLAY, SIDE_BETS, Bet, Ranking, SideBet, Staking
from games.bonus_cap import capped, under_the_cap
from games.cards import DECK, Card, Cards, parse_cards
from games.pay_tables import line_for
from games.progressive import MeterShare, Progressive
from games.raising import FOLD, Raising
from games.ranking import Categories, Strength, TieBreak, high_cards, top_rank_only
from games.resolution import Outcome, Outcomes, Result, Showdown

BONUS_CAP = "bonus_cap"

Stakes = Mapping[str, int]
"""One seat's bets in cents, by key, tied ones included. A seat without a Play bet has folded."""


class Deal(NamedTuple):
    dealer: Cards
    hands: Mapping[int, Cards]
    """By seat. With real cards, a folded hand may be missing."""


class Description(NamedTuple):
    playing: Cards
    """The cards that count, in the order dealt."""
    category: str
    qualifies: bool
    """Whether a dealer would qualify with this hand."""


@dataclass(frozen=True, eq=False)
class Game:
    key: str
    """Also the name of its folder."""
    label: str
    hand_size: int
    playing_size: int
    """How many of a hand's cards count."""
    categories: type[Categories]
    strength: Callable[[Sequence[Card]], Strength]
    playing_cards: Callable[[Sequence[Card]], Cards]
    weakest_play: Strength
    """The simple strategy folds anything below this."""
    bets: tuple[Bet, ...]
    """The game's bets without pay tables, in order: Ante, Play, tied bets, optional bets."""
    rule_keys: tuple[str, ...]
    """The keys that its rule set files must hold."""
    shipped: tuple[str, ...]
    """The files in its `rule_sets` folder, the usual one first."""

    def category_of(self, hand: Strength) -> Categories:
        return self.categories(hand >> 16)

    @cached_property
    def hands(self) -> int:
        return comb(len(DECK), self.hand_size)

    @cached_property
    def dealer_hands(self) -> int:
        """How many hands the dealer can hold once one player's hand is dealt."""
        return comb(len(DECK) - self.hand_size, self.hand_size)

    @property
    def deals(self) -> int:
        return self.hands * self.dealer_hands


@dataclass(frozen=True, eq=False)
class Rules(ABC):
    """One rule set of one game: it lists the bets, deals the cards and settles them.

    Subclasses are frozen dataclasses too, with `eq=False`, because equality goes by content hash.
    """

    game: ClassVar[Game]

    name: str
    dealer_qualifies: str
    tie_break: TieBreak
    side_bets: tuple[SideBet, ...] = field(default=(), kw_only=True)
    """The bets that this rule set adds to the game's own."""
    bonus_cap: int | None = field(default=None, kw_only=True)
    """The most, in cents, that pay tables' odds award one hand."""

    # What each game supplies.

    @classmethod
    @abstractmethod
    def read(cls, values: Mapping[str, Any]) -> Self:
        """Build a rule set from a file's values, whose keys are exactly the game's `rule_keys`."""

    @abstractmethod
    def game_document(self) -> dict[str, Any]:
        """The inverse of `read`: the file's values, each in one standard spelling."""

    @property
    @abstractmethod
    def game_bets(self) -> tuple[Bet, ...]:
        """The game's own bets, with their pay tables."""

    @property
    def raising(self) -> Raising:
        return Raising()

    # The rule set and its bets.

    def as_document(self) -> dict[str, Any]:
        """The rule set in the shape of its file. Unused options are left out, and so not hashed."""
        options = {
            BONUS_CAP: self.bonus_cap,
            SIDE_BETS: {bet.key: bet.as_document() for bet in self.side_bets},
        }
        return self.game_document() | {key: value for key, value in options.items() if value}

    @cached_property
    def content_hash(self) -> str:
        """A SHA-256 of the rule set, which is equal for any two files that mean the same."""
        canonical = json.dumps(self.as_document(), sort_keys=True, separators=(",", ":"))
        return hashlib.sha256(canonical.encode()).hexdigest()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and other.content_hash == self.content_hash

    def __hash__(self) -> int:
        return hash(self.content_hash)

    @cached_property
    def bets(self) -> tuple[Bet, ...]:
        """Every bet, in the order that outcomes and reports keep."""
        return *self.game_bets, *self.side_bets

    @cached_property
    def progressive(self) -> Progressive | None:
        return next((bet for bet in self.side_bets if isinstance(bet, Progressive)), None)

    @cached_property
    def without_cap(self) -> Self:
        return self if self.bonus_cap is None else replace(self, bonus_cap=None)

    @cached_property
    def main_bets(self) -> tuple[Bet, ...]:
        """The bets that are not optional. They make up the house edge per Ante."""
        return tuple(bet for bet in self.bets if not bet.is_optional)

    @cached_property
    def optional_bets(self) -> tuple[Bet, ...]:
        return tuple(bet for bet in self.bets if bet.is_optional)

    @cached_property
    def opening_bets(self) -> tuple[Bet, ...]:
        """The bets that are made before the deal."""
        return tuple(bet for bet in self.bets if bet.staking is not Staking.DECISION)

    def stakes(self, chosen: Stakes) -> dict[str, int]:
        """The chosen stakes in the order of `bets`, with tied bets added and zeros dropped."""
        return {
            bet.key: stake
            for bet in self.bets
            if (stake := chosen.get(ANTE if bet.staking is Staking.TIED else bet.key))
        }

    # Cards.

    def deal(self, deck: Cards, seats: Iterable[int]) -> Deal:
        """A hand to each seat in seat order, then one to the dealer."""
        size = self.game.hand_size
        dealt = (deck[top : top + size] for top in range(0, len(deck), size))
        hands = {seat: next(dealt) for seat in sorted(seats)}
        return Deal(next(dealt), hands)

    def parse_hand(
        self, written: str | Sequence[str], holder: str = "the hand", field: str | None = None
    ) -> Cards:
        return parse_cards(written, self.game.hand_size, holder, field)

    def describe(self, cards: Cards) -> Description:
        game, hand = self.game, self.game.strength(cards)
        category = game.category_of(hand).key
        return Description(game.playing_cards(cards), category, hand >= self.qualifier)

    def five_card_strength(self, cards: Sequence[Card]) -> Strength:
        """The cards' five-card poker strength, or 0 if no side bet uses that ranking."""
        return five_card.strength(cards) if self.ranks_five_cards else 0

    @cached_property
    def ranks_five_cards(self) -> bool:
        return any(bet.ranking is Ranking.FIVE_CARD for bet in self.side_bets)

    @cached_property
    def qualifier(self) -> Strength:
        """The dealer qualifies with this strength or more."""
        return high_cards(self.dealer_qualifies)

    # The decision. Real cards that nobody has shown yet are `None`, and are taken on trust.

    def play_amounts(self, ante: int, cards: Cards | None, smallest_chip: int) -> range:
        """Every Play bet allowed."""
        return self.raising.amounts(ante, self._strength_of(cards), smallest_chip)

    def require_legal_play(
        self, ante: int, amount: int, cards: Cards | None, smallest_chip: int
    ) -> None:
        self.raising.require_legal(ante, amount, self._strength_of(cards), smallest_chip)

    def play_that_stands(self, ante: int, amount: int, cards: Cards) -> int:
        """A Play bet that was taken on trust, cut to what the cards turn out to allow."""
        return min(amount, ante * self.raising.most_with(self.game.strength(cards)))

    def cautious_play(self, ante: int, cards: Cards) -> int:
        """The Play bet made for an absent player: one Ante at most, or 0 to fold."""
        return min(ante, self.simple_play(ante, cards))

    def simple_play(self, ante: int, cards: Cards) -> int:
        """The Play bet that the simple strategy makes, or 0 to fold."""
        return ante * self.simple_multiple(self.game.strength(cards))

    def simple_multiple(self, hand: Strength) -> int:
        return self.raising.most_with(hand) if hand >= self.game.weakest_play else FOLD

    def _strength_of(self, cards: Cards | None) -> Strength | None:
        return None if cards is None else self.game.strength(cards)

    # Paying.

    def resolve(
        self, deal: Deal, stakes: Mapping[int, Stakes], smallest_chip: int
    ) -> dict[int, Outcomes]:
        """Every seat's outcomes. Paying a round and checking it later both come through here.

        This is all that the tray pays. A jackpot pays `meter_shares` on top.
        """
        dealer, played = self.game.strength(deal.dealer), self._played(deal, stakes)
        outcomes = {
            seat: self.settle(staked, played[seat][0], dealer, smallest_chip, played[seat][1])
            if seat in played
            else self.forfeit(staked)
            for seat, staked in stakes.items()
        }
        if bet := self.progressive:
            shown = [(seat, bet.reads(*played[seat])) for seat in sorted(played)]
            for seat, hand in outcomes.items():
                if bet.key in hand:
                    others = (each for each in shown if each[0] != seat)
                    hand[bet.key] = bet.with_envy(hand[bet.key], others, smallest_chip)
        return outcomes

    def meter_shares(self, deal: Deal, stakes: Mapping[int, Stakes]) -> list[MeterShare]:
        """A round's hits, in the order in which they are paid: smaller share first, then seat."""
        if (bet := self.progressive) is None:
            return []
        hits = (
            MeterShare(seat, bet.key, line.key, line.share)
            for seat, strengths in self._played(deal, stakes).items()
            if stakes[seat].get(bet.key)
            and (line := line_for(bet.awards, bet.reads(*strengths)))
            and line.share
        )
        return sorted(hits, key=lambda hit: (hit.share, hit.seat))

    def resolve_hand(
        self, stakes: Stakes, cards: Cards, dealer: Cards, smallest_chip: int = 1
    ) -> Outcomes:
        """`resolve` for a round with a single seat."""
        return self.resolve(Deal(dealer, {1: cards}), {1: stakes}, smallest_chip)[1]

    def settle(
        self,
        stakes: Stakes,
        hand: Strength,
        dealer: Strength,
        smallest_chip: int,
        five: Strength = 0,
    ) -> Outcomes:
        """The outcomes of one hand that did not fold, before any envy bonus.

        `five` is the hand's `five_card_strength`.
        """
        showdown = self._showdown(hand, dealer)
        outcomes = {
            bet.key: bet.settle(stake, bet.reads(hand, five), showdown, smallest_chip)
            for bet in self.bets
            if (stake := stakes.get(bet.key))
        }
        if self.bonus_cap is None:
            return outcomes
        bonuses = {
            bet.key: bet.bonus(stakes.get(bet.key, 0), bet.reads(hand, five), smallest_chip)
            for bet in under_the_cap(self.bets)
        }
        return capped(outcomes, bonuses, self.bonus_cap, smallest_chip)

    def forfeit(self, stakes: Stakes) -> Outcomes:
        """A fold loses every bet, whatever the cards."""
        return {
            bet.key: Outcome(stake, Result.LOSE, -stake, "folded")
            for bet in self.bets
            if (stake := stakes.get(bet.key))
        }

    def showdown_value(self, hand: Strength) -> Strength:
        """The part of a strength that is compared with the dealer's."""
        return top_rank_only(hand) if self.tie_break is TieBreak.TOP_RANK else hand

    def _played(
        self, deal: Deal, stakes: Mapping[int, Stakes]
    ) -> dict[int, tuple[Strength, Strength]]:
        """By seat, the game's and the five-card strength of each hand that did not fold."""
        hands = ((seat, deal.hands[seat]) for seat, staked in stakes.items() if staked.get(PLAY))
        return {
            seat: (self.game.strength(cards), self.five_card_strength(cards))
            for seat, cards in hands
        }

    def _showdown(self, hand: Strength, dealer: Strength) -> Showdown:
        if dealer < self.qualifier:
            return Showdown.DEALER_DOES_NOT_QUALIFY
        lead = self.showdown_value(hand) - self.showdown_value(dealer)
        if lead > 0:
            return Showdown.PLAYER_HIGHER
        return Showdown.DEALER_HIGHER if lead else Showdown.TIE
