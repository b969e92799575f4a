"""Chips on credit, from the credit line to the verified bundle."""

import pytest

from accounting.locks import Lock
from tests import books
from tests.books import lend, repay, repayment
from tests.evidence import changing_nothing
from tests.racing import advisory, race

PLAYER_LOCK = r"FROM \"players_player\""


@pytest.fixture
def ada(pit):
    player = pit.enrol("Ada <b>Quill")
    pit.manager.post(f"players/{player}/credit-line", limit=1_000_000)
    return player


@pytest.fixture
def rated(pit, ada):
    table = pit.open_rated("BJ-01")
    table.sit(1, buy_in=0, player=ada)
    return table


def owed(pit, player):
    return pit.cashier.get(f"players/{player}/credit-line")["owed"]


def papers(pit):
    found = reversed(pit.cashier.get("markers")["results"])
    return [books.pick(each, "number", "amount", "status", "replaces") for each in found]


def transfer(pit, number, to="cage"):
    return pit.pit_boss.post(f"markers/{number}/transfer", to=to, cosigner=pit.cashier.signature)


def void(table, number):
    signed = {"reason": "Wrong player", "cosigner": table.dealer.signature}
    return table.pit.pit_boss.send("POST", f"markers/{number}/void", **signed).json()


def test_a_shift_with_markers_has_its_counted_win_and_statistical_drop(pit, rated, ada, tmp_path):
    day = pit.today
    rated.slip("fill", 500_000)
    rated.slip("credit", 100_000)
    assert lend(rated, 1, 600_000)["number"] == 1
    assert repay(rated, 1, chips=200_000, cash=100_000)["replaced_by"] == 2
    rated.dealer.post(f"{rated.path}/seats/1/leave")
    rated.count_tray("close", 1_360_000)
    rated.count_drop(1, 800_000)

    figures = ("markers_issued", "markers_repaid", "drop", "win", "statistical_drop")
    expected = (600_000, 300_000, 800_000, 60_000, 1_300_000)
    for report in ("master-game", "results"):
        [line] = pit.auditor.get(f"reports/{report}")["results"]
        assert books.pick(line, *figures) == expected
    lines = pit.auditor.get("reports/journal")["results"]
    for account, net in (("markers", 300_000), ("rated_win", -60_000)):
        assert sum(x["debit"] - x["credit"] for x in lines if x["account"] == account) == net
    assert papers(pit) == [(1, 600_000, "part_paid", None), (2, 300_000, "open", 1)]
    assert books.cash_in(pit) == {ada: 100_000}
    [warning] = pit.auditor.get(f"gaming-days/{day}")["warnings"]
    assert warning["code"] == "marker_in_the_pit"
    pit.close_day(day)
    books.prove(pit, tmp_path, day)


def test_at_a_dealt_table_the_stack_moves_and_nothing_is_over_or_short(pit, table, ada, tmp_path):
    other = pit.open_table("C4-02")
    table.sit(1, buy_in=500, player=ada)
    lend(table, 1, 1_000_000)
    assert table.stacks() == {1: 1_000_500}
    repay(table, 1, chips=900_000)
    repay(other, 2, chips=30_000, cash=20_000)
    assert (table.stacks(), books.alerts(pit)) == ({1: 100_500}, [])
    table.play()
    for each in (table, other):
        each.close()
        assert books.shift_lines(each)[0]["over_short"] == 0
    books.prove(pit, tmp_path)


def test_the_cage_holds_collects_and_reports_by_age(pit, rated, ada, tmp_path):
    days = [pit.today]
    lend(rated, 1, 700_000)
    rated.close()
    pit.close_day(days[0])
    as_closed = pit.auditor.get("reports/markers", to=days[0])
    pit.wait(days=9)
    [overdue] = pit.pit_boss.get("floor")["attention"]
    assert books.pick(overdue, "kind", "marker") == ("marker_overdue", 1)
    assert transfer(pit, 1)["held_by"] == "cage"
    assert pit.pit_boss.get("floor")["attention"] == []
    pit.cashier.post("markers/1/payments", cash=400_000)
    assert books.cash_in(pit) == {ada: 400_000}

    report = pit.auditor.get("reports/markers")
    [line] = report["results"]
    assert books.pick(line, "number", "days", "age", "held_by") == (2, 10, "8 to 30", "cage")
    assert [each["amount"] for each in report["by_age"]] == [0, 0, 300_000, 0, 0, 0]
    assert pit.auditor.get("reports/markers", to=days[0]) == as_closed
    assert books.balances(rated)["cage_markers"] == 300_000
    assert transfer(pit, 2, "pit")["held_by"] == "pit"
    page = pit.cashier.send("GET", "markers/2/print").text
    assert "Ada &lt;b&gt;Quill" in page and "3,000.00" in page and "replaces marker 1" in page
    for day in (*days, pit.today):
        books.prove(pit, tmp_path, day)


def test_only_a_manager_with_a_reason_goes_past_the_line(pit, rated, ada):
    lend(rated, 1, 900_000)
    path, more = f"{rated.path}/seats/1/markers", {"amount": 200_000}
    signed = {"cosigner": rated.dealer.signature}
    refused = pit.pit_boss.refused("POST", path, **more, **signed)
    assert (refused["status"], refused["code"]) == (409, "over_credit_line")
    assert "1,000.00 is left" in refused["detail"]
    more["over_line_reason"] = "Wire on its way"
    assert pit.pit_boss.refused("POST", path, **more, **signed)["code"] == "wrong_cosigner"
    assert pit.manager.post(path, **more, **signed)["number"] == 2
    assert books.alerts(pit) == [("over_credit_line", 100_000)]


def test_an_excluded_player_gets_no_credit_and_can_still_repay(pit, rated, ada):
    lend(rated, 1, 5000)
    pit.pit_boss.post("exclusions", player=ada, kind="self_excluded")
    body = {"amount": 5000, "cosigner": rated.dealer.signature}
    refusals = [
        pit.pit_boss.refused("POST", f"{rated.path}/seats/1/markers", **body),
        pit.manager.refused("POST", f"players/{ada}/credit-line", limit=2_000_000),
    ]
    assert {each["code"] for each in refusals} == {"player_excluded"}
    assert repay(rated, 1, chips=5000)["status"] == "repaid"


def test_merged_records_share_one_line(pit, rated, ada):
    twin = pit.enrol("Ada Quil")
    rated.sit(2, buy_in=0, player=twin)
    lend(rated, 1, 400_000)
    lend(rated, 2, 300_000, line=800_000)
    pit.pit_boss.post(f"players/{twin}/merge", into=ada)
    credit = pit.cashier.get(f"players/{twin}/credit-line")
    assert books.pick(credit, "player", "limit", "available") == (ada, 800_000, 100_000)


@pytest.mark.parametrize(("without_lock", "lent"), [(None, 600_000), (PLAYER_LOCK, 1_200_000)])
def test_two_tables_lending_at_once_cannot_pass_the_line(pit, rated, ada, without_lock, lent):
    other = pit.open_rated("BJ-02")
    other.sit(1, buy_in=0, player=ada)
    race(
        lambda: lend(rated, 1, 600_000),
        lambda: lend(other, 1, 600_000),
        pause_before='INSERT INTO "accounting_loan"',
        without_lock=without_lock,
    )
    assert owed(pit, ada) == lent


@pytest.mark.parametrize(
    ("without_lock", "numbers"), [(None, [1, 2]), (advisory(Lock.MARKER_SERIES), [1])]
)
def test_two_players_markers_take_the_next_two_numbers(pit, rated, without_lock, numbers):
    other = pit.open_rated("BJ-02")
    other.sit(1, buy_in=0, player=(bo := pit.enrol("Bo Larsen")))
    pit.manager.post(f"players/{bo}/credit-line", limit=5000)
    race(
        lambda: lend(rated, 1, 5000),
        lambda: lend(other, 1, 5000),
        pause_before='INSERT INTO "accounting_marker"',
        without_lock=without_lock,
    )
    assert [number for number, *_ in papers(pit)] == numbers


def test_a_marker_is_repaid_once_by_two_who_try_at_the_same_time(pit, rated, ada):
    other = pit.open_rated("BJ-02")
    lend(rated, 1, 5000)
    path = "markers/1/payments"
    _, second = race(
        lambda: repay(rated, 1, chips=5000),
        lambda: pit.pit_boss.refused("POST", path, **repayment(other, chips=5000)),
        pause_before='UPDATE "accounting_marker"',
    )
    assert (second["code"], owed(pit, ada)) == ("marker_closed", 0)


@pytest.mark.parametrize("day_closes", [False, True])
def test_mistyped_markers_are_put_right_on_new_papers(pit, table, ada, tmp_path, day_closes):
    day = pit.today
    table.sit(1, buy_in=500, player=ada)
    lend(table, 1, 50_000)
    issued = books.last_event(table, "marker_issued")
    repay(table, 1, cash=50_000)
    lend(table, 1, 7000)
    table.close()
    if day_closes:
        pit.close_day(day)
    before = books.shift_lines(table)

    books.amend(table, "marker_paid", cash=5000, chips=2000)
    books.amend(table, issued, amount=60_000)
    assert void(table, 4)["code"] == "more_than_owed"
    assert void(table, 2)["status"] == "void"
    assert papers(pit) == [
        (1, 50_000, "repaid", None),
        (2, 7000, "void", None),
        (3, 43_000, "amended", 1),
        (4, 53_000, "open", 3),
    ]
    assert (owed(pit, ada), books.cash_in(pit, day)) == (53_000, {ada: 5500})
    [line] = books.shift_lines(table)
    late = pit.auditor.get("reports/changes-to-closed-days")["results"]
    assert ([line] == before) == day_closes
    assert line["win"] + sum(each["win"] for each in late) == 3000 + 43_000
    for each in {day, pit.today}:
        assert {kind for kind, _ in books.variances(pit, each)} <= {"drop", "counted_win"}
        assert books.verify_day(pit, each, tmp_path)[0] == []


def test_a_marker_amended_next_morning_is_on_its_own_day_and_within_the_line(pit, rated):
    day = pit.today
    lend(rated, 1, 500_000)
    pit.wait(days=1)
    rated.count_tray("roll-shift")
    past_the_line = books.amendment(rated, "marker_issued", amount=5_000_000)
    refused = pit.pit_boss.refused("POST", f"{rated.path}/amendments", **past_the_line)
    assert refused["code"] == "wrong_cosigner"
    books.amend(rated, "marker_issued", amount=50_000)
    assert pit.auditor.get("reports/markers", to=day)["owed"] == 50_000


def test_a_shift_that_runs_late_takes_a_payment_on_tomorrows_marker(pit, rated, ada, tmp_path):
    late, days = pit.open_rated("BJ-02"), [pit.today]
    pit.wait(days=1)
    rated.count_tray("roll-shift")
    lend(rated, 1, 9000)
    repay(late, 1, chips=4000)
    pit.wait(minutes=1)
    late.dealer.post(f"{late.path}/call-floor")
    lend(rated, 1, 1000)
    assert pit.auditor.get("reports/markers", to=days[0])["owed"] == 0
    for day in (*days, pit.today):
        books.prove(pit, tmp_path, day)


def test_bad_input_names_its_cause_and_changes_nothing(pit, rated, table, ada):
    boss, signed = pit.pit_boss, {"cosigner": rated.dealer.signature}
    nobody = rated.sit(2, buy_in=0)[0]["player"]
    table.sit(1, buy_in=500, player=ada)
    pit.manager.post("tables", code="SHUT", kind="rated", game="craps")
    lend(rated, 1, 5000)
    repay(rated, 1, cash=1000)
    pay, lending = "markers/2/payments", {"amount": 500, **signed}
    cases = [
        (pit.manager, f"players/{nobody}/credit-line", {"limit": 5}, "player_unnamed"),
        (boss, f"{rated.path}/seats/2/markers", lending, "no_credit_line"),
        (boss, f"{rated.path}/seats/3/markers", lending, "seat_empty"),
        (boss, f"{rated.path}/seats/1/markers", lending | {"player": nobody}, "another_player"),
        (boss, f"{table.path}/seats/1/markers", lending, "wrong_cosigner"),
        (boss, "markers/9/payments", repayment(rated, cash=5), "unknown_marker"),
        (boss, "markers/1/payments", repayment(rated, cash=5), "marker_closed"),
        (boss, pay, repayment(rated), "nothing_paid"),
        (boss, pay, repayment(rated, cash=4001), "more_than_owed"),
        (boss, pay, repayment(table, chips=1000), "insufficient_stack"),
        (boss, pay, {"cash": 5, **signed}, "missing_field"),
        (boss, pay, {"cash": 5, "table": "BJ-01"}, "cosigner_required"),
        (boss, pay, {"cash": 5, "table": "SHUT", **signed}, "table_closed"),
        (pit.cashier, pay, {"cash": 5, "table": "BJ-01"}, "forbidden"),
        (boss, "markers/2/transfer", signed, "wrong_cosigner"),
        (
            pit.cashier,
            "markers/2/transfer",
            {"to": "pit", "cosigner": boss.signature},
            "already_there",
        ),
    ]
    for person, path, body, code in cases:
        with changing_nothing():
            assert person.refused("POST", path, **body)["code"] == code, (path, body)
