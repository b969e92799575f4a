"""What the pit should look at now."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from enum import StrEnum, auto
from typing import NamedTuple

from django.db.models import Count, Q

from accounting import markers, slips
from accounting.models import HandPay, Signature
from casino.alerts.models import Alert
from casino.alerts.reviewing import unreviewed
from casino.core import house
from casino.reports.floor import Glance
from casino.tables.models import Round
from games.registry import label_of

MOST_ALERTS = 200
_SLOW_MACHINE = timedelta(seconds=15)
_SLOW_PEOPLE = timedelta(minutes=10)
_LONGEST_IN_THE_PIT = timedelta(hours=24)


class Concern(StrEnum):
    """The most urgent first."""

    STUCK_ROUND = auto()
    HELD_AWARD = auto()
    HAND_PAY = auto()
    ALERT = auto()
    SLIP = auto()
    LOW_TRAY = auto()
    MARKER_OVERDUE = auto()
    SHIFT_OVERDUE = auto()
    UNLIKELY_RESULT = auto()


class Attention(NamedTuple):
    kind: Concern
    table: str | None
    detail: str
    since: datetime | None = None
    round_number: int | None = None
    slip: int | None = None
    alert: int | None = None
    alert_kind: str | None = None
    seat: int | None = None
    player: int | None = None
    gaming_day: date | None = None
    marker: int | None = None
    hand_pay: int | None = None


_SAME_NEWS = {
    Alert.Kind.ROUND_STUCK.value: Concern.STUCK_ROUND,
    Alert.Kind.LARGE_AWARD.value: Concern.HELD_AWARD,
    Alert.Kind.LOW_TRAY.value: Concern.LOW_TRAY,
}


def needing_attention(
    glances: Sequence[Glance], now: datetime, *, only_theirs: bool = False
) -> list[Attention]:
    """The board's list, most urgent first. An alert and the state it reports are one item.

    `only_theirs` leaves out what belongs to other tables than these.
    """
    codes = {None, *(glance.table.code for glance in glances)}
    theirs = Q(table=None) | Q(table__in=codes - {None}) if only_theirs else Q()
    shown = {
        (item.kind, item.table, item.round_number): item
        for glance in glances
        for item in _at_table(glance, now)
    }
    paperwork = (*_hand_pays(), *_slips(), *_overdue_markers(now))
    items = [item for item in paperwork if item.table in codes or not only_theirs]
    for alert in unreviewed().filter(theirs).order_by("-id")[:MOST_ALERTS]:
        kind = _SAME_NEWS.get(alert.kind, Concern.ALERT)
        if not shown.pop((kind, alert.table, alert.round_number), None):
            kind = Concern.ALERT
        items.append(_of_alert(kind, alert))
    urgency = list(Concern)
    return sorted([*items, *shown.values()], key=lambda item: urgency.index(item.kind))


def _of_alert(kind: Concern, alert: Alert) -> Attention:
    return Attention(
        kind,
        alert.table,
        alert.detail,
        alert.raised_at,
        alert.round_number,
        alert=alert.pk,
        alert_kind=alert.kind,
        seat=alert.seat,
        player=alert.player_id,
        gaming_day=alert.gaming_day,
    )


def _at_table(glance: Glance, now: datetime) -> Iterator[Attention]:
    table, code = glance.table, glance.table.code
    if table.round and (since := _stuck_since(table.round, now)):
        detail = f"Round {table.round.number} is stuck at {table.round.status}."
        yield Attention(Concern.STUCK_ROUND, code, detail, since, table.round.number)
    if table.held_round:
        detail = f"The award of round {table.held_round} waits for a supervisor."
        yield Attention(Concern.HELD_AWARD, code, detail, round_number=table.held_round)
    if glance.needs_fill:
        detail = f"The tray is down to {house.money(glance.tray)}. Order a fill."
        yield Attention(Concern.LOW_TRAY, code, detail)
    if table.shift and (day_end := house.calendar().end_of(table.shift.gaming_day)) <= now:
        detail = (
            f"Gaming day {table.shift.gaming_day} has ended. Roll the shift or close the table."
        )
        yield Attention(Concern.SHIFT_OVERDUE, code, detail, day_end)
    if glance.unlikely:
        names = [name if name == "total" else label_of(name) for name in glance.unlikely]
        detail = f"This shift's win is outside the range that chance explains: {', '.join(names)}."
        yield Attention(Concern.UNLIKELY_RESULT, code, detail)


def _stuck_since(round_: Round, now: datetime) -> datetime | None:
    if round_.ended_at:
        return None
    if round_.status == Round.Status.RESOLVING:
        since, patience = round_.ready_at, _SLOW_MACHINE
    elif round_.status == Round.Status.DECIDING and round_.decide_by:
        since, patience = round_.decide_by, _SLOW_MACHINE
    else:
        since, patience = round_.dealt_at, _SLOW_PEOPLE
    return since if since and now - since >= patience else None


def _slips() -> Iterator[Attention]:
    waiting = slips.in_transit().annotate(signed=Count("signatures")).order_by("number")
    for number, kind, table, amount, requested_at, signed in waiting.values_list(
        "number", "kind", "tray__code", "amount", "requested_at", "signed"
    ):
        detail = (
            f"{kind.title()} slip {number} for {house.money(amount)} has {signed} of "
            f"{len(Signature.Capacity)} signatures."
        )
        yield Attention(Concern.SLIP, table, detail, requested_at, slip=number)


def _overdue_markers(now: datetime) -> Iterator[Attention]:
    overdue = markers.outstanding().filter(
        at_cage=False, loan__lent_at__lte=now - _LONGEST_IN_THE_PIT
    )
    for number, table, amount, lent_at, player in overdue.order_by("number").values_list(
        "number", "tray__code", "amount", "loan__lent_at", "loan__player_id"
    ):
        detail = f"Marker {number} for {house.money(amount)} is a day old. Send it to the cage."
        yield Attention(
            Concern.MARKER_OVERDUE, table, detail, lent_at, player=player, marker=number
        )


def _hand_pays() -> Iterator[Attention]:
    waiting = HandPay.objects.filter(verified_at=None, voided_at=None).select_related("tray")
    for slip in waiting.order_by("number"):
        detail = f"Hand pay {slip.number} for {house.money(slip.amount)} waits to be verified."
        place = (slip.tray.code, detail, slip.written_at, slip.round_number)
        yield Attention(Concern.HAND_PAY, *place, seat=slip.seat, hand_pay=slip.number)
