from casino.staff.rights import Role
from tests.books import (
    alerts,
    balances,
    pick,
    play_a_winner_and_a_loser,
    shift_lines,
    variances,
)
from tests.pit import BANK, FLUSH, chips


def test_a_count_needs_a_supervisor_and_the_tables_own_dealer(pit, table, live_table):
    wrong_password = {**table.dealer.signature, "password": "a guess"}
    for caller, cosigner, code in [
        (pit.pit_boss, pit.manager.signature, "wrong_cosigner"),
        (pit.pit_boss, live_table.dealer.signature, "wrong_cosigner"),
        (table.dealer, pit.cashier.signature, "wrong_cosigner"),
        (pit.pit_boss, wrong_password, "wrong_cosigner_password"),
    ]:
        problem = caller.refused("POST", f"{table.path}/close", chips=chips(0), cosigner=cosigner)
        assert problem["code"] == code

    twice = {"chips": chips(BANK) * 2, "cosigner": pit.pit_boss.signature}
    problem = table.dealer.refused("POST", f"{table.path}/close", **twice)
    assert problem["code"] == "duplicate_denomination"
    assert balances(table) == {"tray": BANK, "cage": -BANK}


def test_an_opener_that_differs_from_the_last_closer_is_an_exception(pit, table):
    table.close()
    table.count_tray("open", BANK)
    assert alerts(pit) == []
    table.close()

    table.count_tray("open", BANK - 2500)
    table.close()

    assert alerts(pit) == [("opener_differs", -2500)]
    assert variances(pit) == {("opener", -2500): 1}
    assert balances(table) == {"tray": BANK - 2500, "over_short": 2500, "cage": -BANK}


def test_a_shift_rolls_between_rounds_with_one_count_and_players_seated(pit, live_table):
    play_a_winner_and_a_loser(live_table)
    count = {"chips": chips(BANK), "cosigner": live_table.dealer.signature}
    assert (
        pit.pit_boss.refused("POST", f"{live_table.path}/close", **count)["code"]
        == "players_seated"
    )
    live_table.open_round()
    problem = pit.pit_boss.refused("POST", f"{live_table.path}/roll-shift", **count)
    assert problem["code"] == "round_in_progress"
    live_table.dealer.post(f"{live_table.round_path}/cancel")

    live_table.count_tray("roll-shift", 1_797_000)
    live_table.count_drop(1, 200_000)

    assert live_table.stacks() == {1: 105_500, 2: 96_500}
    assert [pick(line, "opener", "closer", "over_short") for line in shift_lines(live_table)] == [
        (BANK, 1_797_000, -1000),
        (1_797_000, None, None),
    ]
    assert live_table.state()["tray"] == 1_797_000
    assert variances(pit) == {("counted_win", -1000): 1}


def test_a_relief_dealer_takes_over_in_mid_round_without_a_count(pit, table):
    table.sit(1)
    table.deal()
    relieved, table.dealer = table.dealer, pit.hire("relief", Role.DEALER, table.code)

    pit.pit_boss.post(f"{table.path}/dealer", dealer="relief")
    table.decide({1: 1000})

    assert relieved.refused("POST", f"{table.path}/rounds")["code"] == "not_your_table"
    assert table.play()["dealt_by"] == "relief"
    assert len(shift_lines(table)) == 1
    assert pit.reconcile() == []


def test_a_low_tray_asks_once_for_a_fill(pit):
    table = pit.open_table("C4-01", opener=500_000, low_tray=300_000)
    table.sit(1, 2)
    assert not table.state()["needs_fill"]

    table.sit(3, 4)

    assert table.state()["needs_fill"]
    assert alerts(pit) == [("low_tray", 200_000)]
    table.slip("fill", 200_000)
    assert not table.state()["needs_fill"]


def test_an_award_larger_than_the_tray_settles_and_a_fill_makes_it_good(pit):
    table = pit.open_table("C4-02", kind="live", opener=150_000)
    table.sit(1)

    settled = table.play_cards({1: "Ac Ad Ah As 2c"})

    assert settled["hands"][0]["net"] == 1000 + 1000 + 200_000 + 25_000
    assert table.state()["tray"] == -177_000
    assert alerts(pit) == [("low_tray", -177_000)]
    table.slip("fill", 500_000)
    table.close()
    assert pick(shift_lines(table)[0], "win", "over_short") == (-227_000, 0)
    assert pit.reconcile() == []


def test_tips_and_chips_brought_or_carried_away_are_not_win(pit, live_table):
    live_table.sit(1, buy_in=0, chips=20_000)
    live_table.play_cards({1: FLUSH})
    tip = f"{live_table.path}/seats/1/tip"

    live_table.dealer.post(tip, amount=500, key="once")
    live_table.dealer.post(tip, amount=500, key="once")
    assert live_table.dealer.refused("POST", tip, amount=25_050)["code"] == "insufficient_stack"
    live_table.close()

    assert pick(shift_lines(live_table)[0], "drop", "win", "game_win", "hold") == (
        0,
        -5500,
        -5500,
        None,
    )
    assert balances(live_table) == {
        "tray": BANK - 5500,
        "tips": 500,
        "outside": 5000,
        "cage": -BANK,
    }


def test_the_trial_balance_carries_each_account_from_one_day_into_the_next(pit, live_table):
    first_day = pit.today
    play_a_winner_and_a_loser(live_table)
    pit.wait(days=1)
    live_table.count_tray("roll-shift")
    live_table.count_drop(1, 200_000)
    live_table.dealer.post(f"{live_table.path}/seats/1/leave")

    while_open = pit.auditor.get("reports/trial-balance")
    pit.close_day(first_day)

    assert pit.auditor.get("reports/trial-balance") == while_open
    assert while_open["debits"] == while_open["credits"] == 105_500
    assert {
        line["account"]: pick(line, "opening", "closing") for line in while_open["results"]
    } == {
        "tray": (1_798_000, 1_798_000),
        "cage": (-1_800_000, -1_800_000),
        "outside": (-200_000, -94_500),
        "stack 1": (105_500, 0),
        "stack 2": (96_500, 96_500),
    }
