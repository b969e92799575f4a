from datetime import date, timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounting.reconciliation import counts
from casino.audit.actors import COMMAND_LINE
from casino.management.commands.reconcile import Command
from casino.reconciliation import reconciling
from casino.tables import settling
from casino.tasks.reports import reconcile_open_days
from tests.books import (
    correct,
    paper_slip,
    pick,
    play_a_winner_and_a_loser,
    review_exceptions,
    variances,
    void,
)
from tests.database import tamper
from tests.pit import DEALER_STRAIGHT, NOON, PAIR_OF_EIGHTS, chips
from tests.racing import race

DAY = "2026-03-02"


def test_a_short_box_and_a_short_tray_are_each_found_once(pit, live_table):
    play_a_winner_and_a_loser(live_table)

    live_table.close(short=2500, drop_short=10_000)

    assert variances(pit) == {("counted_win", -2500): 1, ("drop", -10_000): 1}


def test_the_tolerance_covers_counts_only_and_a_closed_day_keeps_its_own(pit, table, settings):
    settings.CASINO_VARIANCE_TOLERANCE = 500
    table.sit(1)
    table.close(short=500, drop_short=501)
    assert variances(pit) == {("drop", -501): 1}
    pit.close_day(DAY)

    tamper("UPDATE accounting_account SET balance = balance + 1 WHERE kind = 'tray'")
    assert variances(pit) == {("balance", 1): 1}

    settings.CASINO_VARIANCE_TOLERANCE = 0
    assert variances(pit, DAY) == {("drop", -501): 1}


def test_a_finding_is_explained_by_one_person_and_approved_by_another(pit, table):
    table.close(short=2500)
    (finding,) = pit.reconcile()
    explain, approve = (f"findings/{finding['id']}/{step}" for step in ("explain", "approve"))
    assert pit.auditor.refused("POST", approve)["code"] == "not_explained"
    assert pit.regulator.refused("POST", explain, text="No.")["code"] == "forbidden"

    pit.pit_boss.post(explain, text="Miscounted?")
    pit.auditor.post(explain, text="A chip under the rail.")
    assert pit.auditor.refused("POST", approve)["code"] == "own_explanation"
    assert pit.pit_boss.refused("POST", approve)["code"] == "forbidden"
    pit.manager.post(approve)

    assert pit.pit_boss.refused("POST", explain, text="Or not.")["code"] == "already_approved"
    (again,) = pit.reconcile()
    assert again["id"] == finding["id"]
    assert pick(again["explanation"], "text", "approved_by") == (
        "A chip under the rail.",
        "manager",
    )
    assert pit.auditor.get("findings", unexplained=True)["results"] == []


def test_a_finding_stays_the_same_one_while_play_goes_on(pit, table):
    table.sit(1)
    table.play()
    tamper("UPDATE accounting_wintotal SET win = win + 100 WHERE bet_type = 'ante'")
    tamper("UPDATE accounting_account SET balance = balance + 100 WHERE kind = 'tray'")
    before = pit.reconcile()

    table.play()

    assert len(before) == 2
    assert pit.reconcile() == before


def test_a_round_in_any_phase_and_any_honest_ending_raises_nothing(pit, live_table, monkeypatch):
    table = live_table
    table.sit(1, 2, 3)
    table.open_round()
    table.dealer.post(f"{table.round_path}/cancel")
    table.open_round()
    table.bet()
    table.bet(3, ante=0, queens_up=0)
    assert pit.reconcile() == []
    void(table)
    table.play_cards({1: PAIR_OF_EIGHTS}, plays={1: 3000}, queens_up=0)  # The raise is cut.
    table.deal()
    table.decide({1: 0, 2: 0})
    assert pit.reconcile() == []
    table.decide({3: 0})
    monkeypatch.setattr(settling, "_record", lambda *_: 1 / 0)
    table.dealer.post(f"{table.round_path}/cards", dealer=DEALER_STRAIGHT, hands=[])
    assert table.state()["round"]["status"] == "resolving"
    assert pit.reconcile() == []

    void(table, "system_fault")

    assert pit.reconcile() == []


def test_work_done_for_a_day_on_later_days_raises_nothing_on_any_of_them(pit, live_table):
    play_a_winner_and_a_loser(live_table)
    pit.pit_boss.post(f"{live_table.path}/slips", kind="fill", chips=chips(10_000))
    for seat in (1, 2):
        live_table.dealer.post(f"{live_table.path}/seats/{seat}/leave")
    live_table.count_tray("close", live_table.state()["tray"] - 30_000)

    pit.wait(days=1)
    correct(live_table, 1, "ante", 0, "receivable")
    pit.pit_boss.post(
        f"{live_table.path}/paper-slips", **paper_slip(live_table, "credit", 30_000, NOON)
    )
    pit.wait(days=1)
    live_table.count_tray("open")
    pit.pit_boss.post("slips/1/void", reason="Never sent", cosigner=pit.cashier.signature)
    pit.wait(days=1)
    live_table.count_drop(1, 200_000)

    days = [str(NOON.date() + timedelta(days=later)) for later in range(4)]
    assert [pit.reconcile(day) for day in days] == [[]] * 4
    review_exceptions(pit)
    assert pit.close_day(DAY)["closed"]


def test_play_in_the_middle_of_a_run_raises_nothing(pit, table):
    table.sit(1)
    table.play()

    def play_on():
        table.sit(2)
        return table.play()["number"]

    assert race(pit.reconcile, play_on, pause_before='FROM "accounting_transfer"') == ([], 2)


def test_the_schedule_reconciles_every_open_day(pit, table):
    table.sit(1)
    table.play()
    table.close(short=100)
    pit.wait(days=1)
    table.count_tray("open")

    reconcile_open_days()

    runs = pit.auditor.get("reconciliations")["results"]
    assert [pick(run, "gaming_day", "rounds", "unexplained") for run in runs] == [
        ("2026-03-03", 0, 0),
        (DAY, 1, 1),
    ]


def test_the_command_exits_with_1_until_each_finding_is_explained(pit, live_table, capsys):
    play_a_winner_and_a_loser(live_table)
    call_command("reconcile")
    assert capsys.readouterr().out == f"{DAY}: 1 rounds replayed, nothing wrong.\n"
    tamper("UPDATE tables_settlement SET net = 2000 WHERE net = 1500")

    with pytest.raises(CommandError) as failure:
        call_command("reconcile", "--day", DAY)

    assert failure.value.returncode == 1
    assert (
        "[settlement] C4-02, shift 1, round 1, seat 1, bet super_bonus: "
        "The settled net is 20.00, but the replay gives 15.00. Off by 5.00."
    ) in capsys.readouterr().out
    for finding in pit.auditor.get("findings")["results"]:
        pit.pit_boss.post(f"findings/{finding['id']}/explain", text="Reported.")
        pit.auditor.post(f"findings/{finding['id']}/approve")
    call_command("reconcile")
    assert "0 unexplained" in capsys.readouterr().out


def test_the_command_exits_with_2_for_a_day_that_is_no_date(capsys):
    with pytest.raises(SystemExit) as stop:
        Command().run_from_argv(["casino", "reconcile", "--day", "yesterday"])

    assert stop.value.code == 2
    assert "--day" in capsys.readouterr().err


def test_a_table_that_did_nothing_that_day_costs_reconciliation_no_query(pit, table):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert pit.reconcile(day) == []
        return len(captured)

    day = pit.today
    table.sit(1)
    table.play()
    queries()  # Later runs also check where this one ended.
    alone = queries()
    pit.wait(days=1)
    for code in ("C4-07", "C4-08"):
        pit.open_table(code).sit(1)

    assert queries() == alone


def test_without_redis_a_request_does_its_own_run_and_nobody_elses(pit, table):
    waiting = reconciling.request(date(2026, 3, 1), by=COMMAND_LINE, now=pit.now)
    own = pit.auditor.post("reconciliations")
    assert pit.auditor.get(f"reconciliations/{own['id']}")["finished_at"]
    assert list(reconciling.waiting()) == [waiting]


@pytest.mark.parametrize("stored_by", ["this release", "1.0.0"])
def test_rewording_a_finding_keeps_it_approved(pit, table, monkeypatch, stored_by):
    day = pit.today
    table.sit(1)
    table.close(short=500, drop_short=500)
    pit.close_day(day)
    before = pit.reconcile(day)
    if stored_by == "1.0.0":
        tamper("UPDATE accounting_finding SET subject = NULL, fingerprint = md5(detail)")
    monkeypatch.setattr(counts, "versus", lambda *_: "In other words.")
    assert pit.reconcile(day) == before
    assert [each["explanation"]["approved_by"] for each in before] == ["auditor"] * 2


def test_an_explanation_does_not_pass_to_another_fault_of_the_same_size(pit, table):
    def lift(kind, cents):
        tamper(
            "UPDATE accounting_account SET balance = balance + %s WHERE kind = %s", [cents, kind]
        )

    lift("tips", 500)
    [first] = pit.reconcile()
    lift("tips", -500)
    lift("cage", 500)
    [second] = pit.reconcile()
    assert first["id"] != second["id"]
