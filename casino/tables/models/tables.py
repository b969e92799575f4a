"""Tables, their seats, and who sat in them."""

from django.db import models
from django.db.models import Q

from accounting.models import Shift, Tray
from accounting.triggers import never_removed
from casino.audit.models import Chain
from casino.players.models import Player
from casino.rule_sets.models import RuleSet
from casino.staff.models import Member

TABLE_CODE_PATTERN = r"^[A-Z0-9][A-Z0-9-]{0,15}$"


class Table(models.Model):
    """Its row is the lock for all that happens at it. A round pins the settings it opens with."""

    class Kind(models.TextChoices):
        RNG = "rng"
        LIVE = "live"

    class Status(models.TextChoices):
        CLOSED = "closed"
        OPEN = "open"
        SUSPENDED = "suspended"

    code = models.TextField(primary_key=True)
    kind = models.TextField(choices=Kind)
    status = models.TextField(choices=Status, default=Status.CLOSED)
    rule_set = models.ForeignKey(RuleSet, models.PROTECT, related_name="+", db_index=False)
    limits = models.JSONField(help_text="The fields of `games.bets.Limits`.")
    decision_seconds = models.PositiveIntegerField(null=True)
    hold_awards_above = models.PositiveBigIntegerField(null=True)
    low_tray = models.PositiveBigIntegerField(null=True)

    tray = models.OneToOneField(Tray, models.PROTECT, related_name="table")
    chain = models.OneToOneField(Chain, models.PROTECT, related_name="table")
    dealer = models.OneToOneField(Member, models.PROTECT, related_name="table", null=True)
    shift = models.ForeignKey(Shift, models.PROTECT, related_name="+", null=True, db_index=False)
    round = models.ForeignKey(
        "tables.Round",
        models.PROTECT,
        related_name="+",
        null=True,
        db_index=False,
        help_text="The current or last one.",
    )
    held_round = models.PositiveIntegerField(null=True, help_text="Its award awaits a supervisor.")

    class Meta:
        constraints = [
            never_removed("table"),
            models.CheckConstraint(
                name="open_table_has_shift",
                condition=Q(status="closed", shift=None) | ~Q(status="closed") & ~Q(shift=None),
            ),
        ]

    def is_low(self, tray: int) -> bool:
        return self.shift_id is not None and tray < (self.low_tray or 0)


class Sitting(models.Model):
    """One player's stay in one seat. Their chips are in the ledger, in the seat's stack."""

    table = models.ForeignKey(Table, models.PROTECT, related_name="sittings")
    seat_number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.PROTECT, related_name="sittings")
    sat_at = models.DateTimeField()
    left_at = models.DateTimeField(null=True)
    spared_minimums = models.JSONField(default=dict, help_text="Kept from before a raise.")
    paper_record = models.PositiveBigIntegerField(
        null=True, help_text="If it was only written down, the number of that record's event."
    )
    left_on_paper_at = models.DateTimeField(null=True, help_text="If earlier than was keyed.")
    struck_out = models.BooleanField(db_default=False, help_text="That record was amended since.")

    class Meta:
        constraints = [
            never_removed("sitting"),
            models.UniqueConstraint(
                name="one_player_a_seat", fields=["table", "seat_number"], condition=Q(left_at=None)
            ),
        ]


class Seat(models.Model):
    table = models.ForeignKey(Table, models.PROTECT, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    sitting = models.OneToOneField(Sitting, models.PROTECT, related_name="+", null=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(name="seat_number", fields=["table", "number"])]
