"""What each choice is worth with five known cards, exactly, in Antes."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from games.analysis.hand_classes import DEALER_HANDS
from games.analysis.payoffs import FOLD
from games.analysis.showdowns import Showdowns
from games.cards import Card
from games.hands import Strength, category_of
from games.rules import MAX_PLAY_MULTIPLE, PAIR_OF_ACES, Rules, line_for

CHOICES = {FOLD: "fold", 1: "play_1x", MAX_PLAY_MULTIPLE: "play_3x"}

_FOLD_VALUE = Fraction(-2)
_NOTHING = Fraction()


class HandValues(NamedTuple):
    """The player's expected net on the Ante, Play and Super Bonus together."""

    hand: Strength
    fold: Fraction
    play_1x: Fraction
    play_3x: Fraction | None
    """None below a pair of aces."""
    best: int
    """The best Play bet in Antes: 0 (fold), 1 or 3."""
    per_play: Fraction
    """What each Ante's worth of Play bet adds."""
    queens_up_forfeit: Fraction
    """What a fold gives up for each unit on Queens Up: its stake and award, or 0 for a loser."""

    def value_of(self, multiple: Fraction | int) -> Fraction:
        """Any Play bet, also one between 1x and 3x or one that a dealer should have refused."""
        if multiple == FOLD:
            return self.fold
        return self.play_1x if multiple == 1 else self.play_1x + self.per_play * (multiple - 1)

    def cost_of(self, multiple: Fraction | int) -> Fraction:
        """How much worse than the best choice this Play bet is, leaving Queens Up aside."""
        if multiple == self.best:
            return _NOTHING
        return self.value_of(self.best) - self.value_of(multiple)

    def as_json(self) -> dict[str, Any]:
        values = dict(zip(CHOICES.values(), (self.fold, self.play_1x, self.play_3x), strict=True))
        return {
            "category": category_of(self.hand).key,
            "best": CHOICES[self.best],
            "values": {name: v if v is None else float(v) for name, v in values.items()},
            "exact": {name: v if v is None else str(v) for name, v in values.items()},
            "queens_up_forfeit": float(self.queens_up_forfeit),
        }


def value_hand(rules: Rules, showdowns: Showdowns, cards: Sequence[Card]) -> HandValues:
    row = showdowns.row_of(cards)
    hand = int(showdowns.strengths[row])
    unqualified, wins, _, losses = showdowns.counts[row].tolist()
    per_play = Fraction(unqualified + wins - losses, DEALER_HANDS)
    ante_and_play = unqualified + 2 * (wins - losses)
    if bonus := line_for(rules.super_bonus, hand):
        play_1x = Fraction(ante_and_play, DEALER_HANDS) + bonus.odds
    else:
        play_1x = Fraction(ante_and_play - losses, DEALER_HANDS)

    best, best_value = (1, play_1x) if play_1x >= _FOLD_VALUE else (FOLD, _FOLD_VALUE)
    play_3x = play_1x + (MAX_PLAY_MULTIPLE - 1) * per_play if hand >= PAIR_OF_ACES else None
    if play_3x is not None and play_3x > best_value:
        best = MAX_PLAY_MULTIPLE
    queens_up = line_for(rules.queens_up, hand)
    forfeit = queens_up.odds + 1 if queens_up else _NOTHING
    return HandValues(hand, _FOLD_VALUE, play_1x, play_3x, best, per_play, forfeit)
