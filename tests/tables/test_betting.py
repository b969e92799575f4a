from tests.evidence import cause, changing_nothing, events
from tests.pit import LIMITS


def stakes(round_):
    return {
        hand["seat"]: {name: bet["stake"] for name, bet in hand["bets"].items()}
        for hand in round_["hands"]
    }


def wager(seat=1, ante=1000, **changes):
    return {"seat": seat, "ante": ante, "super_bonus": ante, **changes}


def refused(table, *wagers):
    return cause(table.dealer.refused("POST", f"{table.round_path}/wagers", wagers=wagers))


def set_limits(table, spare_seated=False, **limits):
    return table.pit.pit_boss.patch(table.path, limits=LIMITS | limits, spare_seated=spare_seated)


def minimums(table):
    return [seat["ante_min"] for seat in table.state()["seats"] if seat["stack"] is not None]


def test_bets_can_be_changed_and_withdrawn_until_the_deal(pit, table):
    table.sit(1, 2, 3)
    table.open_round()
    table.bet()
    assert table.stacks() == {1: 97_500, 2: 97_500, 3: 97_500}
    table.bet(1, ante=10_000, queens_up=0)
    table.bet(2, ante=0, queens_up=0)
    withdrawn = table.dealer.call("DELETE", f"{table.round_path}/wagers/3")
    assert stakes(withdrawn) == {1: {"ante": 10_000, "super_bonus": 10_000}}
    assert table.stacks() == {1: 80_000, 2: 100_000, 3: 100_000}
    assert len(events("wagers_placed")) == 4

    assert stakes(table.dealer.post(f"{table.round_path}/deal")) == stakes(withdrawn)
    table.decide({1: 0})
    assert pit.reconcile() == []


def test_a_repeat_is_the_players_own_last_bet_and_never_the_seats(table):
    table.sit(1, 2, 3, 4)
    table.play(1, 2, 3)
    table.play(1, ante=2000, queens_up=0)
    table.dealer.post(f"{table.path}/seats/3/leave")
    table.sit(3)
    table.open_round()
    repeat = f"{table.round_path}/repeat-wagers"
    assert table.dealer.refused("POST", repeat, seats=[1, 3])["code"] == "nothing_to_repeat"
    assert stakes(table.dealer.post(repeat)) == {
        1: {"ante": 2000, "super_bonus": 2000},
        2: {"ante": 1000, "super_bonus": 1000, "queens_up": 500},
    }


def test_one_bad_bet_refuses_the_whole_call(table):
    table.sit(1, 2)
    table.sit(3, buy_in=2950)
    table.open_round()
    table.bet(1, 2)
    with changing_nothing():
        for bad, status, code, field in [
            (wager(2, super_bonus=500), 422, "unequal_super_bonus", "super_bonus"),
            (wager(2, 450), 422, "below_minimum", "ante"),
            (wager(2, 10_050), 422, "above_maximum", "ante"),
            (wager(2, 525), 422, "not_whole_chips", "ante"),
            (wager(2, 0, queens_up=500), 422, "below_minimum", "ante"),
            (wager(2, queens_up=450), 422, "below_minimum", "queens_up"),
            (wager(2, queens_up=10_050), 422, "above_maximum", "queens_up"),
            (wager(2, queen_up=500), 422, "unknown_field", "queen_up"),
            ({"seat": 2, "ante": 1000}, 422, "missing_field", "super_bonus"),
            (wager(3, 1500), 409, "insufficient_stack", "ante"),
            (wager(3, 1000), 409, "too_little_for_play", "ante"),
            (wager(4), 409, "seat_empty", "seat"),
            (wager(7), 404, "unknown_seat", "seat"),
            *[
                (wager(2, amount), 422, "invalid_field", "ante")
                for amount in (1000.0, 1000.5, "1000", True, None, -1000, 10**10 + 1, 10**30)
            ],
        ]:
            assert refused(table, wager(1, 2000), bad) == (status, code, f"wagers.1.{field}")
        assert refused(table, wager(1), wager(1)) == (422, "duplicate_seat", "wagers")
        assert refused(table) == refused(table, *[wager()] * 8) == (422, "invalid_field", "wagers")


def test_a_stack_that_just_covers_the_play_bet_is_enough(table):
    table.sit(1, buy_in=3500)
    table.open_round()
    table.bet(ante=500)
    table.bet(ante=1000)
    assert table.stacks() == {1: 1000}


def test_a_dealer_cancels_only_a_round_without_bets(table):
    table.sit(1)
    table.open_round()
    table.bet()
    assert table.dealer.refused("POST", f"{table.round_path}/cancel")["code"] == "bets_placed"
    table.bet(ante=0, queens_up=0)
    assert table.dealer.refused("POST", f"{table.round_path}/deal")["code"] == "no_bets"
    cancelled = table.dealer.post(f"{table.round_path}/cancel")
    assert (cancelled["status"], cancelled["void"]["reason"]) == ("void", "cancelled")
    assert table.open_round()["number"] == 2


def test_a_raised_minimum_waits_for_the_next_round(table):
    table.sit(1)
    table.open_round()
    set_limits(table, ante_min=1500)
    assert table.bet(ante=500)["limits"] == LIMITS
    table.dealer.post(f"{table.round_path}/deal")
    table.decide({1: 0})
    assert table.open_round()["limits"]["ante_min"] == 1500
    assert refused(table, wager(1, 1450)) == (422, "below_minimum", "wagers.0.ante")


def test_spared_players_keep_their_minimum_until_they_leave(table):
    table.sit(1)
    set_limits(table, ante_min=1000, spare_seated=True)
    table.sit(2)
    set_limits(table, ante_min=2500, spare_seated=True)
    table.sit(3)
    assert minimums(table) == [500, 1000, 2500]
    assert table.play(1, ante=500)["status"] == "settled"
    table.open_round()
    assert refused(table, wager(2, 500))[1] == refused(table, wager(3, 1000))[1] == "below_minimum"
    table.dealer.post(f"{table.path}/seats/1/leave")
    table.sit(1)
    assert minimums(table) == [2500, 1000, 2500]


def test_spared_players_stay_spared_when_only_a_maximum_changes(table):
    table.sit(1)
    set_limits(table, ante_min=1000, spare_seated=True)
    set_limits(table, ante_min=1000, ante_max=20_000)
    assert minimums(table) == [500]
    set_limits(table, ante_min=1500)
    assert minimums(table) == [1500]


def test_a_repeat_may_skip_and_name_the_seats_that_it_cannot_serve(pit, table):
    _, short, barred = table.sit(1, 2, 3, buy_in=10_000)
    table.deal()
    table.decide({1: 0, 2: 0, 3: 0})
    table.dealer.post(f"{table.path}/seats/{short['seat']}/tip", amount=7000)
    pit.pit_boss.post("exclusions", player=barred["player"], kind="barred")
    table.sit(4)
    table.open_round()
    repeat = f"{table.round_path}/repeat-wagers"
    assert table.dealer.refused("POST", repeat)["code"] == "insufficient_stack"

    repeated = table.dealer.post(repeat, skip_refused=True)

    assert list(stakes(repeated)) == [1]
    assert [(each["seat"], each["code"]) for each in repeated["skipped"]] == [
        (2, "insufficient_stack"),
        (3, "player_excluded"),
        (4, "nothing_to_repeat"),
    ]
    assert "refused a bet" in pit.pit_boss.get("alerts")["results"][0]["detail"]
    nobody = table.dealer.refused("POST", repeat, skip_refused=True)
    assert all(f"Seat {seat}" in nobody["detail"] for seat in (2, 3, 4))
    assert pit.reconcile() == []


def test_a_round_opens_with_its_first_bets_or_not_at_all(pit, table):
    table.sit(1)
    rounds = f"{table.path}/rounds"
    with changing_nothing():
        too_low = table.dealer.refused("POST", rounds, wagers=[wager(1, 450)])
        nothing = table.dealer.refused("POST", rounds, repeat={"skip_refused": True})
    assert (too_low["field"], nothing["code"]) == ("wagers.0.ante", "nothing_to_repeat")

    for opening in ({"wagers": [wager()]}, {"repeat": {}}):
        opened = table.dealer.post(rounds, **opening)
        assert stakes(opened) == {1: {"ante": 1000, "super_bonus": 1000}}
        table.number = opened["number"]
        table.dealer.post(f"{table.round_path}/deal")
        table.decide({1: 0})
    assert (table.number, pit.reconcile()) == (2, [])


def test_a_table_says_why_an_action_is_unavailable_and_how_long_is_left(pit):
    table = pit.open_table("C4-03", decision_seconds=30)
    table.sit(1)
    [close] = [each for each in table.state()["unavailable"] if each["action"] == "close"]
    assert (close["code"], table.state()["seconds_to_decide"]) == ("players_seated", None)
    table.deal()
    pit.wait(seconds=12)
    assert table.state()["seconds_to_decide"] == 18
