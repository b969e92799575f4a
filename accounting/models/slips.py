"""Fill and credit slips, in one gapless series for the whole casino."""

from datetime import date

from django.db import models
from django.db.models import Q

from accounting.models.ledger import Transfer
from accounting.models.shifts import Shift, Tray
from accounting.triggers import append_only, frozen_with_day, write_once


class Slip(models.Model):
    class Kind(models.TextChoices):
        FILL = "fill"
        CREDIT = "credit"

    number = models.PositiveIntegerField(primary_key=True)
    kind = models.TextField(choices=Kind)
    tray = models.ForeignKey(Tray, models.PROTECT, related_name="slips")
    gaming_day = models.DateField(db_index=True)
    chips = models.JSONField()
    amount = models.PositiveBigIntegerField()
    requested_by = models.TextField()
    requested_at = models.DateTimeField()
    # Set when the chips reach or leave the tray.
    shift = models.ForeignKey(Shift, models.PROTECT, related_name="slips", null=True)
    transfer = models.OneToOneField(Transfer, models.PROTECT, related_name="+", null=True)
    completed_at = models.DateTimeField(null=True)
    paper_reference = models.TextField(null=True)
    paper_signed_at = models.DateTimeField(null=True)
    voided_at = models.DateTimeField(null=True)
    voided_by = models.TextField(null=True)
    void_reason = models.TextField(null=True)
    approved_by = models.TextField(null=True, help_text="Who co-signed the paper entry.")
    void_approved_by = models.TextField(null=True)

    class Meta:
        indexes = [
            models.Index(
                name="slip_in_transit",
                fields=["tray"],
                condition=Q(completed_at=None, voided_at=None),
            )
        ]
        constraints = [
            *write_once("slip"),
            frozen_with_day("slip"),
            models.UniqueConstraint(
                name="paper_slip_entered_once",
                fields=["paper_reference"],
                condition=Q(voided_at=None),
            ),
        ]

    @property
    def reported_day(self) -> date:
        """The gaming day on which its chips moved or, until they do, the day it was requested."""
        return self.shift.gaming_day if self.shift else self.gaming_day


class Signature(models.Model):
    class Capacity(models.TextChoices):
        CASHIER = "cashier"
        RUNNER = "runner"
        DEALER = "dealer"
        SUPERVISOR = "supervisor"

    slip = models.ForeignKey(Slip, models.PROTECT, related_name="signatures", db_index=False)
    capacity = models.TextField(choices=Capacity)
    signer = models.TextField()
    signed_at = models.DateTimeField()

    class Meta:
        ordering = ["id"]
        constraints = [
            append_only("signature"),
            models.UniqueConstraint(name="one_signer_a_capacity", fields=["slip", "capacity"]),
            models.UniqueConstraint(name="four_different_signers", fields=["slip", "signer"]),
        ]
