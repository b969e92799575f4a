"""Deliveries: signed, in order, and never lost."""

import threading

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from casino.audit.actors import COMMAND_LINE
from casino.audit.events.seats import TipGiven
from casino.integrations import following, rating_feed
from casino.integrations.notices.sending import Postroom
from casino.integrations.webhooks import outcomes
from casino.integrations.webhooks.dispatching import Dispatcher
from casino.tables.state import at_table
from tests.integrations.delivering import deliver, tip, tips
from tests.integrations.receivers import Receiver
from tests.running_casino import wait_for


def alerts(pit):
    return [each["kind"] for each in pit.pit_boss.get("alerts")["results"]]


def test_every_kind_arrives_signed_in_order_and_as_the_logs_routes_give_it(pit, receiver, send):
    kinds = [each["kind"] for each in pit.manager.get("webhook-choices")["kinds"]]
    before = following.heads()["casino"]
    secret = pit.manager.post("webhooks", url=f"{receiver.url}?a=1", kinds=kinds)["secret"]
    table = pit.open_table("NEW")
    table.sit(1, 2)
    for _ in range(12):  # More events than one run holds.
        table.play()
    send()
    logged = pit.manager.get(f"{table.path}/log", limit=1000)["results"]
    assert len(logged) > following.MOST_EVENTS
    assert receiver.events("NEW") == logged
    assert receiver.events("casino") == pit.manager.get("casino-log", after=before)["results"]
    for post in receiver.posts:
        event = post.message["data"]
        assert post.verified(secret) == {
            "type": event["kind"],
            "timestamp": event["at"],
            "data": event,
        }
        assert post.path == "/hooks?a=1"
    assert len({post.headers["webhook-id"] for post in receiver.posts}) == len(receiver.posts)


def test_only_the_kinds_asked_for_are_sent_and_only_from_now(pit, table, receiver, send, hook):
    tip(table, 100)
    with Receiver() as later:
        pit.manager.post("webhooks", url=later.url, kinds=["tip_given"])
        table.play()
        tip(table, 200)
        send()
    assert (tips(receiver), tips(later)) == ([100, 200], [200])
    assert pit.manager.get(hook["path"])["behind"] == 0


def test_an_event_that_commits_after_a_later_one_is_not_lost(pit, table, receiver, send, hook):
    other, logged, go_on = pit.open_table("C4-02"), threading.Event(), threading.Event()
    other.sit(1)

    def slowly():
        with at_table(table.code, by=COMMAND_LINE, now=pit.now) as locked:
            locked.record(TipGiven(seat=1, amount=50))
            locked.flush()
            locked._events.clear()
            logged.set()
            go_on.wait(30)
        connection.close()

    thread = threading.Thread(target=slowly)
    thread.start()
    logged.wait(30)
    tip(other, 100)
    send()
    go_on.set()
    thread.join()
    send()
    assert tips(receiver) == [100, 50]


def test_a_failed_event_is_retried_under_one_id_and_holds_up_only_its_table(
    pit, table, receiver, send, hook
):
    other = pit.open_table("C4-02")
    other.sit(1)
    receiver.answer = lambda post, _: 500 if post.message["data"]["data"]["amount"] == 200 else 200
    tip(table, 100, 200, 300)
    send()
    tip(other, 400)
    send()
    assert (tips(receiver), len(receiver.posts)) == ([100, 400], 3)
    for wait in (1, 2, 4):
        tried = len(receiver.posts)
        send(seconds=wait * 0.75)
        assert len(receiver.posts) == tried
        send(seconds=wait * 0.25)
        assert len(receiver.posts) == tried + 1
    assert alerts(pit) == []
    send(seconds=8)
    send(seconds=16)
    assert alerts(pit) == ["webhook_failing"]
    [setback] = pit.manager.get(hook["path"])["failing"]
    assert (setback["chain"], setback["failures"]) == (table.code, 6)

    receiver.answer = lambda *_: 204
    send(seconds=32)
    assert tips(receiver, table.code) == [100, 200, 300]
    assert pit.manager.get(hook["path"])["failing"] == []
    failed = pit.manager.get(f"{hook['path']}/deliveries", delivered=False)["results"]
    assert [(each["status"], each["message"]) for each in failed] == [
        (500, receiver.taken[-2].headers["webhook-id"])
    ] * 6


def test_after_a_day_it_stops_and_resuming_loses_nothing(pit, table, receiver, send, hook):
    receiver.stop()
    tip(table, 100)
    for _ in range(6):
        send(hours=4)
    assert pit.manager.get(hook["path"])["status"] == "active"
    send(hours=4)
    assert pit.manager.get(hook["path"])["status"] == "stopped"
    assert sorted(alerts(pit)) == ["webhook_failing", "webhook_stopped"]
    receiver.start()
    tip(table, 200)
    send(hours=1)
    assert receiver.posts == []
    pit.manager.patch(hook["path"], active=True)
    send()
    assert tips(receiver) == [100, 200]


def test_a_receiver_may_ask_for_a_rest_or_for_no_more(pit, table, receiver, send, hook):
    receiver.answer, receiver.headers = lambda *_: 429, {"Retry-After": "90"}
    tip(table, 100)
    send()
    send(seconds=89)
    assert len(receiver.posts) == 1
    receiver.answer = lambda *_: 410
    send(seconds=1)
    assert (pit.manager.get(hook["path"])["status"], alerts(pit)) == (
        "stopped",
        ["webhook_stopped"],
    )


def test_a_receiver_that_hangs_holds_up_no_other_and_being_late_raises_one_alert(
    pit, table, receiver, dispatcher, hook
):
    let_go = threading.Event()
    receiver.answer = lambda *_: let_go.wait(30) and 200
    with Receiver() as prompt:
        pit.manager.post("webhooks", url=prompt.url, kinds=["tip_given"])
        for count, amount in enumerate((100, 200), 1):
            tip(table, amount)
            wait_for(lambda: dispatcher.tick(pit.now) or len(prompt.taken) == count)  # noqa: B023
        wait_for(
            lambda: (
                dispatcher.tick(pit.now) or not pit.manager.get("webhooks")["results"][1]["behind"]
            )
        )
    assert tips(receiver) == []
    pit.wait(seconds=61)
    let_go.set()
    deliver(dispatcher, pit)
    assert (tips(receiver), alerts(pit)) == ([100, 200], ["webhook_failing"])


@pytest.mark.parametrize("lost", ["worker", "database"])
def test_what_was_sent_and_not_recorded_is_sent_again(pit, table, receiver, dispatcher, hook, lost):
    tip(table, 100, 200)
    dispatcher.tick(pit.now)
    dispatcher.wait(30)
    dispatcher.abandon()
    deliver(Dispatcher() if lost == "worker" else dispatcher, pit)
    ids = [post.headers["webhook-id"] for post in receiver.posts]
    assert (tips(receiver), ids[:2]) == ([100, 200, 100, 200], ids[2:])


def test_the_history_keeps_the_latest_of_each_outcome(pit, table, receiver, send, hook):
    pit.monkeypatch.setattr(outcomes, "KEPT_DELIVERIES", 2)
    receiver.answer = lambda *_: 500 if len(receiver.posts) == 1 else 200
    tip(table, 100, 200, 300, 400)
    send()
    send(seconds=1)
    outcomes.prune_history()
    kept = pit.manager.get(f"{hook['path']}/deliveries")["results"]
    first, _, third, fourth = (event["number"] for event in receiver.events())
    assert [(each["number"], each["delivered"]) for each in kept] == [
        (fourth, True),
        (third, True),
        (first, False),
    ]


def test_with_nothing_to_send_each_job_asks_one_question_or_none(pit, table):
    with CaptureQueriesContext(connection) as queries:
        Dispatcher().tick(pit.now)
        Postroom().tick(pit.now)
        rating_feed.catch_up(lambda: pit.now)
    assert len(queries) == 2
