"""Three Card Poker at the tables, and beside Crazy 4 in the books."""

from fractions import Fraction

import pytest

from casino.tables.sweeping import sweep
from games.cards import card_names
from games.shuffle import shuffle
from tests import books
from tests.database import tamper
from tests.evidence import cause, changing_nothing, events
from tests.exports.days import export, verify
from tests.exports.forgery import Forgery
from tests.games.three_card.examples import WORKED_HANDS, variant
from tests.pit import FLUSH, LIMITS

BETS = {"ante": 1000, "pair_plus": 500}
HOUSE_EDGE = Fraction(686_689, 20_358_520)
STRAIGHT, JACK_HIGH = "2c 3d 4h", "Jd 8s 6c"


@pytest.fixture
def shuffled(pit):
    return pit.open_table("3C-01", rule_set="three-card")


@pytest.fixture
def live(pit):
    return pit.open_table("3C-02", rule_set="three-card", kind="live")


def nets(round_, seat=1):
    hand = next(each for each in round_["hands"] if each["seat"] == seat)
    return {bet: made["net"] for bet, made in hand["bets"].items()}


def proved(pit, folder):
    assert pit.reconcile() == []
    bundle = export(pit.today, folder / "day.zip")
    assert verify(bundle).status == 0, verify(bundle).out
    return Forgery(bundle)


def test_the_worked_hands_are_paid_and_proved(pit, live, tmp_path):
    live.sit(1)
    for player, dealer, play, (ante, on_play, pair_plus) in WORKED_HANDS.values():
        settled = live.play_cards({1: player}, dealer, {1: 100 * play}, bets=BETS)
        due = {"ante": 100 * ante, "play": 100 * on_play, "pair_plus": 100 * pair_plus}
        assert nets(settled) == {bet: net for bet, net in due.items() if bet != "play" or play}
        recalled = pit.auditor.get(f"{live.round_path}/recall")
        assert recalled["verification"]["result"] == "verified"
    gained = 100 * sum(sum(case[3]) for case in WORKED_HANDS.values())
    assert live.stacks() == {1: 100_000 + gained}
    assert proved(pit, tmp_path).manifest["format"] == "crazy4-bundle-v2"


def test_a_bonus_that_saves_part_of_a_losing_ante_balances(pit, tmp_path):
    document = variant(name="half", ante_bonus={"straight": "1:2"}).as_document()
    pit.manager.post("rule-sets", **document)
    table = pit.open_table("3C-09", rule_set="half", kind="live")
    table.sit(1)
    settled = table.play_cards({1: "Ah 2s 3c"}, "2d 3h 4c", bets={"ante": 1000})
    assert (nets(settled), table.stacks()) == ({"ante": -500, "play": -1000}, {1: 98_500})
    proved(pit, tmp_path)


def test_the_shuffle_deals_three_to_each_seat_and_then_to_the_dealer(pit, shuffled, tmp_path):
    shuffled.sit(2, 5)
    seed, _ = shuffled.rig_next_round(lambda *_: True)
    dealt = shuffled.deal(bets=BETS)
    deck = card_names(shuffle(seed, "3C-01", 1))
    assert [hand["cards"] for hand in dealt["hands"]] == [deck[:3], deck[3:6]]
    assert (dealt["game"], dealt["dealer"]) == ("three_card", None)
    choices = shuffled.dealer.get(shuffled.path)["play_choices"]
    assert {(each["least"], each["most"]) for each in choices} == {(1000, 1000)}
    shuffled.decide({2: 1000, 5: 0})
    assert shuffled.dealer.get(shuffled.round_path)["dealer"]["cards"] == deck[6:9]

    shuffled.open_round()
    repeated = shuffled.dealer.post(f"{shuffled.round_path}/repeat-wagers")
    assert {bet: made["stake"] for bet, made in repeated["hands"][0]["bets"].items()} == BETS
    shuffled.dealer.post(f"{shuffled.round_path}/deal")
    assert len(books.void(shuffled)["void"]["would_be"]["cards"]["dealer"]) == 3
    assert pit.auditor.get("reports/randomness")["not_from_seed"] == []
    proved(pit, tmp_path)


def test_the_timer_plays_queen_six_four_or_better(pit):
    table = pit.open_table("3C-03", rule_set="three-card", decision_seconds=30)
    table.sit(*range(1, 7))
    actions = set()
    while len(actions) < 2:
        table.deal(bets=BETS)
        pit.wait(seconds=31)
        sweep(lambda: pit.now)
        for hand in table.dealer.get(table.round_path)["hands"]:
            ranks = sorted(
                ("23456789TJQKA".index(card[0]) + 2 for card in hand["cards"]), reverse=True
            )
            plays = hand["category"] != "high_card" or ranks >= [12, 6, 4]
            assert (hand["action"], hand["by_timer"]) == ("play" if plays else "fold", True)
            actions.add(hand["action"])


@pytest.mark.parametrize(
    ("code", "wager", "field", "words"),
    [
        ("3C-01", {"queens_up": 500}, "queens_up", "belongs to Crazy 4 Poker, not Three Card"),
        ("3C-01", {"super_bonus": 1000}, "super_bonus", "belongs to Crazy 4 Poker"),
        ("C4-01", {"super_bonus": 1000, "pair_plus": 500}, "pair_plus", "belongs to Three Card"),
    ],
)
def test_a_bet_that_the_game_lacks_is_refused_by_name(shuffled, table, code, wager, field, words):
    chosen = shuffled if code == shuffled.code else table
    chosen.sit(1)
    chosen.open_round()
    for ante in (1000, 0):
        with changing_nothing():
            wagers = [{"seat": 1, "ante": ante, **wager}]
            problem = chosen.dealer.refused("POST", f"{chosen.round_path}/wagers", wagers=wagers)
        assert cause(problem) == (422, "unknown_bet", f"wagers.0.{field}")
        assert words in problem["detail"]


def test_a_raise_five_cards_and_a_correction_past_the_top_award_are_refused(pit, live):
    live.sit(1)
    live.deal(bets=BETS)
    tripled = [{"seat": 1, "action": "play", "amount": 3000}]
    refused = [live.dealer.refused("POST", f"{live.round_path}/decisions", decisions=tripled)]
    live.decide({1: 1000})
    refused.append(live.dealer.refused("POST", f"{live.round_path}/cards", dealer=FLUSH))
    live.dealer.post(
        f"{live.round_path}/cards", dealer=JACK_HIGH, hands=[{"seat": 1, "cards": STRAIGHT}]
    )
    for bet, net in (("ante", 6050), ("queens_up", 0)):
        asked = books.correction(live, 1, bet, net)
        refused.append(pit.pit_boss.refused("POST", f"{live.round_path}/corrections", **asked))
    assert [each["code"] for each in refused] == [
        *("invalid_play_amount", "wrong_hand_size", "more_than_any_award", "unknown_bet")
    ]
    assert books.correct(live, 1, "ante", 6000)["win"] == -4000


def test_the_side_bets_limits_go_by_its_own_name_or_the_released_one(pit, shuffled, table):
    def limits(**changes):
        shown = pit.pit_boss.patch(shuffled.path, limits=changes)["limits"]
        return books.pick(shown, "pair_plus_min", "queens_up_min")

    drawn = shuffled.state()["limits"]
    assert drawn == LIMITS | {"pair_plus_min": 500, "pair_plus_max": 10_000}
    assert limits(**drawn | {"pair_plus_min": 1500}) == (1500, 1500)
    assert limits(**drawn | {"pair_plus_min": 1500, "queens_up_min": 2000}) == (2000, 2000)
    assert "queens_up_min" not in events("limits_changed")[-1].data["limits"]
    assert shuffled.sit(1)[0]["minimums"] == {"ante": 500, "pair_plus": 2000}
    shuffled.open_round()
    small = [{"seat": 1, **BETS}]
    problem = shuffled.dealer.refused("POST", f"{shuffled.round_path}/wagers", wagers=small)
    assert cause(problem) == (422, "below_minimum", "wagers.0.pair_plus")
    problem = pit.pit_boss.refused("PATCH", table.path, limits={"pair_plus_min": 500})
    assert cause(problem) == (422, "unknown_bet", "limits.pair_plus_min")


def test_a_table_changes_game_only_between_shifts(pit, table, tmp_path):
    table.sit(1)
    table.play()
    with changing_nothing():
        problem = pit.pit_boss.refused("PATCH", table.path, rule_set="three-card")
    assert cause(problem) == (409, "game_change_in_shift", "rule_set")
    table.close()
    changed = pit.pit_boss.patch(table.path, rule_set="three-card", limits={"pair_plus_max": 2500})
    assert (changed["game"], changed["round"]["game"]) == ("three_card", "crazy4")
    assert books.pick(changed["limits"], "pair_plus_min", "pair_plus_max") == (500, 2500)
    table.count_tray("open")
    table.sit(1)
    assert set(nets(table.play(bets=BETS))) == {"ante", "play", "pair_plus"}
    rows = proved(pit, tmp_path)["house-win"]
    assert [(row["game"], row["count"]) for row in rows[:7] if row["bet_type"] == "ante"] == [
        ("crazy4", 1),
        ("three_card", 1),
    ]


@pytest.fixture
def mixed(pit, live, live_table):
    """One player wins 10.00 on a Crazy 4 Ante, 20.00 on a Three Card one, and folds a straight."""
    player = pit.pit_boss.post("players", name="Ada Quill")["id"]
    for each in (live, live_table):
        each.sit(1, player=player)
    live_table.play_cards({1: FLUSH})
    live.play_cards({1: STRAIGHT}, JACK_HIGH, bets=BETS)
    live.play_cards({1: STRAIGHT}, JACK_HIGH, {1: 0}, bets=BETS)
    return player


def test_reports_keep_two_games_antes_apart(pit, mixed):
    report = pit.auditor.get("reports/house-win")
    lines = {(line["game"], line["bet_type"]): line for line in report["by_game"]}
    assert (lines["crazy4", "ante"]["win"], lines["three_card", "ante"]["win"]) == (-1000, -1000)
    assert (lines["crazy4", "ante"]["count"], lines["three_card", "ante"]["count"]) == (1, 2)
    assert sum(line["win"] for line in lines.values()) == report["win"]
    main = sum(lines["three_card", bet]["theoretical_win"] for bet in ("ante", "play"))
    assert abs(main - 2000 * HOUSE_EDGE) <= 1
    assert lines["three_card", "pair_plus"]["theoretical_win"] == 73
    assert (
        pit.auditor.get("reports/results", by="day")["results"][0]["by_game"] == report["by_game"]
    )
    for name in ("results", "believability", "pace", "mispays"):
        rows = pit.auditor.get(f"reports/{name}", by="game")["results"]
        assert [(row["game"], row["hands"]) for row in rows] == [("crazy4", 1), ("three_card", 2)]


def test_mistakes_chance_ratings_and_downloads_follow(pit, mixed):
    mistake = pit.auditor.get("reports/mistakes", table="3C-02")["results"][0]
    assert books.pick(mistake, "game", "stakes", "best_play") == ("three_card", BETS, 1000)
    [row] = pit.auditor.get("reports/believability", table="3C-02")["results"]
    assert row["bets"]["pair_plus"]["low"] <= -6000 < row["bets"]["pair_plus"]["high"] == 1000
    assert row["player_error"] == round(mistake["cost"]) > 3500
    rating = pit.auditor.get(f"players/{mixed}/rating")["total"]
    assert (rating["hands"], rating["win"]) == (3, pit.auditor.get("reports/house-win")["win"])
    for by in ("round", "shift"):
        assert pit.auditor.get("reports/cumulative-win", by=by)["results"][-1]["hands"] == 3
    sheet = pit.auditor.send("GET", "reports/house-win", format="csv", sheet="by_game").text
    assert "three_card,pair_plus,2,10.00,-25.00" in sheet
    assert len(pit.pit_boss.get("floor")["tables"]) == 2


def test_the_rule_set_gives_its_felt_par_sheet_and_advice(pit):
    rule_set = pit.manager.get("rule-sets/three-card")
    assert [spot["key"] for spot in rule_set["felt"]["spots"]] == ["ante", "pair_plus", "play"]
    sheet = pit.manager.get("rule-sets/three-card/par-sheet")
    assert Fraction(sheet["exact"]["house_edge"]) == HOUSE_EDGE
    assert sheet["side_bets"]["pair_plus"]["edge"] == pytest.approx(0.072760, abs=1e-6)
    best = [
        pit.manager.get("rule-sets/three-card/advice", cards=cards)["best"]
        for cards in ("Qc 6d 4h", "Qc 6d 3h")
    ]
    assert best == ["play_1x", "fold"]


def test_the_guard_refuses_a_pair_plus_that_favours_the_player(pit):
    pit.manager.post("rule-sets", **variant(name="rich", pair_plus={"pair": 2}).as_document())
    problem = pit.manager.refused("POST", "tables", code="3C-09", limits=LIMITS, rule_set="rich")
    assert (problem["code"], "Pair Plus favours" in problem["detail"]) == ("rule_set_refused", True)


def test_an_altered_pair_plus_is_found_in_the_books_and_in_a_bundle(pit, mixed, tmp_path):
    forged = proved(pit, tmp_path)
    forged.find("wagers", bet_type="pair_plus")["net"] += 500
    assert "`net` is 3500" in verify(forged.save_as_insider(tmp_path / "forged.zip")).out
    forged.manifest["format"] = "crazy4-bundle-v1"
    assert "needs crazy4-bundle-v2" in verify(forged.save_as_insider(tmp_path / "v1.zip")).out
    tamper("""UPDATE tables_hand SET other_stakes = '{"pair_plus": 1}' WHERE play = 0""")
    assert [books.pick(each, "kind", "table") for each in pit.reconcile()] == [
        ("round_record", "3C-02")
    ]
