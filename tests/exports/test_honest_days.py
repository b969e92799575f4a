"""Odd but honest days verify, and a shuffled round cannot pass for one of real cards."""

import pytest

from casino.tables import showdown
from casino.verifier.layout import MAX_LINE_BYTES
from tests import books
from tests.deploy.elsewhere import audit
from tests.exports.days import export, verify
from tests.exports.forgery import Forgery
from tests.pit import DEALER_STRAIGHT, FLUSH, PAIR_OF_EIGHTS


def test_today_verifies_while_a_table_is_still_in_yesterdays_shift(
    pit, table, live_table, tmp_path
):
    live_table.sit(1)
    live_table.deal()
    pit.wait(days=1)
    table.count_tray("roll-shift")
    assert "found" not in audit(pit.today, tmp_path / "day.zip")
    assert {row["table"] for row in Forgery(tmp_path / "day.zip")["balances"]} == {"C4-01"}


@pytest.mark.parametrize("cut_off", ["04:00", "09:00"])
def test_a_day_verifies_whose_end_was_moved_while_it_ran(pit, table, cut_off, tmp_path):
    terms = {"time_zone": "UTC", "day_cutoff": cut_off, "reason": "A new rule"}
    pit.manager.post("house/calendar", from_day="2026-03-03", **terms)
    table.count_tray("roll-shift")
    table.count_drop(1, 0)
    table.close()
    pit.close_day("2026-03-02")
    assert books.verify_day(pit, "2026-03-02", tmp_path)[0] == []


def test_cards_cannot_be_entered_until_their_event_outgrows_a_bundle(
    pit, live_table, monkeypatch, tmp_path
):
    largest_entry = len(f'{{"actor":"{"x" * 40}","terminal":"{"x" * 40}"}}') + 100
    assert (showdown.MOST_ENTRIES + 16) * largest_entry < MAX_LINE_BYTES / 2
    monkeypatch.setattr(showdown, "MOST_ENTRIES", 6)
    live_table.sit(1)
    live_table.deal()
    live_table.decide({1: 1000})
    path = f"{live_table.round_path}/cards"
    for cards in (PAIR_OF_EIGHTS, FLUSH) * 3:
        live_table.dealer.post(path, hands=[{"seat": 1, "cards": cards}])
    problem = live_table.dealer.refused("POST", path, hands=[{"seat": 1, "cards": FLUSH}])
    assert problem["code"] == "too_many_entries"
    live_table.dealer.post(path, dealer=DEALER_STRAIGHT)
    assert "1 rounds replayed, nothing wrong" in audit(pit.today, tmp_path / "day.zip")
    assert "were dealt at: C4-02." in verify(tmp_path / "day.zip").out


def as_real_cards(forged, number, *, thorough):
    """With the shuffle's marks gone, any cards could stand here."""
    marks = ("commitment", "shuffle_version", "client_seed", "seed")
    events = [each for each in forged["events"] if each["round"] == number]
    for fields in (forged.find("rounds", round=number), *(each["data"] for each in events)):
        fields.update({name: None for name in marks if name in fields})
    if thorough:
        ending = events[-1]
        hands = {0: ending["data"]["cards"]["dealer"], 1: ending["data"]["cards"]["hands"]["1"]}
        ending["data"]["entries"] = [
            {"seat": seat, "cards": each, "actor": "x", "terminal": None, "at": ""}
            for seat, each in hands.items()
        ]
        entered = {"kind": "cards_entered", "data": {"dealer": True, "seats": [1]}, "digest": ""}
        forged["events"].insert(forged["events"].index(ending), ending | entered)


@pytest.mark.parametrize(
    ("days_since_created", "rounds", "thorough", "fault"),
    [
        (0, 1, True, "has no commitment, but the table is `rng`"),
        (1, 2, True, "has no commitment, but the table is `rng`"),
        (1, 1, False, "has no commitment, but the table is `rng`"),
    ],
)
def test_a_shuffled_round_stripped_of_its_seed_does_not_verify(
    pit, table, tmp_path, days_since_created, rounds, thorough, fault
):
    table.sit(1)
    pit.wait(days=days_since_created)
    table.count_tray("roll-shift")
    for _ in range(rounds):
        table.play()
    forged = Forgery(export(pit.today, tmp_path / "day.zip"))
    as_real_cards(forged, rounds, thorough=thorough)
    forged.relink()
    verdict = verify(forged.save_as_insider(tmp_path / "forged.zip"))
    assert (verdict.status, fault in verdict.out) == (1, True), verdict.out
