"""Settings that do not fit the database: the seal key, the calendar and the currency."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.core.management import CommandError
from django.db import OperationalError

from casino.audit import house_terms
from casino.core import house
from casino.ops import start_up
from tests.books import void
from tests.deploy.elsewhere import audit, command
from tests.evidence import cause, changing_nothing, events
from tests.exports.days import export, verify
from tests.exports.forgery import Forgery
from tests.integrations.delivering import NEVER_POSTED_TO
from tests.pit import FLUSH

OLD_KEY, WRONG_KEY = "11" * 32, "33" * 32


def refusal():
    with changing_nothing(), pytest.raises(CommandError) as refused:
        command("prepare")
    return str(refused.value)


@pytest.fixture
def recorded(pit):
    command("prepare")


def test_a_key_that_opens_no_live_round_does_not_start(recorded, table, settings):
    table.open_round()
    settings.CASINO_SEAL_KEYS = [WRONG_KEY]
    assert "CASINO_SEAL_KEY does not open C4-01 round 1" in refusal()
    settings.CASINO_SEAL_KEYS = [WRONG_KEY, OLD_KEY]
    command("prepare")


def test_an_old_key_is_needed_for_as_long_as_its_answers_are_kept(recorded, pit, table, settings):
    settings.CASINO_SEAL_KEYS = [WRONG_KEY, OLD_KEY]
    pit.wait(hours=71)
    table.sit(1)
    settings.CASINO_SEAL_KEYS = [WRONG_KEY]
    assert "the answers kept for retries" in refusal()
    pit.wait(hours=2)
    command("prepare")


def test_rounds_whose_key_is_lost_end_in_a_way_that_verifies_and_says_so(
    recorded, pit, table, live_table, settings, tmp_path
):
    idle, betting = pit.open_table("C4-03"), pit.open_table("C4-04")
    for each in (table, live_table, betting):
        each.sit(1)
    table.dealer.post(f"{table.path}/seats/1/tip", amount=500, key="first")
    table.deal()
    live_table.deal()
    live_table.decide({1: 1000})
    live_table.dealer.post(f"{live_table.round_path}/cards", dealer=FLUSH)
    idle.open_round()
    betting.open_round()
    betting.bet()

    settings.CASINO_SEAL_KEYS, settings.CASINO_SEAL_KEY_LOST = [WRONG_KEY], "2026-03-01"
    assert "CASINO_SEAL_KEY_LOST=2026-03-02" in refusal()
    settings.CASINO_SEAL_KEY_LOST = "2026-03-02"
    command("prepare")
    settings.CASINO_SEAL_KEY_LOST = ""
    command("prepare")
    assert len(events("seal_key_lost")) == 1

    fold = [{"seat": 1, "action": "fold"}]
    with changing_nothing():
        refused = [
            table.dealer.refused("POST", f"{table.round_path}/decisions", decisions=fold),
            betting.dealer.refused("POST", f"{betting.round_path}/deal"),
            table.dealer.refused("POST", f"{table.path}/seats/1/tip", amount=500, key="first"),
        ]
    assert [each["code"] for each in refused] == [*["seal_broken"] * 2, "done_but_answer_lost"]
    for each in (table, live_table, betting):
        void(each, "system_fault")
    idle.dealer.post(f"{idle.round_path}/cancel")
    assert table.stacks() == {1: 99_500}
    assert table.play()["status"] == "settled"

    assert "nothing wrong" in audit(pit.today, tmp_path / "day.zip")
    assert "lost the seed or cards of 4 void rounds" in verify(tmp_path / "day.zip").out
    assert Forgery(tmp_path / "day.zip").manifest["format"] == "crazy4-bundle-v2"
    assert len(pit.auditor.get("reports/exceptions", kind="secret_lost")["results"]) == 4
    pit.wait(days=1)
    assert Forgery(export(pit.today, tmp_path / "next.zip")).manifest["format"].endswith("v1")

    table.open_round()
    settings.CASINO_SEAL_KEYS = ["44" * 32]
    assert "C4-01 round 3" in refusal()


@pytest.mark.parametrize(
    ("name", "value", "recorded_as"),
    [
        ("CASINO_ZONE", ZoneInfo("Asia/Macau"), "CASINO_TIME_ZONE=UTC"),
        ("CASINO_DAY_CUTOFF", time(4), "CASINO_DAY_CUTOFF=06:00"),
        ("CASINO_CURRENCY", "EUR", "CASINO_CURRENCY=USD"),
    ],
)
def test_the_house_terms_are_free_until_a_table_opens(
    recorded, pit, settings, name, value, recorded_as
):
    first = getattr(settings, name)
    for choice in (value, first):
        setattr(settings, name, choice)
        command("prepare")
    pit.open_table("C4-01")
    setattr(settings, name, value)
    assert f"books are kept with {recorded_as}." in refusal()
    for words in (["reconcile"], ["export", "--day", pit.today, "--out", "never-written.zip"]):
        with pytest.raises(CommandError, match=recorded_as):
            command(*words)


def plan(from_day, time_zone="America/Los_Angeles", day_cutoff="4:00"):
    return {"from_day": from_day, "time_zone": time_zone, "day_cutoff": day_cutoff, "reason": "Law"}


def test_a_change_of_calendar_moves_only_the_days_that_have_not_begun(
    recorded, pit, table, settings
):
    table.close()
    closed = pit.close_day("2026-03-02")
    pit.manager.post("house/calendar", **plan("2026-03-05", "america/los angeles"))
    days = [pit.auditor.get(f"gaming-days/2026-03-0{day}") for day in (2, 4, 5)]
    assert days[0] == closed
    assert [(day["starts_at"], day["ends_at"]) for day in days[1:]] == [
        ("2026-03-04T06:00:00Z", "2026-03-05T12:00:00Z"),
        ("2026-03-05T12:00:00Z", "2026-03-06T12:00:00Z"),
    ]
    assert events("calendar_changed")[0].data == plan("2026-03-05", day_cutoff="04:00")

    pit.now = datetime(2026, 3, 5, 11, 59, tzinfo=UTC)
    assert table.count_tray("open")["shift"]["gaming_day"] == "2026-03-04"
    pit.wait(minutes=1)
    assert table.count_tray("roll-shift")["shift"]["gaming_day"] == "2026-03-05"
    assert pit.cashier.get("session")["house"]["time_zone"] == "America/Los_Angeles"

    settings.CASINO_ZONE, settings.CASINO_DAY_CUTOFF = ZoneInfo("America/Los_Angeles"), time(4)
    command("prepare")
    assert pit.auditor.get("gaming-days/2026-03-02") == closed
    settings.CASINO_ZONE = ZoneInfo("Asia/Macau")
    assert "CASINO_TIME_ZONE=America/Los_Angeles" in refusal()


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (plan("2026-03-02"), (409, "day_has_begun", "from_day")),
        (plan("2026-03-03", "Pacific/Kiritimati", "00:00"), (409, "day_has_begun", "from_day")),
        (
            plan("2026-03-05", "Pacific/Pago_Pago", "23:00"),
            (422, "day_too_short_or_long", "day_cutoff"),
        ),
        (plan("2026-03-05", "../etc/passwd"), (422, "unknown_time_zone", "time_zone")),
        (plan("2026-03-05", "UTC", "06:00"), (409, "nothing_to_change", "time_zone")),
    ],
)
def test_an_impossible_change_of_calendar_is_refused(recorded, pit, change, expected):
    with changing_nothing():
        assert cause(pit.manager.refused("POST", "house/calendar", **change)) == expected


def test_a_mistyped_change_of_calendar_is_replaced_and_one_sent_twice_acts_once(recorded, pit):
    pit.manager.post("house/calendar", **plan("2026-03-09"))
    assert pit.manager.refused("POST", "house/calendar", **plan("2026-03-09"))["status"] == 409
    answer = pit.manager.post("house/calendar", **plan("2026-03-05", "UTC", "06:00"))
    assert [each["from_day"] for each in answer["changes"]] == ["2026-03-05"]
    day, calendar = date(2026, 3, 8), house.calendar()
    assert calendar.end_of(day) - calendar.start_of(day) == timedelta(hours=24)


def test_a_server_that_started_while_the_database_was_away_is_checked_before_it_is_ready(
    recorded, pit, table, settings, monkeypatch
):
    def away():
        raise OperationalError

    table.open_round()
    settings.CASINO_SEAL_KEYS = [WRONG_KEY]
    with monkeypatch.context() as patch:
        patch.setattr(house_terms, "require_as_recorded", away)
        start_up.require_fit_to_serve()
    assert pit.auditor.refused("GET", "health/ready")["code"] == "settings_mismatch"
    settings.CASINO_SEAL_KEYS = [OLD_KEY]
    assert pit.auditor.get("health/ready") == {"status": "ok"}


def test_a_refusal_names_the_calendar_in_force_and_not_a_planned_one(
    recorded, pit, table, settings
):
    pit.manager.post("house/calendar", **plan("2026-03-05"))
    settings.CASINO_ZONE, settings.CASINO_DAY_CUTOFF = ZoneInfo("Asia/Macau"), time(9)
    assert "CASINO_TIME_ZONE=UTC and CASINO_DAY_CUTOFF=06:00" in refusal()
    pit.wait(days=4)
    assert "CASINO_TIME_ZONE=America/Los_Angeles and CASINO_DAY_CUTOFF=04:00" in refusal()


def test_preparing_warns_of_what_the_settings_no_longer_let_out(recorded, pit, settings):
    settings.CASINO_WEBHOOK_HOSTS = ["127.0.0.1:*"]
    settings.CASINO_NOTICE_CHANNELS = ["pit=json://127.0.0.1", "unused=json://127.0.0.1"]
    active, paused = (
        pit.manager.post("webhooks", url=NEVER_POSTED_TO, kinds=["tip_given"])["id"] for _ in "12"
    )
    pit.manager.patch(f"webhooks/{paused}", active=False)
    pit.manager.patch("notice-channels/pit", report_at="00:00")
    pit.manager.patch("notice-channels/unused", alert_kinds=[])
    assert command("prepare") == ""

    settings.CASINO_WEBHOOK_HOSTS = settings.CASINO_NOTICE_CHANNELS = []

    assert command("prepare").splitlines() == [
        f"Webhook {active} will fail: CASINO_WEBHOOK_HOSTS does not list 127.0.0.1:80.",
        "No notice will go to pit: CASINO_NOTICE_CHANNELS does not name it.",
    ]
