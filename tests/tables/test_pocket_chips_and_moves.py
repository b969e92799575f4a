"""Chips that are not in a seat's own stack, and players who do not stay in one seat."""

import pytest

from tests import books
from tests.evidence import changing_nothing
from tests.pit import BANK, FLUSH, LIMITS, PAIR_OF_EIGHTS
from tests.racing import race


@pytest.fixture
def pocket(pit):
    return pit.open_table("C4-03", kind="live", pocket_chips=True)


def move(table, seat, person=None, /, **to):
    return (person or table.pit.pit_boss).post(f"{table.path}/seats/{seat}/move", **to)


def second_hand(table, first, seat):
    return table.dealer.post(f"{table.path}/seats/{first}/second-hand", seat=seat)


def is_verified(table):
    recalled = table.pit.auditor.get(f"{table.round_path}/recall")
    return recalled["verification"]["result"] == "verified"


def test_bets_from_the_pocket_settle_exactly_with_no_stack(pit, pocket, tmp_path):
    pocket.sit(1, buy_in=0)
    pocket.sit(2, buy_in=1000)
    pocket.play_cards({1: FLUSH, 2: PAIR_OF_EIGHTS})
    books.mispay(pocket, 1, "ante", 1500)
    books.correct(pocket, 2, "play", 0)
    pocket.dealer.post(f"{pocket.path}/seats/1/tip", amount=500)
    assert is_verified(pocket)
    assert pocket.dealer.post(f"{pocket.path}/seats/1/leave") == {"seat": 1, "stack": 0}
    books.amend(pocket, "tip_given", amount=100_000)
    books.amend(pocket, "round_settled", decisions=[{"seat": 1, "action": "fold"}])
    pocket.close()

    [line] = books.shift_lines(pocket)
    assert books.pick(line, "game_win", "unexplained") == (-2000, 0)
    assert not [account for account in books.balances(pocket) if "stack" in account]
    assert books.prove(pit, tmp_path) == "crazy4-bundle-v2"


def test_a_stack_table_becomes_a_pocket_table_only_between_shifts(pit, live_table, table, tmp_path):
    def refusal(of):
        return pit.pit_boss.refused("PATCH", of.path, pocket_chips=True)["code"]

    assert (refusal(live_table), refusal(table)) == ("game_change_in_shift", "not_a_live_table")
    books.play_a_winner_and_a_loser(live_table)
    seated = books.last_event(live_table, "player_seated")
    live_table.close()
    pit.pit_boss.patch(live_table.path, pocket_chips=True)
    live_table.count_tray("open")
    live_table.sit(2, buy_in=0)
    live_table.play_cards({2: FLUSH})
    books.amend(live_table, seated, chips=5000)
    live_table.close()
    books.prove(pit, tmp_path)


def test_two_hands_draw_on_one_stack_across_the_cut_off(pit, live_table, tmp_path):
    first_day, player = pit.today, live_table.sit(1, buy_in=6500)[0]["player"]
    assert second_hand(live_table, 1, 2)["second_hand_of"] == 1
    live_table.open_round()
    wagers = [
        {"seat": seat, "ante": 1000, "super_bonus": 1000, "queens_up": 500} for seat in (1, 2)
    ]
    short = live_table.dealer.refused("POST", f"{live_table.round_path}/wagers", wagers=wagers)
    assert (short["code"], short["field"]) == ("too_little_for_play", "wagers.1.ante")
    live_table.dealer.post(f"{live_table.round_path}/cancel")
    live_table.dealer.post(f"{live_table.path}/seats/2/top-up", buy_in=3500)
    pit.wait(days=1)
    live_table.count_tray("roll-shift")
    live_table.count_drop(1, 10_000)

    live_table.play_cards({1: FLUSH, 2: PAIR_OF_EIGHTS})
    assert live_table.stacks() == {1: 12_000, 2: 12_000}
    assert is_verified(live_table)
    assert live_table.dealer.post(f"{live_table.path}/seats/2/leave")["stack"] == 0
    live_table.sit(2, buy_in=700)
    books.amend(live_table, "round_settled", decisions=[{"seat": 2, "action": "fold"}])
    assert live_table.stacks() == {1: 13_000, 2: 700}
    second_hand(live_table, 1, 3)
    assert live_table.dealer.post(f"{live_table.path}/seats/1/leave")["stack"] == 13_000
    assert live_table.stacks() == {2: 700}
    assert pit.auditor.get(f"players/{player}/rating")["total"]["hands"] == 2
    live_table.close()
    for day in (first_day, pit.today):
        books.prove(pit, tmp_path, day)


def test_a_raise_leaves_enough_for_the_other_hand_to_play(live_table):
    live_table.sit(1, buy_in=7000)
    second_hand(live_table, 1, 2)
    third = live_table.dealer.refused("POST", f"{live_table.path}/seats/2/second-hand", seat=3)
    assert third["code"] == "two_hands_already"
    live_table.deal(1, 2, queens_up=0)
    assert [each["most"] for each in live_table.dealer.get(live_table.path)["play_choices"]] == [
        2000,
        2000,
    ]


def test_the_wrong_player_is_amended_on_both_hands(pit, live_table):
    right = pit.enrol("Ada Quill")
    live_table.sit(1)
    arrival = books.last_event(live_table, "player_seated")
    second_hand(live_table, 1, 2)
    asked = books.amendment(live_table, "player_seated", player=right)
    refused = pit.pit_boss.refused("POST", f"{live_table.path}/amendments", **asked)
    assert f"Amend event {arrival}" in refused["detail"]
    books.amend(live_table, arrival, player=right)
    assert [seat["player"] for seat in live_table.state()["seats"][:2]] == [right, right]


def test_a_move_takes_the_chips_and_the_rating_along(pit, table, tmp_path):
    coarse = pit.open_table("C4-04", limits=LIMITS | {"smallest_chip": 100})
    blackjack, craps = pit.open_rated("BJ-01"), pit.open_rated("CR-01", "craps")
    player = table.sit(1, buy_in=50_050)[0]["player"]
    pit.pit_boss.patch(table.path, limits={"ante_min": 1000}, spare_seated=True)
    assert books.pick(move(table, 1, table.dealer, seat=4), "stack", "ante_min") == (50_050, 500)
    assert move(table, 4, table="C4-04", seat=2)["stack"] == 50_000
    move(coarse, 2, table="BJ-01", seat=1)
    pit.pit_boss.post(f"{blackjack.path}/seats/1/rating", average_bet=10_000)
    pit.wait(hours=1)
    assert move(blackjack, 1, table="CR-01", seat=12)["average_bet"] == 10_000
    pit.wait(hours=1)
    pit.pit_boss.post(f"{craps.path}/seats/12/rating", paused=True)
    assert move(craps, 12, seat=11)["paused"]
    pit.wait(minutes=20)
    assert move(craps, 11, table="C4-01", seat=1, chips=2500)["stack"] == 2500

    [session] = pit.auditor.get(f"players/{player}/rating")["results"]
    assert session["theoretical_win"] == 70 * 75 + 48 * 158
    assert (books.cash_in(pit), books.alerts(pit)) == ({player: 50_050}, [])
    books.prove(pit, tmp_path)


def test_a_move_that_is_refused_leaves_the_player_where_they_were(pit, table, live_table, pocket):
    other = live_table.sit(1)[0]["player"]
    table.sit(1, 2)
    pocket.sit(1)
    second_hand(table, 1, 3)
    table.open_round()
    table.bet(2)
    boss = pit.pit_boss
    cases = [
        (boss, table, 1, {"table": "C4-02", "seat": 1}, "seat_taken"),
        (boss, table, 1, {"table": "C4-09", "seat": 1}, "unknown_table"),
        (boss, table, 1, {"seat": 1}, "same_seat"),
        (boss, table, 1, {"seat": 5, "player": other}, "another_player"),
        (boss, table, 2, {"seat": 5}, "bets_in_play"),
        (boss, table, 3, {"seat": 5}, "second_hand"),
        (boss, pocket, 1, {"table": "C4-01", "seat": 5}, "missing_field"),
        (table.dealer, table, 1, {"table": "C4-02", "seat": 2}, "not_your_table"),
    ]
    for person, at, seat, to, code in cases:
        with changing_nothing():
            assert person.refused("POST", f"{at.path}/seats/{seat}/move", **to)["code"] == code


@pytest.mark.parametrize(("without_lock", "told"), [(None, 1), (r"FROM \"players_player\"", 0)])
def test_a_card_seated_at_two_tables_at_once_tells_the_pit(pit, pocket, without_lock, told):
    player, rated = pit.enrol("Ada Quill"), pit.open_rated("BJ-01")
    race(
        lambda: pocket.sit(1, buy_in=0, player=player),
        lambda: rated.sit(1, buy_in=0, player=player),
        pause_before="INSERT INTO .?audit_event",
        without_lock=without_lock,
    )
    assert books.alerts(pit) == [("seated_twice", None)] * told
    assert pocket.state()["tray"] == BANK


def test_an_amendment_follows_a_move_or_says_where_to(pit, table, live_table, tmp_path):
    ada, bo = pit.enrol("Ada Quill"), pit.enrol("Bo Larsen")
    table.sit(1, buy_in=500_000, player=ada)
    seated = books.last_event(table, "player_seated")
    books.lend(table, 1, 70_000, line=70_000)
    move(table, 1, seat=2)
    move(table, 2, seat=3)
    signed = {"reason": "Mistyped", "cosigner": table.dealer.signature}

    def refusal(path, **body):
        return pit.pit_boss.refused("POST", f"{table.path}/{path}", **body)["code"]

    assert refusal("seats/3/correct-buy-in", buy_in=50_000, chips=0, **signed) == "player_has_moved"
    assert refusal("amendments", **books.amendment(table, seated, player=bo)) == "signed_for"
    pit.pit_boss.post("markers/1/void", **signed)
    books.amend(table, seated, buy_in=50_000, player=bo)
    assert (table.stacks(), table.state()["seats"][2]["player"]) == ({3: 50_000}, bo)
    assert books.cash_in(pit) == {bo: 50_000}

    move(table, 3, table="C4-02", seat=1)
    books.amend(table, seated, buy_in=5000)
    there = books.last_event(live_table, "player_seated")
    told = pit.pit_boss.get("alerts")["results"][0]["detail"]
    assert told == f"That player has moved to C4-02. Amend event {there} there to chips USD 50.00."
    books.prove(pit, tmp_path)
