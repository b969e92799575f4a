"""Whether a player may play.

A listed person is matched to players whenever the question is asked, and only people's findings
are stored. So it makes no difference which came first: the list, the enrolment, the name or the
merge.
"""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import IntEnum, auto

from accounting import prepared
from casino.alerts.models import Alert
from casino.players import age, lookalikes, terms
from casino.players.matching.likeness import Person
from casino.players.models import Exclusion

# Each of a person's records, with the exclusions that people have said do and do not mean it.
_RECORDS = """
    SELECT asked.id, record.* FROM players_player asked, LATERAL (
        SELECT name, date_of_birth, card_key, merged_into_id IS NULL,
            ARRAY(
                SELECT id FROM players_exclusion WHERE player_id = p.id UNION ALL
                SELECT exclusion_id FROM players_possiblematch
                WHERE player_id = p.id AND verdict = 'confirmed' AND reopened_at IS NULL
            ),
            ARRAY(SELECT exclusion_id FROM players_namesake WHERE player_id = p.id)
        FROM players_player p
        WHERE coalesce(asked.merged_into_id, asked.id) IN (id, merged_into_id) OFFSET 0
    ) record
    WHERE asked.id = ANY(%s::bigint[])
"""


class Bar(IntEnum):
    """Why someone may not play."""

    EXCLUDED = auto()
    UNDER_AGE = auto()

    @property
    def who(self) -> str:
        return "An excluded player" if self is Bar.EXCLUDED else f"A player {age.too_young()}"

    @property
    def alert_kind(self) -> Alert.Kind:
        return Alert.Kind.EXCLUDED_PLAYER if self is Bar.EXCLUDED else Alert.Kind.UNDER_AGE


@dataclass
class Standing:
    born: date | None = None
    particulars: list[Person] = field(default_factory=list)
    """The particulars of each of the person's records that has a name."""
    exclusions: list[Exclusion] = field(default_factory=list)
    """The exclusions that surely mean this person: past, present and future."""
    resembles: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """By id, the exclusions that possibly mean this person, with the reasons."""

    def is_excluded(self, now: datetime) -> bool:
        return any(terms.is_in_force(each, now) for each in self.exclusions)

    def bar(self, now: datetime) -> Bar | None:
        if self.is_excluded(now):
            return Bar.EXCLUDED
        return Bar.UNDER_AGE if age.is_under_age(self.born, now) else None


def of_one(player_id: int) -> Standing:
    return of([player_id])[player_id]


def of(player_ids: Collection[int]) -> dict[int, Standing]:
    """Each player's standing, in three queries at most for up to 500 records."""
    standings = {player: Standing() for player in player_ids}
    sure: set[tuple[int, int]] = set()
    named: list[tuple[int, Person, list[int]]] = []
    rows = prepared.execute(_RECORDS, [list(standings)]) if standings else []
    for player, name, born, card_key, is_current, held_by, namesake_of in rows:
        sure.update((player, each) for each in held_by if each not in namesake_of)
        named.append((player, person := Person.of(name, born, card_key), namesake_of))
        standings[player].particulars += [person] if name else []
        if is_current:
            standings[player].born = born
    for place, exclusion_id, likeness in lookalikes.in_lists([each[1] for each in named]):
        player, _, namesake_of = named[place]
        if exclusion_id in namesake_of:
            continue
        if likeness.sure:
            sure.add((player, exclusion_id))
        else:
            standings[player].resembles[exclusion_id] = likeness.why
    if sure:
        held = terms.with_listing(Exclusion.objects.all()).in_bulk({pk for _, pk in sure})
        for player, exclusion_id in sorted(sure):
            standings[player].exclusions.append(held[exclusion_id])
            standings[player].resembles.pop(exclusion_id, None)
    return standings
