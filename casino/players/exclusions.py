"""Excluding a player, ending an exclusion, and asking whom one means."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date, datetime

from django.db import transaction

from casino.audit import clock
from casino.audit.actors import Actor
from casino.audit.events.players import ExclusionAdded, ExclusionLifted, NamesakeCleared
from casino.audit.log import record_for_casino
from casino.core import house
from casino.core.refusals import NotFound
from casino.players import identity, lookalikes, possible_matches, standing, terms
from casino.players.models import Exclusion, Namesake, PossibleMatch
from games.refusals import Conflict, Invalid


def is_excluded(player_id: int, now: datetime) -> bool:
    """Whether the person with this id is excluded. A possible match counts once confirmed."""
    return bool(excluded_among([player_id], now))


def excluded_among(player_ids: Collection[int], now: datetime) -> set[int]:
    return {player for player, its in standing.of(player_ids).items() if its.is_excluded(now)}


def ids_against(player_id: int) -> set[int]:
    """This person's exclusions, past, present and future."""
    return {each.pk for each in standing.of_one(player_id).exclusions}


def unexpired_ids(player_id: int, now: datetime) -> set[int]:
    held = standing.of_one(player_id).exclusions
    return {each.pk for each in held if not terms.is_over(each, now)}


def players_meant_by(rows: list[Exclusion]) -> dict[int, list[int]]:
    """By exclusion id, the players whom it means. Unconfirmed matches are left out."""
    ids = [row.pk for row in rows]
    confirmed = possible_matches.standing_questions().filter(
        exclusion__in=ids, verdict=PossibleMatch.Verdict.CONFIRMED
    )
    found = lookalikes.among_players([row.as_person() for row in rows])
    pairs = {
        *((row.pk, row.player_id) for row in rows if row.player_id),
        *((ids[each.place], each.record) for each in found if each.likeness.sure),
        *confirmed.values_list("exclusion", "player"),
    } - set(Namesake.objects.filter(exclusion__in=ids).values_list("exclusion", "player"))
    people = identity.current_of({record for _, record in pairs})
    meant = defaultdict(set)
    for exclusion_id, record in pairs:
        meant[exclusion_id].add(people[record].pk)
    return {exclusion_id: sorted(players) for exclusion_id, players in meant.items()}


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
    for other in lookalikes.duplicates_of(player):
        possible_matches.ask_about(other, by=by, now=now)
    return exclusion


@transaction.atomic
def lift(exclusion_id: int, *, reason: str, by: Actor, now: datetime) -> Exclusion:
    exclusion = _lock(exclusion_id)
    if exclusion.lifted_at:
        raise Conflict("already_lifted", f"{exclusion.lifted_by} has already lifted this.")
    exclusion.lifted_by, exclusion.lifted_at, exclusion.lift_reason = by.username, now, reason
    exclusion.save(update_fields=["lifted_by", "lifted_at", "lift_reason"])
    possible_matches.lapse(PossibleMatch.objects.filter(exclusion=exclusion), by=by, now=now)
    record_for_casino(ExclusionLifted(exclusion=exclusion.pk), by=by, now=now)
    return exclusion


@transaction.atomic
def clear_namesake(
    exclusion_id: int, *, player_id: int, reason: str, by: Actor, now: datetime
) -> Exclusion:
    """Record that a list's entry does not mean this player. It still holds for anyone else."""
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
