"""Recording who a player proved to be, or that they would not say."""

from collections.abc import Collection
from datetime import date, datetime

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet

from casino.alerts.models import Alert
from casino.audit import clock
from casino.audit.actors import Actor
from casino.audit.events.players import IdentityChecked, IdentityCheckWithdrawn
from casino.audit.log import record_for_casino
from casino.core.refusals import NotFound
from casino.players import identity, papers
from casino.players.alerting import alert_pit
from casino.players.models import IdentityCheck, WithdrawnCheck
from casino.players.papers import Completeness, Papers
from games.refusals import Conflict, Invalid

_DOCUMENT = ("document", "document_issuer", "document_number", "document_expires_on")
_TAX = ("tax_number", "has_no_tax_number")


def is_complete(player_id: int, gaming_day: date) -> bool:
    """Whether the day's latest check has name, date of birth, address, document and tax number."""
    person = identity.current(player_id).pk
    check = latest([person], [gaming_day]).get((person, gaming_day))
    return check is not None and papers.completeness(check) is Completeness.COMPLETE


def suffices(check: IdentityCheck | None) -> bool:
    """Whether a check is enough for reportable cash, under the house's settings."""
    if check is None or papers.completeness(check) is Completeness.REFUSED:
        return False
    return not (settings.CASINO_REQUIRE_FULL_IDENTITY and papers.lacks_of(check))


def latest(
    person_ids: list[int], gaming_days: Collection[date]
) -> dict[tuple[int, date], IdentityCheck]:
    checks = of(person_ids).filter(gaming_day__in=gaming_days, withdrawal=None)
    return {
        (check.player.person_id, check.gaming_day): check
        for check in checks.select_related("player").order_by("pk")
    }


def of(person_ids: list[int]) -> QuerySet[IdentityCheck]:
    return IdentityCheck.objects.filter(player__in=identity.records_of(person_ids))


@transaction.atomic
def record(
    player_id: int,
    shown: Papers,
    *,
    refused: bool = False,
    on_file: bool = False,
    gaming_day: date | None = None,
    by: Actor,
    now: datetime,
) -> IdentityCheck:
    """Record a check of identity, with the name and date of birth from the player's record.

    `on_file` fills in what is not `shown` from the last check. An earlier `gaming_day` is for
    papers seen late. The check keeps its true time.
    """
    player, today = identity.lock(identity.current(player_id).pk), clock.today(now)
    refused = refused or shown.tell_of_refusal
    if not (refused or on_file or shown.document):
        detail = "Say which document was seen, or that the player refused."
        raise Invalid("missing_field", detail, "document")
    if not (player.name or refused):
        raise Conflict(
            "player_unnamed", "Name this player from their papers, or merge them, first."
        )
    if gaming_day and gaming_day > today:
        raise Conflict("day_not_begun", "That gaming day has not begun.", "gaming_day")
    shown.require_believable()
    if on_file:
        shown = _added_to_file(player.pk, shown)
    check = IdentityCheck(
        player=player,
        gaming_day=gaming_day or today,
        refused=refused,
        checked_by=by.username,
        checked_at=now,
    )
    own = {"name": player.name, "date_of_birth": player.date_of_birth}
    papers.seal_into(check, shown.model_copy(update=own))
    check.save()
    record_for_casino(IdentityChecked(check=check.pk, player=player.pk), by=by, now=now)
    if refused:
        _alert(check, f"A player refused to be identified for {check.gaming_day}.", by, now)
    return check


@transaction.atomic
def withdraw(check_id: int, *, reason: str, by: Actor, now: datetime) -> IdentityCheck:
    """Withdraw a check. It stays on record and stops counting, except in a closed day's log."""
    check = IdentityCheck.objects.filter(pk=check_id).first()
    if check is None:
        raise NotFound("unknown_identity_check", f"There is no identity check {check_id}.")
    identity.lock(check.player_id)
    withdrawal, is_new = WithdrawnCheck.objects.get_or_create(
        identity_check=check,
        defaults={"reason": reason, "withdrawn_by": by.username, "withdrawn_at": now},
    )
    if not is_new:
        raise Conflict("already_withdrawn", f"{withdrawal.withdrawn_by} has already withdrawn it.")
    record_for_casino(IdentityCheckWithdrawn(check=check.pk), by=by, now=now)
    detail = f"{by.username} withdrew a check of identity for {check.gaming_day}."
    _alert(check, detail, by, now, signers=[by.username])
    return check


def _added_to_file(person_id: int, shown: Papers) -> Papers:
    """The papers on file, updated with those shown. A new document replaces the old one whole."""
    checks = of([person_id]).filter(withdrawal=None).exclude(refused=True).order_by("pk")
    last = checks.last()
    kept = last and papers.opened(last)
    if not kept or kept.tell_of_refusal:
        raise Conflict("nothing_on_file", "No papers are on file. Enter them all.", "on_file")
    given = shown.model_dump(exclude_none=True)
    replaced = [*(_DOCUMENT if shown.document else ()), *(_TAX if given.keys() & _TAX else ())]
    return kept.model_copy(update=dict.fromkeys(replaced) | given)


def _alert(
    check: IdentityCheck, detail: str, by: Actor, now: datetime, signers: list[str] | None = None
) -> None:
    kind, day, player = Alert.Kind.IDENTITY_LACKING, check.gaming_day, check.player_id
    alert_pit(kind, detail, on=day, signers=signers, by=by, now=now, player_id=player)
