"""Does a player's decision depend on the dealer's cards?

However an honest player decides, the dealer's hand is equally likely to be any that the unseen
cards allow. So take a model of a cheat, and divide its chance of this decision against the real
hand by its average chance against all those hands. That factor has mean 1 for every honest player.
A model that fits badly finds cheats more slowly, and never flags more honest players.

Which cards are unseen is not known, so there are two accounts, and a flag must rule out both:

0. The player saw only this hand. The average is exact.
1. The player saw any of the hands on record. The average is exact for one card. For the whole hand
   it is over hands drawn from the remaining cards with the real one counted among them, which
   keeps the mean at exactly 1 however few are drawn.

A player may also have seen hands that are not on record, and those do say a little about the
dealer's. Nothing exact allows for that, so in account 1 each such round pays a margin.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import sqrt
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.analysis.hand_classes import CARD_BITS, rows_of
from games.analysis.showdowns import Showdowns
from games.bets import ANTE, MAX_SEATS, PLAY
from games.cards import DECK, SUITS, Cards
from games.game import Deal, Rules, Stakes
from games.protection.cheats import Cheat, Cheats
from games.protection.evidence import Factors, Suspicion, Test
from games.ranking import Strength
from games.resolution import Showdown

DRAWS = 256

_SLIPS = 0.02
"""How often a cheat decides at random."""
_ALL, _ONE = 0, 1
_MODELS = (
    (_ALL, 1.0, Suspicion("knows the dealer's hand, and nearly always acts on it", 0.2)),
    (_ALL, 0.5, Suspicion("knows the dealer's hand, and acts on it about half the time", 0.15)),
    (_ALL, 0.2, Suspicion("knows the dealer's hand, and acts on it now and then", 0.15)),
    (_ALL, 0.07, Suspicion("knows the dealer's hand, and acts on it rarely", 0.05)),
    (_ONE, 1.0, Suspicion("sees one of the dealer's cards, and nearly always acts on it", 0.35)),
    (_ONE, 0.4, Suspicion("sees one of the dealer's cards, and acts on it now and then", 0.1)),
)
_SEES = np.array([sees for sees, _, _ in _MODELS])
_USES = np.array([uses for _, uses, _ in _MODELS]) * (1 - _SLIPS)
_PLAYS_AS_USUAL = 1 - _SLIPS - _USES
_MARGINS = np.array([[0] * len(_MODELS), [0, 0.005, 0.006, 0.012, 0.025, 0.018]])
"""The margin paid for unrecorded hands, by [account, model], at a full table.

The `glancers` benchmark sets these figures.
"""

TEST = Test([suspicion for _, _, suspicion in _MODELS], accounts=2)


class Reading(NamedTuple):
    """How likely one decision was for a cheat who sees all the dealer's cards, or just one."""

    usual: float
    """The chance that the simple strategy makes this decision: 0 or 1 if the hand is known."""
    all_real: float
    one_real: float
    all_average: float
    """The average over every dealer's hand that the player's own cards leave possible."""
    one_average: float
    all_average_at_table: float
    """The average over every dealer's hand that all the recorded hands leave possible."""
    one_average_at_table: float
    off_record: float = 0
    """How many other hands the player could have seen that nobody wrote down."""

    def factors(self) -> Factors:
        otherwise = _PLAYS_AS_USUAL * self.usual + _SLIPS / 3
        chances = np.array(self[1:-1]).reshape(3, 2)[:, _SEES] * _USES + otherwise
        factors: Factors = chances[0] / chances[1:]
        if self.off_record:
            factors /= 1 + _MARGINS * sqrt(self.off_record / (MAX_SEATS - 1))
        return factors


def read_round(
    rules: Rules,
    showdowns: Showdowns,
    deal: Deal,
    stakes: Mapping[int, Stakes],
    draws: np.random.Generator,
    unlisted: int = 0,
) -> dict[int, Reading]:
    """A `Reading` of each seat's decision. The players must not be able to foresee `draws`.

    `unlisted` is how many seats may have been dealt to besides those in `stakes`.
    """
    cheats, strength = _cheats_of(rules), rules.game.strength
    dealer, on_record = strength(deal.dealer), [c for hand in deal.hands.values() for c in hand]
    rivals = None
    if len(deal.hands) > 1:
        drawn = showdowns.strengths[rows_of(_draw_hands(on_record, len(deal.dealer), draws))]
        rivals = cheats.ordered(np.append(drawn, dealer))

    unseen = [seat for seat in stakes if seat not in deal.hands]
    readings, off_record = {}, len(unseen) + unlisted
    if unseen:
        fold = _unseen_fold(cheats, deal.dealer, on_record)._replace(off_record=off_record - 1)
        readings = dict.fromkeys(unseen, fold)
    for seat, cards in deal.hands.items():
        hand, staked = strength(cards), stakes[seat]
        multiple = _multiple(rules, staked)
        cheat = cheats.deciding(hand, multiple, _forfeit(rules, staked, cards, hand))
        average = _weighed(cheat.by_showdown, showdowns.counts[showdowns.row_of(cards)].tolist())
        readings[seat] = Reading(
            usual=float(multiple == rules.simple_multiple(hand)),
            all_real=cheat.by_showdown[cheats.showdown(hand, dealer)],
            # Any of the cards, since a dealer may key them in any order.
            one_real=_over_cards(cheat, deal.dealer) / len(deal.dealer),
            all_average=average,
            one_average=_over_the_rest(cheat, cards),
            all_average_at_table=average
            if rivals is None
            else _weighed(cheat.by_showdown, cheats.count_showdowns(hand, rivals)),
            one_average_at_table=_over_the_rest(cheat, on_record),
            off_record=off_record,
        )
    return readings


_cheats_of = lru_cache(maxsize=16)(Cheats)


def _unseen_fold(cheats: Cheats, dealer: Cards, on_record: Sequence[int]) -> Reading:
    """The reading for a fold whose cards nobody saw.

    The hand is assumed to be the one that gives the largest average, so the factor errs low. That
    hand is easy to find only for a cheat who sees one card, so the other cheats get no evidence.
    """
    usual, by_rank = cheats.folding

    def most_on_average(removed: Sequence[int]) -> float:
        chances = sorted(by_rank[card // len(SUITS)] for card in DECK if card not in removed)
        return fmean(chances[len(dealer) :])

    real = fmean(by_rank[card // len(SUITS)] for card in dealer)
    return Reading(usual, 0, real, 0, most_on_average(()), 0, most_on_average(on_record))


def _draw_hands(without: Sequence[int], size: int, draws: np.random.Generator) -> NDArray[np.int8]:
    """Draw independent, uniformly random hands from the cards that are not in `without`."""
    remaining = np.delete(np.array(DECK, dtype=np.int8), without)
    cards = remaining[draws.integers(len(remaining), size=(size, DRAWS))]
    all_differ = np.bitwise_count(np.bitwise_or.reduce(CARD_BITS[cards])) == size
    hands: NDArray[np.int8] = cards[:, all_differ]
    return hands


def _multiple(rules: Rules, stakes: Stakes) -> int:
    """The Play bet in Antes, counting any raise as the largest one."""
    play = stakes.get(PLAY, 0)
    return rules.raising.most if play > stakes[ANTE] else int(play > 0)


def _forfeit(rules: Rules, stakes: Stakes, cards: Cards, hand: Strength) -> float:
    """What a fold gives up on side bets, in Antes.

    They ignore the dealer, so any dealer will do.
    """
    sides = {bet.key: stakes[bet.key] for bet in rules.optional_bets if stakes.get(bet.key)}
    if not sides:
        return 0
    outcomes = rules.settle(sides, hand, hand, 1, rules.five_card_strength(cards))
    return round(sum(each.net + each.stake for each in outcomes.values()) / stakes[ANTE], 2)


def _weighed(chances: Sequence[float], hands: Sequence[int]) -> float:
    return sum(chances[each] * hands[each] for each in range(len(Showdown))) / sum(hands)


def _over_cards(cheat: Cheat, cards: Sequence[int]) -> float:
    return sum(cheat.by_rank[card // len(SUITS)] for card in cards)


def _over_the_rest(cheat: Cheat, removed: Sequence[int]) -> float:
    in_all = sum(cheat.by_rank) * len(SUITS)
    return (in_all - _over_cards(cheat, removed)) / (len(DECK) - len(removed))
