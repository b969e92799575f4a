"""Deliveries: signed, in order, never lost, and no further than their rights."""

import base64
import threading

import pytest
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from django.test.utils import CaptureQueriesContext
from standardwebhooks import WebhookVerificationError

from casino.audit.actors import COMMAND_LINE
from casino.audit.events.seats import TipGiven
from casino.audit.models import Event
from casino.integrations import following, rating_feed
from casino.integrations.models import Webhook
from casino.integrations.notices.sending import Postroom
from casino.integrations.webhooks import outcomes
from casino.integrations.webhooks.dispatching import Dispatcher
from casino.ops import start_up
from casino.players.alerting import alert_pit
from casino.tables.state import at_table
from tests.integrations.delivering import deliver
from tests.integrations.receivers import Receiver
from tests.protection.floor import staged_case
from tests.running_casino import wait_for


@pytest.fixture
def hook(pit, table, receiver, dispatcher):
    """A webhook for tips, at a table with a player."""
    table.sit(1)
    added = pit.manager.post("webhooks", url=receiver.url, kinds=["tip_given"])
    return added | {"path": f"webhooks/{added['id']}"}


def tip(table, *amounts):
    for amount in amounts:
        table.dealer.post(f"{table.path}/seats/1/tip", amount=amount)


def tips(receiver, chain=None):
    return [event["data"]["amount"] for event in receiver.events(chain)]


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


def test_rights_decide_what_is_shown(pit, receiver, send):
    kinds = ["shift_opened", "alert_raised"]
    pit.manager.post("webhooks", url=receiver.url, kinds=kinds, rights=["view_table"])
    table = pit.open_table("C4-01")
    alert_pit("clock_jumped", "Of no table", by=COMMAND_LINE, now=pit.now)
    send()
    [seen] = receiver.events()
    assert [seen] == table.dealer.get(f"{table.path}/log", kind="shift_opened")["results"]
    assert (seen["hidden"], seen["digest"]) == (["difference", "standing"], None)
    for kind, rights, code in (
        ("signed_in", ["view_floor"], "right_needed"),
        ("jackpot_hit", ["view_table"], "right_needed"),
        ("rating_finished", ["view_floor"], "right_needed"),
        ("tip_given", ["view_floor", "view_cases"], "right_not_allowed"),
        ("tip_gievn", None, "unknown_kind"),
    ):
        asked = {"url": receiver.url, "kinds": [kind], "rights": rights}
        assert pit.manager.refused("POST", "webhooks", **asked)["code"] == code
    [narrow] = pit.manager.get("webhooks")["results"]
    widened = pit.manager.refused("PATCH", f"webhooks/{narrow['id']}", kinds=["signed_in"])
    assert widened["code"] == "right_needed"


def test_a_webhook_that_asks_for_everything_hears_nothing_of_a_case(pit, table, receiver, send):
    player, watcher = pit.pit_boss.post("players", name="Ada Quill")["id"], pit.surveillance
    table.sit(1, player=player)
    kinds = [each["kind"] for each in pit.manager.get("webhook-choices")["kinds"]]
    pit.manager.post("webhooks", url=receiver.url, kinds=kinds)

    path = f"surveillance/cases/{staged_case(player, pit.now).pk}"
    watcher.post(f"{path}/notes", note="Watch the third card.")
    watcher.post(f"{path}/close", note="Nothing in it.")
    tip(table, 100)
    send()
    assert sorted(event["kind"] for event in receiver.events()) == ["tip_given", "webhook_added"]


def test_the_secret_is_shown_once_and_sealed_and_a_new_one_overlaps_for_a_day(
    pit, table, receiver, send, hook
):
    old, new = hook["secret"], pit.manager.post(f"{hook['path']}/secret")["secret"]
    stored = Webhook.objects.get()
    kept = str([pit.manager.get("webhooks"), list(Event.objects.values_list("data"))])
    assert new.removeprefix("whsec_") not in kept
    assert "/hooks" not in str(list(Event.objects.values_list("data")))
    assert base64.b64decode(new.removeprefix("whsec_")) not in bytes(stored.sealed)
    tip(table, 100)
    send()
    pit.wait(days=1)
    tip(table, 200)
    send()
    during, after = receiver.taken
    assert during.verified(old) == during.verified(new)
    assert after.verified(new)["type"] == "tip_given"
    with pytest.raises(WebhookVerificationError):
        after.verified(old)


def test_a_lost_answer_makes_no_second_webhook(pit, receiver, dispatcher):
    asked = {"url": receiver.url, "kinds": ["tip_given"], "key": "once"}
    assert pit.manager.post("webhooks", **asked) == pit.manager.post("webhooks", **asked)
    assert Webhook.objects.count() == 1


def test_without_its_seal_key_it_waits_for_a_new_secret(pit, table, receiver, send, hook):
    pit.monkeypatch.setattr(settings, "CASINO_SEAL_KEYS", ["33" * 32])
    with pytest.raises(ImproperlyConfigured, match=f"the secret of webhook {hook['id']}"):
        start_up.require_match_with_database(pit.now)
    tip(table, 100)
    send()
    assert "new one" in pit.manager.get(hook["path"])["failing"][0]["error"]
    secret = pit.manager.post(f"{hook['path']}/secret")["secret"]
    send()
    assert [post.verified(secret)["type"] for post in receiver.posts] == ["tip_given"]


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
