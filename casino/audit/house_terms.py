"""Recording the calendar and currency that the books are kept in, and changing the calendar."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo, available_timezones

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import transaction
from django.utils import timezone

from accounting import locks
from accounting.gaming_days import ONE_DAY, Era
from accounting.models import ClosedDay, HouseTerms, Shift
from casino.audit import clock
from casino.audit.actors import COMMAND_LINE, Actor
from casino.audit.events.house import CalendarChanged, ClockConfirmed
from casino.audit.events.players import CashPaidOut
from casino.audit.log import record_for_casino
from casino.audit.models import Event
from casino.core import house
from games.refusals import Conflict, Invalid

NOTICE = 5 * house.REREAD_AFTER
"""The least warning of a calendar change, so that every process has read it before it applies."""
SHORTEST_DAY, LONGEST_DAY = timedelta(hours=1), timedelta(hours=47)


@transaction.atomic
def record(now: datetime) -> None:
    """Store the settings' calendar and currency. They can be replaced until money has moved."""
    locks.take(locks.Lock.HOUSE_TERMS)
    if not HouseTerms.objects.exists() or (_mismatches() and not _books_are_in_use()):
        _add(None, settings.CASINO_ZONE, settings.CASINO_DAY_CUTOFF, None, COMMAND_LINE, now)


def require_as_recorded() -> None:
    if wrong := _mismatches():
        raise ImproperlyConfigured(
            f"This casino's books are kept with {' and '.join(wrong)}. Set that again: anything "
            "else would relabel its past days. A manager can plan another time zone or cut-off "
            "on the House page."
        )


@transaction.atomic
def change_calendar(
    from_day: date, time_zone: str, cutoff: time, *, reason: str, by: Actor, now: datetime
) -> None:
    """Plan a new time zone and cut-off from a future gaming day on.

    To take back a change that has not begun, plan the old terms for the same day.
    """
    clock.require_believable(now)
    record(now)
    house.reread_calendar()
    era, before = Era(from_day, _zone_named(time_zone), cutoff), house.calendar()
    after = before.changed(era)
    if from_day <= clock.today(now) or now + NOTICE >= min(
        before.start_of(from_day), after.start_of(from_day)
    ):
        raise Conflict(
            "day_has_begun",
            f"Gaming day {from_day} has begun, or is about to, by the old terms or the new. "
            "Choose a later day.",
            "from_day",
        )
    eve = from_day - ONE_DAY
    if not SHORTEST_DAY <= after.end_of(eve) - after.start_of(eve) <= LONGEST_DAY:
        raise Invalid(
            "day_too_short_or_long",
            f"Gaming day {eve} would not last from 1 to 47 hours. Make the change in two steps.",
            "day_cutoff",
        )
    if all(each[1:] == era[1:] for each in (before.era_of(from_day), before.era_of(date.max))):
        raise Conflict("nothing_to_change", "Those terms hold on that day already.", "time_zone")
    _add(from_day, era.zone, cutoff, reason, by, now)
    record_for_casino(
        CalendarChanged(
            from_day=from_day.isoformat(),
            time_zone=era.zone.key,
            day_cutoff=cutoff.isoformat("minutes"),
            reason=reason,
        ),
        by=by,
        now=now,
    )
    transaction.on_commit(house.reread_calendar)


def changes_in_force() -> list[HouseTerms]:
    """Past and planned calendar changes, except those replaced before they began."""
    kept: list[HouseTerms] = []
    for row in HouseTerms.objects.all():
        if day := row.from_day:
            kept = [*(each for each in kept if each.from_day and each.from_day < day), row]
    return kept


@transaction.atomic
def confirm_clock(gaming_day: date, *, reason: str, by: Actor, now: datetime) -> None:
    """Accept a jump of the clock, if a person gives the same date. The logs move on to it."""
    reading = clock.read(now)
    if not reading.has_jumped:
        raise Conflict("clock_not_held", "The clock is not in doubt. There is nothing to confirm.")
    # Before the cut-off, the date on the wall is a day ahead of the gaming day.
    if gaming_day not in (reading.by_the_clock, now.astimezone(house.zone_at(now)).date()):
        raise Conflict(
            "clock_disagrees",
            f"The server's clock says {reading.by_the_clock}, not {gaming_day}. If your date is "
            "right, have the clock put right.",
            "gaming_day",
        )
    confirmed = ClockConfirmed(last_day=str(reading.last_logged), reason=reason)
    record_for_casino(confirmed, by=by, now=now, on=reading.by_the_clock)


def _add(
    from_day: date | None,
    zone: ZoneInfo,
    cutoff: time,
    reason: str | None,
    by: Actor,
    now: datetime,
) -> None:
    HouseTerms.objects.create(
        from_day=from_day,
        time_zone=zone.key,
        day_cutoff=cutoff,
        currency=settings.CASINO_CURRENCY,
        reason=reason,
        changed_by=by.username,
        changed_at=now,
    )


def _mismatches() -> list[str]:
    """The recorded values, as `NAME=value`, of any settings that disagree with the books.

    After a planned change, the settings may name the old terms or the new.
    """
    first = HouseTerms.objects.filter(from_day=None).last()
    if first is None:
        return []
    allowed = [first, *changes_in_force()]
    today = house.gaming_day_of(timezone.now())
    in_force = [each for each in allowed if (each.from_day or today) <= today][-1]
    wrong = []
    if settings.CASINO_ZONE.key not in (each.time_zone for each in allowed):
        wrong.append(f"CASINO_TIME_ZONE={in_force.time_zone}")
    if settings.CASINO_DAY_CUTOFF not in (each.day_cutoff for each in allowed):
        wrong.append(f"CASINO_DAY_CUTOFF={in_force.day_cutoff:%H:%M}")
    if first.currency != settings.CASINO_CURRENCY:
        wrong.append(f"CASINO_CURRENCY={first.currency}")
    return wrong


def _books_are_in_use() -> bool:
    paid_out = Event.objects.filter(kind=CashPaidOut.kind)
    return Shift.objects.exists() or ClosedDay.objects.exists() or paid_out.exists()


def _zone_named(name: str) -> ZoneInfo:
    known = {each.lower(): each for each in available_timezones()}
    if (key := known.get(name.lower().replace(" ", "_"))) is None:
        raise Invalid(
            "unknown_time_zone",
            f"There is no time zone {name}. Name one such as America/Los_Angeles.",
            "time_zone",
        )
    return ZoneInfo(key)
