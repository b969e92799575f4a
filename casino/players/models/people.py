"""Players, and what they are recognised by."""

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.db.models import F, Q

from accounting.triggers import never_removed
from casino.players import spelling
from casino.players.matching.keys import keys_of
from casino.players.matching.likeness import Person


def match_index(name: str) -> GinIndex:
    # Every search reads all the entries that wait to be indexed, so few are allowed to.
    waiting_kilobytes = 256
    return GinIndex(
        name=name,
        fields=["match_keys"],
        condition=Q(match_keys__isnull=False),
        gin_pending_list_limit=waiting_kilobytes,
    )


class Particulars(models.Model):
    """What a person is recognised by. The keys are how two spellings are compared."""

    name = models.TextField(null=True)
    date_of_birth = models.DateField(null=True)
    card_number = models.TextField(null=True)
    name_key = models.TextField(null=True)
    card_key = models.TextField(null=True)
    match_keys = ArrayField(models.IntegerField(), null=True)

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

    def as_person(self) -> Person:
        return Person.of(self.name, self.date_of_birth, self.card_key)

    def derive_exact_keys(self) -> None:
        self.name_key = spelling.name_key(self.name) if self.name else None
        self.card_key = spelling.card_key(self.card_number) if self.card_number else None

    def derive_keys(self) -> None:
        self.derive_exact_keys()
        self.match_keys = keys_of(self.as_person()).stored if self.name else None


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
            match_index("player_match_keys"),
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
