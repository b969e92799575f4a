"""Parting two people whose records were merged by mistake."""

from datetime import datetime
from itertools import pairwise

from django.db import transaction

from casino.alerts.models import Alert
from casino.audit.actors import Actor
from casino.audit.events.players import MergeUndone, PlayersMerged
from casino.audit.hashing import CASINO_CHAIN
from casino.audit.log import record_for_casino
from casino.audit.models import Event
from casino.core.refusals import Forbidden
from casino.players import exclusions, identity
from casino.players.alerting import alert_pit
from casino.players.models import Player
from casino.staff.models import Member
from casino.staff.rights import Right
from games.refusals import Conflict


@transaction.atomic
def unmerge(
    player_id: int, *, reason: str, signers: tuple[Member, Member], by: Actor, now: datetime
) -> Player:
    """Undo a merge. The record takes back its history, and any records merged into it.

    What was entered since the merge went to the kept record, and stays there until it is amended.
    """
    kept = identity.lock(identity.current(player_id).pk)
    if kept.pk == player_id:
        detail = f"Player {player_id} is not merged into anyone. Name the record that was."
        raise Conflict("not_merged", detail)
    held_by = exclusions.unexpired_ids(kept.pk, now)
    merges = _merges_of(identity.ids_of(kept.pk))
    parting = {each for each in merges if player_id in _path(each, merges)}
    Player.objects.filter(pk=player_id).update(merged_into=None)
    Player.objects.filter(pk__in=parting - {player_id}).update(merged_into=player_id)
    _take_back_birth_date(_path(player_id, merges))

    still_held = [exclusions.unexpired_ids(each, now) for each in (kept.pk, player_id)]
    if (
        held_by
        and not all(still_held)
        and not any(each.may(Right.LIFT_EXCLUSIONS) for each in signers)
    ):
        detail = "This would free one of the two from an exclusion, so a manager must sign it."
        raise Forbidden("wrong_cosigner", detail, "cosigner")
    names = [each.pk for each in signers]
    undone = MergeUndone(player=player_id, parted_from=kept.pk, reason=reason, approved_by=names[1])
    record_for_casino(undone, by=by, now=now)
    detail = f"Player {player_id} was parted from player {kept.pk}: {reason}"
    alert_pit(Alert.Kind.PLAYERS_PARTED, detail, signers=names, by=by, now=now, player_id=player_id)
    return Player.objects.get(pk=player_id)


def _merges_of(records: list[int]) -> dict[int, int]:
    """What each record was merged into at the time. The rows say only where it has ended up."""
    logged = Event.objects.filter(
        chain_id=CASINO_CHAIN,
        kind__in=(PlayersMerged.kind, MergeUndone.kind),
        data__player__in=records,
    )
    last = {each.data["player"]: each.data.get("into") for each in logged.order_by("number")}
    return {record: into for record, into in last.items() if into}


def _path(record: int, merges: dict[int, int]) -> list[int]:
    return [record, *_path(merges[record], merges)] if record in merges else [record]


def _take_back_birth_date(path: list[int]) -> None:
    """Clear a date of birth that merges copied along `path`, unless it was corrected since."""
    lent = Player.objects.get(pk=path[0]).date_of_birth
    for lender, borrower in pairwise(path):
        borrowed = Player.objects.filter(pk=borrower, birth_date_from=lender, date_of_birth=lent)
        if (record := borrowed.first()) is None:
            return
        record.date_of_birth = record.birth_date_from = None
        record.derive_keys()
        record.save(update_fields=["date_of_birth", "birth_date_from", "match_keys"])
