"""Logging each rating once when it is finished, and again whenever it is put right.

It follows the logs for whatever can finish or change a rating, works those out afresh, and logs
what differs from what it last said. So a pass that is cut short, or made twice, doubles nothing.
"""

import time
from collections.abc import Callable, Collection, Iterator
from datetime import date, datetime
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet

from accounting import locks
from accounting.models import Shift
from accounting.periods import Period
from casino.audit.actors import SCHEDULER
from casino.audit.events import read_event
from casino.audit.events.amendments import BuyInAmended, RatingAmended, RoundAmended
from casino.audit.events.downtime import PaperRecordAmended, PaperRecordEntered
from casino.audit.events.integrations import RatingFinished, RatingRevised
from casino.audit.events.paperwork import ShiftOpened
from casino.audit.events.players import MergeUndone, PlayersMerged
from casino.audit.events.seats import PlayerLeft, RatingNoted
from casino.audit.hashing import timestamp
from casino.audit.log import record_for_casino
from casino.audit.models import Event
from casino.integrations import following
from casino.integrations.models import LoggedRating, RatingFeed
from casino.players import identity
from casino.reports.finished_ratings import FinishedRating, finished_among
from casino.reports.ratings import sittings_from
from casino.tables.models import Sitting

READER = "ratings"

_LATE_ENTRIES = (BuyInAmended, RatingAmended, RoundAmended, PaperRecordEntered, PaperRecordAmended)
_CAUSES = (PlayerLeft, ShiftOpened, RatingNoted, PlayersMerged, MergeUndone, *_LATE_ENTRIES)
_WITHDRAWN = {
    "seconds": 0,
    "hands": 0,
    "average_bet": None,
    "theoretical_win": 0,
    "withdrawn": True,
}
_EVER = Period(date.min, date.max)
"""All days, future ones too, since the clock may have stepped back after a stay ended."""
_STAYS_AT_ONCE = 25
"""The most stays logged in one transaction, which sign-ins and alerts have to wait for."""


def begin_if_wanted(kinds: Collection[str], now: datetime) -> None:
    if {RatingFinished.kind, RatingRevised.kind} & set(kinds):
        _, is_new = RatingFeed.objects.get_or_create(pk=1, defaults={"since": now})
        if is_new:
            following.move(READER, following.heads(), now)


def catch_up(now: Callable[[], datetime], *, seconds: float = 20) -> None:
    """Log new and changed ratings, for about `seconds` at most.

    Until a webhook has asked for ratings, this is one query.
    """
    feed, deadline = RatingFeed.objects.first(), time.monotonic() + seconds
    if feed is None or not locks.try_for_session(locks.Lock.RATING_FEED):
        return
    try:
        goal = following.heads()
        while time.monotonic() < deadline and _is_short_of(goal):
            _follow(feed, now)
    finally:
        locks.release_from_session(locks.Lock.RATING_FEED)


def _is_short_of(goal: dict[str, int]) -> bool:
    return any(run[0] <= goal.get(chain, 0) for chain, run in following.unread(READER).items())


def _follow(feed: RatingFeed, now: Callable[[], datetime]) -> None:
    stretches = following.read(READER, [cause.kind for cause in _CAUSES])
    touched: set[int] = set()
    for stretch in stretches:
        for event in stretch.events:
            stays = _touched_by(event).filter(first_hand=None)
            if event.kind != PlayerLeft.kind:
                stays = _since_it_began(feed, stays)
            touched.update(stays.values_list("pk", flat=True))
    in_order = sorted(touched)
    for start in range(0, len(in_order), _STAYS_AT_ONCE):
        _log_changes(in_order[start : start + _STAYS_AT_ONCE], now)
    following.move(READER, {each.chain: each.through for each in stretches}, now())


def _since_it_began(feed: RatingFeed, stays: QuerySet[Sitting]) -> QuerySet[Sitting]:
    """Keep the stays that had not ended when the feed began, or that it has logged.

    Times alone cannot say which, as the clock may have stepped back since.
    """
    logged = LoggedRating.objects.values("sitting")
    return stays.filter(Q(left_at=None) | Q(left_at__gte=feed.since) | Q(pk__in=logged))


def _touched_by(event: Event) -> QuerySet[Sitting]:
    """The stays whose ratings this event may have finished or changed. Extras do no harm."""
    data, here = read_event(event.entry()), Sitting.objects.filter(table=event.chain_id)
    if isinstance(data, PlayerLeft):
        return here.filter(seat_number=data.seat, left_at=event.at)
    if isinstance(data, PlayersMerged | MergeUndone):
        return Sitting.objects.filter(player__in=identity.ids_of(data.player))
    if isinstance(data, _LATE_ENTRIES):
        shifts = Shift.objects.filter(tray__code=event.chain_id, number=data.shift or 0)
        day = shifts.values_list("gaming_day", flat=True).first() or event.gaming_day
        return sittings_from(Period(day, day, event.chain_id))
    # Rolling the shift finishes the previous day's rating of everyone seated. A first or mistyped
    # note can reach back into that day.
    seated = here.filter(left_at=None)
    return seated.filter(seat_number=data.seat) if isinstance(data, RatingNoted) else seated


def _log_changes(sittings: Collection[int], now: Callable[[], datetime]) -> None:
    finished = finished_among(sittings, _EVER, now())
    with transaction.atomic():
        for logged in list(_changes(sittings, finished)):
            logged.save()
            record_for_casino(_event_of(logged), by=SCHEDULER, now=now())


def _changes(sittings: Collection[int], finished: list[FinishedRating]) -> Iterator[LoggedRating]:
    said = {each.pk: each for each in LoggedRating.objects.filter(sitting__in=sittings)}
    true = {(each.sitting, each.gaming_day): _figures(each) for each in finished}
    for key in sorted(said.keys() | true.keys()):
        logged = said.get(key) or LoggedRating(pk=key, revision=0, figures=None)
        figures = true.get(key) or logged.figures | _WITHDRAWN
        if figures != logged.figures:
            logged.revision, logged.figures = logged.revision + 1, figures
            yield logged


def _event_of(logged: LoggedRating) -> RatingFinished | RatingRevised:
    if logged.revision == 1:
        return RatingFinished(**logged.figures)
    return RatingRevised(**{"withdrawn": False} | logged.figures, revision=logged.revision)


def _figures(rating: FinishedRating) -> dict[str, Any]:
    return {
        "rating": rating.rating,
        "day": rating.gaming_day.isoformat(),
        "table": rating.table,
        "seat": rating.seat,
        "player": rating.player,
        "started_at": timestamp(rating.started_at),
        "ended_at": timestamp(rating.ended_at),
        "seconds": rating.seconds,
        "hands": rating.hands,
        "average_bet": rating.average_bet,
        "theoretical_win": rating.theoretical_win,
        "basis": str(rating.basis),
    }
