"""Asking the timestamp authority, whatever it answers."""

import threading
import time
from base64 import b64decode
from datetime import UTC, datetime

import pytest
from django.db import DatabaseError

from casino.audit import stamps
from casino.audit.models import Stamp
from casino.audit.stamp_reading import Authority, BadStamp
from casino.integrations.stamping import keep_stamping, take_a_turn
from casino.integrations.worker import DeliveryWorker
from casino.reports.metrics import measure
from casino.tasks.checkpoints import take_checkpoint
from tests.audit.authority import LocalAuthority
from tests.commands.offline import casino

DIGEST = "ab" * 32


def seconds_unstamped(pit):
    [metric] = [each for each in measure(pit.now) if "unstamped" in each.name]
    return metric.samples[0].value


def test_a_stamp_is_kept_for_good_served_and_written_where_openssl_can_check_it(pit, authority):
    authority.clock = None
    checkpoint = pit.auditor.post("checkpoints")
    take_a_turn()
    take_a_turn()
    assert len(authority.asked) == 1

    [served] = pit.regulator.get("timestamps")["results"]
    assert (served["checkpoint"], served["digest"]) == (1, checkpoint["digest"])
    file = stamps.file_of(Stamp.objects.get())
    assert file.read_bytes() == b64decode(served["reply"])
    assert file.with_suffix(".json").exists()
    checked = ("-digest", checkpoint["digest"], "-in", file, "-CAfile", authority.root)
    assert b"Verification: OK" in authority.openssl("ts", "-verify", *checked)
    for change in (lambda: Stamp.objects.update(at=pit.now), Stamp.objects.all().delete):
        with pytest.raises(DatabaseError):
            change()

    file.unlink()  # As after a restore.
    assert casino("stamp").status == 0
    assert file.read_bytes() == b64decode(served["reply"])


def test_with_no_authority_nothing_is_asked_or_overdue(pit):
    pit.auditor.post("checkpoints")
    keep_stamping(threading.Event())  # It returns.
    assert pit.auditor.get("timestamps/backlog")["configured"] is False
    assert [each for each in measure(pit.now) if "unstamped" in each.name] == []
    refused = casino("stamp")
    assert (refused.status, "Set both CASINO_TIMESTAMP_URL" in refused.err) == (2, True)


def test_no_bad_answer_is_stored_and_each_is_named(pit, authority, settings, monkeypatch, tmp_path):
    digest = pit.auditor.post("checkpoints")["digest"]
    stranger = LocalAuthority(tmp_path / "stranger")

    def trickle(request, _):
        request.send(b"", **{"Content-Length": 1000})
        for _ in range(100):
            request.wfile.write(b"0")
            time.sleep(0.05)

    def of_another_digest(request, query):
        request.send(authority.reply_to(query.replace(bytes.fromhex(digest), bytes(32))))

    lies = {
        "nonce is wrong": lambda request, _: request.send(authority.stamp(digest)),
        "another digest": of_another_digest,
        "not signed under": lambda request, query: request.send(stranger.reply_to(query)),
        "not an RFC 3161 reply": lambda request, _: request.send(b"<html>Sign in</html>"),
        "with status 2": lambda request, _: request.send(bytes.fromhex("30053003020102")),
        "over 32,768 bytes": lambda request, _: request.send(bytes(2**22)),
        "HTTP 503": lambda request, _: request.send(b"", 503),
        "redirect is not followed": lambda request, _: request.send(b"", 307, Location="/moved"),
        "not reached": lambda request, _: request.connection.close(),
        "did not answer in 0.3 s": trickle,
    }
    for complaint, authority.answer in lies.items():
        monkeypatch.setattr(stamps, "ANSWER_SECONDS", 0.3 if "0.3" in complaint else 20)
        refused = casino("stamp")
        assert (refused.status, complaint in refused.err) == (1, True), refused.err
    assert authority.asked == ["/stamp"] * len(lies)

    for certificate in (tmp_path / "absent.pem", authority.folder / "tsa.cnf", authority.signer):
        settings.CASINO_TIMESTAMP_CERTIFICATE = str(certificate)
        assert "CASINO_TIMESTAMP_CERTIFICATE cannot be used" in casino("stamp").err
    assert not Stamp.objects.exists()


def test_an_outage_holds_nothing_up_shows_and_is_caught_up(pit, authority, table):
    day, (hanging, released, stopping) = pit.today, (threading.Event() for _ in range(3))
    authority.answer = lambda *_: (hanging.set(), released.wait(20))
    first = pit.auditor.post("checkpoints")
    (worker := threading.Thread(target=DeliveryWorker().run, args=[stopping])).start()
    try:
        assert hanging.wait(20)
        table.sit(1)
        table.play()
        table.close()
        take_checkpoint()
    finally:
        stopping.set()
        worker.join(20)
    assert (worker.is_alive(), len(authority.asked)) == (False, 1)
    released.set()
    for thread in set(threading.enumerate()):
        if "keep_stamping" in thread.name:
            thread.join(20)
    assert pit.auditor.get("alerts")["results"] == []

    pit.wait(minutes=20)
    take_a_turn()
    take_a_turn()
    [alert] = pit.auditor.get("alerts")["results"]
    assert alert["kind"] == "stamps_overdue"
    assert "20 minutes" in alert["detail"] and "not reached" in alert["detail"]
    assert seconds_unstamped(pit) == 1200
    backlog = pit.regulator.get("timestamps/backlog")
    assert backlog["checkpoints"] == 2
    assert datetime.fromisoformat(backlog["since"]) == datetime.fromisoformat(first["at"])

    pit.wait(days=1)
    pit.reconcile(day)
    pit.auditor.post(f"gaming-days/{day}/close")
    authority.answer = authority.honestly
    take_a_turn()
    assert list(Stamp.objects.order_by("pk").values_list("checkpoint", flat=True)) == [3, 2, 1]
    assert (seconds_unstamped(pit), pit.auditor.get("timestamps/backlog")["since"]) == (0, None)


def test_a_certificate_need_only_have_been_valid_at_the_time(tmp_path):
    expired = LocalAuthority(tmp_path, until=datetime(2021, 1, 1, tzinfo=UTC))
    trusted, then = Authority([expired.root]), datetime(2020, 6, 1, tzinfo=UTC)
    with pytest.raises(BadStamp, match="not valid then"):
        trusted.time_of(expired.stamp(DIGEST), DIGEST)
    expired.clock = lambda: then
    assert trusted.time_of(expired.stamp(DIGEST), DIGEST) == then


def test_no_damage_to_a_reply_changes_its_time_or_gets_past_a_plain_refusal(tmp_path):
    authority = LocalAuthority(tmp_path)
    trusted, reply = Authority([authority.root]), authority.stamp(DIGEST)
    outcomes = set()
    for place, byte in enumerate(reply):
        flipped = reply[:place] + bytes([byte ^ 1 << place % 8]) + reply[place + 1 :]
        for damaged in (flipped, reply[:place]):
            try:
                outcomes.add(trusted.time_of(damaged, DIGEST))
            except BadStamp:
                outcomes.add(None)
    assert outcomes - {trusted.time_of(reply, DIGEST)} == {None}
