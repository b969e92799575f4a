"""An index of the amendments in the logs. Each one's event holds the old and new values."""

from django.db import models

from accounting.triggers import append_only
from casino.tables.models.rounds import Round
from casino.tables.models.tables import Table


class Amendment(models.Model):
    table = models.ForeignKey(Table, models.PROTECT, related_name="+", db_index=False)
    number = models.PositiveBigIntegerField(help_text="Of its own event.")
    amends = models.PositiveBigIntegerField(help_text="The number of the original's event.")
    kind = models.TextField(help_text="Of its own event.")
    gaming_day = models.DateField(db_index=True, help_text="The day that it is posted to.")
    round = models.ForeignKey(Round, models.PROTECT, related_name="amendments", null=True)
    sittings = models.JSONField(help_text="The id of each one concerned, by seat.")
    left_with = models.JSONField(help_text="By sitting id, what it adds to chips already taken.")

    class Meta:
        indexes = [models.Index(name="amendment_of_entry", fields=["table", "amends"])]
        constraints = [append_only("amendment")]
