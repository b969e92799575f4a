import json
from importlib.resources import files

import pytest
from django.db import IntegrityError

from casino.par_sheets import par_sheet_for
from casino.rule_sets import guard
from casino.rule_sets.models import RuleSet
from tests.evidence import cause, changing_nothing, events
from tests.games.examples import variant
from tests.pit import DEALER_STRAIGHT, LIMITS

STANDARD = (files("games") / "rule_sets/standard.toml").read_text()
TRIPS = "7s 7d 7h Kc Kd"


def rules(*replacements, name="house"):
    text = STANDARD.replace('"standard"', f'"{name}"')
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    return text


def upload(pit, content):
    return pit.manager.post("rule-sets", content)


def test_an_upload_cannot_be_played_until_a_worker_has_computed_its_par_sheet(pit, table):
    tasks = pit.hold_tasks()
    uploaded = upload(pit, rules(("three_of_a_kind = 7", "three_of_a_kind = 8")))
    assert (uploaded["reference"], uploaded["house_edge"]) == ("house@1", None)
    early = pit.manager.refused("PATCH", table.path, rule_set="house", override_reason="Hurry")
    assert cause(early) == (409, "par_sheet_pending", "rule_set")
    tasks.pop()()
    sheet = pit.regulator.get("rule-sets/house/par-sheet")
    assert (f"{sheet['house_edge']:.6%}", f"{sheet['queens_up_edge']:.4%}") == (
        "3.418855%",
        "4.5203%",
    )
    assert pit.pit_boss.patch(table.path, rule_set="house")["rule_set"] == "house"


def test_the_same_rules_however_saved_are_one_version_and_a_change_is_the_next(pit):
    pit.hold_tasks()
    first = upload(pit, rules())
    for spelling in [
        b"\xef\xbb\xbf" + rules().replace("\n", "\r\n").encode(),
        rules().encode("utf-16"),
        json.dumps(first["document"]),
        *[rules(('"3:2"', odds)) for odds in ('"3 to 2"', '"3/2"', "1.5")],
        rules(("straight = 3", 'straight = "4 for 1"')),
    ]:
        assert upload(pit, spelling) == first
    second = upload(pit, rules(("straight = 3", 'straight = "3 for 1"')))
    assert [event.data["rule_set"] for event in events("rule_set_uploaded")] == [
        "house@1",
        "house@2",
    ]
    assert pit.auditor.get("rule-sets/house") == second
    assert pit.auditor.get("rule-sets/house@1") == first
    assert pit.auditor.get(f"rule-sets/{first['content_hash']}") == first
    assert pit.auditor.refused("GET", "rule-sets/house@3")["code"] == "unknown_rule_set"


def test_a_stored_rule_set_cannot_be_changed(database):
    for change in ({"document": {}}, {"par_sheet": {}}, {"version": 9}):
        with pytest.raises(IntegrityError):
            RuleSet.objects.filter(name="standard").update(**change)


def test_a_faulty_file_is_refused_with_the_line_or_key(pit):
    with changing_nothing():
        for content, named in [
            (rules(('"3:2"', "3:2")), "line 12"),
            (rules(("two_pair", "two_pairs")), "queens_up.two_pairs"),
            (rules(("four_aces = 200\n", "")), "super_bonus.four_aces is missing"),
            (rules(("flush = 4\n", "flush = -4\n")), "queens_up.flush"),
            (rules(('"all_cards"', '"suits"')), "tie_break"),
            ("", "empty"),
            (rules() + "#" * 20_000, "16,384 bytes"),
        ]:
            assert named in pit.manager.refused("POST", "rule-sets", content)["detail"]


def test_a_better_hand_that_pays_less_is_a_warning(pit):
    upload(pit, rules(("flush = 4\n", "flush = 2\n")))
    [warning] = pit.manager.get("rule-sets/house")["warnings"]
    assert all(word in warning for word in ("Queens Up", "flush", "straight"))


def test_the_guard_refuses_an_unfair_game_and_gives_its_edge(pit, table):
    upload(pit, rules(("two_pair = 2", "two_pair = 4"), name="generous"))
    upload(pit, rules(("three_of_a_kind = 7", "three_of_a_kind = 3"), name="mean"))
    with changing_nothing():
        for name, objection in [
            ("trips-15", "The main game favours the player: its house edge is -25.9209%"),
            ("ace-king", "The main game favours the player: its house edge is -0.1831%"),
            ("generous", "Queens Up favours the player: its house edge is -2.7306%"),
            ("mean", "returns 84.20% of the money wagered, below the floor of 85.00%"),
        ]:
            changed = pit.manager.refused("PATCH", table.path, rule_set=name)
            assert (changed["code"], objection in changed["detail"]) == ("rule_set_refused", True)
            terms = {"code": "C4-07", "limits": LIMITS, "rule_set": name}
            assert pit.manager.refused("POST", "tables", **terms) == changed


def test_only_a_manager_overrides_the_guard_and_the_reason_is_logged(pit, table):
    def override(person, reason):
        return person.send("PATCH", table.path, rule_set="trips-15", override_reason=reason).json()

    with changing_nothing():
        assert cause(override(pit.pit_boss, "Promotion")) == (403, "forbidden", "override_reason")
        assert cause(override(pit.manager, "  ")) == (422, "invalid_field", "override_reason")
    assert override(pit.manager, "Promotion")["rule_set"] == "trips-15"
    [logged] = events("rule_set_overridden")
    assert (logged.actor, logged.data["table"], logged.data["reason"]) == (
        "manager",
        "C4-01",
        "Promotion",
    )
    assert [each["kind"] for each in pit.pit_boss.get("alerts")["results"]] == ["rule_set_override"]


def test_a_round_pays_by_the_rule_set_that_it_opened_with(pit, live_table):
    def paid(round_):
        return round_["rule_set"], round_["hands"][0]["bets"]["super_bonus"]["net"]

    live_table.sit(1)
    live_table.deal()
    pit.manager.patch(live_table.path, rule_set="trips-15", override_reason="Promotion")
    live_table.decide({1: 1000})
    hands = [{"seat": 1, "cards": TRIPS}]
    live_table.dealer.post(f"{live_table.round_path}/cards", dealer=DEALER_STRAIGHT, hands=hands)
    assert paid(live_table.state()["round"]) == ("standard", 2000)
    assert paid(live_table.play_cards({1: TRIPS})) == ("trips-15", 15_000)
    assert pit.reconcile() == []


def test_a_table_keeps_its_version_when_a_newer_one_is_uploaded(pit, table):
    pinned = table.state()["rule_set_hash"]
    upload(pit, rules(("three_of_a_kind = 7", "three_of_a_kind = 8"), name="standard"))
    assert table.open_round()["rule_set_hash"] == pinned


def test_ace_king_is_played_from_its_data(pit):
    table = pit.open_table("C4-02", kind="live", rule_set="ace-king", override_reason="Trial")
    table.sit(1)
    unqualified = table.play_cards({1: "Qc Jh 9s 4d 2h"}, "Kd 6s 5h 3d 2c")
    tied = table.play_cards({1: "8s 8d Ah 5c 2d"}, "8h 8c Kd 5s 2h")
    assert [each["hands"][0]["net"] for each in (unqualified, tied)] == [500, -500]
    table.deal()
    double = [{"seat": 1, "action": "play", "amount": 2000}]
    refused = table.dealer.refused("POST", f"{table.round_path}/decisions", decisions=double)
    assert refused["detail"] == "Seat 1: The Play bet must be 10.00 or 30.00."


def test_theoretical_win_follows_the_rule_set_of_each_round(pit, table):
    table.sit(1, 2)
    table.play(ante=10_000, queens_up=5000)
    pit.pit_boss.patch(table.path, rule_set="queens-up-8")
    table.deal(1, ante=5000, queens_up=10_000)
    table.decide({1: 0})
    report = pit.pit_boss.get("reports/house-win")
    assert {
        name: (bet["count"], bet["wagered"], bet["theoretical_win"])
        for name, bet in report["bets"].items()
    } == {
        "ante": (3, 25_000, round(25_000 * 0.17129772)),
        "play": (2, 20_000, round(25_000 * -0.48490443)),
        "super_bonus": (3, 25_000, round(25_000 * 0.34779526)),
        "queens_up": (3, 20_000, round(10_000 * 0.067772 + 10_000 * 0.045203)),
    }
    assert report["theoretical_win"] == 4282 - 12_123 + 8695 + 1130


def test_a_par_sheet_stored_by_1_0_0_is_read_and_guarded_like_a_new_one():
    sheet = par_sheet_for(variant(queens_up={"two_pair": 4})).as_json()
    old = RuleSet(par_sheet={key: sheet[key] for key in sheet.keys() - {"game", "side_bets"}})
    assert old.figures == sheet
    assert guard.objections(old) == ["Queens Up favours the player: its house edge is -2.7306%."]
