import json
import logging

from casino.alerts.models import Alert
from casino.audit.models import Event
from casino.players import identity
from casino.tables.models import Sitting
from tests.players.patrons import ZOE, enrol, exclude, refused_a_seat


def names_found(pit, **query):
    return [player["name"] for player in pit.pit_boss.get("players", **query)["results"]]


def test_search_finds_fragments_in_any_order_case_or_accent(pit):
    for name in ("Zoë Marchetti", "Łukasz O’Brien-Søndergård", "Jürgen Weiß", "王小明"):
        enrol(pit, name=name)
    for search, name in {
        "zoe": "Zoë Marchetti",
        "CHETT, zo": "Zoë Marchetti",
        "Zoe\u0308": "Zoë Marchetti",
        "lukasz o'brien": "Łukasz O’Brien-Søndergård",
        "sonder": "Łukasz O’Brien-Søndergård",
        "weiss": "Jürgen Weiß",
        "小明": "王小明",
    }.items():
        assert names_found(pit, search=search) == [name]
    assert names_found(pit, search="zoe weiss") == []
    assert pit.pit_boss.refused("GET", "players", search="%_")["code"] == "empty_search"


def test_search_results_come_a_page_at_a_time(pit):
    ids = [enrol(pit, name=f"Ann {letter}") for letter in "ABC"]
    first = pit.pit_boss.get("players", search="ann", limit=2)
    second = pit.pit_boss.get(first["next"])
    assert [player["id"] for player in first["results"] + second["results"]] == ids[::-1]


def test_a_card_finds_and_seats_its_holder_however_it_is_typed(pit, table):
    zoe = enrol(pit)
    issued = pit.cashier.post("players", name="Walter Kimura")["card_number"]
    assert names_found(pit, card_number="44-17") == [ZOE["name"]]
    assert names_found(pit, card_number=issued) == ["Walter Kimura"]
    assert names_found(pit, card_number="5") == []
    assert table.sit(1, card_number="4417")[0]["player"] == zoe
    assert refused_a_seat(table, card_number="5")["code"] == "unknown_card"
    assert refused_a_seat(table, player=999_999)["code"] == "unknown_player"
    assert "only one" in refused_a_seat(table, player=zoe, card_number="4417")["detail"]


def test_bad_enrolments_are_refused_and_leave_no_record(pit):
    enrol(pit)
    for code, details in {
        "card_taken": {"name": "Ann", "card_number": "4417"},
        "already_enrolled": {"name": "MARCHETTI, Zoe", "date_of_birth": ZOE["date_of_birth"]},
        "born_in_future": {"name": "Ann", "date_of_birth": "2084-07-19"},
        "invalid_name": {"name": "?!"},
        "invalid_card_number": {"name": "Ann", "card_number": "000"},
        "missing_field": {"description": "Red cap"},
    }.items():
        assert pit.pit_boss.refused("POST", "players", **details)["code"] == code
    assert names_found(pit) == [ZOE["name"]]
    enrol(pit, name=ZOE["name"], date_of_birth=ZOE["date_of_birth"], namesake=True)
    assert len(names_found(pit)) == 2


def test_an_anonymous_player_is_found_by_description_and_named_later(pit, table):
    (seat,) = table.sit(1, description="Grey jacket, red cap")
    assert seat["display_name"] == "Grey jacket, red cap"
    (found,) = pit.pit_boss.get("players", search="red cap")["results"]
    assert (found["id"], found["name"]) == (seat["player"], None)

    pit.pit_boss.patch(f"players/{found['id']}", name="Amara Okafor")
    assert table.state()["seats"][0]["display_name"] == "Amara Okafor"
    assert names_found(pit, search="okafor") == ["Amara Okafor"]


def test_merges_chain_and_rewrite_no_history(pit, table):
    first, second = (seat["player"] for seat in table.sit(1, 2))
    duplicate, zoe = enrol(pit, name="Zoe M", card_number="77"), enrol(pit)
    history = list(Sitting.objects.values()), list(Event.objects.order_by("pk").values())

    for player, into in ((first, second), (second, duplicate), (first, zoe)):
        kept = pit.pit_boss.post(f"players/{player}/merge", into=into)

    everyone = [first, second, duplicate, zoe]
    assert kept["ids"] == everyone
    for each in everyone:
        assert (identity.current(each).pk, identity.ids_of(each)) == (zoe, everyone)
    assert list(Sitting.objects.values()) == history[0]
    assert list(Event.objects.order_by("pk").values())[:-3] == history[1]
    assert table.state()["seats"][0]["player"] == zoe
    assert names_found(pit, card_number="77") == names_found(pit, search="zoe") == [ZOE["name"]]


def test_merges_that_must_be_mistakes_are_refused(pit, table):
    zoe, stranger = enrol(pit), table.sit(1)[0]["player"]
    other = enrol(pit, name="Ann", date_of_birth="1990-01-01")
    for code, into in {
        "same_player": zoe,
        "merge_loses_name": stranger,
        "different_people": other,
        "unknown_player": 999_999,
    }.items():
        assert pit.pit_boss.refused("POST", f"players/{zoe}/merge", into=into)["code"] == code
    assert identity.ids_of(zoe) == [zoe]


def test_each_role_sees_only_as_much_of_a_player_as_it_needs(pit, table):
    zoe = enrol(pit)
    table.sit(1, player=zoe, buy_in=1_100_000)
    pit.pit_boss.post(f"players/{zoe}/identity-checks", document="Passport YA77")
    pit.pit_boss.post("exclusions/import", b"Name,DOB\nZoe Marchetti,1984-07-19\n")

    assert table.dealer.get(table.path)["seats"][0]["display_name"] == "Zoë M."
    assert table.state()["seats"][0]["display_name"] == ZOE["name"]
    assert pit.cashier.get(f"players/{zoe}")["date_of_birth"] == ZOE["date_of_birth"]
    for person in (table.dealer, pit.runner, pit.counter, pit.auditor, pit.regulator):
        for path in ("players", f"players/{zoe}"):
            assert person.refused("GET", path)["code"] == "forbidden"
    for person in (pit.auditor, pit.regulator):
        seen = [person.get(path) for path in (table.path, "exclusions", "reports/cash-log")]
        assert all(page["results"] for page in seen[1:])
        assert not [word for word in ("Zo", "1984", "YA77") if word in json.dumps(seen)]


def test_no_personal_detail_reaches_a_log_or_an_alert(pit, table, caplog):
    caplog.set_level(logging.INFO)
    zoe = enrol(pit)
    stranger = table.sit(1, description="Red cap", buy_in=1_100_000)[0]["player"]
    pit.pit_boss.patch(f"players/{stranger}", name="Z Marchetti")
    pit.pit_boss.post(f"players/{stranger}/merge", into=zoe)
    pit.pit_boss.post(f"players/{zoe}/identity-checks", document="Passport YA77")
    exclusion = exclude(pit, zoe, note="Asked by her sister")
    refused_a_seat(table, card_number=ZOE["card_number"])
    pit.manager.post(f"exclusions/{exclusion['id']}/lift", reason="Her sister agrees")
    pit.pit_boss.post("exclusions/import", b"Name,DOB\nZoe Marchetti,1984-07-19\n")

    assert Alert.objects.count() == 4
    written = f"{list(Event.objects.values('data'))} {list(Alert.objects.values())} {caplog.text}"
    for detail in ("marchetti", "1984-", "'004417", "red cap", "ya77", "sister"):
        assert detail not in written.lower()
