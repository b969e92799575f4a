import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.db.backends.postgresql.base import DatabaseWrapper

from accounting import prepared
from casino.api import threads


@pytest.fixture
def backend(database, monkeypatch):
    """Returns the id of the server process that answers the API's one thread."""
    with ThreadPoolExecutor(1) as pool:
        monkeypatch.setattr(threads, "_pool", pool)
        ask = lambda: prepared.execute("SELECT pg_backend_pid()")[0][0]  # noqa: E731
        yield lambda: asyncio.run(threads.in_thread(ask))
        pool.submit(lambda: connection.close()).result()


def test_a_sound_connection_is_kept_with_no_test_query(backend, monkeypatch):
    first = backend()
    monkeypatch.setattr(DatabaseWrapper, "is_usable", lambda _: pytest.fail("It was tested."))

    assert backend() == first


def test_a_connection_that_the_server_has_ended_is_replaced_before_it_is_used(backend):
    first = backend()
    prepared.execute("SELECT pg_terminate_backend(%s::int, 5000)", [first])

    assert backend() != first
