from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

from django.db import IntegrityError, connection

from accounting.locks import Lock
from tests.books import alerts, balances, paper_slip, pick, shift_lines, transfers, variances
from tests.pit import BANK, NOON, chips
from tests.racing import advisory, race


def ask(table, kind="fill", amount=50_000):
    return table.pit.pit_boss.post(f"{table.path}/slips", kind=kind, chips=chips(amount))["number"]


def void(pit, number):
    return pit.pit_boss.send(
        "POST", f"slips/{number}/void", reason="Wrong <b>table</b>", cosigner=pit.cashier.signature
    ).json()


def test_a_fill_passes_four_hands_in_order_and_moves_chips_at_the_table(pit, table):
    sign = f"slips/{ask(table)}/sign"

    for too_early, signer, status, tray in [
        (pit.runner, pit.cashier, "issued", BANK),
        (table.dealer, pit.runner, "carried", BANK),
        (pit.cashier, pit.pit_boss, "carried", BANK),
        (pit.manager, table.dealer, "received", BANK + 50_000),
    ]:
        assert too_early.refused("POST", sign)["code"] == "not_your_turn_to_sign"
        assert (signer.post(sign)["status"], table.state()["tray"]) == (status, tray)

    assert table.dealer.refused("POST", sign)["code"] == "not_your_turn_to_sign"
    assert shift_lines(table)[0]["fills"] == 50_000


def test_a_credit_goes_the_other_way_and_cannot_exceed_the_tray(pit, table):
    sign = f"slips/{ask(table, 'credit', BANK + 50)}/sign"
    assert pit.cashier.refused("POST", sign)["code"] == "not_your_turn_to_sign"
    table.dealer.post(sign)
    assert pit.pit_boss.refused("POST", sign)["code"] == "tray_too_low"

    assert table.slip("credit", 30_000)["status"] == "received"

    assert balances(table) == {"tray": BANK - 30_000, "cage": 30_000 - BANK}
    assert pick(shift_lines(table)[0], "fills", "credits") == (0, 30_000)


def test_a_slip_needs_four_people_and_the_dealer_of_its_own_table(pit, table, live_table):
    sign = f"slips/{ask(table)}/sign"
    pit.cashier.post(sign)
    pit.manager.patch("staff/cashier", role="runner")
    assert pit.runner.refused("POST", sign, cosigner=pit.cashier.signature)["code"] == "same_signer"
    pit.runner.post(sign)

    assert live_table.dealer.refused("POST", sign)["code"] == "not_your_table"
    for outsider in (live_table.dealer, pit.auditor):
        problem = pit.pit_boss.refused("POST", sign, cosigner=outsider.signature)
        assert problem["code"] == "wrong_signer"


def test_a_void_slip_keeps_its_number_and_its_chips_go_back_once(pit, table):
    table.slip("fill", 50_000)
    unsigned = ask(table)

    assert void(pit, 1)["status"] == void(pit, unsigned)["status"] == "void"

    assert void(pit, 1)["code"] == "slip_already_void"
    assert pit.cashier.refused("POST", f"slips/{unsigned}/sign")["code"] == "not_your_turn_to_sign"
    moved, returned = transfers(table, kind="fill")
    assert pick(returned, "source", "amount", "reverses") == ("tray", 50_000, moved["id"])
    assert ask(table) == 3
    assert (table.state()["tray"], shift_lines(table)[0]["fills"]) == (BANK, 0)
    assert alerts(pit) == [("slip_voided", 50_000)] * 2
    assert pit.reconcile() == []


def test_a_fill_on_its_way_at_the_roll_counts_in_the_shift_that_receives_it(pit, table):
    first_day = pit.today
    table.slip("fill", 10_000)
    late = ask(table)
    pit.wait(days=1)
    table.count_tray("roll-shift")

    for signer in (pit.cashier, pit.runner, table.dealer, pit.pit_boss):
        signer.post(f"slips/{late}/sign")
    table.count_drop(1, 0)
    table.close()

    assert void(pit, 1)["code"] == "shift_closed"
    assert [pick(line, "fills", "win") for line in shift_lines(table)] == [(10_000, 0), (50_000, 0)]
    assert pit.reconcile(first_day) == pit.reconcile() == []


def test_a_paper_slip_entered_late_clears_the_variance_of_its_closed_shift(pit, table):
    pit.wait(hours=2)
    table.count_tray("roll-shift", BANK + 50_000)
    table.count_drop(1, 0)
    assert variances(pit) == {("counted_win", 50_000): 1}
    pit.wait(hours=1)
    signed_at = NOON + timedelta(hours=1)

    slip = pit.pit_boss.post(
        f"{table.path}/paper-slips", **paper_slip(table, "fill", 50_000, signed_at)
    )

    assert datetime.fromisoformat(slip["paper_signed_at"]) == signed_at
    assert datetime.fromisoformat(slip["requested_at"]) == pit.now
    assert [line["fills"] for line in shift_lines(table)] == [50_000, 0]
    assert balances(table) == {"tray": BANK + 50_000, "cage": -BANK - 50_000}
    assert pit.reconcile() == []


def test_a_paper_slip_is_entered_once_with_real_signers_into_an_open_day(pit, table):
    path, day, good = (
        f"{table.path}/paper-slips",
        pit.today,
        paper_slip(table, "credit", 5000, NOON),
    )
    pit.pit_boss.post(path, **good)
    another = good | {"reference": "A-18"}

    for body, code in [
        (good, "paper_slip_entered"),
        (good | {"reference": "a-17"}, "paper_slip_entered"),
        (another | {"signed_at": "2026-03-02T11:59:00Z"}, "no_shift_at_that_time"),
        (another | {"signed_at": "2026-03-02T12:01:00Z"}, "no_shift_at_that_time"),
        (another | {"signers": good["signers"] | {"runner": "cashier"}}, "wrong_signer"),
        (another | {"chips": []}, "empty_slip"),
    ]:
        assert pit.pit_boss.refused("POST", path, **body)["code"] == code
    assert table.state()["tray"] == BANK - 5000

    table.close()
    pit.close_day(day)
    assert pit.pit_boss.refused("POST", path, **another)["code"] == "day_closed"


def test_a_slip_prints_with_its_chips_and_signers_and_shows_a_reason_as_text(pit, table):
    table.slip("fill", 120_050)
    void(pit, 1)

    page = pit.cashier.send("GET", "slips/1/print")

    assert page["Content-Type"].startswith("text/html")
    for shown in ("Fill slip 1: VOID", "C4-01", "1,200.00", "1,200.50", table.dealer.username):
        assert shown in page.text
    assert "Wrong &lt;b&gt;table&lt;/b&gt;" in page.text


def test_slip_numbers_have_no_gap_under_parallel_load_with_refusals_among_it(pit):
    tables = [pit.open_table(f"C4-0{number}") for number in range(1, 5)]

    def ask_often(table):
        try:
            for _ in range(4):
                ask(table)
                pit.pit_boss.refused("POST", f"{table.path}/slips", kind="fill", chips=[])
        finally:
            connection.close()

    with ThreadPoolExecutor(len(tables)) as threads:
        list(threads.map(ask_often, tables))

    numbers = [slip["number"] for slip in pit.auditor.get("slips")["results"]]
    assert numbers == list(range(16, 0, -1))


def test_it_is_the_series_lock_that_keeps_two_tables_from_taking_one_number(table, live_table):
    both = (lambda: ask(table), lambda: ask(live_table))
    insert = 'INSERT INTO "accounting_slip"'

    assert race(*both, pause_before=insert) == (1, 2)

    first, second = race(*both, pause_before=insert, without_lock=advisory(Lock.SLIP_SERIES))
    assert (type(first), second) == (IntegrityError, 3)
