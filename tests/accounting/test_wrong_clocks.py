"""A clock that jumps ahead, or steps back over the cut-off."""

from datetime import UTC, datetime, timedelta

import pytest

from casino.ops.demo.loading import confirm_a_short_break
from casino.staff.models import StoredAnswer
from casino.tasks import reports as tasks
from casino.tasks.app import app
from tests import books
from tests.deploy.elsewhere import audit
from tests.evidence import cause, changing_nothing, events
from tests.pit import BANK, NOON, chips
from tests.reports.reading import figures, rows

CUTOFF = datetime(2026, 3, 3, 6, tzinfo=UTC)
NEXT_YEAR = NOON + timedelta(days=365)


def roll(table):
    signed = {"chips": chips(BANK), "cosigner": table.dealer.signature}
    return table.pit.pit_boss.send("POST", f"{table.path}/roll-shift", **signed).json()


def test_a_clock_a_year_ahead_strands_nothing(pit, table, live_table, tmp_path):
    live_table.close()
    player = pit.pit_boss.post("players", name="Ada Quill")["id"]
    pit.pit_boss.post("exclusions", player=player, kind="barred", ends_on="2026-06-01")
    answers = StoredAnswer.objects.count()

    pit.now = NEXT_YEAR
    with changing_nothing():
        assert cause(roll(table)) == (409, "clock_jumped", None)
    for task in (tasks.watch_clock, tasks.watch_clock, tasks.prune_expired):
        task()
    assert books.alerts(pit) == [("clock_jumped", None)]
    assert StoredAnswer.objects.count() == answers
    assert pit.pit_boss.get(f"players/{player}")["excluded"]
    table.sit(1, buy_in=500_000)
    table.play()
    pit.pit_boss.post(f"{live_table.path}/dealer", dealer=None)
    pit.reconcile("2026-03-02")
    missing = pit.auditor.get("gaming-days/2026-03-02")["missing"]
    assert "clock_jumped" in {each["code"] for each in missing}

    pit.now = NOON + timedelta(minutes=5)
    assert table.count_tray("roll-shift")["shift"]["gaming_day"] == "2026-03-02"
    assert pit.auditor.get("reports/cash-log")["results"][0]["cash_in"] == 500_000
    table.count_drop(1, 500_000)
    table.close()
    assert pit.close_day("2026-03-02")["closed"]
    assert "1 rounds replayed, nothing wrong" in audit("2026-03-02", tmp_path / "day.zip")


def test_a_manager_confirms_the_date_after_a_real_closure(pit, table):
    def confirm(day):
        return pit.manager.send("POST", "house/clock", gaming_day=day, reason="Flood").json()

    assert confirm("2026-03-02")["code"] == "clock_not_held"
    pit.now = NEXT_YEAR
    assert pit.pit_boss.get("house")["clock"]["held"]
    assert cause(confirm("2026-03-02")) == (409, "clock_disagrees", "gaming_day")
    assert not confirm("2027-03-02")["clock"]["held"]
    assert roll(table)["shift"]["gaming_day"] == "2027-03-02"
    assert events("clock_confirmed")[0].data == {"last_day": "2026-03-02", "reason": "Flood"}


@pytest.mark.parametrize(("days", "held"), [(3, False), (4, True)])
def test_the_house_chooses_its_longest_closure(pit, table, settings, days, held):
    settings.CASINO_LONGEST_CLOSURE_DAYS = 3
    pit.wait(days=days)
    assert (roll(table).get("code") == "clock_jumped") == held


def test_the_schedule_does_not_wait_for_a_run_that_was_dated_next_year():
    app.loader.import_default_modules()
    app.finalize()
    now = app.now()
    for entry in app.conf.beat_schedule.values():
        assert entry["schedule"].is_due(now + timedelta(days=365)).is_due
        assert not entry["schedule"].is_due(now + timedelta(seconds=5)).is_due
    assert app.conf.beat_schedule


def test_a_box_counted_after_a_step_back_reconciles(pit, table, tmp_path):
    table.sit(1)
    pit.now = CUTOFF + timedelta(seconds=30)
    table.count_tray("roll-shift")
    pit.wait(seconds=-80)
    table.count_drop(1, 100_000)
    assert pit.reconcile("2026-03-02") == []
    pit.close_day("2026-03-02")
    assert "found" not in audit("2026-03-02", tmp_path / "day.zip")


def test_a_step_back_does_not_reopen_a_closed_day(pit, table):
    table.close()
    pit.close_day("2026-03-02")
    pit.now = CUTOFF - timedelta(seconds=50)
    assert pit.cashier.post("cash-outs", amount=1_200_000)["gaming_day"] == "2026-03-03"
    assert table.count_tray("open")["shift"]["gaming_day"] == "2026-03-03"
    assert pit.auditor.get("reports/exceptions", to="2026-03-02")["results"] == []


def test_a_paper_slip_from_a_minute_that_happened_twice_is_not_guessed_at(pit, table):
    pit.now = CUTOFF + timedelta(seconds=30)
    table.count_tray("roll-shift")
    pit.wait(seconds=-80)
    table.count_tray("roll-shift")
    pit.wait(minutes=5)
    paper = books.paper_slip(table, "fill", 10_000, CUTOFF)
    problem = pit.pit_boss.refused("POST", f"{table.path}/paper-slips", **paper)
    assert cause(problem) == (422, "two_shifts_at_that_time", "signed_at")


def test_a_jump_adds_no_year_to_hours_open_or_to_a_rating(pit, table):
    before, during = (pit.pit_boss.post("players", name=name)["id"] for name in ("Ada Q", "Bo R"))
    table.sit(1, player=before)
    pit.now = NEXT_YEAR
    table.sit(2, player=during)
    table.play()
    [on_the_floor] = pit.pit_boss.get("floor")["tables"]
    assert on_the_floor["hands_per_hour"] == pytest.approx(2 / 18, abs=0.01)
    table.close()

    days = {"from": "2026-03-01", "to": "2027-12-31"}
    for pit.now in (NEXT_YEAR, NOON + timedelta(days=2)):
        assert [row["hours"] for row in rows(pit, "pace", **days)] == [18]
        for player, seconds in ((before, 18 * 3600), (during, 0)):
            rated = pit.pit_boss.get(f"players/{player}/rating", by="day", **days)["results"]
            assert figures(rated, "from", "hands", "seconds") == [("2026-03-02", 1, seconds)]


@pytest.mark.parametrize(("days", "held"), [(1, False), (90, False), (91, True), (365, True)])
def test_a_demo_confirms_a_break_of_weeks_and_no_longer_one(pit, table, days, held):
    pit.wait(days=days)
    confirm_a_short_break(pit.now)
    assert pit.pit_boss.get("house")["clock"]["held"] == held
