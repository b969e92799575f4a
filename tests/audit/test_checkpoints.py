import hashlib
import json

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from django.db import IntegrityError

from casino.audit.models import Chain, Checkpoint, Event
from casino.tasks.checkpoints import take_checkpoint
from tests.commands.offline import casino
from tests.exports.days import export, verify


@pytest.fixture
def folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"
    return settings.DATA_DIR / "checkpoints"


def kept_in(folder):
    return [json.loads(path.read_text()) for path in sorted(folder.iterdir())]


def test_a_checkpoint_signs_every_head_as_the_format_says(pit, table):
    checkpoint = pit.auditor.post("checkpoints")

    def canonical(value):
        return json.dumps(value, sort_keys=True, separators=(",", ":")).encode()

    heads = {each.name: {"length": each.length, "head": each.head} for each in Chain.objects.all()}
    assert checkpoint.pop("heads") == heads
    assert heads.keys() == {"casino", "C4-01"}
    assert checkpoint["heads_digest"] == hashlib.sha256(canonical(heads)).hexdigest()
    signature, digest = checkpoint.pop("signature"), checkpoint.pop("digest")
    assert digest == hashlib.sha256(canonical(checkpoint)).hexdigest()
    key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(casino("public-key").out))
    key.verify(bytes.fromhex(signature), canonical(checkpoint))


def test_checkpoints_link_and_are_served_and_filed_alike(pit, table, folder):
    take_checkpoint()
    printed = json.loads(casino("checkpoint").out)
    table.close()
    pit.close_day(pit.today)

    served = pit.regulator.get("checkpoints")["results"][::-1]
    assert [each["reason"] for each in served] == ["schedule", "request", "day_closed"]
    assert [each["previous"] for each in served] == ["0" * 64, *(c["digest"] for c in served[:2])]
    assert served == kept_in(folder)
    assert printed == pit.regulator.get("checkpoints/2")


def test_the_schedule_signs_only_when_something_was_logged(pit, table):
    take_checkpoint()
    take_checkpoint()
    table.sit(1)
    take_checkpoint()
    assert Checkpoint.objects.count() == 2


def test_a_copy_that_could_not_be_written_is_made_up_for(pit, folder):
    folder.parent.write_text("A file stands in the folder's way.")
    pit.auditor.post("checkpoints")
    folder.parent.unlink()
    take_checkpoint()
    assert [each["number"] for each in kept_in(folder)] == [1]


def test_the_database_refuses_to_change_a_checkpoint(pit):
    take_checkpoint()
    with pytest.raises(IntegrityError):
        Checkpoint.objects.update(signature="")


def test_old_signatures_still_check_after_a_rotation(pit, table, settings, tmp_path):
    old = pit.auditor.post("checkpoints")["public_key"]
    earlier = export(pit.today, tmp_path / "earlier.zip")
    settings.CASINO_SIGNING_KEY = "33" * 32
    new = pit.auditor.post("checkpoints")["public_key"]
    later = export(pit.today, tmp_path / "later.zip")

    assert Event.objects.get(kind="signing_key_changed").data == {"old": old, "new": new}
    listed = pit.regulator.get("public-keys")["results"]
    assert [(key["public_key"], key["current"]) for key in listed] == [(new, True), (old, False)]
    assert casino("public-key", "--all").out.split() == [new, old]
    for bundle in (earlier, later):
        assert verify(bundle).status == 1
        assert verify(bundle, "--public-key", old).status == 0
    assert f"a key that was not given, {old}" in verify(later).out


def test_the_list_of_checkpoints_downloads_as_a_spreadsheet(pit):
    digest = pit.auditor.post("checkpoints")["digest"]
    assert digest.encode() in pit.regulator.send("GET", "checkpoints", format="csv").getvalue()
    assert pit.regulator.send("GET", "checkpoints", format="xlsx").getvalue().startswith(b"PK")
