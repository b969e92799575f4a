"""A player's rating, from the bets that they really made and, at rated tables, from estimates."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from decimal import Decimal
from enum import StrEnum, auto
from itertools import groupby
from typing import NamedTuple

from django.conf import settings
from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce

from accounting.gaming_days import ONE_DAY
from accounting.models import Shift
from accounting.periods import Period
from accounting.pits import FloorPlan
from casino.audit import clock
from casino.core import house
from casino.core.snapshots import snapshot
from casino.reports import estimates, pricing
from casino.reports.amended_play import changes_to_sittings
from casino.reports.estimates import Estimate, estimate
from casino.reports.models import SittingTotal
from casino.tables.models import Sitting, Table
from casino.tables.rating import standing_notes

LONGEST_BREAK = timedelta(minutes=30)
"""A player who sits down again within this time, at any table, is in the same session."""


_LEFT = Coalesce("left_on_paper_at", "left_at")


class Span(StrEnum):
    SESSION = auto()
    DAY = auto()
    TRIP = auto()


class Basis(StrEnum):
    EXACT = auto()
    ESTIMATED = auto()
    MIXED = auto()


class Bets(NamedTuple):
    """Sums that `SittingTotal` keeps."""

    hands: int = 0
    priced_hands: int = 0
    mistakes: int = 0
    antes: int = 0
    wagered: int = 0
    win: int = 0
    theoretical_win: Decimal = Decimal(0)
    player_error: Decimal = Decimal(0)


class Stay(NamedTuple):
    """The part of a sitting that falls in one gaming day."""

    start: datetime
    end: datetime
    gaming_day: date
    table: str
    seated: bool
    bets: Bets
    estimate: Estimate | None = None
    """At a rated table, in place of `bets`."""
    sitting: int = 0


class Visit(list[Stay]):
    """The stays of one session, day or trip, oldest first."""

    @property
    def sort_key(self) -> str:
        return f"{self[0].gaming_day} {self[0].start:%Y%m%dT%H%M%S}"


@dataclass(frozen=True)
class Rating:
    """A player's play over some stays, added up. `win` is the house's."""

    first: date | None
    last: date | None
    started_at: datetime | None
    ended_at: datetime | None
    tables: list[str]
    seconds: int
    hands: int
    unpriced_hands: int
    mistakes: int
    wagered: int
    average_ante: int | None
    average_bet: int | None
    win: int
    theoretical_win: int
    player_error: int
    basis: Basis = Basis.EXACT
    estimated_seconds: int = 0
    estimated_hands: int = 0
    estimated_wagered: int = 0
    estimated_theoretical_win: int = 0
    """The part of `theoretical_win` that rests on a supervisor's notes."""

    @property
    def theoretical_win_at_own_play(self) -> int:
        return self.theoretical_win + self.player_error


def stays_of(players: Collection[int], period: Period, now: datetime) -> list[Stay]:
    # A shift that runs late books play to its own day, so sittings have no upper bound here.
    return stays_in(sittings_from(period).filter(player_id__in=players), period, now)


def sittings_from(period: Period) -> QuerySet[Sitting]:
    """The sittings that had not ended when the period began."""
    return Sitting.objects.filter(
        Q(left_at=None) | Q(left_at__gte=house.calendar().start_of(period.first)),
        Q(table_id=period.table) if period.table else Q(),
    )


def stays_in(sittings: QuerySet[Sitting], period: Period, now: datetime) -> list[Stay]:
    """Split these sittings into a stay for each gaming day of the period, oldest first.

    Time goes to gaming days by the clock, and bets by their shift.
    """
    calendar, sittings = house.calendar(), sittings.filter(struck_out=False)
    pricing.catch_up(Q(code__in=sittings.values("table_id")))
    with snapshot():
        sat = list(sittings.values_list("pk", "table_id", "sat_at", _LEFT, "table__kind"))
        rated = {pk for pk, *_, kind in sat if kind == Table.Kind.RATED}
        notes = standing_notes(rated)
        totals = SittingTotal.objects.filter(
            sitting__in=sittings, gaming_day__range=(period.first, period.last)
        )
        played: dict[int, dict[date, Bets]] = {pk: {} for pk, *_ in sat}
        for pk, day, *sums in totals.values_list("sitting_id", "gaming_day", *Bets._fields):
            played[pk][day] = Bets(*sums)
        for pk, day, change in changes_to_sittings(played.keys(), period):
            played[pk][day] = _total([played[pk].get(day, Bets()), Bets()._replace(**change)])

    stays, plan = [], FloorPlan() if period.pit else None
    for pk, table, sat_at, left_at, _ in sat:
        until = max(sat_at, _believed_end(table, calendar.day_of(sat_at), left_at or now))
        first = max(period.first, calendar.day_of(sat_at))
        last = min(period.last, calendar.day_of(until))
        days = {first + ONE_DAY * step for step in range((last - first).days + 1)}
        for day in days | played[pk].keys():
            if plan and plan.pit_of(table, day) != period.pit:
                continue
            start = max(sat_at, calendar.start_of(day))
            end = max(start, min(until, calendar.end_of(day)))
            if start < end or start == sat_at or day in played[pk]:
                seated = left_at is None and now < calendar.end_of(day)
                guess = estimate(notes.get(pk, []), start, end) if pk in rated else None
                bets = played[pk].get(day, Bets())
                stays.append(Stay(start, end, day, table, seated, bets, guess, pk))
    return sorted(stays, key=_in_time)


def _believed_end(table: str, begun_on: date, end: datetime) -> datetime:
    """`clock.believed_end` for a stay, counted from the table's last believable shift.

    A jump of the clock then takes nothing from the days on which the table rolled its shift.
    """
    if clock.believed_end(end, begun_on) == end:
        return end
    shifts = Shift.objects.filter(tray__code=table, gaming_day__gt=begun_on, opened_at__lte=end)
    for day in shifts.order_by("gaming_day").values_list("gaming_day", flat=True):
        if (day - begun_on).days <= settings.CASINO_LONGEST_CLOSURE_DAYS:
            begun_on = day
    return clock.believed_end(end, begun_on)


def divide(stays: Sequence[Stay], span: Span) -> Iterator[Visit]:
    """Group stays into sessions, days or trips. A trip ends at a gaming day with no play."""
    if span is Span.SESSION:
        return _sessions(stays)
    by_day = sorted(stays, key=lambda stay: stay.gaming_day)
    days = (Visit(day) for _, day in groupby(by_day, key=lambda stay: stay.gaming_day))
    return days if span is Span.DAY else _trips(days)


def _sessions(stays: Sequence[Stay]) -> Iterator[Visit]:
    session = Visit()
    for stay in stays:
        if session and stay.start - max(each.end for each in session) > LONGEST_BREAK:
            yield session
            session = Visit()
        session.append(stay)
    if session:
        yield session


def _trips(days: Iterable[Visit]) -> Iterator[Visit]:
    trip = Visit()
    for day in days:
        if trip and day[0].gaming_day - trip[-1].gaming_day > ONE_DAY:
            yield trip
            trip = Visit()
        trip += day
    if trip:
        yield trip


def rate(stays: Sequence[Stay]) -> Rating:
    stays = sorted(stays, key=_in_time)
    bets = _total(stay.bets for stay in stays)
    guesses = [stay.estimate for stay in stays if stay.estimate]
    guess = estimates.total(guesses)
    hands = bets.hands + guess.decisions
    basis = Basis.ESTIMATED if len(guesses) == len(stays) else Basis.MIXED
    days = [stay.gaming_day for stay in stays]
    still_seated = any(stay.seated for stay in stays)
    return Rating(
        first=min(days, default=None),
        last=max(days, default=None),
        started_at=stays[0].start if stays else None,
        ended_at=None if still_seated else max((stay.end for stay in stays), default=None),
        tables=list(dict.fromkeys(stay.table for stay in stays)),
        seconds=_seconds_seated(stays),
        hands=bets.hands,
        unpriced_hands=bets.hands - bets.priced_hands,
        mistakes=bets.mistakes,
        wagered=bets.wagered,
        average_ante=round(bets.antes / bets.hands) if bets.hands else None,
        average_bet=round((bets.wagered + guess.wagered) / hands) if hands else guess.last_bet,
        win=bets.win,
        theoretical_win=round(bets.theoretical_win) + round(guess.theoretical_win),
        player_error=round(bets.player_error),
        basis=basis if guesses else Basis.EXACT,
        estimated_seconds=round(guess.hours * 3600),
        estimated_hands=round(guess.decisions),
        estimated_wagered=round(guess.wagered),
        estimated_theoretical_win=round(guess.theoretical_win),
    )


def _in_time(stay: Stay) -> tuple[datetime, datetime, date, str]:
    return stay.start, stay.end, stay.gaming_day, stay.table


def _total(parts: Iterable[Bets]) -> Bets:
    return Bets._make(map(sum, zip(Bets(), *parts, strict=True)))


def _seconds_seated(stays: Sequence[Stay]) -> int:
    """The seconds that these stays cover. Time in two seats at once counts once."""
    seated, counted_to = timedelta(), None
    for stay in stays:
        start = max(stay.start, counted_to or stay.start)
        counted_to = max(start, stay.end)
        seated += counted_to - start
    return round(seated.total_seconds())
