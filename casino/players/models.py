"""Everyone who sits down is a player, even if nobody knows their name.

Personal details live in these tables and nowhere else. Logs and alerts hold a player's id.
"""

from django.db import models
from django.db.models import F, Q

from accounting.triggers import append_only, never_removed, write_once
from casino.players import spelling


class Particulars(models.Model):
    """What a person is recognised by. The keys are how two spellings are compared."""

    name = models.TextField(null=True)
    date_of_birth = models.DateField(null=True)
    card_number = models.TextField(null=True)
    name_key = models.TextField(null=True)
    card_key = models.TextField(null=True)

    class Meta:
        abstract = True
        indexes = [
            models.Index(
                name=f"%(class)s_{field}",
                fields=[field],
                condition=Q(**{f"{field}__isnull": False}),
            )
            for field in ("name_key", "date_of_birth")
        ]

    def derive_keys(self) -> None:
        self.name_key = spelling.name_key(self.name) if self.name else None
        self.card_key = spelling.card_key(self.card_number) if self.card_number else None


class Player(Particulars):
    created_at = models.DateTimeField()
    description = models.TextField(null=True)
    search_text = models.TextField(null=True, help_text="The words of the name and description.")
    merged_into = models.ForeignKey(
        "self",
        models.PROTECT,
        related_name="+",
        null=True,
        help_text="Always a record that is not itself merged, so one step finds the person.",
    )
    birth_date_from = models.ForeignKey(
        "self",
        models.PROTECT,
        related_name="+",
        null=True,
        db_index=False,
        help_text="The merged record that the date of birth was taken from.",
    )

    class Meta:
        indexes = [
            *Particulars.Meta.indexes,
            # Keeps a search away from the many players about whom nothing is known.
            models.Index(
                name="player_searchable",
                fields=["id"],
                include=["search_text"],
                condition=Q(search_text__isnull=False, merged_into=None),
            ),
        ]
        constraints = [
            never_removed("player"),
            models.UniqueConstraint(name="one_player_a_card", fields=["card_key"]),
            models.CheckConstraint(name="not_merged_into_self", condition=~Q(merged_into=F("id"))),
        ]

    @property
    def person_id(self) -> int:
        """The id that this person goes by now."""
        return self.merged_into_id or self.pk

    def derive_keys(self) -> None:
        super().derive_keys()
        self.search_text = spelling.name_key(f"{self.name or ''} {self.description or ''}") or None


class Exclusion(Particulars):
    """Of a known `player`, or from a regulator's list, of whoever has these particulars."""

    class Kind(models.TextChoices):
        SELF_EXCLUDED = "self_excluded"
        BARRED = "barred"

    player = models.ForeignKey(Player, models.PROTECT, related_name="+", null=True)
    kind = models.TextField(choices=Kind)
    starts_on = models.DateField(null=True, help_text="Null: at once.")
    ends_on = models.DateField(null=True, help_text="The last day. Null: until lifted.")
    note = models.TextField(null=True)
    fingerprint = models.TextField(null=True, help_text="Of a list's row, so it is taken once.")
    added_by = models.TextField()
    added_at = models.DateTimeField()
    lifted_by = models.TextField(null=True)
    lifted_at = models.DateTimeField(null=True)
    lift_reason = models.TextField(null=True)

    class Meta:
        indexes = [
            *Particulars.Meta.indexes,
            models.Index(name="exclusion_card_key", fields=["card_key"]),
        ]
        constraints = [
            *write_once("exclusion"),
            models.UniqueConstraint(name="listed_once", fields=["fingerprint"]),
            models.CheckConstraint(
                name="exclusion_ends_after_start", condition=Q(ends_on__gte=F("starts_on"))
            ),
        ]


class Namesake(models.Model):
    """A manager's finding that a player is not the person whom a list means."""

    exclusion = models.ForeignKey(Exclusion, models.PROTECT, related_name="+", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="+", db_index=False)
    reason = models.TextField()
    cleared_by = models.TextField()
    cleared_at = models.DateTimeField()

    class Meta:
        constraints = [
            append_only("namesake"),
            models.UniqueConstraint(name="cleared_once", fields=["exclusion", "player"]),
        ]


class CashEntry(models.Model):
    """Cash that changed hands. Its gaming day is the clock's, whatever the table's shift."""

    class Direction(models.TextChoices):
        IN = "in"
        OUT = "out"

    player = models.ForeignKey(Player, models.PROTECT, related_name="+", db_index=False)
    direction = models.TextField(choices=Direction)
    amount = models.BigIntegerField()
    gaming_day = models.DateField(db_index=True)
    at = models.DateTimeField()
    table = models.TextField(null=True, help_text="Null at the cage.")
    recorded_by = models.TextField()
    voided_by = models.TextField(null=True)
    voided_at = models.DateTimeField(null=True)
    void_reason = models.TextField(null=True)

    class Meta:
        indexes = [models.Index(name="cash_of_player", fields=["player", "gaming_day"])]
        constraints = [
            *write_once("cash_entry"),
            models.CheckConstraint(name="cash_is_positive", condition=Q(amount__gt=0)),
        ]


class IdentityCheck(models.Model):
    """Someone saw the player's papers. It holds for that gaming day."""

    player = models.ForeignKey(Player, models.PROTECT, related_name="+")
    gaming_day = models.DateField(db_index=True)
    document = models.TextField()
    checked_by = models.TextField()
    checked_at = models.DateTimeField()

    class Meta:
        constraints = [append_only("identity_check")]


class ClosedCashLine(models.Model):
    """A line of the cash log as it stood when its day closed.

    Voids, merges, names and thresholds all change what the entries add up to, so it is kept whole.
    """

    gaming_day = models.DateField()
    player = models.ForeignKey(Player, models.PROTECT, related_name="+", db_index=False)
    name = models.TextField(null=True, help_text="Or the description.")
    tables = models.JSONField(help_text="Where they bought in.")
    cash_in = models.BigIntegerField()
    cash_out = models.BigIntegerField()
    flagged = models.BooleanField()
    identity_check = models.ForeignKey(
        IdentityCheck, models.PROTECT, related_name="+", null=True, db_index=False
    )

    class Meta:
        constraints = [
            append_only("closed_cash_line"),
            models.UniqueConstraint(name="one_closed_cash_line", fields=["gaming_day", "player"]),
        ]
