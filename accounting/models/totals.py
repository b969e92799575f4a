"""Running totals, written with each settlement so that reports never read single bets."""

from django.db import models

from accounting.models.shifts import Shift
from accounting.triggers import frozen_with_day, never_removed


class _Total(models.Model):
    shift = models.ForeignKey(Shift, models.PROTECT, related_name="+", db_index=False)
    gaming_day = models.DateField(db_index=True)
    dealer = models.TextField()
    rule_set_hash = models.TextField()

    class Meta:
        abstract = True


class WinTotal(_Total):
    bet_type = models.TextField()
    rounds = models.BigIntegerField()
    count = models.BigIntegerField()
    wagered = models.BigIntegerField()
    win = models.BigIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="win_total_key", fields=["shift", "dealer", "rule_set_hash", "bet_type"]
            ),
            never_removed("win_total"),
            frozen_with_day("win_total"),
        ]


class StakeTotal(_Total):
    """How many hands were played at these stakes: what the range of chance is worked out from."""

    ante = models.BigIntegerField()
    queens_up = models.BigIntegerField()
    hands = models.BigIntegerField()
    neighbour_antes = models.BigIntegerField(
        help_text="The Antes of the other seats in those rounds, which faced the same dealer hand."
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="stake_total_key",
                fields=["shift", "dealer", "rule_set_hash", "ante", "queens_up"],
            ),
            never_removed("stake_total"),
            frozen_with_day("stake_total"),
        ]
