"""Each race runs twice: as shipped, and as a control with its lock taken out.

Without the table's lock the slower action works from stale facts, and only PostgreSQL stops it.
"""

import pytest
from django.db import IntegrityError

from accounting.locks import Lock
from casino.tables import dealing, settling
from casino.tables.models import Settlement
from tests.racing import TABLE_LOCK, advisory, race

BROKEN_CHAIN = "an event must follow the head of its chain"


def post(table, path, **fields):
    return lambda: table.dealer.send("POST", path, **fields)


def bet(table, seat, ante=1000):
    wagers = [{"seat": seat, "ante": ante, "super_bonus": ante}]
    return post(table, f"{table.round_path}/wagers", wagers=wagers)


def outcome(answer):
    """A status, a problem's code, or what PostgreSQL said."""
    if isinstance(answer, IntegrityError):
        return answer.__cause__.diag.constraint_name or answer.__cause__.diag.message_primary
    return answer.json().get("code", answer.status_code)


def outcomes(first, second, **options):
    return [outcome(answer) for answer in race(first, second, **options)]


def with_and_without(lock, *, shipped, control):
    return pytest.mark.parametrize(
        ("without_lock", "expected"), [(None, shipped), (lock, control)], ids=["shipped", "control"]
    )


@with_and_without(TABLE_LOCK, shipped=[200, 200], control=[BROKEN_CHAIN, 200])
def test_a_double_tap_places_one_bet(table, without_lock, expected):
    table.sit(1)
    table.open_round()
    assert outcomes(bet(table, 1), bet(table, 1), without_lock=without_lock) == expected
    assert table.stacks() == {1: 98_000}


@with_and_without(TABLE_LOCK, shipped=[200, "already_decided"], control=[BROKEN_CHAIN, 200])
def test_a_double_tap_takes_one_play_bet(table, without_lock, expected):
    table.sit(1, 2)
    table.deal()
    play = post(table, f"{table.round_path}/decisions", decisions=[{"seat": 1, "action": "play"}])
    assert outcomes(play, play, without_lock=without_lock) == expected
    assert table.stacks() == {1: 96_500, 2: 97_500}


@with_and_without(TABLE_LOCK, shipped=[201, "round_in_progress"], control=["round_number", 201])
def test_a_double_tap_opens_one_round(table, without_lock, expected):
    open_round = post(table, f"{table.path}/rounds")
    assert outcomes(open_round, open_round, without_lock=without_lock) == expected
    assert [each["number"] for each in table.dealer.get(f"{table.path}/rounds")["results"]] == [1]


@with_and_without(
    TABLE_LOCK,
    shipped=([200, 200], {1: 98_000, 2: 98_000}, [1, 2]),
    control=([BROKEN_CHAIN, 200], {1: 98_000, 2: 100_000}, [1]),
)
def test_a_bet_just_ahead_of_the_deal_gets_cards(table, without_lock, expected):
    table.sit(1, 2)
    table.open_round()
    bet(table, 1)()
    deal = post(table, f"{table.round_path}/deal")
    answers = outcomes(bet(table, 2), deal, without_lock=without_lock)
    dealt = [hand["seat"] for hand in table.dealer.get(table.round_path)["hands"] if hand["cards"]]
    assert (answers, table.stacks(), dealt) == expected


@with_and_without(
    TABLE_LOCK,
    shipped=([200, "wrong_phase"], {1: 98_000, 2: 100_000}, "deciding"),
    control=([BROKEN_CHAIN, 200], {1: 98_000, 2: 98_000}, "betting"),
)
def test_a_bet_just_behind_the_deal_takes_no_chips(table, without_lock, expected):
    table.sit(1, 2)
    table.open_round()
    bet(table, 1)()
    deal = post(table, f"{table.round_path}/deal")
    answers = outcomes(deal, bet(table, 2), without_lock=without_lock)
    assert (answers, table.stacks(), table.state()["round"]["status"]) == expected


@with_and_without(
    TABLE_LOCK,
    shipped=([200, "insufficient_stack"], 1000),
    control=(["account_not_overdrawn", 200], 500),
)
def test_parallel_spending_cannot_overdraw_a_stack(table, without_lock, expected):
    table.sit(1, buy_in=3000)
    table.open_round()
    tip = post(table, f"{table.path}/seats/1/tip", amount=2500)
    assert (outcomes(bet(table, 1), tip, without_lock=without_lock), table.stacks()[1]) == expected


@with_and_without(TABLE_LOCK, shipped=[200, 200], control=["account_not_overdrawn", 200])
def test_parallel_bets_against_one_stack_replace_each_other(table, without_lock, expected):
    table.sit(1, buy_in=3000)
    table.open_round()
    assert outcomes(bet(table, 1), bet(table, 1, ante=900), without_lock=without_lock) == expected
    assert table.stacks() == {1: 1200}


@with_and_without(
    advisory(Lock.IDEMPOTENCY_KEY), shipped=[200, 200], control=[200, "staff_storedanswer_pkey"]
)
def test_the_same_key_twice_at_once_buys_in_once(table, without_lock, expected):
    table.sit(1)
    top_up = post(table, f"{table.path}/seats/1/top-up", buy_in=500, key="once")
    assert outcomes(top_up, top_up, without_lock=without_lock) == expected
    assert table.stacks() == {1: 100_500}


@with_and_without(
    TABLE_LOCK,
    shipped=["C4-01 round 1", "None"],
    control=[
        'duplicate key value violates unique constraint "tables_settlement_pkey"',
        "C4-01 round 1",
    ],
)
def test_two_resolvers_pay_once(pit, table, without_lock, expected):
    pit.hold_tasks()
    table.sit(1)
    table.deal()
    table.decide({1: 0})

    def resolve():
        return settling.settle(table.code, 1, pit.now)

    results = race(resolve, resolve, without_lock=without_lock)
    assert [str(each).splitlines()[0] for each in results] == expected
    assert (Settlement.objects.count(), table.stacks()) == (3, {1: 97_500})
    assert pit.reconcile() == []


def test_the_timer_leaves_a_last_moment_decision_alone(pit):
    table = pit.open_table("C4-01", decision_seconds=10)
    table.sit(1, 2)
    table.deal()
    pit.wait(seconds=10)
    race(
        lambda: table.decide({1: 0}),
        lambda: dealing.decide_for_absent_players(table.code, 1, pit.now),
    )
    first, second = table.state()["round"]["hands"]
    assert (first["action"], first["by_timer"], second["by_timer"]) == ("fold", False, True)


def test_a_void_behind_the_resolver_refunds_nothing(pit, table):
    pit.hold_tasks()
    table.sit(1)
    table.deal()
    table.decide({1: 0})
    cosigner = pit.pit_boss.signature
    void = post(table, f"{table.round_path}/void", reason="dispute", cosigner=cosigner)
    _, answer = race(lambda: settling.settle(table.code, 1, pit.now), void)
    assert (outcome(answer), table.stacks()) == ("wrong_phase", {1: 97_500})
