"""What pricing works out from ended rounds. It follows from them alone, and holds no money."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from django.db import models

from accounting.models import Shift
from accounting.triggers import append_only
from casino.tables.models import Hand, Sitting, Table
from games.registry import DEFAULT_GAME


def _exact_cents() -> "models.DecimalField[Any, Decimal]":
    """A field for fractions of a cent. Decimals, unlike floats, add up the same in any order."""
    return models.DecimalField(max_digits=24, decimal_places=6, default=0)


class Bookmark(models.Model):
    """How far a table's rounds are priced. Its row is the lock for pricing more."""

    table = models.OneToOneField(Table, models.PROTECT, related_name="bookmark", primary_key=True)
    round_number = models.PositiveIntegerField(default=0)


class Mistake(models.Model):
    """A decision other than the best one."""

    hand = models.OneToOneField(Hand, models.PROTECT, related_name="+", primary_key=True)
    gaming_day = models.DateField(db_index=True)
    table = models.TextField()
    best_play = models.PositiveBigIntegerField(help_text="0 is a fold.")
    cost = _exact_cents()

    class Meta:
        constraints = [append_only("mistake")]


class _Decisions(models.Model):
    priced_hands = models.BigIntegerField(default=0)
    mistakes = models.BigIntegerField(default=0)
    player_error = _exact_cents()

    class Meta:
        abstract = True


class DealerTotal(_Decisions):
    """One dealer's part of a shift.

    A `_gain` is how much more the house won on that bet than best play, paid to the cent, would
    have given it on the same cards. Bets without a column have theirs in `other_gains`.
    """

    shift = models.ForeignKey(Shift, models.PROTECT, related_name="+", db_index=False)
    gaming_day = models.DateField(db_index=True)
    dealer = models.TextField()
    game = models.TextField(db_default=DEFAULT_GAME.key)
    milliseconds = models.BigIntegerField(default=0, help_text="Spent in settled rounds.")
    ante_gain = models.BigIntegerField(default=0)
    play_gain = models.BigIntegerField(default=0)
    super_bonus_gain = models.BigIntegerField(default=0)
    queens_up_gain = models.BigIntegerField(default=0)
    other_gains = models.JSONField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="dealer_total_key", fields=["shift", "gaming_day", "dealer", "game"]
            )
        ]


_GAINS = {
    field.name.removesuffix("_gain"): field.name
    for field in DealerTotal._meta.fields
    if field.name.endswith("_gain")
}
GAIN_COLUMNS = (*_GAINS.values(), "other_gains")


def gains_to_columns(gains: Mapping[str, int]) -> dict[str, Any]:
    others = {bet: gain for bet, gain in gains.items() if bet not in _GAINS}
    return {column: gains.get(bet, 0) for bet, column in _GAINS.items()} | {
        "other_gains": others or None
    }


def gains_from_columns(values: Sequence[Any]) -> dict[str, int]:
    """The gains by bet, from the values of a row's `GAIN_COLUMNS`."""
    return dict(zip(_GAINS, values[:-1], strict=True)) | (values[-1] or {})


class SittingTotal(_Decisions):
    """One stay in a seat, on one gaming day."""

    sitting = models.ForeignKey(Sitting, models.PROTECT, related_name="+", db_index=False)
    gaming_day = models.DateField()
    hands = models.BigIntegerField(default=0)
    antes = models.BigIntegerField(default=0)
    wagered = models.BigIntegerField(default=0)
    win = models.BigIntegerField(default=0)
    theoretical_win = _exact_cents()

    class Meta:
        constraints = [
            models.UniqueConstraint(name="sitting_total_key", fields=["sitting", "gaming_day"])
        ]


class Verdict(models.Model):
    """Whether chance explains a shift's win so far, kept so that the pit board need not ask."""

    shift = models.OneToOneField(Shift, models.PROTECT, related_name="verdict", primary_key=True)
    round_number = models.PositiveIntegerField(help_text="The last round that it covers.")
    unlikely = models.JSONField(help_text="Bet types, or `total`, that are outside their range.")
