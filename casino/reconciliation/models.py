"""What lets the hourly reconciliation go on from the last one."""

from django.db import models

from accounting.models import Reconciliation
from accounting.triggers import append_only


class KeptPosition(models.Model):
    """Where an open day's last run ended. Only a cache: without it, the day is read whole."""

    gaming_day = models.DateField(primary_key=True)
    run = models.ForeignKey(Reconciliation, models.PROTECT, related_name="+", db_index=False)
    marks = models.TextField(help_text="JSON. Apart, so that they outlast a change to `sums`.")
    sums = models.TextField(help_text="JSON.")


class Continuation(models.Model):
    """Says that a run read only what had happened since another. Any other run was whole."""

    run = models.OneToOneField(
        Reconciliation, models.PROTECT, primary_key=True, related_name="continuation"
    )
    follows = models.ForeignKey(Reconciliation, models.PROTECT, related_name="+", db_index=False)

    class Meta:
        constraints = [append_only("continuation")]
