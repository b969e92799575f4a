from collections import Counter
from itertools import combinations, pairwise

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from games.cards import ACE, DECK, card_names
from games.crazy4.hands import KING, QUEEN, Category, best_four, category_of, strength
from games.ranking import weakest
from tests.games.examples import rank

ORDER = "23456789TJQKA"
STRAIGHTS = [set(("A" + ORDER)[low : low + 4]) for low in range(11)]


def plain_value(four):
    """A second opinion, from the cards' names, that shares no code with the engine."""
    names = card_names(four)
    faces = [name[0] for name in names]
    suited = len({name[1] for name in names}) == 1
    groups = sorted(((n, ORDER.index(face)) for face, n in Counter(faces).items()), reverse=True)
    shape = [n for n, _ in groups]
    if set(faces) in STRAIGHTS:
        return (6 if suited else 3, [STRAIGHTS.index(set(faces))])
    category = {(4,): 7, (3, 1): 5, (2, 2): 2, (2, 1, 1): 1}.get(tuple(shape), 4 if suited else 0)
    return (category, [face for _, face in groups])


def plain_best(cards):
    return max(map(plain_value, combinations(cards, 4)))


# Short decks make quads, flushes, ties and the lowest straight common.
PACKS = [DECK, DECK[:12] + DECK[-8:], DECK[-16:], DECK[::2]]
two_hands = st.sampled_from(PACKS).flatmap(
    lambda pack: st.tuples(
        *[st.lists(st.sampled_from(pack), min_size=5, max_size=5, unique=True)] * 2
    )
)


@settings(derandomize=True, max_examples=600, deadline=None, database=None)
@given(two_hands)
def test_a_plain_evaluator_orders_hands_the_same_way(hands):
    first, second = hands
    assert category_of(strength(first)) == plain_best(first)[0]
    assert plain_value(best_four(first)) == plain_best(first)
    assert (strength(first) < strength(second)) == (plain_best(first) < plain_best(second))
    assert (strength(first) == strength(second)) == (plain_best(first) == plain_best(second))


def test_a_plain_evaluator_puts_all_2150_strengths_in_the_same_order(every_hand, every_strength):
    _, examples = np.unique(every_strength, return_index=True)
    values = [plain_best(hand) for hand in every_hand[examples].tolist()]
    assert len(values) == 2150
    assert all(lower < higher for lower, higher in pairwise(values))


def test_all_hands_fall_into_the_known_categories(every_strength):
    assert dict(zip(Category, np.bincount(every_strength >> 16), strict=True)) == {
        Category.FOUR_OF_A_KIND: 624,
        Category.STRAIGHT_FLUSH: 2_072,
        Category.THREE_OF_A_KIND: 58_656,
        Category.FLUSH: 114_616,
        Category.STRAIGHT: 101_808,
        Category.TWO_PAIR: 123_552,
        Category.PAIR: 1_047_552,
        Category.HIGH_CARD: 1_150_080,
    }


def test_the_bounds_of_pay_lines_and_qualifiers_cut_where_they_should(every_strength):
    pairs = every_strength[every_strength >> 16 == Category.PAIR]
    assert (every_strength >= weakest(Category.FOUR_OF_A_KIND, ACE)).sum() == 48
    assert (pairs >= weakest(Category.PAIR, QUEEN)).sum() == 242_916
    assert (every_strength < weakest(Category.HIGH_CARD, KING)).sum() == 396_480


def test_an_ace_plays_high_or_low_but_not_round_the_corner():
    assert rank("KsAd2h3c9d") < rank("2s2d3h5c9d") < rank("As2d3h4c9d") < rank("2h3c4d5sJh")
    assert rank("KsQdJhTc2d") < rank("AsKdQhJc2d") < rank("2h3h4h6h9c")
