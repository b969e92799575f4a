from datetime import date, datetime
from io import BytesIO

import pytest
from openpyxl import Workbook

from casino.audit.models import Event
from casino.core.spreadsheets.reading import DateOrder
from casino.players import regulators_list
from casino.players.models import Exclusion
from casino.players.regulators_list import read_list
from games.refusals import Invalid
from tests.players.patrons import ZOE, alerts, enrol, exclude, is_excluded, refused_a_seat

LIST = """Name,Date of birth,Card number,Type,Start date,End date
Zoë Marchetti,1984-07-19,,Self-excluded,2026-01-15,2031-01-14
José Álvarez,1971-11-23,5120,Barred,2025-06-30,
""".encode()
PEOPLE = [
    ("marchetti zoe", date(1984, 7, 19), None, "self_excluded", date(2031, 1, 14)),
    ("alvarez jose", date(1971, 11, 23), "5120", "barred", None),
]


def read(content, date_order=None):
    entries = read_list(
        content, kind=Exclusion.Kind.SELF_EXCLUDED, date_order=date_order, today=date(2026, 3, 2)
    )
    return [(e.name_key, e.date_of_birth, e.card_key, e.kind, e.ends_on) for e in entries]


def workbook():
    book, saved = Workbook(), BytesIO()
    for row in (
        ["State exclusion list"],
        [],
        ["Surname", "Given name", "DOB", "Card", "Category", "From", "Until"],
        ["Marchetti", "Zoë", date(1984, 7, 19), None, None, date(2026, 1, 15), date(2031, 1, 14)],
        ["Álvarez", "José", date(1971, 11, 23), 5120, "Ban", datetime.fromisoformat("2025-06-30")],
    ):
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


SAVED_AS = {
    "clean": LIST,
    "workbook": workbook(),
    "unicode text": LIST.decode().replace(",", "\t").encode("utf-16"),
    "windows": (
        "Exclusions, March\r\n\r\nLAST NAME;FIRST NAME;D.O.B.;Card no.;Type;Effective;Expires\r\n"
        "MARCHETTI;ZOË;19.07.84;n/a;Voluntary;15.01.26;14.01.31\r\n"
        "ÁLVAREZ;JOSÉ;23.11.71;005120;Involuntary;30.06.25;Lifetime\r\n"
    ).encode("cp1252"),
    "american": (
        b'Patron,Born,Card,Type,From,To\n"Marchetti, Zoe",7/19/1984,,,1/15/2026,"Jan 14, 2031"\n'
        b'"Alvarez, Jose",11/23/1971,5120.0,banned,6/30/2025,-\n'
    ),
}


@pytest.mark.parametrize("saved_as", SAVED_AS)
def test_a_list_reads_the_same_however_it_was_saved(saved_as):
    assert read(SAVED_AS[saved_as]) == PEOPLE


@pytest.mark.parametrize("heading", ["Born", "From", "Until"])
def test_a_date_that_could_be_either_way_round_is_refused(heading):
    with pytest.raises(Invalid, match=r"Row 2.*3 April 2020 or 4 March 2020") as refused:
        read(f"Name,{heading}\nAnn Lee,03/04/2020\n".encode())
    assert refused.value.code == "ambiguous_date"


def test_a_stated_date_order_settles_it():
    content = b"Name,Born,Until\nAnn Lee,03/04/1980,05/06/2030\n"
    (person,) = read(content, DateOrder.MONTH_FIRST)
    assert (person[1], person[4]) == (date(1980, 3, 4), date(2030, 5, 6))


@pytest.mark.parametrize(
    ("row", "code"),
    [
        (",1980-01-01,,,,", "empty_cell"),
        ("4417,1980-01-01,,,,", "invalid_name"),
        ("Ann Lee,1980-02-30,,,,", "bad_cell"),
        ("Ann Lee,2080-01-01,,,,", "born_in_future"),
        ("Ann Lee,,,Reinstated,,", "unknown_kind"),
        ("Ann Lee,,,,2026-02-01,2026-01-31", "ends_before_start"),
        ("Ann Lee,,,,,soon", "bad_cell"),
    ],
)
def test_a_bad_row_is_named(row, code):
    with pytest.raises(Invalid, match="Row 4") as refused:
        read(LIST + row.encode())
    assert refused.value.code == code


def test_a_preview_or_a_bad_file_changes_nothing_and_nor_does_a_second_import(pit, table):
    zoe = enrol(pit)
    table.sit(1, player=zoe)
    events = Event.objects.count()

    preview = pit.pit_boss.post("exclusions/import?preview=true", LIST)
    assert pit.pit_boss.refused("POST", "exclusions/import", LIST + b"Ann,?")["field"] == "file"
    assert (Exclusion.objects.count(), Event.objects.count()) == (0, events)

    imported = pit.pit_boss.post("exclusions/import", LIST)
    assert imported == {**preview, "preview": False}
    assert (imported["rows"], imported["added"], imported["players"]) == (2, 2, [zoe])
    assert [alert["player"] for alert in alerts(pit, "excluded_player")] == [zoe]

    events = Event.objects.count()
    for content in SAVED_AS.values():
        assert pit.pit_boss.post("exclusions/import", content)["added"] == 0
    assert (Exclusion.objects.count(), Event.objects.count()) == (2, events)


def test_a_listed_person_who_enrols_later_is_caught(pit, table):
    pit.pit_boss.post("exclusions/import", LIST)
    born = {"date_of_birth": "1984-07-19"}
    for details, expected in (
        ({"name": "MARCHETTI, Zoe", **born}, True),
        ({"name": "Zoe Anna Marchetti", **born}, True),
        ({"name": "Zoe Marchetti"}, True),
        ({"name": "Pepe", "card_number": "5120"}, True),
        ({"name": "Zoe Marchetti", "date_of_birth": "1990-01-01"}, False),
        ({"name": "Luca Marchetti", **born}, False),
    ):
        player = pit.pit_boss.post("players", **details)
        assert player["excluded"] is expected, details
    assert refused_a_seat(table, card_number="5120")["code"] == "player_excluded"


@pytest.mark.parametrize("written", ["４４１７", "4 417", "4,417", "004417"])
def test_a_listed_card_matches_however_its_digits_are_written(pit, written):
    pit.pit_boss.post("exclusions/import", f'Name,Card\nAnn Lee,"{written}"\n'.encode())

    assert pit.pit_boss.post("players", name="Pepe", card_number="4417")["excluded"]


def test_naming_a_seated_stranger_who_is_on_the_list_alerts_the_pit(pit, table):
    pit.pit_boss.post("exclusions/import", LIST)
    stranger = table.sit(3)[0]["player"]
    assert pit.pit_boss.patch(f"players/{stranger}", **ZOE)["excluded"]
    assert [alert["seat"] for alert in alerts(pit, "excluded_player")] == [3]


def test_rewriting_a_name_does_not_take_a_player_off_the_list(pit):
    pit.pit_boss.post("exclusions/import", LIST)
    zoe = enrol(pit)
    for change in ({"name": "Zoe Smith"}, {"date_of_birth": "1984-07-20"}):
        problem = pit.cashier.refused("PATCH", f"players/{zoe}", **change)
        assert problem["code"] == "would_end_exclusion"
    assert pit.cashier.patch(f"players/{zoe}", card_number="88")["excluded"]


def test_a_manager_clears_a_namesake_and_the_entry_still_holds_for_others(pit):
    pit.pit_boss.post("exclusions/import", b"Name\nJohn Smith\n")
    innocent, other = enrol(pit, name="John Smith"), enrol(pit, name="John Smith")
    path = f"exclusions/{Exclusion.objects.get().pk}/namesakes"
    finding = {"player": innocent, "reason": "Not the man in the photograph."}
    assert pit.manager.post(path, **finding)["players"] == [other]
    assert (is_excluded(pit, innocent), is_excluded(pit, other)) == (False, True)
    assert pit.manager.refused("POST", path, **finding)["code"] == "not_a_match"


def test_a_list_of_several_batches_is_one_import(pit, monkeypatch):
    monkeypatch.setattr(regulators_list, "BATCH_ROWS", 2)
    first = pit.pit_boss.post("exclusions/import", b"Name\nDi Lee\n")
    pit.manager.post(f"exclusions/{Exclusion.objects.get().pk}/lift", reason="Reinstated.")
    players = [enrol(pit, name=name) for name in ("Ann Lee", "Ed Lee")]
    content = b"Name\nAnn Lee\nBo Lee\nCy Lee\nAnn Lee\nDi Lee\nEd Lee\n"

    outcome = pit.pit_boss.post("exclusions/import", content)

    assert [outcome[name] for name in ("rows", "added", "already_lifted")] == [6, 4, 1]
    assert outcome["players"] == players
    logged = Event.objects.filter(kind="exclusions_imported").order_by("number")
    assert [event.data["added"] for event in logged] == [first["added"], 4]


def test_exclusions_are_found_by_parts_of_a_name_or_a_card_by_those_who_may_see_names(pit, table):
    pit.pit_boss.post("exclusions/import", LIST)
    zoe, jose = Exclusion.objects.order_by("pk").values_list("pk", flat=True)
    enrol(pit)
    amara = enrol(pit, name="Amara Okafor", card_number="77-A")
    stranger = table.sit(1)[0]["player"]
    own = [exclude(pit, player)["id"] for player in (amara, stranger)][::-1]
    pit.pit_boss.post(f"players/{stranger}/merge", into=amara)

    for search, expected in {
        "march ZOE": [zoe],
        "álv": [jose],
        "005120": [jose],
        "4417": [zoe],
        "okaf ama": own,
        "77a": own,
        "zoe okafor": [],
        "512": [],
        "0": [],
    }.items():
        found = pit.cashier.get("exclusions", search=search)["results"]
        assert [each["id"] for each in found] == expected, search
    assert pit.cashier.refused("GET", "exclusions", search="%")["code"] == "empty_search"
    assert pit.auditor.refused("GET", "exclusions", search="zoe")["code"] == "forbidden"
