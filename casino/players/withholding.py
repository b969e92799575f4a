"""Keeping back what someone who may not play has brought to the cage."""

from datetime import datetime

from django.db import transaction

from accounting.gaming_days import first_open
from casino.alerts.models import Alert
from casino.audit import clock
from casino.audit.actors import Actor
from casino.audit.events.players import ChipsWithheld, WithholdingVoided
from casino.audit.log import record_for_casino
from casino.core import house
from casino.core.refusals import NotFound
from casino.players import identity, possible_matches, standing
from casino.players.alerting import alert_pit
from casino.players.models import Withholding
from games.refusals import Conflict


@transaction.atomic
def withhold(
    player_id: int, amount: int, *, note: str | None = None, by: Actor, now: datetime
) -> Withholding:
    """Record chips kept from a barred player, or from one with an undecided possible match."""
    player = identity.lock(player_id)
    bar = standing.of_one(player.pk).bar(now)
    if bar is None:
        possible_matches.ask_about(player.pk, by=by, now=now)
        if not possible_matches.open_for(player.pk, now).undecided:
            detail = "This player is neither excluded nor under age, so nothing may be withheld."
            raise Conflict("nothing_against_player", detail, "player")
    kept = Withholding.objects.create(
        player=player,
        amount=amount,
        gaming_day=first_open(clock.today(now)),
        at=now,
        note=note,
        recorded_by=by.username,
    )
    withheld = ChipsWithheld(withholding=kept.pk, player=player.pk, amount=amount)
    record_for_casino(withheld, by=by, now=now)
    who = bar.who.lower() if bar else "a player who may be excluded"
    _alert(kept, f"{by.username} withheld {house.money(amount)} from {who}.", by, now)
    return kept


@transaction.atomic
def void(withholding_id: int, *, reason: str, by: Actor, now: datetime) -> Withholding:
    """Void a withholding that was mistyped or given back. Cash then paid is a cash out."""
    kept = Withholding.objects.select_for_update(no_key=True).filter(pk=withholding_id).first()
    if kept is None:
        raise NotFound("unknown_withholding", f"There is no withholding {withholding_id}.")
    if kept.voided_at:
        raise Conflict("already_voided", f"{kept.voided_by} has already voided this withholding.")
    kept.voided_by, kept.voided_at, kept.void_reason = by.username, now, reason
    kept.save(update_fields=["voided_by", "voided_at", "void_reason"])
    record_for_casino(WithholdingVoided(withholding=kept.pk), by=by, now=now)
    amount = house.money(kept.amount)
    _alert(kept, f"{by.username} voided a withholding of {amount} from {kept.gaming_day}.", by, now)
    return kept


def _alert(kept: Withholding, detail: str, by: Actor, now: datetime) -> None:
    alert_pit(
        Alert.Kind.WITHHOLDING,
        detail,
        on=kept.gaming_day,
        signers=[by.username],
        by=by,
        now=now,
        player_id=kept.player_id,
        amount=kept.amount,
    )
