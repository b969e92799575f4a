"""A flush that beats the dealer costs the house 55.00, and beaten eights bring it 35.00."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounting.grouping import By
from accounting.results import apportion
from casino.reports import round_by_round
from casino.staff.rights import Role
from games.cards import parse_hand
from games.hands import strength
from tests.pit import DEALER_STRAIGHT, FLUSH, PAIR_OF_EIGHTS
from tests.reports.reading import figures, rows

TWOS = parse_hand("2c 2d 7h 9s Jc")
REPORTS = (
    "results",
    "results-to-date",
    "pace",
    "mispays",
    "voids",
    "believability",
    "cumulative-win",
)


def relieve(table, username):
    table.dealer = table.pit.hire(username, Role.DEALER, table.code)
    table.pit.pit_boss.post(f"{table.path}/dealer", dealer=username)


def play_a_shift(table, hand, *, buy_in, short=0):
    if table.state()["status"] == "closed":
        table.count_tray("open")
    table.sit(1, buy_in=buy_in)
    table.play_cards({1: hand})
    table.close(short=short)


def test_hold_is_a_ratio_of_sums_and_rows_follow_the_calendar(pit, live_table):
    play_a_shift(live_table, PAIR_OF_EIGHTS, buy_in=10_000, short=500)
    pit.wait(days=1)
    play_a_shift(live_table, FLUSH, buy_in=90_000)
    pit.wait(days=30)
    play_a_shift(live_table, PAIR_OF_EIGHTS, buy_in=100_000)
    period = {"from": "2026-03-01", "to": "2026-04-02"}

    assert figures(rows(pit, "results", by="shift", **period), "shift", "from", "win", "hold") == [
        (1, "2026-03-02", 3000, 0.3),
        (2, "2026-03-03", -5500, -5500 / 90_000),
        (3, "2026-04-02", 3500, 0.035),
    ]
    march, april = rows(pit, "results", by="month", **period)
    assert figures([march, april], "from", "to", "win", "drop", "hold", "over_short") == [
        ("2026-03-01", "2026-03-31", -2500, 100_000, -0.025, -500),
        ("2026-04-01", "2026-04-02", 3500, 100_000, 0.035, 0),
    ]
    assert figures(march["bets"].values(), "win", "theoretical_win") == [
        (0, 343),
        (0, -970),
        (-500, 696),
        (-1500, 68),
    ]
    assert figures(rows(pit, "results", by="year", **period), "win", "shifts") == [(1000, 3)]
    assert figures(rows(pit, "results-to-date", to="2026-03-03"), "span", "from", "win") == [
        ("day", "2026-03-03", -5500),
        ("month", "2026-03-01", -2500),
        ("year", "2026-01-01", -2500),
    ]

    first_page = pit.auditor.get("reports/results", by="day", limit=2, **period)
    last_page = pit.auditor.get(first_page["next"])
    assert figures(first_page["results"] + last_page["results"], "win") == [
        (3000,),
        (-5500,),
        (3500,),
    ]
    assert last_page["next"] is None


def test_figures_that_await_a_count_are_null(pit, live_table):
    play_a_shift(live_table, PAIR_OF_EIGHTS, buy_in=10_000)
    live_table.count_tray("open")
    live_table.sit(1, buy_in=20_000)
    live_table.play_cards({1: FLUSH})

    [line] = rows(pit, "results")
    assert figures([line], "win", "drop", "hold", "over_short") == [(None,) * 4]
    assert figures([line], "uncounted_shifts", "buy_ins", "game_win") == [(1, 30_000, -2000)]
    assert line["counted"] == {
        "win": 3500,
        "drop": 10_000,
        "hold": 0.35,
        "statistical_drop": 10_000,
        "statistical_hold": 0.35,
    }


def test_dealers_share_a_shift_and_each_row_drills_down(pit, live_table):
    live_table.sit(1, 2, buy_in=30_000)
    live_table.open_round()
    live_table.dealer.post(f"{live_table.round_path}/cancel")
    pit.wait(minutes=20)
    live_table.deal(1, 2)
    pit.wait(minutes=1)
    live_table.decide({1: 0, 2: 0})
    live_table.dealer.post(f"{live_table.round_path}/cards", dealer=DEALER_STRAIGHT)
    relieve(live_table, "relief")
    live_table.deal(1)
    pit.wait(minutes=3)
    live_table.decide({1: 0})
    live_table.dealer.post(f"{live_table.round_path}/cards", dealer=DEALER_STRAIGHT)
    pit.wait(minutes=6)
    live_table.close(short=300)

    lines = rows(pit, "results", by="shift,dealer")
    assert figures(lines, "dealer", "game_win", "drop", "win", "apportioned") == [
        ("dealer-c4-02", 5000, 40_000, 4800, True),
        ("relief", 2500, 20_000, 2400, True),
    ]
    keys = {key: lines[1][key] for key in ("shift", "dealer", "from", "to")}
    assert figures(pit.auditor.get(f"{live_table.path}/rounds", **keys)["results"], "number") == [
        (3,)
    ]
    keys = {key: lines[1][key] for key in ("table", "shift", "from", "to")}
    cash = pit.auditor.get("transfers", kind="cash_in", **keys)["results"]
    assert sum(transfer["amount"] for transfer in cash) == 60_000

    pace = ("hours", "rounds_per_hour", "hands_per_hour", "seconds_per_round", "occupancy")
    assert figures(rows(pit, "pace"), *pace) == [(0.5, 4, 6, 120, 3 / 12)]
    assert figures(rows(pit, "pace", by="dealer"), *pace) == [
        (0.125, 8, 16, 60, 2 / 6),
        (0.375, 8 / 3, 8 / 3, 180, 1 / 6),
    ]


def test_shares_add_up_whatever_the_sign():
    assert apportion(100, {"a": 1, "b": 1, "c": 1}) == {"a": 33, "b": 33, "c": 34}
    assert apportion(-100, {"a": 1, "b": 0, "c": 2}) == {"a": -34, "b": 0, "c": -66}


def test_a_mispay_counts_against_whoever_dealt_the_round(pit, live_table, table):
    table.sit(1)
    table.play()
    live_table.sit(1)
    live_table.play_cards({1: FLUSH})
    relieve(live_table, "relief")
    live_table.dealer.post(
        f"{live_table.round_path}/payments",
        payments=[
            {"seat": 1, "bet_type": "super_bonus", "net": 2000},
            {"seat": 1, "bet_type": "queens_up", "net": 1900},
            {"seat": 1, "bet_type": "ante", "net": 1000},
        ],
    )
    live_table.play_cards({1: FLUSH})

    assert figures(rows(pit, "mispays"), "dealer", "bets", "rate", "overpaid", "underpaid") == [
        ("dealer-c4-02", 4, 0.5, 500, 100),
        ("relief", 4, 0, 0, 0),
    ]


def test_voiding_only_the_rounds_that_the_house_loses_shows(pit, table, live_table):
    def void(at, asks, signs):
        asks.post(f"{at.round_path}/void", reason="misdeal", cosigner=signs.signature)

    table.sit(1)
    table.play()
    would_be = 0
    for asks, signs in ((table.dealer, pit.pit_boss), (pit.pit_boss, table.dealer)):
        table.rig_next_round(lambda hands, dealer: hands[1] > dealer >= strength(TWOS))
        table.deal(queens_up=0)
        void(table, asks, signs)
        would_be += pit.auditor.get(table.round_path)["void"]["would_be"]["win"]
    table.open_round()
    table.dealer.post(f"{table.round_path}/cancel")
    live_table.sit(1)
    live_table.deal()
    void(live_table, live_table.dealer, pit.manager)

    names = ("dealer", "approver", "voids", "rate", "house_would_have_lost", "outcome_unknown")
    lines = rows(pit, "voids")
    assert figures(lines, *names) == [
        ("dealer-c4-01", "pit_boss", 2, 2 / 3, 2, 0),
        ("dealer-c4-02", "manager", 1, 1, 0, 1),
    ]
    assert lines[0]["would_be_win"] == would_be <= -4000
    assert figures(rows(pit, "voids", by="approver"), *names[:4]) == [
        (None, "manager", 1, None),
        (None, "pit_boss", 2, None),
    ]


def test_more_tables_and_rounds_take_no_more_queries(pit, table):
    def queries():
        counts = {}
        for report in REPORTS:
            rows(pit, report)
            with CaptureQueriesContext(connection) as captured:
                rows(pit, report)
            counts[report] = len(captured)
        return counts

    table.sit(1)
    table.decide({hand["seat"]: 0 for hand in table.deal()["hands"]})
    few = queries()
    for code in ("C4-03", "C4-04"):
        other = pit.open_table(code)
        other.sit(1, 2)
        other.play()
    assert queries() == few
    assert max(few.values()) <= 20


def test_bad_questions_and_wrong_askers_are_refused(pit, table):
    assert pit.auditor.refused("GET", "reports/results", by="week")["field"] == "by"
    assert (
        pit.auditor.refused("GET", "reports/results-to-date", table="X")["code"] == "unknown_table"
    )
    assert (
        pit.auditor.refused("GET", "reports/believability", confidence=1)["field"] == "confidence"
    )
    for path in (*(f"reports/{report}" for report in REPORTS), "floor"):
        for person in (table.dealer, pit.counter):
            assert person.refused("GET", path)["code"] == "forbidden"


def test_a_mispay_explains_a_tray_that_the_bets_do_not(pit, live_table):
    live_table.sit(1)
    live_table.play_cards({1: FLUSH})
    overpaid = [{"seat": 1, "bet_type": "ante", "net": 2000}]
    live_table.dealer.post(f"{live_table.round_path}/payments", payments=overpaid)
    assert figures(pit.auditor.get("floor")["tables"], "win", "adjustments") == [(-5500, -1000)]
    live_table.close()

    for lines in (
        rows(pit, "master-game"),
        rows(pit, "results"),
        rows(pit, "results", by="dealer"),
    ):
        assert figures(lines, "over_short", "adjustments", "unexplained") == [(-1000, -1000, 0)]


def test_the_series_by_round_moves_within_a_shift_and_ends_as_the_shift_does(
    pit, table, live_table, monkeypatch
):
    live_table.sit(1, 2)
    for hand in (FLUSH, PAIR_OF_EIGHTS):
        live_table.play_cards({1: hand})
    live_table.play_cards({2: FLUSH}, plays={2: 0}, ante=2000, queens_up=0)
    assert figures(rows(pit, "cumulative-win", by="round"), "hands", "win") == [
        (1, -5500),
        (2, -2000),
        (3, 2000),
    ]
    table.sit(1, 2, 3)
    table.play()
    _, last = rows(pit, "cumulative-win", by="round", points=2)
    assert last | {"table": None, "shift": None} == rows(pit, "cumulative-win")[-1]

    monkeypatch.setattr(round_by_round, "MOST_HANDS", 5)
    refused = pit.auditor.refused("GET", "reports/cumulative-win", by="round")
    assert refused["code"] == "too_many_hands"


def test_a_grouping_that_does_not_exist_is_refused_with_all_those_that_do(pit):
    detail = pit.auditor.refused("GET", "reports/results", by="colour")["detail"]
    assert [each for each in By if each not in detail] == []
