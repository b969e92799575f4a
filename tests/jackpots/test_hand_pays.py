"""An award that the cage pays waits for a supervisor, and for the winner's identity."""

import pytest

from tests import books
from tests.jackpots.playing import (
    DEALER,
    FOUR_ACES,
    NOTHING,
    RESET,
    hit,
    identify,
    linked_table,
    open_jackpot,
)
from tests.pit import FLUSH, chips

WINNINGS = 10_000 + 10_000 + 2_000_000
"""Of four aces: the Ante, Play, and the Super Bonus at 200 to 1."""


@pytest.fixture(autouse=True)
def house_control(settings):
    settings.CASINO_HAND_PAY_ABOVE = 500_000


def win(table, cards=FOUR_ACES):
    return table.play_cards({1: cards}, DEALER, ante=10_000, queens_up=0)["hands"][0]


def step(pit, person, name, number=1, **body):
    """The status after it, or the code of its refusal."""
    answer = person.send("POST", f"hand-pays/{number}/{name}", **body).json()
    return answer.get("code") or answer["status"]


def test_a_large_award_waits_as_owed_until_it_is_verified_and_paid(pit, live_table, tmp_path):
    day, player = pit.today, live_table.sit(1)[0]["player"]
    assert win(live_table)["hand_pay"] == 1
    assert live_table.stacks() == {1: 100_000}
    assert books.balances(live_table)["awards_owed"] == -WINNINGS
    assert pit.pit_boss.get("floor")["attention"][0]["hand_pay"] == 1
    unpaid = [{"seat": 1, "bet_type": "ante", "net": 0}]
    for person, path, body in (
        (live_table.dealer, "payments", {"payments": unpaid}),
        (pit.pit_boss, "corrections", books.correction(live_table, 1, "ante", 0, "receivable")),
    ):
        refused = person.refused("POST", f"{live_table.round_path}/{path}", **body)
        assert refused["code"] == "paid_by_hand"
    assert win(live_table, FLUSH)["hand_pay"] is None
    live_table.close()
    [line] = books.shift_lines(live_table)
    assert books.pick(line, "hand_pays", "over_short") == (WINNINGS, 0)
    assert pit.auditor.get(f"gaming-days/{day}")["warnings"][0]["code"] == "hand_pay_unverified"
    pit.close_day(day)

    assert step(pit, pit.cashier, "pay", method="cash") == "not_verified"
    assert step(pit, pit.pit_boss, "verify") == "verified"
    assert step(pit, pit.cashier, "pay", method="cash") == "paid"
    assert step(pit, pit.cashier, "pay", method="cash") == "already_paid"

    def cash_out():
        return [line["cash_out"] for line in pit.pit_boss.get("reports/cash-log")["results"]]

    assert (cash_out(), pit.cashier.get("hand-pays/1")["player"]) == ([WINNINGS], player)
    [entry] = pit.cashier.get(f"players/{player}/cash")["results"]
    voiding = pit.pit_boss.refused("POST", f"cash-outs/{entry['id']}/void", reason="No")
    other = books.amendment(live_table, "player_seated", player=pit.enrol("Bo Larsen"))
    renaming = pit.pit_boss.refused("POST", f"{live_table.path}/amendments", **other)
    assert (voiding["code"], renaming["code"]) == ("paid_by_hand", "signed_for")
    why = {"reason": "It was a cheque", "cosigner": pit.pit_boss.signature}
    assert step(pit, pit.cashier, "take-back", **why) == "verified"
    assert (step(pit, pit.cashier, "pay", method="cheque"), cash_out()) == ("paid", [])
    assert "awards_owed" not in books.balances(live_table)
    assert "20,200.00" in pit.cashier.send("GET", "hand-pays/1/print").text
    for each in (day, pit.today):
        books.prove(pit, tmp_path, each)


def test_an_award_held_after_an_outage_is_not_taken_for_unrecorded_play(pit, live_table):
    live_table.sit(1)
    live_table.deal(ante=10_000, queens_up=0)
    live_table.decide({1: 10_000})
    pit.wait(minutes=30)
    counted = {"counted_at": pit.now.isoformat(), "chips": chips(live_table.state()["tray"])}
    pit.wait(minutes=5)
    cards = {"dealer": DEALER, "hands": [{"seat": 1, "cards": FOUR_ACES}]}
    live_table.dealer.post(f"{live_table.round_path}/cards", **cards)
    paper = {"reference": "P-1", "lines": [], "cosigner": live_table.dealer.signature, **counted}
    assert pit.pit_boss.post(f"{live_table.path}/paper-records", **paper)["unrecorded_win"] == 0


def test_without_the_house_control_the_tray_pays_as_it_always_has(pit, live_table, settings):
    settings.CASINO_HAND_PAY_ABOVE = None
    live_table.sit(1)
    assert win(live_table)["hand_pay"] is None
    assert live_table.stacks() == {1: 100_000 + WINNINGS}


def test_a_reportable_award_asks_for_identity_first_and_is_reported(pit, tmp_path):
    open_jackpot(pit)
    table = linked_table(pit, "J-1")
    hit(table)
    step(pit, pit.pit_boss, "verify")
    [slip] = pit.auditor.get("hand-pays", reportable=True)["results"]
    # The Super Bonus, at 200 to 1, is paid on the same slip and is not reported.
    assert books.pick(slip, "from_tray", "from_meter", "reportable", "needs_identity") == (
        101_000,
        RESET + 40,
        RESET - 60,
        True,
    )
    assert step(pit, pit.cashier, "pay", method="cheque") == "identity_required"
    identify(pit, slip["player"])
    assert step(pit, pit.cashier, "pay", method="cheque") == "paid"
    books.prove(pit, tmp_path)


def test_an_excluded_winners_award_is_held_with_an_alert(pit, live_table, tmp_path):
    player = live_table.sit(1, player=pit.enrol("Ada Quill"))[0]["player"]
    live_table.deal(ante=10_000, queens_up=0)
    live_table.decide({1: 10_000})
    pit.pit_boss.post("exclusions", player=player, kind="barred")
    books.review_exceptions(pit)
    cards = {"dealer": DEALER, "hands": [{"seat": 1, "cards": FOUR_ACES}]}
    live_table.dealer.post(f"{live_table.round_path}/cards", **cards)
    step(pit, pit.pit_boss, "verify")

    assert pit.cashier.get("hand-pays/1")["held"]
    assert step(pit, pit.cashier, "pay", method="cash") == "hand_pay_held"
    assert books.alerts(pit) == [("excluded_player", None)]
    assert step(pit, pit.cashier, "pay", method="withheld") == "cosigner_required"
    assert (
        step(pit, pit.cashier, "pay", method="withheld", cosigner=pit.pit_boss.signature) == "paid"
    )
    books.prove(pit, tmp_path)


@pytest.mark.parametrize("when", ["seated", "left", "day closed"])
def test_a_wrongly_keyed_hand_voids_its_slip_even_once_it_is_paid(pit, live_table, tmp_path, when):
    day = pit.today
    live_table.sit(1)
    win(live_table)
    settled = books.last_event(live_table, "round_settled")
    step(pit, pit.pit_boss, "verify")
    step(pit, pit.cashier, "pay", method="cheque")
    if when != "seated":
        live_table.close()
    if when == "day closed":
        pit.close_day(day)

    books.amend(live_table, settled, hands=[{"seat": 1, "cards": NOTHING}])
    assert [each["status"] for each in pit.cashier.get("hand-pays", open=True)["results"]] == [
        "overpaid"
    ]
    assert books.balances(live_table)["awards_owed"] == WINNINGS
    books.amend(live_table, settled, hands=[{"seat": 1, "cards": FOUR_ACES}])
    step(pit, pit.pit_boss, "verify", 2)
    assert step(pit, pit.cashier, "pay", 2, method="cheque") == "already_paid"
    step(pit, pit.cashier, "take-back", reason="Rewritten", cosigner=pit.pit_boss.signature)
    assert step(pit, pit.cashier, "pay", 2, method="cheque") == "paid"
    if when == "seated":
        assert live_table.stacks() == {1: 100_000}
        live_table.close()
    assert books.pick(books.shift_lines(live_table)[0], "hand_pays", "over_short") == (WINNINGS, 0)
    for each in {day, pit.today}:
        books.prove(pit, tmp_path, each)
