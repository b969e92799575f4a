from casino.staff.rights import Role
from tests.evidence import cause, changing_nothing, events
from tests.games.examples import WORKED_HANDS
from tests.pit import DEALER_STRAIGHT, FLUSH, LIMITS, PAIR_OF_EIGHTS

BETS = ("ante", "play", "super_bonus", "queens_up")


def at_showdown(table, plays):
    table.sit(*plays)
    table.deal()
    return table.decide(plays)


def cards(hands=None, **dealer):
    entered = [{"seat": seat, "cards": held} for seat, held in (hands or {}).items()]
    return {"hands": entered, **dealer}


def enter(table, hands=None, **dealer):
    return table.dealer.post(f"{table.round_path}/cards", **cards(hands, **dealer))


def nets(hand):
    return tuple(hand["bets"].get(name, {"net": 0})["net"] for name in BETS)


def test_the_worked_hands_pay_as_published_and_reach_the_report(pit, live_table):
    live_table.sit(1)
    for case, (player, dealer, play, expected) in WORKED_HANDS.items():
        settled = live_table.play_cards({1: player}, dealer, plays={1: 100 * play})
        assert nets(settled["hands"][0]) == tuple(100 * net for net in expected), case
    report = pit.pit_boss.get("reports/house-win")
    assert [report["bets"][name]["win"] for name in BETS] == [1000, -12_000, -245_000, -75_000]
    assert (report["win"], live_table.stacks()) == (-331_000, {1: 431_000})
    assert pit.reconcile() == []


def test_a_settled_round_explains_each_bet(live_table):
    live_table.sit(1)
    settled = live_table.play_cards({1: FLUSH}, "Qd Js 9s 6d 2c", plays={1: 3000})
    [hand], dealer = settled["hands"], settled["dealer"]
    assert (dealer["category"], dealer["qualifies"]) == ("high_card", False)
    assert (hand["category"], hand["net"]) == ("flush", 6500)
    assert {name: tuple(bet.values()) for name, bet in hand["bets"].items()} == {
        "ante": (1000, "push", 0, "dealer did not qualify"),
        "play": (3000, "win", 3000, "dealer did not qualify"),
        "super_bonus": (1000, "win", 1500, "flush pays 3:2"),
        "queens_up": (500, "win", 2000, "flush pays 4:1"),
    }


def test_real_cards_have_no_shuffle_record_and_pass_over_a_client_seed(live_table):
    live_table.sit(1)
    live_table.open_round()
    live_table.bet()
    dealt = live_table.dealer.post(f"{live_table.round_path}/deal", client_seed="lucky")
    assert dealt["shuffle"] == dict.fromkeys(("version", "commitment", "client_seed", "seed"))


def test_an_odd_payout_rounds_up_to_the_smallest_chip_that_the_round_opened_with(pit, live_table):
    live_table.sit(1)
    live_table.deal(ante=550)
    pit.pit_boss.patch(live_table.path, limits=LIMITS | {"smallest_chip": 500})
    live_table.decide({1: 550})
    enter(live_table, {1: FLUSH}, dealer=DEALER_STRAIGHT)
    assert nets(live_table.state()["round"]["hands"][0]) == (550, 550, 850, 2000)
    assert pit.reconcile() == []


def test_cards_come_seat_by_seat_and_can_be_corrected_until_the_last_is_in(pit, live_table):
    decided = at_showdown(live_table, {1: 1000, 2: 1000, 3: 0})
    assert (decided["status"], decided["hands"][0]["cards"]) == ("showdown", None)
    assert enter(live_table, {1: PAIR_OF_EIGHTS})["entered"] == {"dealer": False, "seats": [1]}
    assert enter(live_table, dealer="9♣ 10♦ J♠️ qd 3S")["status"] == "showdown"
    live_table.dealer = pit.hire("relief", Role.DEALER, live_table.code)
    pit.pit_boss.post(f"{live_table.path}/dealer", dealer="relief")
    assert enter(live_table, {1: ["2h", "6H", "9♥", "jh", "Kc"]})["status"] == "showdown"
    assert enter(live_table, {2: PAIR_OF_EIGHTS})["status"] == "resolving"

    settled = live_table.state()["round"]
    assert settled["dealer"]["cards"] == DEALER_STRAIGHT.split()
    assert [(hand["cards"], hand["net"]) for hand in settled["hands"]] == [
        (FLUSH.split(), 5500),
        (PAIR_OF_EIGHTS.split(), -3500),
        (None, -2500),
    ]
    entries = events("round_settled")[0].data["entries"]
    assert [(each["seat"], " ".join(each["cards"]), each["actor"]) for each in entries] == [
        (1, PAIR_OF_EIGHTS, "dealer-c4-02"),
        (0, DEALER_STRAIGHT, "dealer-c4-02"),
        (1, FLUSH, "relief"),
        (2, PAIR_OF_EIGHTS, "relief"),
    ]
    late = live_table.dealer.refused("POST", f"{live_table.round_path}/cards", **cards({3: FLUSH}))
    assert (late["code"], pit.reconcile()) == ("wrong_phase", [])


def test_bad_cards_are_refused_by_name_and_seat(live_table):
    def refused(hands=None, **dealer):
        path = f"{live_table.round_path}/cards"
        problem = live_table.dealer.refused("POST", path, **cards(hands, **dealer))
        return problem["code"], problem["detail"].partition(". ")[0]

    at_showdown(live_table, {1: 1000, 2: 1000})
    enter(live_table, {1: FLUSH})
    with changing_nothing():
        assert [
            refused({2: "Kc 3h Th 4c 8h"}),
            refused(dealer="9h Td Js Qd 3s"),
            refused({2: "8c 8c Th 4c 8h"}),
            refused({2: "8c 3h Th 4c"}),
            refused(dealer=f"{DEALER_STRAIGHT} 2d"),
            refused({2: "8c 3h Th 4c 1x"}),
            refused({3: PAIR_OF_EIGHTS}),
            refused(),
        ] == [
            ("duplicate_card", "Kc is entered for seat 1 and seat 2"),
            ("duplicate_card", "9h is entered for the dealer and seat 1"),
            ("duplicate_card", "8c is entered twice for seat 2"),
            ("wrong_hand_size", "Enter exactly 5 cards for seat 2, not 4."),
            ("wrong_hand_size", "Enter exactly 5 cards for the dealer, not 6."),
            ("unknown_card", "'1x' is not a card"),
            ("no_bet", "Seat 3 has no bet in this round."),
            ("no_cards", "Enter the dealer's cards or a seat's."),
        ]


def test_a_raise_without_aces_is_cut_to_1x_whether_it_wins_or_loses(pit, live_table):
    live_table.sit(1, 2, 3)
    hands = {1: PAIR_OF_EIGHTS, 2: "Ks Kd 2c 4d 7s", 3: "As Ad 2d 5c 7d"}
    settled = live_table.play_cards(hands, "Qs Qd 9c 6s 2s", plays={1: 3000, 2: 2000, 3: 3000})
    assert [hand["bets"]["play"]["net"] for hand in settled["hands"]] == [-1000, 1000, 3000]
    assert live_table.stacks() == {1: 96_500, 2: 102_500, 3: 104_500}
    raised = pit.auditor.get("reports/exceptions", kind="play_cut")["results"]
    assert [(alert["seat"], alert["amount"]) for alert in raised] == [(1, 2000), (2, 1000)]
    assert pit.reconcile() == []


def test_a_misdeal_exposed_card_or_shuffler_fault_is_a_void_with_that_reason(pit, live_table):
    live_table.sit(1)
    for reason in ("misdeal", "exposed_card", "shuffler_fault"):
        live_table.deal()
        live_table.decide({1: 3000})
        enter(live_table, {1: FLUSH})
        voided = live_table.dealer.post(
            f"{live_table.round_path}/void", reason=reason, cosigner=pit.pit_boss.signature
        )
        assert (voided["status"], voided["void"]["reason"]) == ("void", reason)
    assert (live_table.stacks(), pit.reconcile()) == ({1: 100_000}, [])


def test_a_mispay_shows_at_once_and_explains_the_short_tray(pit, live_table):
    live_table.sit(1)
    live_table.play_cards({1: FLUSH})
    path = f"{live_table.round_path}/payments"
    paid = [
        {"seat": 1, "bet_type": "ante", "net": 1000},
        {"seat": 1, "bet_type": "super_bonus", "net": 2000},
    ]
    [mispay] = live_table.dealer.post(path, payments=paid)["results"]
    assert (mispay["kind"], mispay["bet_type"], mispay["win"]) == ("mispay", "super_bonus", -500)
    assert live_table.stacks() == {1: 106_000}
    with changing_nothing():
        again = live_table.dealer.refused("POST", path, payments=paid)
    assert cause(again) == (409, "mispay_already_recorded", "payments.1.bet_type")

    live_table.close()
    [line] = pit.auditor.get("reports/master-game")["results"]
    assert (line["game_win"], line["win"], line["over_short"]) == (-5500, -6000, -500)
    assert pit.reconcile() == []
