"""What a rule set's progressive bet is worth, exactly. Returns are fractions of its stake."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from games.census import line_chances
from games.game import Rules
from games.progressive import Award
from games.refusals import Invalid

BASIS_POINTS = 10_000


class MeterOdds(NamedTuple):
    """A progressive's stake and its chances of a hit. Tables share a meter only if these match."""

    stake: int
    chances: tuple[tuple[Fraction, Fraction], ...]
    """Each share of the meter, smallest first, with the chance that one hand wins it."""


class JackpotOdds(NamedTuple):
    stake: int
    awards: dict[Award, Fraction]
    envy: dict[Award, Fraction]
    """Each envy line, with the chance that one hand reaches it."""

    @property
    def meter_odds(self) -> MeterOdds:
        shares = sorted({line.share for line in self.awards if line.share})
        return MeterOdds(self.stake, tuple((share, self._chance_of(share)) for share in shares))

    @property
    def fixed_return(self) -> Fraction:
        return self._return_of(self.awards)

    @property
    def envy_return(self) -> Fraction:
        """The return from envy bonuses for each other hand in the round."""
        return self._return_of(self.envy)

    def edge_before_meter(self, others: int = 0) -> Fraction:
        """The house edge if the meter paid nothing, with this many other hands in the round."""
        return 1 - self.fixed_return - others * self.envy_return

    def break_even(self, others: int = 0) -> int:
        """The meter above which the bet favours the player, to the nearest cent."""
        won = sum(line.share * chance for line, chance in self.awards.items())
        return max(0, round(self.edge_before_meter(others) * self.stake / won))

    def long_run_edge(
        self, reset: int, contribution_basis_points: int, others: int = 0
    ) -> Fraction:
        """The house edge over time, as players win every contribution and each full hit's reset."""
        resets = reset * self._chance_of(Fraction(1)) / self.stake
        contributed = Fraction(contribution_basis_points, BASIS_POINTS)
        return self.edge_before_meter(others) - contributed - resets

    def _chance_of(self, share: Fraction) -> Fraction:
        return sum((each for line, each in self.awards.items() if line.share == share), Fraction())

    def _return_of(self, lines: dict[Award, Fraction]) -> Fraction:
        return sum((line.amount * each for line, each in lines.items()), Fraction()) / self.stake


@lru_cache(maxsize=256)
def jackpot_odds(rules: Rules) -> JackpotOdds:
    if (bet := rules.progressive) is None:
        raise Invalid("no_progressive", f"{rules.name} has no progressive bet.", "rule_set")
    awards, envy = (line_chances(rules.game, bet.ranking, each) for each in (bet.awards, bet.envy))
    return JackpotOdds(bet.stake, awards, envy)


def expected_envy(rules: Rules) -> dict[str, Fraction]:
    """By bet, in cents: what each other hand in the round is worth to a seat that made it."""
    if rules.progressive is None:
        return {}
    return {rules.progressive.key: jackpot_odds(rules).envy_return * rules.progressive.stake}
