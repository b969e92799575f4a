"""Event logs. PostgreSQL accepts an event only as the next link of its chain."""

from typing import Any

from django.db import models
from django.db.models import Q

from accounting.triggers import Trigger, append_only, never_removed, refuse
from casino.audit.events.paperwork import DropCounted
from casino.audit.hashing import GENESIS, Entry, timestamp
from casino.audit.signing import CHECKPOINT_FORMAT


class Chain(models.Model):
    """The head of one log: a table's, or the casino's own."""

    name = models.TextField(primary_key=True)
    length = models.PositiveBigIntegerField(default=0)
    head = models.TextField(default=GENESIS)
    gaming_day = models.DateField(null=True, help_text="Of the last event.")

    class Meta:
        constraints = [
            never_removed("chain"),
            Trigger(
                name="chain_follows_events",
                event="BEFORE UPDATE",
                body=refuse("a chain moves only by an event", when="pg_trigger_depth() < 2"),
            ),
        ]


class Event(models.Model):
    pk = models.CompositePrimaryKey("chain_id", "number")
    chain = models.ForeignKey(Chain, models.PROTECT, related_name="events", db_index=False)
    number = models.PositiveBigIntegerField()
    kind = models.TextField()
    at = models.DateTimeField()
    gaming_day = models.DateField(help_text="Never goes back, so a day is one stretch of a chain.")
    actor = models.TextField()
    terminal = models.TextField(null=True)
    round_number = models.PositiveIntegerField(null=True)
    data = models.JSONField()
    previous = models.TextField()
    digest = models.TextField()

    class Meta:
        indexes = [
            models.Index(name="event_by_day", fields=["gaming_day", "chain"]),
            models.Index(
                name="drop_counts_by_day",
                fields=["chain", "gaming_day"],
                condition=Q(kind=DropCounted.kind),
            ),
            models.Index(
                name="event_by_round",
                fields=["chain", "round_number"],
                condition=~Q(round_number=None),
            ),
        ]
        constraints = [
            append_only("event"),
            Trigger(
                name="event_extends_chain",
                event="BEFORE INSERT",
                body="""
                    UPDATE audit_chain
                    SET length = NEW.number, head = NEW.digest, gaming_day = NEW.gaming_day
                    WHERE name = NEW.chain_id AND length = NEW.number - 1 AND head = NEW.previous;
                """
                + refuse("an event must follow the head of its chain", when="NOT FOUND"),
            ),
        ]

    def entry(self) -> Entry:
        return {
            "chain": self.chain_id,
            "number": self.number,
            "previous": self.previous,
            "kind": self.kind,
            "at": timestamp(self.at),
            "gaming_day": self.gaming_day.isoformat(),
            "actor": self.actor,
            "terminal": self.terminal,
            "round": self.round_number,
            "data": self.data,
        }


class Checkpoint(models.Model):
    """The heads of all chains at one instant, signed, and linked to the checkpoint before."""

    class Reason(models.TextChoices):
        SCHEDULE = "schedule"
        DAY_CLOSED = "day_closed"
        REQUEST = "request"

    number = models.PositiveIntegerField(primary_key=True)
    previous = models.TextField()
    at = models.DateTimeField(db_index=True)
    reason = models.TextField(choices=Reason)
    closed_day = models.DateField(null=True, unique=True, help_text="The day that it closes.")
    heads = models.JSONField()
    heads_digest = models.TextField()
    public_key = models.TextField()
    signature = models.TextField()
    digest = models.TextField()

    class Meta:
        constraints = [append_only("checkpoint")]

    def link(self) -> dict[str, Any]:
        """The checkpoint without its heads, which is enough to check the series' links."""
        return {
            "format": CHECKPOINT_FORMAT,
            "number": self.number,
            "previous": self.previous,
            "at": timestamp(self.at),
            "reason": str(self.reason),
            "heads_digest": self.heads_digest,
            "public_key": self.public_key,
            "signature": self.signature,
            "digest": self.digest,
        }

    def document(self) -> dict[str, Any]:
        """The whole checkpoint, as a regulator keeps it."""
        return {**self.link(), "heads": self.heads}


class Stamp(models.Model):
    """An outside authority's signed word that a checkpoint existed by a certain time."""

    checkpoint = models.OneToOneField(Checkpoint, models.PROTECT)
    at = models.DateTimeField(help_text="By the authority's clock.")
    reply = models.BinaryField(help_text="Its RFC 3161 answer, as it came.")

    class Meta:
        constraints = [append_only("stamp")]
