from casino.tables.sweeping import sweep
from games.rules import PAIR_OF_ACES
from games.strategy import WEAKEST_PLAY
from tests.evidence import cause, changing_nothing, events


def play(seat, amount=None):
    return {"seat": seat, "action": "play", "amount": amount}


def refused(table, *decisions):
    path = f"{table.round_path}/decisions"
    return cause(table.dealer.refused("POST", path, decisions=decisions))


def deal_aces_to_seat_one_only(table, **stakes):
    table.rig_next_round(lambda held, _: held[1] >= PAIR_OF_ACES > max(held[2], held[3]), (1, 2, 3))
    return table.deal(1, 2, 3, **stakes)


def test_a_round_resolves_after_the_last_seat_decides(table):
    table.sit(2, 5)
    assert table.deal()["status"] == "deciding"
    first = table.dealer.post(f"{table.round_path}/decisions", decisions=[play(5)])
    assert (first["status"], first["hands"][1]["bets"]["play"]["stake"]) == ("deciding", 1000)
    assert table.stacks() == {2: 97_500, 5: 96_500}
    assert table.decide({2: 0})["status"] == "resolving"
    settled = table.dealer.get(table.round_path, wait=5)
    assert [hand["action"] for hand in settled["hands"]] == ["fold", "play"]
    assert table.stacks() == {2: 97_500, 5: 100_000 + settled["hands"][1]["net"]}


def test_aces_may_triple_even_above_the_table_maximum(table):
    table.sit(1, 2, 3)
    deal_aces_to_seat_one_only(table, ante=10_000)
    assert table.dealer.get(table.path)["play_choices"][:2] == [
        {"seat": 1, "least": 10_000, "most": 30_000, "step": 50},
        {"seat": 2, "least": 10_000, "most": 10_000, "step": 50},
    ]
    assert table.decide({1: 30_000})["hands"][0]["bets"]["play"]["stake"] == 30_000


def test_one_bad_decision_refuses_the_whole_call(table):
    table.sit(1, buy_in=5000)
    table.sit(2, 3, 4)
    deal_aces_to_seat_one_only(table)
    with changing_nothing():
        for bad, status, code, field in [
            (play(2, 3000), 422, "raise_needs_aces", ".amount"),
            (play(1, 950), 422, "invalid_play_amount", ".amount"),
            (play(1, 3050), 422, "invalid_play_amount", ".amount"),
            (play(1, 1025), 422, "invalid_play_amount", ".amount"),
            (play(1, 3000), 409, "insufficient_stack", ".amount"),
            (play(4), 409, "no_bet", ".seat"),
            (play(1, 0), 422, "invalid_field", ""),
            ({"seat": 1, "action": "fold", "amount": 1000}, 422, "invalid_field", ""),
            ({"seat": 1, "action": "raise"}, 422, "invalid_field", ".action"),
        ]:
            assert refused(table, play(3), bad) == (status, code, f"decisions.1{field}")
        assert refused(table, play(1), play(1)) == (422, "duplicate_seat", "decisions")
    table.decide({2: 0})
    with changing_nothing():
        assert refused(table, play(3), play(2)) == (409, "already_decided", "decisions.1.seat")


def test_each_step_is_refused_in_every_other_phase(pit, table):
    steps = {
        "wagers": {"wagers": [{"seat": 1, "ante": 500, "super_bonus": 500}]},
        "repeat-wagers": {},
        "deal": {},
        "cancel": {},
        "decisions": {"decisions": [play(1)]},
        "cards": {"dealer": "2c 3c 4c 5c 6c"},
    }

    def refuses(*names, number=1):
        with changing_nothing():
            for name in names:
                path = f"{table.path}/rounds/{number}/{name}"
                assert table.dealer.refused("POST", path, **steps[name])["code"] == "wrong_phase"

    tasks = pit.hold_tasks()
    table.sit(1)
    table.open_round()
    table.bet()
    refuses("decisions", "cards")
    table.dealer.post(f"{table.round_path}/deal")
    refuses(*steps.keys() - {"decisions"})
    table.decide({1: 0})
    refuses(*steps)
    assert table.dealer.refused("POST", f"{table.path}/rounds")["code"] == "round_in_progress"
    tasks.pop()()
    refuses(*steps)
    # A late call for round 1 must not land on round 2.
    table.open_round()
    refuses(*steps)
    assert table.dealer.refused("POST", f"{table.path}/rounds/3/deal")["code"] == "unknown_round"


def test_a_client_seed_is_at_most_64_printable_ascii_characters(table):
    table.sit(1)
    table.open_round()
    table.bet()
    deal = f"{table.round_path}/deal"
    for bad in ("x" * 65, "é", "two\nlines", "ends\n", 7):
        assert table.dealer.refused("POST", deal, client_seed=bad)["field"] == "client_seed"
    longest = " |~" + "x" * 61
    assert table.dealer.post(deal, client_seed=longest)["shuffle"]["client_seed"] == longest


def test_the_timer_plays_1x_or_folds_for_absent_players_and_says_so(pit):
    table = pit.open_table("C4-01", decision_seconds=30)
    table.sit(1, 2, 3)
    table.rig_next_round(
        lambda held, _: held[1] >= PAIR_OF_ACES and held[2] < WEAKEST_PLAY, (1, 2, 3)
    )
    assert table.deal()["decide_by"] == "2026-03-02T12:00:30Z"
    table.decide({3: 1000})
    pit.wait(seconds=29)
    assert sweep(lambda: pit.now) == []
    pit.wait(seconds=1)
    assert [round_.number for round_ in sweep(lambda: pit.now)] == [1]

    hands = table.dealer.get(table.round_path)["hands"]
    assert [(hand["action"], hand["by_timer"]) for hand in hands] == [
        ("play", True),
        ("fold", True),
        ("play", False),
    ]
    assert hands[0]["bets"]["play"]["stake"] == 1000
    assert [event.actor for event in events("decisions_made")] == ["dealer-c4-01", "system:timer"]
    assert pit.reconcile() == []


def test_without_a_timer_a_round_waits_for_its_players(pit, table):
    table.sit(1)
    table.deal()
    pit.wait(hours=3)
    with changing_nothing():
        assert sweep(lambda: pit.now) == []
