import json
from collections import Counter
from itertools import combinations, pairwise

import pytest

from games.cards import DECK, card_names
from games.felt import felt_of
from games.limits import fit_limits, opening_stakes
from games.refusals import Invalid
from games.rule_files import rules_from_document
from games.three_card.hands import strength
from tests.commands.offline import casino
from tests.games.examples import STANDARD
from tests.games.three_card.examples import RULES, WORKED_HANDS, variant

ORDER = "23456789TJQKA"
STRAIGHTS = [set(("A" + ORDER)[low : low + 3]) for low in range(12)]
CRAZY_4_LIMITS = {
    **{"ante_min": 500, "ante_max": 10_000},
    **{"queens_up_min": 100, "queens_up_max": 2500, "smallest_chip": 50},
}


def plain_value(cards):
    """A second opinion, from the cards' names, that shares no code with the engine."""
    faces, suits = zip(*card_names(cards), strict=True)
    suited = len(set(suits)) == 1
    if set(faces) in STRAIGHTS:
        return (5 if suited else 3, [STRAIGHTS.index(set(faces))])
    groups = sorted(((n, ORDER.index(face)) for face, n in Counter(faces).items()), reverse=True)
    return ({3: 4, 2: 1, 1: 2 if suited else 0}[groups[0][0]], [face for _, face in groups])


def settle(tmp_path, rules, *lines):
    (tmp_path / "hands.jsonl").write_text("\n".join(map(json.dumps, lines)))
    return casino("settle", "--rules", rules, tmp_path / "hands.jsonl")


def test_all_22100_hands_fall_into_the_known_categories():
    assert Counter(RULES.describe(hand).category for hand in combinations(DECK, 3)) == {
        "straight_flush": 48,
        "three_of_a_kind": 52,
        "straight": 720,
        "flush": 1096,
        "pair": 3744,
        "high_card": 16_440,
    }


def test_a_plain_evaluator_puts_all_hands_in_the_same_order():
    ranked = sorted((strength(hand), plain_value(hand)) for hand in combinations(DECK, 3))
    for (lower, plain_lower), (higher, plain_higher) in pairwise(ranked):
        assert plain_lower <= plain_higher
        assert (lower == higher) == (plain_lower == plain_higher)


def test_an_ace_plays_high_or_low_but_not_round_the_corner():
    rising = ("KsAd2h", "2s2d3h", "AsKsJs", "As2d3h", "2s3d4h", "AsKdQh", "2s2d2h", "As2s3s")
    strengths = [strength(RULES.parse_hand(hand)) for hand in rising]
    assert strengths == sorted(set(strengths))


def test_the_worked_hands_pay_as_published(tmp_path):
    lines = [
        {"player": player, "dealer": dealer, "ante": 10, "pair_plus": 5, "play": play}
        for player, dealer, play, _ in WORKED_HANDS.values()
    ]
    answers = list(map(json.loads, settle(tmp_path, "three-card", *lines).out.splitlines()))
    for answer, (*_, nets) in zip(answers, WORKED_HANDS.values(), strict=True):
        assert tuple(answer["bets"].get(bet.key, {"net": 0})["net"] for bet in RULES.bets) == nets
    assert answers[3]["bets"]["ante"] == {
        "stake": 10,
        "result": "push",
        "net": 0,
        "reason": "dealer's hand is higher; straight pays 1:1",
    }


def test_a_round_deals_three_cards_to_each_seat_and_then_the_dealer():
    deal = RULES.deal(DECK, seats=[6, 2])
    assert (deal.hands[2], deal.hands[6], deal.dealer) == (DECK[:3], DECK[3:6], DECK[6:9])


def test_play_equals_the_ante_and_the_simple_strategy_turns_at_q_6_4():
    hands = [RULES.parse_hand(hand) for hand in ("Qs6d3h", "Qs6d4h", "AsKsQs")]
    assert [RULES.simple_play(10, hand) for hand in hands] == [0, 10, 10]
    for cards in (hands[-1], None):
        assert list(RULES.play_amounts(500, cards, 50)) == [500]
        with pytest.raises(Invalid, match=r"The Play bet must be 5\.00\."):
            RULES.require_legal_play(500, 1000, cards, 50)


def test_a_table_keeps_its_limits_through_a_change_of_game():
    limits = fit_limits(RULES, CRAZY_4_LIMITS)
    assert (limits["pair_plus_min"], limits["pair_plus_max"]) == (100, 2500)
    assert fit_limits(STANDARD, limits) == CRAZY_4_LIMITS
    wager = {"ante": 500, "super_bonus": 0, "pair_plus": 100}
    assert opening_stakes(RULES, wager, limits) == {"ante": 500, "pair_plus": 100}


def test_another_games_bet_is_refused_by_name(tmp_path):
    with pytest.raises(Invalid, match="super_bonus belongs to Crazy 4 Poker, not Three Card Poker"):
        opening_stakes(RULES, {"ante": 500, "super_bonus": 500}, fit_limits(RULES, CRAZY_4_LIMITS))
    line = {"player": "As Kd Qh 2c 3c", "dealer": "9c 9d 5h 4s 2d", "ante": 5, "play": 5}
    for status, _, err in (
        settle(tmp_path, "standard", line | {"pair_plus": 5}),
        casino("simulate", "--pair-plus", 500),
    ):
        assert status == 2
        assert "pair_plus belongs to Three Card Poker, not Crazy 4 Poker." in err
    assert "exactly 3 cards" in settle(tmp_path, "three-card", line).err


FAULTS = {
    "queens_up belongs to Crazy 4 Poker, not Three Card": RULES.as_document() | {"queens_up": {}},
    "tie_break belongs to Crazy 4 Poker": RULES.as_document() | {"Tie-Break": "top_rank"},
    'For that game, write game = "three_card"': STANDARD.as_document() | {"pair_plus": {}},
    "one to three different ranks": RULES.as_document() | {"dealer_qualifies": "KQ84"},
}


@pytest.mark.parametrize("expected", FAULTS)
def test_a_rule_set_that_mixes_games_is_refused_by_name(expected):
    with pytest.raises(Invalid) as refusal:
        rules_from_document(FAULTS[expected])
    assert expected in refusal.value.detail


def test_the_felt_shows_the_bonus_on_the_ante():
    felt = felt_of(RULES)
    assert [(spot["key"], len(spot["pay_table"])) for spot in felt["spots"]] == [
        ("ante", 3),
        ("pair_plus", 5),
        ("play", 0),
    ]
    assert felt["spots"][0]["pay_table_label"] == "Ante Bonus"
    assert felt["qualifier"] == "Dealer qualifies with queen-high or better"
    assert "with a pair or" in felt_of(variant(dealer_qualifies="pair"))["qualifier"]
