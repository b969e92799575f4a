"""The watch on real tables: what it finds, and what it does when the record changes."""

import threading

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import connection, transaction

from casino.audit.actors import Actor
from casino.ops import start_up
from casino.protection import logs, watching
from casino.protection.models import Case, Cursor, Pair, Standing, WatchedHand
from casino.tables.state import at_table
from games.cards import card_names
from tests.database import tamper
from tests.games.protection import people
from tests.games.protection.people import THREE_CARD, knowing_all, simple
from tests.pit import DEALER_STRAIGHT, FLUSH, PAIR_OF_EIGHTS
from tests.protection.floor import amend, cases, play, read

RICH = 500_000


@pytest.fixture(autouse=True)
def _quick_flags(settings):
    """Every round here is really played, so a low level saves time."""
    settings.CASINO_FALSE_FLAG_ODDS = 100


def enrol(pit, *names):
    return [pit.pit_boss.post("players", name=name)["id"] for name in names]


def peaks():
    return dict(Standing.objects.values_list("inquiry", "peak"))


def test_a_cheat_is_followed_across_tables_days_and_a_merge_and_cleared_by_its_undoing(
    pit, settings
):
    settings.CASINO_FALSE_FLAG_ODDS = 3000
    ann, twin = enrol(pit, "Ann Lee", "Anne Lee")
    first, second = (pit.open_table(code, kind="live") for code in ("A", "B"))
    first.sit(1, player=ann, buy_in=RICH)
    first.sit(2, buy_in=RICH)
    play(first, {1: knowing_all, 2: simple}, 9)
    pit.wait(days=1)
    second.sit(1, player=twin, buy_in=RICH)
    play(second, {1: knowing_all}, 9, seed=2)
    assert cases(pit) == []

    pit.pit_boss.post(f"players/{twin}/merge", into=ann)
    [case] = cases(pit)
    assert (case["kind"], case["player"], case["display_name"]) == ("hole_cards", ann, "Ann Lee")
    whole = read(pit, case)
    assert whole["hands"] == 18
    assert whole["dealers"].keys() == {"dealer-a", "dealer-b"}
    assert whole["peak"] == pytest.approx(peaks()[f"hole_cards {ann}"])

    pit.pit_boss.post(f"players/{twin}/unmerge", reason="Sisters", cosigner=pit.manager.signature)
    assert [(each["id"], each["stands"]) for each in cases(pit)] == [(case["id"], False)]
    assert read(pit, case)["shows"][0].startswith("Nothing, as the hands now stand")


def test_a_stay_that_is_moved_takes_its_evidence_to_the_right_player(pit, live_table):
    wrong, right = enrol(pit, "Ann Lee", "Bo Larsen")
    live_table.sit(1, player=wrong, buy_in=RICH)
    play(live_table, {1: knowing_all}, 22)
    assert [each["player"] for each in cases(pit)] == [wrong]
    amend(live_table, "player_seated", {"player": right})
    assert {each["player"]: each["stands"] for each in cases(pit)} == {right: True, wrong: False}


def test_amended_cards_are_the_ones_that_count(pit, live_table):
    live_table.sit(1, buy_in=RICH)
    for rank in "2345":
        quads = " ".join(rank + suit for suit in "cdhs")
        live_table.play_cards({1: f"{quads} Ah"}, dealer="9c Td Js Qd 7s", queens_up=0)
    [case] = cases(pit, kind="keyed_hands")
    assert case["dealer"] == live_table.dealer.username
    for nth in range(3):
        amend(
            live_table, "round_settled", {"hands": [{"seat": 1, "cards": PAIR_OF_EIGHTS}]}, nth=nth
        )
    assert [each["stands"] for each in cases(pit, kind="keyed_hands")] == [False]
    assert read(pit, case)["flagged_at"] is None
    assert "it said: It looks as if, with dealer-c4-02 dealing," in read(pit, case)["shows"][-1]


def test_the_same_fifteen_cards_six_rounds_running_open_one_case_on_the_deck(
    pit, live_table, settings
):
    settings.CASINO_FALSE_FLAG_ODDS = 10_000
    live_table.sit(1, 2, buy_in=RICH)
    play(live_table, {1: simple, 2: simple}, 6, shuffle=people.same_top(15)())
    [case] = cases(pit)
    assert (case["kind"], case["table"], case["gaming_day"]) == ("deck", "C4-02", pit.today)
    whole = read(pit, case)
    assert "the deck repeats the cards of the round before" in whole["shows"][0]
    assert (whole["flagged_at"], whole["key_rounds"][0]["factor"]) == (4, None)


def test_overpaying_one_player_is_flagged_but_not_a_dealer_who_overpays_everyone(pit):
    def overpay(code, seats_in_round):
        table = pit.open_table(code, kind="live")
        friend = table.sit(1, 2, 3, buy_in=RICH)[0]["player"]
        for seed in range(6):
            play(table, dict.fromkeys((1, 2, 3), lambda view: 0), 1, seed=seed)
            pushed = [{"seat": seat, "bet_type": "ante", "net": 0} for seat in seats_in_round]
            table.dealer.post(f"{table.round_path}/payments", payments=pushed)
        return table, friend

    overpay("SLOPPY", (1, 2, 3))
    table, friend = overpay("CROOKED", (1,))
    [case] = cases(pit)
    assert (case["kind"], case["player"], case["dealer"]) == ("favours", friend, "dealer-crooked")
    assert read(pit, case)["cost"]["by_changes"] == 6000
    for nth in range(5):
        amend(table, "mispay_recorded", {"net": -1000}, nth=nth)
    assert [each["stands"] for each in cases(pit)] == [False]


def test_voids_corrections_and_amendments_are_favours_only_if_they_go_the_players_way(pit, table):
    live = pit.open_table("LIVE", kind="live")
    [player] = enrol(pit, "Ann Lee")
    for each in (table, live):
        each.sit(1, player=player, buy_in=RICH)
    signed = {"cosigner": pit.pit_boss.signature}
    for wanted in (
        lambda held, dealer: held[1] < 0x10000 < dealer,
        lambda held, d: held[1] > 0x50000 > d,
    ):
        table.rig_next_round(wanted)
        table.deal()
        table.dealer.post(f"{table.round_path}/void", reason="misdeal", **signed)

    def correct(net):
        bets = [{"seat": 1, "bet_type": "ante", "net": net}]
        live.dealer.post(f"{live.round_path}/corrections", bets=bets, reason="Dispute", **signed)

    live.play_cards({1: FLUSH})
    live.dealer.post(
        f"{live.round_path}/payments", payments=[{"seat": 1, "bet_type": "ante", "net": 0}]
    )
    correct(1000)
    live.play_cards({1: PAIR_OF_EIGHTS})
    correct(0)
    live.play_cards({1: PAIR_OF_EIGHTS})
    amend(live, "round_settled", {"wagers": [{"seat": 1, "ante": 0, "super_bonus": 0}]}, nth=2)
    live.deal()
    live.decide({1: 1000})
    live.dealer.post(f"{live.round_path}/void", reason="other", **signed)

    hands = pit.pit_boss.get(f"players/{player}/rounds", changed=True)["results"]
    told = {
        (hand["table"], hand["round_number"]): (
            [c["kind"] for c in hand["changes"]],
            hand["favoured"],
        )
        for hand in hands
    }
    assert told == {
        ("C4-01", 1): (["void"], True),
        ("C4-01", 2): (["void"], False),
        ("LIVE", 1): (["mispay", "correction"], False),
        ("LIVE", 2): (["correction"], True),
        ("LIVE", 3): (["amendment"], True),
        ("LIVE", 4): (["void"], True),
    }


def test_batches_of_any_size_and_a_fresh_start_all_come_to_the_same_evidence(pit, monkeypatch):
    [player] = enrol(pit, "Ann Lee")
    tables = [pit.open_table(code, kind="live", rule_set="three-card") for code in "AB"]
    for table in tables:
        table.sit(1, 2, player=player, buy_in=RICH)
        table.sit(3, buy_in=RICH)
    seats = {1: people.seeing_one, 2: people.sloppy, 3: simple}
    for seed in range(10):
        play(tables[seed % 2], seats, 1, seed=seed, rules=THREE_CARD, folds_entered=False)
        watching.catch_up(pit.now)
    as_it_went = peaks(), dict(Standing.objects.values_list("inquiry", "evidence"))
    for batch in (1, 1000):
        for model in (Cursor, WatchedHand, Pair, Standing):
            model.objects.all().delete()
        monkeypatch.setattr(logs, "BATCH_EVENTS", batch)
        watching.catch_up(pit.now)
        assert (peaks(), dict(Standing.objects.values_list("inquiry", "evidence"))) == as_it_went
    assert Standing.objects.get(pk=f"hole_cards {player}").evidence["rounds"] <= 10


def test_a_round_that_is_read_late_takes_its_place_in_the_order_of_play(pit):
    [player] = enrol(pit, "Ann Lee")
    early, late = (pit.open_table(code, kind="live") for code in "AB")
    for table in (early, late):
        table.sit(1, player=player, buy_in=RICH)
    play(late, {1: knowing_all}, 3)
    watching.catch_up(pit.now)
    pit.wait(minutes=-10)
    play(early, {1: people.at_random}, 3, seed=2)
    watching.catch_up(pit.now)
    kept = Standing.objects.get(pk=f"hole_cards {player}").evidence
    Standing.objects.all().delete()
    pit.pit_boss.post(f"players/{enrol(pit, 'Bo')[0]}/merge", into=player)
    watching.catch_up(pit.now)
    assert Standing.objects.get(pk=f"hole_cards {player}").evidence == kept


def test_a_batch_that_dies_is_read_again_and_counts_once(pit, live_table, monkeypatch):
    live_table.sit(1, buy_in=RICH)
    play(live_table, {1: knowing_all}, 22)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(logs, "move_cursors", lambda numbers: 1 / 0)
        watching.catch_up(pit.now)
    assert not Case.objects.exists()
    [case] = cases(pit)
    assert read(pit, case)["hands"] == 22


def test_a_damaged_round_does_not_stop_the_watch(pit, live_table, caplog):
    live_table.sit(1, buy_in=RICH)
    play(live_table, {1: simple}, 3)
    assert tamper(
        "UPDATE audit_event SET data = data - 'cards' "
        "WHERE kind = 'round_settled' AND round_number = 2"
    )
    watching.catch_up(pit.now)
    assert sorted(WatchedHand.objects.values_list("round_number", flat=True)) == [1, 3]
    assert "C4-02 round 2 cannot be read" in caplog.text


def in_another_thread(work):
    results = []

    def run():
        results.append(work())
        connection.close()

    thread = threading.Thread(target=run)
    thread.start()
    thread.join()
    return results


def test_the_watch_and_play_never_wait_for_each_other_and_two_watchers_take_turns(pit, live_table):
    live_table.sit(1, buy_in=RICH)
    watching.catch_up(pit.now)
    live_table.play_cards({1: FLUSH})
    with at_table(live_table.code, by=Actor("pit_boss"), now=pit.now):
        assert in_another_thread(lambda: watching.watch_batch(pit.now)) == [True]
    live_table.play_cards({1: PAIR_OF_EIGHTS})
    with transaction.atomic():
        assert watching.watch_batch(pit.now)
        assert in_another_thread(lambda: watching.watch_batch(pit.now)) == [False]
        assert in_another_thread(lambda: live_table.play_cards({1: FLUSH})["number"]) == [3]
    dealers = WatchedHand.objects.values_list("dealer_cards", flat=True)
    assert [" ".join(card_names(cards)) for cards in dealers] == [DEALER_STRAIGHT] * 2


def test_readers_leave_the_work_to_the_worker_until_it_is_late(
    pit, live_table, settings, monkeypatch
):
    player = live_table.sit(1)[0]["player"]
    live_table.play_cards({1: FLUSH})
    settings.REDIS_URL = "redis://127.0.0.1:1"
    assert pit.pit_boss.get(f"players/{player}/rounds")["results"] == []
    pit.wait(seconds=31)
    with monkeypatch.context() as patch:
        patch.setattr(logs, "take_turn", lambda: False)
        assert pit.pit_boss.get("watch")["behind_since"] == "2026-03-02T12:00:00Z"
    assert len(pit.pit_boss.get(f"players/{player}/rounds")["results"]) == 1
    assert pit.pit_boss.get("watch")["behind_since"] is None


@pytest.mark.parametrize("odds", [0, 9, 10**13])
def test_no_server_starts_with_odds_that_the_watch_cannot_use(settings, odds):
    settings.CASINO_FALSE_FLAG_ODDS = odds
    with pytest.raises(ImproperlyConfigured, match="CASINO_FALSE_FLAG_ODDS must be from 10"):
        start_up.require_fit_to_serve()
