"""Each kind of wrong entry, put right. `journeys/test_mistakes.py` mixes them at random."""

import pytest

from tests import books
from tests.books import amend, amendment, last_event, pick
from tests.evidence import cause, changing_nothing
from tests.pit import BANK, DEALER_STRAIGHT, FLUSH, PAIR_OF_EIGHTS, chips


def refusal(table, event, **should_be):
    body = amendment(table, event, **should_be)
    with changing_nothing():
        return table.pit.pit_boss.refused("POST", f"{table.path}/amendments", **body)


def wins(table):
    return [pick(line, "win", "unexplained") for line in books.shift_lines(table)]


def test_a_box_that_both_counters_mistyped_is_put_right_with_its_journal(pit, table):
    table.sit(1, buy_in=50_000)
    table.close(drop_short=-450_000)
    [box] = pit.counter.get("drop-boxes")["results"]
    assert wins(table) == [(450_000, 450_000)]

    answer = books.amend_drop(table, box["event"], 50_000)

    assert pick(answer, "was", "now") == ({"amount": 500_000}, {"amount": 50_000})
    assert wins(table) == [(0, 0)]
    assert pit.reconcile() == []
    assert "drop_difference" not in str(pit.auditor.get("reports/journal"))


def test_a_tray_miscounted_at_a_roll_is_one_count_under_either_of_its_events(pit, table):
    table.count_tray("roll-shift", 200_000)
    closer = last_event(table, "shift_closed")
    table.count_drop(1, 0)
    table.count_tray("close", BANK)
    table.count_drop(2, 0)
    assert wins(table) == [(-1_800_000, -1_800_000), (1_800_000, 1_800_000)]
    opener = last_event(table, "shift_opened")

    amend(table, opener, chips=chips(BANK))

    assert wins(table) == [(0, 0), (0, 0)]
    assert pit.reconcile() == []
    assert refusal(table, closer, chips=chips(BANK))["code"] == "nothing_to_amend"


def test_an_amendment_is_amended_under_the_originals_number(pit, table):
    table.sit(1)
    table.dealer.post(f"{table.path}/seats/1/tip", amount=50_000)
    first = amend(table, "tip_given", amount=5000)
    problem = refusal(table, first["number"], amount=500)
    assert f"event {first['event']}" in problem["detail"]

    second = amend(table, "tip_given", amount=500)

    assert pick(second, "was", "now") == ({"amount": 5000}, {"amount": 500})
    assert table.stacks() == {1: 99_500}
    entry = pit.pit_boss.get(f"{table.path}/entries")["results"][0]
    assert (entry["stands"], entry["amendments"]) == ({"amount": 500}, [first, second])
    assert pit.auditor.get("amendments")["results"] == [first, second]
    assert [each["amends"] for each in books.transfers(table, kind="tip")] == [
        None,
        *[first["event"]] * 2,
    ]
    assert books.alerts(pit) == [("entry_amended", None)] * 2


def test_one_sent_twice_acts_once_with_its_key_or_without(pit, table):
    table.sit(1)
    body, path = amendment(table, "player_seated", buy_in=10_000), f"{table.path}/amendments"
    first = pit.pit_boss.post(path, key="once", **body)
    assert pit.pit_boss.post(path, key="once", **body) == first
    assert pit.pit_boss.refused("POST", path, key=None, **body)["code"] == "nothing_to_amend"
    assert table.stacks() == {1: 10_000}


def test_a_preview_shows_the_money_that_would_move_and_keeps_nothing(pit, table):
    table.sit(1)
    draft = {
        "event": last_event(table, "player_seated"),
        "should_be": {"buy_in": 10_000, "description": "Hat"},
    }
    with changing_nothing():
        preview = pit.pit_boss.post(f"{table.path}/amendments/preview", **draft)
    moves = [pick(move, "source", "destination", "amount") for move in preview["moves"]]
    assert moves == [("drop", "outside", 90_000), ("stack 1", "tray", 90_000)]
    assert amend(table, draft["event"], **draft["should_be"])["moves"] == preview["moves"]


def test_correcting_the_last_buy_in_and_amending_it_each_start_from_the_other(pit, table):
    table.sit(1)
    truth = {"chips": 0, "reason": "Mistyped.", "cosigner": table.dealer.signature}
    pit.pit_boss.post(f"{table.path}/seats/1/correct-buy-in", buy_in=80_000, **truth)
    assert amend(table, "player_seated", buy_in=60_000)["was"]["buy_in"] == 80_000
    pit.pit_boss.post(f"{table.path}/seats/1/correct-buy-in", buy_in=50_000, **truth)

    assert table.stacks() == {1: 50_000}
    assert list(books.cash_in(pit).values()) == [50_000]
    assert pit.reconcile() == []


def test_the_next_player_in_the_seat_is_left_alone(pit, table):
    table.sit(1)
    first = last_event(table, "player_seated")
    table.dealer.post(f"{table.path}/seats/1/leave")
    table.sit(1, buy_in=30_000)

    amend(table, first, buy_in=10_000)

    assert table.stacks() == {1: 30_000}
    assert books.shift_lines(table)[0]["buy_ins"] == 40_000


def test_a_stay_moved_to_an_excluded_player_is_recorded_and_the_pit_is_told(pit, table):
    barred = pit.pit_boss.post("players", name="Bo Larsen")["id"]
    pit.pit_boss.post("exclusions", player=barred, kind="barred")
    table.sit(1, buy_in=1_100_000)

    amend(table, "player_seated", player=barred)

    [line] = pit.pit_boss.get("reports/cash-log")["results"]
    assert pick(line, "player", "cash_in", "flagged") == (barred, 1_100_000, True)
    assert ("excluded_player", None) in books.alerts(pit)


def test_a_wrong_card_is_settled_afresh_by_the_engine_and_the_settlement_stays(pit, live_table):
    live_table.sit(1)
    keyed = live_table.play_cards({1: PAIR_OF_EIGHTS})

    amend(live_table, "round_settled", hands=[{"seat": 1, "cards": FLUSH}])

    assert live_table.stacks() == {1: 105_500}
    recall = pit.pit_boss.get(f"{live_table.round_path}/recall")
    assert recall["verification"]["result"] == "verified"
    assert recall["round"]["hands"][0]["cards"] == keyed["hands"][0]["cards"]
    assert recall["amendments"][0]["now"]["cards"]["hands"] == {"1": FLUSH.split()}
    assert pick(books.shift_lines(live_table)[0], "game_win", "adjustments") == (3500, -9000)
    assert books.mispay(live_table, 1, "ante", 1000) == []


def test_a_bet_that_people_have_corrected_is_not_paid_again_by_an_amended_card(pit, live_table):
    live_table.sit(1)
    live_table.play_cards({1: PAIR_OF_EIGHTS})
    books.correct(live_table, 1, "ante", 1000)

    amend(live_table, "round_settled", hands=[{"seat": 1, "cards": FLUSH}])

    assert live_table.stacks() == {1: 105_500}
    assert pit.reconcile() == []


@pytest.mark.parametrize("method", ["chips", "receivable"])
def test_a_mistyped_correction_is_amended(pit, table, method, tmp_path):
    table.sit(1)
    table.rig_next_round(lambda hands, dealer: hands[1] < dealer)
    table.play(ante=5000)
    books.correct(table, 1, "super_bonus", 15_000, method)
    before = books.balances(table)

    amend(table, "correction_recorded", net=1500)

    account = "tray" if method == "chips" else "receivable"
    assert books.balances(table)[account] == before[account] + 13_500
    assert pit.pit_boss.get(f"{table.round_path}/recall")["verification"]["result"] == "verified"
    assert pit.reconcile() == []
    assert books.verify_day(pit, pit.today, tmp_path)[0] == []


def test_a_closed_day_stays_and_the_amendment_points_back_from_an_open_one(pit, table, tmp_path):
    day = pit.today
    table.sit(1, buy_in=50_000)
    table.close(drop_short=-450_000)
    pit.close_day(day)

    answer = books.amend_drop(table, "drop_counted", 50_000)

    assert pick(answer, "day", "gaming_day") == (day, pit.today)
    assert wins(table) == [(450_000, 450_000)]
    [change] = pit.auditor.get("reports/changes-to-closed-days")["results"]
    assert pick(change, "shift_gaming_day", "figure", "win") == (day, "drop", -450_000)
    month = pit.auditor.get("reports/results-to-date")["results"][1]
    assert pick(month, "win", "changes_to_closed_days") == (450_000, -450_000)
    assert books.verify_day(pit, day, tmp_path) == ([], "crazy4-bundle-v1")
    assert books.verify_day(pit, pit.today, tmp_path) == ([], "crazy4-bundle-v2")
    assert pit.close_day(pit.today)


def test_what_is_impossible_is_refused_with_its_cause(pit, live_table):
    books.play_a_winner_and_a_loser(live_table)
    live_table.dealer.post(f"{live_table.path}/seats/2/leave")
    late = [{"seat": 3, "ante": 1000, "super_bonus": 1000}]

    def code(event, **should_be):
        return refusal(live_table, event, **should_be)["code"]

    assert cause(refusal(live_table, 9999, amount=1)) == (404, "unknown_event", "event")
    assert code("round_opened", amount=1) == "not_amendable"
    assert code("round_settled", dealer=FLUSH) == "duplicate_card"
    assert code("round_settled", dealer=DEALER_STRAIGHT) == "nothing_to_amend"
    assert code("round_settled", wagers=late) == "seat_empty"
    assert code("round_settled", decisions=[{"seat": 4, "action": "fold"}]) == "no_bet"
    assert code("player_seated", buy_in=3000) == "insufficient_stack"
    assert code("player_seated", player=9999) == "unknown_player"
    assert code("player_seated", amount=500) == "unknown_field"
    assert code("player_seated") == "missing_field"
    assert code("shift_opened", chips=BANK) == "invalid_value"


def test_a_round_that_the_server_dealt_cannot_be_amended(table):
    table.sit(1)
    table.play()
    assert refusal(table, "round_settled", dealer=FLUSH)["code"] == "not_a_live_table"


def test_each_entry_has_its_own_two_signers(pit, table, live_table):
    table.sit(1)
    table.close()
    buy_in, drop = (
        amendment(table, "player_seated", buy_in=500),
        amendment(table, "drop_counted", amount=5),
    )
    for asker, body, second in [
        (pit.pit_boss, buy_in, live_table.dealer),
        (pit.pit_boss, buy_in, pit.auditor),
        (pit.pit_boss, buy_in, pit.pit_boss),
        (pit.counter, buy_in, pit.manager),
        (pit.pit_boss, drop, pit.auditor),
        (pit.counter, drop, pit.second_counter),
        (pit.counter, drop, pit.pit_boss),
    ]:
        signed = body | {"cosigner": second.signature}
        assert asker.refused("POST", f"{table.path}/amendments", **signed)["status"] == 403


def test_cash_amended_or_added_while_merged_goes_back_with_its_player(pit, table):
    boss = pit.pit_boss
    ada, bo = (boss.post("players", name=name)["id"] for name in ("Ada Quill", "Bo Larsen"))
    table.sit(1, player=ada, buy_in=600_000)
    boss.post(f"players/{ada}/merge", into=bo)
    amend(table, "player_seated", buy_in=550_000)
    table.dealer.post(f"{table.path}/seats/1/top-up", buy_in=10_000)
    boss.post(f"players/{ada}/unmerge", reason="Two people.", cosigner=pit.manager.signature)
    assert books.cash_in(pit) == {ada: 560_000}

    amend(table, "player_seated", buy_in=500_000)
    assert books.cash_in(pit) == {ada: 510_000}


def test_a_repeat_makes_no_second_stranger_and_no_second_cash_alert(pit, table):
    table.sit(1, buy_in=1_200_000)
    amend(table, "player_seated", buy_in=1_100_000)
    assert [kind for kind, _ in books.alerts(pit)].count("cash_threshold") == 1
    amend(table, "player_seated", description="Red cap")
    assert refusal(table, "player_seated", description="Red cap")["code"] == "nothing_to_amend"


def test_a_credit_cannot_be_amended_to_more_than_the_tray_held(table):
    table.slip("credit", 10_000)
    assert refusal(table, "slip_requested", chips=chips(9_000_000))["code"] == "tray_too_low"


def test_a_mispay_that_was_taken_back_lets_its_bet_follow_the_engine(pit, live_table, tmp_path):
    live_table.sit(1)
    live_table.play_cards({1: PAIR_OF_EIGHTS})
    books.mispay(live_table, 1, "ante", 500)
    gone = [{"seat": 1, "ante": 0, "super_bonus": 0}]
    assert refusal(live_table, "round_settled", wagers=gone)["code"] == "bet_adjusted"
    amend(live_table, "mispay_recorded", net=-1000)

    amend(live_table, "round_settled", hands=[{"seat": 1, "cards": FLUSH}])

    assert live_table.stacks() == {1: 105_500}
    assert books.verify_day(pit, pit.today, tmp_path)[0] == []


def test_a_bet_that_an_amendment_added_can_be_mispaid_corrected_and_owed(pit, live_table, tmp_path):
    live_table.sit(2)
    live_table.deal()
    live_table.sit(1)
    live_table.decide({2: 0})
    live_table.dealer.post(f"{live_table.round_path}/cards", dealer=DEALER_STRAIGHT)
    missed = {
        "wagers": [{"seat": 1, "ante": 5000, "super_bonus": 5000}],
        "decisions": [{"seat": 1, "action": "play"}],
        "hands": [{"seat": 1, "cards": FLUSH}],
    }
    amend(live_table, "round_settled", **missed)
    assert live_table.stacks()[1] == 117_500

    books.mispay(live_table, 1, "play", 4500)
    amend(live_table, "mispay_recorded", net=4000)
    books.correct(live_table, 1, "ante", 4500, "receivable")

    assert live_table.stacks()[1] == 116_500
    assert [each["outstanding"] for each in pit.cashier.get("receivables")["results"]] == [500]
    assert (pit.reconcile(), books.verify_day(pit, pit.today, tmp_path)[0]) == ([], [])


def test_a_debt_that_was_written_off_cannot_be_amended_into_one_of_the_houses(pit, live_table):
    books.play_a_winner_and_a_loser(live_table)
    owed = books.correct(live_table, 1, "ante", -1000, "receivable")
    why = {"reason": "Gone.", "cosigner": pit.pit_boss.signature}
    pit.cashier.post(f"receivables/{owed['id']}/settle", how="written_off", amount=2000, **why)
    assert refusal(live_table, "correction_recorded", net=1000)["code"] == "written_off"

    amend(live_table, "receivable_settled", amount=0)
    amend(live_table, "correction_recorded", net=1000)
    assert not {"receivable", "write_off"} & books.balances(live_table).keys()
