"""Ways to play, as the Play bet that each makes with each class of hands."""

from collections.abc import Callable
from enum import StrEnum

import numpy as np

from games.analysis.hand_classes import DEALER_HANDS, Integers
from games.analysis.payoffs import FOLD, Multiples
from games.analysis.showdowns import Showdown, Showdowns
from games.cards import RANKS
from games.hands import Category, Strength, category_of, weakest
from games.rules import MAX_PLAY_MULTIPLE, PAIR_OF_ACES
from games.strategy import cautious_multiple, simple_multiple

_STRAIGHT = weakest(Category.STRAIGHT)


class Strategy(StrEnum):
    BEST = "best"
    SIMPLE = "simple"
    TRIPLE_STRAIGHTS = "triple-straights"
    NEVER_RAISE = "never-raise"
    NEVER_FOLD = "never-fold"


_BY_STRENGTH: dict[Strategy, Callable[[Strength], int]] = {
    Strategy.SIMPLE: simple_multiple,
    Strategy.TRIPLE_STRAIGHTS: lambda hand: (
        MAX_PLAY_MULTIPLE if hand >= _STRAIGHT else cautious_multiple(hand)
    ),
    Strategy.NEVER_RAISE: cautious_multiple,
    Strategy.NEVER_FOLD: lambda hand: max(1, simple_multiple(hand)),
}


def multiples_for(strategy: Strategy, showdowns: Showdowns) -> Multiples:
    if strategy is Strategy.BEST:
        return _best_multiples(showdowns)
    strengths, places = np.unique(showdowns.strengths, return_inverse=True)
    return np.array(list(map(_BY_STRENGTH[strategy], strengths.tolist())), dtype=np.int8)[places]


def describe_best_play(showdowns: Showdowns) -> list[str]:
    """The best single cut-off between folding and playing, and how often it is wrong."""
    best = _best_multiples(showdowns)
    strengths, places = np.unique(showdowns.strengths, return_inverse=True)
    gains = np.bincount(places, _gain_from_playing(showdowns) * showdowns.hands)
    cut_off = int(strengths[gains[::-1].cumsum()[::-1].argmax()])

    sentences = [f"Play {MAX_PLAY_MULTIPLE}x with a pair of aces or better."]
    if cut_off == strengths[0]:
        sentences.append("Play 1x with every other hand. Never fold.")
    else:
        sentences += [f"Play 1x with {_spell(cut_off)} or better.", "Fold everything else."]
    exceptions = (best == FOLD) != (showdowns.strengths < cut_off)
    if exceptions.any():
        close = showdowns.strengths[exceptions]
        low, high = _spell(int(close.min())), _spell(int(close.max()))
        sentences.append(
            f"The fifth card and the suits reverse this for {showdowns.hands[exceptions].sum():,} "
            f"close hands ({low if low == high else f'{low} to {high}'}). "
            "The hand advice is exact for each of them."
        )
    return sentences


def _best_multiples(showdowns: Showdowns) -> Multiples:
    """No pay table changes the best play: a hand with an award is never close to a fold.

    A value is linear in the Play bet, so a raise that is worth making is worth making in full.
    """
    play_wins_more = 2 * showdowns.counts[:, Showdown.DEALER_HIGHER] < (
        DEALER_HANDS - showdowns.counts[:, Showdown.TIE]
    )
    raises = (showdowns.strengths >= PAIR_OF_ACES) & play_wins_more
    plays = _gain_from_playing(showdowns) >= 0
    return np.where(raises, MAX_PLAY_MULTIPLE, plays).astype(np.int8)


def _gain_from_playing(showdowns: Showdowns) -> Integers:
    """Antes gained over all dealer hands by 1x in place of a fold, before any award."""
    gains: Integers = showdowns.counts @ np.array([1, 2, 0, -3]) + 2 * DEALER_HANDS
    return gains


def _spell(hand: Strength) -> str:
    ranks = "-".join(RANKS[(hand >> shift & 0xF) - 2] for shift in (12, 8, 4, 0))
    category = category_of(hand)
    return ranks if category is Category.HIGH_CARD else f"{category.key.replace('_', ' ')} {ranks}"
