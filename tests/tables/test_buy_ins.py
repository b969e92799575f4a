"""Seat 1's buy-in of 500.00 was typed as 15,000.00."""

import pytest

from tests.books import alerts, balances, shift_lines
from tests.evidence import cause, changing_nothing, events
from tests.pit import BANK

CORRECT = "tables/C4-01/seats/1/correct-buy-in"


@pytest.fixture
def table(table):
    table.sit(1, buy_in=1_500_000)
    table.sit(2, buy_in=20_000)
    return table


def correction(pit, buy_in=50_000, chips=0):
    signed = {"reason": "Mistyped.", "cosigner": pit.pit_boss.signature}
    return {"buy_in": buy_in, "chips": chips, **signed}


def cash_in(pit):
    return [line["cash_in"] for line in pit.auditor.get("reports/cash-log")["results"]]


def test_the_books_the_board_and_the_cash_log_follow_and_the_day_ties_out(pit, table):
    net = table.play(1)["hands"][0]["net"]
    assert cash_in(pit) == [1_500_000]

    seat = table.dealer.post(CORRECT, **correction(pit))

    assert (seat["stack"], seat["identification_needed"]) == (50_000 + net, False)
    assert (balances(table)["drop"], balances(table)["tray"]) == (70_000, BANK - 70_000 - net)
    assert shift_lines(table)[0]["buy_ins"] == 70_000
    assert pit.pit_boss.get("floor")["tables"][0]["buy_ins"] == 70_000
    assert cash_in(pit) == []
    assert alerts(pit)[-1] == ("buy_in_corrected", -1_450_000)
    assert events("buy_in_corrected")[0].data["corrects"] == events("player_seated")[0].number
    table.close()
    assert shift_lines(table)[0]["over_short"] == 0
    assert pit.reconcile() == []


def test_it_happens_once_however_often_it_is_sent(pit, table):
    table.dealer.post(CORRECT, **correction(pit))

    with changing_nothing():
        again = table.dealer.refused("POST", CORRECT, **correction(pit))

    assert cause(again) == (409, "nothing_to_correct", "buy_in")


def test_it_reaches_the_last_buy_in_only_and_can_itself_be_corrected(pit, table):
    table.dealer.post(f"{table.path}/seats/1/top-up", buy_in=10_000)
    pit.wait(minutes=5)

    for buy_in, chips, stack, cash in (
        (0, 10_000, 1_510_000, 1_500_000),
        (30_000, 0, 1_530_000, 1_530_000),
        (0, 0, 1_500_000, 1_500_000),
    ):
        assert table.dealer.post(CORRECT, **correction(pit, buy_in, chips))["stack"] == stack
        assert cash_in(pit) == [cash]
    assert pit.reconcile() == []


def test_cash_stays_on_the_day_that_it_was_paid(pit, table):
    paid_on = pit.today
    pit.wait(days=1)

    table.dealer.post(CORRECT, **correction(pit, 400_000))

    log = pit.auditor.get("reports/cash-log", **{"from": paid_on})["results"]
    assert [(line["gaming_day"], line["cash_in"]) for line in log] == [(paid_on, 400_000)]


@pytest.mark.parametrize(
    ("before", "buy_in", "code"),
    [
        (lambda table: table.deal(1), 3_000, "insufficient_stack"),
        (lambda table: table.count_tray("roll-shift"), 50_000, "shift_closed"),
        (lambda table: table.dealer.post(f"{table.path}/seats/1/leave"), 50_000, "seat_empty"),
        (lambda table: None, 50_001, "not_whole_chips"),
    ],
)
def test_a_correction_that_cannot_be_made_changes_nothing(pit, table, before, buy_in, code):
    before(table)

    with changing_nothing():
        assert table.dealer.refused("POST", CORRECT, **correction(pit, buy_in))["code"] == code


def test_it_needs_a_supervisor(pit, table):
    body = correction(pit) | {"cosigner": pit.cashier.signature}

    assert table.dealer.refused("POST", CORRECT, **body)["code"] == "wrong_cosigner"
    assert table.stacks()[1] == 1_500_000
