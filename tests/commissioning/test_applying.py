"""What `casino setup` does to a casino."""

import errno
import io
import subprocess
from pathlib import Path

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection, transaction

from casino.audit.models import Event
from casino.core.data_folder import read_environment, write_environment
from casino.ops.grants import grant_to
from casino.staff.models import Member
from casino.tables.models import Table
from tests.database import rows_of
from tests.pit import BANK, Person, TableDriver, chips
from tests.running_casino import CASINO, outside_environment

ANYONE = Person("nobody", None)
OWN = "known to nobody else"
SMALL = """
    currency = "USD"
    staff = [{ username = "Nia", name = "Nia N", role = "Pit boss" }]
    terminals = [{ name = "one", table = "T1" }]
    [[tables]]
    code = "t1"
    kind = "rated"
    game = "craps"
"""


def example():
    printed = io.StringIO()
    call_command("setup", "--example", stdout=printed)
    return printed.getvalue()


@pytest.fixture
def folder(set_up, monkeypatch):
    """The test's database becomes a data folder's."""
    monkeypatch.setattr(settings, "DATA_DIR", set_up.folder)
    write_environment(set_up.folder, {"DATABASE_URL": settings.DATABASE_URL})
    return set_up.folder


def example_controls():
    text = (Path(__file__).parents[2] / "deploy" / "example.env").read_text()
    lines = text.partition("## House controls")[2].partition("\n## ")[0].splitlines()
    return dict(line.split("=") for line in lines if line.startswith("CASINO_"))


@pytest.fixture
def deployed(monkeypatch):
    """With the controls of example.env."""
    for name, value in example_controls().items():
        monkeypatch.setattr(settings, name, value == "true" or int(value))


def everything():
    return rows_of(*connection.introspection.table_names())


def first_sign_in(username, password, **more):
    body = {"username": username, "password": password, "new_password": OWN, **more}
    person = Person(username, ANYONE.post("sessions", **body)["token"])
    person.signature["password"] = OWN
    return person


def test_the_example_makes_an_empty_casino_ready_to_open(set_up, deployed):
    empty, text = everything(), example()
    foreseen = set_up(text, "--dry-run")
    assert everything() == empty
    assert not set_up.secrets(foreseen)

    printed = set_up(text)
    assert printed.startswith(foreseen.rpartition("Dry run")[0])
    secrets, done = set_up.secrets(printed), everything()
    assert len(secrets) == len(set(secrets.values())) == 40 + 12
    assert not any(secret in str(done) for secret in secrets.values())
    assert set(Event.objects.values_list("actor", flat=True)) == {"system:command"}
    assert "Nothing was changed" in set_up(text)
    assert everything() == done

    key = ANYONE.post("terminal-keys", code=secrets["c4-03-screen"])["key"]
    dealer = first_sign_in("dealer01", secrets["dealer01"], terminal_key=key)
    boss = first_sign_in("pitboss01", secrets["pitboss01"])
    assert [len(pit["tables"]) for pit in boss.get("pits")["results"]] == [2, 4, 6]
    boss.post("tables/C4-03/open", chips=chips(BANK), cosigner=dealer.signature)
    table = TableDriver(None, "C4-03", dealer)
    table.sit(1)
    round_ = table.play(1)
    assert (round_["status"], round_["limits"]["ante_min"]) == ("settled", 500)
    assert boss.get("jackpots/main")["meter"] == 500_000
    assert boss.get("reports/journal")["unmapped"] == []
    controls = boss.get("house")["controls"]
    assert controls == dict.fromkeys(controls, True)
    day = boss.get("session")["house"]["gaming_day"]
    boss.post("reconciliations", gaming_day=day)
    assert boss.get("findings", gaming_day=day)["results"] == []


def test_it_needs_only_the_servers_own_database_role(set_up, deployed):
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("CREATE ROLE setting_up")
        grant_to("setting_up")
        cursor.execute("SET LOCAL ROLE setting_up")
        assert "Done" in set_up(example())
        assert "0 added and 1 changed" in set_up(
            example().replace('"rng"', '"rng"\nretired=true', 1)
        )
        transaction.set_rollback(True)


def test_a_data_folder_keeps_every_control_that_a_deployment_is_given(set_up, folder, monkeypatch):
    before = read_environment(folder)
    text = 'currency = "USD"\n[house]' + example().partition("\n[house]")[2].partition("\n[")[0]
    assert "longest_closure_days 35 -> 3," in set_up(text, "--dry-run")
    set_up.faults(f"{text}\n[[tables]]")
    assert read_environment(folder) == before
    assert "hand_pay_above false -> 5,000.00," in set_up(text)
    assert read_environment(folder) == before | example_controls()

    monkeypatch.setattr(settings, "CASINO_HAND_PAY_ABOVE", 500_000)
    set_up('currency = "USD"\nhouse.hand_pay_above = false')
    assert "CASINO_HAND_PAY_ABOVE" not in read_environment(folder)


def test_a_setting_that_the_file_cannot_make_is_a_fault(set_up, folder, monkeypatch):
    monkeypatch.setenv("CASINO_MINIMUM_AGE", "18")
    text = """
        currency = "USD"
        [house]
        time_zone = "europe/malta"          #! start it with CASINO_TIME_ZONE=Europe/Malta
        day_cutoff = "6am"                  #! a time in quotes
        minimum_age = 21                    #! Set CASINO_MINIMUM_AGE=21 there
        require_other_reviewers = true      #! Did you mean require_other_reviewer?
        require_full_identity = true        %s
    """
    set_up.finds_the_marked_faults(text % "")
    write_environment(folder, {})
    set_up.finds_the_marked_faults(text % "#! Set CASINO_REQUIRE_FULL_IDENTITY=true there")


def test_it_changes_what_differs_and_leaves_the_rest_alone(set_up, pit, table, live_table):
    pit.pit_boss.patch(table.path, low_tray=700, decision_seconds=30, pit="North")
    table.sit(1)
    table.deal()
    text = """
        currency = "usd"
        staff = [
          { username = "dealer-c4-02", name = "Dealer-C4-02", role = "runner" },
          { username = "manager", name = "Manager", role = "manager", active = false },
          { username = "mo", name = "Mo", role = "manager" },
          { username = "gone", name = "Gone", role = "dealer", active = false },
        ]
        terminals = [{ name = "dealer-c4-02-screen", table = "C4-02", active = false }]
        chart = [{ account = "tray", pit = "NORTH", gl_number = "007" }]
        [[tables]]
        code = "C4-01"
        kind = "rng"
        pit = "north"
        rule_set = "queens-up-8"
        decision_seconds = false
        limits = { ante_min = 5.00, ante_max = "1,000.00" }
    """
    printed = set_up(text)
    assert [line for line in printed.splitlines() if line.startswith(("+", "~"))] == [
        "~ table C4-01: decision_seconds 30 -> false, rule_set standard@1 -> queens-up-8@1, "
        "ante_max 100.00 -> 1,000.00",
        "~ terminal dealer-c4-02-screen: active true -> false",
        "+ person mo: name Mo, role manager",
        "~ person dealer-c4-02: role dealer -> runner",
        "~ person manager: active true -> false",
        "+ account tray, NORTH: gl_number 007",
    ]
    for said in ("alone: tables C4-02.", "alone: terminals dealer-c4-01-screen.", "gone is not"):
        assert said in printed
    state = table.state()
    assert (state["low_tray"], state["limits"]["ante_max"]) == (700, 100_000)
    assert state["round"]["rule_set"] == "standard"
    assert live_table.state()["dealer"] is None
    table.decide({1: 1000})
    done = everything()
    assert "matches the file" in set_up(text)
    assert everything() == done


def test_a_rule_set_beside_the_file_is_stored_with_its_par_sheet(set_up):
    rules = (
        'name = "house"\ngame = "three_card"\ndealer_qualifies = "Q"\n'
        "ante_bonus = { straight_flush = 5, three_of_a_kind = 4, straight = 1 }\n"
        "[pair_plus]\nstraight_flush = 40\nthree_of_a_kind = 30\nstraight = 6\nflush = %d\npair = 1"
    )
    text = """
        currency = "USD"
        rule_sets = ["house.toml"]
        [[tables]]
        code = "T1"
        kind = "live"
        rule_set = "house"
        limits = { ante_min = 5.00, ante_max = 50.00, smallest_chip = 1.00 }
    """
    for flush, reference in ((3, "house@1"), (4, "house@2"), (3, "house@1")):
        (set_up.folder / "house.toml").write_text(rules % flush)
        set_up(text)
        assert Table.objects.get().rule_set.reference == reference
        assert "matches the file" in set_up(text)

    (set_up.folder / "house.toml").write_text(rules % 9)
    [fault] = set_up.faults(text)
    assert fault.startswith("casino.toml:7: table T1: house is refused. Pair Plus favours")
    set_up(f'{text}override_reason = "A promotion"')
    assert Event.objects.get(kind="rule_set_overridden").data["rule_set"] == "house@3"

    (set_up.folder / "house.toml").write_text(rules.replace("flush = %d", "flusj = 3"))
    [fault] = set_up.faults(text)
    assert fault.startswith("house.toml:9: pair_plus.flusj is not a known key")


def test_passwords_that_cannot_be_shown_do_not_come_to_exist(set_up):
    class Full(io.StringIO):
        def flush(self):
            raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(CommandError, match=r"No space left.*Nothing was changed"):
        set_up(SMALL, stdout=Full())
    for target in ("casino.toml", "no/such/folder"):
        set_up.faults(SMALL, "--secrets", target)
    assert not Member.objects.exists()

    assert not set_up.secrets(set_up(SMALL, "--secrets", "slips.txt"))
    slips = set_up.folder / "slips.txt"
    assert slips.stat().st_mode & 0o777 == 0o600
    assert "matches the file" in set_up(SMALL, "--secrets", "slips.txt")
    assert first_sign_in("nia", set_up.secrets(slips.read_text())["nia"]).get("floor")


def test_lost_passwords_and_codes_are_made_again_but_only_while_unused(set_up):
    again = ("--new-passwords", "--new-codes")
    lost = set_up.secrets(set_up(SMALL))
    assert "Yet to choose a password: nia." in set_up(SMALL)
    fresh = set_up.secrets(set_up(SMALL, *again))
    refused = ANYONE.refused("POST", "sessions", username="nia", password=lost["nia"])
    assert refused["code"] == "wrong_password"
    assert ANYONE.refused("POST", "terminal-keys", code=lost["one"])["code"] == "wrong_code"
    first_sign_in("nia", fresh["nia"])
    ANYONE.post("terminal-keys", code=fresh["one"])
    assert "matches the file" in set_up(SMALL, *again)


def test_it_makes_a_data_folder_and_starts_its_database_for_the_while(tmp_path):
    done = subprocess.run(
        [*CASINO, "setup", "-"],
        input=SMALL.replace("USD", "EUR") + '[house]\ntime_zone = "Asia/Macau"\nminimum_age = 21',
        env=outside_environment() | {"CASINO_DATA_DIR": str(tmp_path / "casino")},
        capture_output=True,
        text=True,
        timeout=180,
    )
    assert "Done: 3 added and 1 changed" in done.stdout, done.stderr
    assert "Amounts are in EUR. The gaming day ends at 06:00, Asia/Macau." in done.stdout
    assert read_environment(tmp_path / "casino")["CASINO_MINIMUM_AGE"] == "21"
    assert (tmp_path / "casino" / "kind").read_text() == "real\n"
    assert not (tmp_path / "casino" / "postgres" / "cluster" / "postmaster.pid").exists()
