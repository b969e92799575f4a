"""Cash reporting: one person's cash in, and cash out, in one gaming day. They are never netted."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet, Sum
from django.db.models.functions import Coalesce

from accounting.gaming_days import ONE_DAY, first_open
from accounting.models import HandPay
from casino.alerts.models import Alert
from casino.audit import clock
from casino.audit.actors import Actor
from casino.audit.events.players import CashOutVoided, CashPaidOut
from casino.audit.log import record_for_casino
from casino.core import house
from casino.core.refusals import NotFound
from casino.players import identity, possible_matches, standing
from casino.players import identity_checks as checks
from casino.players.alerting import AlertingRefusal, PendingAlert, alert_pit
from casino.players.models import CashEntry, IdentityCheck
from casino.players.papers import Papers
from games.refusals import Conflict

Direction = CashEntry.Direction

_PERSON = Coalesce("player__merged_into", "player")
_TOTAL = ("person", "gaming_day", "cash_in", "cash_out")


@dataclass(frozen=True)
class DayTotal:
    player: int
    gaming_day: date
    cash_in: int = 0
    cash_out: int = 0

    @property
    def larger(self) -> int:
        return max(self.cash_in, self.cash_out)

    @property
    def flagged(self) -> bool:
        return _is_reportable(self.larger)


@dataclass(frozen=True)
class Receipt:
    entry: CashEntry
    total: int
    """The person's total for the day in this direction, including this entry."""

    @property
    def passes_threshold(self) -> bool:
        return _is_reportable(self.total) and not _is_reportable(self.total - self.entry.amount)

    @property
    def warning(self) -> str:
        return _warning(f"Cash {self.entry.direction}", self.total, self.entry.gaming_day)


def record(
    player_id: int,
    direction: Direction,
    amount: int,
    *,
    table: str | None = None,
    gaming_day: date | None = None,
    by: Actor,
    now: datetime,
) -> Receipt:
    """Add a cash entry, and return it with the person's new total. Call it in a transaction.

    The player's lock makes entries at two tables take turns, so the later sees the earlier. Give
    `gaming_day` for cash entered late, even if that day has closed. Without it, the entry may be
    refused until the player's identity is on record.

    The entry keeps `player_id` as given, so that it follows that record if a merge is undone.
    """
    player = identity.lock(player_id)
    entry = CashEntry.objects.create(
        player_id=player_id,
        direction=direction,
        amount=amount,
        gaming_day=gaming_day or first_open(clock.today(now)),
        at=now,
        table=table,
        recorded_by=by.username,
    )
    total = total_of(player.pk, entry.gaming_day)
    receipt = Receipt(entry, total.cash_in if direction == Direction.IN else total.cash_out)
    if gaming_day is None and settings.CASINO_REQUIRE_FULL_IDENTITY:
        _hold_unless_identified(player.pk, receipt, by)
    return receipt


def _hold_unless_identified(person_id: int, receipt: Receipt, by: Actor) -> None:
    entry = receipt.entry
    if not _is_reportable(receipt.total) or checks.is_complete(person_id, entry.gaming_day):
        return
    alert = PendingAlert(
        kind=Alert.Kind.IDENTITY_LACKING,
        detail=f"Cash {entry.direction} of {house.money(entry.amount)} is held: it would bring the "
        f"day's total to {house.money(receipt.total)}. Take the player's whole identity.",
        table=entry.table,
        seat=None,
        player_id=person_id,
        by=by,
        now=entry.at,
    )
    detail = (
        "This cash must be reported, so it waits until the player's whole identity is on record. "
        "The pit has been told."
    )
    raise AlertingRefusal("identity_required", detail, None, [alert])


@transaction.atomic
def pay_out(player_id: int, amount: int, *, by: Actor, now: datetime) -> CashEntry:
    """Record cash that the cage paid for chips. The cage's own books are not kept here."""
    receipt = record(player_id, Direction.OUT, amount, by=by, now=now)
    entry = receipt.entry
    record_for_casino(
        CashPaidOut(entry=entry.pk, player=entry.player_id, amount=amount), by=by, now=now
    )
    if receipt.passes_threshold:
        _alert(receipt.warning, entry.player_id, receipt.total, entry.gaming_day, by=by, now=now)
    if bar := standing.of_one(player_id).bar(now):
        detail = f"{bar.who} cashed out {house.money(amount)}."
        alert_pit(bar.alert_kind, detail, by=by, now=now, player_id=player_id, amount=amount)
    else:
        possible_matches.ask_about(entry.player.person_id, by=by, now=now)
    return entry


@transaction.atomic
def void_pay_out(entry_id: int, *, reason: str, by: Actor, now: datetime) -> CashEntry:
    """Void a cash out. It stays on record and stops counting, except in a closed day's log."""
    entries = CashEntry.objects.select_for_update(no_key=True).filter(direction=Direction.OUT)
    entry = entries.filter(pk=entry_id).first()
    if entry is None:
        raise NotFound("unknown_cash_out", f"There is no cash out {entry_id}.")
    if entry.voided_at:
        raise Conflict("already_voided", f"{entry.voided_by} has already voided this cash out.")
    if slip := HandPay.objects.filter(cash_entry=entry.pk).first():
        raise Conflict("paid_by_hand", f"That is hand pay {slip.number}. Take that back instead.")
    identity.lock(entry.player_id)
    is_closed = first_open(entry.gaming_day) != entry.gaming_day
    _void(entry, reason, by, now)
    record_for_casino(CashOutVoided(entry=entry.pk), by=by, now=now)
    alert_pit(
        Alert.Kind.CASH_OUT_VOIDED,
        f"{by.username} voided a cash out of {house.money(entry.amount)} from {entry.gaming_day}."
        + is_closed * " That day is closed, so its cash log still shows it.",
        on=entry.gaming_day,
        signers=[by.username],
        by=by,
        now=now,
        player_id=entry.player_id,
        amount=entry.amount,
    )
    return entry


def void_buy_in(
    player_id: int,
    amount: int,
    table: str | None,
    at: datetime,
    *,
    reason: str,
    by: Actor,
    now: datetime,
) -> CashEntry | None:
    """Void the matching cash in, and return it, or None if there is none. The caller logs it."""
    theirs = entries_of(identity.lock(player_id).pk)
    # It may have been booked to a record that this one was merged into at the time.
    of_then = CashEntry.objects.filter(gaming_day__gte=house.gaming_day_of(at) - ONE_DAY)
    alike = Q(direction=Direction.IN, table=table, at=at, amount=amount, voided_at=None)
    if entry := theirs.filter(alike).last() or of_then.filter(alike).last():
        _void(entry, reason, by, now)
    return entry


def record_identity_check(
    player_id: int, *, document: str, gaming_day: date | None = None, by: Actor, now: datetime
) -> IdentityCheck:
    """Record a check that names only a document. `identity_checks.record` takes full papers."""
    return checks.record(
        player_id, Papers(document=document), gaming_day=gaming_day, by=by, now=now
    )


def total_of(person_id: int, gaming_day: date) -> DayTotal:
    totals = totals_of(entries_of(person_id).filter(gaming_day=gaming_day))
    return next((DayTotal(*row) for row in totals), DayTotal(person_id, gaming_day))


def entries_of(person_id: int) -> QuerySet[CashEntry]:
    return CashEntry.objects.filter(player__in=identity.records_of([person_id]))


def needs_identification(total: DayTotal) -> bool:
    key = total.player, total.gaming_day
    return total.flagged and not checks.suffices(identity_checks([total]).get(key))


def identity_checks(totals: list[DayTotal]) -> dict[tuple[int, date], IdentityCheck]:
    """The latest identity check for each of these people and gaming days."""
    return checks.latest([each.player for each in totals], {each.gaming_day for each in totals})


def flagged_days(person_id: int) -> set[DayTotal]:
    totals = (DayTotal(*row) for row in totals_of(entries_of(person_id)))
    return {total for total in totals if total.flagged}


def alert_to_merged_totals(
    person_id: int, flagged_apart: set[DayTotal], *, by: Actor, now: datetime
) -> None:
    """Alert the pit to days that pass the threshold only now that two records are merged."""
    known = {total.gaming_day for total in flagged_apart}
    for total in sorted(flagged_days(person_id), key=lambda total: total.gaming_day):
        if total.gaming_day not in known:
            warning = _warning("After a merge, cash", total.larger, total.gaming_day)
            _alert(warning, person_id, total.larger, total.gaming_day, by=by, now=now)


def _void(entry: CashEntry, reason: str, by: Actor, now: datetime) -> None:
    """The caller holds the player's lock."""
    entry.voided_by, entry.voided_at, entry.void_reason = by.username, now, reason
    entry.save(update_fields=["voided_by", "voided_at", "void_reason"])


def totals_of(entries: QuerySet[CashEntry]) -> QuerySet[Any, tuple[int, date, int, int]]:
    """Sum the unvoided entries by person and gaming day, as rows of `DayTotal`'s fields."""
    sums = {
        f"cash_{direction}": Sum("amount", filter=Q(direction=direction), default=0)
        for direction in Direction
    }
    by_person = entries.filter(voided_at=None).annotate(person=_PERSON)
    return (
        by_person.values("person", "gaming_day")
        .annotate(**sums)
        .order_by("gaming_day", "person")
        .values_list(*_TOTAL)
    )


def _is_reportable(amount: int) -> bool:
    return bool(amount > settings.CASINO_CASH_REPORT_ABOVE)


def _warning(what: str, total: int, gaming_day: date) -> str:
    return (
        f"{what} for {gaming_day} has reached {house.money(total)}, which must be reported. "
        "Check the player's identification."
    )


def _alert(warning: str, player_id: int, total: int, on: date, *, by: Actor, now: datetime) -> None:
    alert_pit(
        Alert.Kind.CASH_THRESHOLD, warning, on=on, by=by, now=now, player_id=player_id, amount=total
    )
