from casino.staff.rights import Role
from tests.evidence import cause, changing_nothing
from tests.pit import BANK, LIMITS, chips


def test_a_new_table_is_closed_with_empty_seats_under_the_standard_rules(pit):
    created = pit.pit_boss.send("POST", "tables", code="C4-07", seats=7, limits=LIMITS)
    state = created.json()
    assert created.status_code == 201
    assert (state["status"], state["kind"], state["rule_set"]) == ("closed", "rng", "standard")
    assert (state["limits"], state["round"], state["actions"]) == (LIMITS, None, ["open"])
    assert [(seat["seat"], seat["stack"]) for seat in state["seats"]] == [
        (number, None) for number in range(1, 8)
    ]


def test_an_unsound_table_is_refused(pit, table):
    def refused(**terms):
        terms = {"code": "C4-07", "limits": LIMITS, **terms}
        return cause(pit.pit_boss.refused("POST", "tables", **terms))

    with changing_nothing():
        assert refused(code="C4-01") == (409, "table_exists", "code")
        assert refused(code="c4/07") == (422, "invalid_field", "code")
        assert refused(seats=0) == refused(seats=8) == (422, "invalid_field", "seats")
        assert refused(rule_set="missing") == (404, "unknown_rule_set", "rule_set")
        assert refused(kind="live", decision_seconds=30)[1] == "no_timer_on_live_table"
        assert refused(limits=LIMITS | {"ante_min": 20_000})[1] == "minimum_above_maximum"
        assert refused(limits=LIMITS | {"ante_max": 9999})[1] == "not_whole_chips"
        assert refused(limits=LIMITS | {"smallest_chip": 0})[2] == "limits.smallest_chip"


def test_a_suspended_table_plays_out_its_round_and_starts_no_other(pit, table):
    table.sit(1)
    table.deal()
    assert pit.pit_boss.post(f"{table.path}/suspend")["status"] == "suspended"
    table.decide({1: 0})
    assert table.state()["round"]["status"] == "settled"
    assert table.dealer.refused("POST", f"{table.path}/rounds")["code"] == "table_suspended"
    sit = table.dealer.refused("POST", f"{table.path}/seats/2/sit", buy_in=500)
    assert sit["code"] == "table_suspended"
    listed = pit.auditor.get("tables", status="suspended")["results"]
    assert [each["code"] for each in listed] == ["C4-01"]
    assert pit.auditor.get("tables", status="open")["results"] == []
    pit.pit_boss.post(f"{table.path}/resume")
    assert table.open_round()["number"] == 2


def test_a_table_closes_only_when_idle_and_empty_and_its_round_numbers_go_on(pit, table):
    def closing():
        fields = {"chips": chips(BANK), "cosigner": table.dealer.signature}
        return pit.pit_boss.refused("POST", f"{table.path}/close", **fields)["code"]

    table.sit(1)
    table.deal()
    assert closing() == "round_in_progress"
    table.decide({1: 0})
    assert closing() == "players_seated"
    table.dealer.post(f"{table.path}/seats/1/leave")
    closed = table.count_tray("close")
    assert (closed["status"], closed["dealer"], closed["shift"]) == ("closed", None, None)
    assert table.count_tray("open")["shift"]["number"] == 2
    assert table.open_round()["number"] == 2


def test_a_stack_is_cash_plus_chips_brought_less_tips(table):
    seat = f"{table.path}/seats/3"
    assert table.dealer.post(f"{seat}/sit", buy_in=50_000, chips=2500)["stack"] == 52_500
    assert table.dealer.post(f"{seat}/top-up", buy_in=10_000)["stack"] == 62_500
    assert table.dealer.post(f"{seat}/tip", amount=500)["stack"] == 62_000
    assert table.dealer.post(f"{seat}/leave")["stack"] == 62_000
    assert (table.stacks(), table.state()["tray"]) == ({}, BANK - 60_000)
    assert table.sit(3, buy_in=500)[0]["stack"] == 500


def test_a_refusal_at_a_seat_moves_nothing(table):
    def refused(action, **fields):
        return cause(table.dealer.refused("POST", f"{table.path}/seats/{action}", **fields))

    table.sit(1, buy_in=4000)
    table.deal()
    with changing_nothing():
        assert refused("1/sit", buy_in=500) == (409, "seat_taken", "seat")
        assert refused("7/sit", buy_in=500) == (404, "unknown_seat", "seat")
        assert refused("2/sit") == (422, "nothing_bought", "buy_in")
        assert refused("2/sit", buy_in=525) == (422, "not_whole_chips", "buy_in")
        assert refused("2/top-up", buy_in=500) == (409, "seat_empty", "seat")
        assert refused("2/leave") == (409, "seat_empty", "seat")
        assert refused("1/leave") == (409, "bets_in_play", "seat")
        # 1,500 is left, and 1,000 of that is kept for the Play bet.
        assert refused("1/tip", amount=550) == (409, "insufficient_stack", "amount")


def test_the_listed_actions_follow_the_round_and_the_caller(pit, table):
    def actions():
        return set(table.dealer.get(table.path)["actions"]) - {"sit"}

    table.sit(1)
    assert actions() == {"roll_shift", "open_round"}
    table.open_round()
    assert actions() == {"wager", "cancel", "void"}
    table.bet()
    assert actions() == {"wager", "deal", "void"}
    table.dealer.post(f"{table.round_path}/deal")
    assert actions() == {"decide", "void"}
    assert table.state()["actions"] == ["suspend", "request_slip", "void"]
    assert pit.auditor.get(table.path)["actions"] == []


def test_a_relief_dealer_gets_the_same_hand_back_and_the_first_loses_the_table(pit, table):
    table.sit(1, 2)
    table.deal()
    before = table.decide({1: 1000})
    relief = pit.hire("relief", Role.DEALER, table.code)
    pit.pit_boss.post(f"{table.path}/dealer", dealer="relief")
    state = relief.get(table.path)
    assert state["round"] == before
    assert [choice["seat"] for choice in state["play_choices"]] == [2]
    assert table.dealer.refused("GET", table.round_path)["code"] == "not_your_table"


def test_only_a_free_dealer_can_be_assigned(pit, table, live_table):
    def refused(dealer):
        return pit.pit_boss.refused("POST", f"{table.path}/dealer", dealer=dealer)["code"]

    with changing_nothing():
        assert refused(live_table.dealer.username) == "dealer_at_another_table"
        assert refused("auditor") == "not_a_dealer"
        assert refused("nobody") == "unknown_staff"
