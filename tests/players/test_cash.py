from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from django.db import IntegrityError

from casino.players.models import CashEntry
from tests.players.patrons import alerts, enrol, top_up
from tests.racing import race

PLAYER_LOCK = r'FROM "players_player"'


def cash_log(pit, /, **query):
    lines = pit.auditor.get("reports/cash-log", **query)["results"]
    return [(line["player"], line["cash_in"], line["cash_out"], line["flagged"]) for line in lines]


def test_the_log_starts_at_3000_and_exactly_10000_is_not_flagged(pit):
    zoe, table = enrol(pit), pit.open_table("C4-01")
    table.sit(1, player=zoe, buy_in=299_950, chips=5_000_000)
    assert cash_log(pit) == []
    top_up(table, 1, buy_in=50)
    assert cash_log(pit) == [(zoe, 300_000, 0, False)]

    assert not top_up(table, 1, buy_in=700_000)["identification_needed"]
    assert not pit.cashier.post("cash-outs", player=zoe, amount=1_000_000)["identification_needed"]
    assert cash_log(pit) == [(zoe, 1_000_000, 1_000_000, False)]
    assert cash_log(pit, flagged=True) == alerts(pit, "cash_threshold") == []

    assert pit.cashier.post("cash-outs", player=zoe, amount=1)["identification_needed"]
    assert cash_log(pit, flagged=True) == [(zoe, 1_000_000, 1_000_001, True)]
    assert [alert["amount"] for alert in alerts(pit, "cash_threshold")] == [1_000_001]


def test_cash_is_summed_across_tables_and_never_netted(pit, table, live_table):
    zoe = enrol(pit)
    table.sit(1, player=zoe, buy_in=600_000)
    table.dealer.post(f"{table.path}/seats/1/leave")
    pit.cashier.post("cash-outs", player=zoe, amount=600_000)
    assert live_table.sit(2, player=zoe, buy_in=600_000)[0]["identification_needed"]

    (alert,) = alerts(pit, "cash_threshold")
    assert (alert["table"], alert["seat"], alert["amount"]) == ("C4-02", 2, 1_200_000)
    live_table.sit(3, buy_in=300_000)
    assert cash_log(pit, table="C4-01") == [(zoe, 1_200_000, 600_000, True)]
    entries = pit.auditor.get(f"players/{zoe}/cash")["results"]
    assert [entry["table"] for entry in entries] == ["C4-01", None, "C4-02"]


def test_identification_is_asked_for_until_the_pit_records_a_check(pit, table):
    (seat,) = table.sit(1, buy_in=1_000_050)
    assert seat["identification_needed"]
    path, papers = f"players/{seat['player']}/identity-checks", {"document": "Passport YA77"}
    assert pit.pit_boss.refused("POST", path, **papers)["code"] == "player_unnamed"
    pit.pit_boss.patch(f"players/{seat['player']}", name="Amara Okafor")
    assert table.dealer.refused("POST", path, **papers)["code"] == "forbidden"
    assert top_up(table, 1, buy_in=50)["identification_needed"]

    line = pit.pit_boss.post(path, **papers)
    assert (line["identified_by"], line["identification_needed"]) == ("pit_boss", False)
    assert not top_up(table, 1, buy_in=50)["identification_needed"]
    assert len(alerts(pit, "cash_threshold")) == 1

    pit.wait(days=1)
    assert top_up(table, 1, buy_in=1_000_050)["identification_needed"]


def test_a_player_who_stays_starts_afresh_at_the_cut_off_and_not_at_utc_midnight(
    settings, pit, table
):
    settings.CASINO_ZONE = ZoneInfo("America/Los_Angeles")
    pit.now = datetime(2026, 3, 2, 23, tzinfo=UTC)
    player = table.sit(1, buy_in=400_000)[0]["player"]
    pit.now = datetime(2026, 3, 3, 5, 59, tzinfo=settings.CASINO_ZONE)
    top_up(table, 1, buy_in=400_000)
    pit.wait(minutes=1)
    assert not top_up(table, 1, buy_in=300_000)["identification_needed"]

    assert table.state()["shift"]["gaming_day"] == "2026-03-02"
    assert cash_log(pit) == [(player, 300_000, 0, False)]
    assert cash_log(pit, to="2026-03-02") == [(player, 800_000, 0, False)]
    first_page = pit.auditor.get("reports/cash-log?from=2026-03-02&limit=1")
    lines = first_page["results"] + pit.auditor.get(first_page["next"])["results"]
    assert [line["gaming_day"] for line in lines] == ["2026-03-02", "2026-03-03"]


def test_merged_records_share_one_total_and_passing_the_threshold_so_alerts(pit, table):
    zoe = enrol(pit)
    table.sit(1, player=zoe, buy_in=600_000)
    second, third = (seat["player"] for seat in table.sit(2, 3, buy_in=500_000))
    for stranger in (second, third):
        pit.pit_boss.post(f"players/{stranger}/merge", into=zoe)

    assert [(a["player"], a["amount"]) for a in alerts(pit, "cash_threshold")] == [(zoe, 1_100_000)]
    assert top_up(table, 2, buy_in=50)["identification_needed"]
    assert cash_log(pit) == [(zoe, 1_600_050, 0, True)]


def test_a_cash_out_counts_once_and_a_voided_one_stays_on_record(pit):
    paid = {"description": "Green scarf", "amount": 4_500_000, "key": "till-7"}
    answer = pit.cashier.post("cash-outs", **paid)
    assert pit.cashier.post("cash-outs", **paid) == answer
    assert cash_log(pit) == [(answer["player"], 0, 4_500_000, True)]

    path = f"cash-outs/{answer['entry']['id']}/void"
    assert pit.cashier.refused("POST", path, reason="Typo.")["code"] == "forbidden"
    assert pit.pit_boss.post(path, reason="Typo.")["cash_out"] == 0
    assert pit.pit_boss.refused("POST", path, reason="Typo.")["code"] == "already_voided"
    assert (cash_log(pit), CashEntry.objects.count()) == ([], 1)
    with pytest.raises(IntegrityError, match="history"):
        CashEntry.objects.update(amount=1)


@pytest.mark.parametrize(
    ("without_lock", "asked"),
    [
        pytest.param(None, [False, True], id="the second is caught"),
        pytest.param(PLAYER_LOCK, [False, False], id="control: both slip under with no lock"),
    ],
)
def test_two_buy_ins_at_once_at_different_tables(pit, table, live_table, without_lock, asked):
    zoe = enrol(pit)
    answers = race(
        lambda: table.sit(1, player=zoe, buy_in=600_000)[0],
        lambda: live_table.sit(1, player=zoe, buy_in=600_000)[0],
        pause_before='INSERT INTO "?staff_storedanswer',
        without_lock=without_lock,
    )
    assert [answer["identification_needed"] for answer in answers] == asked
    assert len(alerts(pit, "cash_threshold")) == sum(asked)


def test_a_pit_picks_those_who_paid_cash_there_before_and_after_the_day_closes(pit):
    north, south = pit.open_table("N-1", pit="North"), pit.open_table("S-1", pit="South")
    day, zoe = pit.today, enrol(pit)
    north.sit(1, player=zoe, buy_in=300_000)
    south.sit(1, buy_in=400_000)
    pit.cashier.post("cash-outs", player=zoe, amount=500)
    assert cash_log(pit, pit="North") == [(zoe, 300_000, 500, False)]
    north.close()
    south.close()
    pit.close_day(day)
    assert cash_log(pit, pit="North", to=day) == [(zoe, 300_000, 500, False)]
