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
GAME_KEY_PATTERN = r"^[a-z][a-z0-9_]{0,29}$"
MOST_PLACES = 20
"""The most seats at a rated table. A table that deals rounds has `games.bets.MAX_SEATS`."""


class Table(models.Model):
    """A gaming table.

    Every action at it locks this row, and a round copies its settings on opening.
    """

    class Kind(models.TextChoices):
        RNG = "rng"
        LIVE = "live"
        RATED = "rated"

    class Status(models.TextChoices):
        CLOSED = "closed"
        OPEN = "open"
        SUSPENDED = "suspended"

    code = models.TextField(primary_key=True)
    kind = models.TextField(choices=Kind)
    status = models.TextField(choices=Status, default=Status.CLOSED)
    rule_set = models.ForeignKey(
        RuleSet, models.PROTECT, related_name="+", null=True, db_index=False
    )
    rated_game = models.TextField(null=True, help_text="In place of a rule set.")
    limits = models.JSONField(help_text="The fields of `games.bets.Limits`.")
    decision_seconds = models.PositiveIntegerField(null=True)
    hold_awards_above = models.PositiveBigIntegerField(null=True)
    low_tray = models.PositiveBigIntegerField(null=True)
    pocket_chips = models.BooleanField(db_default=False)
    jackpot = models.TextField(null=True, help_text="No key: that would lock a shared row in play.")
    pit = models.TextField(null=True, help_text="Today's. `Placement` has every day's.")
    retired = models.BooleanField(db_default=False)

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
    second_hands = models.JSONField(
        null=True, help_text="By seat, the seat whose stack it uses, so that play needs no query."
    )

    class Meta:
        constraints = [
            never_removed("table"),
            models.CheckConstraint(
                name="open_table_has_shift",
                condition=Q(status="closed", shift=None) | ~Q(status="closed") & ~Q(shift=None),
            ),
        ]

    @property
    def is_rated(self) -> bool:
        return self.kind == Table.Kind.RATED

    @property
    def keeps_stacks(self) -> bool:
        return not (self.is_rated or self.pocket_chips)

    def is_low(self, tray: int) -> bool:
        """Whether the tray needs a fill. Never at a rated table, whose book value omits its win."""
        return self.shift_id is not None and not self.is_rated and tray < (self.low_tray or 0)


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
    moved_to_table = models.TextField(null=True)
    moved_to_event = models.PositiveBigIntegerField(null=True, help_text="Their seating there.")
    first_hand = models.ForeignKey(
        "self",
        models.PROTECT,
        related_name="second_hands",
        null=True,
        db_index=False,
        help_text="For a second hand, the stay whose chips it is played with.",
    )

    class Meta:
        indexes = [
            models.Index(
                name="second_hand", fields=["first_hand"], condition=Q(first_hand__isnull=False)
            ),
            models.Index(name="sitting_by_end", fields=["left_at"]),
        ]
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
