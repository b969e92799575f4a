"""The limit on requests from one person or key."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from casino.api.throttling import RequestLimit
from tests.evidence import changing_nothing
from tests.feeds.listening import Server
from tests.pit import Person
from tests.service_keys.keys import issue, rotate


@pytest.fixture
def limit(pit, settings, monkeypatch):
    """Sets the limits from now on. They go by the pit's clock."""
    monkeypatch.setattr(RequestLimit, "timer", lambda _: pit.now.timestamp())

    def set_to(person=0, key=0):
        RequestLimit.cache.clear()
        settings.CASINO_PERSON_REQUESTS_A_MINUTE = person
        settings.CASINO_KEY_REQUESTS_A_MINUTE = key

    yield set_to
    RequestLimit.cache.clear()


def statuses(caller, count, path="pits"):
    return [caller.send("GET", path).status_code for _ in range(count)]


def test_keys_have_a_limit_unless_told_otherwise_and_people_have_none(settings):
    assert settings.CASINO_KEY_REQUESTS_A_MINUTE > 0 == settings.CASINO_PERSON_REQUESTS_A_MINUTE


def test_retry_after_says_when_there_is_room_and_asking_sooner_does_not_put_that_off(pit, limit):
    key = issue(pit, "view_floor")
    limit(key=3)
    assert statuses(key, 1) == [200]
    pit.wait(seconds=20)
    assert statuses(key, 2) == [200, 200]
    refused = key.send("GET", "pits")
    assert (refused.status_code, refused["Retry-After"]) == (429, "40")
    assert refused["Content-Type"] == "application/problem+json"
    assert refused.json()["code"] == "too_many_requests"
    pit.wait(seconds=39.5)
    assert key.send("GET", "pits")["Retry-After"] == "1"
    pit.wait(seconds=0.5)
    assert statuses(key, 2) == [200, 429]


def test_each_key_and_person_has_a_count_of_their_own(pit, limit):
    key, other = issue(pit, "view_floor", name="auditor"), issue(pit, "view_floor")
    second_secret = rotate(pit, "auditor", overlap_hours=1)
    second_token = Person("auditor", key.post("sessions", **pit.auditor.signature)["token"])
    limit(person=2, key=1)
    assert statuses(key, 1) + statuses(second_secret, 1) == [200, 429]
    assert statuses(pit.auditor, 2) + statuses(second_token, 1) == [200, 200, 429]
    assert statuses(other, 1) + statuses(pit.manager, 1) == [200, 200]
    assert statuses(pit.runner, 3) == [403, 403, 429]
    assert statuses(Person("nobody", None), 3) == [401] * 3
    assert statuses(key, 3, "health/live") == [200] * 3


def test_a_write_that_is_over_the_limit_does_nothing_and_acts_once_when_sent_again(
    pit, table, limit
):
    limit(person=1)
    table.dealer.get(table.path)
    sit = {"buy_in": 500, "key": "the same"}
    with changing_nothing():
        assert table.dealer.refused("POST", f"{table.path}/seats/1/sit", **sit)["status"] == 429
    for _ in range(2):
        pit.wait(minutes=1)
        table.dealer.post(f"{table.path}/seats/1/sit", **sit)
    assert pit.auditor.get(table.path)["seats"][0]["stack"] == 500


def test_someone_who_is_over_the_limit_can_still_sign_out(pit, limit):
    limit(person=1)
    assert statuses(pit.auditor, 2, "session") == [200, 429]
    assert pit.auditor.send("DELETE", "session").status_code == 200


def test_a_request_that_waits_for_its_round_counts_once(pit, table, limit):
    pit.hold_tasks()
    table.sit(1)
    table.deal()
    table.decide({1: 0})
    limit(person=1)
    server = Server()
    try:
        path = f"{table.round_path}?wait=0.05"
        assert [server.listen(pit.auditor, path).status for _ in range(2)] == [200, 429]
    finally:
        server.stop()


def test_counting_asks_nothing_of_the_database(pit, limit):
    def queries():
        with CaptureQueriesContext(connection) as made:
            pit.auditor.get("pits")
        return len(made)

    unlimited = queries()
    limit(person=5)
    assert queries() == unlimited
