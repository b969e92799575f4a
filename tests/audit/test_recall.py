import pytest

from tests.database import tamper
from tests.exports.days import correct, count_drop_as_booked
from tests.pit import FLUSH, PAIR_OF_EIGHTS


def recall(table, number=None):
    return table.pit.regulator.get(f"{table.path}/rounds/{number or table.number}/recall")


def stacks(story, when):
    return {stack["seat"]: stack[when] for stack in story["stacks"]}


def test_recall_tells_a_rounds_whole_story(live_table):
    live_table.sit(1, 2)
    settled = live_table.play_cards({1: FLUSH, 2: PAIR_OF_EIGHTS})
    correct(live_table, 1, "ante", 0)
    live_table.play_cards({1: FLUSH})

    story = recall(live_table, 1)

    assert story["round"] == settled
    assert [event["kind"] for event in story["events"]] == [
        *("round_opened", "wagers_placed", "round_dealt", "decisions_made", "cards_entered"),
        *("round_settled", "correction_recorded"),
    ]
    assert story["events"][0]["actor"] == live_table.dealer.username
    assert stacks(story, "before") == {1: 100_000, 2: 100_000}
    assert stacks(story, "after") == {1: 105_500, 2: 96_500}
    assert [(each["net"], each["win"]) for each in story["adjustments"]] == [(0, 1000)]
    assert story["transfers"][-1]["reverses"] is not None
    assert story["verification"]["result"] == "verified"


def test_stacks_carry_over_from_a_closed_day(pit, table):
    table.sit(1)
    table.play()
    eve, before = pit.today, table.stacks()
    pit.wait(days=1)
    table.count_tray("roll-shift")
    count_drop_as_booked(table, eve, 1)
    pit.close_day(eve)
    table.play()
    story = recall(table)
    assert (stacks(story, "before"), stacks(story, "after")) == (before, table.stacks())


def test_a_live_round_keeps_its_secrets_until_it_is_void(pit, table):
    table.sit(1)
    dealt = table.deal()
    live = pit.manager.send("GET", f"{table.round_path}/recall")
    voided = pit.pit_boss.post(
        f"{table.round_path}/void", reason="misdeal", cosigner=table.dealer.signature
    )

    secrets = [voided["shuffle"]["seed"], *dealt["hands"][0]["cards"]]
    assert not [secret for secret in secrets if f'"{secret}"' in live.text]
    assert live.json()["verification"]["result"] == "pending"
    assert stacks(live.json(), "after") == {1: None}
    assert recall(table)["verification"]["result"] == "verified"
    assert table.dealer.refused("GET", f"{table.round_path}/recall")["code"] == "forbidden"


@pytest.mark.parametrize(
    ("check", "sql"),
    [
        ("event_log", "UPDATE audit_event SET actor = 'x' WHERE kind = 'wagers_placed'"),
        ("replay", "DELETE FROM audit_event WHERE kind = 'decisions_made'"),
        ("record", "UPDATE tables_round SET dealer = 'x'"),
        ("settlements", "UPDATE tables_settlement SET net = net + 50"),
        ("ledger", "UPDATE accounting_transfer SET amount = amount + 50 WHERE kind = 'stake'"),
        ("adjustments", "UPDATE accounting_adjustment SET net = net + 50"),
    ],
)
def test_recall_names_the_check_that_an_altered_row_fails(table, check, sql):
    table.sit(1)
    table.play()
    correct(table, 1, "ante", 50)
    tamper(sql)
    verification = recall(table)["verification"]
    assert verification["result"] == "failed"
    assert check in [each["name"] for each in verification["checks"] if not each["passed"]]


def test_recall_says_who_sat_there_and_they_are_found_by_number(pit, table):
    [seat] = table.sit(1, description="Grey jacket")
    table.play()
    table.dealer.post(f"{table.path}/seats/1/leave")
    [nameless] = table.sit(1)

    sat = {"seat": 1, "player": seat["player"], "display_name": "Grey jacket"}
    assert pit.pit_boss.get(f"{table.round_path}/recall")["players"] == [sat]
    assert recall(table)["players"] == [sat | {"display_name": None}]
    found = pit.pit_boss.get("players", search=nameless["player"])["results"]
    assert [each["id"] for each in found] == [nameless["player"]]


def test_an_event_altered_to_a_kind_that_does_not_exist_fails_the_recall(table):
    table.sit(1)
    table.play()
    tamper("UPDATE audit_event SET kind = 'x' WHERE kind = 'wagers_placed'")
    assert recall(table)["verification"]["result"] == "failed"
