"""A stored rule set. Until it has a par sheet, the row is the job that computes one."""

from typing import Any

from django.db import models

from accounting.triggers import write_once
from games.game import Game
from games.registry import DEFAULT_GAME, GAMES
from games.released.bets import complete_par_sheet


class RuleSet(models.Model):
    content_hash = models.TextField(primary_key=True)
    name = models.TextField()
    version = models.PositiveIntegerField()
    document = models.JSONField()
    par_sheet = models.JSONField(null=True)
    uploaded_by = models.TextField()
    uploaded_at = models.DateTimeField()

    class Meta:
        constraints = [
            *write_once("rule_set"),
            models.UniqueConstraint(name="rule_set_version", fields=["name", "version"]),
        ]

    @property
    def reference(self) -> str:
        return f"{self.name}@{self.version}"

    @property
    def game(self) -> Game:
        return GAMES[self.document.get("game", DEFAULT_GAME.key)]

    @property
    def figures(self) -> dict[str, Any] | None:
        """The par sheet with all of today's keys, whichever release stored it."""
        return None if self.par_sheet is None else complete_par_sheet(self.par_sheet)
