"""Credit lines, and markers in one gapless series for the whole casino."""

from django.db import models
from django.db.models import Q

from accounting.models.shifts import Tray
from accounting.triggers import append_only, write_once


class CreditLine(models.Model):
    """The most that a player may owe. A later row replaces an earlier."""

    player_id = models.BigIntegerField(db_index=True)
    limit = models.PositiveBigIntegerField()
    set_by = models.TextField()
    set_at = models.DateTimeField()

    class Meta:
        constraints = [append_only("credit_line")]


class Loan(models.Model):
    """Chips lent at a table. Until it is repaid, exactly one open marker shows what is owed."""

    player_id = models.BigIntegerField(db_index=True)
    tray = models.ForeignKey(Tray, models.PROTECT, related_name="+", db_index=False)
    seat = models.PositiveSmallIntegerField()
    gaming_day = models.DateField()
    lent_at = models.DateTimeField()

    class Meta:
        constraints = [append_only("loan")]


class Marker(models.Model):
    """A signed paper. Its amount never changes: a new marker replaces it."""

    class Ending(models.TextChoices):
        REPAID = "repaid"
        PART_PAID = "part_paid"
        AMENDED = "amended"
        VOID = "void"

    number = models.PositiveIntegerField(primary_key=True)
    loan = models.ForeignKey(Loan, models.PROTECT, related_name="markers")
    replaces = models.OneToOneField("self", models.PROTECT, related_name="replaced_by", null=True)
    amount = models.PositiveBigIntegerField()
    tray = models.ForeignKey(
        Tray, models.PROTECT, related_name="+", db_index=False, help_text="Whose log has it."
    )
    event = models.PositiveBigIntegerField(help_text="The number of the event that wrote it.")
    gaming_day = models.DateField(db_index=True)
    written_at = models.DateTimeField()
    written_by = models.TextField()
    approved_by = models.TextField(null=True)
    ending = models.TextField(choices=Ending, null=True)
    ended_on = models.DateField(null=True, db_index=True, help_text="A gaming day.")
    ended_at = models.DateTimeField(null=True)
    ended_by = models.TextField(null=True)

    class Meta:
        constraints = [
            *write_once("marker"),
            models.CheckConstraint(name="marker_is_positive", condition=Q(amount__gt=0)),
            models.UniqueConstraint(
                name="one_open_marker_a_loan", fields=["loan"], condition=Q(ending=None)
            ),
        ]


class Handover(models.Model):
    """A loan's marker going from the pit to the cage, or back."""

    loan = models.ForeignKey(Loan, models.PROTECT, related_name="handovers")
    to_cage = models.BooleanField()
    gaming_day = models.DateField()
    at = models.DateTimeField()
    supervisor = models.TextField()
    cashier = models.TextField()

    class Meta:
        constraints = [append_only("handover")]
