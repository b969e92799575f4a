"""Replaying, pausing, testing and removing a webhook."""

from tests.integrations.delivering import tip, tips


def test_a_replay_goes_from_a_position_an_event_or_a_day(pit, table, receiver, send, hook):
    tip(table, 100)
    position = pit.manager.get("floor-log", after="now")["position"]
    tip(table, 200)
    pit.wait(days=1)
    table.count_tray("roll-shift")
    tip(table, 300)
    send()
    first = receiver.events()[0]["number"]
    for asked, expected in (
        ({"after": position}, [200, 300]),
        ({"after": hook["position"]}, [100, 200, 300]),
        ({"after": "0"}, [100, 200, 300]),
        ({"chain": table.code, "after": str(first)}, [200, 300]),
        ({"gaming_day": pit.today}, [300]),
        ({"chain": "casino", "after": "0"}, []),
    ):
        receiver.taken.clear()
        pit.manager.post(f"{hook['path']}/replay", **asked)
        send()
        assert tips(receiver) == expected, asked
    assert len({post.headers["webhook-id"] for post in receiver.posts}) == 3
    for asked, code in (
        ({}, "invalid_position"),
        ({"after": "0", "gaming_day": pit.today}, "invalid_position"),
        ({"gaming_day": f"{pit.now.year + 1}-06-01"}, "invalid_position"),
        ({"after": "yesterday"}, "invalid_position"),
        ({"chain": table.code, "after": "9999"}, "unknown_event"),
        ({"chain": "C4-99", "after": "0"}, "unknown_chain"),
    ):
        assert pit.manager.refused("POST", f"{hook['path']}/replay", **asked)["code"] == code


def test_a_replay_by_day_skips_nothing_and_a_run_under_way_does_not_undo_one(
    pit, table, receiver, dispatcher, send, hook
):
    tip(table, 100)
    pit.wait(days=1)
    table.count_tray("roll-shift")
    tip(table, 200)
    pit.manager.post(f"{hook['path']}/replay", gaming_day=pit.today)
    dispatcher.tick(pit.now)
    dispatcher.wait(30)
    pit.manager.post(f"{hook['path']}/replay", after="0")
    send()
    assert tips(receiver) == [100, 200, 100, 200]


def test_a_paused_webhook_keeps_its_place_and_can_be_tested(pit, table, receiver, send, hook):
    pit.manager.patch(hook["path"], active=False)
    tip(table, 100)
    assert pit.manager.post(f"{hook['path']}/test")["test_waiting"]
    send()
    [test] = receiver.taken
    assert test.verified(hook["secret"])["type"] == "webhook_test"
    [line] = pit.manager.get(f"{hook['path']}/deliveries")["results"]
    assert (line["kind"], line["delivered"], line["status"]) == ("webhook_test", True, 200)
    receiver.taken.clear()
    pit.manager.patch(hook["path"], active=True)
    send()
    assert tips(receiver) == [100]


def test_a_test_that_fails_is_not_retried_and_a_removed_webhook_is_sent_nothing(
    pit, table, receiver, send, hook
):
    receiver.answer = lambda *_: 503
    pit.manager.post(f"{hook['path']}/test")
    send()
    send(minutes=10)
    pit.manager.call("DELETE", hook["path"])
    tip(table, 100)
    send()
    assert len(receiver.posts) == 1
    assert pit.manager.refused("GET", hook["path"])["code"] == "unknown_webhook"
