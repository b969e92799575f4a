"""The house's figures for rated games, and what supervisors noted of the players at them."""

from django.db import models

from accounting.triggers import append_only
from casino.tables.models.tables import Sitting


class RatedGameTerms(models.Model):
    """A manager's figures for a game. They replace earlier ones, and any that are shipped."""

    game = models.TextField()
    label = models.TextField()
    edge_basis_points = models.PositiveIntegerField()
    decisions_per_hour = models.PositiveIntegerField()
    seats = models.PositiveSmallIntegerField()
    offered = models.BooleanField()

    class Meta:
        constraints = [append_only("rated_game_terms")]


class RatingNote(models.Model):
    """A supervisor's note of a player's average bet.

    It holds from `since` until the next note, `until` or the end of the stay, whichever is first.
    It keeps the game's figures of the time. An amendment adds a row for the same `event`.
    """

    sitting = models.ForeignKey(Sitting, models.PROTECT, related_name="rating_notes")
    event = models.PositiveBigIntegerField(help_text="Its number in the table's log.")
    since = models.DateTimeField()
    until = models.DateTimeField(null=True)
    average_bet = models.PositiveBigIntegerField(help_text="0 is a pause.")
    edge_basis_points = models.PositiveIntegerField()
    decisions_per_hour = models.PositiveIntegerField()

    class Meta:
        constraints = [append_only("rating_note")]
