"""Issuing, using, rotating and revoking a service key."""

import logging
from datetime import timedelta

from casino.service_keys.models import ServiceKey
from casino.staff.rights import Role
from tests.evidence import cause, changing_nothing, events, every_row
from tests.pit import Person
from tests.service_keys.keys import issue, rotate


def listed(pit):
    (key,) = pit.auditor.get("service-keys")["results"]
    return key


def works(key):
    status = key.send("GET", "tables").status_code
    assert status in (200, 401)
    return status == 200


def in_hours(pit, hours):
    return (pit.now + timedelta(hours=hours)).isoformat().replace("+00:00", "Z")


def test_a_secret_is_shown_once_and_kept_in_no_row_and_no_log(pit, caplog):
    caplog.set_level(logging.INFO)
    first = issue(pit, "view_floor")
    second = rotate(pit, overlap_hours=1)
    assert works(first) and works(second)
    rows = every_row()
    kept = f"{rows} {[vars(record) for record in caplog.records]} {listed(pit)}"
    assert first.token[4:] not in kept and second.token[4:] not in kept
    assert [row for row in rows if row.startswith("staff_storedanswer")] == []
    assert [record.actor for record in caplog.records if record.name == "casino.requests"] == [
        *["manager"] * 2,
        *["key:crm"] * 2,
        "auditor",
    ]


def test_a_key_and_a_person_of_one_name_have_nothing_to_do_with_each_other(pit, table):
    key = issue(pit, "view_floor", name="pit_boss")
    as_a_person = {"username": "pit_boss", "password": key.token}
    table.sit(1)
    table.deal()
    void = {"reason": "misdeal", "cosigner": as_a_person}
    refusal = table.dealer.refused("POST", f"{table.round_path}/void", **void)
    assert refusal["code"] == "wrong_cosigner_password"
    assert key.refused("POST", "sessions", **as_a_person)["code"] == "wrong_password"
    pit.manager.patch("staff/pit_boss", active=False)
    assert works(key)
    hired = {"name": "X", "role": Role.AUDITOR, "password": "correct horse battery"}
    assert pit.manager.refused("POST", "staff", username="key:crm", **hired)["field"] == "username"


def test_a_wrong_key_is_refused_with_the_reason(pit):
    issue(pit, "view_floor")
    with changing_nothing():
        for wrong, expected in [
            ({"rights": ["view_floor", "deal"]}, (422, "not_for_a_key", "rights")),
            ({"rights": ["view_cases"]}, (422, "not_for_a_key", "rights")),
            ({"rights": ["view_identities"]}, (422, "not_for_a_key", "rights")),
            ({"rights": ["view_report"]}, (422, "invalid_field", "rights.0")),
            ({"rights": []}, (422, "invalid_field", "rights")),
            ({"name": "My CRM"}, (422, "invalid_field", "name")),
            ({"name": "crm"}, (409, "key_name_taken", "name")),
            ({"expires_at": in_hours(pit, 0)}, (422, "expiry_passed", "expires_at")),
        ]:
            body = {"name": "bi", "rights": ["view_reports"]} | wrong
            assert cause(pit.manager.refused("POST", "service-keys", **body)) == expected
        assert pit.manager.refused("DELETE", "service-keys/bi")["code"] == "unknown_key"
    assert not works(Person("nobody", "svc.made-up"))


def test_a_right_put_in_the_row_by_hand_opens_nothing(pit):
    key = issue(pit, "view_floor")
    ServiceKey.objects.update(rights=["view_cases", "manage_staff"])
    for path in ("surveillance/cases", "lock-outs"):
        assert key.refused("GET", path)["code"] == "forbidden"


def test_last_use_is_written_once_a_minute_at_most(pit):
    key = issue(pit, "view_floor")
    assert listed(pit)["last_used_at"] is None
    key.get("tables")
    assert listed(pit)["last_used_at"] == in_hours(pit, 0)
    pit.wait(seconds=59)
    with changing_nothing():
        key.get("tables")
    pit.wait(seconds=1)
    key.get("tables")
    assert listed(pit)["last_used_at"] == in_hours(pit, 0)


def test_an_expired_key_is_renewed_by_rotation_and_its_old_secret_stays_dead(pit):
    old = issue(pit, "view_floor", expires_at=in_hours(pit, 1))
    assert works(old)
    pit.wait(hours=1)
    assert (works(old), listed(pit)["status"]) == (False, "expired")
    assert pit.manager.refused("POST", "service-keys/crm/rotate")["code"] == "key_expired"
    new = rotate(pit, overlap_hours=5, expires_at=in_hours(pit, 2))
    assert (works(old), works(new)) == (False, True)
    pit.wait(hours=2)
    assert not works(new)


def test_an_overlap_outlasts_a_lost_answer_and_shows_whether_the_old_secret_is_in_use(pit):
    old, ends_at = issue(pit, "view_floor"), in_hours(pit, 2)
    rotate(pit, overlap_hours=2)
    pit.wait(hours=1)
    new = rotate(pit, overlap_hours=1)
    assert works(new) and listed(pit)["old_secret_used_at"] is None
    assert works(old)
    assert listed(pit)["old_secret_used_at"] == in_hours(pit, 0)
    assert listed(pit)["overlap_ends_at"] == ends_at
    pit.wait(hours=1)
    assert (works(old), works(new), listed(pit)["overlap_ends_at"]) == (False, True, None)


def test_a_rotation_with_no_overlap_ends_every_earlier_secret_though_the_clock_steps_back(pit):
    secrets = [issue(pit, "view_floor"), rotate(pit, overlap_hours=2), rotate(pit)]
    pit.wait(minutes=-5)
    assert [works(each) for each in secrets] == [False, False, True]


def test_revoking_is_final_and_frees_the_name(pit):
    secrets = [issue(pit, "view_floor", "view_table"), rotate(pit, overlap_hours=2)]
    assert works(secrets[0])
    for _ in range(2):
        revoked = pit.manager.call("DELETE", "service-keys/crm")
    assert (revoked["status"], revoked["last_used_at"]) == ("revoked", in_hours(pit, 0))
    assert pit.manager.refused("POST", "service-keys/crm/rotate")["code"] == "key_revoked"
    secrets.append(issue(pit, "view_floor", "view_audit"))
    assert [works(each) for each in secrets] == [False, False, True]

    logged = secrets[-1].get("casino-log", actor="manager", newest_first=True, limit=4)["results"]
    crm = {"name": "crm", "expires_at": None}
    assert [(each["kind"], each["data"]) for each in reversed(logged)] == [
        ("service_key_issued", crm | {"rights": ["view_table", "view_floor"]}),
        ("service_key_rotated", crm | {"overlap_ends_at": "2026-03-02T14:00:00.000000Z"}),
        ("service_key_revoked", {"name": "crm"}),
        ("service_key_issued", crm | {"rights": ["view_floor", "view_audit"]}),
    ]
    assert len(events("service_key_revoked")) == 1


def test_the_audit_right_alone_shows_the_whole_of_the_casinos_log(pit):
    assert issue(pit, "view_audit").get("casino-log") == pit.auditor.get("casino-log")


def test_one_right_gives_a_players_card_and_nothing_else(pit, table):
    key, boss = issue(pit, "view_card_numbers"), pit.pit_boss
    kept = boss.post("players", name="Ada Quill", card_number="4417")["id"]
    merged = boss.post("players", name="A. Quill", card_number="9001")["id"]
    boss.post(f"players/{merged}/merge", into=kept)
    for player in (kept, merged):
        assert key.get(f"players/{player}/card") == {
            "player": kept,
            "card_number": "4417",
            "other_card_numbers": ["9001"],
        }
    assert key.get(f"players/{table.sit(1)[0]['player']}/card")["card_number"] is None
    assert key.refused("GET", "players/999999/card")["code"] == "unknown_player"
