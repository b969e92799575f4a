"""A rule set's own side bets, and its cap, from the wager to the verified bundle."""

import csv
from fractions import Fraction

import pytest

from casino.par_sheets import par_sheet_for
from casino.rule_sets.guard import jackpot_objections
from tests.evidence import changing_nothing, events
from tests.exports.days import export, verify
from tests.games.examples import HIGH_FIVE, PROGRESSIVE, WITH_SIDE_BETS, progressive, variant
from tests.jackpots.playing import open_jackpot
from tests.pit import LIMITS

MAIN = {"ante": 1000, "super_bonus": 1000}
BETS = MAIN | {"side_bets": {"high_five": 200, "big_pair": 500}}
SIDE_LIMITS = {"high_five_min": 100, "high_five_max": 2500}
FULL_HOUSE, FOUR_NINES = "7s 7d 7h Kc Kd", "9s 9d 9h 9c 3d"
ROYAL, NOTHING, DEALER = "As Ks Qs Js Ts", "Jc 8h 6s 3h 2c", "Qd Qh 7c 6c 2s"


def open_with(pit, rules, code="SB-01", **terms):
    pit.manager.post("rule-sets", **rules.as_document())
    return pit.open_table(code, rule_set=rules.name, **terms)


@pytest.fixture
def live(pit):
    table = open_with(pit, WITH_SIDE_BETS, kind="live", limits=LIMITS | SIDE_LIMITS)
    table.sit(1, 2)
    return table


def bet_of(round_, key, seat=1):
    made = next(hand for hand in round_["hands"] if hand["seat"] == seat)["bets"][key]
    return made["result"], made["net"], made["reason"]


def prove(pit, folder):
    assert pit.reconcile() == []
    checked = verify(export(pit.today, folder / "day.zip"))
    assert checked.status == 0, checked.out


def believed(pit, bet):
    """By running totals and round by round, which must agree."""
    [by_totals] = pit.auditor.get("reports/believability", by="day")["results"]
    by_round = pit.auditor.get("reports/cumulative-win", by="round")["results"][-1]
    assert by_totals["bets"][bet] == by_round["bets"][bet]
    return by_totals["bets"][bet]


def test_shuffled_rounds_are_paid_reported_and_proved(pit, tmp_path):
    table = open_with(pit, WITH_SIDE_BETS, limits=LIMITS | SIDE_LIMITS)
    player = table.sit(1, 2, 3)[0]["player"]
    hands = [hand for _ in range(4) for hand in table.play(bets=BETS)["hands"]]
    table.open_round()
    repeated = table.dealer.post(f"{table.round_path}/repeat-wagers")
    assert repeated["hands"][0]["bets"]["high_five"]["stake"] == 200
    pit.pit_boss.post(f"{table.round_path}/void", reason="misdeal", cosigner=table.dealer.signature)

    sheet = par_sheet_for(WITH_SIDE_BETS)
    edge, win = sheet.expected_win["high_five"], -sum(h["bets"]["high_five"]["net"] for h in hands)
    line = {"count": 12, "wagered": 2400, "win": win, "theoretical_win": round(2400 * edge)}
    assert pit.auditor.get("reports/house-win")["bets"]["high_five"] == line
    chance = believed(pit, "high_five")
    assert chance["low"] < line["theoretical_win"] < chance["high"] <= 2400
    a_hand = 1000 * sheet.house_edge + 200 * edge + 500 * sheet.expected_win["big_pair"]
    rating = pit.auditor.get(f"players/{player}/rating")["total"]
    assert rating["theoretical_win"] == round(4 * a_hand)
    prove(pit, tmp_path)


def test_real_cards_are_paid_put_right_downloaded_and_proved(pit, live, tmp_path):
    settled = live.play_cards({1: FULL_HOUSE, 2: NOTHING}, DEALER, {2: 0}, bets=BETS)
    assert bet_of(settled, "high_five") == ("win", 10_000, "flush pays 50:1")
    assert bet_of(settled, "big_pair") == ("win", 2500, "straight pays 5:1")
    assert bet_of(settled, "high_five", seat=2) == ("lose", -200, "folded")
    assert live.stacks() == {1: 100_000 + 4000 + 12_500, 2: 100_000 - 2700}

    signed = {"reason": "Keyed wrongly", "cosigner": live.dealer.signature}
    mispaid = {"seat": 1, "bet_type": "big_pair", "net": 2000}
    live.dealer.post(f"{live.round_path}/payments", payments=[mispaid])
    pit.pit_boss.post(f"{live.round_path}/corrections", bets=[mispaid | {"net": 2500}], **signed)
    [ending] = events("round_settled")
    should_be = {"wagers": [{"seat": 1, **MAIN, "side_bets": {"high_five": 300, "big_pair": 500}}]}
    pit.pit_boss.post(f"{live.path}/amendments", event=ending.number, should_be=should_be, **signed)
    assert live.stacks()[1] == 100_000 + 4000 + 17_500
    assert pit.auditor.get(f"{live.round_path}/recall")["verification"]["result"] == "verified"

    def downloaded(report, **query):
        text = pit.auditor.send("GET", f"reports/{report}", format="csv", **query).text
        return list(csv.DictReader(text.lstrip("\ufeff").splitlines()))

    assert {row["Bet type"]: row["Win (USD)"] for row in downloaded("house-win")}[
        "high_five"
    ] == "-98.00"
    assert downloaded("results", by="day")[0]["Bets high five win (USD)"] == "-98.00"
    prove(pit, tmp_path)


WRONG_STAKES = [
    ({"side_bets": {"high_five": 50}}, "below_minimum", "side_bets.high_five"),
    ({"side_bets": {"high_five": 2550}}, "above_maximum", "side_bets.high_five"),
    ({"side_bets": {"big_pair": 100}}, "below_minimum", "side_bets.big_pair"),
    ({"side_bets": {"high_fve": 100}}, "unknown_bet", "side_bets.high_fve"),
    ({"side_bets": {"high_five": -1}}, "invalid_field", "side_bets.high_five"),
    ({"side_bets": {"ante": 500}}, "unknown_bet", "side_bets.ante"),
    ({"side_bets": {"seat": 500}}, "unknown_bet", "side_bets.seat"),
    (
        {"side_bets": {"queens_up": 500}, "queens_up": 500},
        "repeated_bet",
        "side_bets.queens_up",
    ),
    ({"high_five": 100}, "unknown_field", "high_five"),
]


def test_a_wrong_stake_is_refused_by_name(live):
    live.open_round()
    for wager, code, field in WRONG_STAKES:
        wagers = [{"seat": 1, **MAIN, **wager}]
        with changing_nothing():
            problem = live.dealer.refused("POST", f"{live.round_path}/wagers", wagers=wagers)
        assert (problem["code"], problem["field"]) == (code, f"wagers.0.{field}")


def test_limits_are_borrowed_changed_and_dropped_with_the_rule_set(pit, live):
    borrowed = {"big_pair_min": 500, "big_pair_max": 10_000}
    assert live.state()["limits"] == LIMITS | SIDE_LIMITS | borrowed
    assert (
        pit.pit_boss.patch(live.path, limits={"big_pair_min": 50})["limits"]["big_pair_min"] == 50
    )
    for name in ("high_fve_min", "high_five", "ante_mn"):
        problem = pit.pit_boss.refused("PATCH", live.path, limits={name: 100})
        assert (problem["code"], problem["field"]) == ("unknown_field", f"limits.{name}")
    pit.pit_boss.patch(live.path, limits={"high_five_min": 500}, spare_seated=True)
    assert pit.pit_boss.patch(live.path, rule_set="standard")["limits"] == LIMITS
    assert live.deal(1)["status"] == "deciding"


def test_a_capped_hand_is_cut_and_still_judged_at_the_posted_odds(pit, tmp_path):
    rules = variant(name="capped", bonus_cap=100_000, side_bets={"high_five": HIGH_FIVE})
    table = open_with(pit, rules, kind="live")
    table.sit(1)
    settled = table.play_cards({1: ROYAL}, DEALER, bets=MAIN | {"side_bets": {"high_five": 500}})
    why = "royal flush pays 1000:1; cut by 4,150.00 to the cap of 1,000.00 a hand"
    assert bet_of(settled, "high_five") == ("win", 85_000, why)
    judged = believed(pit, "high_five")
    assert (judged["win"], judged["win_at_best_play"]) == (-85_000, -500_000)
    cap = pit.auditor.get("rule-sets/capped/par-sheet")["bonus_cap"]
    assert cap["bites_alone_above"] == {"super_bonus": 500, "queens_up": 2000, "high_five": 100}
    prove(pit, tmp_path)


def test_the_tray_pays_fixed_awards_and_envy_and_expects_to(pit, tmp_path):
    open_jackpot(pit)
    table = open_with(pit, PROGRESSIVE, kind="live", jackpot="main")
    player = table.sit(1, 2, 3)[0]["player"]
    table.open_round()
    table.bet(1, 2, bets=MAIN | {"side_bets": {"progressive": 100}})
    table.bet(3, bets=MAIN)
    table.dealer.post(f"{table.round_path}/deal")
    table.decide({1: 1000, 2: 0, 3: 0})
    table.dealer.post(
        f"{table.round_path}/cards", dealer=DEALER, hands=[{"seat": 1, "cards": FOUR_NINES}]
    )
    assert table.stacks() == {1: 132_000 - 100 + 30_000, 2: 98_000 - 100 + 2500, 3: 98_000}

    kept = 100 - Fraction(125_984_000 + 2 * 2_956_000, 2_598_960)
    line = {"count": 2, "wagered": 200, "win": -32_300, "theoretical_win": round(2 * kept)}
    assert pit.auditor.get("reports/house-win")["bets"]["progressive"] == line
    assert believed(pit, "progressive")["win_at_best_play"] == 200 - 30_000
    rating = pit.auditor.get(f"players/{player}/rating")["total"]
    assert rating["theoretical_win"] == round(1000 * par_sheet_for(PROGRESSIVE).house_edge + kept)
    prove(pit, tmp_path)


def test_the_guard_judges_an_ordinary_side_bet_by_its_return(pit):
    stingy = {"hand": "five_card", "pays": {"royal_flush": 1000, "flush": 50}}
    pit.manager.post("rule-sets", **variant(name="x", side_bets={"high": stingy}).as_document())
    [objection] = pit.auditor.get("rule-sets/x")["objections"]
    assert "High has a house edge of 81.1803%" in objection


def test_the_guard_judges_a_progressive_with_its_jackpot(pit):
    assert pit.auditor.get("rule-sets/standard-progressive")["objections"] == []
    figures = pit.auditor.get("rule-sets/standard-progressive/par-sheet")["side_bets"]
    assert [bet["break_even"] for bet in map(figures.get, sorted(figures))] == [2_789_833, None]
    generous = progressive(awards={"four_aces": "100%", "three_of_a_kind": 4100})
    stored = pit.manager.post("rule-sets", **generous.as_document())
    [objection] = pit.auditor.get(f"rule-sets/{stored['content_hash']}")["objections"]
    assert "favours the player even without a meter" in objection

    def linked(reset, rate):
        return "".join(jackpot_objections(PROGRESSIVE, reset=reset, contribution_basis_points=rate))

    assert linked(500_000, 2000) == ""
    assert "favours the player" in linked(5_000_000, 2000)
    assert "returns 48.68% of its stakes" in linked(500, 20)
