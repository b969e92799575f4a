import json
import logging
from io import StringIO

import pytest
from django.conf import settings
from django.db import Error, connection
from pydantic import TypeAdapter, ValidationError

from casino.api.routes import health
from casino.core.logs import json_formatter
from tests.pit import client

logger = logging.getLogger(__name__)


@pytest.fixture
def lines(caplog):
    """A function that gives what has been logged so far, as the settings would write it."""
    caplog.set_level(logging.INFO)
    handler = logging.StreamHandler(StringIO())
    handler.setFormatter(json_formatter(settings.LOGGING["formatters"]["json"]["secrets"]))
    logging.root.addHandler(handler)
    yield lambda: [json.loads(line) for line in handler.stream.getvalue().splitlines()]
    logging.root.removeHandler(handler)


def test_a_request_is_logged_under_its_id_and_without_its_query(pit, lines):
    answer = pit.pit_boss.send("GET", "players", search="Ana Ruiz")
    [line] = lines()
    assert line["request_id"] == answer["X-Request-ID"]
    assert (line["method"], line["path"], line["status"]) == ("GET", "/api/v1/players", 200)
    assert "Ruiz" not in str(line)


@pytest.mark.parametrize(
    ("given", "kept"), [("till-7.a", True), ('"a b', False), ("x" * 65, False)]
)
def test_a_callers_own_id_is_kept_if_it_is_plain(given, kept):
    answer = client().get("/api/v1/health/live", headers={"X-Request-ID": given})
    assert (answer["X-Request-ID"] == given) is kept


def test_a_fault_is_logged_under_the_id_of_its_request(lines, monkeypatch):
    monkeypatch.setattr(health.rng, "require_self_test", lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        client().get("/api/v1/health/ready", headers={"X-Request-ID": "the-one"})
    [fault] = [line for line in lines() if "exception" in line]
    assert fault["request_id"] == "the-one"
    assert "ZeroDivisionError" in fault["exception"]


def test_keys_tokens_and_passwords_in_addresses_are_hidden(lines):
    logger.error("%s, Bearer abc redis://:hunter2@redis/0", settings.CASINO_SEAL_KEYS[0])
    assert lines()[0]["event"] == "[hidden], Bearer [hidden] redis://[hidden]@redis/0"


def test_values_that_an_error_quotes_are_hidden(database, lines):
    cards = "As Kd"
    with pytest.raises(Error) as refused, connection.cursor() as cursor:
        cursor.execute("INSERT INTO staff_member (username) VALUES (%s)", [cards])
    with pytest.raises(ValidationError) as invalid:
        TypeAdapter(int).validate_python(cards)
    for error in (refused.value, invalid.value):
        assert cards in str(error)
        logger.error("It failed", exc_info=error)
    assert cards not in str(lines())
    assert "violates not-null constraint" in lines()[0]["exception"]
