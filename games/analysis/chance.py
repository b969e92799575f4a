"""The range of house win that chance explains, for honest tables and best play."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import gcd, lcm
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.analysis.array_table import ArrayTable, Floats
from games.analysis.payoffs import deals_by_ending
from games.analysis.showdowns import Showdowns
from games.analysis.strategies import Strategy, multiples_under
from games.analysis.sums import Range, Terms, range_of_sum
from games.bets import ANTE, MAX_SEATS
from games.game import Rules, Stakes
from games.refusals import Invalid
from games.registry import DEFAULT_GAME
from games.released.bets import StakeGroup, with_released_keys

LEAST_CONFIDENCE, MOST_CONFIDENCE = 0.5, 0.9999

_COVARIANCE_ROUNDS = 200_000
_COVARIANCE_SEED = 4
_NOTHING = Range(0, 0, 0, 0)


class LikeHands(NamedTuple):
    """Hands played under one rule set at the same Ante and optional bets."""

    rules: Rules
    stakes: Stakes
    hands: int
    neighbour_antes: int
    """Summed over these hands: the Antes of the other seats in the same round."""


class ChanceRanges(NamedTuple):
    total: Range
    bets: dict[str, Range]
    """The range for each bet that was played. Games that share a bet's key share its range."""


class _Distribution(NamedTuple):
    """One seat's results on some of its bets."""

    wins: Floats
    """The house's win per unit of each of `_bases`, in a row each."""
    chances: Floats
    covariance: float
    """The covariance between two seats of one round, per Ante of each."""


class ChanceModel(NamedTuple):
    """What `chance_ranges` needs to know about one rule set. Prepare it once and reuse it."""

    distributions: list[_Distribution]
    """One for each bet alone, then one for all the bets together."""
    denominator: int


class _Played(NamedTuple):
    """The hands of one rule set, in a row for each combination of stakes."""

    distributions: dict[str | None, _Distribution]
    """Keyed by bet. The key None stands for all the bets together."""
    stakes: NDArray[np.int64]
    hands: list[int]
    ante_products: int
    denominator: int


def chance_model(rules: Rules, showdowns: Showdowns) -> ChanceModel:
    endings = deals_by_ending(rules, showdowns, multiples_under(rules, Strategy.BEST, showdowns))
    all_deals = rules.game.deals
    means = [
        -float(sum(end.nets[bet.key] * n for end, n in endings) / all_deals)
        for bet in rules.main_bets
    ]
    covariances = _between_seats(ArrayTable(rules, showdowns), np.array(means))
    distributions = []
    for bets in (*([bet] for bet in rules.bets), rules.bets):
        by_base = [[bet.key for bet in bets if bet.base == base] for base in _bases(rules)]
        deals: Counter[tuple[float, ...]] = Counter()
        for end, count in endings:
            deals[tuple(-float(sum(end.nets[key] for key in keys)) for keys in by_base)] += count
        chances = np.array(list(deals.values())) / all_deals
        main = np.array([bet in bets for bet in rules.main_bets])
        covariance = float(main @ covariances @ main)
        distributions.append(_Distribution(np.array(list(deals)).T, chances, covariance))
    lines = (line for bet in rules.bets for line in bet.pay_table)
    return ChanceModel(distributions, lcm(*(line.odds.denominator for line in lines)))


def chance_ranges(
    groups: Iterable[LikeHands | StakeGroup],
    model_for: Callable[[Rules], ChanceModel],
    confidence: float = 0.99,
) -> ChanceRanges:
    """The ranges of house win that chance explains for these groups of hands.

    An honest result falls outside each range with a chance of at most 1 - `confidence`.
    """
    if not LEAST_CONFIDENCE <= confidence <= MOST_CONFIDENCE:
        raise Invalid(
            "invalid_confidence",
            f"The confidence must be from {LEAST_CONFIDENCE} to {MOST_CONFIDENCE}.",
            "confidence",
        )
    by_hash: dict[str, list[LikeHands | StakeGroup]] = defaultdict(list)
    for group in groups:
        if group.hands:
            by_hash[group.rules.content_hash].append(group)
    if not by_hash:
        unplayed = {bet.key: _NOTHING for bet in DEFAULT_GAME.bets}
        return ChanceRanges(_NOTHING, with_released_keys(unplayed))

    played = [_add_up(alike, model_for(alike[0].rules)) for alike in by_hash.values()]
    stakes = (stake for each in played for stake in each.stakes.ravel().tolist())
    unit = gcd(*stakes) / lcm(*(each.denominator for each in played))
    bets = dict.fromkeys(bet for each in played for bet in each.distributions if bet)
    ranges = {bet: range_of_sum(_terms(played, bet, unit), confidence) for bet in bets}
    total = range_of_sum(_terms(played, None, unit), confidence)
    return ChanceRanges(total, with_released_keys(ranges))


def _bases(rules: Rules) -> list[str]:
    return [ANTE, *(bet.key for bet in rules.optional_bets)]


def _add_up(groups: Sequence[LikeHands | StakeGroup], model: ChanceModel) -> _Played:
    rules = groups[0].rules
    bases, measures = _bases(rules), [*(bet.key for bet in rules.bets), None]
    hands: Counter[tuple[int, ...]] = Counter()
    for group in groups:
        hands[tuple(group.stakes.get(base, 0) for base in bases)] += group.hands
    return _Played(
        dict(zip(measures, model.distributions, strict=True)),
        np.array(list(hands)),
        list(hands.values()),
        sum(group.stakes[ANTE] * group.neighbour_antes for group in groups),
        model.denominator,
    )


def _terms(played: Sequence[_Played], bet: str | None, unit: float) -> Terms:
    """The terms of one bet's sum. Rows are padded to one width with results of chance 0."""
    having = [(each, each.distributions[bet]) for each in played if bet in each.distributions]
    hands = np.array([count for each, _ in having for count in each.hands], dtype=np.float64)
    amounts, chances = np.zeros((2, len(hands), max(len(one.chances) for _, one in having)))
    top = 0
    for each, one in having:
        block = np.s_[top : top + len(each.hands), : len(one.chances)]
        amounts[block], chances[block] = each.stakes @ one.wins, one.chances
        top += len(each.hands)
    covariance = sum(one.covariance * each.ante_products for each, one in having)
    return Terms(amounts, chances, hands, unit, covariance)


def _between_seats(table: ArrayTable, means: Floats) -> Floats:
    """Covariances of one seat's main bets with another's, over four million pairs of seats.

    Measured from a fixed seed, because seats share a deck as well as a dealer and an exact count
    would run over three hands at once. Side bets ignore the dealer, and are taken as independent.
    """
    products = np.zeros((len(means), len(means)))
    for wins in table.play(seats=MAX_SEATS, rounds=_COVARIANCE_ROUNDS, seed=_COVARIANCE_SEED):
        luck = wins[: len(means)] - means[:, None, None]
        neighbours = luck.sum(axis=1, keepdims=True) - luck
        products += np.einsum("asr,bsr->ab", luck, neighbours)
    return products / (_COVARIANCE_ROUNDS * MAX_SEATS * (MAX_SEATS - 1))
