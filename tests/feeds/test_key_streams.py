"""Streams that a service key reads."""

from datetime import timedelta

import pytest

from tests.feeds.test_streams import log, logged
from tests.running_casino import wait_for
from tests.service_keys.keys import issue, rotate


def test_a_key_sees_of_a_table_what_its_rights_allow(pit, table, listen):
    path, everything = f"{table.path}/events", logged(table)
    full = listen(issue(pit, "view_table", "view_floor"), path, 0)
    assert full.take(len(everything)) == everything
    narrow = listen(issue(pit, "view_table", name="sign"), path, 0)
    assert narrow.take(len(everything)) == table.dealer.get(f"{table.path}/log")["results"]


@pytest.mark.parametrize(
    "end",
    [
        lambda pit: pit.manager.call("DELETE", "service-keys/crm"),
        lambda pit: rotate(pit),
        lambda pit: pit.wait(hours=1),
    ],
    ids=["revoked", "rotated", "expired"],
)
def test_a_stream_ends_with_its_key_and_gives_nothing_later(pit, table, listen, end):
    key = issue(pit, "view_floor", expires_at=(pit.now + timedelta(hours=1)).isoformat())
    stream, other = listen(key, "events"), listen(pit.pit_boss, "events")
    end(pit)
    log(pit, table.code)
    assert list(stream.events()) == []
    assert other.take(1)[0]["kind"] == "status_changed"
    assert listen(key, "events").status == 401


def test_a_stream_lasts_through_an_overlap_and_counts_as_use(pit, table, listen):
    stream = listen(issue(pit, "view_floor"), "events")
    rotate(pit, overlap_hours=1)
    pit.wait(minutes=30)
    log(pit, table.code)
    assert stream.take(1)[0]["kind"] == "status_changed"
    keys = pit.manager.get
    wait_for(lambda: "T12:30" in keys("service-keys")["results"][0]["old_secret_used_at"])
    pit.wait(minutes=30)
    assert list(stream.events()) == []
