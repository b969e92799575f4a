"""Requests for a day's audit bundle."""

from django.db import models


class Export(models.Model):
    """Until it is ready or has failed, the row is the job. The lasting record is in the log."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        READY = "ready"
        FAILED = "failed"
        EXPIRED = "expired"

    gaming_day = models.DateField()
    since = models.PositiveIntegerField(null=True, help_text="A checkpoint's number.")
    requested_by = models.TextField()
    terminal = models.TextField(null=True)
    requested_at = models.DateTimeField()
    status = models.TextField(choices=Status, default=Status.WAITING)
    attempts = models.PositiveSmallIntegerField(default=0)
    heard_at = models.DateTimeField(null=True, help_text="The worker's last sign of life.")
    progress = models.FloatField(default=0)
    finished_at = models.DateTimeField(null=True)
    failure = models.TextField(null=True)
    provisional = models.BooleanField(null=True)
    rounds = models.PositiveIntegerField(null=True)
    size = models.PositiveBigIntegerField(null=True)
    manifest_sha256 = models.TextField(null=True)
