"""Closing a gaming day, and what it still lacks apart from its books."""

from collections.abc import Iterator
from datetime import date, datetime
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet

from accounting import day_close, markers
from accounting.day_close import Missing
from accounting.gaming_days import ONE_DAY, last_closed
from accounting.models import HandPay
from accounting.periods import Period
from casino.alerts import reviewing
from casino.alerts.models import Alert
from casino.audit import checkpoints, clock
from casino.audit.actors import Actor
from casino.audit.events.house import DayClosed
from casino.audit.log import record_for_casino
from casino.audit.models import Checkpoint
from casino.core import house
from casino.exports.bundles import closing_record
from casino.players import cash_log
from casino.staff.roll_call import call_roll
from casino.tables.jackpots.meters import read_meters
from games.refusals import Conflict

_PASSING = (
    Alert.Kind.FLOOR_CALLED,
    Alert.Kind.LOW_TRAY,
    Alert.Kind.SEATED_TWICE,
    Alert.Kind.STAMPS_OVERDUE,
    Alert.Kind.METER_ABOVE_BREAK_EVEN,
    Alert.Kind.WEBHOOK_FAILING,
    Alert.Kind.WEBHOOK_STOPPED,
    Alert.Kind.NOTICE_FAILING,
)
"""Alerts that matter only at the time. They need no review, and lapse when the day closes."""


class Checklist(NamedTuple):
    missing: list[Missing]
    warnings: list[Missing]
    """Worth doing first, but they do not keep the day from closing."""


def checklist(gaming_day: date, now: datetime) -> Checklist:
    of_books = day_close.checklist(gaming_day, house.calendar(), now)
    days = _days_closed_with(gaming_day)
    missing = [*of_books, *_missing_off_the_books(days, now)]
    owed = _identity_checks_owed(days)
    warnings = [each for each in owed if each not in missing]
    return Checklist(
        missing, [*warnings, *_markers_in_the_pit(gaming_day), *_unverified(gaming_day)]
    )


@transaction.atomic
def close_day(gaming_day: date, *, by: Actor, now: datetime) -> None:
    days, tolerance = _days_closed_with(gaming_day), settings.CASINO_VARIANCE_TOLERANCE
    _require_nothing_missing(days, now)
    day_close.close_day(gaming_day, house.calendar(), by=by.username, tolerance=tolerance, now=now)
    # Again, now that the day's writers have been waited for.
    _require_nothing_missing(days, now)
    read_meters(gaming_day, by=by, now=now)
    reviewing.review_all(_unreviewed(days), note="Lapsed when the day closed.", by=by, now=now)
    cash_log.keep(days)
    closed = DayClosed(
        day=gaming_day.isoformat(), tolerance=tolerance, **closing_record(gaming_day)
    )
    call_roll(by=by, now=now)
    record_for_casino(closed, by=by, now=now)
    checkpoints.take(Checkpoint.Reason.DAY_CLOSED, by=by, now=now, closed_day=gaming_day)


def _days_closed_with(gaming_day: date) -> Period:
    """The days that this close covers: the day, and those just before it with no shift.

    Days on which no table opened may still have cash entries and alerts.
    """
    waiting = [day for day in day_close.open_days() if day < gaming_day]
    return Period(max([last_closed(), *waiting]) + ONE_DAY, gaming_day)


def _require_nothing_missing(days: Period, now: datetime) -> None:
    if missing := next(_missing_off_the_books(days, now), None):
        raise Conflict("day_incomplete", missing.detail)


def _missing_off_the_books(days: Period, now: datetime) -> Iterator[Missing]:
    if (reading := clock.read(now)).has_jumped and days.last >= reading.today:
        yield Missing("clock_jumped", reading.warning)
    for alert in _unreviewed(days).exclude(kind__in=_PASSING).order_by("id"):
        detail = f"Alert {alert.pk} is not reviewed: {alert.detail}"
        yield Missing("exception_unreviewed", detail, alert.table)
    if settings.CASINO_REQUIRE_IDENTITY_CHECKS:
        yield from _identity_checks_owed(days)


def _unreviewed(days: Period) -> QuerySet[Alert]:
    return reviewing.unreviewed().filter(gaming_day__range=(days.first, days.last))


def _markers_in_the_pit(gaming_day: date) -> Iterator[Missing]:
    unpaid = markers.outstanding().filter(at_cage=False, loan__gaming_day__lte=gaming_day)
    for number, amount, table, player in unpaid.order_by("number").values_list(
        "number", "amount", "tray__code", "loan__player_id"
    ):
        detail = f"Marker {number} for {house.money(amount)} is unpaid. Send it to the cage."
        yield Missing("marker_in_the_pit", detail, table, player)


def _unverified(gaming_day: date) -> Iterator[Missing]:
    waiting = HandPay.objects.filter(gaming_day__lte=gaming_day, verified_at=None, voided_at=None)
    for number, table in waiting.order_by("number").values_list("number", "tray__code"):
        yield Missing("hand_pay_unverified", f"Nobody has verified hand pay {number}.", table)


def _identity_checks_owed(days: Period) -> Iterator[Missing]:
    for line in cash_log.checks_owed(days):
        detail = (
            f"Player {line.player_id}'s cash for {line.gaming_day} has reached "
            f"{house.money(max(line.cash_in, line.cash_out))}, and nobody has recorded a check of "
            "their identification."
        )
        yield Missing("identity_check_owed", detail, player=line.player_id)
