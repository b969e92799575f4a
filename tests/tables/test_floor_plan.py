"""Pits, retired tables, and the house's names for its shifts."""

from datetime import time

from tests import books
from tests.journeys.random_floor import REPORTS
from tests.pit import BANK

SHIFTS = {"day": time(6), "Swing": time(14), "grave": time(22)}


def win(table, amount, shift=1):
    table.count_tray("roll-shift", table.state()["tray"] + amount)
    table.count_drop(shift, 0)


def wins(pit, report="results", /, **query):
    lines = pit.auditor.get(f"reports/{report}", **query)["results"]
    return [(line["pit"], line["counted"]["win"]) for line in lines]


def test_the_board_and_reports_go_by_pit_and_a_move_leaves_past_days_alone(pit):
    first, second = pit.open_rated("BJ-01", pit="Main"), pit.open_rated("BJ-02", pit="  main ")
    loose, yesterday = pit.open_rated("BJ-03"), pit.today
    assert pit.pit_boss.get("pits")["results"] == [{"name": "Main", "tables": ["BJ-01", "BJ-02"]}]
    pit.wait(days=1)
    for table, amount in ((first, 100), (second, 2000), (loose, 30_000)):
        win(table, amount)
    pit.pit_boss.patch(second.path, pit="High limit")
    win(second, 500, shift=2)
    second.dealer.post(f"{second.path}/call-floor")

    assert wins(pit, by="pit", to=yesterday) == [(None, 30_000), ("Main", 2100)]
    assert wins(pit, by="year", pit="MAIN", **books.ALL_DAYS) == [("Main", 2100)]
    assert wins(pit, "results-to-date", by="pit")[-3:] == [
        (None, 30_000),
        ("High limit", 500),
        ("Main", 2100),
    ]
    board = pit.pit_boss.get("floor", pit="Main")
    assert ([table["code"] for table in board["tables"]], board["attention"]) == (["BJ-01"], [])
    assert pit.pit_boss.refused("GET", "floor", pit="Mian")["code"] == "unknown_pit"


def test_no_report_of_one_pit_shows_anothers(pit):
    ours = pit.open_table("OURS", kind="live", pit="Main")
    ours.sit(1)
    ours.play_cards({1: books.FLUSH})

    def reports():
        return {path: pit.manager.get(path, pit="Main") for path in REPORTS}

    alone, theirs = reports(), pit.open_table("THEIRS", kind="live", pit="Other")
    theirs.sit(1, buy_in=1_500_000, player=pit.enrol("Ada Quill"))
    books.lend(theirs, 1, 5000, line=5000)
    theirs.play_cards({1: books.FLUSH}, plays={1: 0})
    theirs.play_cards({1: books.FLUSH})
    books.mispay(theirs, 1, "ante", 1500)
    theirs.deal()
    books.void(theirs)
    assert [path for path, report in reports().items() if report != alone[path]] == []


def test_a_retired_table_leaves_the_board_and_keeps_its_history(pit, table, tmp_path):
    def retire():
        return pit.pit_boss.send("PATCH", table.path, retired=True).json().get("code")

    table.sit(1)
    table.play()
    assert retire() == "table_open"
    table.close()
    assert retire() == "tray_not_empty"
    table.slip("credit", table.count_tray("open")["tray"])
    table.close()
    assert retire() == "C4-01"

    assert pit.pit_boss.get("floor")["tables"] == pit.pit_boss.get("tables")["results"] == []
    assert len(pit.pit_boss.get("tables", retired=True)["results"]) == 1
    assert len(books.shift_lines(table)) == 2
    opening = {"chips": [], "cosigner": table.dealer.signature}
    assert pit.pit_boss.refused("POST", f"{table.path}/open", **opening)["code"] == "table_retired"
    assert books.prove(pit, tmp_path) == "crazy4-bundle-v1"
    pit.pit_boss.patch(table.path, retired=False)
    assert table.count_tray("open", BANK)["status"] == "open"


def test_shifts_take_the_houses_names_and_a_count_file_may_use_them(pit, settings):
    settings.CASINO_SHIFTS = SHIFTS
    table, day = pit.open_rated("BJ-01"), pit.today
    for minutes in (115, 1, 12 * 60):
        pit.wait(minutes=minutes)
        table.count_tray("roll-shift")
    names = [line["shift_name"] for line in books.shift_lines(table)]
    assert names == ["day", "Swing", "Swing", "grave"]

    def count(name):
        rows = f"Table,Date,Shift,Amount\nBJ-01,{day},{name},10.00\n"
        answer = pit.counter.send("POST", "drop-counts/import?preview=true", rows).json()
        return answer["results"][0]["shift"] if "results" in answer else answer["detail"]

    assert count("DAY shift") == 1
    assert "shifts 1 (day), 2 (Swing), 3 (Swing), 4 (grave)" in count("swing")
    naming = f"{table.path}/shifts/2/name"
    assert pit.pit_boss.refused("POST", naming, shift_name="late")["code"] == "unknown_shift_name"
    pit.pit_boss.post(naming, shift_name="Day")
    assert count("swing") == 3
