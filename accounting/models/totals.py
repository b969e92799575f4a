"""Running totals, written with each settlement so that reports never read single bets."""

from django.db import models

from accounting.models.shifts import Shift
from accounting.stake_columns import TOTAL_COLUMNS, from_total
from accounting.triggers import frozen_with_day, never_removed
from games.registry import DEFAULT_GAME


class _Total(models.Model):
    shift = models.ForeignKey(Shift, models.PROTECT, related_name="+", db_index=False)
    gaming_day = models.DateField(db_index=True)
    dealer = models.TextField()
    rule_set_hash = models.TextField()
    game = models.TextField(db_default=DEFAULT_GAME.key)

    class Meta:
        abstract = True


class WinTotal(_Total):
    bet_type = models.TextField()
    rounds = models.BigIntegerField()
    count = models.BigIntegerField()
    wagered = models.BigIntegerField()
    win = models.BigIntegerField()
    other_hands = models.BigIntegerField(
        db_default=0, help_text="Summed over these bets: the other hands in the round, for envy."
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="win_total_key", fields=["shift", "dealer", "rule_set_hash", "bet_type"]
            ),
            never_removed("win_total"),
            frozen_with_day("win_total"),
        ]


class StakeTotal(_Total):
    """How many hands were played at one set of stakes. The range of chance is worked out from it.

    The stakes are the Ante and the optional bets, read through `accounting.stake_columns`.
    """

    ante = models.BigIntegerField()
    queens_up = models.BigIntegerField()
    other_stakes = models.JSONField(db_default={})
    hands = models.BigIntegerField()
    neighbour_antes = models.BigIntegerField(
        help_text="The Antes of the other seats in those rounds, which faced the same dealer hand."
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="stake_total_key",
                fields=["shift", "dealer", "rule_set_hash", *TOTAL_COLUMNS],
            ),
            never_removed("stake_total"),
            frozen_with_day("stake_total"),
        ]

    @property
    def stakes(self) -> dict[str, int]:
        return from_total(self.ante, self.queens_up, self.other_stakes)
