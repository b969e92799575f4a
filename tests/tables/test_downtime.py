"""An hour on paper, entered afterwards."""

from datetime import timedelta

import pytest

from casino.core import house
from tests import books
from tests.books import pick
from tests.evidence import cause, changing_nothing
from tests.pit import BANK, DEALER_STRAIGHT, FLUSH, chips


@pytest.fixture
def hour(pit, live_table):
    """The system is away across the cut-off. Seat 1 buys again and goes, and Ada comes."""
    cutoff = house.calendar().end_of(pit.now.date())
    live_table.sit(1, buy_in=50_000)
    ada = pit.pit_boss.post("players", name="Ada Quill")["id"]
    pit.now = cutoff + timedelta(minutes=45)

    def at(minutes):
        return (cutoff + timedelta(minutes=minutes)).isoformat()

    return {
        "reference": "Sheet 7",
        "lines": [
            {"at": at(-20), "what": "bought", "seat": 1, "buy_in": 20_000},
            {"at": at(-10), "what": "left", "seat": 1},
            {"at": at(-5), "what": "sat", "seat": 2, "player": ada, "buy_in": 100_000},
            {"at": at(10), "what": "bought", "seat": 2, "buy_in": 30_000},
        ],
        "counted_at": at(30),
        "chips": chips(BANK - 200_000 + 12_500),
        "cosigner": live_table.dealer.signature,
    }


def cash_in(pit, day):
    return sorted(books.cash_in(pit, day).values())


def test_cash_reaches_its_own_day_and_the_unrecorded_play_is_no_shortage(
    pit, live_table, hour, tmp_path
):
    day, ada = "2026-03-02", hour["lines"][2]["player"]

    entered = pit.pit_boss.post(f"{live_table.path}/paper-records", **hour)

    assert (entered["unrecorded_win"], live_table.stacks()) == (12_500, {})
    assert (cash_in(pit, day), cash_in(pit, pit.today)) == ([70_000, 100_000], [30_000])
    assert (
        pit.pit_boss.get(f"players/{ada}/rating", **books.ALL_DAYS)["total"]["seconds"] == 35 * 60
    )
    live_table.close()
    shown = ("drop", "win", "game_win", "unrecorded_win", "over_short")
    for report in ("master-game", "results"):
        [line] = pit.auditor.get(f"reports/{report}", to=day)["results"]
        assert pick(line, *shown) == (200_000, 12_500, 0, 12_500, 0)
    assert pit.reconcile(day) == []
    assert books.verify_day(pit, day, tmp_path) == ([], "crazy4-bundle-v2")


def test_a_paper_slip_entered_after_the_record_is_taken_in_by_amending_it(pit, live_table, hour):
    hour["chips"] = chips(BANK - 200_000 + 12_500 + 500_000)
    pit.pit_boss.post(f"{live_table.path}/paper-records", **hour)
    fill = books.paper_slip(live_table, "fill", 500_000, pit.now - timedelta(minutes=40))
    pit.pit_boss.post(f"{live_table.path}/paper-slips", **fill)

    amended = books.amend(live_table, "paper_record_entered", chips=hour["chips"])

    assert amended["now"]["unrecorded_win"] == 12_500
    assert live_table.state()["tray"] == BANK - 200_000 + 12_500 + 500_000


def test_a_mistyped_line_is_amended_with_its_cash_and_its_stay(pit, live_table, hour):
    wrong = [*hour["lines"][:3], hour["lines"][3] | {"buy_in": 300_000}]
    pit.pit_boss.post(f"{live_table.path}/paper-records", **hour | {"lines": wrong})

    amended = books.amend(live_table, "paper_record_entered", lines=hour["lines"])

    assert (amended["now"]["unrecorded_win"], cash_in(pit, pit.today)) == (12_500, [30_000])
    rating = pit.pit_boss.get(f"players/{wrong[2]['player']}/rating", **books.ALL_DAYS)
    assert rating["total"]["seconds"] == 35 * 60


def test_a_record_that_cannot_be_true_or_is_in_already_is_refused(pit, live_table, hour):
    def refusal(**changes):
        with changing_nothing():
            return cause(pit.pit_boss.refused("POST", path, **hour | changes))

    path, first = f"{live_table.path}/paper-records", hour["lines"][0]
    later = (pit.now + timedelta(hours=1)).isoformat()
    assert refusal(counted_at=later) == (422, "no_shift_at_that_time", "counted_at")
    assert refusal(lines=[first | {"at": later}]) == (422, "outside_the_record", "lines.0.at")
    assert refusal(lines=[first | {"seat": 3}]) == (409, "seat_empty", "lines.0.seat")
    pit.pit_boss.post(path, **hour)
    assert refusal(reference="SHEET 7") == (409, "already_entered", "reference")
    assert refusal(reference="Sheet 8") == (409, "already_entered", "counted_at")


def test_a_shift_that_began_on_paper_is_opened_afterwards_and_named(pit, live_table, hour):
    before_the_roll = {"lines": hour["lines"][:2], "counted_at": hour["lines"][1]["at"]}
    path, at_the_roll = f"{live_table.path}/paper-records", BANK - 70_000 + 2500
    pit.pit_boss.post(path, **hour | before_the_roll | {"chips": chips(at_the_roll)})
    live_table.count_tray("roll-shift", at_the_roll)
    pit.pit_boss.post(
        path, **hour | {"reference": "Sheet 8", "lines": hour["lines"][2:], "shift": 2}
    )

    lines = [pick(line, "buy_ins", "unrecorded_win") for line in books.shift_lines(live_table)]
    assert lines == [(70_000, 2500), (130_000, 10_000)]


def test_the_round_that_the_outage_cut_short_counts_once(pit, live_table):
    live_table.sit(1)
    live_table.deal()
    pit.wait(hours=1)
    counted = {"counted_at": pit.now.isoformat(), "chips": chips(BANK - 105_500)}
    record = {"reference": "1", "lines": [], **counted, "cosigner": live_table.dealer.signature}
    path = f"{live_table.path}/paper-records"
    assert pit.pit_boss.refused("POST", path, **record)["code"] == "round_in_progress"
    pit.wait(minutes=5)
    live_table.decide({1: 1000})
    hands = [{"seat": 1, "cards": FLUSH}]
    live_table.dealer.post(f"{live_table.round_path}/cards", dealer=DEALER_STRAIGHT, hands=hands)

    assert pit.pit_boss.post(path, **record)["unrecorded_win"] == 0


def test_a_keyed_stay_takes_its_paper_cash_and_departure_to_the_right_player(pit, live_table, hour):
    bo, day = pit.pit_boss.post("players", name="Bo Larsen")["id"], "2026-03-02"
    live_table.dealer.post(f"{live_table.path}/seats/1/leave")
    pit.pit_boss.post(f"{live_table.path}/paper-records", **hour)
    books.amend(live_table, "player_seated", player=bo)

    def seconds():
        return pit.pit_boss.get(f"players/{bo}/rating", **books.ALL_DAYS)["total"]["seconds"]

    assert (books.cash_in(pit, day)[bo], seconds()) == (70_000, 18 * 3600 - 600)
    books.amend(live_table, "paper_record_entered", chips=chips(BANK))
    hour["lines"][1]["at"] = hour["lines"][2]["at"]
    books.amend(live_table, "paper_record_entered", lines=hour["lines"])
    assert (cash_in(pit, day), seconds()) == ([70_000, 100_000], 18 * 3600 - 300)


def test_the_form_is_printed_for_its_table(live_table):
    form = live_table.dealer.send("GET", f"{live_table.path}/paper-records/form")
    assert "Paper record for C4-02" in form.text
