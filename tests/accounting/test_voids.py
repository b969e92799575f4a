from games.cards import card_names
from games.shuffle import commitment_to
from tests.books import alerts, balances, pick, play_a_winner_and_a_loser, void
from tests.pit import BANK, DEALER_STRAIGHT, FLUSH, PAIR_OF_EIGHTS


def test_a_void_returns_every_stake_reveals_the_seed_and_happens_once(pit, table):
    table.sit(1, 2)
    seed, deal = table.rig_next_round(lambda hands, dealer: dealer > max(hands.values()), (1, 2))
    table.deal()
    table.decide({1: 1000})
    before = pit.auditor.get("reports/house-win")

    voided = void(table)

    assert pick(voided["shuffle"], "seed", "commitment") == (seed.hex(), commitment_to(seed))
    assert pick(voided["void"], "voided_by", "approved_by") == ("pit_boss", table.dealer.username)
    assert voided["void"]["would_be"]["cards"]["dealer"] == card_names(deal.dealer)
    again = {"reason": "other", "cosigner": pit.manager.signature}
    assert (
        pit.pit_boss.refused("POST", f"{table.round_path}/void", **again)["code"] == "wrong_phase"
    )
    assert table.stacks() == {1: 100_000, 2: 100_000}
    assert balances(table)["tray"] == BANK - 200_000
    assert pit.auditor.get("reports/house-win") == before
    assert pit.reconcile() == []


def test_voiding_a_round_that_the_house_was_losing_shows(pit, table):
    table.sit(1)
    table.rig_next_round(lambda hands, dealer: hands[1] > dealer)
    cards = table.deal()["hands"][0]["cards"]

    would_be = void(table, "dispute")["void"]["would_be"]

    assert would_be["cards"]["hands"] == {"1": cards}
    assert would_be["nets"]["1"]["ante"] in (0, 1000)
    assert would_be["win"] == -sum(would_be["nets"]["1"].values()) < 0
    assert alerts(pit) == [("round_voided", would_be["win"])]


def test_real_cards_give_a_would_be_result_only_if_they_were_all_entered(pit, live_table):
    live_table.sit(1, 2)
    live_table.deal()
    live_table.decide({1: 1000, 2: 1000})
    hands = [{"seat": 1, "cards": FLUSH}]
    live_table.dealer.post(f"{live_table.round_path}/cards", dealer=DEALER_STRAIGHT, hands=hands)

    assert void(live_table)["void"]["would_be"] is None

    assert live_table.stacks() == {1: 100_000, 2: 100_000}
    assert live_table.play_cards({1: PAIR_OF_EIGHTS})["number"] == 2
    assert pit.reconcile() == []


def test_a_void_needs_a_live_round_a_reason_and_a_supervisor(pit, live_table):
    play_a_winner_and_a_loser(live_table)
    settled = f"{live_table.round_path}/void"
    live_table.deal()
    live, good = f"{live_table.round_path}/void", {"cosigner": pit.pit_boss.signature}

    for path, body, code in [
        (settled, good | {"reason": "misdeal"}, "wrong_phase"),
        (live, good, "missing_field"),
        (live, {"reason": "misdeal"}, "missing_field"),
        (live, {"reason": "misdeal", "cosigner": pit.auditor.signature}, "wrong_cosigner"),
    ]:
        assert live_table.dealer.refused("POST", path, **body)["code"] == code
    assert balances(live_table)["escrow"] == 5000


def test_a_large_award_is_paid_but_holds_the_next_deal_for_a_supervisor(pit):
    table = pit.open_table("C4-02", kind="live", hold_awards_above=5500)
    play_a_winner_and_a_loser(table)
    assert table.state()["held_round"] is None

    table.play_cards({1: FLUSH}, queens_up=1000)
    acknowledge = f"{table.round_path}/acknowledge"
    assert table.stacks()[1] == 113_000
    assert alerts(pit) == [("large_award", 7500)]
    table.open_round()
    table.bet()
    assert table.dealer.refused("POST", f"{table.round_path}/deal")["code"] == "award_held"
    assert table.dealer.refused("POST", acknowledge)["code"] == "cosigner_required"
    problem = table.dealer.refused("POST", acknowledge, cosigner=pit.cashier.signature)
    assert problem["code"] == "wrong_cosigner"

    table.dealer.post(acknowledge, cosigner=pit.pit_boss.signature)

    assert table.dealer.post(f"{table.round_path}/deal")["status"] == "deciding"
    assert alerts(pit) == []
