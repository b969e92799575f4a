"""The hourly run goes on from the last one, and comes to the findings of a whole one."""

from datetime import date

import pytest
from django.db import transaction

from accounting.day_close import open_days
from accounting.models import Reconciliation
from casino.audit.actors import COMMAND_LINE
from casino.audit.models import Event
from casino.reconciliation import hourly, positions, reconciling, stored_rounds
from casino.reconciliation.day_check import DayCheck
from casino.reconciliation.models import Continuation, KeptPosition
from casino.tasks.app import app
from casino.tasks.reports import reconcile_open_days
from tests.books import amend, correct, play_a_winner_and_a_loser, review_exceptions, void
from tests.database import tamper
from tests.jackpots.playing import BETS, hit, linked_table, open_jackpot
from tests.journeys import floor_writes
from tests.journeys.random_floor import RandomFloor
from tests.pit import chips
from tests.racing import race
from tests.reconciliation.test_corruption import (
    COVER_UP_BALANCES,
    account_id,
    forged_transfer,
    logged,
    rehash,
)


def hourly_run(pit, day=None):
    """Whether it went on from the run before, and its findings' kinds and amounts."""
    reconcile_open_days()
    run = pit.auditor.get("reconciliations", gaming_day=day or pit.today)["results"][0]
    found = pit.auditor.get("findings", gaming_day=day or pit.today)["results"]
    return bool(run["follows"]), sorted((each["kind"], each["amount"]) for each in found)


def test_it_replays_only_the_rounds_that_have_ended_since(pit, table, monkeypatch):
    table.sit(1)
    table.play()
    table.deal()
    assert hourly_run(pit) == (False, [])
    replayed, replay = [], stored_rounds.replay
    monkeypatch.setattr(
        stored_rounds,
        "replay",
        lambda steps, rules: replayed.append(steps[0].entry["round"]) or replay(steps, rules),
    )
    table.decide({1: 0})
    table.play()

    assert hourly_run(pit) == (True, [])
    assert hourly_run(pit) == (True, [])
    assert replayed == [2, 3]
    assert pit.auditor.get("reconciliations")["results"][0]["rounds"] == 3


def test_open_findings_stay_once_each_and_an_amended_count_clears_its_own(pit, table, live_table):
    table.sit(1)
    play_a_winner_and_a_loser(live_table)
    tamper("UPDATE tables_round SET client_seed = 'x'")
    tips = account_id(table.code, "tips")
    tamper(lift_tips := f"UPDATE accounting_account SET balance = balance + 7 WHERE id = {tips}")
    standing = [("balance", 7), ("round_record", 0)]
    assert hourly_run(pit) == (False, standing)
    table.play()
    correct(live_table, 2, "play", 0)
    tray = live_table.state()["tray"]
    live_table.close(short=2500)

    assert hourly_run(pit) == (True, sorted([*standing, ("counted_win", -2500)]))
    amend(live_table, "shift_closed", chips=chips(tray))
    assert hourly_run(pit) == (True, standing)
    tamper(lift_tips)
    assert hourly_run(pit) == (False, [("balance", 14), ("round_record", 0)])


def test_a_transfer_slipped_into_a_round_that_was_checked_is_found(pit, table):
    table.sit(1)
    table.play()
    hourly_run(pit)
    table.play()
    sides = account_id(table.code, "outside"), account_id(table.code, "stack", 1)
    tamper(forged_transfer("stake_returned", *sides, 1))
    tamper(COVER_UP_BALANCES)

    assert hourly_run(pit) == (False, [("ledger", 700)])


def test_a_log_that_was_rewritten_to_agree_with_itself_stays_a_finding_until_put_back(pit, table):
    def sign_as(name):
        tamper("UPDATE audit_event SET actor = %s WHERE kind = 'round_dealt'", [name])
        rehash(table.code)()

    table.sit(1)
    table.play()
    dealer = Event.objects.get(kind="round_dealt").actor
    hourly_run(pit)
    sign_as("nobody")

    assert hourly_run(pit) == (False, [("event_log", 0)])
    assert hourly_run(pit) == (True, [("event_log", 0)])
    [finding] = pit.reconcile()
    assert "is not what an earlier run checked" in finding["detail"]
    sign_as(dealer)
    assert pit.reconcile() == []


def test_only_a_whole_run_sees_an_old_row_edited_and_a_day_closes_only_on_one(pit, table):
    day = pit.today
    table.sit(1)
    table.play()
    hourly_run(pit)
    tamper("UPDATE tables_round SET client_seed = 'x'")
    table.close()
    review_exceptions(pit)
    assert hourly_run(pit) == (True, [])
    pit.wait(days=1)
    missing = pit.auditor.get(f"gaming-days/{day}")["missing"]
    assert [each["code"] for each in missing] == ["not_reconciled"]

    assert hourly_run(pit, day) == (False, [("round_record", 0)])
    assert hourly_run(pit, day) == (True, [("round_record", 0)])
    missing = pit.auditor.get(f"gaming-days/{day}")["missing"]
    assert [each["code"] for each in missing] == ["finding_unexplained"]
    pit.close_day(day)
    reconcile_open_days()
    assert not KeptPosition.objects.exists()


def test_it_goes_on_though_an_earlier_day_has_had_its_last_entries_and_closed(pit, table):
    day = pit.today
    table.sit(1)
    pit.wait(days=1)
    pit.open_table("C4-09")
    hourly_run(pit)
    table.close()
    pit.close_day(day)
    assert hourly_run(pit) == (True, [])


@pytest.mark.parametrize(
    ("kind", "path", "value"),
    [
        ("jackpot_fed", "feed,0", 9),
        ("jackpot_fed", "contribution_basis_points", 1),
        ("jackpot_hit", "hit,award", 1),
        ("hand_pay_verified", "hand_pay", 1),
    ],
)
def test_a_meter_is_followed_across_the_position(pit, kind, path, value):
    open_jackpot(pit)
    table = linked_table(pit, "J")
    hit(table)
    pit.pit_boss.post("hand-pays/1/verify")
    table.deal(1, bets=BETS)
    hourly_run(pit)
    void(table)
    hit(table)
    pit.pit_boss.post("hand-pays/2/verify")
    with transaction.atomic():
        assert hourly_run(pit) == (True, [])
        transaction.set_rollback(True)

    chain = "$main" if kind == "jackpot_hit" else table.code
    last = Event.objects.filter(chain=chain, kind=kind).latest("number").number
    tamper(f"{logged(chain, kind, path, value)} AND number = {last}")
    rehash(chain)()

    assert ("meter", 0) in hourly_run(pit)[1]


def test_a_transfer_that_commits_after_one_with_a_later_id_is_not_lost(pit, table, live_table):
    table.sit(1)
    live_table.sit(1)

    def overtake():
        live_table.sit(2)
        return hourly_run(pit)

    race(lambda: table.sit(2), overtake, pause_before="INSERT INTO audit_event")

    assert positions.load(date.fromisoformat(pit.today)).sums.movements.unseen_ids
    assert hourly_run(pit) == (True, [])


def test_it_gives_way_to_a_persons_run_and_to_a_second_scheduler(pit, table):
    table.sit(1)
    hourly_run(pit)
    race(reconcile_open_days, reconcile_open_days, pause_before="FOR UPDATE")
    assert Reconciliation.objects.count() == 2

    asked = reconciling.request(date.fromisoformat(pit.today), by=COMMAND_LINE, now=pit.now)
    reconcile_open_days()
    assert Reconciliation.objects.latest("id") == asked


def test_a_position_that_cannot_be_read_costs_one_whole_run(pit, table):
    hourly_run(pit)
    KeptPosition.objects.update(sums='{"of": "another release"}')
    assert [hourly_run(pit), hourly_run(pit)] == [(False, []), (True, [])]


def test_a_checkpoint_shares_its_queue_with_no_long_job():
    app.loader.import_default_modules()
    own = [name for name in app.tasks if name.startswith("casino.")]
    assert {name for name in own if app.amqp.router.route({}, name)["queue"].name == "rounds"} == {
        "casino.tasks.checkpoints.take_checkpoint",
        "casino.tasks.rounds.settle_round",
    }


class FloorCheckedOften(RandomFloor):
    """After each write, and so with rounds, slips and hand pays at every stage."""

    went_on = 0

    def _step(self, write):
        super()._step(write)
        for day in open_days():
            may_be_whole = hourly._is_counted(day, self.pit.now) or not positions.load(day).sums
            hourly.keep_up(day, lambda: self.pit.now)
            if Continuation.objects.filter(run=positions.load(day).run_id).exists():
                self.went_on += 1
            else:
                assert may_be_whole, f"{write.__name__} looked wrong on {day}"

    def require_as_whole(self):
        for day in open_days():
            hourly.keep_up(day, lambda: self.pit.now)
            check, kept = DayCheck(day), positions.load(day)
            found = [*check.whole(), *check.variances()]
            stored = Reconciliation.objects.get(pk=kept.run_id).findings
            assert sorted(each.detail for each in stored.all()) == sorted(e.detail for e in found)
            assert kept.sums.rounds == check.sums.rounds
            assert kept.sums.movements.count == check.sums.movements.count
            assert kept.sums.told.memories == check.sums.told.memories
            assert dict(kept.sums.meters.fed) == dict(check.sums.meters.fed)


def go_on_through_random_play(pit, folder, seed, steps):
    floor = FloorCheckedOften(pit, seed, folder)
    for _ in range(steps):
        floor._step(floor.chance.choice(floor_writes.WRITES))
    floor.require_as_whole()
    assert floor.went_on > steps / 2


def test_nothing_that_the_random_floor_does_makes_it_start_again(pit, tmp_path):
    go_on_through_random_play(pit, tmp_path, seed=3, steps=25)
