import json

from casino.players.models import Exclusion
from tests.players.patrons import alerts, enrol, is_excluded, take_in, undecided

ANN, BO, CY = "Ann Lee,1980-03-24,", "Bo Diaz,1971-01-02,", "Cy Moor,1966-02-17,"


def listing(*rows):
    return "\n".join(["Name,Born,Until", *rows])


def in_force(pit):
    rows = pit.manager.get("exclusions")["results"]
    return sorted((each["name"], each["regulator"]) for each in rows if each["in_force"])


def undo_last(pit, **body):
    imports = pit.auditor.get("exclusion-imports")["results"]
    last = next(each for each in imports if not each["undone_by"])
    return pit.manager.post(f"exclusion-imports/{last['id']}/undo", reason="Wrong file.", **body)


def test_a_list_replaces_its_regulators_last_only_once_those_freed_have_been_seen(pit):
    ann = enrol(pit, name="Ann Lee")
    enrol(pit, name="Anne Lee", date_of_birth="1980-03-24")
    take_in(pit.pit_boss, listing(ANN, BO), regulator="Nevada")
    before, newer = in_force(pit), listing(f"{BO}2031-01-01", CY)

    preview = take_in(pit.pit_boss, newer, regulator="NEVADA ", replace=True, preview=True)
    assert [each["name"] for each in preview["freed"]] == ["Ann Lee"]
    assert (preview["frees"], preview["freed_players"], preview["added"]) == (1, [ann], 2)
    path = "exclusions/import?regulator=nevada&replace=true"
    for person, frees, code in (
        (pit.pit_boss, "&frees=1", "manager_needed"),
        (pit.manager, "", "preview_needed"),
        (pit.manager, "&frees=2", "preview_needed"),
    ):
        assert person.refused("POST", path + frees, newer)["code"] == code
    assert (in_force(pit), len(undecided(pit))) == (before, 1)

    assert pit.manager.post(f"{path}&frees=1", newer) == preview | {"preview": False}
    assert in_force(pit) == [("Bo Diaz", "Nevada"), ("Cy Moor", "Nevada")]
    assert (is_excluded(pit, ann), undecided(pit)) == (False, [])
    assert "Enrolled players freed: 1" in alerts(pit, "list_changed")[0]["detail"]
    assert pit.manager.post(f"{path}&frees=1", newer)["frees"] == 0

    assert take_in(pit.pit_boss, listing(ANN), regulator="Nevada")["players"] == [ann]
    assert (is_excluded(pit, ann), Exclusion.objects.count()) == (True, 4)


def test_imports_are_undone_last_first_and_the_lists_are_as_they_were(pit, table):
    ann = enrol(pit, name="Ann Lee")
    states = [in_force(pit)]
    for rows, frees in (((ANN, BO), 0), ((BO, CY), 1), ((ANN,), 2), ((CY,), 1)):
        take_in(pit.manager, listing(*rows), regulator="Nevada", replace=True, frees=frees)
        states.append(in_force(pit))
    table.sit(1, player=ann)
    first = pit.auditor.get("exclusion-imports")["results"][-1]["id"]
    too_early = pit.manager.refused("POST", f"exclusion-imports/{first}/undo", reason="Wrong.")
    assert too_early["code"] == "not_last_import"

    while len(states) > 1:
        preview = undo_last(pit, preview=True)
        assert in_force(pit) == states.pop()
        undo_last(pit, frees=preview["frees"])
        assert in_force(pit) == states[-1]
    assert [each["seat"] for each in alerts(pit, "excluded_player")] == [1, 1]
    assert take_in(pit.pit_boss, listing(ANN, BO), regulator="Nevada")["added"] == 2


def test_one_regulator_does_not_free_anothers_people_and_a_named_list_adopts_earlier_rows(pit):
    take_in(pit.pit_boss, listing(ANN, BO))
    assert take_in(pit.pit_boss, listing(ANN), regulator="Nevada")["added"] == 0
    assert take_in(pit.pit_boss, listing(ANN), regulator="Iowa")["added"] == 1
    assert take_in(pit.pit_boss, listing(ANN), regulator="Iowa")["added"] == 0
    take_in(pit.manager, listing(CY), regulator="Nevada", replace=True, frees=1)
    assert in_force(pit) == [("Ann Lee", "Iowa"), ("Bo Diaz", None), ("Cy Moor", "Nevada")]


def test_columns_that_were_mapped_by_hand_are_kept_for_that_regulator(pit):
    content = "Licensee,Natal,Case\nAnn Lee,1980-03-24,77\n"
    (sheet,) = pit.pit_boss.post("exclusions/columns", content)["sheets"]
    assert [each["example"] for each in sheet["columns"]] == ["Ann Lee", "1980-03-24", "77"]
    columns = json.dumps({"Licensee": "name", "Natal": "date_of_birth"})
    take_in(pit.pit_boss, content, regulator="Iowa", columns=columns)

    later = take_in(pit.pit_boss, "Natal,Licensee\n1971-01-02,Bo Diaz\n", regulator="iowa")
    assert [each["read_as"] for each in later["sheets"][0]["columns"]] == ["date_of_birth", "name"]
    assert (later["first_rows"][0]["name"], later["encoding"]) == ("Bo Diaz", "ascii")
    for query, code in (
        ("regulator=Nevada", "missing_column"),
        ('columns={"Licensee":"nom"}', "invalid_field"),
        ("sheets=North", "invalid_field"),
    ):
        assert pit.pit_boss.refused("POST", f"exclusions/import?{query}", content)["code"] == code


def test_a_term_ends_by_itself_unless_the_house_ends_it_only_on_request(pit, settings):
    ann = enrol(pit, name="Ann Lee")
    take_in(pit.pit_boss, listing(f"{ANN}2026-01-15"))
    assert not is_excluded(pit, ann)
    settings.CASINO_EXCLUSIONS_END_ON_REQUEST = True
    (row,) = pit.manager.get("exclusions")["results"]
    assert (is_excluded(pit, ann), row["in_force"], row["term_over"]) == (True, True, True)
    pit.manager.post(f"exclusions/{row['id']}/lift", reason="She has asked.")
    assert not is_excluded(pit, ann)
