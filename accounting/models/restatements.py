"""Changes to a shift's recorded figures. The figure that was first written stays as it was."""

from django.db import models

from accounting.models.shifts import Shift
from accounting.triggers import append_only, frozen_with_day


class Restatement(models.Model):
    """A change to one of a shift's figures.

    It counts in that shift's own report only if it was posted to the shift's own day.
    """

    class Figure(models.TextChoices):
        OPENER = "opener"
        CLOSER = "closer"
        DROP = "drop"
        FILLS = "fills"
        CREDITS = "credits"
        UNRECORDED_WIN = "unrecorded_win"
        MARKERS_ISSUED = "markers_issued"
        MARKER_CASH = "marker_cash"
        MARKER_CHIPS = "marker_chips"
        HAND_PAYS = "hand_pays"

    shift = models.ForeignKey(Shift, models.PROTECT, related_name="restatements")
    figure = models.TextField(choices=Figure)
    amount = models.BigIntegerField(help_text="What is added to it.")
    amends = models.PositiveBigIntegerField(help_text="The entry's number in the table's log.")
    gaming_day = models.DateField(db_index=True, help_text="The open day that it is posted to.")
    known_from = models.DateField(help_text="The first day that was still open at the time.")

    class Meta:
        constraints = [append_only("restatement"), frozen_with_day("restatement")]
