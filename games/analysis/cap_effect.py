"""The stakes at which a rule set's bonus cap cuts awards, and what it adds to each edge."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from fractions import Fraction
from itertools import count, islice
from typing import NamedTuple

from games.analysis.payoffs import Ending
from games.bets import Bet
from games.bonus_cap import cuts, under_the_cap
from games.game import Rules, Stakes
from games.pay_tables import line_for
from games.raising import FOLD

_STAKES_SHOWN = 5


class CapEffect(NamedTuple):
    cap: int
    bets: list[Bet]
    """The bets that the cap covers, in the order in which they are paid."""
    chances: dict[tuple[Fraction, ...], Fraction]
    """The chance of each combination of odds that one hand can win on `bets`."""

    def bites_above(self, *bets: Bet) -> int:
        """The largest stake that the cap never cuts, if it is placed on each of these bets."""
        places = [self.bets.index(bet) for bet in bets]
        return self.cap // max(sum(odds[at] for at in places) for odds in self.chances)

    @property
    def stakes_shown(self) -> list[int]:
        """A few round stakes to tabulate, starting where the cap first cuts an award."""
        round_stakes = (digit * 10**power for power in count() for digit in (1, 2, 5))
        most_uncut = self.bites_above(*self.bets)
        return list(islice((each for each in round_stakes if each > most_uncut), _STAKES_SHOWN))

    def added_edges(self, stakes: Stakes) -> dict[str, Fraction]:
        """What the house gains at these stakes, per Ante and per unit of each optional bet."""
        bases = {bet.key: bet.base for bet in self.bets}
        added: dict[str, Fraction] = defaultdict(Fraction)
        for odds, chance in self.chances.items():
            won = zip(bases, odds, strict=True)
            bonuses = {bet: each * stakes.get(bases[bet], 0) for bet, each in won}
            for bet, cut in cuts(bonuses, Fraction(self.cap)).items():
                added[bases[bet]] += cut * chance / stakes[bases[bet]]
        return {base: added[base] for base in bases.values()}


def cap_effect(rules: Rules, endings: Iterable[tuple[Ending, int]]) -> CapEffect | None:
    """The effect of the rule set's cap, or None if it has no cap.

    A cap changes no decision, since a hand with an award is worth playing without it.
    """
    if rules.bonus_cap is None:
        return None
    bets = under_the_cap(rules.bets)
    deals: Counter[tuple[Fraction, ...]] = Counter()
    for end, many in endings:
        if end.multiple != FOLD:
            deals[tuple(_odds_won(bet, end) for bet in bets)] += many
    chances = {odds: Fraction(many, rules.game.deals) for odds, many in deals.items()}
    return CapEffect(rules.bonus_cap, bets, chances)


def _odds_won(bet: Bet, end: Ending) -> Fraction:
    if bet.is_optional:
        return max(Fraction(), end.nets[bet.key])
    line = line_for(bet.pay_table, end.hand)
    return line.odds if line else Fraction()
