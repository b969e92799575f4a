"""What belongs to a day is reviewed with that day, and stays as it was once the day has closed."""

from types import SimpleNamespace

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from tests import books
from tests.database import tamper
from tests.evidence import cause, changing_nothing, events
from tests.exports.days import export
from tests.exports.forgery import Forgery
from tests.pit import NOON, chips

DAY, NEXT_DAY = "2026-03-02", "2026-03-03"


def cash_log(pit, **query):
    return pit.manager.get("reports/cash-log", **{"from": DAY, "to": DAY} | query)["results"]


def checklist(pit, part="missing", day=DAY):
    return [each["code"] for each in pit.auditor.get(f"gaming-days/{day}")[part]]


@pytest.fixture
def cash(pit, table):
    """A closed day: Ada cashed out 12,000.00, and two strangers bought in for 6,000.00 each."""
    ada = pit.pit_boss.post("players", name="Ada Quill")["id"]
    entry = pit.cashier.post("cash-outs", player=ada, amount=1_200_000)["entry"]["id"]
    one, other = (each["player"] for each in table.sit(1, 2, buy_in=600_000))
    table.close()
    pit.close_day(DAY)
    return SimpleNamespace(ada=ada, entry=entry, one=one, other=other, log=cash_log(pit))


def test_a_void_after_the_close_leaves_the_log_and_tells_the_pit(pit, cash):
    pit.pit_boss.post(f"cash-outs/{cash.entry}/void", reason="Never happened")
    assert cash_log(pit) == cash.log
    assert (cash.log[0]["cash_out"], cash.log[0]["flagged"]) == (1_200_000, True)
    assert cash.ada not in [line["player"] for line in cash_log(pit, restated=True)]
    [alert] = pit.pit_boss.get("alerts")["results"]
    assert books.pick(alert, "kind", "gaming_day", "player") == (
        "cash_out_voided",
        NEXT_DAY,
        cash.ada,
    )
    assert "USD 12,000.00" in alert["detail"]


def test_merges_names_late_papers_and_thresholds_leave_a_closed_log_alone(pit, cash, settings):
    pit.pit_boss.post(f"players/{cash.one}/merge", into=cash.other)
    pit.pit_boss.patch(f"players/{cash.other}", name="Bo Larsen")
    pit.pit_boss.post(f"players/{cash.ada}/identity-checks", document="Passport", gaming_day=DAY)
    settings.CASINO_CASH_LOG_FROM = 700_000
    assert cash_log(pit) == cash.log
    restated = cash_log(pit, restated=True)
    assert [books.pick(line, "name", "cash_in", "identification_needed") for line in restated] == [
        ("Ada Quill", 0, False),
        ("Bo Larsen", 1_200_000, True),
    ]
    assert books.alerts(pit) == [("cash_threshold", 1_200_000)]


@pytest.mark.parametrize("limit", [1, 2, 3, 4, 5])
def test_pages_and_filters_run_on_from_closed_days_into_open_ones(pit, cash, limit):
    for _ in range(2):
        pit.cashier.post("cash-outs", amount=400_000)
    page = pit.manager.get("reports/cash-log", **{"from": DAY}, limit=limit)
    lines = page["results"]
    while page["next"]:
        assert len(page["results"]) == limit
        page = pit.manager.get(page["next"])
        lines += page["results"]
    assert [line["gaming_day"] for line in lines] == [DAY] * 3 + [NEXT_DAY] * 2
    assert cash_log(pit, flagged=True) == cash.log[:1]
    assert cash_log(pit, table="C4-01") == cash.log[1:]


def test_an_upgrade_keeps_the_logs_of_days_that_had_already_closed(pit, table):
    ada = pit.pit_boss.post("players", name="Ada Quill")["id"]
    one, other, _ = (each["player"] for each in table.sit(1, 2, 3, buy_in=550_000))
    pit.pit_boss.post(f"players/{ada}/identity-checks", document="Passport")
    for each in (one, other):
        pit.pit_boss.post(f"players/{each}/merge", into=ada)
    pit.cashier.post("cash-outs", amount=299_900)
    table.close()
    pit.close_day(DAY)
    pit.cashier.post("cash-outs", amount=400_000)
    kept = cash_log(pit, to=NEXT_DAY), cash_log(pit, table="C4-01")
    assert tamper("DELETE FROM players_closedcashline") == 2
    [step] = MigrationLoader(connection).get_migration_by_prefix("players", "0003").operations
    step.code(None, SimpleNamespace(connection=connection))
    assert (cash_log(pit, to=NEXT_DAY), cash_log(pit, table="C4-01")) == kept
    assert books.pick(kept[0][0], "cash_in", "document") == (1_100_000, "Passport")


@pytest.mark.parametrize(("required", "part"), [(False, "warnings"), (True, "missing")])
def test_the_checklist_shows_identity_checks_still_owed(pit, table, settings, required, part):
    settings.CASINO_REQUIRE_IDENTITY_CHECKS = required
    ada = pit.pit_boss.post("players", name="Ada Quill")["id"]
    table.sit(1, buy_in=1_100_000, player=ada)
    table.close()
    books.review_exceptions(pit)
    pit.wait(days=1)
    pit.reconcile(DAY)
    day = pit.auditor.get(f"gaming-days/{DAY}")
    assert day["missing"] + day["warnings"] == day[part]
    assert [books.pick(each, "code", "player") for each in day[part]] == [
        ("identity_check_owed", ada)
    ]
    if required:
        assert pit.auditor.refused("POST", f"gaming-days/{DAY}/close")["code"] == "day_incomplete"
        pit.pit_boss.post(f"players/{ada}/identity-checks", document="Passport", gaming_day=DAY)
    assert pit.auditor.post(f"gaming-days/{DAY}/close")["closed"]


def test_a_day_with_cash_and_no_shift_does_not_close_unseen_behind_the_next(pit):
    pit.cashier.post("cash-outs", amount=1_200_000)
    pit.wait(days=1)
    pit.open_table("C4-01").close()
    pit.wait(days=1)
    pit.reconcile(NEXT_DAY)
    assert checklist(pit, day=NEXT_DAY) == ["exception_unreviewed"]
    books.review_exceptions(pit)
    pit.auditor.post(f"gaming-days/{NEXT_DAY}/close")
    assert [line["cash_out"] for line in cash_log(pit)] == [1_200_000]


def test_an_exception_lands_on_the_day_that_it_concerns(pit, table):
    unsigned = pit.pit_boss.post(f"{table.path}/slips", kind="fill", chips=chips(10_000))
    pit.wait(days=1)
    table.sit(1, buy_in=1_100_000)
    table.count_tray("roll-shift")
    box = f"{table.path}/shifts/1"
    pit.counter.post(f"{box}/drop-counts", amount=1)
    pit.second_counter.post(f"{box}/drop-counts", amount=2)
    pit.counter.post(f"{box}/recount", amount=2, reason="Stuck", cosigner=pit.auditor.signature)
    pit.pit_boss.post(f"{table.path}/paper-slips", **books.paper_slip(table, "fill", 5000, NOON))
    why = {"reason": "Late", "cosigner": pit.manager.signature}
    pit.pit_boss.post(f"slips/{unsigned['number']}/void", **why)
    assert {each["kind"]: each["gaming_day"] for each in pit.auditor.get("alerts")["results"]} == {
        "cash_threshold": NEXT_DAY,
        "drop_recounted": DAY,
        "paper_slip": DAY,
        "slip_voided": DAY,
    }
    assert checklist(pit).count("exception_unreviewed") == 3


def test_a_fill_signed_across_the_cut_off_is_listed_where_it_is_reported(pit, table):
    def listed(day):
        return pit.auditor.get("slips", **{"from": day, "to": day})["results"]

    number = pit.pit_boss.post(f"{table.path}/slips", kind="fill", chips=chips(50_000))["number"]
    pit.wait(days=1)
    table.count_tray("roll-shift")
    assert (len(listed(DAY)), len(listed(NEXT_DAY))) == (1, 0)
    for signer in (pit.cashier, pit.runner, table.dealer, pit.pit_boss):
        signer.post(f"slips/{number}/sign")
    assert [line["fills"] for line in books.shift_lines(table)] == [0, 50_000]
    assert listed(DAY) == []
    assert books.pick(listed(NEXT_DAY)[0], "gaming_day", "requested_on") == (NEXT_DAY, DAY)
    assert f"gaming day {NEXT_DAY}" in pit.auditor.send("GET", f"slips/{number}/print").text


def test_a_review_is_in_the_log_and_the_bundle_and_says_if_it_was_ones_own(pit, table, tmp_path):
    table.close(short=500)
    [alert] = pit.pit_boss.get("alerts")["results"]
    pit.pit_boss.post(f"alerts/{alert['id']}/review", note="Under the rail.")
    pit.close_day(DAY)
    review = Forgery(export(DAY, tmp_path / "day.zip")).find("events", kind="alert_reviewed")
    assert review["actor"] == "pit_boss"
    assert review["data"] == {
        "alert": alert["id"],
        "alert_kind": "closer_differs",
        "day": DAY,
        "table": "C4-01",
        "own": True,
        "note": "Under the rail.",
    }


def test_a_house_can_keep_people_from_reviewing_what_they_signed(pit, live_table, settings):
    settings.CASINO_REQUIRE_OTHER_REVIEWER = True
    books.play_a_winner_and_a_loser(live_table)
    books.correct(live_table, 1, "ante", 0)
    path = f"alerts/{pit.pit_boss.get('alerts')['results'][0]['id']}/review"
    for signer in (pit.pit_boss, pit.manager):
        with changing_nothing():
            assert cause(signer.refused("POST", path)) == (403, "own_exception", None)
    pit.auditor.post(path)
    assert [event.data["own"] for event in events("alert_reviewed")] == [False]
