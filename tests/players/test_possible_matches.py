from datetime import date
from types import SimpleNamespace

from django.apps import apps
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from casino.alerts.models import Alert
from casino.audit.models import Event
from casino.players import exclusions
from casino.players.models import Exclusion, Player
from tests.players.patrons import (
    alerts,
    enrol,
    exclude,
    is_excluded,
    refused_a_seat,
    take_in,
    undecided,
)

LIST = "Name,Born\nRobert Haldane,1971-03-04\n"
BOB = {"name": "Bob Haldane", "date_of_birth": "1971-03-04"}
WHY = {"reason": "Compared with the photograph."}


def test_a_possible_match_plays_on_while_the_pit_sees_both_records_and_confirms_it(pit, table):
    take_in(pit.pit_boss, LIST)
    bob = pit.cashier.post("players", **BOB)
    assert (bob["excluded"], bob["possible_match"]) == (False, True)
    table.sit(4, player=bob["id"])
    on_enrolling, on_sitting = alerts(pit, "possible_match")
    assert (on_enrolling["table"], on_sitting["table"], on_sitting["seat"]) == (None, "C4-01", 4)
    assert "a nickname, the same date of birth" in on_sitting["detail"]

    (match,) = undecided(pit)
    assert (match["listed"]["name"], match["player"]["name"]) == ("Robert Haldane", BOB["name"])
    path = f"possible-matches/{match['id']}"
    assert pit.pit_boss.post(f"{path}/confirm", **WHY)["verdict"] == "confirmed"
    assert pit.manager.refused("POST", f"{path}/clear", **WHY)["code"] == "already_decided"
    assert (alerts(pit, "possible_match"), undecided(pit)) == ([], [])
    assert [each["seat"] for each in alerts(pit, "excluded_player")] == [4]
    assert pit.pit_boss.get("exclusions")["results"][0]["players"] == [bob["id"]]
    assert pit.cashier.patch(f"players/{bob['id']}", name="Someone Else")["excluded"]
    assert exclusions.is_excluded(bob["id"], pit.now)

    assert pit.pit_boss.refused("POST", f"{path}/reopen", **WHY)["code"] == "manager_needed"
    assert pit.manager.post(f"{path}/reopen", **WHY)["verdict"] is None
    assert (is_excluded(pit, bob["id"]), len(undecided(pit))) == (False, 1)

    written = f"{list(Event.objects.values('data'))} {list(Alert.objects.values())}".lower()
    assert [word for word in ("haldane", "bob", "1971-", "photograph") if word in written] == []


def test_a_cleared_match_is_not_asked_again_unless_it_is_reopened(pit, table):
    bob = enrol(pit, **BOB)
    table.sit(1, player=bob)
    assert take_in(pit.pit_boss, LIST)["possible_players"] == [bob]
    assert [each["seat"] for each in alerts(pit, "possible_match")] == [1]
    path = f"possible-matches/{undecided(pit)[0]['id']}"
    assert pit.pit_boss.refused("POST", f"{path}/reopen", **WHY)["code"] == "not_decided"
    pit.pit_boss.post(f"{path}/clear", **WHY)

    table.sit(2, player=bob)
    take_in(pit.pit_boss, LIST)
    assert not pit.cashier.post("cash-outs", player=bob, amount=500)["possible_match"]
    assert (alerts(pit, "possible_match"), undecided(pit)) == ([], [])

    anew = pit.pit_boss.post(f"{path}/reopen", **WHY)
    assert pit.pit_boss.refused("POST", f"{path}/reopen", **WHY)["code"] == "already_reopened"
    assert (undecided(pit), len(alerts(pit, "possible_match"))) == ([anew], 1)
    pit.pit_boss.post(f"possible-matches/{anew['id']}/clear", **WHY)
    assert pit.cashier.patch(f"players/{bob}", name="Robert Haldane")["excluded"]


def test_reviewing_the_alert_does_not_decide_the_match(pit, table):
    bob = enrol(pit, **BOB)
    take_in(pit.pit_boss, LIST)
    (of_the_list,) = alerts(pit, "possible_match")
    pit.auditor.post(f"alerts/{of_the_list['id']}/review")
    table.sit(1, player=bob)
    assert [each["seat"] for each in alerts(pit, "possible_match")] == [1]
    assert len(undecided(pit)) == 1


def test_a_match_lapses_when_a_date_is_learnt_or_the_row_lifted_but_not_by_a_rewrite(pit):
    take_in(pit.pit_boss, LIST)
    undated, dated = enrol(pit, name="Bob Haldane"), enrol(pit, **BOB)
    pit.cashier.patch(f"players/{undated}", date_of_birth="1990-12-25")
    assert pit.cashier.patch(f"players/{dated}", date_of_birth="1985-11-21")["possible_match"]
    (match,) = undecided(pit)
    assert [each["player"] for each in alerts(pit, "possible_match")] == [dated]
    pit.manager.post(f"exclusions/{match['exclusion']}/lift", reason="Reinstated.")
    assert (alerts(pit, "possible_match"), undecided(pit)) == ([], [])


def test_enrolling_warns_of_a_duplicate_and_queries_one_who_is_excluded(pit):
    robert = enrol(pit, name="Robert J Haldane", date_of_birth=BOB["date_of_birth"])
    enrol(pit, name="Lydia Haldane", date_of_birth=BOB["date_of_birth"])
    (foreseen,) = pit.cashier.get("player-lookalikes", **BOB)["results"]
    assert (foreseen["id"], foreseen["why"][0]) == (robert, "a nickname")
    bob = pit.cashier.post("players", **BOB)
    assert (bob["possible_duplicates"], bob["possible_match"]) == ([foreseen], False)

    exclude(pit, robert)
    rob = enrol(pit, **BOB | {"name": "Robert Haldame"})
    assert [(each["player"]["id"], each["listed"]["name"]) for each in undecided(pit)] == [
        (rob, "Robert J Haldane"),
        (bob["id"], "Robert J Haldane"),
    ]


def test_someone_confirmed_is_queried_under_a_new_record_that_the_list_would_miss(pit):
    take_in(pit.pit_boss, LIST)
    enrol(pit, **BOB)
    pit.pit_boss.post(f"possible-matches/{undecided(pit)[0]['id']}/confirm", **WHY)
    assert pit.cashier.post("players", name="Bob Haldame")["possible_match"]


def test_a_date_that_comes_with_a_merge_is_matched(pit, table):
    named, stranger = enrol(pit, name="Crowin Haldame"), table.sit(1)[0]["player"]
    pit.cashier.patch(f"players/{stranger}", date_of_birth="1971-03-04")
    pit.pit_boss.post(f"players/{stranger}/merge", into=named)
    listed = "Name,Born\nCorwin Haldane,1971-03-04\n"
    assert take_in(pit.pit_boss, listed)["possible_players"] == [named]


def test_records_from_before_there_were_keys_are_matched_once_migrated(pit, table):
    born = date(1971, 3, 4)
    for name, listed_born in (("Corwin B Haldane", born), ("Edda Van Holm", date(1900, 1, 1))):
        Exclusion.objects.create(
            name=name, date_of_birth=listed_born, kind="barred", added_at=pit.now
        )
    Exclusion.objects.create(name="Robert Tullow", kind="barred", added_at=pit.now)
    corwin, edda, bob = (
        Player.objects.create(name=name, date_of_birth=born, created_at=pit.now).pk
        for name in ("Corwin Bertram Haldane", "Edda VanHolm", "Bob Tullow")
    )
    [step] = MigrationLoader(connection).get_migration_by_prefix("players", "0006").operations
    step.code(apps, SimpleNamespace(connection=connection))

    for player in (corwin, edda):
        assert refused_a_seat(table, player=player)["code"] == "player_excluded"
    listed = pit.pit_boss.get("exclusions")["results"]
    assert [each["players"] for each in listed] == [[], [edda], [corwin]]
    table.sit(1, player=bob)
    assert [each["player"]["id"] for each in undecided(pit)] == [bob]
