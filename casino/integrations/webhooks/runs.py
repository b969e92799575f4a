"""A run: the next messages of one log, posted in order by one thread, with no database."""

import time
from contextlib import closing
from dataclasses import dataclass, field
from datetime import UTC, datetime
from http.client import HTTPConnection
from threading import Event as Flag
from typing import NamedTuple

import standardwebhooks
from django.utils import timezone

from casino.integrations.models import Webhook
from casino.integrations.webhooks import addresses, posting, signing
from casino.integrations.webhooks.messages import Message
from casino.integrations.webhooks.posting import Reply
from games.refusals import Invalid

TURN_SECONDS = 1.0
"""After this a run starts no more posts, so that other logs get a turn and progress is saved."""


class Attempt(NamedTuple):
    message: Message
    at: datetime
    milliseconds: int
    reply: Reply


@dataclass
class Run:
    webhook: Webhook
    """As it stood when the run was planned."""
    chain: str | None
    """None for a test."""
    messages: list[Message]
    through: int = 0
    """Where the bookmark goes if all are delivered."""
    attempts: list[Attempt] = field(default_factory=list)
    called_off: Flag = field(default_factory=Flag)
    counts: bool = True
    """False once the database has been away: it may have come back without these events."""

    @property
    def failure(self) -> Attempt | None:
        return self.attempts[-1] if self.attempts and self.attempts[-1].reply.error else None

    @property
    def reached(self) -> int:
        """The number before the first message that is still owed."""
        owed = self.messages[len(self.attempts) - bool(self.failure) :]
        return (owed[0].number or 1) - 1 if owed else self.through

    def perform(self) -> None:
        """Post the messages in order. Stop at the first failure, so that none overtakes another."""
        try:
            address = addresses.admitted(self.webhook.url)
        except Invalid as refusal:
            self._refuse(str(refusal))
            return
        if not (keys := signing.signing_keys(self.webhook, timezone.now())):
            self._refuse("No seal key opens this webhook's secret. Give it a new one.")
            return
        turn_ends = time.monotonic() + TURN_SECONDS
        with closing(posting.connection_to(address)) as connection:
            for message in self.messages:
                if self.called_off.is_set():
                    return
                self.attempts.append(_attempt(connection, address.target, message, keys))
                if self.failure or time.monotonic() > turn_ends:
                    return

    def _refuse(self, why: str) -> None:
        self.attempts.append(Attempt(self.messages[0], timezone.now(), 0, Reply(None, why)))


def _attempt(
    connection: HTTPConnection, target: str, message: Message, keys: list[bytes]
) -> Attempt:
    at, began = timezone.now(), time.monotonic()
    signed_at, body = datetime.now(UTC), message.body.decode()
    signatures = (standardwebhooks.Webhook(key).sign(message.id, signed_at, body) for key in keys)
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "crazy4-casino",
        "webhook-id": message.id,
        "webhook-timestamp": str(int(signed_at.timestamp())),
        "webhook-signature": " ".join(signatures),
    }
    reply = posting.post(connection, target, message.body, headers)
    return Attempt(message, at, round((time.monotonic() - began) * 1000), reply)
