"""A day that uses nothing new is accepted by the verifier that 1.0.0 shipped."""

import os
import subprocess
import sys

import pytest

from casino.audit.checkpoints import public_key
from casino.ops.local.programs import CHECKOUT
from tests.commands.offline import casino
from tests.exports.days import export, play_an_eventful_day
from tests.exports.forgery import Forgery

RELEASE = "670be13"


@pytest.fixture
def first_verifier(tmp_path):
    git = ["git", "-C", CHECKOUT, "archive", RELEASE, "accounting", "casino", "games"]
    source = subprocess.run(git, capture_output=True)
    if source.returncode:
        pytest.skip("This checkout lacks the history that holds 1.0.0.")
    subprocess.run(["tar", "-x", "-C", tmp_path], input=source.stdout, check=True)
    assert not (tmp_path / "casino/audit/events").exists()

    def verify(bundle):
        command = [sys.executable, "-m", "casino", "verify", bundle, "--public-key", public_key()]
        environment = os.environ | {"PYTHONPATH": str(tmp_path)}
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    return verify


def test_it_accepts_eventful_days_and_names_a_format_that_it_cannot_read(
    pit, authority, first_verifier, settings, tmp_path
):
    story = play_an_eventful_day(pit, tmp_path)
    pit.wait(days=1)
    late = export(pit.today, tmp_path / "before-any-table-has-rolled.zip")
    assert casino("stamp").status == 0
    stamped = export(story.day, tmp_path / "stamped.zip")
    assert Forgery(stamped).manifest["stamps"]
    for bundle in (stamped, story.closed, story.provisional, story.bridged, story.today, late):
        done = first_verifier(bundle)
        assert done.returncode == 0, done.stdout + done.stderr

    table = pit.open_table("C4-09")
    table.open_round()
    settings.CASINO_SEAL_KEYS = ["33" * 32]
    table.dealer.post(f"{table.round_path}/cancel")
    done = first_verifier(export(pit.today, tmp_path / "newer.zip"))
    assert (done.returncode, "reads crazy4-bundle-v1 only" in done.stdout) == (1, True)
