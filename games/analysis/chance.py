"""The range of house win that chance explains, for honest tables and best play."""

from collections import Counter
from collections.abc import Callable, Iterable
from math import gcd, lcm
from typing import NamedTuple

import numpy as np

from games.analysis.array_table import ArrayTable, Floats
from games.analysis.hand_classes import DEALS
from games.analysis.payoffs import MAIN_BETS, deals_by_ending
from games.analysis.showdowns import Showdowns
from games.analysis.strategies import Strategy, multiples_for
from games.analysis.sums import Range, Terms, range_of_sum
from games.bets import MAX_SEATS, BetType
from games.refusals import Invalid
from games.rules import Rules

LEAST_CONFIDENCE, MOST_CONFIDENCE = 0.5, 0.9999

_COVARIANCE_ROUNDS = 200_000
_COVARIANCE_SEED = 4
_MEASURES = (*((bet,) for bet in BetType), tuple(BetType))
"""Each bet type alone, then all four."""


class StakeGroup(NamedTuple):
    """Hands played under one rule set at the same stakes, in minor units."""

    rules: Rules
    ante: int
    queens_up: int
    hands: int
    neighbour_antes: int
    """Summed over these hands: the Antes of the other seats in the same round."""


class ChanceRanges(NamedTuple):
    total: Range
    bets: dict[BetType, Range]


class _Distribution(NamedTuple):
    """One seat's results on some of its bets."""

    wins: Floats
    """Two rows: the house's win per Ante, and per Queens Up stake."""
    chances: Floats
    covariance: float
    """Between two seats of a round, per Ante of each."""


class ChanceModel(NamedTuple):
    """All that is needed of one rule set. Prepare it once."""

    distributions: list[_Distribution]
    denominator: int


def chance_model(rules: Rules, showdowns: Showdowns) -> ChanceModel:
    endings = deals_by_ending(rules, showdowns, multiples_for(Strategy.BEST, showdowns))
    means = np.array(
        [-float(sum(end.nets[b] * n for end, n in endings) / DEALS) for b in MAIN_BETS]
    )
    covariances = _between_seats(ArrayTable(rules, showdowns), means)
    distributions = []
    for bets in _MEASURES:
        main = np.array([bet in bets for bet in MAIN_BETS])
        deals: Counter[tuple[float, float]] = Counter()
        for end, count in endings:
            per_ante = sum(end.nets[bet] for bet in MAIN_BETS if bet in bets)
            per_queens_up = end.nets[BetType.QUEENS_UP] if BetType.QUEENS_UP in bets else 0
            deals[-float(per_ante), -float(per_queens_up)] += count
        chances = np.array(list(deals.values())) / DEALS
        covariance = float(main @ covariances @ main)
        distributions.append(_Distribution(np.array(list(deals)).T, chances, covariance))
    lines = (*rules.super_bonus, *rules.queens_up)
    return ChanceModel(distributions, lcm(*(line.odds.denominator for line in lines)))


def chance_ranges(
    groups: Iterable[StakeGroup],
    model_for: Callable[[Rules], ChanceModel],
    confidence: float = 0.99,
) -> ChanceRanges:
    """For each range, an honest result falls outside with a chance of at most 1 - `confidence`."""
    if not LEAST_CONFIDENCE <= confidence <= MOST_CONFIDENCE:
        raise Invalid(
            "invalid_confidence",
            f"The confidence must be from {LEAST_CONFIDENCE} to {MOST_CONFIDENCE}.",
            "confidence",
        )
    rules_by_hash: dict[str, Rules] = {}
    hands: Counter[tuple[str, int, int]] = Counter()
    ante_products: Counter[str] = Counter()
    for group in groups:
        if group.hands:
            key = group.rules.content_hash
            rules_by_hash[key] = group.rules
            hands[key, group.ante, group.queens_up] += group.hands
            ante_products[key] += group.ante * group.neighbour_antes
    if not hands:
        nothing = Range(0, 0, 0, 0)
        return ChanceRanges(nothing, dict.fromkeys(BetType, nothing))

    models = {key: model_for(rules) for key, rules in rules_by_hash.items()}
    places = {key: place for place, key in enumerate(models)}
    rows = np.array([places[key] for key, _, _ in hands])
    stakes = np.array([(ante, queens_up) for _, ante, queens_up in hands])
    counts = np.array(list(hands.values()), dtype=np.float64)
    unit = gcd(*stakes.ravel().tolist()) / lcm(*(model.denominator for model in models.values()))

    ranges = []
    for distributions in zip(*(model.distributions for model in models.values()), strict=True):
        wins, chances = _side_by_side(distributions)
        amounts = (stakes[:, :, None] * wins[rows]).sum(axis=1)
        covariance = sum(
            distribution.covariance * ante_products[key]
            for key, distribution in zip(models, distributions, strict=True)
        )
        terms = Terms(amounts, chances[rows], counts, unit, covariance)
        ranges.append(range_of_sum(terms, confidence))
    return ChanceRanges(ranges.pop(), dict(zip(BetType, ranges, strict=True)))


def _side_by_side(distributions: tuple[_Distribution, ...]) -> tuple[Floats, Floats]:
    """Pad to one width, with results that never happen."""
    width = max(len(distribution.chances) for distribution in distributions)
    wins, chances = np.zeros((len(distributions), 2, width)), np.zeros((len(distributions), width))
    for row, distribution in enumerate(distributions):
        wins[row, :, : len(distribution.chances)] = distribution.wins
        chances[row, : len(distribution.chances)] = distribution.chances
    return wins, chances


def _between_seats(table: ArrayTable, means: Floats) -> Floats:
    """Covariances of one seat's main bets with another's, over four million pairs of seats.

    Measured from a fixed seed, because seats share a deck as well as a dealer and an exact count
    would run over three hands at once. Queens Up ignores the dealer, and is taken as independent.
    """
    products = np.zeros((len(MAIN_BETS), len(MAIN_BETS)))
    for wins in table.play(seats=MAX_SEATS, rounds=_COVARIANCE_ROUNDS, seed=_COVARIANCE_SEED):
        luck = wins[: len(MAIN_BETS)] - means[:, None, None]
        neighbours = luck.sum(axis=1, keepdims=True) - luck
        products += np.einsum("asr,bsr->ab", luck, neighbours)
    return products / (_COVARIANCE_ROUNDS * MAX_SEATS * (MAX_SEATS - 1))
