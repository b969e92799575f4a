"""Service keys against the whole URL map."""

from casino.api.urls import OPERATIONS
from casino.exports import jobs
from casino.staff.rights import KEY_RIGHTS, Right
from tests.api.busy_floor import BusyFloor
from tests.evidence import changing_nothing, events
from tests.service_keys.keys import issue

GUARDED = [each for each in OPERATIONS if each.right]
QUERIES = {
    "player-lookalikes": {"name": "Ada Quill"},
    "rule-sets/{reference}/advice": {"cards": "2h 6h 9h Jh Kc"},
}
NAMES = (b"Quill", b"Larsen", b"Vesk", b"1970-01-31", b"Passport")


def content_of(response):
    return b"" if response["Content-Type"] == "text/event-stream" else response.getvalue()


def test_no_right_that_a_key_may_have_opens_a_write_a_case_or_identity_papers():
    assert {each.method for each in GUARDED if each.right in KEY_RIGHTS} == {"GET"}
    assert not {Right.VIEW_CASES, Right.WORK_CASES, Right.VIEW_IDENTITIES} & {*KEY_RIGHTS}


def test_a_key_reads_just_what_its_rights_open_and_writes_nothing(pit):
    floor = BusyFloor(pit)
    jobs.build_waiting(lambda: pit.now)
    paths = {each.path: each.path.format(**floor.path_ids(each.path)) for each in GUARDED}
    alone = {right: issue(pit, right, name=f"only.{right}") for right in KEY_RIGHTS}
    without = {
        right: issue(pit, *{*KEY_RIGHTS} - {right}, name=f"but.{right}") for right in KEY_RIGHTS
    }
    mighty = issue(pit, *KEY_RIGHTS)

    for read in (each for each in GUARDED if each.right in KEY_RIGHTS):
        path, query = paths[read.path], QUERIES.get(read.path, {})
        for asked in (query, query | {"format": "csv"}) if read.is_tabular else (query,):
            answer = alone[read.right].send("GET", path, **asked)
            assert answer.status_code == 200, (path, answer.content)
            if read.right is not Right.VIEW_PLAYERS:
                content = content_of(answer)
                assert [name for name in NAMES if name in content] == [], path
        assert without[read.right].refused("GET", path, **query)["code"] == "forbidden"
    assert [each.actor for each in events("bundle_downloaded")] == ["key:only.view_audit"]

    mighty.get("tables")
    with changing_nothing():
        for other in (each for each in GUARDED if each.right not in KEY_RIGHTS):
            assert mighty.refused(other.method, paths[other.path])["code"] == "forbidden"
