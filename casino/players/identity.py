"""Which records are one person. History keeps its original ids, so read it through this module."""

from collections.abc import Iterable

from django.db.models import Q, QuerySet

from accounting import prepared
from casino.core.refusals import NotFound
from casino.players import spelling
from casino.players.models import Player
from games.refusals import Invalid

_with_ids = prepared.Records(Player.objects.filter(pk__in=prepared.id_list("ids")), "merged_into")


def current(player_id: int, field: str | None = None) -> Player:
    """The record that this person goes by now, after any merges."""
    if player := current_of([player_id]).get(player_id):
        return player
    raise NotFound("unknown_player", f"There is no player {player_id}.", field)


def current_of(player_ids: Iterable[int]) -> dict[int, Player]:
    """`current` for many, with one query."""
    ids = list(player_ids)
    return {each.pk: each.merged_into or each for each in _with_ids(ids=ids)} if ids else {}


def ids_of(player_id: int) -> list[int]:
    """Every id that is this person, given any one of them."""
    return list(records_of([current(player_id).pk]).order_by("pk").values_list("pk", flat=True))


def records_of(person_ids: list[int]) -> QuerySet[Player]:
    """These current records, and all that were merged into them."""
    return Player.objects.filter(Q(pk__in=person_ids) | Q(merged_into__in=person_ids))


def lock(player_id: int) -> Player:
    """Lock and return the person's current record. Take any table's lock first."""
    while True:
        player = Player.objects.select_for_update(no_key=True).get(pk=player_id)
        if player.merged_into_id is None:
            return player
        player_id = player.merged_into_id


def lock_all(player_ids: Iterable[int]) -> dict[int, Player]:
    """Lock these people in id order, to avoid deadlock. Return them by current id."""
    people = {each.pk for each in current_of(player_ids).values()}
    return {each: lock(each) for each in sorted(people)}


def holder_of(card_number: str) -> Player | None:
    """The person who holds this card, even if its record has been merged."""
    record = Player.objects.filter(card_key=spelling.card_key(card_number)).first()
    return current(record.pk) if record else None


def search(text: str) -> QuerySet[Player]:
    """Those whose name or description holds every word of `text`, whole or in part."""
    fragments = spelling.words(text)
    if not fragments:
        raise Invalid("empty_search", "Type part of a name or description.", "search")
    found = Player.objects.filter(merged_into=None)
    for fragment in set(fragments):
        found = found.filter(search_text__contains=fragment)
    return found
