"""Ways to play, as the Play bet that each makes with each class of hands."""

from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from games.analysis.payoffs import Multiples, all_endings, tiers_of
from games.analysis.showdowns import Showdowns
from games.cards import RANKS
from games.game import Game, Rules
from games.raising import FOLD
from games.ranking import Strength
from games.resolution import Showdown


class Strategy(StrEnum):
    BEST = "best"
    SIMPLE = "simple"
    TRIPLE_STRAIGHTS = "triple-straights"
    NEVER_RAISE = "never-raise"
    NEVER_FOLD = "never-fold"


def multiples_under(rules: Rules, strategy: Strategy, showdowns: Showdowns) -> Multiples:
    strategy = Strategy(strategy)  # A caller may name it by its value.
    if strategy is Strategy.BEST:
        return _best_multiples(rules, showdowns)
    strengths, places = np.unique(showdowns.strengths, return_inverse=True)
    multiples = [_by_strength(rules, strategy, hand) for hand in strengths.tolist()]
    return np.array(multiples, dtype=np.int8)[places]


def best_play_in_words(rules: Rules, showdowns: Showdowns) -> list[str]:
    """The best single cut-off between folding and playing, and how often it is wrong."""
    game, raising = rules.game, rules.raising
    folds, plays, *_ = _values(rules, showdowns).T
    strengths, places = np.unique(showdowns.strengths, return_inverse=True)
    gains = np.bincount(places, (plays - folds) * showdowns.hands)
    cut_off = int(strengths[gains[::-1].cumsum()[::-1].argmax()])

    sentences = [f"Play {raising.most}x with {raising.name} or better."] if raising.most > 1 else []
    if cut_off == strengths[0]:
        sentences.append(f"Play 1x with every {'other ' if sentences else ''}hand. Never fold.")
    else:
        sentences += [f"Play 1x with {_spell(game, cut_off)} or better.", "Fold everything else."]
    exceptions = (plays < folds) != (showdowns.strengths < cut_off)
    if exceptions.any():
        close = showdowns.strengths[exceptions]
        low, high = _spell(game, int(close.min())), _spell(game, int(close.max()))
        cause = "fifth card and the suits" if game.playing_size < game.hand_size else "exact cards"
        sentences.append(
            f"The {cause} reverse this for {showdowns.hands[exceptions].sum():,} "
            f"close hands ({low if low == high else f'{low} to {high}'}). "
            "The hand advice is exact for each of them."
        )
    return sentences


def _by_strength(rules: Rules, strategy: Strategy, hand: Strength) -> int:
    simple = rules.simple_multiple(hand)
    if strategy is Strategy.NEVER_FOLD:
        return max(1, simple)
    below_a_straight = rules.game.category_of(hand) < rules.game.categories["STRAIGHT"]
    holds_back = strategy is Strategy.TRIPLE_STRAIGHTS and below_a_straight
    return min(1, simple) if holds_back or strategy is Strategy.NEVER_RAISE else simple


def _best_multiples(rules: Rules, showdowns: Showdowns) -> Multiples:
    """The best Play bet for each class of hands.

    A hand's value is linear in its Play bet, so a raise worth making is worth making in full.
    """
    values = _values(rules, showdowns)
    folds, plays, most = values[:, 0], values[:, 1], values[:, -1]
    raises = (showdowns.strengths >= rules.raising.weakest_hand) & (most > np.maximum(folds, plays))
    multiples = np.where(raises, rules.raising.most, np.where(plays < folds, FOLD, 1))
    return multiples.astype(np.int8)


def _values(rules: Rules, showdowns: Showdowns) -> NDArray[np.float64]:
    """The Antes gained over all dealer's hands, indexed [class, choice].

    For a hand with no award, these are whole numbers.
    """
    nets = np.array([float(end.main_net) for end in all_endings(rules)])
    by_tier = nets.reshape(-1, len(rules.raising.choices), len(Showdown))
    tiers = tiers_of(rules, showdowns)
    values: NDArray[np.float64] = np.einsum(
        "hcs,hs->hc", by_tier.take(tiers, axis=0), showdowns.counts.astype(np.float64)
    )
    return values


def _spell(game: Game, hand: Strength) -> str:
    shifts = (12, 8, 4, 0)[: game.playing_size]
    ranks = "-".join(RANKS[(hand >> shift & 0xF) - 2] for shift in shifts)
    category = game.category_of(hand)
    return f"{category.key.replace('_', ' ')} {ranks}" if category else ranks
