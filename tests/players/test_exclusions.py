from datetime import UTC, datetime

import pytest
from django.db import connection

from accounting.locks import Lock
from accounting.models import Transfer
from casino.players.models import CashEntry
from tests.players.patrons import (
    ZOE,
    alerts,
    enrol,
    exclude,
    is_excluded,
    refused_a_seat,
    top_up,
)
from tests.racing import advisory, race


def wager(seat, ante=1000):
    return {"seat": seat, "ante": ante, "super_bonus": ante}


def test_a_refused_seat_moves_nothing_and_still_alerts_the_pit_once(pit, table):
    zoe = enrol(pit)
    exclude(pit, zoe, kind="barred")
    transfers = Transfer.objects.count()

    for who in ({"player": zoe}, {"card_number": ZOE["card_number"]}):
        problem = refused_a_seat(table, **who)
        assert (problem["status"], problem["code"]) == (409, "player_excluded")

    (alert,) = alerts(pit, "excluded_player")
    assert (alert["table"], alert["seat"], alert["player"]) == ("C4-01", 6, zoe)
    assert (table.stacks(), CashEntry.objects.count()) == ({}, 0)
    assert Transfer.objects.count() == transfers

    pit.pit_boss.post(f"alerts/{alert['id']}/review")
    refused_a_seat(table, player=zoe)
    assert len(alerts(pit, "excluded_player")) == 1


def test_someone_excluded_in_mid_round_finishes_it_and_may_then_only_leave(pit, table):
    zoe = enrol(pit)
    table.sit(1, player=zoe)
    table.sit(2)
    table.deal()
    exclude(pit, zoe)
    assert [(each["seat"], each["player"]) for each in alerts(pit, "excluded_player")] == [(1, zoe)]

    table.decide({1: 1000, 2: 1000})
    assert table.dealer.get(table.round_path)["status"] == "settled"
    stacks = table.stacks()
    table.open_round()
    for path, body in (
        (f"{table.round_path}/wagers", {"wagers": [wager(2), wager(1)]}),
        (f"{table.round_path}/repeat-wagers", {}),
        (f"{table.path}/seats/1/top-up", {"buy_in": 5000}),
        (f"{table.path}/seats/1/top-up", {"chips": 5000}),
    ):
        assert table.dealer.refused("POST", path, **body)["code"] == "player_excluded"
    assert table.stacks() == stacks
    assert len(alerts(pit, "excluded_player")) == 3

    table.bet(2)
    assert table.dealer.post(f"{table.path}/seats/1/leave")["stack"] == stacks[1]
    assert pit.cashier.post("cash-outs", player=zoe, amount=stacks[1])["cash_out"] == stacks[1]


def test_a_bet_made_before_the_exclusion_can_be_withdrawn_but_not_changed(pit, table):
    (seat,) = table.sit(1)
    table.open_round()
    table.bet(1)
    exclude(pit, seat["player"])
    raised = table.dealer.refused("POST", f"{table.round_path}/wagers", wagers=[wager(1, 2000)])
    assert raised["code"] == "player_excluded"
    table.dealer.post(f"{table.round_path}/wagers", wagers=[wager(1, 0)])
    assert table.dealer.post(f"{table.path}/seats/1/leave")["stack"] == 100_000


def test_screening_bets_costs_one_query_however_many_seats_bet(table):
    table.sit(*range(1, 7))
    table.open_round()
    statements = []

    def note(execute, sql, *others):
        statements.append(sql)
        return execute(sql, *others)

    with connection.execute_wrapper(note):
        table.bet(*range(1, 7))
    assert sum("players_" in sql for sql in statements) == 1


def test_an_exclusion_runs_from_midnight_to_the_end_of_its_last_gaming_day(pit):
    zoe = enrol(pit)
    exclude(pit, zoe, starts_on="2026-03-04", ends_on="2026-03-05")
    for (day, hour, minute), expected in {
        (3, 23, 59): False,
        (4, 0, 0): True,
        (6, 5, 59): True,
        (6, 6, 0): False,
    }.items():
        pit.now = datetime(2026, 3, day, hour, minute, tzinfo=UTC)
        assert is_excluded(pit, zoe) is expected
    reversed_dates = {"starts_on": "2026-05-02", "ends_on": "2026-05-01"}
    problem = pit.pit_boss.refused(
        "POST", "exclusions", player=zoe, kind="barred", **reversed_dates
    )
    assert problem["code"] == "ends_before_start"


def test_only_a_manager_lifts_an_exclusion_and_it_stays_on_record(pit, table):
    zoe = enrol(pit)
    path = f"exclusions/{exclude(pit, zoe)['id']}/lift"
    assert pit.pit_boss.refused("POST", path, reason="Asked nicely.")["code"] == "forbidden"
    pit.manager.post(path, reason="Reinstated.")
    assert pit.manager.refused("POST", path, reason="Again.")["code"] == "already_lifted"
    table.sit(1, player=zoe)
    (kept,) = pit.regulator.get("exclusions", player=zoe)["results"]
    assert (kept["in_force"], kept["lifted_by"], kept["players"]) == (False, "manager", [zoe])


def test_a_merge_brings_an_exclusion_with_it_in_either_direction(pit, table):
    zoe, ann = enrol(pit), enrol(pit, name="Ann")
    exclude(pit, zoe)
    first, second = (seat["player"] for seat in table.sit(1, 2))
    pit.pit_boss.post(f"players/{first}/merge", into=zoe)
    assert [alert["seat"] for alert in alerts(pit, "excluded_player")] == [1]
    table.open_round()
    problem = table.dealer.refused("POST", f"{table.round_path}/wagers", wagers=[wager(1)])
    assert problem["code"] == "player_excluded"

    top_up(table, 2, buy_in=5000)
    exclude(pit, second, kind="barred")
    assert pit.pit_boss.post(f"players/{second}/merge", into=ann)["excluded"]
    assert refused_a_seat(table, player=ann)["code"] == "player_excluded"


@pytest.mark.parametrize(
    ("without_lock", "alerts"),
    [(None, 1), (advisory(Lock.SCREENING), 0)],
    ids=["shipped", "control"],
)
@pytest.mark.parametrize("pause_before", ["^INSERT INTO .tables_sitting", "INTO .*storedanswer"])
def test_seating_someone_at_the_instant_they_are_excluded_alerts_the_pit(
    pit, table, pause_before, without_lock, alerts
):
    player = pit.pit_boss.post("players", name="Ada Quill")["id"]
    race(
        lambda: table.dealer.send("POST", f"{table.path}/seats/1/sit", buy_in=500, player=player),
        lambda: pit.pit_boss.post("exclusions", player=player, kind="barred"),
        pause_before=pause_before,
        without_lock=without_lock,
    )
    is_seated = bool(table.stacks())
    assert is_seated == ("storedanswer" in pause_before)
    assert len(pit.pit_boss.get("alerts")["results"]) == (alerts if is_seated else 1)
