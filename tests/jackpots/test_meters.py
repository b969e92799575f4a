"""A meter is its reset and a share of every stake, and a hit takes it exactly once."""

import pytest

from accounting.models import Feed, HandPay, Jackpot
from tests import books
from tests.evidence import changing_nothing
from tests.games.examples import progressive
from tests.jackpots.playing import (
    BETS,
    DEALER,
    FOUR_ACES,
    FOUR_NINES,
    NOTHING,
    RESET,
    hit,
    linked_table,
    meter,
    miss,
    open_jackpot,
    play,
    signed,
)
from tests.pit import LIMITS, Person
from tests.racing import race
from tests.tables.crashes import next_settlement_crashes


@pytest.fixture
def first(pit):
    open_jackpot(pit)
    return linked_table(pit, "J-1")


def liability(pit):
    lines = pit.auditor.get("reports/journal", **books.ALL_DAYS)["results"]
    return sum(line["credit"] - line["debit"] for line in lines if line["account"] == "jackpot")


def deal_a_hit(table):
    """Up to the showdown. Returns the call that enters the cards."""
    table.deal(1, bets=BETS)
    table.decide({1: 500})
    entered = {"dealer": DEALER, "hands": [{"seat": 1, "cards": FOUR_ACES}]}
    return lambda: table.dealer.post(f"{table.round_path}/cards", **entered)


def awards():
    return list(HandPay.objects.order_by("number").values_list("from_meter", flat=True))


def test_stakes_at_every_table_raise_one_meter_and_fractions_carry_over(pit, tmp_path):
    open_jackpot(pit, contribution_basis_points=2050)
    live, shuffled = linked_table(pit, "J-1"), linked_table(pit, "J-2", kind="rng")
    miss(live)
    assert meter(pit) == RESET + 20
    shuffled.play(1, bets=BETS)
    assert meter(pit) == RESET + 41
    live.deal(bets=BETS)
    books.void(live)
    miss(live)

    won = hit(live)
    assert books.pick(won["bets"]["progressive"], "net", "from_meter") == (RESET + 2, RESET + 102)
    assert (meter(pit), won["hand_pay"]) == (RESET, 1)
    miss(live)
    assert (meter(pit), liability(pit)) == (RESET + 21, RESET + 20)
    report = pit.auditor.get("reports/house-win")
    before = report["bets"]["progressive"]["win"]
    assert report["progressive"] == {
        "before_meter": before,
        "contributions": 122,
        "seeded": 2 * RESET,
        "after_meter": before - 122 - 2 * RESET,
    }
    day = pit.today
    books.prove(pit, tmp_path)
    for table in (live, shuffled):
        table.close()
        assert books.shift_lines(table)[0]["over_short"] == 0
    pit.close_day(day)
    live.count_tray("open")
    live.sit(1, 2)
    assert hit(live)["bets"]["progressive"]["from_meter"] == RESET + 62
    for each in (day, pit.today):
        books.prove(pit, tmp_path, each)


def test_the_reserve_funds_the_reset_and_overflow_waits_for_the_next_meter(pit, tmp_path):
    open_jackpot(pit, reserve_basis_points=500, limit=RESET + 30)
    table = linked_table(pit, "J-1")
    miss(table)
    miss(table)
    figures = ("meter", "overflow", "reserve", "seed")
    assert books.pick(pit.auditor.get("jackpots/main"), *figures) == (RESET + 30, 10, 10, RESET)
    assert table.dealer.get("jackpots/main")["reserve"] is None
    assert hit(table)["bets"]["progressive"]["from_meter"] == RESET + 30
    assert books.pick(pit.auditor.get("jackpots/main"), *figures) == (RESET + 30, 20, 0, RESET - 20)
    assert liability(pit) == RESET + 50
    books.prove(pit, tmp_path)


def test_in_one_round_the_smaller_share_goes_first(pit, tmp_path):
    rules = progressive(awards={"four_aces": "100%", "four_of_a_kind": "10%", "flush": 800})
    pit.manager.post("rule-sets", **rules.as_document())
    open_jackpot(pit)
    table = linked_table(pit, "J-1", rule_set=rules.content_hash, override_reason="A trial")
    hands = play(table, {1: FOUR_ACES, 2: FOUR_NINES})["hands"]
    assert [hand["bets"]["progressive"]["from_meter"] for hand in hands] == [450_036, 50_004]
    books.amend(table, "round_settled", hands=[{"seat": 1, "cards": NOTHING}])
    assert meter(pit) == 450_036
    books.prove(pit, tmp_path)


def test_two_hits_at_the_same_instant_are_taken_in_turn(pit, first, tmp_path):
    second = linked_table(pit, "J-2")
    for _ in range(3):
        miss(first)
    race(
        deal_a_hit(first), deal_a_hit(second), pause_before=r"INSERT INTO audit_event.*jackpot_hit"
    )
    assert (awards(), meter(pit)) == ([RESET + 80, RESET + 20], RESET)
    books.prove(pit, tmp_path)


def test_without_the_jackpots_lock_both_hits_take_the_same_stakes(pit, first):
    second = linked_table(pit, "J-2")
    for _ in range(3):
        miss(first)
    race(
        deal_a_hit(first),
        deal_a_hit(second),
        pause_before=r'FROM "audit_chain".*\$main',
        without_lock='FROM "accounting_jackpot"',
    )
    assert awards() == [RESET + 80, RESET + 80]


def test_other_tables_play_on_while_a_hit_holds_the_jackpot(pit, first, tmp_path):
    second, seen = linked_table(pit, "J-2"), []

    def play_on():
        miss(second)
        seen.append((awards(), meter(pit)))

    race(deal_a_hit(first), play_on, pause_before='UPDATE "accounting_jackpot"')
    assert (seen, awards(), meter(pit)) == ([([], RESET + 20)], [RESET + 20], RESET + 20)
    books.prove(pit, tmp_path)


def test_a_task_that_dies_or_comes_twice_pays_one_hit(pit, first, tmp_path):
    enter_cards, tasks = deal_a_hit(first), pit.hold_tasks()
    enter_cards()
    with next_settlement_crashes(), pytest.raises(SystemError):
        tasks[0]()
    assert (awards(), meter(pit)) == ([], RESET)
    tasks[0]()
    tasks[0]()
    assert (awards(), meter(pit)) == ([RESET + 20], RESET)
    books.prove(pit, tmp_path)


@pytest.mark.parametrize("day_closes", [False, True])
def test_an_amendment_restores_the_meter_or_brings_in_a_hit(pit, first, tmp_path, day_closes):
    day, second = pit.today, linked_table(pit, "J-2")
    miss(first)
    hit(first)
    settled = books.last_event(first, "round_settled")
    miss(second)
    if day_closes:
        for table in (first, second):
            table.close()
        pit.close_day(day)
    amended = books.amend(first, settled, hands=[{"seat": 1, "cards": "As Ad Ah Kc 3d"}])
    assert books.pick(amended["moves"][-1], "kind", "amount") == ("jackpot_award", RESET + 60)
    kinds = [event["kind"] for event in pit.pit_boss.get("jackpots/main/log")["results"]]
    assert (kinds[1], kinds[-1]) == ("jackpot_hit", "jackpot_restored")
    assert meter(pit) == liability(pit) == RESET + 80
    assert pit.cashier.get("hand-pays/1")["status"] == "void"

    books.amend(first, settled, wagers=[{"seat": 2, "ante": 500, "super_bonus": 500}])
    assert meter(pit) == RESET + 60
    books.amend(first, settled, hands=[{"seat": 1, "cards": FOUR_ACES}])
    assert (pit.cashier.get("hand-pays/2")["from_meter"], meter(pit)) == (RESET + 60, RESET)
    for each in {day, pit.today}:
        books.prove(pit, tmp_path, each)


def test_a_stake_amended_away_comes_off_as_it_went_on_unless_it_has_been_won(pit, first, tmp_path):
    rounds, unstaked = [], [{"seat": 1, "ante": 500, "super_bonus": 500}]
    for _ in range(2):
        miss(first)
        rounds.append(books.last_event(first, "round_settled"))
    pit.manager.patch("jackpots/main", contribution_basis_points=2500, **signed(pit))
    books.amend(first, rounds[0], wagers=unstaked)
    assert meter(pit) == RESET + 20
    hit(first)
    books.amend(first, rounds[1], wagers=unstaked)
    assert meter(pit) == RESET
    pit.manager.patch(first.path, jackpot=None)
    closing = pit.manager.refused("POST", "jackpots/main/close", **signed(pit))
    assert "Hand pay 1" in closing["detail"]
    books.prove(pit, tmp_path)


def test_changing_moving_and_closing_never_lose_the_players_money(pit, first, tmp_path):
    open_jackpot(pit, "next", reset=5_000_000)
    assert pit.manager.patch("jackpots/next", reset=RESET, **signed(pit))["meter"] == RESET
    for _ in range(3):
        miss(first)
    first.deal(1, bets=BETS)
    changed = {"reset": 400_000, "contribution_basis_points": 2550}
    assert pit.manager.patch("jackpots/main", **changed, **signed(pit))["meter"] == RESET + 60
    books.void(first)
    miss(first)
    pit.manager.post("jackpots/main/move", into="next", amount=25, **signed(pit))
    assert (meter(pit), meter(pit, "next")) == (RESET + 60, RESET + 25)

    def refusal(method, path, **body):
        return pit.manager.refused(method, path, **body)["code"]

    assert refusal("POST", "jackpots/main/close", into="next", **signed(pit)) == "jackpot_in_use"
    assert refusal("PATCH", first.path, jackpot="next") == "cosigner_required"
    pit.manager.patch(first.path, jackpot="next", cosigner=pit.auditor.signature)
    assert refusal("POST", "jackpots/main/close", **signed(pit)) == "players_money_left"
    pit.manager.post("jackpots/main/close", into="next", **signed(pit))
    assert (meter(pit), meter(pit, "next"), liability(pit)) == (0, RESET + 85, RESET + 85)
    assert refusal("PATCH", first.path, jackpot="main") == "jackpot_closed"
    books.amend(first, "round_settled", hands=[{"seat": 1, "cards": FOUR_ACES}])
    assert awards() == [RESET + 85]
    assert [kind for kind, _ in books.alerts(pit)].count("jackpot_changed") == 4
    books.prove(pit, tmp_path)


def test_the_pit_is_told_once_when_the_meter_passes_break_even(pit):
    open_jackpot(pit, reset=2_789_800)
    table = linked_table(pit, "J-1", override_reason="A promotion")

    def told():
        attention = pit.pit_boss.get("floor")["attention"]
        return [each["alert_kind"] for each in attention].count("meter_above_break_even")

    miss(table)
    assert (pit.auditor.get("jackpots/main")["break_even"], told()) == (2_789_833, 0)
    miss(table)
    assert (told(), told()) == (1, 1)


def test_a_signs_key_reads_the_meter_and_nothing_else(pit, first):
    open_jackpot(pit, "other")
    old, sign = (Person("sign", pit.manager.post("jackpots/main/sign-key")["key"]) for _ in "12")
    miss(first)
    shown = sign.get("jackpots/main/sign")
    assert shown["awards"][0] == {"hand": "four aces", "amount": RESET + 20, "share": 1.0}
    assert (shown["meter"], shown["stake"], len(shown["envy"])) == (RESET + 20, 100, 3)
    for person, path in (
        *((sign, path) for path in ("jackpots/main", "jackpots/other/sign", "floor", "session")),
        *((person, "jackpots/main/sign") for person in (old, pit.manager, Person("nobody", None))),
    ):
        assert person.refused("GET", path)["status"] == 401


def test_reconciliation_finds_a_meter_that_was_changed_behind_the_log(pit, first):
    miss(first)
    Jackpot.objects.update(units=Jackpot.objects.get().units + 1)
    Feed.objects.update(units=5_000_000)
    assert books.variances(pit) == {("meter", 0): 2, ("balance", 480): 1}


def test_bad_input_names_its_cause_and_changes_nothing(pit, first):
    dear = progressive(stake=200)
    pit.manager.post("rule-sets", **dear.as_document())
    loose = pit.open_table("LOOSE", rule_set="standard-progressive@1")
    loose.sit(1)
    loose.open_round()
    miss(first)
    hit(first)
    boss, main = pit.manager, {"name": "main", "reset": RESET, "contribution_basis_points": 2000}
    new = {"code": "X", "limits": LIMITS, "jackpot": "main", "rule_set": "standard-progressive@1"}
    paid = [{"seat": 1, "bet_type": "progressive", "net": 0}]
    cases = [
        (boss, "POST jackpots", main, "jackpot_exists"),
        (boss, "POST jackpots", main | {"name": "x", "limit": 5}, "limit_below_reset"),
        (
            boss,
            "POST jackpots",
            main | {"name": "x", "reserve_basis_points": 9000},
            "rates_too_high",
        ),
        (boss, "POST tables", new | {"jackpot": "mian"}, "unknown_jackpot"),
        (boss, "POST tables", new | {"rule_set": "standard@1"}, "no_progressive"),
        (boss, "POST tables", new | {"rule_set": dear.content_hash}, "odds_differ"),
        (boss, "POST tables", new | {"limits": LIMITS | {"smallest_chip": 500}}, "not_whole_chips"),
        (boss, f"PATCH {first.path}", {"rule_set": "standard@1"}, "no_progressive"),
        (boss, "PATCH jackpots/main", {"reset": 9_000_000, **signed(pit)}, "jackpot_refused"),
        (boss, "PATCH jackpots/main", {"reset": RESET, **signed(pit)}, "nothing_to_change"),
        (
            boss,
            "PATCH jackpots/main",
            signed(pit) | {"cosigner": first.dealer.signature},
            "wrong_cosigner",
        ),
        (
            boss,
            "POST jackpots/main/move",
            {"into": "main", "amount": 1, **signed(pit)},
            "same_jackpot",
        ),
        (
            loose.dealer,
            f"POST {loose.round_path}/wagers",
            {"wagers": [{"seat": 1, **BETS}]},
            "no_jackpot",
        ),
        (first.dealer, f"POST {first.round_path}/payments", {"payments": paid}, "paid_by_hand"),
    ]
    for person, route, body, code in cases:
        with changing_nothing():
            assert person.refused(*route.split(), **body)["code"] == code, (route, body)
