"""Gaming days: how they are reckoned, and which are closed."""

from django.db import models

from accounting.models.ledger import Account
from accounting.triggers import append_only


class HouseTerms(models.Model):
    """The calendar and currency that the books are kept in. A later row overrides an earlier."""

    from_day = models.DateField(null=True, help_text="Null: from the beginning.")
    time_zone = models.TextField()
    day_cutoff = models.TimeField()
    currency = models.TextField()
    reason = models.TextField(null=True)
    changed_by = models.TextField()
    changed_at = models.DateTimeField()

    class Meta:
        ordering = ["id"]
        constraints = [append_only("house_terms")]


class ClosedDay(models.Model):
    """A closed gaming day. Its row freezes that day and all earlier ones."""

    gaming_day = models.DateField(primary_key=True)
    closed_by = models.TextField()
    closed_at = models.DateTimeField()
    tolerance = models.PositiveBigIntegerField(help_text="The variance allowed when it closed.")

    class Meta:
        constraints = [append_only("closed_day")]


class ClosingBalance(models.Model):
    """An account's balance at a day's close, so that checks can start from there."""

    day = models.ForeignKey(ClosedDay, models.PROTECT, related_name="balances", db_index=False)
    account = models.ForeignKey(Account, models.PROTECT, related_name="+", db_index=False)
    balance = models.BigIntegerField()

    class Meta:
        constraints = [
            append_only("closing_balance"),
            models.UniqueConstraint(name="one_closing_balance", fields=["day", "account"]),
        ]
