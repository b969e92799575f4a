import io
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from accounting.locks import Lock
from casino.staff.lock_outs import TRIES_PER_ADDRESS
from casino.staff.rights import Role
from tests.deploy.elsewhere import command
from tests.evidence import cause, changing_nothing, events, every_row
from tests.pit import PASSWORD, Person
from tests.racing import advisory, race

STRANGER = Person("stranger", "")


def sign_in(username, password=PASSWORD, **fields):
    answer = STRANGER.post("sessions", username=username, password=password, **fields)
    return Person(answer["username"], answer["token"])


def turned_away(username, password=PASSWORD, **fields):
    problem = STRANGER.refused("POST", "sessions", username=username, password=password, **fields)
    return problem["status"], problem["code"]


def is_signed_in(person):
    return {200: True, 401: False}[person.send("GET", "session").status_code]


def test_a_token_works_for_twelve_hours_and_no_secret_is_stored(pit):
    boss = sign_in(" Pit_Boss ")
    session = boss.get("session")
    assert (session["role"], session["expires_at"]) == ("pit_boss", "2026-03-03T00:00:00Z")
    assert [row for row in every_row() if boss.token in row or PASSWORD in row] == []
    pit.wait(hours=11, minutes=59, seconds=59)
    assert is_signed_in(boss)
    pit.wait(seconds=1)
    expired = boss.send("GET", "session")
    assert (expired.json()["code"], expired["WWW-Authenticate"]) == ("invalid_token", "Bearer")


def test_signing_out_ends_one_session_and_a_manager_can_end_them_all(pit):
    first, second = sign_in("auditor"), sign_in("auditor")
    first.call("DELETE", "session")
    assert (is_signed_in(first), is_signed_in(second)) == (False, True)
    pit.manager.call("DELETE", "staff/auditor/sessions")
    assert (is_signed_in(second), is_signed_in(pit.auditor)) == (False, False)


def test_a_wrong_password_and_an_unknown_name_look_alike_and_are_logged(pit):
    assert turned_away("auditor", "guess") == turned_away("mistyped") == (401, "wrong_password")
    assert [event.data["username"] for event in events("password_refused")] == ["auditor", None]


def test_five_wrong_passwords_lock_one_name_out_for_a_quarter_of_an_hour(pit):
    for _ in range(4):
        turned_away("auditor", "guess")
    sign_in("auditor")
    assert [turned_away("auditor", "guess")[0] for _ in range(6)] == [401] * 5 + [429]
    pit.wait(minutes=14, seconds=59)
    assert turned_away("auditor") == (429, "locked_out")
    assert is_signed_in(sign_in("regulator"))
    pit.wait(seconds=1)
    assert is_signed_in(sign_in("auditor"))


def test_guessing_across_names_leaves_each_name_at_that_address_one_try(pit):
    for number in range(TRIES_PER_ADDRESS):
        assert turned_away(f"guess{number}")[0] == 401
    assert turned_away("nobody") == turned_away("auditor", "slip") == (429, "locked_out")
    assert turned_away("auditor") == (429, "locked_out")
    assert is_signed_in(sign_in("manager"))
    assert len(events("password_refused")) == TRIES_PER_ADDRESS + 1

    [lock_out] = pit.manager.get("lock-outs")["results"]
    assert (lock_out["kind"], lock_out["who"]) == ("address", "127.0.0.1")
    assert pit.manager.post("lock-outs/lift", source=lock_out["source"])["results"] == []
    assert is_signed_in(sign_in("auditor"))
    assert pit.manager.refused("POST", "lock-outs/lift", source="name:x")["status"] == 404


def test_the_only_manager_is_unlocked_from_the_command_line(pit):
    for name in ("manager", "my secret password") * 5:
        turned_away(name, "slip")
    assert turned_away("manager") == (429, "locked_out")
    assert command("unlock") == "Lifted the lock-out of name manager.\n"
    assert is_signed_in(sign_in("manager"))
    assert [event.data for event in events("lock_out_lifted")] == [{"source": "name:manager"}]


def test_a_slip_among_simultaneous_sign_ins_fails_nobody_else(pit):
    def attempt(number):
        try:
            fields = {"username": "auditor", "password": PASSWORD if number % 20 else "slip"}
            return Person("auditor", None).send("POST", "sessions", **fields).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(10) as threads:
        assert Counter(threads.map(attempt, range(60))) == {201: 57, 401: 3}


def test_honest_slips_do_not_add_up_over_a_day(pit):
    for _ in range(6):
        assert turned_away("auditor", "slip") == (401, "wrong_password")
        pit.wait(minutes=10)


@pytest.mark.parametrize(
    ("without_lock", "expected"),
    [(None, [401, 429]), (advisory(Lock.PASSWORD), [401, 401])],
    ids=["shipped", "control"],
)
def test_parallel_guesses_get_no_sixth_try(pit, without_lock, expected):
    def guess():
        return turned_away("auditor", "guess")[0]

    for _ in range(4):
        guess()
    assert list(race(guess, guess, pause_before="^INSERT", without_lock=without_lock)) == expected


def test_people_change_their_own_password_and_nobody_elses(pit):
    def change(username, password):
        fields = {"username": username, "password": password, "new_password": "known only to me"}
        return pit.auditor.send("POST", "session/password", **fields).json().get("code")

    assert change("auditor", "guess") == "wrong_password"
    assert change("manager", PASSWORD) == "forbidden"
    assert change("auditor", PASSWORD) is None
    assert (is_signed_in(pit.auditor), turned_away("auditor")[1]) == (False, "wrong_password")
    assert is_signed_in(sign_in("auditor", "known only to me"))


def test_a_dealers_slips_over_a_co_signature_lock_out_only_that_dealers_requests(pit, table):
    def void(password):
        cosigner = {"username": "pit_boss", "password": password}
        path = f"{table.round_path}/void"
        return table.dealer.send("POST", path, reason="misdeal", cosigner=cosigner).json()

    table.open_round()
    assert {void("guess")["code"] for _ in range(5)} == {"wrong_cosigner_password"}
    assert void(PASSWORD)["code"] == "locked_out"
    assert is_signed_in(sign_in("pit_boss"))
    assert void(PASSWORD)["code"] == "locked_out"
    assert pit.manager.get("lock-outs")["results"][0]["who"] == "pit_boss for dealer-c4-01"
    assert {event.actor for event in events("password_refused")} == {table.dealer.username}
    pit.manager.patch("staff/pit_boss", password="a new long password")
    assert void("a new long password")["void"]["approved_by"] == "pit_boss"


def test_a_co_signer_is_another_active_person_with_business_at_the_table(pit, table, live_table):
    def refused(caller, cosigner):
        path = f"{table.round_path}/void"
        return caller.refused("POST", path, reason="other", cosigner=cosigner.signature)["code"]

    table.open_round()
    assert refused(pit.pit_boss, pit.pit_boss) == "own_request"
    assert refused(pit.pit_boss, live_table.dealer) == "wrong_cosigner"
    assert refused(table.dealer, pit.auditor) == "wrong_cosigner"
    pit.manager.patch("staff/pit_boss", active=False)
    assert refused(table.dealer, pit.pit_boss) == "wrong_cosigner_password"
    pit.manager.patch(f"staff/{table.dealer.username}", role="auditor")
    assert refused(pit.manager, table.dealer) == "wrong_cosigner"


def test_a_dealer_works_only_from_a_terminal_of_the_assigned_table(pit, table, live_table):
    def enrol(name, code):
        return pit.manager.post("terminals", name=name, table=code)["key"]

    dealer = table.dealer.username
    here, there = enrol("here", "C4-01"), enrol("there", "C4-02")
    assert [row for row in every_row() if here in row] == []
    assert turned_away(dealer) == (403, "terminal_required")
    assert turned_away(dealer, terminal_key="made up") == (401, "unknown_terminal")
    assert [(event.actor, event.data["code"]) for event in events("terminal_refused")] == [
        (dealer, "terminal_required"),
        (dealer, "unknown_terminal"),
    ]
    elsewhere = sign_in(dealer, terminal_key=there)
    assert elsewhere.refused("GET", table.path)["code"] == "wrong_terminal"
    assert elsewhere.refused("GET", live_table.path)["code"] == "not_your_table"
    sign_in(dealer, terminal_key=here).post(f"{table.path}/rounds")
    assert events("round_opened")[0].terminal == "here"


def test_disabling_a_terminal_takes_effect_at_once(pit, table):
    key = pit.manager.post("terminals", name="spare", table="C4-01")["key"]
    dealer = sign_in(table.dealer.username, terminal_key=key)
    pit.manager.patch("terminals/spare", active=False)
    assert (is_signed_in(dealer), is_signed_in(table.dealer)) == (False, True)
    assert turned_away(dealer.username, terminal_key=key) == (401, "unknown_terminal")
    pit.manager.patch("terminals/spare", active=True)
    assert not is_signed_in(dealer)
    assert is_signed_in(sign_in(dealer.username, terminal_key=key))


def test_disabling_a_person_or_changing_their_role_takes_effect_at_once(pit):
    pit.manager.patch("staff/auditor", active=False)
    pit.manager.patch("staff/pit_boss", role="runner")
    pit.manager.patch("staff/cashier", name="A New Name")
    people = (pit.auditor, pit.pit_boss, pit.cashier)
    assert [is_signed_in(person) for person in people] == [False, False, True]
    assert turned_away("auditor") == (401, "wrong_password")
    assert sign_in("pit_boss").refused("GET", "tables")["code"] == "forbidden"


def test_hiring_refuses_a_weak_password_or_a_taken_name(pit):
    def refused(**fields):
        details = {"username": "dana", "name": "Dana", "role": "dealer", "password": PASSWORD}
        return cause(pit.manager.refused("POST", "staff", **details | fields))

    with changing_nothing():
        for weak in ("too short", "password123", "83920174650"):
            assert refused(password=weak) == (422, "weak_password", "password")
        assert refused(username="auditor") == (409, "username_taken", "username")
        assert refused(username="system:timer") == (422, "invalid_field", "username")
        assert refused(role="owner") == (422, "invalid_field", "role")


def test_the_last_manager_stays(pit):
    with changing_nothing():
        for change in ({"active": False}, {"role": "auditor"}):
            assert pit.manager.refused("PATCH", "staff/manager", **change)["code"] == "last_manager"
    pit.hire("successor", Role.MANAGER)
    assert pit.manager.patch("staff/manager", active=False)["active"] is False


def test_a_command_makes_the_first_manager(database, monkeypatch):
    def create(username, password):
        monkeypatch.setattr("sys.stdin", io.StringIO(f"{password}\r\n"))
        call_command("create_manager", username, stdout=io.StringIO())

    create("morgan", PASSWORD)
    assert sign_in("morgan").get("session")["role"] == "manager"
    for username, password, why in [
        ("morgan", PASSWORD, "is taken"),
        ("No Spaces", PASSWORD, "small letters"),
        ("robin", "", "too short"),
    ]:
        with changing_nothing(), pytest.raises(CommandError, match=why) as refusal:
            create(username, password)
        assert refusal.value.returncode == 2


def test_a_terminals_new_key_replaces_the_old_one_and_ends_its_sign_ins(pit, table):
    dealer = table.dealer.username
    old = pit.manager.post("terminals", name="here", table="C4-01")["key"]
    signed_in = sign_in(dealer, terminal_key=old)
    new = pit.manager.post("terminals/here/key")["key"]
    assert not is_signed_in(signed_in)
    assert turned_away(dealer, terminal_key=old) == (401, "unknown_terminal")
    assert is_signed_in(sign_in(dealer, terminal_key=new))
    assert [row for row in every_row() if new in row] == []


@pytest.mark.parametrize("change", [{"active": False}, {"role": "runner"}])
def test_someone_who_stops_being_a_dealer_leaves_their_table(pit, table, live_table, change):
    pit.manager.patch(f"staff/{live_table.dealer.username}", name="Renamed", role="dealer")
    pit.manager.patch(f"staff/{table.dealer.username}", **change)
    assert (table.state()["dealer"], live_table.state()["dealer"]) == (None, "dealer-c4-02")
    assert [alert["table"] for alert in pit.pit_boss.get("alerts")["results"]] == ["C4-01"]


@pytest.mark.parametrize(
    ("without_lock", "dealer"),
    [(None, None), ("staff_member", "robin")],
    ids=["shipped", "control"],
)
def test_a_dealer_disabled_while_being_assigned_is_not_left_at_the_table(
    pit, table, without_lock, dealer
):
    pit.hire("robin", Role.DEALER, "C4-01")
    race(
        lambda: pit.pit_boss.post(f"{table.path}/dealer", dealer="robin"),
        lambda: pit.manager.patch("staff/robin", active=False),
        pause_before="^UPDATE tables_table",
        without_lock=without_lock,
    )
    assert table.state()["dealer"] == dealer
