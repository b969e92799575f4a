import json
from datetime import date, timedelta
from random import Random
from types import SimpleNamespace

import pytest

from casino.api.routes import randomness
from casino.audit import rng
from casino.ops.bench import rows
from casino.ops.bench.history import load_day
from games.cards import DECK
from games.shuffle import shuffle
from tests.commands.offline import casino
from tests.database import tamper
from tests.pit import FLUSH

ENOUGH = 260


@pytest.fixture
def break_the_shuffle(monkeypatch):
    def now():
        monkeypatch.setattr(rng, "shuffle", lambda *inputs: DECK)
        rng.self_test_passes.cache_clear()

    yield now
    rng.self_test_passes.cache_clear()


def load_yesterday(pit, monkeypatch, draw):
    monkeypatch.setattr(rows, "secrets", SimpleNamespace(token_bytes=draw))
    monkeypatch.setattr(rows, "draw_client_seed", str)
    load_day(day := date.fromisoformat(pit.today) - timedelta(days=1), ["B-1"], ENOUGH)
    return day.isoformat()


def test_a_failed_self_test_refuses_to_deal(pit, table, break_the_shuffle):
    other = pit.open_table("C4-03")
    table.sit(1)
    table.open_round()
    table.bet()
    break_the_shuffle()

    refusals = [
        table.dealer.refused("POST", f"{table.round_path}/deal"),
        other.dealer.refused("POST", f"{other.path}/rounds"),
    ]
    assert [each["code"] for each in refusals] == ["shuffle_self_test_failed"] * 2
    assert table.state()["round"]["status"] == "betting"
    assert pit.regulator.get("reports/randomness")["self_test_passes"] is False


def test_only_ended_rounds_with_a_seed_are_evidence(pit, table, live_table):
    table.sit(1)
    table.play()
    table.deal()
    pit.pit_boss.post(f"{table.round_path}/void", reason="misdeal", cosigner=table.dealer.signature)
    table.deal()
    live_table.sit(1)
    live_table.play_cards({1: FLUSH})

    report = pit.regulator.get("reports/randomness")
    assert (report["decks"], report["verdict"]) == (2, "too_little_data")
    assert "Too little data" in casino("rng-report").out


def test_fairly_dealt_rounds_pass_and_the_api_takes_only_the_latest(pit, monkeypatch):
    day = load_yesterday(pit, monkeypatch, Random(1).randbytes)
    finished = casino("rng-report", "--from", day, "--table", "b-1", "--json")
    assert (finished.status, json.loads(finished.out)["verdict"]) == (0, "pass")

    monkeypatch.setattr(randomness, "MAX_DECKS", 100)
    report = pit.regulator.get("reports/randomness", to=day)
    assert (report["rounds"], report["decks"]) == (ENOUGH, 100)


def test_seeds_picked_for_their_cards_fail(pit, monkeypatch):
    chance, numbers = Random(2), iter(range(1, ENOUGH + 1))

    def with_a_low_top_card(size):
        number = next(numbers)
        seeds = iter(lambda: chance.randbytes(size), None)
        return next(seed for seed in seeds if shuffle(seed, "B-1", number)[0] < 4)

    load_yesterday(pit, monkeypatch, with_a_low_top_card)
    finished = casino("rng-report")
    assert (finished.status, "FAIL" in finished.out) == (1, True)


def test_cards_that_are_not_the_seeds_fail_whatever_the_statistics(pit, table):
    table.sit(1)
    table.play()
    tamper("UPDATE tables_round SET client_seed = 'other'")
    report = pit.regulator.get("reports/randomness")
    assert (report["verdict"], report["not_from_seed"]) == ("fail", ["C4-01 round 1"])
