"""The posted cap: which awards it cuts, in what order, and what that does to the edges."""

from fractions import Fraction
from itertools import combinations

import pytest

from casino.par_sheets import par_sheet_for
from games.cards import DECK
from games.game import Deal
from games.refusals import Invalid
from tests.games.examples import HIGH_FIVE, PROGRESSIVE, STANDARD, parse_hand, variant
from tests.games.three_card import examples as three_card

FOUR_ACES, DEALER = parse_hand("As Ad Ah Ac 2d"), parse_hand("Kd Ks 8h 6d 2c")
SIDE_BETS = {"high_five": HIGH_FIVE, "progressive": PROGRESSIVE.progressive.as_document()}
STAKES = {"ante": 100, "super_bonus": 100, "play": 300, "queens_up": 100, "high_five": 100}


@pytest.mark.parametrize(
    ("cap", "chip", "bonuses"),
    [
        (35_000, 1, [20_000, 5000, 10_000]),
        (34_999, 1, [20_000, 5000, 9999]),
        (34_999, 50, [20_000, 5000, 9950]),
        (21_000, 1, [20_000, 1000, 0]),
        (150, 1, [150, 0, 0]),
    ],
)
def test_the_last_bet_is_cut_first_and_even_money_never(cap, chip, bonuses):
    paid = variant(bonus_cap=cap, side_bets=SIDE_BETS).resolve_hand(STAKES, FOUR_ACES, DEALER, chip)
    assert [each.net for each in paid.values()] == [100, 300, *bonuses]
    for outcome, in_full in zip(list(paid.values())[2:], (20_000, 5000, 10_000), strict=True):
        assert (outcome.result, outcome.returned) == ("win" if outcome.net else "push", 100)
        assert ("to the cap of" in outcome.reason) == (outcome.net < in_full)


def test_a_progressive_is_outside_the_cap_and_each_hand_has_its_own():
    deal = Deal(DEALER, {1: FOUR_ACES, 2: parse_hand("9s 9d 9h 9c 3d")})
    stakes = dict.fromkeys(deal.hands, STAKES | {"progressive": 100})
    rules = variant(bonus_cap=150, side_bets=SIDE_BETS)
    nines = rules.resolve(deal, stakes, 1)[2]
    assert (nines["super_bonus"].net, nines["progressive"].net) == (150, 29_900 + 10_000)
    assert [hit.share for hit in rules.meter_shares(deal, stakes)] == [1]


def test_only_the_bonus_on_top_of_an_ante_is_cut():
    rules = three_card.variant(bonus_cap=40)
    cards, dealer = map(rules.parse_hand, ("Ah 2s 3c", "2d 3h 4c"))
    ante = rules.resolve_hand({"ante": 100, "play": 100}, cards, dealer)["ante"]
    assert (ante.result, ante.net, ante.returned) == ("lose", -60, 40)


def test_the_par_sheet_says_from_which_stake_it_bites():
    sheet = par_sheet_for(variant(bonus_cap=5_000_000))
    cap = sheet.as_json()["bonus_cap"]
    assert cap["bites_alone_above"] == {"super_bonus": 25_000, "queens_up": 100_000}
    assert (cap["bites_above"], cap["edges"][0]["stake"]) == (20_000, 50_000)
    edge = par_sheet_for(STANDARD).house_edge
    assert sheet.house_edge == sheet.edges_at({"ante": 25_000})["ante"] == edge
    assert sheet.edges_at({"ante": 50_000})["ante"] == edge + Fraction(100 * 48, 2_598_960)


def test_its_effect_on_the_edges_is_what_the_engine_cuts_over_every_hand():
    royal = {"hand": "game", "pays": {"mini_royal": 100, "straight": 9, "pair_of_tens": 1}}
    rules = three_card.variant(bonus_cap=3000, side_bets={"royal": royal})
    stakes = {"ante": 700, "play": 700, "pair_plus": 200, "royal": 300}
    cut = dict.fromkeys(("ante", "pair_plus", "royal"), 0)
    for hand in map(rules.game.strength, combinations(DECK, 3)):
        in_full, paid = (each.settle(stakes, hand, 0, 1) for each in (rules.without_cap, rules))
        cut = {bet: cut[bet] + in_full[bet].net - paid[bet].net for bet in cut}
    sheet = par_sheet_for(rules)
    before, after = sheet.edges_at({}), sheet.edges_at(stakes)
    assert all(cut.values())
    assert {bet: (after[bet] - before[bet]) * stakes[bet] * 22_100 for bet in cut} == cut


@pytest.mark.parametrize("written", [0, -1, 500.5, "50,000", True, None, 10**11])
def test_a_cap_is_whole_cents(written):
    with pytest.raises(Invalid, match="bonus_cap cannot be"):
        variant(bonus_cap=written)
