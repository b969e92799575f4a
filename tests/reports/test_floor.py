from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.pit import BANK, FLUSH, LIMITS, PAIR_OF_EIGHTS, chips
from tests.reports.reading import figures


def attention(pit):
    return figures(pit.pit_boss.get("floor")["attention"], "kind", "table")


def test_the_floor_shows_each_table_and_its_open_shift(pit, live_table):
    pit.manager.post("tables", code="C4-09", limits=LIMITS)
    live_table.sit(1, 3, buy_in=20_000)
    live_table.play_cards({1: FLUSH})
    live_table.count_tray("roll-shift")
    live_table.sit(4, buy_in=10_000)
    live_table.play_cards({1: PAIR_OF_EIGHTS})
    live_table.open_round()
    pit.wait(minutes=30)

    floor = pit.pit_boss.get("floor")
    live, closed = floor["tables"]
    assert figures([live, closed], "status", "dealer", "seats", "seats_taken", "tray") == [
        ("open", "dealer-c4-02", 6, 3, BANK - 50_000 - 5500 + 3500),
        ("closed", None, 6, 0, 0),
    ]
    assert figures([live, closed], "buy_ins", "win", "theoretical_win", "hands_per_hour") == [
        (10_000, 3500, 171 - 485 + 348 + 34, 2),
        (0, 0, 0, None),
    ]
    assert figures([live["round"]], "number", "status") == [(3, "betting")]
    assert live["last_event"] == live_table.state()["last_event"]
    assert floor["attention"] == []
    assert (live["taken_seats"], closed["taken_seats"]) == ([1, 3, 4], [])


def test_an_alert_says_who_where_and_on_which_day(pit, table):
    [seat] = table.sit(5, buy_in=1_000_050)
    pit.wait(days=1)
    alert = pit.auditor.get("floor")["attention"][0]
    assert figures([alert], "table", "seat", "player", "gaming_day") == [
        ("C4-01", 5, seat["player"], "2026-03-02")
    ]


def test_what_needs_attention_comes_most_urgent_first_and_once(pit, table):
    live = pit.open_table("C4-02", kind="live", hold_awards_above=5000, low_tray=BANK - 100_000)
    live.sit(1)
    live.play_cards({1: FLUSH})
    slip = pit.pit_boss.post(f"{live.path}/slips", kind="fill", chips=chips(100_000))
    pit.cashier.post(f"slips/{slip['number']}/sign")
    table.sit(1)
    table.deal()
    table.dealer.post(f"{table.path}/call-floor")
    waiting = [
        ("held_award", "C4-02"),
        ("alert", "C4-01"),
        ("slip", "C4-02"),
        ("low_tray", "C4-02"),
    ]
    assert attention(pit) == waiting
    assert pit.pit_boss.get("floor")["attention"][2]["detail"].endswith("has 1 of 4 signatures.")

    pit.wait(minutes=10)
    assert attention(pit) == [("stuck_round", "C4-01"), *waiting]

    table.decide({1: 0})
    for alert in pit.pit_boss.get("alerts", table="C4-01")["results"]:
        pit.pit_boss.post(f"alerts/{alert['id']}/review")
    pit.wait(days=1)
    waiting.remove(("alert", "C4-01"))
    assert attention(pit) == [*waiting, ("shift_overdue", "C4-01"), ("shift_overdue", "C4-02")]


def test_an_unlikely_shift_is_flagged_until_it_is_rolled(pit, live_table):
    live_table.sit(1)
    live_table.play_cards({1: "As Ad Ah Ac 2d"})
    assert attention(pit) == [("unlikely_result", "C4-02")]
    assert pit.pit_boss.get("floor")["tables"][0]["unlikely"] == [
        "super_bonus",
        "queens_up",
        "total",
    ]

    live_table.count_tray("roll-shift")
    assert attention(pit) == []


def test_more_tables_take_no_more_queries(pit):
    def queries(*codes):
        for code in codes:
            table = pit.open_table(code, kind="live")
            table.sit(1)
            table.play_cards({1: FLUSH})
        counts = []
        for _ in ("with rounds to price", "with none"):
            with CaptureQueriesContext(connection) as captured:
                pit.pit_boss.get("floor")
            counts.append(len(captured))
        return counts

    few = queries("C4-01")
    assert queries("C4-02", "C4-03", "C4-04") == few
    assert few[1] <= 22
