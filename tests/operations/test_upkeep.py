"""Pruning, key rotation, and the settings that each database session relies on."""

import psycopg
import pytest
from django.db import connection

from casino.ops.grants import grant_to
from casino.staff.models import StoredAnswer, Token
from casino.tasks.reports import prune_expired
from games.refusals import Invalid
from tests.pit import PASSWORD


def test_an_idempotency_key_outlasts_two_days_and_is_pruned_after_three(pit, table):
    table.sit(1)
    top_up = f"{table.path}/seats/1/top-up"
    table.dealer.post(top_up, buy_in=5_000, key="old")
    pit.wait(hours=71)
    prune_expired()
    table.dealer.post(top_up, buy_in=5_000, key="old")
    assert table.stacks() == {1: 105_000}

    table.dealer.post(top_up, buy_in=5_000, key="new")
    pit.wait(hours=2)
    prune_expired()
    assert list(StoredAnswer.objects.values_list("key", flat=True)) == ["new"]


def test_only_expired_tokens_are_pruned(pit):
    lasting = set(Token.objects.values_list("pk", flat=True))
    pit.auditor.post("sessions", username="auditor", password=PASSWORD)
    pit.wait(hours=13)
    assert Token.objects.count() == len(lasting) + 1
    prune_expired()
    assert set(Token.objects.values_list("pk", flat=True)) == lasting


def test_a_round_and_a_retry_outlive_a_rotation_of_the_seal_key(table, settings):
    [seat] = table.sit(1, key="before")
    table.deal()
    settings.CASINO_SEAL_KEYS = ["33" * 32, *settings.CASINO_SEAL_KEYS]
    assert table.sit(1, key="before") == [seat]
    table.decide({1: 1000})
    assert table.dealer.get(table.round_path)["status"] == "settled"


def test_after_a_rotation_of_the_secret_key_a_retry_is_refused_and_not_repeated(table, settings):
    table.sit(1)
    top_up = f"{table.path}/seats/1/top-up"
    table.dealer.post(top_up, buy_in=5_000, key="before")
    settings.SECRET_KEY = "n" * 64
    refusal = table.dealer.refused("POST", top_up, buy_in=5_000, key="before")
    assert refusal["code"] == "idempotency_key_reused"
    assert table.stacks() == {1: 105_000}


@pytest.mark.parametrize(
    ("name", "servers", "ours"),
    [
        ("default_transaction_isolation", "serializable", "read committed"),
        ("synchronous_commit", "off", "on"),
        ("idle_in_transaction_session_timeout", "0", "10s"),
    ],
)
def test_a_session_does_not_depend_on_the_servers_defaults(database, name, servers, ours):
    with psycopg.connect(database.url, autocommit=True) as administrator:
        administrator.execute(f"ALTER DATABASE casino SET {name} = '{servers}'")
        try:
            connection.close()
            with connection.cursor() as cursor:
                cursor.execute(f"SHOW {name}")
                assert cursor.fetchone() == (ours,)
        finally:
            administrator.execute("ALTER DATABASE casino RESET ALL")


@pytest.mark.parametrize("role", ["casino", 'no"such; role'])
def test_grants_are_refused_to_the_owner_and_to_an_unknown_role(database, role):
    with pytest.raises(Invalid, match="must exist, and be neither"):
        grant_to(role)
