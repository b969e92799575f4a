"""1.0.0's values and functions of analysis, which know only Crazy 4."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.analysis import hand_classes
from games.analysis.advice import Advice, advise
from games.analysis.array_table import ArrayTable, deal_hands
from games.analysis.payoffs import Multiples
from games.analysis.showdowns import Showdowns
from games.analysis.simulation import Estimate, Measured, Session, play_session
from games.analysis.strategies import Strategy, best_play_in_words, multiples_under
from games.cards import Card
from games.crazy4.rules import CRAZY4, MAX_PLAY_MULTIPLE
from games.game import Rules
from games.raising import FOLD
from games.ranking import Strength
from games.released.bets import BetType, standard

HANDS, DEALER_HANDS, DEALS = CRAZY4.hands, CRAZY4.dealer_hands, CRAZY4.deals
CHOICES = standard().raising.choices
MULTIPLES = tuple(CHOICES)
MAIN_BETS = (BetType.ANTE, BetType.PLAY, BetType.SUPER_BONUS)


class HandValues(NamedTuple):
    """`Advice`, with a field for each choice."""

    hand: Strength
    fold: Fraction
    play_1x: Fraction
    play_3x: Fraction | None
    best: int
    per_play: Fraction
    queens_up_forfeit: Fraction

    def value_of(self, multiple: Fraction | int) -> Fraction:
        return self._advice().value_of(multiple)

    def cost_of(self, multiple: Fraction | int) -> Fraction:
        return self._advice().cost_of(multiple)

    def as_json(self) -> dict[str, Any]:
        return self._advice().as_json()

    def _advice(self) -> Advice:
        chosen = zip(CHOICES, (self.fold, self.play_1x, self.play_3x), strict=True)
        values = {multiple: value for multiple, value in chosen if value is not None}
        forfeits = {"queens_up": self.queens_up_forfeit}
        return Advice(standard(), self.hand, values, self.best, self.per_play, forfeits)


class Plan(NamedTuple):
    rounds: int
    seats: int
    seed: int
    shift_rounds: int = 300
    queens_up_per_ante: float = 0


class Simulation(NamedTuple):
    house_edge: Estimate
    queens_up_edge: Estimate
    shifts_by_depth: Counter[int]

    def tray_needed(self, risk: float) -> int | None:
        return Measured(self.house_edge, [], self.shifts_by_depth).tray_needed(risk)


def value_hand(rules: Rules, showdowns: Showdowns, cards: Sequence[Card]) -> HandValues:
    _, hand, values, best, per_play, forfeits = advise(rules, showdowns, cards)
    by_choice = values[FOLD], values[1], values.get(MAX_PLAY_MULTIPLE)
    return HandValues(hand, *by_choice, best, per_play, forfeits["queens_up"])


def simulate(
    table: ArrayTable, plan: Plan, progress: Callable[[int, int], None] | None = None
) -> Simulation:
    rounds, seats, seed, shift_rounds, queens_up = plan
    session = Session(rounds, seats, seed, [queens_up], shift_rounds)
    house_edge, (queens_up_edge,), shifts_by_depth = play_session(table, session, progress)
    return Simulation(house_edge, queens_up_edge, shifts_by_depth)


def deal_rounds(generator: np.random.Generator, *, seats: int, rounds: int) -> NDArray[np.int8]:
    return deal_hands(generator, size=CRAZY4.hand_size, seats=seats, rounds=rounds)


def multiples_for(strategy: Strategy, showdowns: Showdowns) -> Multiples:
    """A strategy's Play bet for each class of hands, under any Crazy 4 rule set.

    No pay table changes the best play, since a hand with an award is never close to a fold.
    """
    return multiples_under(standard(), strategy, showdowns)


def describe_best_play(showdowns: Showdowns) -> list[str]:
    return best_play_in_words(standard(), showdowns)


def classes_by_size() -> list[hand_classes.Integers]:
    return [hand_classes.class_keys(size) for size in range(CRAZY4.hand_size + 1)]


def example_hands() -> NDArray[np.int8]:
    return hand_classes.class_examples(CRAZY4.hand_size)


def class_strengths() -> NDArray[np.int32]:
    return hand_classes.strengths_by_class(CRAZY4)


def count_categories(strengths: NDArray[np.int32], hands: NDArray[np.integer]) -> dict[str, int]:
    return hand_classes.hands_by_category(CRAZY4, strengths, hands)
