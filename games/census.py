"""How many of a game's hands reach each line of a pay table. Quick, exact and without NumPy."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, cycle
from math import comb, prod

from games import five_card
from games.bets import Ranking
from games.cards import RANKS, SUITS, Card
from games.game import Game
from games.pay_tables import Line, line_for
from games.ranking import Strength


def line_chances(game: Game, ranking: Ranking, lines: Sequence[Line]) -> dict[Line, Fraction]:
    """The chance that one hand is paid by each line. Every line is a hand that is worth playing."""
    strength = five_card.strength if ranking is Ranking.FIVE_CARD else game.strength
    hands: Counter[Line | None] = Counter()
    for hand, count in _hands_by_strength(strength, game.hand_size, game.playing_size).items():
        hands[line_for(lines, hand)] += count
    return {line: Fraction(hands[line], game.hands) for line in lines}


@cache
def _hands_by_strength(
    strength: Callable[[Sequence[Card]], Strength], size: int, shortest_flush: int
) -> Counter[Strength]:
    hands: Counter[Strength] = Counter()
    for example, count in _kinds_of_hand(size, shortest_flush):
        hands[strength(example)] += count
    return hands


def _kinds_of_hand(size: int, shortest_flush: int) -> Iterator[tuple[list[Card], int]]:
    """Yield one example of each kind of hand, with the number of hands of that kind.

    Suits matter only in a flush, so a kind is a hand's ranks and the ranks in its flush.
    """
    suits = len(SUITS)
    for ranks in combinations_with_replacement(range(len(RANKS)), size):
        copies = Counter(ranks)
        without_flush = prod(comb(suits, held) for held in copies.values())
        for length in range(shortest_flush, size + 1):
            for flush in combinations(copies, length):
                rest = copies - Counter(flush)
                count = suits * prod(comb(suits - 1, held) for held in rest.values())
                without_flush -= count
                others = _in_turn(list(rest.elements()), range(1, suits))
                yield [rank * suits for rank in flush] + others, count
        if without_flush:
            yield _in_turn(ranks, range(suits)), without_flush


def _in_turn(ranks: Sequence[int], suits: range) -> list[Card]:
    return [rank * len(SUITS) + suit for rank, suit in zip(ranks, cycle(suits))]
