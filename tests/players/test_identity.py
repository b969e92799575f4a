import json
import logging
from datetime import date

import pytest
from django.db import connection

from casino.players import identity_checks, papers
from casino.players.models import CashEntry, IdentityCheck
from casino.players.papers import Papers
from tests.players.patrons import PAPERS, ZOE, alerts, enrol, top_up

DAY = date(2026, 3, 2)
WHOLE = {"name": "Zoë Marchetti", "date_of_birth": date(1984, 7, 19), **PAPERS}


def check(pit, player, **body):
    return pit.cashier.post(f"players/{player}/identity-checks", **body)


def standing(line):
    return line["identity"], line["identification_needed"]


@pytest.mark.parametrize(
    ("changes", "lacks"),
    [
        ({}, []),
        ({"name": "Maybelle"}, ["name"]),
        ({"name": "Z. Marchetti"}, ["name"]),
        ({"name": "FNU Suharto"}, []),
        ({"date_of_birth": date(1900, 1, 1)}, ["date_of_birth"]),
        ({"address": "not known at present"}, ["address"]),
        ({"address": "Reno"}, ["address"]),
        ({"document_number": "n/a"}, ["document"]),
        ({"document_number": None, "document": "Passport YA7712345"}, []),
        ({"document_expires_on": date(2026, 3, 1)}, ["document"]),
        ({"tax_number": "none"}, ["tax_number"]),
        ({"tax_number": None, "has_no_tax_number": True}, ["tax_number"]),
        ({"tax_number": None, "has_no_tax_number": True, "document": "Passport"}, []),
    ],
)
def test_a_placeholder_is_not_part_of_an_identity(changes, lacks):
    assert Papers(**WHOLE | changes).lacks(DAY) == lacks


def test_a_refusal_is_recorded_as_one_and_an_incomplete_record_shows_as_incomplete(pit, table):
    maybelle = enrol(pit, name="Maybelle")
    stranger = table.sit(2)[0]["player"]
    table.sit(1, player=maybelle, buy_in=1_500_000)
    assert standing(check(pit, maybelle, document="refused")) == ("refused", True)
    assert check(pit, stranger, refused=True)["identity"] == "refused"
    assert len(alerts(pit, "identity_lacking")) == 2
    assert pit.auditor.get(f"gaming-days/{pit.today}")["warnings"] == []

    line = check(pit, maybelle, document="Passport YA7712345")
    assert standing(line) == ("incomplete", False)
    assert line["identity_lacks"] == ["name", "date_of_birth", "address", "tax_number"]
    assert not identity_checks.is_complete(maybelle, DAY)

    rest = {"name": "Maybelle Dray", "date_of_birth": "1950-05-06", "address": PAPERS["address"]}
    line = check(pit, maybelle, on_file=True, has_no_tax_number=True, **rest)
    assert (line["identity"], line["name"]) == ("complete", "Maybelle Dray")
    assert identity_checks.is_complete(maybelle, DAY)

    for code, body in {
        "missing_field": {},
        "invalid_tax_number": PAPERS | {"tax_number": "000-00-0000"},
        "nothing_on_file": {"on_file": True, "name": "Ann Lee"},
    }.items():
        path = f"players/{maybelle if code != 'nothing_on_file' else stranger}/identity-checks"
        assert pit.cashier.refused("POST", path, **body)["code"] == code


def test_the_control_holds_reportable_cash_until_the_whole_identity_is_taken(pit, table, settings):
    settings.CASINO_REQUIRE_FULL_IDENTITY = True
    zoe = enrol(pit)
    table.sit(1, player=zoe, buy_in=1_000_000)

    def held():
        refusals = (
            table.dealer.refused("POST", f"{table.path}/seats/1/top-up", buy_in=50),
            pit.cashier.refused("POST", "cash-outs", player=zoe, amount=1_000_001),
        )
        return {each["code"] for each in refusals} == {"identity_required"}

    assert held()
    assert standing(check(pit, zoe, document="Passport YA7712345")) == ("incomplete", False)
    assert held()
    stranger = table.dealer.refused("POST", f"{table.path}/seats/2/sit", buy_in=1_000_050)
    assert stranger["code"] == "identity_required"
    assert [(each["table"], each["player"]) for each in alerts(pit, "identity_lacking")] == [
        ("C4-01", zoe),
        (None, zoe),
        ("C4-01", None),
    ]
    assert (table.stacks(), CashEntry.objects.count()) == ({1: 1_000_000}, 1)

    whole = check(pit, zoe, **PAPERS)
    assert not top_up(table, 1, buy_in=50)["identification_needed"]

    path = f"identity-checks/{whole['identity_check']}/withdraw"
    assert pit.pit_boss.post(path, reason="Another player's.")["withdrawn_by"] == "pit_boss"
    assert pit.pit_boss.refused("POST", path, reason="Again.")["code"] == "already_withdrawn"
    assert held()
    assert standing(pit.auditor.get("reports/cash-log")["results"][0]) == ("incomplete", True)


def test_only_the_worksheet_shows_the_numbers_and_nothing_stores_them_in_clear(pit, table, caplog):
    caplog.set_level(logging.INFO)
    zoe = enrol(pit)
    table.sit(1, player=zoe, buy_in=600_000)
    top_up(table, 1, buy_in=600_000)
    pit.cashier.post("cash-outs", player=zoe, amount=50_000)
    unknown = table.sit(2, buy_in=1_100_000)[0]["player"]
    table.sit(3, buy_in=1_000_000)
    check(pit, zoe, document="Passport YA7712345")
    assert check(pit, zoe, **PAPERS)["document"] == "Nevada Driving licence …3456"

    known, stranger = pit.manager.get("cash-worksheet")["results"]
    assert known.items() >= (PAPERS | ZOE | {"cash_in": 1_200_000, "file_by": "2026-03-17"}).items()
    assert known["transactions"][-1] == "2026-03-02 12:00 out USD 500.00 at the cage (cashier)"
    assert (stranger["player"], stranger["identity"], len(stranger["lacks"])) == (unknown, None, 5)
    assert PAPERS["tax_number"] in pit.manager.send("GET", "cash-worksheet", format="csv").text

    elsewhere = [
        pit.manager.get(path)
        for path in ("reports/cash-log", f"players/{zoe}/identity-checks", f"players/{zoe}")
    ]
    with connection.cursor() as cursor:
        stored = ""
        for name in ("players_identitycheck", "audit_event", "alerts_alert"):
            cursor.execute(f"SELECT string_agg(each::text, '') FROM {name} each")
            stored += cursor.fetchone()[0]
    for secret in ("1400773456", "900-70", "Alder"):
        assert secret not in json.dumps(elsewhere) + stored + caplog.text
    assert "YA7712345" not in stored


def test_records_open_with_any_key_on_the_list_and_a_lost_key_shows(pit, settings):
    zoe = enrol(pit)
    pit.cashier.post("cash-outs", player=zoe, amount=1_100_000)
    check(pit, zoe, **PAPERS)
    settings.CASINO_SEAL_KEYS = ["33" * 32, *settings.CASINO_SEAL_KEYS]
    assert (list(papers.unopened()), identity_checks.is_complete(zoe, DAY)) == ([], True)
    assert pit.manager.get("cash-worksheet")["results"][0]["address"] == PAPERS["address"]
    settings.CASINO_SEAL_KEYS = ["33" * 32]
    (line,) = pit.manager.get("cash-worksheet")["results"]
    assert (line["identity"], line["address"], len(list(papers.unopened()))) == (
        "incomplete",
        None,
        1,
    )


def test_checks_of_a_document_alone_still_read_and_a_closed_day_stays_still(pit, table, settings):
    zoe, ann = enrol(pit), enrol(pit, name="Ann Lee")
    for player, document in ((zoe, "Passport YA77"), (ann, "Refused")):
        pit.cashier.post("cash-outs", player=player, amount=1_100_000)
        made = IdentityCheck.objects.create(
            player_id=player, gaming_day=DAY, document=document, checked_at=pit.now
        )
    table.close()
    pit.close_day(pit.today)
    closed = pit.manager.get("reports/cash-log", to=DAY)["results"]
    assert [standing(each) for each in closed] == [("incomplete", False), ("refused", True)]
    assert closed[0]["document"] == "Passport YA77"

    settings.CASINO_REQUIRE_FULL_IDENTITY = True
    pit.manager.post(f"identity-checks/{made.pk}/withdraw", reason="Wrong.")
    assert pit.manager.get("reports/cash-log", to=DAY)["results"] == closed
