"""A loyalty system that takes the events, or the list, neither misses play nor doubles it."""

from datetime import date, timedelta
from io import BytesIO

import openpyxl
import pytest

from casino.core import house
from casino.integrations import following, rating_feed
from tests import books
from tests.books import pick
from tests.integrations.delivering import (
    NEVER_POSTED_TO,
    RATING_KINDS,
    allow_loopback,
    as_a_loyalty_system_has_them,
    as_listed,
    rating_events,
)
from tests.pit import BANK, FLUSH, chips

FIRST_DAY, SECOND_DAY = "2026-03-02", "2026-03-03"


@pytest.fixture
def feed(pit):
    allow_loopback(pit)
    pit.manager.post("webhooks", url=NEVER_POSTED_TO, kinds=RATING_KINDS)
    yield
    assert as_a_loyalty_system_has_them(pit) == as_listed(pit, FIRST_DAY, pit.today)


def leave(table, seat=1):
    table.dealer.post(f"{table.path}/seats/{seat}/leave")


def told(pit, *fields):
    return [pick(event.data, *fields) for event in rating_events(pit)]


def test_a_receiver_is_sent_the_players_own_rating_once_they_leave(
    pit, table, receiver, send, tmp_path
):
    pit.manager.post("webhooks", url=receiver.url, kinds=["rating_finished"])
    ada = pit.enrol("Ada Quill")
    table.sit(1, player=ada)
    table.play()
    table.play()
    pit.wait(minutes=20)
    assert rating_events(pit) == []
    assert pick(pit.auditor.get("ratings"), "results", "unfinished") == ([], 1)
    leave(table)
    rating_events(pit)
    send()
    [event] = receiver.events()
    assert [event] == pit.auditor.get("casino-log", kind="rating_finished")["results"]
    # Each hand: 3.4189% of a 1,000 Ante and 6.7772% of 500 on Queens Up.
    figures = ("seconds", "hands", "average_bet", "theoretical_win", "basis")
    assert pick(event["data"], "player", *figures) == (ada, 1200, 2, 3500, 136, "exact")
    assert pick(pit.auditor.get(f"players/{ada}/rating")["total"], *figures) == pick(
        event["data"], *figures
    )
    assert books.verify_day(pit, pit.today, tmp_path) == ([], "crazy4-bundle-v1")


def test_nothing_is_logged_until_a_webhook_asks_but_the_list_has_all(pit, table):
    table.sit(1, 2)
    leave(table)
    assert rating_events(pit) == []
    pit.wait(minutes=1)
    allow_loopback(pit)
    pit.manager.post("webhooks", url=NEVER_POSTED_TO, kinds=RATING_KINDS)
    leave(table, 2)
    assert told(pit, "seat", "seconds") == [(2, 60)]
    assert len(as_listed(pit, pit.today, pit.today)) == 2


def test_a_second_hand_is_part_of_its_stay_and_a_move_begins_another(pit, table, feed):
    table.sit(1)
    table.dealer.post(f"{table.path}/seats/1/second-hand", seat=2)
    table.play(1, 2)
    pit.wait(minutes=10)
    leave(table, 2)
    assert rating_events(pit) == []
    table.dealer.post(f"{table.path}/seats/1/move", seat=3)
    table.play(3)
    pit.wait(minutes=5)
    leave(table, 3)
    assert told(pit, "seat", "seconds", "hands") == [(1, 600, 2), (3, 300, 1)]


def test_a_day_is_finished_by_its_roll_and_not_by_the_cut_off_or_a_roll_within_it(pit, table, feed):
    cutoff = house.calendar().end_of(pit.now.date())
    pit.now = cutoff - timedelta(hours=1)
    table.sit(1)
    table.play()
    table.count_tray("roll-shift")
    pit.now = cutoff + timedelta(minutes=10)
    table.play()
    table.sit(2)
    table.play()
    assert rating_events(pit) == []
    assert pit.auditor.get("ratings", to=FIRST_DAY)["unfinished"] == 2
    table.count_tray("roll-shift")
    first = [(FIRST_DAY, 1, 3600, 3), (FIRST_DAY, 2, 0, 1)]
    assert told(pit, "day", "seat", "seconds", "hands") == first
    listed = pit.auditor.get("ratings", to=FIRST_DAY)
    assert (len(listed["results"]), listed["unfinished"]) == (2, 0)
    table.play(1)
    leave(table)
    assert told(pit, "day", "seat", "seconds", "hands") == [*first, (SECOND_DAY, 1, 600, 1)]


def test_an_estimate_is_revised_when_its_note_is_amended(pit, feed):
    rated = pit.open_rated("BJ-01")
    pit.manager.patch("rated-games/blackjack", edge_basis_points=100, decisions_per_hour=60)
    rated.sit(1, 2)
    pit.pit_boss.post(f"{rated.path}/seats/1/rating", average_bet=25_000)
    pit.wait(hours=2)
    leave(rated)
    leave(rated, 2)
    figures = ("seat", "average_bet", "theoretical_win", "basis")
    assert told(pit, *figures) == [(1, 25_000, 30_000, "estimated"), (2, None, 0, "estimated")]
    books.amend(rated, "rating_noted", average_bet=2500)
    first, _, revised = rating_events(pit)
    assert pick(revised.data, "rating", "revision", "theoretical_win") == (
        first.data["rating"],
        2,
        3000,
    )


def test_a_mistyped_note_revises_the_day_that_it_reaches_back_into(pit, feed):
    rated = pit.open_rated("BJ-01")
    rated.sit(1)
    pit.pit_boss.post(f"{rated.path}/seats/1/rating", average_bet=25_000)
    pit.wait(days=1)
    rated.count_tray("roll-shift")
    rating_events(pit)
    pit.pit_boss.post(f"{rated.path}/seats/1/rating", average_bet=2500, mistyped=True)
    assert told(pit, "day", "average_bet") == [(FIRST_DAY, 25_000), (FIRST_DAY, 2500)]


def test_the_wrong_player_or_bet_is_revised_and_other_amendments_say_nothing(pit, live_table, feed):
    ada, bo = pit.enrol("Ada Quill"), pit.enrol("Bo Larsen")
    live_table.sit(1, player=ada)
    live_table.play_cards({1: FLUSH})
    leave(live_table)
    rating_events(pit)
    books.amend(live_table, "player_seated", buy_in=90_000)
    rating_events(pit)
    books.amend(live_table, "player_seated", player=bo)
    rating_events(pit)
    bets = {"seat": 1, "ante": 1000, "super_bonus": 1000, "queens_up": 1000}
    books.amend(live_table, "round_settled", wagers=[bets])
    assert told(pit, "player", "average_bet") == [(ada, 3500), (bo, 3500), (bo, 4000)]


def test_a_rating_follows_its_player_through_a_merge_and_back(pit, table, feed):
    ada, [seated] = pit.enrol("Ada Quill"), table.sit(1)
    stranger = seated["player"]
    leave(table)
    rating_events(pit)
    pit.pit_boss.post(f"players/{stranger}/merge", into=ada)
    rating_events(pit)
    pit.pit_boss.post(
        f"players/{stranger}/unmerge", reason="Two people", cosigner=pit.manager.signature
    )
    assert [event.data["player"] for event in rating_events(pit)] == [stranger, ada, stranger]


def seat_someone_on_paper(pit, live_table):
    sat = {"at": (pit.now + timedelta(minutes=10)).isoformat(), "what": "sat", "seat": 2}
    sat |= {"player": pit.enrol("Ada Quill"), "buy_in": 10_000}
    pit.wait(hours=1)
    pit.pit_boss.post(
        f"{live_table.path}/paper-records",
        reference="Sheet 7",
        lines=[sat],
        counted_at=pit.now.isoformat(),
        chips=chips(BANK - 10_000),
        cosigner=live_table.dealer.signature,
    )
    return sat


def test_a_stay_on_paper_is_rated_and_withdrawn_if_the_record_is_amended(pit, live_table, feed):
    sat = seat_someone_on_paper(pit, live_table)
    rating_events(pit)
    books.amend(live_table, "paper_record_entered", lines=[sat | {"seat": 3}])
    assert told(pit, "seat", "seconds") == [(2, 3000), (2, 0), (3, 3000)]
    assert rating_events(pit)[1].data["withdrawn"]


def test_a_pass_that_died_before_moving_its_bookmarks_doubles_nothing(pit, table, feed):
    table.sit(1)
    leave(table)
    [logged] = rating_events(pit)
    following.forget(rating_feed.READER)
    assert rating_events(pit) == [logged]


def test_the_list_is_paged_filtered_and_downloaded(pit, table):
    other = pit.open_table("C4-02", pit="North")
    for each in (table, other):
        each.sit(1, 2)
        each.play()
    pit.wait(days=1)
    for each in (table, other):
        leave(each)
        leave(each, 2)
    both_days = {"from": FIRST_DAY, "to": SECOND_DAY}
    whole = pit.auditor.get("ratings", **both_days)["results"]
    page = pit.auditor.get("ratings", **both_days, limit=3)
    paged = page["results"]
    while page["next"]:
        page = pit.auditor.get(page["next"])
        paged += page["results"]
    assert (len(whole), paged) == (8, whole)
    for place in ({"table": "C4-02"}, {"pit": "north"}):
        assert pit.auditor.get("ratings", **both_days, **place)["results"] == whole[4:]
    assert pit.auditor.refused("GET", "ratings", cursor="x")["code"] == "invalid_cursor"
    lines = pit.auditor.send("GET", "ratings", to=FIRST_DAY, format="csv").content.splitlines()
    assert [line.split(b",")[-2] for line in lines] == [b"Theoretical win (USD)", *[b"0.68"] * 4]
    book = pit.auditor.send("GET", "ratings", to=FIRST_DAY, format="xlsx").content
    *_, total = openpyxl.load_workbook(BytesIO(book), data_only=True).worksheets[0].values
    assert total[-2] == 2.72


def test_a_stay_is_told_of_though_the_clock_stepped_back_before_the_feed_began(pit, table, feed):
    pit.wait(seconds=-60)
    table.sit(1)
    pit.wait(seconds=3)
    leave(table)
    assert told(pit, "seat", "seconds") == [(1, 3)]


def test_a_first_note_after_a_roll_revises_the_day_before(pit, feed):
    rated = pit.open_rated("BJ-1")
    pit.pit_boss.post(f"{rated.path}/seats/1/sit", buy_in=0)
    pit.wait(days=1)
    rated.count_tray("roll-shift")
    assert told(pit, "day", "average_bet") == [(FIRST_DAY, None)]
    pit.wait(minutes=1)
    pit.pit_boss.post(f"{rated.path}/seats/1/rating", average_bet=2500)
    assert told(pit, "day", "average_bet") == [(FIRST_DAY, None), (FIRST_DAY, 2500)]


def test_a_stay_past_the_cut_off_is_told_whole_though_the_clock_steps_back(pit, table, feed):
    pit.now = house.calendar().end_of(date.fromisoformat(FIRST_DAY)) - timedelta(seconds=20)
    table.sit(1)
    pit.wait(seconds=24)
    leave(table)
    pit.wait(minutes=-2)
    assert told(pit, "day", "seconds") == [(FIRST_DAY, 20), (SECOND_DAY, 4)]
    pit.wait(minutes=2)


def test_a_stay_on_paper_is_told_though_its_shift_closes_before_it(pit, live_table, feed):
    pit.wait(days=1)
    seat_someone_on_paper(pit, live_table)
    pit.wait(minutes=-55)
    live_table.count_tray("roll-shift")
    assert told(pit, "day", "seconds") == [(SECOND_DAY, 3000)]
