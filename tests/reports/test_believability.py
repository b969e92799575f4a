from concurrent.futures import ThreadPoolExecutor
from datetime import date
from random import Random
from threading import Barrier
from types import SimpleNamespace

import pytest
from django.db import connection

from casino.ops.bench import history
from casino.ops.bench import rows as bulk_rows
from casino.reports import pricing
from casino.reports.models import Bookmark, Mistake
from games.rule_files import shipped_rules
from tests.pit import DEALER_STRAIGHT, FLUSH, PAIR_OF_EIGHTS
from tests.reports.reading import figures, rows

DAY = date(2026, 3, 2)
QUEENS = "Qs Qh 9d 5h 2d"


@pytest.fixture
def load_day(pit, monkeypatch):
    """Seeded six-seat rounds in which everyone always plays 1x, which is often a mistake."""
    monkeypatch.setattr(bulk_rows, "secrets", SimpleNamespace(token_bytes=Random(1).randbytes))
    monkeypatch.setattr(bulk_rows, "draw_client_seed", str)
    return history.load_day


def advice(pit, cards):
    return pit.auditor.get("rule-sets/standard/advice", cards=cards)


def test_a_table_that_secretly_pays_trips_15_is_flagged_and_bad_play_is_not(
    pit, load_day, monkeypatch
):
    load_day(DAY, ["HONEST"], 300)
    monkeypatch.setattr(bulk_rows, "rules_by_hash", lambda _: shipped_rules("trips-15"))
    load_day(DAY, ["RIGGED"], 300)

    honest, rigged = rows(pit, "believability")
    assert honest["flags"] == []
    assert "super_bonus" in rigged["flags"]
    # Never raising saves the house so much on Play that its raw win is out of range.
    assert honest["bets"]["play"]["win"] > honest["bets"]["play"]["high"]
    # It costs 30.28% of the Antes, and never folding 8.40%.
    assert honest["player_error"] == pytest.approx(0.3868 * 1800 * 1000, rel=0.1)
    for line in (honest, rigged):
        assert line["win"] == line["theoretical_win"] + line["player_error"] + line["luck"]


def test_advice_values_any_five_cards(pit, table):
    answer = table.dealer.get("rule-sets/standard/advice", cards="K♠ qd 8h 4c 2s")
    assert (answer["best"], answer["cards"][:2]) == ("play_1x", ["Ks", "Qd"])
    assert answer["values"] == {
        "fold": -2,
        "play_1x": pytest.approx(-1.997916, abs=1e-6),
        "play_3x": None,
    }
    twice = table.dealer.refused("GET", "rule-sets/standard/advice", cards="Ks Ks 8h 4c 2s")
    assert (twice["code"], twice["field"]) == ("duplicate_card", "cards")


def test_each_mistake_is_priced_and_taken_out_of_the_win(pit, live_table):
    live_table.sit(1, 2, 3, 4)
    live_table.deal()
    live_table.decide({1: 2000, 2: 0, 3: 1000, 4: 0})
    shown = {1: FLUSH, 2: QUEENS, 3: PAIR_OF_EIGHTS}
    hands = [{"seat": seat, "cards": cards} for seat, cards in shown.items()]
    live_table.dealer.post(f"{live_table.round_path}/cards", dealer=DEALER_STRAIGHT, hands=hands)

    flush, queens = advice(pit, FLUSH)["values"], advice(pit, QUEENS)["values"]
    half_a_raise = 1000 * (flush["play_3x"] - flush["play_1x"]) / 2
    fold_and_queens_up = 1000 * (queens["play_1x"] + 2) + 2 * 500
    assert figures(rows(pit, "mistakes"), "seat", "play", "best_play", "cost") == [
        (1, 2000, 3000, pytest.approx(half_a_raise)),
        (2, 0, 1000, pytest.approx(fold_and_queens_up)),
    ]

    [line] = rows(pit, "believability", by="dealer")
    assert figures([line], "dealer", "hands", "unpriced_hands", "mistakes", "player_error") == [
        ("dealer-c4-02", 4, 1, 2, round(half_a_raise + fold_and_queens_up))
    ]
    # At best play the flush wins 10.00 more on Play, and the queens lose 10.00 there and win 5.00.
    assert figures(line["bets"].values(), "win", "win_at_best_play") == [
        (2000, 2000),
        (-1000, -1000),
        (1500, 1500),
        (-500, -1500),
    ]
    assert rows(pit, "believability", dealer="nobody") == []


def test_an_award_rounded_up_to_a_chip_is_not_held_against_the_table(pit, live_table):
    live_table.sit(1)
    live_table.play_cards({1: FLUSH}, ante=550, plays={1: 1650})
    [line] = rows(pit, "believability")
    assert figures([line["bets"]["super_bonus"]], "win", "win_at_best_play") == [(-850, -825)]
    assert line["mistakes"] == 0


def test_the_series_is_cumulative_and_thinning_keeps_its_end(pit, load_day):
    for day in (1, 2, 3):
        load_day(DAY.replace(day=day), ["C4-01"], 10)
    period = {"from": "2026-03-01", "to": "2026-03-03"}

    series = rows(pit, "cumulative-win", **period)
    assert figures(series, "from", "to", "hands") == [
        ("2026-03-01", f"2026-03-0{day}", 60 * day) for day in (1, 2, 3)
    ]
    assert series[-1] == rows(pit, "believability", **period)[0] | {"table": None}
    thinned = rows(pit, "cumulative-win", by="shift", points=2, **period)
    assert figures(thinned, "shift", "hands") == [(2, 120), (3, 180)]


def test_pricing_follows_round_numbers_past_voids_and_stops_at_a_live_round(pit, live_table):
    live_table.sit(1)
    live_table.open_round()
    live_table.dealer.post(f"{live_table.round_path}/cancel")
    live_table.deal()
    live_table.decide({1: 1000})
    assert rows(pit, "mistakes") == []
    assert Bookmark.objects.get().round_number == 1

    hands = [{"seat": 1, "cards": FLUSH}]
    live_table.dealer.post(f"{live_table.round_path}/cards", dealer=DEALER_STRAIGHT, hands=hands)
    assert figures(rows(pit, "mistakes"), "round_number", "best_play") == [(2, 3000)]


def test_pricers_that_race_count_each_hand_once(pit, load_day, monkeypatch):
    load_day(DAY, ["C4-01", "C4-02"], 20)
    monkeypatch.setattr(pricing, "BATCH_ROUNDS", 3)
    start = Barrier(3)

    def catch_up(_):
        start.wait()
        try:
            pricing.catch_up()
        finally:
            connection.close()

    with ThreadPoolExecutor(start.parties) as pool:
        list(pool.map(catch_up, range(start.parties)))

    assert pricing.unpriced_tables() == {}
    [line] = rows(pit, "believability", by="day")
    assert (line["hands"], line["unpriced_hands"]) == (240, 0)
    assert line["mistakes"] == Mistake.objects.count() > 0


def test_a_closed_day_reads_the_same_however_late_it_is_priced(pit, live_table):
    day = pit.today
    live_table.sit(1)
    live_table.play_cards({1: FLUSH})
    live_table.close()
    pit.close_day(day)
    assert not Mistake.objects.exists()

    def reports():
        names = ("believability", "mistakes", "results", "results-to-date", "pace", "mispays")
        return [rows(pit, name, to=day) for name in names]

    before = reports()
    assert before[0][0]["mistakes"] == 1
    live_table.count_tray("open")
    pit.pit_boss.post(
        f"{live_table.round_path}/corrections",
        bets=[{"seat": 1, "bet_type": "play", "net": 0}],
        method="write_off",
        reason="Misread.",
        cosigner=pit.manager.signature,
    )
    live_table.sit(1)
    live_table.play_cards({1: FLUSH})
    pit.wait(hours=1)
    assert reports() == before
