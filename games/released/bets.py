"""1.0.0's values and functions of play, which know only Crazy 4."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

from games import limits as table_limits
from games.cards import Cards, parse_cards
from games.crazy4.hands import HAND_SIZE
from games.game import Deal, Rules
from games.ranking import Strength
from games.registry import DEFAULT_GAME, label_of
from games.resolution import Outcome
from games.rule_files import DEFAULT_RULES, shipped_rules

SHIPPED_RULES = ("standard", "queens-up-8", "trips-15", "ace-king")
"""Only the rule sets of 1.0.0, because programs written for it assume that each is Crazy 4."""

_Value = TypeVar("_Value")


class BetType(StrEnum):
    ANTE = "ante"
    PLAY = "play"
    SUPER_BONUS = "super_bonus"
    QUEENS_UP = "queens_up"

    @property
    def label(self) -> str:
        return label_of(self)


Outcomes = dict[BetType, Outcome]
_BET_TYPES = {bet.value: bet for bet in BetType}


class Stakes(NamedTuple):
    """One seat's bets. The Super Bonus always equals the Ante; a Play of 0 is a fold."""

    ante: int
    queens_up: int = 0
    play: int = 0

    def by_bet_type(self) -> dict[BetType, int]:
        """The bets that were made, without those left at 0."""
        stakes = (self.ante, self.play, self.ante, self.queens_up)
        return {bet: stake for bet, stake in zip(BetType, stakes, strict=True) if stake}

    @property
    def total(self) -> int:
        return 2 * self.ante + self.queens_up + self.play


class Limits(NamedTuple):
    ante_min: int
    ante_max: int
    queens_up_min: int
    queens_up_max: int
    smallest_chip: int


class StakeGroup(NamedTuple):
    """`LikeHands`, with a field for each stake."""

    rules: Rules
    ante: int
    queens_up: int
    hands: int
    neighbour_antes: int

    @property
    def stakes(self) -> dict[str, int]:
        return {"ante": self.ante, "queens_up": self.queens_up}


def with_released_keys(by_bet: Mapping[str, _Value]) -> dict[str, _Value]:
    """Turn bet keys into the `BetType`s that 1.0.0 returned. Each still equals its plain string."""
    return {_BET_TYPES.get(bet, bet): value for bet, value in by_bet.items()}


def base_of(bet: BetType) -> BetType:
    return bet if bet is BetType.QUEENS_UP else BetType.ANTE


def complete_par_sheet(stored: Mapping[str, Any]) -> dict[str, Any]:
    """Add the game and side bets to a par sheet stored by 1.0.0, which is never rewritten."""
    queens_up = {"label": BetType.QUEENS_UP.label, "edge": stored["queens_up_edge"]}
    return {"game": DEFAULT_GAME.key, "side_bets": {"queens_up": queens_up}, **stored}


def parse_hand(
    written: str | Sequence[str], holder: str = "the hand", field: str | None = None
) -> Cards:
    return parse_cards(written, HAND_SIZE, holder, field)


def opening_stakes(*, ante: int, super_bonus: int, queens_up: int, limits: Limits) -> Stakes:
    wager = {"ante": ante, "super_bonus": super_bonus, "queens_up": queens_up}
    table_limits.opening_stakes(standard(), wager, limits._asdict())
    return Stakes(ante, queens_up)


def play_amounts(rules: Rules, ante: int, hand: Strength | None, smallest_chip: int) -> range:
    return rules.raising.amounts(ante, hand, smallest_chip)


def require_legal_play(
    rules: Rules, ante: int, amount: int, hand: Strength | None, smallest_chip: int
) -> None:
    rules.raising.require_legal(ante, amount, hand, smallest_chip)


def simple_multiple(hand: Strength) -> int:
    return standard().simple_multiple(hand)


def cautious_multiple(hand: Strength) -> int:
    return min(1, simple_multiple(hand))


def deal_from(deck: Cards, seats: Iterable[int]) -> Deal:
    return standard().deal(deck, seats)


def resolve(
    rules: Rules, stakes: Stakes, player: Strength, dealer: Strength, smallest_chip: int = 1
) -> Outcomes:
    if not stakes.play:
        return forfeit(stakes)
    return _by_bet_type(rules.settle(_by_key(stakes), player, dealer, smallest_chip))


def forfeit(stakes: Stakes) -> Outcomes:
    return _by_bet_type(standard().forfeit(_by_key(stakes)))


def resolve_round(
    rules: Rules, deal: Deal, stakes: Mapping[int, Stakes], smallest_chip: int
) -> dict[int, Outcomes]:
    by_seat = {seat: _by_key(staked) for seat, staked in stakes.items()}
    outcomes = rules.resolve(deal, by_seat, smallest_chip)
    return {seat: _by_bet_type(hand) for seat, hand in outcomes.items()}


def standard() -> Rules:
    """The default rule set, for 1.0.0 functions that take none because any would do."""
    return shipped_rules(DEFAULT_RULES)


def _by_key(stakes: Stakes) -> dict[str, int]:
    ante, queens_up, play = stakes
    return {"ante": ante, "play": play, "super_bonus": ante, "queens_up": queens_up}


def _by_bet_type(outcomes: Mapping[str, Outcome]) -> Outcomes:
    return {_BET_TYPES[bet]: outcome for bet, outcome in outcomes.items()}
