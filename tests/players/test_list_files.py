"""How a list's columns, sheets and odd cells are read. No database."""

from datetime import date
from io import BytesIO

import pytest
from openpyxl import Workbook

from casino.players.lists.columns import ListField
from casino.players.lists.entries import read_file
from games.refusals import Invalid


def read(content, **options):
    content = content.encode() if isinstance(content, str) else content
    return read_file(
        content, kind="self_excluded", date_order=None, today=date(2026, 3, 2), **options
    )


def only(content, **options):
    (entry,) = read(content, **options).entries
    return entry


def workbook(**sheets):
    book, saved = Workbook(), BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        "Last Name,First\nRobledo Paz,Inés",
        "LAST,FIRST,MI\nRobledo Paz,Inés,",
        "Apellidos,Nombre\nRobledo Paz,Inés",
        "Nombres,Apellido paterno,Apellido materno\nInés,Robledo,Paz",
        "Name,Vorname\nRobledo Paz,Inés",
        "Name,Surname\nInés,Robledo Paz",
        "Full name,Last name,First name\nMs Robledo,Robledo Paz,Inés",
        "Customer name,Surname\nInés Robledo Paz,Robledo Paz",
        "Provider Name,Name of agency\nInés Robledo Paz,Gaming Board",
        "Customer name,Name\nThe Palms,Inés Robledo Paz",
    ],
)
def test_a_name_is_whole_under_any_usual_headings(content):
    assert only(content).name == "Inés Robledo Paz"


def test_a_first_name_alone_is_refused():
    with pytest.raises(Invalid, match="Row 2: the name or last name is empty"):
        read("Last name,First name\n,Inés")


def test_aliases_come_from_every_column_that_has_them():
    entry = only('Name,Alias 1,AKA\nAnn Lee,"Rex Tull, Jo Vesk","Moor, Kit; N/A"')
    assert entry.aliases == "Rex Tull; Jo Vesk; Moor, Kit"


@pytest.mark.parametrize(
    ("cell", "year"),
    [
        *((each, None) for each in ("1/1/1900", "1899-12-30", "00000000", "00/00/0000", "0")),
        *((each, None) for each in ("9999-12-31", "99/99/9999", "Unknown", "??/??/????", "1900")),
        *((each, 1964) for each in ("1964", "00/00/1964", "19640000", "XX/XX/1964", "05/1964")),
    ],
)
def test_a_placeholder_is_no_date_and_a_year_alone_is_a_year(cell, year):
    entry = only(f"Name,DOB\nAnn Lee,{cell}")
    assert (entry.date_of_birth, entry.birth_year) == (None, year)


@pytest.mark.parametrize("cell", ["00000000", "1/1/1900", "Lifetime", "unknown"])
def test_a_placeholder_for_the_end_frees_nobody(cell):
    assert only(f"Name,From,Until\nAnn Lee,2025-01-15,{cell}").ends_on is None


def test_a_column_of_dates_takes_the_order_that_the_others_agree_on():
    assert only("Name,DOB,Until\nAnn Lee,03/24/1980,01/05/2031").ends_on == date(2031, 1, 5)
    assert only("Name,DOB,Until\nAnn Lee,03/04/1980,25/05/2031").date_of_birth == date(1980, 4, 3)
    with pytest.raises(Invalid, match=r'"Until".*could be'):
        read("Name,DOB,From,Until\nAnn Lee,03/24/1980,25/01/2026,01/05/2031")


@pytest.mark.parametrize("term", ["5 Year", "one-year", "Lifetime", "6 months"])
def test_a_term_in_place_of_a_kind_is_the_default_kind_with_no_end(term):
    entry = only(f"Name,Type,From\nAnn Lee,{term},2020-01-15")
    assert (entry.kind, entry.ends_on) == ("self_excluded", None)


def test_columns_mapped_by_hand_win():
    content = "Gaming Board\n\nLicensee,Name,Type,Natal\nAnn Lee,The Palms,1128a1,1980-03-24"
    by_hand = {"licensee": "name", "TYPE": "ignore", "Natal": "date_of_birth"}
    file = read(content, by_hand={key: ListField(each) for key, each in by_hand.items()})
    assert (file.entries[0].name, file.entries[0].date_of_birth) == ("Ann Lee", date(1980, 3, 24))
    read_as = [each.read_as for each in file.layout.sheets[0].columns]
    assert read_as == ["name", None, None, "date_of_birth"]
    with pytest.raises(Invalid, match='seem to be "Licensee", "Natal"'):
        read("Gaming Board\nLicensee,Natal\nAnn Lee,1980-03-24")
    with pytest.raises(Invalid, match='Both "DOB" and "Born"'):
        read("Name,DOB,Born\nAnn Lee,1980-03-24,1980-03-24")


def test_every_sheet_is_read_or_named_with_the_reason():
    content = workbook(
        North=[["Name", "DOB"], ["Ann Lee", date(1980, 3, 24)]],
        Continued=[["Bo Diaz", date(1971, 1, 2)], ["Cy Moor", date(1972, 1, 2)]],
        South=[["DOB", "Surname", "First"], [date(1966, 2, 17), "Vesk", "Di"]],
        Reinstated=[["Name"], ["Ed Tull"]],
        Hidden=[["Name"], ["Flo Dray"]],
    )
    file = read(content)
    assert [each.name for each in file.entries] == ["Ann Lee", "Di Vesk"]
    assert [each.split(" was not read")[0] for each in file.warnings] == [
        'The sheet "Continued", with 2 rows,',
        'The sheet "Reinstated", with 1 row,',
        'The sheet "Hidden"',
    ]
    chosen = read(content, sheets=["North", "Continued"]).entries
    assert [(each.name, each.date_of_birth.year) for each in chosen] == [
        ("Ann Lee", 1980),
        ("Bo Diaz", 1971),
        ("Cy Moor", 1972),
    ]
    with pytest.raises(Invalid, match='no visible sheet "East"'):
        read(content, sheets=["East"])
    with pytest.raises(Invalid, match=r'Sheet "B"\. Row 2, column "DOB"'):
        read(workbook(A=[["Name"], ["Ann Lee"]], B=[["Name", "DOB"], ["Bo Diaz", "soon"]]))


def test_rows_that_may_stop_nobody_or_too_many_are_counted():
    rows = "Lee,1980-03-24,\nFNU LNU,1980-03-24,\nBo Diaz,,\nCy Moor,1980-03-24,2026-01-01"
    warnings = read(f"Name,DOB,Until\n{rows}").warnings
    assert [each.split(",")[0] for each in warnings] == [
        "Only one word of a name",
        "Only a placeholder for a name",
        "No date or year of birth",
        "A term that has already run out: 1 row.",
    ]


def test_a_row_keeps_the_fingerprint_that_it_is_stored_under():
    entry = only("Name,DOB,Card,From\nAnn Lee,1/1/1900,4417,2025-01-15")
    assert entry.fingerprint == "7dcf7676ac1b46e90beb1a8921600a073202f6dc10ee11fd602fd4ae862af9cd"
