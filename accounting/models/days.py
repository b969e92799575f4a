"""Closed gaming days. A row here freezes that day and all before it."""

from django.db import models

from accounting.models.ledger import Account
from accounting.triggers import append_only


class ClosedDay(models.Model):
    gaming_day = models.DateField(primary_key=True)
    closed_by = models.TextField()
    closed_at = models.DateTimeField()
    tolerance = models.PositiveBigIntegerField(help_text="The variance allowed when it closed.")

    class Meta:
        constraints = [append_only("closed_day")]


class ClosingBalance(models.Model):
    """Lets a balance be proved from the last closed day instead of from the first transfer."""

    day = models.ForeignKey(ClosedDay, models.PROTECT, related_name="balances", db_index=False)
    account = models.ForeignKey(Account, models.PROTECT, related_name="+", db_index=False)
    balance = models.BigIntegerField()

    class Meta:
        constraints = [
            append_only("closing_balance"),
            models.UniqueConstraint(name="one_closing_balance", fields=["day", "account"]),
        ]
