"""Alerts and the morning report: sent once, kept through an outage, and naming nobody."""

import json
import threading
from concurrent.futures import wait
from datetime import UTC, date, datetime, time
from io import BytesIO
from zipfile import ZipFile
from zoneinfo import ZoneInfo

import openpyxl
import pytest
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from casino.alerts.models import Alert
from casino.audit.actors import COMMAND_LINE
from casino.integrations.models import Notice
from casino.integrations.notices import apprising, channels, morning
from casino.integrations.notices.sending import Postroom
from casino.players.alerting import alert_pit
from tests import books
from tests.integrations.delivering import allow_loopback
from tests.integrations.receivers import MailServer
from tests.pit import FLUSH
from tests.protection.floor import staged_case
from tests.running_casino import wait_for


class Office:
    """Takes the worker's and the schedule's steps by hand."""

    def __init__(self, pit, /, **addresses):
        allow_loopback(pit, **addresses)
        self.pit, self.postroom = pit, Postroom()

    def choose(self, channel="pit", **choices):
        return self.pit.manager.patch(f"notice-channels/{channel}", **choices)

    def work(self, **waited):
        self.pit.wait(**waited)
        morning.write_due_reports(channels.addresses(), self.pit.now)
        while self.postroom.tick(self.pit.now) or self.postroom.under_way:
            wait([work for _, work in self.postroom.under_way.values()])


@pytest.fixture
def office(pit, monkeypatch):
    """Apprise takes a second to start, so most tests stop short of it, at `office.sent`."""
    made = Office(pit)
    made.sent, made.error = [], None

    def send(_address, subject, body, _name, file):
        if made.error is None:
            made.sent.append((subject, body, file))
        return made.error

    monkeypatch.setattr(apprising, "send", send)
    return made


def raise_alert(pit, kind="round_stuck", **about):
    alert_pit(kind, "Whatever was typed", by=COMMAND_LINE, now=pit.now, **about)


def subjects(office):
    return [subject for subject, *_ in office.sent]


def test_the_report_reaches_a_mail_server_with_its_workbook_and_a_chat_service(
    pit, table, receiver
):
    table.sit(1)
    table.play()
    table.close()
    [line] = pit.auditor.get("reports/results")["results"]
    with MailServer() as server:
        office = Office(pit, mail=server.address, chat=f"json://127.0.0.1:{receiver.port}/t0ken")
        for channel in ("mail", "chat"):
            office.choose(channel, report_at="08:00")
        office.work(hours=20)
    [mail], [chat] = server.mail, receiver.taken
    assert mail["Subject"] == chat.message["title"] == "Gaming day 2026-03-02 (not yet closed)"
    assert "NOT YET CLOSED" in chat.message["message"]
    assert "drop USD 1,000.00" in mail.get_body(["plain"]).get_content()
    [attached] = mail.iter_attachments()
    assert attached.get_filename() == "gaming-day_2026-03-02.xlsx"
    headings, row, _ = openpyxl.load_workbook(BytesIO(attached.get_content()))["Tables"].values
    row = dict(zip(headings, row, strict=True))
    assert (row["Table"], row["Counted win (USD)"], row["Theoretical win (USD)"]) == (
        *(table.code, line["win"] / 100, line["theoretical_win"] / 100),
    )
    assert "t0ken" not in json.dumps(
        [pit.manager.get("notice-channels"), pit.manager.get("notices")]
    )


def test_a_test_says_why_it_failed_and_is_not_tried_again(pit):
    with MailServer() as server:
        office = Office(pit, dead=server.address, odd="nosuchservice://secret")
    for channel in ("dead", "odd"):
        pit.manager.post(f"notice-channels/{channel}/test")
    assert pit.manager.refused("POST", "notice-channels/odd/test")["code"] == "test_waiting"
    office.work()
    odd, dead = pit.manager.get("notices")["results"]
    assert ("not understand" in odd["error"], odd["due_at"]) == (True, None)
    assert ("not be reached" in dead["error"], dead["due_at"]) == (True, None)


def test_a_service_that_never_answers_is_given_up_on(receiver, monkeypatch):
    monkeypatch.setattr(apprising, "SECONDS", 0.3)
    ended = threading.Event()
    receiver.answer = lambda *_: ended.wait(30) and None
    assert "in time" in apprising.send(f"json://127.0.0.1:{receiver.port}", "A", "b", None, b"")
    ended.set()


def test_only_chosen_alerts_are_sent_from_when_they_were_chosen(pit, table, office):
    raise_alert(pit)
    office.choose(alert_kinds=["round_stuck", "floor_called"])
    raise_alert(pit, "mispay")
    table.dealer.post(f"{table.path}/call-floor", note="Spilt drink")
    office.work()
    office.work(minutes=1)
    assert subjects(office) == ["Floor called at C4-01"]
    assert office.sent[0][1].startswith("2026-03-02 12:00 Floor called at C4-01 (alert ")


def test_alerts_outlast_a_dead_service_and_then_go_together(pit, office):
    office.choose(alert_kinds=["round_stuck"])
    office.error = "The service could not be reached."
    for _ in range(8):
        for _ in range(4):
            raise_alert(pit)
        office.work(hours=6)
    assert Notice.objects.count() == Alert.objects.filter(kind="notice_failing").count() == 1
    office.error = None
    office.work(minutes=5)
    office.work(minutes=5)
    assert subjects(office) == ["4 alerts", "28 alerts"]
    assert "And 8 more: round stuck 8." in office.sent[1][1]


def test_a_channel_that_hangs_holds_up_no_other(pit, monkeypatch):
    office, let_go = (
        Office(pit, slow="json://127.0.0.1/slow", pit="json://127.0.0.1"),
        threading.Event(),
    )

    def send(address, *_):
        if "slow" in address:
            let_go.wait(30)

    monkeypatch.setattr(apprising, "send", send)
    for channel in ("slow", "pit"):
        pit.manager.post(f"notice-channels/{channel}/test")
    sent = Notice.objects.exclude(sent_at=None).values_list("channel", flat=True)
    assert wait_for(lambda: office.postroom.tick(pit.now) or list(sent.all())) == ["pit"]
    let_go.set()


def test_a_report_comes_once_at_its_time_and_after_downtime(pit, table, office):
    table.close()
    office.choose(report_at="08:00")
    office.work(hours=19, minutes=59)
    assert office.sent == []
    pit.close_day("2026-03-02")
    office.work(minutes=1)
    office.choose(report_at="09:00")
    office.choose(report_at="off")
    office.choose(report_at="09:00")
    office.work(hours=2)
    assert subjects(office) == ["Gaming day 2026-03-02"]
    office.work(days=2)
    assert subjects(office)[1:] == [f"Gaming day 2026-03-0{day} (not yet closed)" for day in (3, 4)]
    office.work(days=20)
    assert len(office.sent) == 3 + morning.MOST_MISSED
    office.work(days=300)  # The clock has jumped.
    assert len(office.sent) == 3 + morning.MOST_MISSED


@pytest.mark.parametrize(
    ("report_at", "due"),
    [
        (time(8), datetime(2026, 3, 7, 16, tzinfo=UTC)),
        (time(6), datetime(2026, 3, 7, 14, tzinfo=UTC)),
        # These come before the cut-off, so the next morning, when the clocks go forward at two.
        (time(5), datetime(2026, 3, 8, 12, tzinfo=UTC)),
        (time(2, 30), datetime(2026, 3, 8, 10, 30, tzinfo=UTC)),
    ],
)
def test_a_report_is_due_by_the_casinos_clocks_once_its_day_has_ended(
    database, monkeypatch, report_at, due
):
    monkeypatch.setattr(settings, "CASINO_ZONE", ZoneInfo("America/Los_Angeles"))
    assert morning.last_day_due(report_at, due) == date(2026, 3, 6)
    assert morning.last_day_due(report_at, due - due.resolution) == date(2026, 3, 5)


def test_no_notice_names_anyone_or_holds_what_was_typed(pit, live_table, office):
    office.choose(alert_kinds=Alert.Kind.values, report_at="08:00")
    ada = pit.enrol("Ada Quill", card_number="4417002931")
    live_table.sit(1, player=ada, buy_in=1_200_000)
    live_table.play_cards({1: FLUSH})
    live_table.dealer.post(f"{live_table.path}/call-floor", note="Quill is drunk")
    amendment = books.amendment(live_table, "player_seated", buy_in=1_100_000)
    pit.pit_boss.post(f"{live_table.path}/amendments", **amendment | {"reason": "Quill says so"})
    assert Alert.objects.filter(detail__contains="Quill").count() == 2
    page = morning.report_of(pit.now.date()).body
    staged_case(ada, pit.now)
    assert morning.report_of(pit.now.date()).body == page
    office.work(days=1)
    assert len(office.sent) == 2
    text = ""
    for subject, body, file in office.sent:
        parts = ZipFile(BytesIO(file)) if file else None
        sheets = (
            [parts.read(name).decode() for name in parts.namelist() if "sheets/" in name]
            if file
            else []
        )
        text += " ".join([subject, body, *sheets]).lower()
    assert "cash threshold at c4-02" in text
    assert "entry_amended" in text
    for private in (
        "quill",
        "4417002931",
        "dealer",
        "pit_boss",
        "seat",
        "player",
        "case",
        "surveil",
    ):
        assert private not in text


def test_a_manager_chooses_among_the_operators_channels_and_gives_no_address(pit, office):
    def refused(path, **choices):
        return pit.manager.refused("PATCH", f"notice-channels/{path}", **choices)["code"]

    assert refused("other", report_at="08:00") == "unknown_channel"
    assert refused("pit", address="json://127.0.0.1") == "unknown_field"
    assert (
        refused("pit", report_at="8am") == refused("pit", alert_kinds=["case"]) == "invalid_field"
    )
    office.choose(alert_kinds=["mispay"], report_at="00:00")
    assert books.pick(office.choose(report_at=None), "alert_kinds", "report_at") == (
        ["mispay"],
        "00:00",
    )


@pytest.mark.parametrize(
    "entries", [["json://secret"], ["a=secret"], ["a=json://secret", "A=json://x"]]
)
def test_a_malformed_setting_is_refused_without_quoting_it(monkeypatch, entries):
    monkeypatch.setattr(settings, "CASINO_NOTICE_CHANNELS", entries)
    with pytest.raises(ImproperlyConfigured, match="CASINO_NOTICE_CHANNELS") as refusal:
        channels.addresses()
    assert "secret" not in str(refusal.value)
