import hashlib
import json
import subprocess
import sys
import threading
from datetime import date
from zipfile import ZipFile

import pytest
from django.db import connection

from casino.audit.actors import COMMAND_LINE
from casino.audit.checkpoints import public_key
from casino.audit.models import Event
from casino.exports import bundles
from casino.verifier import layout
from tests.commands.offline import casino, start_casino
from tests.database import tamper
from tests.exports.days import export, verify
from tests.exports.forgery import Forgery
from tests.pit import FLUSH


@pytest.mark.parametrize(
    ("bundle", "status"),
    [
        ("eve", "closed"),
        ("closed", "closed"),
        ("bridged", "closed"),
        ("provisional", "provisional"),
        ("today", "provisional"),
    ],
)
def test_days_that_run_into_each_other_verify(story, bundle, status):
    finished = verify(getattr(story, bundle))
    assert finished.status == 0, finished.out
    assert f"({status})" in finished.out


def test_the_verifier_says_what_it_checked_and_what_it_could_not(story):
    out = verify(story.closed).out
    assert "4 settled, 2 void, 0 live" in out
    assert "3 dealt again" in out
    assert "4 slips, 9 counts, 5 adjustments" in out
    assert "Not checked: a complete rewrite" in out


def test_the_bundle_holds_the_reports_that_the_api_gives(story):
    bundle = Forgery(story.closed)
    figures = ("table", "opener", "fills", "credits", "drop", "closer", "win", "over_short")
    assert [[row[name] for name in figures] for row in bundle["master-game"]] == [
        [line[name] for name in figures] for line in story.master_game
    ]
    assert bundle["master-game"][0]["fills"] == 50_000 + 30_000
    for bet, line in story.house_win["bets"].items():
        assert line.items() <= bundle.find("house-win", table=None, bet_type=bet).items()
    assert bundle.manifest["totals"]["win"] == story.house_win["win"]


def test_drop_counts_stay_blind_until_they_are_agreed(story):
    def amounts(path):
        counts = Forgery(path)["counts"]
        return [row["amount"] for row in counts if row["table"] == "C4-02" and not row["chips"]]

    assert amounts(story.provisional) == [None, None]
    assert amounts(story.closed) == [500, 700, 0]


def test_verifying_needs_no_settings_or_database(story):
    arguments = ("verify", story.closed, "--public-key", public_key().upper())
    process = start_casino(*arguments, stdout=subprocess.PIPE)
    assert process.communicate()[0].startswith(f"Verified: gaming day {story.day} (closed).")
    assert process.returncode == 0


def test_the_verifier_does_not_import_django():
    program = "import sys, casino.verifier.verifying; sys.exit('django' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_a_live_round_gives_away_no_seed_or_card(pit, table, live_table, tmp_path):
    table.sit(1)
    seed, _ = table.rig_next_round(lambda hands, dealer: hands[1] > dealer)
    table.deal()
    live_table.sit(1)
    live_table.deal()
    live_table.decide({1: 1000})
    live_table.dealer.post(f"{live_table.round_path}/cards", hands=[{"seat": 1, "cards": FLUSH}])

    path = export(pit.today, tmp_path / "day.zip")

    assert "0 settled, 0 void, 2 live" in verify(path).out
    bundle = Forgery(path)
    assert [(row["seed"], row["cards"]) for row in bundle["rounds"]] == [(None, None)] * 2
    assert b'"Kc"' not in b"".join(bundle.members.values())
    assert f'"{seed.hex()}"'.encode() not in bundle.members[layout.ROUNDS]


def test_days_with_no_play_verify(pit, tmp_path):
    empty, before_anything = pit.today, "2020-01-01"
    assert verify(export(empty, tmp_path / "open.zip")).status == 0
    pit.wait(days=1)
    pit.close_day(pit.today)
    for day in (empty, before_anything):
        finished = verify(export(day, tmp_path / "closed.zip"))
        assert (finished.status, "(closed)" in finished.out) == (0, True)


def test_play_during_an_export_is_left_out_of_all_its_files(pit, table, tmp_path):
    table.sit(1)
    table.play()

    def play_elsewhere():
        table.play()
        connection.close()

    def interrupt(done, in_all):
        if table.number == 1:
            (thread := threading.Thread(target=play_elsewhere)).start()
            thread.join()

    day, path = date.fromisoformat(pit.today), tmp_path / "day.zip"
    bundles.export(day, path, by=COMMAND_LINE, clock=lambda: pit.now, progress=interrupt)

    assert table.number == 2
    assert "1 settled, 0 void, 0 live" in verify(path).out


def test_an_export_is_logged_with_its_manifests_digest(pit, tmp_path):
    with ZipFile(export(pit.today, tmp_path / "day.zip")) as archive:
        digest = hashlib.sha256(archive.read(layout.MANIFEST)).hexdigest()
    assert Event.objects.get(kind="bundle_exported").data["manifest_sha256"] == digest


def test_an_altered_database_exports_a_bundle_that_does_not_verify(pit, table, tmp_path):
    table.sit(1)
    table.play()
    tamper("UPDATE tables_settlement SET net = net + 50")
    finished = verify(export(pit.today, tmp_path / "day.zip"))
    assert finished.status == 1
    assert "wagers.jsonl line 1, table C4-01, round 1, seat 1: `net`" in finished.out


def test_a_bad_request_to_export_writes_and_logs_nothing(pit, tmp_path):
    out = tmp_path / "day.zip"
    for arguments, cause in (
        (("--day", "2100-01-01", "--out", out), "has not begun"),
        (("--day", "03/02/2026", "--out", out), "YYYY-MM-DD"),
        (("--day", "0001-01-01", "--out", out), "from 2000"),
        (("--day", pit.today, "--out", tmp_path), "not a file"),
        (("--day", pit.today, "--out", tmp_path / "no" / "day.zip"), "no folder"),
        (("--day", pit.today, "--out", out, "--since", "7"), "no checkpoint 7"),
    ):
        finished = casino("export", *arguments)
        assert (finished.status, cause in finished.err) == (2, True), finished.err
    assert not list(tmp_path.iterdir())
    assert not Event.objects.filter(kind="bundle_exported").exists()


def test_a_bundle_past_the_size_limit_is_refused_and_leaves_no_file(pit, tmp_path, monkeypatch):
    monkeypatch.setattr(layout, "MAX_ZIP_BYTES", 1000)
    assert casino("export", "--day", pit.today, "--out", tmp_path / "day.zip").status == 2
    assert not list(tmp_path.iterdir())


def test_events_and_rule_sets_hash_as_the_format_page_says(story):
    def digest(value):
        text = json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        return hashlib.sha256(text.encode()).hexdigest()

    bundle = Forgery(story.closed)
    assert "café".encode() in bundle.members[layout.EVENTS]
    for event in bundle["events"]:
        assert event.pop("digest") == digest(event)
    assert [row["hash"] for row in bundle["rule-sets"]] == [
        digest(row["document"]) for row in bundle["rule-sets"]
    ]
