"""A bet as data: how it is staked, and what it wins or loses. The only place that decides it."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from fractions import Fraction
from typing import Any, NamedTuple, Self

from games.money import format_amount
from games.odds import format_odds, winnings
from games.pay_tables import PayTable, line_for, odds_by_line
from games.ranking import Strength
from games.refusals import Invalid
from games.resolution import Outcome, Result, Showdown

ANTE, PLAY = "ante", "play"
"""The keys of the two bets that every game has."""

SIDE_BETS = "side_bets"
"""The key under which a rule set, or a wager, lists the bets added to the game's own."""
SIDE_BET_KEY = r"[a-z][a-z0-9_]{0,29}"
MAX_SIDE_BETS = 4

MAX_SEATS = 7
WINS, PUSHES, LOSES = 1, 0, -1

_REASONS = (
    "dealer did not qualify",
    "player's hand is higher",
    "hands tie",
    "dealer's hand is higher",
)


class Staking(StrEnum):
    REQUIRED = auto()
    """Before the deal, within the table's limits: the Ante."""
    TIED = auto()
    """Before the deal, and always equal to the Ante."""
    OPTIONAL = auto()
    """Before the deal, within limits of its own: a side bet."""
    DECISION = auto()
    """After the deal, by a player who does not fold: the Play bet."""


class Ranking(StrEnum):
    """The hand ranking that a pay table uses: the game's own, or five-card poker."""

    GAME = auto()
    FIVE_CARD = auto()


class Ruling(NamedTuple):
    """What a showdown does to a bet."""

    net: int
    """The player's gain in stakes: `WINS`, `PUSHES` or `LOSES`."""
    reason: str


@dataclass(frozen=True)
class Bet:
    key: str
    label: str
    short_label: str
    staking: Staking
    rulings: tuple[Ruling, ...]
    """One for each `Showdown`."""
    pay_table: PayTable = ()
    """Supplied by the rule set. A hand that reaches a line is paid by it instead of the ruling."""
    pays_on_top: bool = False
    """If true, the pay table's award is added to the ruling instead of replacing it."""
    ranking: Ranking = Ranking.GAME

    def paying(self, pay_table: PayTable) -> Self:
        return replace(self, pay_table=pay_table)

    @property
    def is_optional(self) -> bool:
        return self.staking is Staking.OPTIONAL

    @property
    def has_limits(self) -> bool:
        return self.staking in (Staking.REQUIRED, Staking.OPTIONAL)

    @property
    def fixed_stake(self) -> int | None:
        return None

    @property
    def field(self) -> str:
        """The path of this bet's stake in a wager, for error messages."""
        return self.key

    @property
    def base(self) -> str:
        """The bet whose stake this one's edge is measured against: itself, or the Ante.

        The Play bet goes by the Ante because its own stake depends on the cards.
        """
        return self.key if self.is_optional else ANTE

    @property
    def pay_table_key(self) -> str:
        return f"{self.key}_bonus" if self.pays_on_top else self.key

    @property
    def pay_table_label(self) -> str:
        return f"{self.label} Bonus" if self.pays_on_top else self.label

    @property
    def top_odds(self) -> Fraction:
        """The most that a unit stake can win."""
        hands = (0, *(line.weakest_hand for line in self.pay_table))
        return max(self.unit_net(hand, showdown) for hand in hands for showdown in Showdown)

    def reads(self, hand: Strength, five_card: Strength) -> Strength:
        """Pick the strength that this bet's pay table uses, to pass to the methods below."""
        return five_card if self.ranking is Ranking.FIVE_CARD else hand

    def bonus(self, stake: int, hand: Strength, smallest_chip: int) -> int:
        """What the pay table awards."""
        line = line_for(self.pay_table, hand)
        return winnings(stake, line.odds, smallest_chip) if line else 0

    def unit_net(self, hand: Strength, showdown: Showdown) -> Fraction:
        """What `settle` gives a stake of one, before any rounding."""
        net = self.rulings[showdown].net
        line = line_for(self.pay_table, hand)
        return line.odds + net * self.pays_on_top if line else Fraction(net)

    def settle(self, stake: int, hand: Strength, showdown: Showdown, smallest_chip: int) -> Outcome:
        """The outcome of this bet for a hand that did not fold."""
        net, reason = self.rulings[showdown]
        line = line_for(self.pay_table, hand)
        if line is None:
            return Outcome(stake, Result.of(net), net * stake, reason)
        award = winnings(stake, line.odds, smallest_chip)
        pays = f"{line.hands} pays {format_odds(line.odds)}"
        if not self.pays_on_top:
            return Outcome(stake, Result.WIN, award, pays)
        net = net * stake + award
        return Outcome(stake, Result.of(net), net, f"{reason}; {pays}")


@dataclass(frozen=True)
class SideBet(Bet):
    """A bet that a rule set adds to its game's own."""

    @property
    def field(self) -> str:
        return f"{SIDE_BETS}.{self.key}"

    def as_document(self) -> dict[str, Any]:
        return {"hand": self.ranking.value, "pays": odds_by_line(self.pay_table)}


def against_the_dealer(*, unqualified: int) -> tuple[Ruling, ...]:
    """The rulings of a bet that the higher hand wins at even money.

    `unqualified` is its result when the dealer does not qualify, on which games differ.
    """
    return tuple(map(Ruling, (unqualified, WINS, PUSHES, LOSES), _REASONS))


def side_bet(key: str, label: str, short_label: str, *, loses: str) -> Bet:
    """An optional bet on the player's own hand. `loses` is the reason shown when it loses."""
    return Bet(key, label, short_label, Staking.OPTIONAL, (Ruling(LOSES, loses),) * len(Showdown))


def require_whole_chips(amount: int, smallest_chip: int, field: str) -> None:
    if amount % smallest_chip:
        raise Invalid(
            "not_whole_chips",
            f"{format_amount(amount)} cannot be made of chips here. "
            f"Use a multiple of {format_amount(smallest_chip)}.",
            field,
        )
