"""What is to be sent, and how far it has got. None of it is history: the logs are."""

from django.db import models
from django.db.models import Q

from casino.tables.models import Sitting


class Bookmark(models.Model):
    """The last event of one log that a reader has dealt with. With no row, that is 0."""

    pk = models.CompositePrimaryKey("reader", "chain")
    reader = models.TextField()
    chain = models.TextField(help_text="No key: that would lock a row that play updates.")
    number = models.PositiveBigIntegerField()
    moved_at = models.DateTimeField()


class Webhook(models.Model):
    """An address that events are posted to. Its row is the lock for its bookmarks and setbacks."""

    class Status(models.TextChoices):
        ACTIVE = "active"
        PAUSED = "paused"
        STOPPED = "stopped"

    url = models.TextField()
    kinds = models.JSONField()
    chosen_rights = models.JSONField(null=True, help_text="Null is those that its kinds need.")
    status = models.TextField(choices=Status, default=Status.ACTIVE)
    added_by = models.TextField()
    added_at = models.DateTimeField()

    sealed = models.BinaryField(help_text="The secret.")
    sealed_at = models.DateTimeField()
    sealed_before = models.BinaryField(null=True, help_text="The one that it replaced.")

    revision = models.PositiveIntegerField(default=0, help_text="Counts a manager's changes.")
    revised_at = models.DateTimeField()
    replayed_in = models.PositiveIntegerField(default=0, help_text="The last revision to replay.")
    test_waiting = models.BooleanField(default=False)
    troubled = models.BooleanField(default=False, help_text="It has not recovered since its alert.")
    alerted_at = models.DateTimeField(null=True)

    @property
    def reader(self) -> str:
        return f"webhook {self.pk}"


class Setback(models.Model):
    """The next event of one log could not be delivered. That log waits, and the others go on."""

    pk = models.CompositePrimaryKey("webhook_id", "chain")
    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="setbacks", db_index=False)
    chain = models.TextField()
    number = models.PositiveBigIntegerField()
    failures = models.PositiveIntegerField()
    since = models.DateTimeField()
    retry_at = models.DateTimeField()
    error = models.TextField()


class Delivery(models.Model):
    """One attempt to post one message."""

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries", db_index=False)
    message = models.TextField(help_text="Its `webhook-id`.")
    kind = models.TextField()
    chain = models.TextField(null=True, help_text="Null for a test, as is the number.")
    number = models.PositiveBigIntegerField(null=True)
    at = models.DateTimeField()
    milliseconds = models.PositiveIntegerField()
    status = models.PositiveSmallIntegerField(null=True, help_text="Null if there was no answer.")
    error = models.TextField(null=True)

    class Meta:
        indexes = [models.Index(name="delivery_of_webhook", fields=["webhook", "id"])]

    @property
    def delivered(self) -> bool:
        return self.error is None


class RatingFeed(models.Model):
    """When a webhook first asked for ratings, which are logged from then on. It has one row."""

    since = models.DateTimeField()


class LoggedRating(models.Model):
    """What the log last said of a rating."""

    pk = models.CompositePrimaryKey("sitting_id", "gaming_day")
    sitting = models.ForeignKey(Sitting, models.PROTECT, related_name="+", db_index=False)
    gaming_day = models.DateField()
    revision = models.PositiveIntegerField()
    figures = models.JSONField()


class Channel(models.Model):
    """What a manager wants sent to one of the operator's addresses. Its row locks its notices."""

    name = models.TextField(primary_key=True)
    alert_kinds = models.JSONField(default=list)
    report_at = models.TimeField(null=True, help_text="By the casino's clocks.")
    reported_through = models.DateField(null=True, help_text="A gaming day.")
    troubled = models.BooleanField(default=False, help_text="It has not recovered since its alert.")

    @property
    def reader(self) -> str:
        return f"channel {self.name}"


class Notice(models.Model):
    """A message that waits to be sent, or has been."""

    class Kind(models.TextChoices):
        ALERTS = "alerts"
        REPORT = "report"
        TEST = "test"

    channel = models.ForeignKey(Channel, models.PROTECT, related_name="notices")
    kind = models.TextField(choices=Kind)
    subject = models.TextField()
    body = models.TextField()
    file_name = models.TextField(null=True)
    file = models.BinaryField(null=True)
    written_at = models.DateTimeField()
    due_at = models.DateTimeField(null=True, help_text="Null when no more tries will be made.")
    failures = models.PositiveIntegerField(default=0)
    error = models.TextField(null=True)
    sent_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [
            models.Index(name="notice_waiting", fields=["channel"], condition=~Q(due_at=None))
        ]
