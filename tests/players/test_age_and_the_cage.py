from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from casino.players.models import CashEntry
from tests.players.patrons import alerts, enrol, exclude, refused_a_seat, take_in

CHILD = {"name": "Pip Haldane", "date_of_birth": "2012-01-20"}


def test_a_child_gets_no_card_and_no_seat_and_the_pit_is_told(pit, table):
    pip = pit.cashier.post("players", **CHILD)
    assert (pip["under_age"], pip["card_number"]) == (True, None)
    assert refused_a_seat(table, player=pip["id"])["code"] == "player_under_age"
    assert [each["table"] for each in alerts(pit, "under_age")] == [None, "C4-01"]
    assert (table.stacks(), CashEntry.objects.count()) == ({}, 0)

    assert pit.cashier.patch(f"players/{pip['id']}", date_of_birth="1992-01-20")["card_number"]
    assert "cashier changed the date of birth" in alerts(pit, "under_age")[-1]["detail"]
    table.sit(1, player=pip["id"])


def test_someone_found_to_be_under_age_finishes_the_round_and_bets_no_more(pit, table):
    player = table.sit(2)[0]["player"]
    table.deal()
    pit.pit_boss.patch(f"players/{player}", **CHILD)
    assert [(each["table"], each["seat"]) for each in alerts(pit, "under_age")] == [("C4-01", 2)]
    table.decide({2: 1000})
    table.open_round()
    bet = {"wagers": [{"seat": 2, "ante": 1000, "super_bonus": 1000}]}
    for path, body in (
        (f"{table.round_path}/wagers", bet),
        (f"{table.path}/seats/2/top-up", {"chips": 500}),
    ):
        assert table.dealer.refused("POST", path, **body)["code"] == "player_under_age"
    assert pit.cashier.post("cash-outs", player=player, amount=500)["under_age"]


def test_the_age_is_the_houses_and_a_birthday_begins_at_local_midnight(pit, settings):
    settings.CASINO_MINIMUM_AGE, settings.CASINO_ZONE = 21, ZoneInfo("America/Los_Angeles")
    leapling = enrol(pit, name="Lea Ping", date_of_birth="2008-02-29")
    for hour, expected in ((7, True), (8, False)):
        pit.now = datetime(2029, 3, 1, hour, tzinfo=UTC)
        assert pit.cashier.get(f"players/{leapling}")["under_age"] is expected


def test_the_cage_and_the_pit_are_told_when_an_excluded_player_cashes_out(pit):
    zoe = enrol(pit)
    assert not pit.cashier.post("cash-outs", player=zoe, amount=500)["excluded"]
    exclude(pit, zoe)
    assert pit.cashier.post("cash-outs", player=zoe, amount=90_000)["excluded"]
    assert [(each["player"], each["amount"]) for each in alerts(pit, "excluded_player")] == [
        (zoe, 90_000)
    ]


def test_a_withholding_counts_once_is_not_cash_out_and_can_be_voided(pit):
    zoe = enrol(pit)
    kept = {"card_number": "4417", "amount": 1_250_000, "note": "Her sister came too"}
    assert pit.cashier.refused("POST", "withholdings", **kept)["code"] == "nothing_against_player"
    assert pit.cashier.refused("POST", "withholdings", amount=500)["code"] == "missing_field"
    exclude(pit, zoe)
    answer = pit.cashier.post("withholdings", **kept, key="till-7")
    assert pit.cashier.post("withholdings", **kept, key="till-7") == answer
    assert CashEntry.objects.count() == 0
    (seen,) = pit.auditor.get("withholdings", player=zoe)["results"]
    assert (seen["held"], seen["note"]) == (1_250_000, None)

    path = f"withholdings/{answer['id']}/void"
    assert pit.pit_boss.post(path, reason="Typo.")["held"] == 0
    assert pit.pit_boss.refused("POST", path, reason="Typo.")["code"] == "already_voided"
    assert [each["amount"] for each in alerts(pit, "withholding")] == [1_250_000] * 2


def test_the_cage_may_withhold_while_the_pit_decides_a_match(pit):
    take_in(pit.pit_boss, "Name,Born\nZoe Marchetty,1984-07-19\n")
    pit.cashier.post("withholdings", player=enrol(pit), amount=500)
    assert "who may be excluded" in alerts(pit, "withholding")[0]["detail"]
