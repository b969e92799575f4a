"""Passwords that must change at the first sign-in, and terminals' one-time codes."""

import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from casino.audit.models import Event
from casino.staff import roster, short_secrets, terminal_codes
from casino.staff.models import Member, TerminalCode
from tests.pit import BANK, PASSWORD, Person, chips

ANYONE = Person("nobody", None)
OWN = "known to nobody else"
RETRY_KEY = "a random text of the terminal's own"


def sign_in(username, password=PASSWORD, **more):
    return ANYONE.send("POST", "sessions", username=username, password=password, **more).json()


def fetch_key(code, **more):
    return ANYONE.send("POST", "terminal-keys", code=code, **more).json()


def logged(*kinds):
    events = Event.objects.filter(kind__in=kinds).order_by("number")
    return list(events.values_list("kind", "actor", "data"))


def at_once(module, name, monkeypatch, *calls):
    """Every call has passed the checks before its transaction when the first enters `name`."""
    barrier, function = Barrier(len(calls)), getattr(module, name)

    def together(*arguments, **keywords):
        barrier.wait(20)
        return function(*arguments, **keywords)

    def run(call):
        try:
            return call()
        finally:
            connection.close()

    monkeypatch.setattr(module, name, together)
    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


@pytest.fixture
def newcomer(pit):
    person = {"username": "nia", "name": "Nia", "role": "pit_boss", "password": PASSWORD}
    return pit.manager.post("staff", **person, must_change_password=True)


@pytest.fixture
def code(pit, table):
    return pit.manager.post("terminals/dealer-c4-01-screen/code")["code"]


def test_a_first_password_gets_no_token_until_it_is_replaced_by_another(pit, newcomer):
    assert newcomer["must_change_password"]
    assert sign_in("nia")["code"] == "password_change_required"
    assert sign_in("nia", "a wrong one", new_password=OWN)["code"] == "wrong_password"
    for offered, why in ((PASSWORD, "same_password"), ("short", "weak_password")):
        refused = sign_in("nia", new_password=offered)
        assert (refused["code"], refused["field"]) == (why, "new_password")
    assert not Member.objects.get(pk="nia").tokens.exists()

    assert Person("nia", sign_in("nia", new_password=OWN)["token"]).get("floor")["tables"] == []
    assert sign_in("nia")["code"] == "wrong_password"
    assert "token" in sign_in("nia", OWN)
    assert [each[:2] for each in logged("password_change_ordered", "staff_changed")] == [
        ("password_change_ordered", "manager"),
        ("staff_changed", "nia"),
    ]


def test_a_first_password_cosigns_nothing(pit, table):
    reset = {"password": PASSWORD, "must_change_password": True}
    pit.manager.patch("staff/dealer-c4-01", **reset)
    body = {"chips": chips(BANK), "cosigner": table.dealer.signature}
    refused = pit.manager.refused("POST", f"{table.path}/roll-shift", **body)
    assert refused["code"] == "cosigner_must_change_password"
    assert logged("first_password_refused") == [
        ("first_password_refused", "manager", {"username": "dealer-c4-01"})
    ]
    assert table.dealer.refused("GET", "slips")["code"] == "invalid_token"

    key = pit.manager.post("terminals/dealer-c4-01-screen/key")["key"]
    assert sign_in("dealer-c4-01", new_password=OWN)["code"] == "terminal_required"
    assert sign_in("dealer-c4-01", new_password=OWN, terminal_key=key)["table"] == "C4-01"
    body["cosigner"] = {"username": "dealer-c4-01", "password": OWN}
    assert pit.manager.post(f"{table.path}/roll-shift", **body)["shift"]["number"] == 2


def test_a_token_that_slipped_past_a_reset_is_dead(pit):
    Member.objects.filter(pk="cashier").update(must_change_password=True)
    assert pit.cashier.refused("GET", "slips")["code"] == "invalid_token"


def test_only_a_new_password_ends_the_need_to_change_it(pit, newcomer):
    for change in ({"must_change_password": False}, {"role": "auditor"}, {"active": True}):
        assert pit.manager.patch("staff/nia", **change)["must_change_password"]
    assert not pit.manager.patch("staff/nia", password=OWN)["must_change_password"]
    assert "token" in sign_in("nia", OWN)
    assert pit.manager.patch("staff/nia", must_change_password=True)["must_change_password"]
    assert sign_in("nia", OWN)["code"] == "password_change_required"


def test_of_two_who_know_a_first_password_one_replaces_it(newcomer, monkeypatch):
    calls = [lambda n=n: sign_in("nia", new_password=f"{OWN} {n}") for n in range(2)]
    answers = at_once(roster, "choose_own_password", monkeypatch, *calls)
    assert sorted(each.get("code", "in") for each in answers) == ["in", "wrong_password"]


def test_a_code_reads_the_same_however_it_is_typed():
    typed = ("8k0-x1v-256", " BKO XIU ZSG ", "bkq\u2013xlu\u2013zsg", "８Ｋ０Ｘ１Ｖ２５６")
    assert {short_secrets.plain_code(each) for each in typed} == {"8K0X1V256"}
    assert short_secrets.plain_code(short_secrets.ALPHABET) == short_secrets.ALPHABET


def test_a_code_gives_the_key_once_and_only_then_ends_the_old_one(pit, table, code):
    assert re.fullmatch(r"\w{3}-\w{3}-\w{3}", code)
    assert table.dealer.get("session")
    [listed] = pit.auditor.get("terminals")["results"]
    assert listed["code_expires_at"] == "2026-03-03T12:00:00Z"

    enrolled = fetch_key(code.lower().replace("-", " "))
    assert sign_in("dealer-c4-01", terminal_key=enrolled["key"])["terminal"] == enrolled["name"]
    assert table.dealer.refused("GET", "session")["code"] == "invalid_token"
    assert fetch_key(code)["code"] == "code_used"
    assert pit.auditor.get("terminals")["results"] == [listed | {"code_expires_at": None}]

    events = logged("terminal_code_issued", "terminal_code_used", "terminal_code_refused")
    assert [(actor, data["name"]) for _, actor, data in events] == [
        (actor, enrolled["name"]) for actor in ("manager", "system:sign-in", "system:sign-in")
    ]
    kept = f"{list(Event.objects.values())} {list(TerminalCode.objects.values())}"
    assert not any(each in kept for each in (code, code.replace("-", ""), enrolled["key"]))


def test_a_lost_answer_is_given_again_to_that_terminal_alone(pit, code):
    first = fetch_key(code, retry_key=RETRY_KEY)
    dealer = Person("dealer", sign_in("dealer-c4-01", terminal_key=first["key"])["token"])
    assert fetch_key(code, retry_key=RETRY_KEY) == first
    assert dealer.get("session")
    assert fetch_key(code, retry_key=RETRY_KEY.upper())["code"] == "code_used"
    assert len(logged("terminal_code_used")) == 1


def test_what_ends_a_code(pit, code):
    path = "terminals/dealer-c4-01-screen"
    newer = pit.manager.post(f"{path}/code")["code"]
    assert fetch_key(code)["code"] == "wrong_code"
    pit.manager.post(f"{path}/key")
    assert fetch_key(newer)["code"] == "wrong_code"

    code = pit.manager.post(f"{path}/code")["code"]
    pit.manager.patch(path, active=False)
    assert pit.manager.refused("POST", f"{path}/code")["code"] == "terminal_disabled"
    pit.manager.patch(path, active=True)
    assert fetch_key(code)["code"] == "code_expired"

    code = pit.manager.post(f"{path}/code")["code"]
    pit.wait(hours=24)
    assert fetch_key(code)["code"] == "code_expired"


def test_guessing_codes_is_stopped_until_a_manager_lifts_it(pit, code):
    assert {fetch_key("too short")["code"] for _ in range(12)} == {"not_a_code"}
    assert {fetch_key(f"AAA-AAA-AA{n}")["code"] for n in range(10)} == {"wrong_code"}
    assert fetch_key(code)["code"] == "locked_out"
    assert "token" in sign_in("cashier")
    [lock_out] = pit.manager.get("lock-outs")["results"]
    pit.manager.post("lock-outs/lift", source=lock_out["source"])
    assert "key" in fetch_key(code)


def test_of_screens_that_race_with_one_code_one_gets_a_key(code, monkeypatch):
    calls = [lambda n=n: fetch_key(code, retry_key=f"{RETRY_KEY} {n}") for n in range(3)]
    answers = at_once(terminal_codes, "redeem", monkeypatch, *calls)
    [key] = [each["key"] for each in answers if "key" in each]
    assert [each["code"] for each in answers if "key" not in each] == ["code_used"] * 2
    assert "token" in sign_in("dealer-c4-01", terminal_key=key)
