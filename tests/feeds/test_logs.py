from casino.audit.hashing import ChainWalk
from tests.feeds.test_streams import log, logged, places


def every_page(person, path, **query):
    page = person.get(path, **query)
    events = page["results"]
    while page["next"]:
        page = person.get(page["next"])
        events += page["results"]
    return events


def faults_in(events):
    walk = ChainWalk()
    entries = [{k: v for k, v in each.items() if k not in ("digest", "hidden")} for each in events]
    faults = map(walk.fault_in, entries, (each["digest"] for each in events))
    return [fault for fault in faults if fault]


def test_a_full_reader_can_recheck_each_chain_from_its_pages(pit, table):
    table.sit(1)
    table.play()
    table.dealer.refused("POST", "sessions", username="auditor", password="wrong")
    for path, last in ((f"{table.path}/log", "round_settled"), ("casino-log", "password_refused")):
        events = every_page(pit.regulator, path, limit=4)
        assert events[-1]["kind"] == last
        assert faults_in(events) == []
        events[1]["actor"] = "someone"
        assert faults_in(events) == ["Event 2 does not match its digest."]
    assert pit.pit_boss.refused("GET", "casino-log")["code"] == "forbidden"


def test_a_dealer_gets_every_event_without_the_drop_or_a_voids_result(pit, table, listen):
    table.sit(1)
    table.deal()
    pit.pit_boss.post(f"{table.round_path}/void", reason="misdeal", cosigner=table.dealer.signature)
    table.count_tray("roll-shift")
    table.count_drop(1, 100_000)
    full = logged(table)
    seen = every_page(table.dealer, f"{table.path}/log")
    assert places(seen) == places(full)
    assert listen(table.dealer, f"{table.path}/events", 0).take(len(seen)) == seen
    latest, in_full = ({each["kind"]: each for each in events} for events in (seen, full))
    assert in_full["drop_counted"]["data"]["drop"] == 100_000
    assert latest["drop_counted"]["data"] == latest["alert_raised"]["data"] == {}
    assert latest["round_voided"]["hidden"] == ["would_be"]
    assert latest["wagers_placed"]["data"] == in_full["wagers_placed"]["data"]
    assert {each[link] for each in seen for link in ("previous", "digest")} == {None}


def test_a_tables_log_can_be_narrowed(pit, table):
    table.sit(1)
    table.play()
    table.play()
    [dealt] = logged(table, round=2, kind="round_dealt")
    assert logged(table, after=dealt["number"] - 1)[0] == dealt
    assert logged(table, newest_first=True) == logged(table)[::-1]
    assert logged(table, to="2020-01-01") == []


def test_floor_pages_keep_each_table_in_order_though_the_clock_goes_back(pit, table, live_table):
    for seconds, code in [(9, "C4-01"), (-5, "C4-01"), (2, "C4-02"), (-4, "C4-02"), (9, "C4-01")]:
        pit.wait(seconds=seconds)
        log(pit, code)
    for limit in (1, 3, 100):
        events = every_page(pit.pit_boss, "floor-log", limit=limit)
        for each in (table, live_table):
            assert [event for event in events if event["chain"] == each.code] == logged(each)
    assert [event["chain"] for event in events[-5:]] == ["C4-02"] * 2 + ["C4-01"] * 3
