"""Decisions, missed bets, short slips, receivables and merges, each with a way of its own."""

from casino.staff.rights import Role
from tests import books
from tests.books import pick
from tests.evidence import changing_nothing
from tests.pit import BANK, DEALER_STRAIGHT, FLUSH, PAIR_OF_EIGHTS, chips


def test_a_dealer_takes_a_decision_back_alone_until_the_showdown(pit, live_table, tmp_path):
    table, signed = live_table, {"cosigner": pit.pit_boss.signature}
    table.sit(1, 2)
    table.deal()
    table.decide({1: 3000})
    table.dealer.post(f"{table.round_path}/decisions/1/take-back")
    table.decide({1: 0, 2: 1000})
    path = f"{table.round_path}/decisions/1/take-back"
    assert table.dealer.refused("POST", path)["code"] == "cosigner_required"

    assert table.dealer.post(path, **signed)["status"] == "deciding"
    table.decide({1: 1000})
    hands = [{"seat": 1, "cards": FLUSH}, {"seat": 2, "cards": PAIR_OF_EIGHTS}]
    table.dealer.post(f"{table.round_path}/cards", dealer=DEALER_STRAIGHT, hands=hands)

    assert table.stacks() == {1: 105_500, 2: 96_500}
    assert table.dealer.refused("POST", path, **signed)["code"] == "wrong_phase"
    assert pit.pit_boss.get(f"{table.round_path}/recall")["verification"]["result"] == "verified"
    assert (pit.reconcile(), books.verify_day(pit, pit.today, tmp_path)[0]) == ([], [])


def test_a_round_resolves_when_the_seat_that_it_waited_for_turns_out_to_have_folded(
    pit, live_table
):
    live_table.sit(1)
    live_table.deal()
    live_table.decide({1: 1000})
    live_table.dealer.post(f"{live_table.round_path}/cards", dealer=DEALER_STRAIGHT)
    path = f"{live_table.round_path}/decisions/1/take-back"
    pit.pit_boss.post(path, cosigner=live_table.dealer.signature)
    live_table.decide({1: 0})
    assert live_table.stacks() == {1: 97_500}


def test_a_missed_bet_is_added_with_a_supervisor(pit, live_table, tmp_path):
    table = live_table
    table.sit(1, 2)
    table.deal(2)
    table.decide({2: 1000})
    bets = [{"seat": 1, "ante": 1000, "super_bonus": 1000, "queens_up": 500}]
    late = {"wagers": bets, "reason": "Not keyed.", "cosigner": pit.pit_boss.signature}
    table.dealer.post(f"{table.round_path}/late-wagers", **late)
    table.decide({1: 1000})
    hands = [{"seat": 1, "cards": FLUSH}, {"seat": 2, "cards": PAIR_OF_EIGHTS}]
    table.dealer.post(f"{table.round_path}/cards", dealer=DEALER_STRAIGHT, hands=hands)

    assert table.stacks() == {1: 105_500, 2: 96_500}
    assert books.alerts(pit) == [("play_changed", None)]
    assert pit.pit_boss.get(f"{table.round_path}/recall")["verification"]["result"] == "verified"
    assert (pit.reconcile(), books.verify_day(pit, pit.today, tmp_path)[0]) == ([], [])


def test_a_round_that_the_server_dealt_has_no_second_thoughts(pit, table):
    table.sit(1, 2)
    table.deal()
    table.decide({1: 0})
    path = f"{table.round_path}/decisions/1/take-back"
    assert table.dealer.refused("POST", path)["code"] == "not_a_live_table"


def test_a_credit_in_transit_at_a_roll_is_received_a_chip_short(pit, table, tmp_path):
    day, slip = (
        pit.today,
        pit.pit_boss.post(f"{table.path}/slips", kind="credit", chips=chips(100_000)),
    )
    path = f"slips/{slip['number']}"
    for signer in (pit.pit_boss, table.dealer, pit.runner):
        signer.post(f"{path}/sign")
    pit.wait(days=1)
    table.count_tray("roll-shift", BANK - 90_000)
    table.count_drop(1, 0)
    pit.cashier.post(f"{path}/dispute", note="One black chip short.")

    came = {
        "chips": chips(90_000),
        "reason": "Left in the tray.",
        "cosigner": pit.pit_boss.signature,
    }
    received = pit.cashier.post(f"{path}/receive", **came)

    assert pick(received, "status", "amount", "amount_received") == ("received", 100_000, 90_000)
    assert pick(books.shift_lines(table)[0], "credits", "win") == (90_000, 0)
    assert ("slip_disputed", 100_000) in books.alerts(pit)
    assert pit.reconcile(day) == []
    assert pit.close_day(day)
    assert books.verify_day(pit, day, tmp_path)[0] == []


def test_the_cage_collects_and_writes_off_a_receivable_and_never_more_than_is_owed(pit, live_table):
    books.play_a_winner_and_a_loser(live_table)
    books.correct(live_table, 1, "ante", -1000, "receivable")
    [owed] = pit.cashier.get("receivables", open=True)["results"]
    path, giving_up = f"receivables/{owed['id']}/settle", {"how": "written_off", "reason": "Gone."}

    assert pit.cashier.post(path, how="collected", amount=1500)["outstanding"] == 500
    books.amend(live_table, "receivable_settled", amount=150)
    with changing_nothing():
        assert (
            pit.cashier.refused("POST", path, how="collected", amount=1900)["code"]
            == "more_than_owed"
        )
        assert pit.cashier.refused("POST", path, how="paid", amount=1)["code"] == "more_than_owed"
        assert pit.cashier.refused("POST", path, **giving_up, amount=1850)["status"] == 403
    pit.cashier.post(path, **giving_up, amount=1850, cosigner=pit.pit_boss.signature)

    assert pit.cashier.get("receivables", open=True)["results"] == []
    balances = books.balances(live_table)
    assert (balances.get("receivable"), balances["write_off"]) == (None, 1850)
    assert pit.reconcile() == []


def test_an_undone_merge_gives_each_their_own_cash_records_and_birth_date(pit, table):
    boss = pit.pit_boss
    ada = boss.post("players", name="Ada Quill", date_of_birth="1980-01-02")["id"]
    alias, bo = (boss.post("players", name=name)["id"] for name in ("A Quill", "Bo Larsen"))
    for seat, player in enumerate((ada, alias, bo), start=1):
        table.sit(seat, player=player, buy_in=seat * 10_000)
    boss.post(f"players/{alias}/merge", into=ada)
    boss.post(f"players/{ada}/merge", into=bo)
    why = {"reason": "Two people.", "cosigner": pit.manager.signature}

    assert boss.post(f"players/{ada}/unmerge", **why)["ids"] == [ada, alias]

    assert pick(boss.get(f"players/{bo}"), "ids", "date_of_birth") == ([bo], None)
    assert books.cash_in(pit) == {ada: 30_000, bo: 30_000}
    assert boss.refused("POST", f"players/{ada}/unmerge", **why)["code"] == "not_merged"


def test_undoing_a_merge_that_holds_an_exclusion_takes_a_manager(pit):
    boss, other = pit.pit_boss, pit.hire("boss2", Role.PIT_BOSS)
    ada, bo = (boss.post("players", name=name)["id"] for name in ("Ada Quill", "Bo Larsen"))
    boss.post("exclusions", player=bo, kind="barred")
    boss.post(f"players/{ada}/merge", into=bo)
    path = f"players/{ada}/unmerge"

    assert boss.refused("POST", path, reason="No.", cosigner=other.signature)["status"] == 403
    assert not boss.post(path, reason="No.", cosigner=pit.manager.signature)["excluded"]
