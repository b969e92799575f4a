"""What each release left behind must still work. The keys and tokens there are only for tests."""

import json
import lzma
import subprocess
from datetime import datetime

import psycopg
import pytest
from django.utils import timezone

from tests.compatibility.promises import RELEASES
from tests.deploy.elsewhere import audit, command, connected_to
from tests.pit import Person

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


@pytest.fixture
def facts(release):
    return json.loads((release / "facts.json").read_text())


@pytest.fixture
def upgraded(release, facts, database, monkeypatch, tmp_path):
    monkeypatch.setattr(timezone, "now", lambda: datetime.fromisoformat(facts["now"]))
    url = database.url.replace("@/casino", "@/earlier")
    load = [database.programs / "psql", "-Xq1", "-v", "ON_ERROR_STOP=1", "-f", "-", url]
    with psycopg.connect(database.url, autocommit=True) as administrator:
        administrator.execute("CREATE DATABASE earlier")
        try:
            dumped = lzma.decompress((release / "database.sql.xz").read_bytes())
            subprocess.run(load, input=dumped, stdout=subprocess.DEVNULL, check=True)
            with connected_to(url, facts["keys"], tmp_path):
                command("prepare")
                yield
        finally:
            administrator.execute("DROP DATABASE earlier WITH (FORCE)")


def test_its_bundle_verifies(release, facts):
    verdict = command("verify", release / "bundle.zip", "--public-key", facts["public_key"])
    assert f"Verified: gaming day {facts['closed_day']}" in verdict


def test_its_database_migrates_plays_on_reconciles_and_exports(upgraded, facts, tmp_path):
    dealer, auditor = (Person(role, facts["tokens"][role]) for role in ("dealer", "auditor"))
    day = facts["closed_day"]
    assert auditor.get("reports/house-win", **{"from": day, "to": day})["win"] == facts["win"]

    dealer.post("tables/C4-01/seats/1/sit", buy_in=100_000, key="sent-before-the-upgrade")
    dealer.post(f"{facts['live_round']}/decisions", decisions=[{"seat": 1, "action": "play"}])
    assert dealer.get(facts["live_round"])["hands"][0]["net"] == facts["its_net"]

    assert f"{day}: 7 rounds replayed, 1 found, 0 unexplained" in audit(day, tmp_path / "day.zip")
