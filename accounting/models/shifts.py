"""Trays, their shifts, and what people counted."""

from django.db import models
from django.db.models import F, Q

from accounting.triggers import append_only, frozen_with_day, write_once


class Tray(models.Model):
    """A table's chips, and the owner of its accounts. It has the table's code."""

    code = models.TextField(unique=True)

    class Meta:
        constraints = [append_only("tray")]


class Placement(models.Model):
    """The pit that a table belongs to from one gaming day on. A later row replaces an earlier."""

    tray = models.ForeignKey(Tray, models.PROTECT, related_name="+", db_index=False)
    gaming_day = models.DateField()
    pit = models.TextField(null=True)

    class Meta:
        constraints = [append_only("placement"), frozen_with_day("placement")]


class TrayCount(models.Model):
    """An opener or a closer. A table that stays open has one count for both."""

    chips = models.JSONField(help_text="How many chips of each denomination.")
    amount = models.PositiveBigIntegerField()
    dealer = models.TextField()
    supervisor = models.TextField()
    counted_at = models.DateTimeField()

    class Meta:
        constraints = [
            append_only("tray_count"),
            models.CheckConstraint(
                name="tray_count_two_signers", condition=~Q(dealer=F("supervisor"))
            ),
        ]


class Shift(models.Model):
    """From an opener to a closer. All that happens in it belongs to its gaming day."""

    tray = models.ForeignKey(Tray, models.PROTECT, related_name="shifts", db_index=False)
    number = models.PositiveIntegerField()
    gaming_day = models.DateField(db_index=True)
    opened_at = models.DateTimeField()
    opener = models.OneToOneField(TrayCount, models.PROTECT, related_name="+")
    closed_at = models.DateTimeField(null=True)
    closer = models.OneToOneField(TrayCount, models.PROTECT, related_name="+", null=True)
    drop = models.PositiveBigIntegerField(null=True, help_text="As the count room agreed it.")
    game = models.TextField(null=True, help_text="Where it is null, the shift's rounds tell.")
    rated = models.BooleanField(db_default=False, help_text="Its win is known only from counts.")
    pocket_chips = models.BooleanField(db_default=False)

    class Meta:
        constraints = [
            *write_once("shift"),
            frozen_with_day("shift"),
            models.UniqueConstraint(name="shift_number", fields=["tray", "number"]),
            models.UniqueConstraint(
                name="one_open_shift", fields=["tray"], condition=Q(closed_at=None)
            ),
        ]

    @property
    def keeps_stacks(self) -> bool:
        return not (self.rated or self.pocket_chips)


class ShiftName(models.Model):
    """What the house calls a shift, such as swing. A later row replaces an earlier."""

    shift = models.ForeignKey(Shift, models.PROTECT, related_name="names")
    gaming_day = models.DateField()
    name = models.TextField()

    class Meta:
        constraints = [append_only("shift_name"), frozen_with_day("shift_name")]


class DropCount(models.Model):
    """One person's count of a shift's drop box. A recount settles two that differ."""

    class Kind(models.TextChoices):
        FIRST = "first"
        SECOND = "second"
        RECOUNT = "recount"

    shift = models.ForeignKey(Shift, models.PROTECT, related_name="drop_counts", db_index=False)
    gaming_day = models.DateField()
    kind = models.TextField(choices=Kind)
    amount = models.PositiveBigIntegerField()
    counted_by = models.TextField()
    counted_at = models.DateTimeField()
    reason = models.TextField(null=True)
    approved_by = models.TextField(null=True)

    class Meta:
        constraints = [
            append_only("drop_count"),
            frozen_with_day("drop_count"),
            models.UniqueConstraint(name="one_drop_count_of_a_kind", fields=["shift", "kind"]),
        ]
