import pytest

from casino.api.operations import PUBLIC
from casino.api.urls import OPERATIONS
from casino.staff.rights import GRANTS, Role
from tests.books import alerts, pick, shift_lines, variances

BUY_IN = 734_550
COUNT, RECOUNT = "tables/C4-01/shifts/1/drop-counts", "tables/C4-01/shifts/1/recount"


@pytest.fixture
def box(table):
    table.sit(1, buy_in=BUY_IN)
    table.count_tray("roll-shift")


def amounts_seen_by(person):
    (box,) = person.get("drop-boxes", uncounted=True)["results"]
    return [count["amount"] for count in box["counts"]]


def test_a_box_is_counted_off_the_table_by_two_people_and_then_never_again(pit, table, box):
    still_on = pit.counter.refused("POST", f"{table.path}/shifts/2/drop-counts", amount=0)
    assert still_on["code"] == "box_on_table"

    assert pit.counter.post(COUNT, amount=BUY_IN)["status"] == "awaiting_second_count"
    assert pit.counter.refused("POST", COUNT, amount=BUY_IN)["code"] == "already_counted_by_you"
    assert pick(shift_lines(table)[0], "drop", "win", "hold", "over_short") == (None,) * 4

    assert pit.second_counter.post(COUNT, amount=BUY_IN)["status"] == "counted"
    assert pick(shift_lines(table)[0], "drop", "win", "over_short") == (BUY_IN, 0, 0)
    assert pit.hire("third", Role.COUNTER).refused("POST", COUNT, amount=0)["code"] == "box_counted"


def test_nobody_can_pass_the_first_count_to_the_second_counter(pit, box):
    pit.counter.post(COUNT, amount=700_000)

    assert amounts_seen_by(pit.second_counter) == amounts_seen_by(pit.auditor) == [None]

    pit.second_counter.post(COUNT, amount=710_000)
    assert amounts_seen_by(pit.counter) == [None, None]
    assert amounts_seen_by(pit.auditor) == [700_000, 710_000]


def test_counts_that_differ_are_settled_by_a_recount_before_an_auditor(pit, table, box):
    recount = {"amount": BUY_IN - 2000, "reason": "Stuck bills", "cosigner": pit.auditor.signature}
    pit.counter.post(COUNT, amount=BUY_IN)
    assert pit.counter.refused("POST", RECOUNT, **recount)["code"] == "box_awaiting_second_count"
    assert pit.second_counter.post(COUNT, amount=BUY_IN - 2000)["status"] == "counts_differ"
    assert pit.counter.refused("POST", COUNT, amount=BUY_IN)["code"] == "box_counts_differ"
    for witness in (pit.second_counter, pit.pit_boss):
        problem = pit.counter.refused("POST", RECOUNT, **recount | {"cosigner": witness.signature})
        assert problem["code"] == "wrong_cosigner"

    assert pit.counter.post(RECOUNT, **recount)["status"] == "counted"

    assert pick(shift_lines(table)[0], "drop", "over_short") == (BUY_IN - 2000, -2000)
    assert alerts(pit) == [("drop_recounted", BUY_IN - 2000)]
    assert variances(pit) == {("drop", -2000): 1}


def test_no_route_shows_a_counter_the_buy_ins(pit, table, box):
    table.count_drop(1, BUY_IN)
    readable = [
        operation.path
        for operation in OPERATIONS
        if operation.method == "GET"
        and (operation.right is PUBLIC or Role.COUNTER in GRANTS[operation.right])
    ]

    assert "drop-boxes" in readable
    readable = [path.replace("{jackpot}", "main") for path in readable]
    assert [path for path in readable if "{" in path] == [], "Fill in their arguments below."
    for path in readable:
        answer = pit.counter.send("GET", path).text
        assert not any(written in answer for written in ("734550", "7345.50", "7,345.50")), path
    for path in ("reports/master-game", "transfers", table.path):
        assert pit.counter.refused("GET", path)["code"] == "forbidden"
