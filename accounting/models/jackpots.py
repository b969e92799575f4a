"""Jackpots, what each table has fed them, and the awards that the cage pays by hand."""

from django.db import models
from django.db.models import Q

from accounting.models.shifts import Tray
from accounting.triggers import never_removed
from games.meter import Terms

JACKPOT_NAME_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9_-]{0,29}$"


class Jackpot(models.Model):
    """A progressive jackpot. A hit or a change locks this row, and its own log holds the history.

    Stakes never write to this row: they add to a `Feed`. The meter is `units` plus all the feeds.
    """

    name = models.TextField(primary_key=True)
    tray = models.OneToOneField(Tray, models.PROTECT, related_name="+")
    reset = models.PositiveBigIntegerField()
    contribution_basis_points = models.PositiveIntegerField()
    reserve_basis_points = models.PositiveIntegerField()
    limit = models.PositiveBigIntegerField(null=True)
    entry = models.PositiveBigIntegerField(default=0, help_text="The last event in its log.")
    units = models.BigIntegerField(default=0)
    reserve_units = models.BigIntegerField(default=0)
    seed = models.BigIntegerField(default=0)
    rule_set_hash = models.TextField(null=True, help_text="Linked tables must have its odds.")
    closed = models.BooleanField(default=False)
    moved_into = models.TextField(null=True, help_text="The jackpot that took it over.")
    above_break_even = models.BooleanField(default=False, help_text="The pit has been told.")
    sign_key_digest = models.TextField(null=True)

    class Meta:
        constraints = [never_removed("jackpot")]

    @property
    def terms(self) -> Terms:
        return Terms._make(getattr(self, name) for name in Terms._fields)


class Feed(models.Model):
    """All that one table has ever added to one jackpot. The table's lock protects it."""

    jackpot = models.ForeignKey(Jackpot, models.PROTECT, related_name="feeds", db_index=False)
    table = models.TextField()
    count = models.BigIntegerField(default=0, help_text="How many times it has been added to.")
    units = models.BigIntegerField(default=0)
    reserve_units = models.BigIntegerField(default=0)

    class Meta:
        constraints = [
            never_removed("feed"),
            models.UniqueConstraint(name="one_feed_a_table", fields=["jackpot", "table"]),
        ]


class HandPay(models.Model):
    """One hand's award, on a slip in a gapless series. Its table's log has each step."""

    class Method(models.TextChoices):
        CASH = "cash"
        CHEQUE = "cheque"
        CHIPS = "chips"
        WITHHELD = "withheld"

    number = models.PositiveIntegerField(primary_key=True)
    tray = models.ForeignKey(Tray, models.PROTECT, related_name="+")
    event = models.PositiveBigIntegerField(help_text="The number of the event that wrote it.")
    gaming_day = models.DateField(db_index=True)
    written_at = models.DateTimeField()
    round_number = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField()
    sitting_id = models.BigIntegerField()
    from_tray = models.PositiveBigIntegerField(help_text="Winnings that were not paid in chips.")
    from_meter = models.PositiveBigIntegerField()
    jackpot = models.TextField(null=True)
    hit = models.PositiveBigIntegerField(null=True, help_text="Its number in the jackpot's log.")
    reportable = models.PositiveBigIntegerField(help_text="The part that is reported for tax.")
    verified_by = models.TextField(null=True)
    verified_at = models.DateTimeField(null=True)
    method = models.TextField(choices=Method, null=True)
    paid_by = models.TextField(null=True)
    paid_at = models.DateTimeField(null=True)
    cash_entry = models.BigIntegerField(null=True)
    voided_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            never_removed("hand_pay"),
            models.UniqueConstraint(
                name="one_hand_pay_a_hand",
                fields=["tray", "round_number", "seat"],
                condition=Q(voided_at=None),
            ),
        ]

    @property
    def amount(self) -> int:
        return self.from_tray + self.from_meter
