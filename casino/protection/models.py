"""What the watch works out from the logs, and the cases that people work on.

Only cases and their notes are history. The rest follows from the logs, and is worked out again if
it is emptied. No foreign key to play is enforced, since checking one would lock the row.
"""

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q

from accounting.triggers import append_only, never_removed
from casino.tables.models import Sitting


class Kind(models.TextChoices):
    HOLE_CARDS = "hole_cards"
    KEYED_HANDS = "keyed_hands"
    FAVOURS = "favours"
    DECK = "deck"


class Cursor(models.Model):
    """The last event read in one log. The row for the casino's log is also the readers' lock."""

    chain = models.TextField(primary_key=True)
    number = models.PositiveBigIntegerField(default=0)


class WatchedHand(models.Model):
    """A hand of an ended round, as it stands after any amendments. Money is the player's gain.

    Its player is found through its sitting, so merges and amendments need no change here.
    """

    table = models.TextField()
    round_number = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField()
    sitting = models.ForeignKey(Sitting, models.DO_NOTHING, related_name="+", db_constraint=False)
    dealer = models.TextField()
    gaming_day = models.DateField()
    dealt_at = models.DateTimeField()
    ended_at = models.DateTimeField()
    rule_set = models.TextField()
    real_cards = models.BooleanField()
    settled = models.BooleanField(help_text="Not void, and not struck out by an amendment.")
    cards = ArrayField(models.SmallIntegerField(), null=True)
    dealer_cards = ArrayField(models.SmallIntegerField(), null=True)
    stakes = models.JSONField()
    net = models.BigIntegerField(help_text="Includes `adjusted`.")
    expected = models.FloatField(help_text="The expected `net` at best play.")
    adjusted = models.BigIntegerField(help_text="Gain from mispays, corrections and amendments.")
    changes = models.JSONField(null=True, help_text="Each adjustment or void, as a `Change`.")
    favoured = models.BooleanField()
    reading = ArrayField(models.FloatField(), null=True, help_text="A `hole_cards.Reading`.")

    class Meta:
        indexes = [models.Index(name="watched_by_day", fields=["gaming_day", "dealer"])]
        constraints = [
            models.UniqueConstraint(name="watched_once", fields=["table", "round_number", "seat"])
        ]


class Pair(models.Model):
    """A dealer and a player's record. Ids give the order in which the watch first saw them."""

    dealer = models.TextField()
    player = models.PositiveBigIntegerField(db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(name="pair_once", fields=["dealer", "player"])]


class Standing(models.Model):
    """Where one inquiry's evidence has got to, so that a new hand only adds to it."""

    inquiry = models.TextField(primary_key=True)
    player = models.PositiveBigIntegerField(null=True, db_index=True)
    basis = models.JSONField(help_text="What the evidence assumed. A change has it weighed again.")
    last_round = models.TextField(help_text="The last round weighed: see `Inquiry.place_of`.")
    evidence = models.JSONField(null=True)
    peak = models.FloatField()
    level = models.FloatField()


class Case(models.Model):
    """Opened by the watch when evidence reaches its level. It is in no log, alert or export."""

    kind = models.TextField(choices=Kind)
    player = models.PositiveBigIntegerField(null=True, db_index=True)
    dealer = models.TextField(null=True)
    table = models.TextField(null=True)
    gaming_day = models.DateField(null=True)
    opened_at = models.DateTimeField()
    first_showed = models.TextField(default="", help_text="Kept in case the hands are changed.")
    concerns = ArrayField(models.TextField(), help_text="Staff who dealt or signed its hands.")
    after = models.PositiveBigIntegerField(
        help_text="The last closing of an earlier case, whose hands this one leaves out, or 0."
    )
    closing = models.ForeignKey("Note", models.PROTECT, related_name="+", null=True)

    class Meta:
        indexes = [
            models.Index(name="case_of_deck", fields=["gaming_day"], condition=Q(player=None))
        ]
        constraints = [never_removed("case")]


class Note(models.Model):
    class Action(models.TextChoices):
        NOTED = "noted"
        CLOSED = "closed"
        REOPENED = "reopened"

    class Outcome(models.TextChoices):
        CONFIRMED = "confirmed"
        EXPLAINED = "explained"
        UNDECIDED = "undecided"

    case = models.ForeignKey(Case, models.PROTECT, related_name="notes")
    action = models.TextField(choices=Action)
    text = models.TextField()
    by = models.TextField()
    at = models.DateTimeField()
    outcome = models.TextField(choices=Outcome, null=True)
    covers = models.JSONField(null=True, help_text="By sitting, the last round that it closes.")

    class Meta:
        constraints = [append_only("case_note")]
