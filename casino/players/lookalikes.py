"""Looking people up in the lists, or among the players, however either was spelt."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any, NamedTuple

import orjson

from accounting import prepared
from casino.players import identity
from casino.players.matching import births
from casino.players.matching.keys import keys_of
from casino.players.matching.likeness import Likeness, Person, compare
from casino.players.models import Player

_ASKED_AT_ONCE = 500

# Two dates that could be one share their year, or their day and month.
# OFFSET 0 keeps the planner to index look-ups for each person, whatever its statistics say.
_CANDIDATES = f"""
    SELECT asked.place, found.*
    FROM json_to_recordset(%s::json) asked(place int, card text, keys int[], year int, day int),
    LATERAL (
        SELECT id, name, date_of_birth, card_key {{more}} FROM {{table}}
        WHERE card_key = asked.card OR match_keys && asked.keys AND (
            asked.year IS NULL OR date_of_birth IS NULL
            OR date_of_birth < DATE '{births.FIRST_REAL_DATE}'
            OR date_part('year', date_of_birth) = asked.year
            OR date_part('month', date_of_birth) * 100 + date_part('day', date_of_birth) = asked.day
        ) OFFSET 0
    ) found
"""
_IN_LISTS = _CANDIDATES.format(table="players_exclusion", more=", birth_year, aliases")
_AMONG_PLAYERS = _CANDIDATES.format(table="players_player", more="")


class Lookalike(NamedTuple):
    place: int
    """The index of the person in the sequence that was asked about."""
    record: int
    likeness: Likeness


def in_lists(players: Sequence[Person]) -> Iterator[Lookalike]:
    """The list entries that resemble these players. Each `record` is an exclusion's id.

    Exclusions that are no longer in force are included.
    """
    for place, record, *particulars in _candidates(_IN_LISTS, players):
        if likeness := compare(Person.of(*particulars), players[place]):
            yield Lookalike(place, record, likeness)


def among_players(listed: Sequence[Person]) -> Iterator[Lookalike]:
    """The players who resemble these people. Each `record` is a player's id, merged or not."""
    for place, record, *particulars in _candidates(_AMONG_PLAYERS, listed):
        if likeness := compare(listed[place], Person.of(*particulars)):
            yield Lookalike(place, record, likeness)


def enrolled_like(person: Person) -> dict[int, Likeness]:
    """The players who resemble this person, by current id, the likeliest first."""
    found = sorted(
        among_players([person]),
        key=lambda each: (not each.likeness.sure, len(each.likeness.why), each.record),
    )
    people = identity.current_of(each.record for each in found)
    alike: dict[int, Likeness] = {}
    for each in found:
        alike.setdefault(people[each.record].pk, each.likeness)
    return alike


def duplicates_of(player: Player) -> dict[int, Likeness]:
    alike = enrolled_like(player.as_person())
    return {other: likeness for other, likeness in alike.items() if other != player.person_id}


def _candidates(sql: str, people: Sequence[Person]) -> Iterator[Any]:
    asked = [
        {
            "place": place,
            "card": person.card_key,
            "keys": keys_of(person).sought,
            "year": born and births.year_of(born),
            "day": born.month * 100 + born.day if isinstance(born, date) else None,
        }
        for place, person in enumerate(people)
        for born in [person.born]
        if person.name or person.card_key
    ]
    # PostgreSQL ends a transaction that falls silent, as it would while too many were compared.
    for start in range(0, len(asked), _ASKED_AT_ONCE):
        batch = orjson.dumps(asked[start : start + _ASKED_AT_ONCE]).decode()
        yield from prepared.execute(sql, [batch])
