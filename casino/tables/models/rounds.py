"""A round and its bets. All of it is frozen by PostgreSQL once the round has ended."""

from django.db import models
from django.db.models import Q

from accounting.models import Shift
from accounting.stake_columns import from_hand, to_hand
from accounting.triggers import Trigger, append_only, frozen_with_day, never_removed, refuse
from casino.rule_sets.catalogue import rules_by_hash
from casino.rule_sets.models import RuleSet
from casino.tables.models.tables import Sitting, Table
from games.bets import PLAY
from games.game import Rules, Stakes
from games.limits import SMALLEST_CHIP
from games.released import bets as released

_PINNED = "table_id, number, shift_id, gaming_day, rule_set_id, limits, shuffle_version, commitment"


def _columns_of(row: str) -> str:
    return f"({', '.join(f'{row}.{column}' for column in _PINNED.split(', '))})"


class Round(models.Model):
    """One round at a table.

    While it is `resolving`, this row is also the job that a worker or the sweeper finishes.
    """

    class Status(models.TextChoices):
        BETTING = "betting"
        DECIDING = "deciding"
        SHOWDOWN = "showdown"
        RESOLVING = "resolving"
        SETTLED = "settled"
        VOID = "void"

    table = models.ForeignKey(Table, models.PROTECT, related_name="rounds", db_index=False)
    number = models.PositiveIntegerField()
    status = models.TextField(choices=Status, default=Status.BETTING)
    shift = models.ForeignKey(Shift, models.PROTECT, related_name="rounds")
    gaming_day = models.DateField()
    rule_set = models.ForeignKey(RuleSet, models.PROTECT, related_name="+", db_index=False)
    limits = models.JSONField()
    dealer = models.TextField(help_text="Who dealt it.")
    jackpot = models.TextField(null=True, help_text="The one that its table was linked to.")

    # The RNG record. With real cards these stay null.
    shuffle_version = models.TextField(null=True)
    commitment = models.TextField(null=True)
    client_seed = models.TextField(null=True)
    seed = models.TextField(null=True, help_text="Set when the round ends.")
    sealed = models.BinaryField(null=True, help_text="The seed or the entered cards, until then.")

    cards = models.JSONField(null=True, help_text="Set when the round is settled.")
    hand_pays = models.JSONField(null=True, help_text="By seat, as it was settled.")
    void = models.JSONField(null=True, help_text="Why, by whom, and what would have been paid.")

    opened_at = models.DateTimeField()
    dealt_at = models.DateTimeField(null=True)
    decide_by = models.DateTimeField(null=True)
    ready_at = models.DateTimeField(null=True, help_text="When it began resolving.")
    ended_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="round_number", fields=["table", "number"]),
            models.UniqueConstraint(
                name="one_live_round", fields=["table"], condition=Q(ended_at=None)
            ),
            never_removed("round"),
            frozen_with_day("round"),
            Trigger(
                name="round_is_final",
                event="BEFORE UPDATE",
                body=refuse("a round that has ended cannot change", when="OLD.ended_at IS NOT NULL")
                + refuse(
                    "a round keeps the terms that it opened with",
                    when=f"{_columns_of('OLD')} IS DISTINCT FROM {_columns_of('NEW')}",
                ),
            ),
        ]

    def __str__(self) -> str:
        return f"{self.table_id} round {self.number}"

    @property
    def is_shuffled(self) -> bool:
        """Whether the server dealt the cards. At a live table a dealer does."""
        return self.commitment is not None

    @property
    def rules(self) -> Rules:
        return rules_by_hash(self.rule_set_id)

    @property
    def smallest_chip(self) -> int:
        return int(self.limits[SMALLEST_CHIP])

    @property
    def pinned_limits(self) -> released.Limits:
        """`limits` in the form that 1.0.0 had, which suits only Crazy 4."""
        return released.Limits(**self.limits)


class Hand(models.Model):
    """A seat's place in a round. Its bets may change until the deal; the log keeps each change."""

    round = models.ForeignKey(Round, models.PROTECT, related_name="hands", db_index=False)
    seat = models.PositiveSmallIntegerField()
    sitting = models.ForeignKey(Sitting, models.PROTECT, related_name="hands")
    ante = models.PositiveBigIntegerField()
    queens_up = models.PositiveBigIntegerField()
    other_stakes = models.JSONField(null=True, help_text="Read and set them all through `staked`.")
    play = models.PositiveBigIntegerField(null=True, help_text="Null until decided; 0 is a fold.")
    by_timer = models.BooleanField(default=False)

    class Meta:
        ordering = ["seat"]
        constraints = [
            models.UniqueConstraint(name="one_hand_a_seat", fields=["round", "seat"]),
            Trigger(
                name="hand_ends_with_round",
                event="BEFORE INSERT OR UPDATE OR DELETE",
                body=refuse(
                    "a round that has ended cannot change",
                    when="""EXISTS (
                        SELECT FROM tables_round
                        WHERE id IN (OLD.round_id, NEW.round_id) AND ended_at IS NOT NULL
                    )""",
                ),
            ),
        ]

    @property
    def staked(self) -> Stakes:
        """Every bet made so far, in any game."""
        return from_hand(self.ante, self.queens_up, self.other_stakes, self.play)

    @staked.setter
    def staked(self, stakes: Stakes) -> None:
        """Stakes that do not name the Play bet leave the hand undecided."""
        self.ante, self.queens_up, self.other_stakes = to_hand(stakes)
        self.play = stakes.get(PLAY)

    @property
    def stakes(self) -> released.Stakes:
        """`staked` in the form that 1.0.0 had, which suits only Crazy 4."""
        return released.Stakes(self.ante, self.queens_up, self.play or 0)


class Wager(models.Model):
    """One bet, written once its stake can no longer change: when the round starts resolving."""

    hand = models.ForeignKey(Hand, models.DO_NOTHING, related_name="wagers", db_index=False)
    bet_type = models.TextField()
    stake = models.PositiveBigIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_wager_a_bet_type", fields=["hand", "bet_type"]),
            append_only("wager"),
        ]


class Settlement(models.Model):
    """The engine's result for a wager. Its key is the wager, so there can never be two."""

    wager = models.OneToOneField(Wager, models.PROTECT, related_name="settlement", primary_key=True)
    result = models.TextField()
    net = models.BigIntegerField()
    reason = models.TextField()

    class Meta:
        constraints = [append_only("settlement")]
