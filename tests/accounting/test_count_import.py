from datetime import date
from io import BytesIO

import pytest
from xlsxwriter import Workbook

from accounting.models import DropCount

IMPORT = "drop-counts/import"


@pytest.fixture
def boxes(pit, table, live_table):
    """Off the tables: C4-01 shifts 1 and 2, and C4-02 shift 1. Still on: C4-01 shift 3."""
    table.count_tray("roll-shift")
    table.count_tray("roll-shift")
    live_table.count_tray("close")


def counts():
    taken = DropCount.objects.values_list("shift__tray__code", "shift__number", "amount")
    return sorted(taken)


def workbook(*rows):
    file = BytesIO()
    with Workbook(file, {"default_date_format": "dd/mm/yyyy"}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    return file.getvalue()


SAME_COUNTS = {
    "clean": b"table,shift,amount\nC4-02,1,1250.50\nC4-01,2,8000\n",
    "european": (
        "Zählraum März\r\n\r\nTABLE;Shift No;Drop (EUR)\r\nc4-02;1;1.250,50 €\r\n;;\r\n"
        "c4-01;2;8.000,00 €\r\nTotal;;9.250,50 €\r\n"
    ).encode("cp1252"),
    "unicode text": (
        "Table\tDate\tShift\tCash\nC4-02\t2 Mar 2026\t\t$1,250.50\nC4-01\t\t2\t$8,000.00\n"
    ).encode("utf-16"),
    "bills": b"Table,Shift,$1.00,$20,100s,Coins\nC4-02,1,10,2,12,0.50\nC4-01,2,,5,79,\n",
    "values of bills": workbook(
        ["Table", "Shift", 10, "50 notes", "1,000", "Coin", "Total"],
        ["C4-02", 1, 0, 250, 1000, 0.5, 1250.5],
        ["C4-01", 2, None, None, 8000, None, 8000],
    ),
    "workbook": workbook(
        ["Count room"],
        ["Table", "Gaming day", "Shift", "Amount"],
        ["C4-02", date(2026, 3, 2), None, 1250.5],
        ["C4-01", date(2026, 3, 2), 2, 8000],
    ),
}


@pytest.mark.parametrize("spelling", SAME_COUNTS)
def test_a_file_reads_the_same_however_it_was_saved(pit, boxes, spelling):
    answer = pit.counter.post(IMPORT, SAME_COUNTS[spelling])["results"]

    assert [(box["table"], box["shift"]) for box in answer] == [("C4-02", 1), ("C4-01", 2)]
    assert counts() == [("C4-01", 2, 800_000), ("C4-02", 1, 125_050)]


def test_two_counters_files_agree_a_box_and_neither_sees_an_amount(pit, boxes):
    pit.counter.post(IMPORT, SAME_COUNTS["clean"])
    second = b"table,shift,amount\nC4-02,1,1250.50\nC4-01,2,7900\n"

    answer = pit.second_counter.post(IMPORT, second)["results"]

    assert [box["status"] for box in answer] == ["counted", "counts_differ"]
    assert [count["amount"] for box in answer for count in box["counts"]] == [None] * 4


def test_a_bad_row_is_named_with_its_cause_and_nothing_is_imported(pit, table, boxes):
    last_event = table.state()["last_event"]
    for row, code, cause in [
        ("C4-09,1,,10.00", "unknown_table", "no table C4-09"),
        ("C4-02,7,,10.00", "unknown_shift", "no shift 7"),
        ("C4-02,99999999999,,10.00", "unknown_shift", "no shift 99999999999"),
        ("C4-02,,2026-03-01,10.00", "unknown_shift", "no shift on gaming day 2026-03-01"),
        ("C4-01,,2026-03-02,10.00", "ambiguous_shift", "shifts 1, 2, 3"),
        ("C4-02,1,2026-03-03,10.00", "wrong_gaming_day", "2026-03-02, not 2026-03-03"),
        ("C4-02,,,10.00", "no_shift", "gaming day"),
        ("C4-01,3,,10.00", "box_on_table", "still on the table"),
        ("C4-01,1,,10.00", "duplicate_box", "Row 2"),
        ("C4-02,1,,", "no_amount", "no count"),
        ("C4-02,1,,-10.00", "bad_amount", "from 0.00"),
        ("C4-02,1,,100000000.01", "bad_amount", "100,000,000.00"),
        ("C4-02,1,,ten", "bad_cell", "not a number"),
        ("C4-02,,02/03/2026,10.00", "ambiguous_date", "2 March 2026"),
    ]:
        file = f"table,shift,gaming day,amount\nC4-01,1,,500.00\n{row}\n"

        problem = pit.counter.refused("POST", IMPORT, file)

        assert (problem["code"], problem["field"]) == (code, "file")
        assert problem["detail"].startswith("Row 3")
        assert cause in problem["detail"]
    assert counts() == []
    assert table.state()["last_event"] == last_event


def test_bills_that_cannot_be_added_up_for_certain_are_refused(pit, boxes):
    for cells, code in [
        ("3,1,,120.00", "wrong_total"),
        ("40,200,,", "ambiguous_bills"),
        ("3,1,4,", "unknown_bill"),
        ("-3,1,,", "bad_amount"),
        ("2.5,1,,", "bad_cell"),
    ]:
        file = f"table,shift,$20,$100,$25,amount\nC4-01,1,{cells}\n"

        assert pit.counter.refused("POST", IMPORT, file)["code"] == code
    assert counts() == []


def test_an_ambiguous_file_is_read_once_the_caller_says_how(pit, boxes):
    file = "table;date;amount\nC4-02;02/03/2026;1.250\n"
    problem = pit.counter.refused("POST", f"{IMPORT}?date_order=day_first", file)
    assert problem["code"] == "ambiguous_number"

    pit.counter.post(f"{IMPORT}?date_order=day_first&decimal_mark=,", file)

    assert counts() == [("C4-02", 1, 125_000)]


def test_one_counter_cannot_make_both_counts_by_sending_a_file_twice(pit, boxes):
    first = pit.counter.post(IMPORT, SAME_COUNTS["clean"], key="once")

    assert pit.counter.post(IMPORT, SAME_COUNTS["clean"], key="once") == first
    problem = pit.counter.refused("POST", IMPORT, SAME_COUNTS["clean"])
    assert problem["code"] == "already_counted_by_you"
    assert len(counts()) == 2


def test_only_a_counter_imports_and_only_so_many_boxes(pit):
    assert pit.manager.refused("POST", IMPORT, SAME_COUNTS["clean"])["code"] == "forbidden"
    too_many = "table,shift,amount\n" + "C4-01,1,10\n" * 501
    assert pit.counter.refused("POST", IMPORT, too_many)["code"] == "file_too_large"


def test_a_named_shift_is_the_days_only_one_or_is_refused_with_their_numbers(pit, boxes):
    file = "Table,Date,Shift,Amount\n{},2026-03-02,Swing,1000.00\n"

    problem = pit.counter.refused("POST", IMPORT, file.format("C4-01"))
    undated = pit.counter.refused("POST", IMPORT, "Table,Shift,Amount\nC4-02,Swing,1000.00\n")
    pit.counter.post(IMPORT, file.format("C4-02"))

    assert '"Swing" is not the number of a shift. C4-01 has shifts 1, 2, 3' in problem["detail"]
    assert undated["code"] == "no_shift"
    assert counts() == [("C4-02", 1, 100_000)]


def test_a_preview_shows_how_the_file_reads_and_changes_nothing(pit, table, boxes):
    file = "Table,Shift,Cash,Coins,Seal,Counter\nC4-02,1,1000.00,12.50,8841,Ann\nC4-01,2,80,,,\n"
    last_event = table.state()["last_event"]

    preview = pit.counter.post(f"{IMPORT}?preview=true", file)

    assert [(box["row"], box["table"], box["amount_read"]) for box in preview["results"]] == [
        (2, "C4-02", 101_250),
        (3, "C4-01", 8_000),
    ]
    assert [tuple(column.values()) for column in preview["columns"]] == [
        ("A", "Table", "table"),
        ("B", "Shift", "shift"),
        ("C", "Cash", "cash"),
        ("D", "Coins", "coins"),
        ("E", "Seal", None),
        ("F", "Counter", None),
    ]
    assert preview["warnings"] == ['Column "Seal" holds figures, and was not read.']
    assert (counts(), table.state()["last_event"]) == ([], last_event)

    imported = pit.counter.post(IMPORT, file)

    assert (imported["columns"], imported["warnings"]) == (preview["columns"], preview["warnings"])
    assert [box["amount_read"] for box in imported["results"]] == [None, None]
    assert counts() == [("C4-01", 2, 8_000), ("C4-02", 1, 101_250)]
    again = pit.counter.refused("POST", f"{IMPORT}?preview=true", file)
    assert again["code"] == "already_counted_by_you"


def test_a_preview_does_not_tell_the_second_counter_whether_they_agree(pit, boxes):
    file = "table,shift,amount\nC4-02,1,{}\n"
    pit.counter.post(IMPORT, file.format(500))

    right, wrong = (
        pit.second_counter.post(f"{IMPORT}?preview=true", file.format(guess))
        for guess in (500, 400)
    )

    assert [each["results"][0].pop("amount_read") for each in (right, wrong)] == [50_000, 40_000]
    assert right == wrong
    assert right["results"][0]["status"] == "awaiting_second_count"
    assert [count["amount"] for count in right["results"][0]["counts"]] == [None]
