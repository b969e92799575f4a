"""What each choice is worth with a known hand, exactly, in Antes."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import lcm
from operator import mul
from typing import Any, NamedTuple

from games.analysis.payoffs import ending
from games.analysis.showdowns import Showdowns
from games.bets import ANTE, PLAY
from games.cards import Card
from games.game import Rules, Stakes
from games.raising import FOLD
from games.ranking import Strength
from games.resolution import Showdown

_NOTHING = Fraction()


class Advice(NamedTuple):
    """The expected result of each choice with one hand, over all the main bets together."""

    rules: Rules
    hand: Strength
    values: dict[int, Fraction]
    """The expected net in Antes for each Play bet (in Antes) that this hand may make."""
    best: int
    per_play: Fraction
    """What each Ante's worth of Play bet adds."""
    forfeits: dict[str, Fraction]
    """What a fold gives up per unit on each optional bet: its stake and award, or 0 for a loser."""

    def value_of(self, multiple: Fraction | int) -> Fraction:
        """The expected net of any Play bet, even a partial raise or one that is not allowed."""
        if multiple == FOLD:
            return self.values[FOLD]
        return self.values[1] if multiple == 1 else self.values[1] + self.per_play * (multiple - 1)

    def cost_of(self, multiple: Fraction | int) -> Fraction:
        """How much worse than the best choice this Play bet is, leaving optional bets aside."""
        if multiple == self.best:
            return _NOTHING
        return self.values[self.best] - self.value_of(multiple)

    def price(self, stakes: Stakes) -> Fraction:
        """What a seat's decision gave up, in cents and with its optional bets."""
        ante, play = stakes[ANTE], stakes.get(PLAY, FOLD)
        if play == ante * self.best:
            return _NOTHING
        given_up = (lost * stakes.get(bet, 0) for bet, lost in self.forfeits.items() if not play)
        return sum(given_up, self.cost_of(Fraction(play, ante)) * ante)

    def as_json(self) -> dict[str, Any]:
        choices = self.rules.raising.choices
        values = {name: self.values.get(multiple) for multiple, name in choices.items()}
        return {
            "category": self.rules.game.category_of(self.hand).key,
            "best": choices[self.best],
            "values": {name: v if v is None else float(v) for name, v in values.items()},
            "exact": {name: v if v is None else str(v) for name, v in values.items()},
            **{f"{bet}_forfeit": float(lost) for bet, lost in self.forfeits.items()},
        }


def advise(rules: Rules, showdowns: Showdowns, cards: Sequence[Card]) -> Advice:
    row = showdowns.row_of(cards)
    hand, counts = int(showdowns.strengths[row]), showdowns.counts[row].tolist()
    nets = _nets(rules, hand, rules.five_card_strength(cards))
    play_1x = Fraction(sum(map(mul, nets.main, counts)), nets.denominator * rules.game.dealer_hands)
    per_play = Fraction(sum(map(mul, nets.play, counts)), rules.game.dealer_hands)

    values = {FOLD: nets.fold, 1: play_1x}
    best = 1 if play_1x >= nets.fold else FOLD
    if (most := rules.raising.most_with(hand)) > 1:
        values[most] = play_1x + (most - 1) * per_play
        best = most if values[most] > values[best] else best
    return Advice(rules, hand, values, best, per_play, dict(nets.forfeits))


class _Nets(NamedTuple):
    """What hands of one strength win with a 1x Play bet in each `Showdown`.

    `main` holds whole numerators, which are far quicker to add than fractions.
    """

    main: list[int]
    denominator: int
    """The denominator of the numbers in `main`."""
    play: list[int]
    fold: Fraction
    forfeits: dict[str, Fraction]


@lru_cache(maxsize=16_384)
def _nets(rules: Rules, hand: Strength, five: Strength) -> _Nets:
    played = [ending(rules, hand, 1, showdown) for showdown in Showdown]
    denominator = lcm(*(end.main_net.denominator for end in played))
    return _Nets(
        main=[int(end.main_net * denominator) for end in played],
        denominator=denominator,
        play=[int(end.nets[PLAY]) for end in played],
        fold=ending(rules, hand, FOLD, Showdown.TIE).main_net,
        forfeits={
            bet.key: bet.unit_net(bet.reads(hand, five), Showdown.TIE) + 1
            for bet in rules.optional_bets
        },
    )
