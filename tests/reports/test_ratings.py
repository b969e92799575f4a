"""A hand of Ante 10.00 and Queens Up 5.00 is worth 34.19 + 33.89 cents to the house."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from casino.players.models import Player
from tests.pit import DEALER_STRAIGHT, FLUSH, PAIR_OF_EIGHTS
from tests.reports.reading import figures


def enrol(pit, name="Ann Lee"):
    return Player.objects.create(created_at=pit.now, name=name).pk


def rating(pit, player, **query):
    return pit.pit_boss.get(f"players/{player}/rating", **query)


def visit(table, player, hand, *, minutes):
    table.sit(1, player=player)
    table.play_cards({1: hand})
    table.pit.wait(minutes=minutes)
    table.dealer.post(f"{table.path}/seats/1/leave")


def test_a_session_follows_a_move_and_a_trip_ends_with_a_day_away(pit, live_table):
    other, ann = pit.open_table("C4-03", kind="live"), enrol(pit)
    visit(live_table, ann, PAIR_OF_EIGHTS, minutes=20)
    pit.wait(minutes=30)
    visit(other, ann, FLUSH, minutes=10)
    pit.wait(minutes=31)
    visit(other, ann, PAIR_OF_EIGHTS, minutes=5)
    for days_later in (1, 2):
        pit.wait(days=days_later)
        other.count_tray("roll-shift")
        visit(other, ann, PAIR_OF_EIGHTS, minutes=1)

    rated = rating(pit, ann)
    assert figures(rated["results"], "tables", "seconds", "hands", "win", "theoretical_win") == [
        (["C4-03"], 60, 1, 3500, 68),
        (["C4-03"], 60, 1, 3500, 68),
        (["C4-03"], 300, 1, 3500, 68),
        (["C4-02", "C4-03"], 1800, 2, -2000, 136),
    ]
    total = rated["total"]
    assert figures([total], "hands", "average_ante", "average_bet", "win", "mistakes") == [
        (5, 1000, 3500, 8500, 1)
    ]
    flush = pit.auditor.get("rule-sets/standard/advice", cards=FLUSH)["values"]
    unraised = round(1000 * (flush["play_3x"] - flush["play_1x"]))
    assert (total["theoretical_win"], total["theoretical_win_at_own_play"]) == (340, 340 + unraised)

    assert figures(rating(pit, ann, by="day")["results"], "from", "hands") == [
        ("2026-03-05", 1),
        ("2026-03-03", 1),
        ("2026-03-02", 3),
    ]
    newest = rating(pit, ann, by="trip", limit=1)
    trips = newest["results"] + pit.pit_boss.get(newest["next"])["results"]
    assert figures(trips, "from", "to", "hands") == [
        ("2026-03-05", "2026-03-05", 1),
        ("2026-03-02", "2026-03-03", 4),
    ]
    assert rating(pit, ann, table="C4-02")["total"]["hands"] == 1


def test_a_player_who_stays_past_the_cut_off_has_one_session_and_two_days(pit, live_table):
    ann = enrol(pit)
    pit.wait(hours=17)
    live_table.sit(1, player=ann)
    live_table.play_cards({1: PAIR_OF_EIGHTS})
    pit.wait(minutes=70)
    live_table.play_cards({1: PAIR_OF_EIGHTS})
    live_table.count_tray("roll-shift")
    live_table.play_cards({1: FLUSH})

    assert figures(rating(pit, ann)["results"], "seconds", "hands", "ended_at") == [(4200, 3, None)]
    assert figures(rating(pit, ann, by="day")["results"], "from", "seconds", "hands") == [
        ("2026-03-03", 600, 1),
        ("2026-03-02", 3600, 2),
    ]
    assert rating(pit, ann, to="2026-03-02")["total"]["ended_at"] == "2026-03-03T06:00:00Z"


def test_a_merge_joins_two_records_and_two_seats_at_once_count_once(pit, live_table):
    ann = enrol(pit)
    live_table.sit(1, player=ann)
    live_table.sit(2)
    live_table.deal()
    live_table.decide({1: 0, 2: 0})
    live_table.dealer.post(f"{live_table.round_path}/cards", dealer=DEALER_STRAIGHT)
    pit.wait(minutes=10)
    stranger = Player.objects.get(name=None).pk
    assert rating(pit, ann)["total"]["hands"] == 1

    pit.pit_boss.post(f"players/{stranger}/merge", into=ann)
    merged = rating(pit, stranger)
    assert merged == rating(pit, ann)
    assert merged["player"] == ann
    assert figures(merged["results"], "seconds", "hands", "unpriced_hands", "win") == [
        (600, 2, 2, 5000)
    ]


def test_a_longer_history_takes_no_more_queries(pit, live_table):
    ann = enrol(pit)
    assert figures([rating(pit, ann)["total"]], "hands", "average_bet", "from") == [(0, None, None)]
    counts = []
    for _ in range(3):
        visit(live_table, ann, FLUSH, minutes=1)
        rating(pit, ann)
        with CaptureQueriesContext(connection) as captured:
            rating(pit, ann)
        counts.append(len(captured))
    assert counts[0] == counts[-1] <= 13
    assert pit.pit_boss.refused("GET", f"players/{ann + 1}/rating")["code"] == "unknown_player"
    assert live_table.dealer.refused("GET", f"players/{ann}/rating")["code"] == "forbidden"


def test_a_clock_jump_takes_no_time_from_days_whose_shifts_rolled(pit, live_table):
    ann = enrol(pit)
    live_table.sit(1, player=ann)
    pit.wait(days=1)
    live_table.count_tray("roll-shift")
    pit.wait(days=365)
    assert figures(rating(pit, ann, by="day", to="2026-03-09")["results"], "from", "seconds") == [
        ("2026-03-03", 24 * 3600),
        ("2026-03-02", 18 * 3600),
    ]
