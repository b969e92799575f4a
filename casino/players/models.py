"""Everyone who sits down is a player, even if nobody knows their name."""

from django.db import models


class Player(models.Model):
    created_at = models.DateTimeField()
