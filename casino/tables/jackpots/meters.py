"""A jackpot under its lock: the one way to change its meter, which also logs and books it."""

from datetime import date, datetime
from typing import Any

from accounting import gaming_days, jackpots, prepared
from accounting.ledger import JACKPOT, JACKPOT_COST, Book
from accounting.models import Jackpot, Transfer
from casino.audit import clock
from casino.audit.actors import Actor
from casino.audit.events.jackpots import CHAIN_PREFIX, MeterEntry, MeterRead
from casino.audit.log import next_event
from casino.audit.models import Chain, Event
from casino.core.refusals import NotFound
from games.documents import quoted
from games.meter import Change, Meter
from games.refusals import Conflict


def find_jackpot(name: str, field: str | None = None) -> Any:
    """The jackpot of this name, with the feed totals that `jackpots.meter_of` needs."""
    if found := list(jackpots.with_feeds().filter(name=name.lower())):
        return found[0]
    raise NotFound("unknown_jackpot", f"There is no jackpot {quoted(name)}.", field)


def heir_of(name: str) -> str:
    """The open jackpot that holds this one's money: itself, unless it has been closed."""
    jackpot = Jackpot.objects.get(name=name)
    if not jackpot.closed:
        return name
    if jackpot.moved_into is None:
        raise is_closed(name)
    return heir_of(jackpot.moved_into)


def is_closed(name: str, field: str | None = None) -> Conflict:
    return Conflict("jackpot_closed", f"Jackpot {name} is closed.", field)


class LockedJackpot:
    """A jackpot whose row is locked.

    The feeds are read once, on locking. Stakes that commit later count towards the next meter.
    """

    def __init__(self, name: str, by: Actor, now: datetime, field: str | None = None) -> None:
        name = find_jackpot(name, field).name
        self.row = Jackpot.objects.select_for_update(no_key=True).get(name=name)
        if self.row.closed:
            raise is_closed(name, field)
        self.by, self.now, self._feeds = by, now, jackpots.feeds_of(self.row)
        self._fed = [sum(each[column] for each in self._feeds.values()) for column in (1, 2)]

    @property
    def meter(self) -> Meter:
        return Meter(self.row.units, self.row.reserve_units, self.row.seed).fed(*self._fed)

    @property
    def has_been_fed(self) -> bool:
        return bool(self._feeds)

    @property
    def today(self) -> date:
        """The gaming day to log on. It never goes back, even if the clock does."""
        return max(clock.today(self.now), self._chain().gaming_day or date.min)

    def _chain(self) -> Chain:
        return Chain.objects.get(name=CHAIN_PREFIX + self.row.name)

    def record(
        self, kind: type[MeterEntry], change: Change, not_before: date = date.min, **fields: Any
    ) -> Event:
        """Apply a change to the meter, book it and log it, on a gaming day from `not_before` on."""
        row, chain = self.row, self._chain()
        day = gaming_days.first_open(max(self.today, not_before))
        book = Book(row.tray_id, shift=None, today=day, now=self.now)
        book.move(Transfer.Kind.JACKPOT_SEED, change.seeded, JACKPOT, JACKPOT_COST)
        book.post()
        told = kind.model_validate(
            {"feeds": self._feeds, "terms": row.terms._asdict(), "seeded": change.seeded}
            | {"meter": change.meter._asdict(), **fields}
        )
        event = next_event(
            chain, told.kind, told.as_logged(), by=self.by, now=self.now, gaming_day=book.today
        )
        prepared.insert([event])
        row.units, row.reserve_units, row.seed = change.meter.fed(*(-each for each in self._fed))
        row.entry = event.number
        row.save()
        return event


def read_meters(gaming_day: date, *, by: Actor, now: datetime) -> None:
    """Log every open jackpot's meter at a day's close, so that its bundle can check the stakes."""
    for jackpot in (
        Jackpot.objects.select_for_update(no_key=True).filter(closed=False).order_by("pk")
    ):
        locked = LockedJackpot(jackpot.name, by, now)
        locked.record(MeterRead, Change(locked.meter), day=gaming_day.isoformat())
