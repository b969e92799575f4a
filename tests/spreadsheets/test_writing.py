import csv
import io
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import openpyxl
import pytest

from casino.core.spreadsheets import writing
from casino.core.spreadsheets.reading import Holds, Wanted, read_rows
from casino.core.spreadsheets.writing import Column, Kind, Sheet, csv_chunks, write_xlsx
from games.refusals import Invalid

NOON = datetime(2026, 12, 24, 12, tzinfo=UTC)
REPORT = Sheet(
    "Win: by player",
    [
        Column("Player"),
        Column("Hands", Kind.INTEGER, total=True),
        Column("Win", Kind.MONEY, total=True),
        Column("Hold", Kind.RATIO),
        Column("Day", Kind.DATE),
        Column("Seen", Kind.TIME),
    ],
    [("Zoë", 3, -123405, 0.125, date(2026, 12, 24), NOON), ("Li", 4, 10, None, None, None)],
    currency="EUR",
    zone=ZoneInfo("Europe/Malta"),
)
LOOKS_LIKE_CODE = ["=1+1", "+1", "-1+1", "@SUM(A1)", " =1", "\t=1", "a;=1", "{=1}", "<r>&</r>"]


def as_csv(sheet):
    return b"".join(csv_chunks(sheet))


def as_xlsx(*sheets):
    file = io.BytesIO()
    write_xlsx(file, *sheets)
    return file


def texts(values):
    return Sheet("Reasons", [Column("Reason")], ([value] for value in values))


def test_csv_has_a_byte_order_mark_units_and_plain_negative_numbers():
    assert as_csv(REPORT).decode().splitlines() == [
        "\ufeffPlayer,Hands,Win (EUR),Hold,Day,Seen (Europe/Malta)",
        "Zoë,3,-1234.05,0.125000,2026-12-24,2026-12-24 13:00:00",
        "Li,4,0.10,,,",
    ]


def test_csv_text_that_looks_like_a_formula_stays_text():
    _, *rows = csv.reader(io.StringIO(as_csv(texts(LOOKS_LIKE_CODE[:7])).decode()))
    assert [text for (text,) in rows] == [
        *("'=1+1", "'+1", "'-1+1", "'@SUM(A1)", "' =1", "\t'=1", "a;'=1")
    ]


def test_a_long_csv_comes_in_pieces_and_loses_nothing():
    chunks = list(csv_chunks(texts(map(str, range(30_000)))))
    assert len(chunks) > 3
    assert b"".join(chunks).split()[1:] == [b"%d" % number for number in range(30_000)]


def test_a_workbook_has_real_numbers_and_dates_totals_and_a_frozen_header():
    page = openpyxl.load_workbook(as_xlsx(REPORT), data_only=True).active
    _, first, _, totals = page.values
    assert first[:4] == ("Zoë", 3, -1234.05, 0.125)
    assert [str(moment) for moment in first[4:]] == ["2026-12-24 00:00:00", "2026-12-24 13:00:00"]
    assert totals[:3] == ("Total", 7, -1233.95)
    assert (page.freeze_panes, page["C2"].number_format) == ("A2", "#,##0.00")


def test_workbook_text_that_looks_like_a_formula_or_markup_stays_text():
    page = openpyxl.load_workbook(as_xlsx(texts(LOOKS_LIKE_CODE))).active
    assert [(cell.data_type, cell.value) for cell in page["A"][1:]] == [
        ("s", text) for text in LOOKS_LIKE_CODE
    ]


def test_sheets_get_names_that_excel_accepts():
    book = openpyxl.load_workbook(as_xlsx(REPORT, REPORT, texts([])))
    assert book.sheetnames == ["Win  by player", "Win  by player 2", "Reasons"]


def test_more_rows_than_a_workbook_holds_are_refused_not_dropped(monkeypatch):
    monkeypatch.setattr(writing, "MAX_WORKBOOK_ROWS", 1)
    with pytest.raises(Invalid, match="Ask for CSV"):
        as_xlsx(REPORT)


@pytest.mark.parametrize(
    "content", [as_csv(REPORT), as_xlsx(REPORT).getvalue()], ids=["csv", "xlsx"]
)
def test_what_is_written_reads_back(content):
    rows = read_rows(content, [Wanted("player"), Wanted("win", Holds.MONEY)])
    assert [tuple(row.values.values()) for row in rows] == [("Zoë", -123405), ("Li", 10)]
