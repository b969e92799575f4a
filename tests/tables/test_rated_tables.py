"""Tables whose win is known only from their counts, and whose ratings are estimates."""

from datetime import timedelta

import pytest

from casino.par_sheets import par_sheet_for
from casino.tables import rated_games
from games.registry import GAMES
from games.rule_files import shipped_rules
from tests import books
from tests.evidence import changing_nothing
from tests.pit import BANK, LIMITS, chips


@pytest.fixture
def rated(pit):
    return pit.open_rated("BJ-01")


def at_seat(table, seat, step, **body):
    return table.pit.pit_boss.post(f"{table.path}/seats/{seat}/{step}", **body)


def rating_of(pit, player, **query):
    return pit.pit_boss.get(f"players/{player}/rating", **query)["total"]


def close(table, closer, drop, shift=1):
    for seat in table.stacks():
        at_seat(table, seat, "leave")
    table.count_tray("close", closer)
    table.count_drop(shift, drop)


def journal(pit, **query):
    nets = {}
    for line in pit.auditor.get("reports/journal", **query)["results"]:
        nets[line["account"]] = nets.get(line["account"], 0) + line["debit"] - line["credit"]
    return {account: net for account, net in nets.items() if net}


def test_the_win_is_the_counted_one_and_nothing_is_over_or_short(pit, rated, tmp_path):
    at_seat(rated, 1, "sit", buy_in=300_000)
    rated.slip("fill", 500_000)
    rated.slip("credit", 2_400_000)  # More than the book holds: the table has been winning.
    close(rated, 100_000, drop=800_000)

    [line] = books.shift_lines(rated)
    assert books.pick(line, "win", "hold", "over_short", "rated") == (800_000, 1.0, None, True)
    assert books.alerts(pit) == []
    assert journal(pit) == {"tray": 100_000, "cage": 700_000, "rated_win": -800_000}
    day = pit.today
    assert books.prove(pit, tmp_path) == "crazy4-bundle-v2"
    pit.close_day(day)
    books.prove(pit, tmp_path, day)


def test_cash_that_was_keyed_must_be_in_the_box_and_the_opener_must_be_the_last_closer(pit, rated):
    at_seat(rated, 1, "sit", buy_in=300_000)
    close(rated, BANK, drop=250_000)
    rated.count_tray("open", BANK - 500)
    assert books.variances(pit) == {("drop", -50_000): 1, ("opener", -500): 1}


@pytest.mark.parametrize("day_closes", [False, True])
def test_amendments_go_to_the_win_and_never_to_over_short(pit, rated, tmp_path, day_closes):
    day = pit.today
    at_seat(rated, 1, "sit", buy_in=30_000)
    seated, signed_at = books.last_event(rated, "player_seated"), pit.now
    rated.count_tray("roll-shift", BANK + 50_000)
    rolled = books.last_event(rated, "shift_closed")
    rated.count_drop(1, 40_000)
    counted = books.last_event(rated, "drop_counted")
    pit.wait(minutes=1)
    close(rated, BANK + 10_000, drop=0, shift=2)
    pit.pit_boss.post(
        f"{rated.path}/paper-slips", **books.paper_slip(rated, "fill", 20_000, signed_at)
    )
    if day_closes:
        pit.close_day(day)
    books.amend(rated, seated, buy_in=3000)
    books.amend(rated, rolled, chips=chips(BANK + 5000))
    books.amend_drop(rated, counted, 45_000)

    assert "over_short" not in journal(pit, **books.ALL_DAYS)
    assert journal(pit, **books.ALL_DAYS)["rated_win"] == -35_000
    year = pit.auditor.get("reports/results-to-date", by="game")["results"][-1]
    assert (year["game"], year["win"] + year["changes_to_closed_days"]) == ("blackjack", 35_000)
    for each in {day, pit.today}:
        books.prove(pit, tmp_path, each)


def test_a_rating_is_the_average_bet_by_decisions_by_hours_by_edge(pit, rated):
    player = at_seat(rated, 1, "sit")["player"]
    pit.wait(minutes=10)
    at_seat(rated, 1, "rating", average_bet=25_000)
    at_seat(rated, 1, "rating", average_bet=2500, mistyped=True)
    pit.wait(minutes=50)
    assert at_seat(rated, 1, "rating", paused=True)["paused"]
    pit.wait(minutes=30)
    assert at_seat(rated, 1, "rating", paused=False)["average_bet"] == 2500
    pit.wait(minutes=60)
    pit.manager.patch("rated-games/blackjack", edge_basis_points=150)
    at_seat(rated, 1, "rating", average_bet=10_000)
    with changing_nothing():
        at_seat(rated, 1, "rating", average_bet=10_000, key=None)
    pit.wait(minutes=30)
    at_seat(rated, 1, "leave")
    pit.wait(minutes=30)

    worth = 2 * 70 * 2500 * 75 // 10_000 + 35 * 10_000 * 150 // 10_000
    rating = rating_of(pit, player)
    assert books.pick(rating, "basis", "theoretical_win", "estimated_theoretical_win") == (
        "estimated",
        worth,
        worth,
    )
    assert books.pick(rating, "seconds", "estimated_seconds", "average_bet", "hands", "win") == (
        10_800,
        9000,
        4000,
        0,
        0,
    )


def test_a_mistyped_bet_is_replaced_under_a_pause_but_not_on_a_closed_day(pit, rated):
    day, player = pit.today, at_seat(rated, 1, "sit")["player"]
    at_seat(rated, 1, "rating", average_bet=20_000)
    pit.wait(hours=1)
    at_seat(rated, 1, "rating", paused=True)
    pit.wait(days=1)
    assert at_seat(rated, 1, "rating", average_bet=2000, mistyped=True)["paused"]
    assert rating_of(pit, player)["theoretical_win"] == 70 * 2000 * 75 // 10_000
    rated.count_tray("roll-shift")
    rated.count_drop(1, 0)
    pit.close_day(day)
    late = {"average_bet": 90_000, "mistyped": True}
    assert (
        pit.pit_boss.refused("POST", f"{rated.path}/seats/1/rating", **late)["code"] == "day_closed"
    )


def test_a_rating_left_open_is_cut_short_by_an_amendment_and_divides_at_the_cut_off(pit, rated):
    player, sat_at = at_seat(rated, 1, "sit")["player"], pit.now
    at_seat(rated, 1, "rating", average_bet=2000)
    pit.wait(hours=20)
    days = pit.pit_boss.get(f"players/{player}/rating", by="day")["results"]
    assert [each["estimated_seconds"] // 3600 for each in days] == [2, 18]

    too_late = books.amendment(rated, "rating_noted", until="2030-01-01T00:00:00Z")
    refused = pit.pit_boss.refused("POST", f"{rated.path}/amendments", **too_late)
    assert refused["code"] == "outside_the_rating"
    books.amend(rated, "rating_noted", until=(sat_at + timedelta(hours=2)).isoformat())
    books.amend(rated, "rating_noted", average_bet=4000)
    assert rating_of(pit, player)["theoretical_win"] == 2 * 70 * 4000 * 75 // 10_000


def test_reports_and_ratings_combine_both_kinds_and_say_which_is_which(pit, rated, live_table):
    player = pit.enrol("Ada Quill")
    live_table.sit(1, player=player)
    live_table.play_cards({1: books.FLUSH})
    live_table.close(short=500)
    exact = rating_of(pit, player)
    at_seat(rated, 1, "sit", player=player, buy_in=50_000)
    at_seat(rated, 1, "rating", average_bet=10_000)
    pit.wait(hours=1)
    close(rated, BANK - 20_000, drop=50_000)

    both = rating_of(pit, player)
    assert (exact["basis"], both["basis"], both["win"]) == ("exact", "mixed", exact["win"])
    assert both["theoretical_win"] == exact["theoretical_win"] + 5250
    figures = ("game", "win", "game_win", "rated_win", "over_short", "rated_shifts")

    def results(by):
        lines = pit.auditor.get("reports/results", by=by)["results"]
        return [books.pick(line, *figures) for line in lines]

    assert results("game") == [
        ("blackjack", 30_000, 0, 30_000, None, 1),
        ("crazy4", -6000, -5500, 0, -500, 0),
    ]
    assert results("day") == [(None, 24_000, -5500, 30_000, -500, 1)]
    assert [line["table"] for line in pit.auditor.get("reports/pace")["results"]] == ["C4-02"]


def test_cash_is_reported_and_the_excluded_are_refused_as_anywhere(pit, rated):
    player, barred = pit.enrol("Ada Quill"), pit.enrol("Bo Larsen")
    at_seat(rated, 1, "sit", player=player, buy_in=600_000)
    assert at_seat(rated, 1, "top-up", buy_in=500_000)["identification_needed"]
    pit.pit_boss.post("exclusions", player=barred, kind="barred")
    refused = pit.pit_boss.refused("POST", f"{rated.path}/seats/2/sit", player=barred)
    assert refused["code"] == "player_excluded"
    assert [kind for kind, _ in books.alerts(pit)] == ["cash_threshold", "excluded_player"]


def test_seats_fit_the_game_and_the_sheet_shows_them_all(pit):
    craps = pit.open_rated("CR-01", "craps", pit="Dice")
    pit.open_rated("BJ-01", seats=5, limits=LIMITS)
    at_seat(craps, 16, "sit", description="Red cap")
    at_seat(craps, 16, "rating", average_bet=5000)
    assert len(pit.pit_boss.get("rated-seats")["results"]) == 21
    last = pit.pit_boss.get("rated-seats", pit="dice")["results"][-1]
    assert books.pick(last, "seat", "display_name", "average_bet") == (16, "Red cap", 5000)
    assert craps.dealer.get(craps.path)["seats"][-1]["average_bet"] is None


def test_a_manager_keeps_the_list_of_games(pit):
    sic_bo = {"label": "Sic Bo", "edge_basis_points": 800, "decisions_per_hour": 40, "seats": 10}
    pit.manager.post("rated-games", game="sic_bo", **sic_bo)
    again = pit.manager.refused("POST", "rated-games", game="sic_bo", **sic_bo)
    assert again["code"] == "game_exists"
    assert len(pit.open_rated("SB-01", "sic_bo").state()["seats"]) == 10
    pit.manager.patch("rated-games/sic_bo", offered=False)
    refused = pit.manager.refused("POST", "tables", code="SB-02", kind="rated", game="sic_bo")
    assert refused["code"] == "game_withdrawn"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_game_that_is_dealt_can_be_rated_at_its_own_edge(database, game):
    edge = par_sheet_for(shipped_rules(game.shipped[0])).house_edge
    assert rated_games.find(game.key).edge_basis_points == round(edge * 10_000)


def test_bad_input_names_its_cause_and_changes_nothing(pit, rated, live_table):
    player = at_seat(rated, 1, "sit")["player"]
    other = live_table.sit(1)[0]["player"]
    new, boss, seat = {"code": "X", "kind": "rated"}, pit.pit_boss, f"{rated.path}/seats/1"
    cases = [
        (boss, "POST tables", new, "missing_field"),
        (boss, "POST tables", new | {"game": "black_jack"}, "unknown_game"),
        (boss, "POST tables", new | {"game": "craps", "low_tray": 5}, "not_for_a_rated_table"),
        (
            boss,
            "POST tables",
            {"code": "X", "game": "craps", "limits": LIMITS},
            "not_a_rated_table",
        ),
        (boss, "POST tables", {"code": "X", "seats": 8, "limits": LIMITS}, "invalid_field"),
        (boss, "POST tables", {"code": "X"}, "missing_field"),
        (boss, f"PATCH {rated.path}", {"game": "craps"}, "game_change_in_shift"),
        (boss, f"PATCH {rated.path}", {"rule_set": "standard"}, "rated_table"),
        (rated.dealer, f"POST {rated.path}/rounds", {}, "rated_table"),
        (rated.dealer, f"POST {seat}/second-hand", {"seat": 2}, "rated_table"),
        (boss, f"POST {seat}/rating", {}, "invalid_field"),
        (boss, f"POST {seat}/rating", {"paused": True}, "not_rated"),
        (boss, f"POST {seat}/rating", {"average_bet": 5, "player": other}, "another_player"),
        (boss, f"POST {seat}/leave", {"player": other}, "another_player"),
        (boss, f"POST {rated.path}/seats/2/rating", {"average_bet": 5}, "seat_empty"),
        (boss, f"POST {rated.path}/seats/8/sit", {"player": player}, "unknown_seat"),
        (boss, f"POST {live_table.path}/seats/1/rating", {"average_bet": 5}, "not_a_rated_table"),
        (boss, f"POST {live_table.path}/seats/2/sit", {"buy_in": 500}, "forbidden"),
    ]
    for person, route, body, code in cases:
        with changing_nothing():
            assert person.refused(*route.split(), **body)["code"] == code, (route, body)
