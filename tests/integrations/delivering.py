"""The delivery worker's steps, taken by hand in this process and by the pit's clock."""

from django.conf import settings

from casino.audit.models import Event
from casino.integrations import rating_feed

NEVER_POSTED_TO = "http://127.0.0.1/hooks"
"""For tests that run no worker."""
RATING_KINDS = ["rating_finished", "rating_revised"]
_FIGURES = (
    "table",
    "seat",
    "player",
    "seconds",
    "hands",
    "average_bet",
    "theoretical_win",
    "basis",
)


def allow_loopback(pit, /, **channels):
    entries = [f"{name}={url}" for name, url in (channels or {"pit": "json://127.0.0.1"}).items()]
    pit.monkeypatch.setattr(settings, "CASINO_WEBHOOK_HOSTS", ["127.0.0.1:*"])
    pit.monkeypatch.setattr(settings, "CASINO_NOTICE_CHANNELS", entries)


def deliver(dispatcher, pit):
    """Until nothing more is due."""
    for _ in range(100):
        dispatcher.tick(pit.now)
        if not dispatcher.wait(30):
            return
    raise AssertionError("The deliveries never end")


def rating_events(pit):
    """All so far, once the feed has caught up."""
    rating_feed.catch_up(lambda: pit.now)
    return list(Event.objects.filter(kind__in=RATING_KINDS).order_by("number"))


def as_a_loyalty_system_has_them(pit):
    """By id, from the events alone."""
    latest = {}
    for event in rating_events(pit):
        assert (event.kind == "rating_finished") == (event.data["rating"] not in latest)
        latest[event.data["rating"]] = event.data
    return _by_id(each for each in latest.values() if not each.get("withdrawn"))


def as_listed(pit, first, last):
    return _by_id(pit.auditor.get("ratings", **{"from": first}, to=last, limit=1000)["results"])


def _by_id(ratings):
    return {each["rating"]: {name: each[name] for name in _FIGURES} for each in ratings}


def tip(table, *amounts):
    for amount in amounts:
        table.dealer.post(f"{table.path}/seats/1/tip", amount=amount)


def tips(receiver, chain=None):
    return [event["data"]["amount"] for event in receiver.events(chain)]
