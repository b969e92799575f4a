"""The restore into a deployment's new server is in tests/drills."""

import stat
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.management import CommandError

from casino.core.data_folder import read_environment
from casino.ops.backups import dumps
from casino.ops.backups.archives import restore_to_database, restore_to_folder
from casino.ops.local.postgres import PrivatePostgres
from games.refusals import Conflict, Invalid
from tests.deploy.elsewhere import audit, command, connected_to
from tests.evidence import changing_nothing


@pytest.fixture
def backup(database, settings, tmp_path):
    def make():
        command("backup", "--out", tmp_path / "backup.zip")
        return tmp_path / "backup.zip"

    settings.DATABASE_URL = database.url
    return make


def test_a_backup_in_mid_round_makes_a_new_casino_that_finishes_it(
    pit, table, backup, settings, tmp_path
):
    table.sit(1, 2)
    table.play()
    table.deal()
    file, folder = backup(), tmp_path / "restored casino"
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    table.decide({1: 1000, 2: 0})
    outcome, stacks = table.dealer.get(table.round_path), table.stacks()

    with file.open("rb") as source:
        restore_to_folder(source, folder)
    settings.CASINO_SEAL_KEYS = settings.CASINO_SIGNING_KEY = None
    with (
        PrivatePostgres(folder / "postgres", durable=False) as server,
        connected_to(server.url, read_environment(folder), folder),
    ):
        assert table.dealer.get(table.round_path)["status"] == "deciding"
        table.decide({1: 1000, 2: 0})
        assert (table.dealer.get(table.round_path), table.stacks()) == (outcome, stacks)
        assert "2 rounds replayed, nothing wrong" in audit(pit.today, tmp_path / "day.zip")


def test_nothing_is_overwritten_and_other_keys_are_refused(backup, database, settings, tmp_path):
    content, own = BytesIO(backup().read_bytes()), settings.CASINO_ENVIRONMENT
    with pytest.raises(CommandError, match="must be a new file"):
        backup()
    with pytest.raises(Conflict, match="is not empty"):
        restore_to_folder(content, tmp_path)
    with pytest.raises(Conflict, match="has tables"):
        restore_to_database(content, database.url, own)
    with pytest.raises(Conflict, match="Set CASINO_SEAL_KEY as in the backup"):
        restore_to_database(content, database.url, own | {"CASINO_SEAL_KEY": "33" * 32})


def test_a_damaged_backup_is_refused_before_anything_is_made(backup, tmp_path):
    whole = backup().read_bytes()
    middle = len(whole) // 2
    with ZipFile(other := BytesIO(), "w") as archive:
        archive.writestr("casino.env", "")
    altered = whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1 :]
    for content in (b"", whole[:middle], altered, other.getvalue()):
        with pytest.raises(Invalid, match="damaged"):
            restore_to_folder(BytesIO(content), tmp_path / "new")
    assert not (tmp_path / "new").exists()


def test_a_restore_that_fails_can_be_run_again_and_keeps_the_houses_thresholds(
    backup, settings, tmp_path, monkeypatch
):
    def fail(*_):
        raise OSError("No space left on device")

    settings.CASINO_ENVIRONMENT = settings.CASINO_ENVIRONMENT | {"CASINO_CASH_LOG_FROM": "250000"}
    content, folder = BytesIO(backup().read_bytes()), tmp_path / "new"
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(dumps, "load", fail)
        restore_to_folder(content, folder)

    restore_to_folder(content, folder)

    assert read_environment(folder)["CASINO_CASH_LOG_FROM"] == "250000"


def test_a_seal_key_that_was_given_up_is_not_backed_up(pit, table, backup, settings, tmp_path):
    table.open_round()
    stored = settings.CASINO_SEAL_KEYS
    settings.CASINO_SEAL_KEYS, settings.CASINO_SEAL_KEY_LOST = ["33" * 32], pit.today
    command("prepare")
    pit.wait(minutes=1)
    table.sit(1)

    in_use, settings.CASINO_SEAL_KEYS = settings.CASINO_SEAL_KEYS, stored
    with changing_nothing(), pytest.raises(CommandError, match="CASINO_SEAL_KEY does not open"):
        backup()
    assert not (tmp_path / "backup.zip").exists()
    settings.CASINO_SEAL_KEYS = in_use
    assert backup().exists()


def test_a_replaced_signing_key_or_another_currency_is_not_backed_up(pit, table, backup, settings):
    command("prepare")
    stored, new = settings.CASINO_SIGNING_KEY, "44" * 32
    for settings.CASINO_SIGNING_KEY in (stored, new):
        command("checkpoint")
    settings.CASINO_SIGNING_KEY = stored
    with pytest.raises(CommandError, match="CASINO_SIGNING_KEY has been replaced"):
        backup()
    settings.CASINO_SIGNING_KEY, settings.CASINO_CURRENCY = new, "EUR"
    with pytest.raises(CommandError, match="CASINO_CURRENCY=USD"):
        backup()
    settings.CASINO_CURRENCY = "USD"
    assert backup().exists()
