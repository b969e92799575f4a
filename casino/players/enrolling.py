"""Taking down who a player is: at once, later, or by finding that two records are one person."""

import secrets
from datetime import date, datetime
from typing import TypedDict, Unpack

from django.db import IntegrityError, transaction

from casino.alerts.models import Alert
from casino.audit.actors import Actor
from casino.audit.events.players import PlayerAmended, PlayerEnrolled, PlayersMerged
from casino.audit.log import record_for_casino
from casino.core import house
from casino.players import age, cash, exclusions, identity, possible_matches
from casino.players.alerting import alert_about
from casino.players.matching import births
from casino.players.models import Player
from games.refusals import Conflict, Invalid


class Details(TypedDict, total=False):
    """None leaves a detail as it is."""

    name: str | None
    date_of_birth: date | None
    card_number: str | None
    description: str | None


def add_anonymous(description: str | None, now: datetime) -> Player:
    player = Player(created_at=now, description=description)
    player.derive_keys()
    player.save()
    return player


@transaction.atomic
def enrol(
    *, by: Actor, now: datetime, namesake: bool = False, **details: Unpack[Details]
) -> Player:
    player = Player(created_at=now, **details)
    _save(player, now, may_be_namesake=namesake)
    record_for_casino(PlayerEnrolled(player=player.pk), by=by, now=now)
    _alert_to_age(player, was_under_age=False, by=by, now=now)
    possible_matches.ask_about(player.pk, by=by, now=now)
    return player


@transaction.atomic
def amend(
    player_id: int, *, by: Actor, now: datetime, namesake: bool = False, **details: Unpack[Details]
) -> Player:
    """Name an anonymous player, or correct what is known."""
    player = identity.lock(identity.current(player_id).pk)
    changes = {
        field: value
        for field, value in details.items()
        if value is not None and value != getattr(player, field)
    }
    if not changes:
        return player
    # Learning a date of birth may show that a list means someone else. Rewriting one may not.
    born = births.known(player.date_of_birth)
    known = {"name": player.name, "date_of_birth": born, "card_number": player.card_number}
    rewrites = any(known.get(field) for field in changes)
    held_by = exclusions.unexpired_ids(player.pk, now) if rewrites else set()
    for field, value in changes.items():
        setattr(player, field, value)
    _save(player, now, may_be_namesake=namesake or not changes.keys() & {"name", "date_of_birth"})
    if held_by and (escaped := held_by - exclusions.unexpired_ids(player.pk, now)):
        raise Conflict(
            "would_end_exclusion",
            f"This change would free the player from exclusion {min(escaped)}. "
            "A manager must lift it, or clear the player as a namesake, first.",
        )
    record_for_casino(PlayerAmended(player=player.pk, fields=sorted(changes)), by=by, now=now)
    _alert_to_age(player, was_under_age=age.is_under_age(born, now), by=by, now=now)
    possible_matches.ask_about(player.pk, may_lapse=not rewrites, by=by, now=now)
    return player


@transaction.atomic
def merge(player_id: int, *, into: int, by: Actor, now: datetime) -> Player:
    """Merge one record into another. Their history keeps its ids, and counts as one person's."""
    ids = identity.current(player_id).pk, identity.current(into, "into").pk
    locked = {each: identity.lock(each) for each in sorted(ids)}
    merged, kept = locked[ids[0]], locked[ids[1]]
    _require_mergeable(merged, kept)
    days_flagged_apart = cash.flagged_days(merged.pk) | cash.flagged_days(kept.pk)
    identity.records_of([merged.pk]).update(merged_into=kept)
    if merged.date_of_birth and not kept.date_of_birth:
        kept.date_of_birth, kept.birth_date_from = merged.date_of_birth, merged
        kept.derive_keys()
        kept.save(update_fields=["date_of_birth", "birth_date_from", "match_keys"])
    record_for_casino(PlayersMerged(player=merged.pk, into=kept.pk), by=by, now=now)
    cash.alert_to_merged_totals(kept.pk, days_flagged_apart, by=by, now=now)
    _alert_to_age(kept, was_under_age=False, by=by, now=now)
    possible_matches.ask_about(kept.pk, by=by, now=now)
    return kept


def _alert_to_age(player: Player, *, was_under_age: bool, by: Actor, now: datetime) -> None:
    """Alert the pit if a change has made a player under age, or no longer so."""
    if age.is_under_age(player.date_of_birth, now) == was_under_age:
        return
    detail = (
        f"{by.username} changed the date of birth of a player who was {age.too_young()}."
        if was_under_age
        else f"A player on record is {age.too_young()}, and may not play."
    )
    alert_about(player.pk, Alert.Kind.UNDER_AGE, detail, by=by, now=now)


def _require_mergeable(merged: Player, kept: Player) -> None:
    if merged.pk == kept.pk:
        raise Conflict("same_player", "These two are already one player.", "into")
    if merged.name and not kept.name:
        raise Conflict(
            "merge_loses_name", "Merge the anonymous player into the named one instead.", "into"
        )
    if len({merged.date_of_birth, kept.date_of_birth} - {None}) > 1:
        raise Conflict(
            "different_people",
            "These players have different dates of birth. If one is wrong, correct it first.",
            "into",
        )


def _save(player: Player, now: datetime, *, may_be_namesake: bool) -> None:
    if player.name and not player.card_number and not age.is_under_age(player.date_of_birth, now):
        player.card_number = _unused_card_number()
    player.derive_keys()
    if player.name_key == "":
        raise Invalid("invalid_name", "A name needs at least one letter.", "name")
    if player.card_key == "":
        raise Invalid("invalid_card_number", "A card number cannot be all zeros.", "card_number")
    if player.date_of_birth and player.date_of_birth > house.gaming_day_of(now):
        raise Invalid("born_in_future", "The date of birth is in the future.", "date_of_birth")
    if not may_be_namesake:
        _refuse_second_record(player)
    try:
        player.save()
    except IntegrityError:
        # Not chained: the database's message quotes the number.
        raise Conflict("card_taken", "Another player has this card.", "card_number") from None


def _refuse_second_record(player: Player) -> None:
    """Refuse a second record with one name and date of birth, which would split a cash total."""
    if not (player.name_key and player.date_of_birth):
        return
    alike = Player.objects.filter(name_key=player.name_key, date_of_birth=player.date_of_birth)
    for other in alike:
        if other.person_id != player.pk:
            raise Conflict(
                "already_enrolled",
                f"Player {other.person_id} has this name and date of birth. Use that record or "
                "merge into it. If this is someone else, say that they are a namesake.",
                "name",
            )


def _unused_card_number() -> str:
    while True:
        number = str(10**9 + secrets.randbelow(9 * 10**9))
        if identity.holder_of(number) is None:
            return number
