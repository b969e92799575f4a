"""Cash that a person paid or was paid, and checks of who they are."""

from django.db import models
from django.db.models import Q

from accounting.triggers import append_only, write_once
from casino.players.models.people import Player


class CashEntry(models.Model):
    """Cash that changed hands. Its gaming day is the clock's, whatever the table's shift."""

    class Direction(models.TextChoices):
        IN = "in"
        OUT = "out"

    player = models.ForeignKey(Player, models.PROTECT, related_name="+", db_index=False)
    direction = models.TextField(choices=Direction)
    amount = models.BigIntegerField()
    gaming_day = models.DateField(db_index=True)
    at = models.DateTimeField()
    table = models.TextField(null=True, help_text="Null at the cage.")
    recorded_by = models.TextField()
    voided_by = models.TextField(null=True)
    voided_at = models.DateTimeField(null=True)
    void_reason = models.TextField(null=True)

    class Meta:
        indexes = [models.Index(name="cash_of_player", fields=["player", "gaming_day"])]
        constraints = [
            *write_once("cash_entry"),
            models.CheckConstraint(name="cash_is_positive", condition=Q(amount__gt=0)),
        ]


class IdentityCheck(models.Model):
    """Someone asked for the player's papers. It holds for that gaming day."""

    player = models.ForeignKey(Player, models.PROTECT, related_name="+")
    gaming_day = models.DateField(db_index=True)
    document = models.TextField(help_text="With any number masked, where the rest is sealed.")
    sealed = models.BinaryField(null=True, help_text="Null where only `document` was taken.")
    lacks = models.JSONField(null=True, help_text="The parts of an identity that it does not give.")
    refused = models.BooleanField(null=True)
    checked_by = models.TextField()
    checked_at = models.DateTimeField()

    class Meta:
        constraints = [append_only("identity_check")]


class WithdrawnCheck(models.Model):
    """A check that was recorded by mistake."""

    identity_check = models.OneToOneField(IdentityCheck, models.PROTECT, related_name="withdrawal")
    reason = models.TextField()
    withdrawn_by = models.TextField()
    withdrawn_at = models.DateTimeField()

    class Meta:
        constraints = [append_only("withdrawn_check")]


class ClosedCashLine(models.Model):
    """A line of the cash log as it stood when its day closed.

    Voids, merges, names and thresholds all change what the entries add up to, so it is kept whole.
    """

    gaming_day = models.DateField()
    player = models.ForeignKey(Player, models.PROTECT, related_name="+", db_index=False)
    name = models.TextField(null=True, help_text="Or the description.")
    tables = models.JSONField(help_text="Where they bought in.")
    cash_in = models.BigIntegerField()
    cash_out = models.BigIntegerField()
    flagged = models.BooleanField()
    identity_check = models.ForeignKey(
        IdentityCheck, models.PROTECT, related_name="+", null=True, db_index=False
    )
    identification_needed = models.BooleanField(
        null=True, help_text="Null: it was needed if flagged with no check."
    )

    class Meta:
        constraints = [
            append_only("closed_cash_line"),
            models.UniqueConstraint(name="one_closed_cash_line", fields=["gaming_day", "player"]),
        ]


class Withholding(models.Model):
    """Chips that the house kept from someone who may not play. No cash changed hands."""

    player = models.ForeignKey(Player, models.PROTECT, related_name="+")
    amount = models.BigIntegerField()
    gaming_day = models.DateField(db_index=True)
    at = models.DateTimeField()
    note = models.TextField(null=True)
    recorded_by = models.TextField()
    voided_by = models.TextField(null=True)
    voided_at = models.DateTimeField(null=True)
    void_reason = models.TextField(null=True)

    class Meta:
        constraints = [
            *write_once("withholding"),
            models.CheckConstraint(name="withholding_is_positive", condition=Q(amount__gt=0)),
        ]
