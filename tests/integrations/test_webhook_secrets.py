"""A webhook is shown no more than its rights allow, and its secret is shown once."""

import base64

import pytest
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from standardwebhooks import WebhookVerificationError

from casino.audit.actors import COMMAND_LINE
from casino.audit.models import Event
from casino.integrations.models import Webhook
from casino.ops import start_up
from casino.players.alerting import alert_pit
from tests.integrations.delivering import tip
from tests.protection.floor import staged_case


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
