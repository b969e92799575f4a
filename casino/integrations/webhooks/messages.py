"""What is posted: `{"type", "timestamp", "data"}`, under an id that no retry or replay changes."""

import hashlib
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any, NamedTuple

import orjson

from casino.audit.hashing import timestamp
from casino.audit.models import Event
from casino.integrations.models import Webhook
from casino.integrations.webhooks import scope

TEST = "webhook_test"


class Message(NamedTuple):
    id: str
    kind: str
    at: datetime
    body: bytes
    chain: str | None = None
    number: int | None = None


def messages_of(webhook: Webhook, events: Iterable[Event]) -> Iterator[Message]:
    rights = scope.rights_of(webhook)
    for event in events:
        if data := scope.seen_with(rights, event):
            yield _message(webhook, event.kind, event.at, data, event.chain_id, event.number)


def trial_message(webhook: Webhook, now: datetime) -> Message:
    return _message(webhook, TEST, now, {"webhook": webhook.pk}, None, None)


def _message(
    webhook: Webhook,
    kind: str,
    at: datetime,
    data: dict[str, Any],
    chain: str | None,
    number: int | None,
) -> Message:
    # With the time, because after a restore from backup another event may take the same number.
    named = hashlib.sha256(f"{webhook.pk} {chain} {number} {timestamp(at)}".encode())
    body = orjson.dumps({"type": kind, "timestamp": timestamp(at), "data": data})
    return Message(f"msg_{named.hexdigest()[:32]}", kind, at, body, chain, number)
