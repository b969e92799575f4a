"""Cases as the surveillance desk works them, and as nobody else can."""

from itertools import count

import pytest
from django.db import IntegrityError

from casino.api.urls import OPERATIONS
from casino.audit.models import Event
from casino.protection import weighing
from casino.protection.inquiries import HoleCards
from casino.protection.models import Note
from casino.staff.models import Member
from casino.staff.rights import Role
from tests.api.busy_floor import written_rights
from tests.games.protection.people import expert, knowing_all, sloppy
from tests.jackpots import playing
from tests.pit import FLUSH, PAIR_OF_EIGHTS
from tests.protection.floor import amend, cases, play, read


@pytest.fixture
def cheat(pit, live_table, settings):
    """Has played enough at seat 1 to be flagged, beside an honest player. Nobody has looked yet."""
    settings.CASINO_FALSE_FLAG_ODDS = 100
    player = pit.pit_boss.post("players", name="Ann Lee")["id"]
    live_table.sit(1, player=player, buy_in=500_000)
    live_table.sit(2, buy_in=500_000)
    play(live_table, {1: knowing_all, 2: expert}, 20)
    return player


def test_a_case_shows_its_evidence_hands_cost_and_limits(pit, live_table, cheat):
    [case] = cases(pit)
    whole = read(pit, case)
    strengths = {point["hands"]: point["strength"] for point in whole["points"]}
    assert strengths[whole["flagged_at"] - 1] < whole["level"] <= strengths[whole["flagged_at"]]
    assert len(whole["key_rounds"]) == 6
    for [hand] in (each["hands"] for each in whole["key_rounds"]):
        recalled = pit.surveillance.get(f"{live_table.path}/rounds/{hand['round_number']}")
        assert hand["cards"] == recalled["hands"][0]["cards"]
        assert hand["dealer_cards"] == recalled["dealer"]["cards"]
        assert hand["ended_at"] == recalled["ended_at"]
    assert whole["cost"]["hands"] == 20
    assert whole["cost"]["net"] == live_table.stacks()[1] - 500_000
    assert whole["cost"]["expected"] == round(-20 * 1000 * 0.034189)
    assert whole["cost"]["by_decisions"] > 0
    assert "knows the dealer's hand" in whole["shows"][0]
    assert "no proof" in whole["does_not_show"][-1]
    [as_regulator] = pit.regulator.get("surveillance/cases")["results"]
    assert (as_regulator["player"], as_regulator["display_name"]) == (cheat, None)


def test_nothing_that_the_pit_or_a_manager_can_read_changes_with_a_case(
    pit, live_table, cheat, settings
):
    ids = {"table": live_table.code, "player": cheat, "day": pit.today}
    paths = [
        each.path.format(**ids)
        for each in OPERATIONS
        if each.method == "GET" and not each.produces and ids.keys() >= set(each.path_arguments)
    ]

    def everything():
        readers = (pit.manager, live_table.dealer)
        answers = {(who, path): who.send("GET", path) for who in readers for path in paths}
        return {key: each.content for key, each in answers.items()}, Event.objects.count()

    settings.CASINO_FALSE_FLAG_ODDS = 10**12
    assert cases(pit) == []
    before = everything()
    settings.CASINO_FALSE_FLAG_ODDS = 100
    weighing.weigh({HoleCards(cheat): None}, pit.now)
    [case] = cases(pit)
    assert everything() == before
    pit.surveillance.post(f"surveillance/cases/{case['id']}/close", note="Seen on video.")
    assert everything() == before
    for number in (case["id"], 999):
        assert pit.manager.refused("GET", f"surveillance/cases/{number}")["code"] == "forbidden"


def test_surveillance_can_change_nothing_but_its_cases_and_its_own_sign_in():
    writes = {route for route, who in written_rights().items() if "S" in who and "GET" not in route}
    assert {route.split()[1].split("/")[0] for route in writes} == {
        "sessions",
        "session",
        "surveillance",
        "terminal-keys",  # Anyone who has a terminal's one-time code.
    }


def test_a_dealer_who_moves_to_surveillance_never_sees_the_case_on_their_own_hands(
    pit, live_table, cheat
):
    [case] = cases(pit)
    moved = pit.hire("moved", Role.SURVEILLANCE)
    assert len(moved.get("surveillance/cases")["results"]) == 1
    Member.objects.filter(pk=live_table.dealer.username).update(role=Role.SURVEILLANCE)
    path = f"surveillance/cases/{case['id']}"
    assert live_table.dealer.get("surveillance/cases")["results"] == []
    assert live_table.dealer.refused("GET", path)["code"] == "unknown_case"
    assert live_table.dealer.refused("POST", f"{path}/close", note="Fine")["code"] == "unknown_case"


def test_a_closed_case_spends_its_hands_and_only_new_ones_open_another(pit, live_table, cheat):
    [case], desk, seeds = cases(pit), pit.surveillance, count(5)
    path = f"surveillance/cases/{case['id']}"
    assert desk.refused("POST", f"{path}/close", note=" ")["field"] == "note"
    assert desk.refused("POST", f"{path}/reopen", note="Oops")["code"] == "case_open"
    closing = {"note": "Wrong case", "outcome": "explained", "key": "once"}
    assert desk.post(f"{path}/close", **closing) == desk.post(f"{path}/close", **closing)
    assert (
        desk.refused("POST", f"{path}/close", note="From a stale screen")["code"] == "case_closed"
    )
    play(live_table, {1: knowing_all}, 2, seed=next(seeds))
    assert [each["status"] for each in cases(pit)] == ["closed"]
    assert read(pit, case)["hands"] == 20

    assert desk.post(f"{path}/reopen", note="Closed by mistake")["stands"]
    play(live_table, {1: knowing_all}, 1, seed=next(seeds))
    assert [(each["status"], each["stands"]) for each in cases(pit)] == [("open", True)]
    assert read(pit, case)["hands"] == 23
    desk.post(f"{path}/close", note="Dealer retrained", outcome="confirmed")
    desk.post(f"{path}/notes", note="<b>Kept</b>")
    play(live_table, {1: knowing_all}, 20, seed=next(seeds))
    later, first = cases(pit)
    assert (later["status"], read(pit, later)["hands"], first["outcome"]) == (
        "open",
        20,
        "confirmed",
    )
    assert desk.refused("POST", f"{path}/reopen", note="Again")["code"] == "later_case"
    actions = [note["action"] for note in read(pit, case)["notes"]]
    assert actions == ["closed", "reopened", "closed", "noted"]
    with pytest.raises(IntegrityError, match="history"):
        Note.objects.update(text="")


def test_rounds_mistakes_and_results_go_by_player_through_merges_and_amendments(
    pit, live_table, table
):
    ann, twin = (pit.pit_boss.post("players", name=name)["id"] for name in ("Ann Lee", "A. Lee"))
    live_table.sit(1, player=ann, buy_in=500_000)
    other = live_table.sit(2, buy_in=500_000)[0]["player"]
    table.sit(3, player=twin)
    play(live_table, {1: sloppy, 2: sloppy}, 10)
    live_table.play_cards({1: PAIR_OF_EIGHTS, 2: "2d 2s 5c 7d Ad"})
    folded = {"hands": [{"seat": 1, "cards": FLUSH}], "decisions": [{"seat": 1, "action": "fold"}]}
    amend(live_table, "round_settled", folded, nth=10)
    pit.wait(minutes=1)
    table.play()
    pit.pit_boss.post(f"players/{twin}/merge", into=ann)

    boss = pit.pit_boss
    hands = boss.get(f"players/{twin}/rounds")["results"]
    assert [hand["table"] for hand in hands] == ["C4-01", *["C4-02"] * 11]
    assert (" ".join(hands[1]["cards"]), hands[1]["play"], hands[1]["adjusted"]) == (FLUSH, 0, 1000)
    winners = boss.get("player-results")["results"]
    assert [line["net"] for line in winners] == sorted(
        (line["net"] for line in winners), reverse=True
    )
    for line in winners:
        rating = boss.get(f"players/{line['player']}/rating")["total"]
        assert (line["hands"], line["net"]) == (rating["hands"], -rating["win"])
        assert line["expected"] == -rating["theoretical_win"]
        assert (
            len(boss.get("reports/mistakes", player=line["player"])["results"])
            == rating["mistakes"]
        )
    assert {line["player"] for line in winners} == {ann, other}
    pairs = boss.get("player-results", by="dealer,player", player=twin)["results"]
    assert {line["dealer"]: line["hands"] for line in pairs} == {
        "dealer-c4-01": 1,
        "dealer-c4-02": 11,
    }
    second_page = boss.get(boss.get("player-results", limit=1)["next"])
    assert second_page["results"] == winners[1:]
    assert boss.refused("GET", "player-results", player=999)["code"] == "unknown_player"
    assert b"Ann Lee" in boss.send("GET", "player-results", format="csv").content
    assert b"Ann Lee" not in pit.auditor.send("GET", "player-results", format="csv").content


def test_a_jackpots_winner_leads_the_day_until_the_hand_is_amended(pit):
    playing.open_jackpot(pit)
    table = playing.linked_table(pit, "JP")
    won = sum(bet["net"] for bet in playing.hit(table)["bets"].values())
    assert pit.pit_boss.get("player-results")["results"][0]["net"] == won > playing.RESET
    cards = {"hands": [{"seat": 1, "cards": "As Ad Ah 5c 3d"}]}
    amend(table, "round_settled", cards, cosigner=pit.manager)
    assert 0 < pit.pit_boss.get("player-results")["results"][0]["net"] < 10_000
