"""A progressive side bet: a fixed stake, which buys fixed awards, envy and a share of a meter.

The tray pays the fixed awards and the envy, and those are settled here. A share of the meter is
only named, because what it is worth depends on play at other tables.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import floor
from typing import Any, NamedTuple, Self

from games.bets import MAX_SEATS, SideBet
from games.money import format_amount, round_up
from games.pay_tables import PayLine, hands_in_words, line_for
from games.ranking import Strength
from games.resolution import Outcome, Result, Showdown


class Award(NamedTuple):
    """A line that pays an amount in cents, or else a share of the meter."""

    key: str
    weakest_hand: Strength
    amount: int = 0
    share: Fraction = Fraction()

    @property
    def hands(self) -> str:
        return hands_in_words(self.key)

    @property
    def written(self) -> int | str:
        """The award as it is written in a rule set's file."""
        return format_share(self.share) if self.share else self.amount

    @property
    def in_words(self) -> str:
        return f"{self.written} of the meter" if self.share else format_amount(self.amount)


class MeterShare(NamedTuple):
    """A hit: the part of the meter that one seat has won."""

    seat: int
    bet: str
    line: str
    share: Fraction

    def of(self, meter: int) -> int:
        """The cents won from a meter of this size. Any fraction of a cent stays on the meter."""
        return floor(meter * self.share)


@dataclass(frozen=True, kw_only=True)
class Progressive(SideBet):
    stake: int
    """The fixed stake, in cents. It is never returned, so 15.00 won on 1.00 is a net of 14.00."""
    awards: tuple[Award, ...]
    envy: tuple[Award, ...]
    """What this bet wins when another seat holds a hand, best hand first."""

    def with_odds(self) -> Self:
        """This bet with its fixed awards restated as a pay table of odds, for the mathematics."""
        odds = (
            PayLine(key, hand, Fraction(paid, self.stake) - 1) for key, hand, paid, _ in self.awards
        )
        return self.paying(tuple(odds))

    @property
    def has_limits(self) -> bool:
        return False

    @property
    def fixed_stake(self) -> int:
        return self.stake

    @property
    def top_odds(self) -> Fraction:
        most_envy = max((line.amount for line in self.envy), default=0) * (MAX_SEATS - 1)
        return max(Fraction(), super().top_odds + Fraction(most_envy, self.stake))

    def as_document(self) -> dict[str, Any]:
        tables = {"awards": self.awards, "envy": self.envy}
        return {
            "hand": self.ranking.value,
            "stake": self.stake,
            **{
                name: {line.key: line.written for line in lines}
                for name, lines in tables.items()
                if lines
            },
        }

    def settle(self, stake: int, hand: Strength, showdown: Showdown, smallest_chip: int) -> Outcome:
        line = line_for(self.awards, hand)
        if line is None:
            return Outcome(stake, Result.LOSE, -stake, self.rulings[showdown].reason)
        net = round_up(line.amount, smallest_chip) - stake
        result = Result.WIN if line.share else Result.of(net)
        return Outcome(stake, result, net, f"{line.hands} pays {line.in_words}")

    def with_envy(
        self, outcome: Outcome, others: Iterable[tuple[int, Strength]], smallest_chip: int
    ) -> Outcome:
        """Add to this seat's outcome the envy bonuses for the other seats' hands."""
        for seat, hand in others:
            if line := line_for(self.envy, hand):
                paid = round_up(line.amount, smallest_chip)
                net = outcome.net + paid
                outcome = Outcome(
                    outcome.stake,
                    Result.WIN if outcome.result is Result.WIN else Result.of(net),
                    net,
                    f"{outcome.reason}; envy of seat {seat}'s {line.hands} pays {line.in_words}",
                )
        return outcome


def format_share(share: Fraction) -> str:
    """One eighth is `12.5%`."""
    return f"{Decimal(share.numerator * 100) / share.denominator:f}%"
