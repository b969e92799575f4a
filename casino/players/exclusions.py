"""Who may not play.

A listed person is matched to players whenever the question is asked, and no match is stored.
So it makes no difference which came first: the list, the enrolment, the name or the merge.
"""

from collections.abc import Collection
from datetime import date, datetime

from django.db import connection, transaction

from accounting import prepared
from casino.audit import clock
from casino.audit.actors import Actor
from casino.audit.events.players import ExclusionAdded, ExclusionLifted, NamesakeCleared
from casino.audit.log import record_for_casino
from casino.core import house
from casino.core.refusals import NotFound
from casino.players import identity
from casino.players.models import Exclusion, Namesake
from games.refusals import Conflict, Invalid

# Whether exclusion `e` means player record `p`. With the same date of birth, either name may have
# words that the other lacks, such as a middle name.
_MEANS = """(
    e.player_id = p.id
    OR e.card_key = p.card_key
    OR e.name_key = p.name_key AND (e.date_of_birth IS NULL OR p.date_of_birth IS NULL)
    OR e.date_of_birth = p.date_of_birth AND (
        string_to_array(e.name_key, ' ') <@ string_to_array(p.name_key, ' ')
        OR string_to_array(e.name_key, ' ') @> string_to_array(p.name_key, ' ')
    )
) AND NOT EXISTS (SELECT FROM players_namesake WHERE exclusion_id = e.id AND player_id = p.id)"""

# OFFSET 0 keeps the planner to one index look-up for each record, whatever its statistics say.
_OF_PLAYERS = f"""
    SELECT asked.id, e.id, e.starts_on, e.ends_on, e.lifted_at
    FROM players_player asked,
    LATERAL (
        SELECT * FROM players_player
        WHERE coalesce(asked.merged_into_id, asked.id) IN (id, merged_into_id) OFFSET 0
    ) p,
    LATERAL (SELECT * FROM players_exclusion e WHERE {_MEANS} OFFSET 0) e
    WHERE asked.id = ANY(%s::bigint[])
"""
_OF_EXCLUSIONS = f"""
    SELECT DISTINCT e.id, coalesce(p.merged_into_id, p.id)
    FROM players_exclusion e, LATERAL (SELECT * FROM players_player p WHERE {_MEANS} OFFSET 0) p
    WHERE e.id = ANY(%s) ORDER BY 1, 2
"""


def excluded_among(player_ids: Collection[int], now: datetime) -> set[int]:
    """Those who may not play now, with one query."""
    return {player for player, each in _exclusions_of(player_ids) if is_in_force(each, now)}


def ids_against(player_id: int) -> set[int]:
    """This person's exclusions, past, present and future."""
    return {exclusion.pk for _, exclusion in _exclusions_of([player_id])}


def unexpired_ids(player_id: int, now: datetime) -> set[int]:
    return {each.pk for _, each in _exclusions_of([player_id]) if not _is_over(each, now)}


def players_meant_by(exclusion_ids: Collection[int]) -> dict[int, list[int]]:
    meant: dict[int, list[int]] = {}
    with connection.cursor() as cursor:
        cursor.execute(_OF_EXCLUSIONS, [list(exclusion_ids)])
        for exclusion_id, player_id in cursor:
            meant.setdefault(exclusion_id, []).append(player_id)
    return meant


def is_in_force(exclusion: Exclusion, now: datetime) -> bool:
    """From midnight on the first day to the end of the last gaming day: the wider reading."""
    on_the_calendar = now.astimezone(house.zone_at(now)).date()
    has_begun = exclusion.starts_on is None or exclusion.starts_on <= on_the_calendar
    return has_begun and not _is_over(exclusion, now)


@transaction.atomic
def exclude(
    player_id: int,
    *,
    kind: Exclusion.Kind,
    starts_on: date | None = None,
    ends_on: date | None = None,
    note: str | None = None,
    by: Actor,
    now: datetime,
) -> Exclusion:
    player = identity.current(player_id, "player")
    starts_on = starts_on or min(clock.today(now), house.gaming_day_of(now))
    if ends_on and ends_on < starts_on:
        raise Invalid("ends_before_start", "The exclusion would end before it starts.", "ends_on")
    exclusion = Exclusion.objects.create(
        player=player,
        kind=kind,
        starts_on=starts_on,
        ends_on=ends_on,
        note=note,
        added_by=by.username,
        added_at=now,
    )
    record_for_casino(ExclusionAdded(exclusion=exclusion.pk, player=player.pk), by=by, now=now)
    return exclusion


@transaction.atomic
def lift(exclusion_id: int, *, reason: str, by: Actor, now: datetime) -> Exclusion:
    exclusion = _lock(exclusion_id)
    if exclusion.lifted_at:
        raise Conflict("already_lifted", f"{exclusion.lifted_by} has already lifted this.")
    exclusion.lifted_by, exclusion.lifted_at, exclusion.lift_reason = by.username, now, reason
    exclusion.save(update_fields=["lifted_by", "lifted_at", "lift_reason"])
    record_for_casino(ExclusionLifted(exclusion=exclusion.pk), by=by, now=now)
    return exclusion


@transaction.atomic
def clear_namesake(
    exclusion_id: int, *, player_id: int, reason: str, by: Actor, now: datetime
) -> Exclusion:
    """The list's entry stays in force for anyone else whom it matches."""
    exclusion, player = _lock(exclusion_id), identity.current(player_id, "player")
    if exclusion.player_id or exclusion.pk not in ids_against(player.pk):
        raise Conflict(
            "not_a_match", f"This is not a list's entry that matches player {player.pk}.", "player"
        )
    finding = {"exclusion": exclusion, "reason": reason, "cleared_by": by.username}
    Namesake.objects.bulk_create(
        [
            Namesake(player_id=each, cleared_at=now, **finding)
            for each in identity.ids_of(player.pk)
        ],
        ignore_conflicts=True,
    )
    record_for_casino(NamesakeCleared(exclusion=exclusion.pk, player=player.pk), by=by, now=now)
    return exclusion


def _lock(exclusion_id: int) -> Exclusion:
    try:
        return Exclusion.objects.select_for_update(no_key=True).get(pk=exclusion_id)
    except Exclusion.DoesNotExist:
        raise NotFound("unknown_exclusion", f"There is no exclusion {exclusion_id}.") from None


def _is_over(exclusion: Exclusion, now: datetime) -> bool:
    last = exclusion.ends_on
    # A clock that has jumped ahead frees nobody.
    has_ended = last is not None and last < house.gaming_day_of(now) and last < clock.today(now)
    return has_ended or exclusion.lifted_at is not None


def _exclusions_of(player_ids: Collection[int]) -> list[tuple[int, Exclusion]]:
    """Pairs of a player's id and an exclusion, of which only the dates are read."""
    if not player_ids:
        return []
    rows = prepared.execute(_OF_PLAYERS, [list(player_ids)])
    return [
        (player_id, Exclusion(pk=pk, starts_on=starts, ends_on=ends, lifted_at=lifted))
        for player_id, pk, starts, ends, lifted in rows
    ]
