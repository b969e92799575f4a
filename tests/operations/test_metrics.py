import pytest
from django.db import OperationalError
from prometheus_client.parser import text_string_to_metric_families

from casino.api import scraping
from tests.pit import client

TOKEN = "m" * 32


@pytest.fixture(autouse=True)
def token(settings):
    settings.CASINO_METRICS_TOKEN = TOKEN


def ask(token=TOKEN):
    return client().get("/metrics", headers={"Authorization": f"Bearer {token}"})


def scrape():
    families = text_string_to_metric_families(ask().content.decode())
    return {
        " ".join([sample.name.removeprefix("casino_"), *sample.labels.values()]): sample.value
        for family in families
        for sample in family.samples
    }


def test_a_waiting_round_shows_as_age_and_then_as_a_round_and_its_latency(pit, table):
    table.sit(1)
    table.play()
    held = pit.hold_tasks()
    table.play()
    pit.wait(seconds=7)
    waiting = scrape()
    assert (waiting["rounds_total C4-01"], waiting["oldest_unresolved_round_seconds"]) == (1, 7)

    held.pop()()
    done = scrape()
    assert (done["rounds_total C4-01"], done["oldest_unresolved_round_seconds"]) == (2, 0)
    assert (done["settlement_latency_seconds 0.5"], done["settlement_latency_seconds 1"]) == (0, 7)
    pit.wait(minutes=5)
    assert "settlement_latency_seconds 1" not in scrape()


def test_a_discrepancy_is_open_until_its_explanation_is_approved(pit, table):
    table.close(short=2_500)
    [finding] = pit.reconcile()
    pit.pit_boss.post(f"findings/{finding['id']}/explain", text="Found under the rail.")
    assert scrape()["open_discrepancies"] == 1
    assert scrape()["last_reconciliation_timestamp_seconds"] == pit.now.timestamp()
    pit.auditor.post(f"findings/{finding['id']}/approve")
    assert scrape()["open_discrepancies"] == 0


def test_unreviewed_alerts_are_counted_by_kind(pit, table):
    table.count_tray("close")
    table.count_tray("open", 1_000_000)
    assert scrape()["unreviewed_alerts opener_differs"] == 1
    assert scrape()["unreviewed_alerts round_stuck"] == 0


def test_only_the_metrics_token_reads_them_and_without_one_there_are_none(pit, settings):
    assert [ask(token).status_code for token in ("", "é", pit.manager.token)] == [401] * 3
    settings.CASINO_METRICS_TOKEN = ""
    assert ask("").status_code == 404


def test_without_the_database_no_figure_passes_for_zero(monkeypatch):
    def away(now):
        raise OperationalError

    monkeypatch.setattr(scraping, "measure", away)
    from_the_database = {name: n for name, n in scrape().items() if not name.startswith("lane_")}
    assert from_the_database == {"database_up": 0}
