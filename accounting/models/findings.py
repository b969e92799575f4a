"""What reconciliation found, and what people said about it."""

from django.db import models
from django.db.models import F, Q

from accounting.triggers import append_only, write_once


class Finding(models.Model):
    """One discrepancy, stored once however many runs see it."""

    fingerprint = models.TextField(unique=True)
    gaming_day = models.DateField(db_index=True)
    kind = models.TextField()
    table = models.TextField()
    shift = models.PositiveIntegerField(null=True)
    round_number = models.PositiveIntegerField(null=True)
    seat = models.PositiveSmallIntegerField(null=True)
    bet_type = models.TextField(null=True)
    subject = models.TextField(null=True, help_text="Null if `detail` is in the fingerprint.")
    amount = models.BigIntegerField(help_text="What was found less what was expected.")
    detail = models.TextField()
    found_at = models.DateTimeField()

    class Meta:
        constraints = [append_only("finding")]


class Explanation(models.Model):
    finding = models.ForeignKey(Finding, models.PROTECT, related_name="explanations")
    text = models.TextField()
    explained_by = models.TextField()
    explained_at = models.DateTimeField()
    approved_by = models.TextField(null=True)
    approved_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["id"]
        constraints = [
            *write_once("explanation"),
            models.CheckConstraint(
                name="approved_by_another", condition=~Q(approved_by=F("explained_by"))
            ),
        ]


class Reconciliation(models.Model):
    """One run over one gaming day. A row with no `finished_at` is a job that is still to do."""

    gaming_day = models.DateField(db_index=True)
    requested_by = models.TextField()
    requested_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True)
    rounds = models.PositiveIntegerField(null=True)
    books_digest = models.TextField(null=True, help_text="Shows whether the day has changed since.")
    findings = models.ManyToManyField(Finding, related_name="seen_in")

    class Meta:
        constraints = [*write_once("reconciliation")]
