"""Seat 1 has won 10.00, 10.00, 15.00 and 20.00; seat 2 has lost all four bets."""

import pytest

from tests.books import (
    alerts,
    balances,
    correct,
    correction,
    mispay,
    paper_slip,
    pick,
    play_a_winner_and_a_loser,
    shift_lines,
    transfers,
    variances,
)
from tests.evidence import changing_nothing
from tests.pit import NOON, chips
from tests.racing import race

CORRECTIONS = "tables/C4-02/rounds/1/corrections"


@pytest.fixture
def table(live_table):
    play_a_winner_and_a_loser(live_table)
    return live_table


def test_a_correction_reverses_the_bet_posts_it_anew_and_leaves_the_settlement(pit, table):
    settled = table.dealer.get(table.round_path)

    assert correct(table, 2, "ante", 1000)["win"] == -2000

    _, lost, reversal, paid = transfers(table, bet_type="ante")
    assert pick(reversal, "source", "destination", "amount") == ("tray", "stack 2", 1000)
    assert (reversal["reverses"], paid["reverses"], paid["amount"]) == (lost["id"], None, 1000)
    assert table.stacks()[2] == 98_500
    assert table.dealer.get(table.round_path) == settled
    report = pit.auditor.get("reports/house-win")
    assert (report["win"], report["adjustments"]["chips"]) == (-2000, -2000)
    table.close()
    assert pick(shift_lines(table)[0], "win", "over_short", "adjustments") == (-4000, -2000, -2000)
    assert pit.reconcile() == []


def test_a_correction_happens_once_under_one_key_under_two_and_in_a_race(pit, table):
    def send(key):
        return pit.pit_boss.send("POST", CORRECTIONS, key=key, **correction(table, 2, "play", 0))

    first, rival = race(
        lambda: send("a"), lambda: send("b"), pause_before='INSERT INTO "accounting_adjustment"'
    )

    assert send("a").content == first.content
    assert rival.json()["code"] == send("c").json()["code"] == "correction_already_recorded"
    assert table.stacks()[2] == 97_500


@pytest.mark.parametrize("method", ["receivable", "write_off"])
def test_once_the_player_has_left_a_correction_touches_no_chips(pit, table, method):
    table.dealer.post(f"{table.path}/seats/1/leave")
    table.sit(1)
    tray = table.state()["tray"]
    problem = pit.pit_boss.refused("POST", CORRECTIONS, **correction(table, 1, "ante", -1000))
    assert problem["code"] == "player_has_left"

    correct(table, 1, "ante", -1000, method)

    assert (table.stacks()[1], table.state()["tray"]) == (100_000, tray)
    assert balances(table)[method] == 2000
    table.close(short=2000)
    assert variances(pit) == {("counted_win", -2000): 1}


def test_a_mispay_explains_a_shortage_and_a_correction_then_undoes_both_payments(pit, table):
    assert mispay(table, 1, "ante", 1000) == []
    assert mispay(table, 1, "super_bonus", 2000)[0]["win"] == -500
    assert table.stacks()[1] == 106_000
    assert alerts(pit) == [("mispay", -500)]
    table.count_tray("roll-shift")
    table.count_drop(1, 200_000)

    assert correct(table, 1, "super_bonus", 1500)["win"] == 500

    reversed_ids = [each["reverses"] for each in transfers(table, kind="correction")]
    paid = [each["id"] for each in transfers(table, bet_type="super_bonus") if each["seat"] == 1]
    assert reversed_ids == [*paid[:2], None]
    assert table.stacks()[1] == 105_500
    table.close()
    assert [pick(line, "over_short", "adjustments") for line in shift_lines(table)] == [
        (-500, -500),
        (500, 500),
    ]
    assert pit.reconcile() == []


def test_a_mispay_is_recorded_once_at_a_live_table_before_its_tray_is_counted(pit, table):
    def refused(at, bet_type):
        payments = [{"seat": 1, "bet_type": bet_type, "net": 50}]
        return at.dealer.refused("POST", f"{at.round_path}/payments", payments=payments)["code"]

    mispay(table, 1, "ante", 0)
    correct(table, 1, "play", 0)
    shuffled = pit.open_table("C4-01")
    shuffled.sit(1)
    shuffled.play()

    assert refused(table, "ante") == "mispay_already_recorded"
    assert refused(table, "play") == "correction_already_recorded"
    assert refused(shuffled, "ante") == "not_a_live_table"
    table.count_tray("roll-shift")
    assert refused(table, "queens_up") == "shift_closed"


def test_a_refused_correction_moves_nothing_even_for_its_good_bets(pit, table):
    table.dealer.post(f"{table.path}/seats/1/tip", amount=105_000)
    before, good = balances(table), correction(table, 2, "ante", 0)

    for seat, bet_type, net, code in [
        (2, "ante", 500, "duplicate_bet"),
        (3, "ante", 0, "no_bet"),
        (1, "ante", 1000, "nothing_to_correct"),
        (1, "ante", 0, "insufficient_stack"),
        (2, "play", -1050, "more_than_the_stake"),
        (2, "play", 1001, "not_whole_chips"),
    ]:
        bets = [*good["bets"], {"seat": seat, "bet_type": bet_type, "net": net}]
        assert pit.pit_boss.refused("POST", CORRECTIONS, **good | {"bets": bets})["code"] == code

    assert balances(table) == before
    assert alerts(pit) == []


def test_nobody_co_signs_their_own_request(pit, table):
    table.slip("fill", 10_000)
    table.deal()
    for path, body in [
        (CORRECTIONS, correction(table, 2, "ante", 0)),
        (f"{table.round_path}/void", {"reason": "misdeal"}),
        (f"{table.path}/roll-shift", {"chips": chips(0)}),
        (f"{table.path}/paper-slips", paper_slip(table, "fill", 10_000, NOON)),
        ("slips/1/void", {"reason": "Wrong table"}),
    ]:
        for spelling in ("manager", " MANAGER "):
            own = {"cosigner": pit.manager.signature | {"username": spelling}}
            assert pit.manager.refused("POST", path, **body | own)["code"] == "own_request"


def test_overpayments_sent_singly_add_up_to_a_co_signature(pit, live_table):
    play_a_winner_and_a_loser(live_table)
    path = f"{live_table.round_path}/payments"
    mispay(live_table, 1, "ante", 1000 + 6000)
    mispay(live_table, 2, "ante", -1000 + 4000)
    one_more = [{"seat": 1, "bet_type": "play", "net": 1050}]
    with changing_nothing():
        problem = live_table.dealer.refused("POST", path, payments=one_more)
    assert (problem["code"], "100.50" in problem["detail"]) == ("cosigner_required", True)
    assert mispay(live_table, 1, "queens_up", 0)[0]["win"] == 2000
    live_table.dealer.post(path, payments=one_more, cosigner=pit.pit_boss.signature)


@pytest.mark.parametrize(
    ("bet", "top_award"),
    [("ante", 1000), ("play", 1000), ("super_bonus", 200_000), ("queens_up", 25_000)],
)
def test_a_correction_reaches_its_own_bets_top_award_and_no_further(
    pit, live_table, bet, top_award
):
    play_a_winner_and_a_loser(live_table)
    too_much = correction(live_table, 2, bet, top_award + 50)
    problem = pit.pit_boss.refused("POST", f"{live_table.round_path}/corrections", **too_much)
    assert problem["code"] == "more_than_any_award"
    assert correct(live_table, 2, bet, top_award)["net"] == top_award
