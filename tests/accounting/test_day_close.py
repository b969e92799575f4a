import pytest

from accounting.locks import Lock
from accounting.models import Slip
from casino.api.urls import OPERATIONS
from tests.books import (
    correct,
    mispay,
    paper_slip,
    pick,
    play_a_winner_and_a_loser,
    review_exceptions,
    transfers,
)
from tests.pit import FLUSH, NOON, chips
from tests.racing import advisory, race

DAY, NEXT_DAY = "2026-03-02", "2026-03-03"


def missing(pit, day=DAY):
    return [each["code"] for each in pit.auditor.get(f"gaming-days/{day}")["missing"]]


def close(pit, day=DAY):
    return pit.auditor.send("POST", f"gaming-days/{day}/close").json()


def test_a_day_closes_only_when_its_checklist_is_empty(pit, live_table):
    def lacks(*codes):
        assert sorted(missing(pit)) == sorted(codes)
        assert close(pit)["code"] == "day_incomplete"

    play_a_winner_and_a_loser(live_table)
    pit.pit_boss.post(f"{live_table.path}/slips", kind="fill", chips=chips(10_000))
    lacks("day_not_over", "shift_open", "slip_open", "not_reconciled")
    pit.wait(hours=18)
    lacks("shift_open", "slip_open", "not_reconciled")
    live_table.count_tray("roll-shift", live_table.state()["tray"] - 2500)
    for signer in (pit.cashier, pit.runner, live_table.dealer, pit.pit_boss):
        signer.post("slips/1/sign")
    pit.reconcile(DAY)
    lacks("drop_not_counted", "exception_unreviewed")
    review_exceptions(pit)
    live_table.count_drop(1, 200_000)
    lacks("not_reconciled")
    (shortage,) = pit.reconcile(DAY)
    pit.pit_boss.post(f"findings/{shortage['id']}/explain", text="A chip under the rail.")
    lacks("finding_unexplained")
    pit.auditor.post(f"findings/{shortage['id']}/approve")

    assert pit.pit_boss.refused("POST", f"gaming-days/{DAY}/close")["code"] == "forbidden"
    assert pick(close(pit), "closed", "closed_by", "missing") == (True, "auditor", [])
    assert close(pit)["code"] == "day_closed"
    assert pit.auditor.get("gaming-days")["results"] == [{"gaming_day": NEXT_DAY}]
    assert pit.auditor.get("gaming-days", closed=True)["results"] == [{"gaming_day": DAY}]


def test_a_mispay_that_only_the_dealer_has_seen_keeps_the_day_open(pit, live_table):
    play_a_winner_and_a_loser(live_table)
    live_table.dealer.post(f"{live_table.path}/seats/1/leave")
    mispay(live_table, 1, "queens_up", 10_000)
    live_table.close()
    pit.wait(days=1)
    assert pit.reconcile(DAY) == []

    assert missing(pit) == ["exception_unreviewed"]
    assert close(pit)["code"] == "day_incomplete"
    review_exceptions(pit)
    assert close(pit)["closed"]


def test_days_close_in_order(pit, table):
    table.close()
    pit.wait(days=2)
    pit.reconcile(NEXT_DAY)

    assert missing(pit, NEXT_DAY) == ["earlier_day_open"]
    pit.close_day(DAY)
    assert close(pit, NEXT_DAY)["closed"]


@pytest.fixture
def post_late(pit, table):
    """The day is ready to close, and this enters a paper slip into it."""
    table.close()
    pit.wait(days=1)
    pit.reconcile(DAY)
    body = paper_slip(table, "fill", 10_000, NOON)
    return lambda: pit.pit_boss.send("POST", f"{table.path}/paper-slips", **body).json()


CLOSING = 'UPDATE "alerts_alert"'
"""The first write after the last of a close's checks."""


def test_a_close_waits_for_a_posting_under_way_and_then_sees_it(pit, post_late):
    slip, closing = race(post_late, lambda: close(pit), pause_before='INSERT INTO "alerts_alert"')

    assert (slip["number"], closing["code"]) == (1, "day_incomplete")


def test_a_posting_waits_for_a_close_under_way_and_is_then_refused(pit, post_late):
    closing, slip = race(lambda: close(pit), post_late, pause_before=CLOSING)

    assert (closing["closed"], slip["code"]) == (True, "day_closed")
    assert not Slip.objects.exists()


def test_without_the_days_lock_an_unreconciled_posting_would_get_in(pit, post_late):
    closing, slip = race(
        lambda: close(pit), post_late, pause_before=CLOSING, without_lock=advisory(Lock.GAMING_DAY)
    )

    assert (closing["closed"], slip["gaming_day"]) == (True, DAY)


def test_a_later_correction_points_back_and_no_report_of_the_closed_day_changes(pit, live_table):
    play_a_winner_and_a_loser(live_table)
    mispay(live_table, 2, "ante", 0)
    live_table.slip("fill", 10_000)
    pit.wait(days=1)
    live_table.count_tray("roll-shift")
    live_table.count_drop(1, 200_000)
    review_exceptions(pit)
    pit.close_day(DAY)
    by_period = [
        operation.path
        for operation in OPERATIONS
        if operation.query and "last" in operation.query.model_fields
    ]
    # Like a rating, this is the person's, and follows what is put right later.
    by_period.remove("player-results")
    paths = [path.replace("{table}", live_table.code) for path in by_period]

    def reports():
        period = {"from": DAY, "to": DAY}
        answers = {path: pit.manager.send("GET", path, **period) for path in paths}
        return {path: each.getvalue() for path, each in answers.items() if each.status_code == 200}

    before = reports()

    adjustment = correct(live_table, 1, "ante", 0)
    live_table.dealer.post(f"{live_table.path}/seats/2/leave")
    correct(live_table, 2, "ante", -1000, "write_off")
    live_table.play_cards({1: FLUSH})
    live_table.close(short=500)
    review_exceptions(pit)
    pit.close_day(NEXT_DAY)
    pit.wait(days=5 * 365)

    assert pick(adjustment, "gaming_day", "round_gaming_day") == (NEXT_DAY, DAY)
    days = {each["id"]: each["gaming_day"] for each in transfers(live_table)}
    reversals = [each for each in transfers(live_table) if each["reverses"]]
    assert [(each["gaming_day"], days[each["reverses"]]) for each in reversals] == [
        (NEXT_DAY, DAY)
    ] * 3
    assert {"reports/master-game", "reports/house-win", "reports/trial-balance"} < set(before)
    assert reports() == before
    assert pit.reconcile(DAY) == []
