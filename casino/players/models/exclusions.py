"""Exclusions, the lists that they came in, and findings about whom they mean."""

from django.db import models
from django.db.models import F, Q

from accounting.triggers import append_only, write_once
from casino.players.matching.likeness import Person
from casino.players.models.people import Particulars, Player, match_index


class ListImport(models.Model):
    """A file that was taken in. Once it is undone, nothing that it did counts."""

    regulator = models.TextField(null=True, help_text="Null for the list that has no name.")
    file_hash = models.TextField()
    columns = models.JSONField(help_text="Headings that were mapped by hand, for the next import.")
    rows = models.PositiveIntegerField()
    added = models.PositiveIntegerField()
    dropped = models.PositiveIntegerField()
    imported_by = models.TextField()
    imported_at = models.DateTimeField()
    undone_by = models.TextField(null=True)
    undone_at = models.DateTimeField(null=True)
    undo_reason = models.TextField(null=True)

    class Meta:
        constraints = [*write_once("list_import")]


class Exclusion(Particulars):
    """An exclusion of a known `player`, or a list's entry for whoever has these particulars."""

    class Kind(models.TextChoices):
        SELF_EXCLUDED = "self_excluded"
        BARRED = "barred"

    player = models.ForeignKey(Player, models.PROTECT, related_name="+", null=True)
    aliases = models.TextField(null=True, help_text="Divided by semicolons.")
    birth_year = models.PositiveSmallIntegerField(null=True, help_text="If that is all it gives.")
    list_import = models.ForeignKey(ListImport, models.PROTECT, related_name="+", null=True)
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

    # Not columns: `terms.with_listing` annotates these.
    listed: bool = True
    regulator: str | None = None

    class Meta:
        indexes = [
            *Particulars.Meta.indexes,
            models.Index(name="exclusion_card_key", fields=["card_key"]),
            match_index("exclusion_match_keys"),
        ]
        constraints = [
            *write_once("exclusion"),
            models.UniqueConstraint(name="listed_once", fields=["fingerprint"]),
            models.CheckConstraint(
                name="exclusion_ends_after_start", condition=Q(ends_on__gte=F("starts_on"))
            ),
        ]

    def as_person(self) -> Person:
        return Person.of(
            self.name, self.date_of_birth, self.card_key, self.birth_year, self.aliases
        )


class Namesake(models.Model):
    """A manager's finding that a player is not the person whom a list means."""

    exclusion = models.ForeignKey(Exclusion, models.PROTECT, related_name="+", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="+")
    reason = models.TextField()
    cleared_by = models.TextField()
    cleared_at = models.DateTimeField()

    class Meta:
        constraints = [
            append_only("namesake"),
            models.UniqueConstraint(name="cleared_once", fields=["exclusion", "player"]),
        ]


class ListChange(models.Model):
    """An import dropped a row from its list, or took in a row that was already on record."""

    list_import = models.ForeignKey(ListImport, models.PROTECT, related_name="+")
    exclusion = models.ForeignKey(Exclusion, models.PROTECT, related_name="+")
    listed = models.BooleanField()

    class Meta:
        constraints = [append_only("list_change")]


class PossibleMatch(models.Model):
    """A question for the pit: does this exclusion mean this player? To reopen it asks it anew."""

    class Verdict(models.TextChoices):
        CONFIRMED = "confirmed"
        CLEARED = "cleared"
        LAPSED = "lapsed"
        """The exclusion ended, or a date of birth gave the answer."""

    exclusion = models.ForeignKey(Exclusion, models.PROTECT, related_name="+")
    player = models.ForeignKey(Player, models.PROTECT, related_name="+")
    why = models.JSONField()
    raised_at = models.DateTimeField()
    verdict = models.TextField(choices=Verdict, null=True)
    decided_by = models.TextField(null=True)
    decided_at = models.DateTimeField(null=True)
    reason = models.TextField(null=True)
    reopened_by = models.TextField(null=True)
    reopened_at = models.DateTimeField(null=True)
    reopen_reason = models.TextField(null=True)

    class Meta:
        constraints = [
            *write_once("possible_match"),
            models.UniqueConstraint(
                name="asked_once",
                fields=["exclusion", "player"],
                condition=Q(reopened_at=None) & ~Q(verdict="lapsed"),
            ),
        ]
