"""Money that moved because of a settled bet, beyond what the engine paid."""

from django.db import models
from django.db.models import F, Q

from accounting.models.shifts import Shift, Tray
from accounting.triggers import append_only, frozen_with_day


class Adjustment(models.Model):
    class Kind(models.TextChoices):
        MISPAY = "mispay"
        CORRECTION = "correction"
        AMENDMENT = "amendment"

    class Method(models.TextChoices):
        CHIPS = "chips"
        RECEIVABLE = "receivable"
        WRITE_OFF = "write_off"

    kind = models.TextField(choices=Kind)
    method = models.TextField(choices=Method)
    tray = models.ForeignKey(Tray, models.PROTECT, related_name="+", db_index=False)
    shift = models.ForeignKey(Shift, models.PROTECT, related_name="+", null=True)
    gaming_day = models.DateField(db_index=True, help_text="The open day that it is posted to.")
    round_number = models.PositiveIntegerField()
    round_gaming_day = models.DateField()
    seat = models.PositiveSmallIntegerField()
    bet_type = models.TextField()
    net = models.BigIntegerField(help_text="The player's net on the bet from now on.")
    win = models.BigIntegerField(help_text="What the house gains by it.")
    reason = models.TextField()
    made_by = models.TextField()
    approved_by = models.TextField(null=True)
    at = models.DateTimeField()

    class Meta:
        constraints = [
            append_only("adjustment"),
            frozen_with_day("adjustment"),
            models.UniqueConstraint(
                name="bet_adjusted_once",
                fields=["tray", "round_number", "seat", "bet_type", "kind"],
                condition=~Q(kind="amendment"),
            ),
            models.CheckConstraint(
                name="correction_has_second_person",
                condition=Q(kind="mispay")
                | Q(approved_by__isnull=False) & ~Q(approved_by=F("made_by")),
            ),
        ]
