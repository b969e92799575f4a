import contextlib
import io
import zipfile
from datetime import date

import openpyxl
import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from casino.core.spreadsheets.cells import MAX_BYTES, MAX_ROWS, MAX_UNZIPPED_BYTES
from casino.core.spreadsheets.reading import DateOrder, Holds, Wanted, read_rows
from games.refusals import Invalid

COUNT = [
    Wanted("table", aliases=("table code",)),
    Wanted("amount", Holds.MONEY, aliases=("drop",)),
    Wanted("notes", Holds.WHOLE_NUMBER, required=False),
]
CLEAN = "table,amount\nC4-01,1250.50\nC4-02,80.00\n"
NAMES = [Wanted("name")]


def counted(content):
    content = content.encode() if isinstance(content, str) else content
    return [(row["table"], row["amount"]) for row in read_rows(content, COUNT)]


def column(holds, *cells, latest_year=None, **options):
    content = "\n".join(["id|value", *(f"x|{cell}" for cell in cells)]).encode()
    rows = read_rows(content, [Wanted("value", holds, latest_year=latest_year)], **options)
    return [row["value"] for row in rows]


def workbook(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-8-sig"),
        "sep=~\n" + CLEAN.replace(",", "~"),
        "Zählung, Nacht\n\n;TABLE_CODE ;Drop (€)\n;C4-01;1.250,50 €\n;;\n;C4-02;80,-\n".encode(
            "cp1252"
        ),
        '"Table" , "Amount USD"\n"C4-01" , "$1,250.50"\n C4-02 , $80\n',
        "table,amount_cents\nC4-01,125050\nC4-02,8000\n",
        CLEAN + "Total,1330.50\n\nCounted by: Ana\n",
        "table,amount\nC4-01,1250.50\nSubtotal,1250.5\ntable,amount\nC4-02,80\nSubtotal,80\n",
        "amount,remark,table,\n1250.50,#REF!,C4-01,stray\n80,,C4-02,\n",
        workbook(
            [["Cover"]],
            [
                ["Count"],
                [],
                [None, "Table", "Drop"],
                [None, "C4-01", 1250.5],
                [None, "C4-02", "80"],
            ],
        ),
        workbook(
            [["table", "drop"], ["C4-01", 1250.5000000001], ["C4-02", 80], ["Total", "=SUM(B2:B3)"]]
        ),
    ],
    ids=range(14),
)
def test_a_count_reads_the_same_however_it_was_saved(content):
    assert counted(content) == [("C4-01", 125050), ("C4-02", 8000)]


def test_rows_carry_the_number_a_spreadsheet_shows_and_none_for_what_is_absent():
    (row,) = read_rows(b"Count\n\ntable,amount\n\nC4-01,0\n", COUNT)
    assert (row.number, row.values) == (5, {"table": "C4-01", "amount": 0, "notes": None})
    assert str(row.refusal("unknown_table", "no such table.")) == "Row 5: no such table."


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "No row near the top"),
        ("table,amount\n", "no rows under"),
        ("table,cash\nC4-01,5\n", 'Row 1 lacks these headings: "amount" or "drop"'),
        ("table,Amount (000s)\nC4-01,5\n", "Row 1 lacks"),
        ("table,amount,drop\nC4-01,5,6\n", 'both "amount" and "drop"'),
        (CLEAN + "\nC4-03\n", 'Row 5, column "amount": the cell is empty'),
        (CLEAN + "C4-03,1,250.50\n", "Row 4 has more cells"),
        (CLEAN + 'C4-03,"5\nC4-04,6\n', "Row 4: a quotation mark"),
        (CLEAN + "Total,1330.51\n", "Row 4.*not the total"),
        (CLEAN + "#N/A,5\n", "Row 4.*error #N/A"),
        (CLEAN + "1.23457E+15,5\n", "Row 4.*lost digits"),
        (workbook([["table", "amount"], ["C4-01", "=1+2"]]), "Row 2.*no saved result"),
        (workbook(*[[["table", "amount"], ["C4-01", 1]]] * 2), "both have the columns"),
        (workbook([["table", "amount"], ["C4-01", True]]), "Row 2.*not a number"),
        (workbook([["table"]])[:-50], "damaged"),
        (b"\xd0\xcf\x11\xe0 and so on", "old XLS"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\1\2", "neither XLSX nor text"),
        (b"x" * (MAX_BYTES + 1), "larger than 5 MB"),
        (CLEAN + "C4-01,5\n" * MAX_ROWS, "more than 50,000 rows"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_a_faulty_file_is_refused_with_the_row_and_cause(content, message):
    with pytest.raises(Invalid, match=message):
        counted(content)


def test_a_workbook_that_unzips_past_the_limit_is_refused():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(MAX_UNZIPPED_BYTES + 1))
    with pytest.raises(Invalid, match="unzips to more than 30 MB"):
        counted(file.getvalue())


def test_a_formula_is_read_by_its_saved_result_but_not_by_a_placeholder_zero():
    def saved_with(result):
        file = io.BytesIO()
        with xlsxwriter.Workbook(file) as book:
            sheet = book.add_worksheet()
            sheet.write_row(0, 0, ["table", "amount"])
            sheet.write_number(1, 0, 7, book.add_format({"num_format": "000"}))
            sheet.write_formula(1, 1, "=1+2", None, result)
        return file.getvalue()

    assert counted(saved_with(3)) == [("007", 300)]
    with pytest.raises(Invalid, match="no saved result"):
        counted(saved_with(0))


def test_a_name_is_not_taken_for_a_total_or_split_at_its_comma():
    names = ["Sum", "Total Smith", "Smith, John"]
    assert [row["name"] for row in read_rows("\n".join(["Name", *names]).encode(), NAMES)] == names


@pytest.mark.parametrize(
    ("cells", "cents"),
    [
        (["1,234", "5.50"], [123400, 550]),
        (["1.234", "5,5"], [123400, 550]),
        (["1\u202f234,56 €", "EUR 7"], [123456, 700]),
        (["CHF 1'234.50"], [123450]),
        (["$1,500", "$ -"], [150000, 0]),
        (["1,23,456.00", "1,000,000"], [12345600, 100000000]),
        (["($5.00)", "-$5", "$-5", "5-", "−5", ".5"], [-500] * 5 + [50]),
    ],
)
def test_money_is_read_in_cents_by_its_columns_decimal_mark(cells, cents):
    assert column(Holds.MONEY, *cells) == cents


@pytest.mark.parametrize(
    ("holds", "cells", "message"),
    [
        (Holds.MONEY, ["5", "1.500"], "Row 3.*could be 1500 or 1.5"),
        (Holds.MONEY, ["1.50", "2,50"], "Row 3.*decimal mark.*row 2"),
        (Holds.MONEY, ["0.125"], "fraction of a cent"),
        (Holds.MONEY, ["$5", "€5"], "another currency"),
        (Holds.MONEY, ["9" * 20], "too large"),
        *((Holds.MONEY, [c], "not a number") for c in ("1,2,3", "5k", "1e3", "NaN", "1$2", "--5")),
        (Holds.WHOLE_NUMBER, ["2.5"], "not a whole number"),
        (Holds.DATE, ["03/04/2026"], "Row 2.*3 April 2026 or 4 March 2026"),
        (Holds.DATE, ["13/04/2026", "04/13/2026"], "Row 3.*unlike row 2"),
        (Holds.DATE, ["13/04/26"], "four digits"),
        *((Holds.DATE, [c], "not a date") for c in ("2026-02-30", "May 2026", "1985", "1 ju 2026")),
    ],
)
def test_a_wrong_or_ambiguous_cell_is_refused(holds, cells, message):
    with pytest.raises(Invalid, match=message):
        column(holds, *cells)


@pytest.mark.parametrize(
    "cell",
    [
        *("2026-03-14", "2026/3/14", "20260314", "2026-03-14T23:30:00-08:00", "2026年3月14日"),
        *("14.03.2026", "3/14/2026 12:00 AM", "14-Mar-26", "Saturday, March 14th, 2026"),
        *("14. März 2026", "14 de marzo de 2026", "14MAR2026", "46095"),
    ],
)
def test_a_date_is_read_however_it_is_spelt(cell):
    assert column(Holds.DATE, cell, latest_year=2030) == [date(2026, 3, 14)]


def test_what_is_ambiguous_is_settled_by_another_row_or_by_the_caller():
    assert column(Holds.DATE, "03/04/2026", "25/04/2026")[0] == date(2026, 4, 3)
    assert column(Holds.DATE, "03/04/2026", date_order=DateOrder.MONTH_FIRST) == [date(2026, 3, 4)]
    assert column(Holds.DATE, "1 May 85", latest_year=2026) == [date(1985, 5, 1)]
    assert column(Holds.MONEY, "1.500", decimal_mark=",") == [150000]


def test_a_column_that_shows_no_decimal_mark_takes_the_one_its_file_shows():
    (row,) = read_rows(b"table;amount;notes\nC4-01;1.250,50;1.200\n", COUNT)
    assert (row["amount"], row["notes"]) == (125050, 1200)


def test_a_workbooks_own_dates_need_no_order():
    content = workbook([["from"], [date(2026, 3, 4)]])
    assert read_rows(content, [Wanted("from", Holds.DATE)])[0]["from"] == date(2026, 3, 4)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.sampled_from(Holds), st.text('0123456789.,-/ ()$€"\nMay²٣:|') | st.text())
def test_any_cell_is_read_or_refused_and_never_crashes(holds, cell):
    with contextlib.suppress(Invalid):
        assert None not in column(holds, cell, latest_year=2026)


def test_the_limit_on_rows_leaves_out_titles_headings_and_notes():
    rows = "Exclusions\nname\n" + "Ann Lee\n" * MAX_ROWS

    assert len(read_rows(f"{rows}name\nEnd of list\n".encode(), NAMES)) == MAX_ROWS
    with pytest.raises(Invalid, match="more than 50,000 rows"):
        read_rows(f"{rows}Bo Lee\n".encode(), NAMES)
