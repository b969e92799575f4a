"""Each jackpot's meter and hits, worked out again from the logs as the verifier does."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date

from django.db.models import Min, QuerySet

from accounting import jackpots
from accounting.gaming_days import last_closed
from accounting.models import Feed, HandPay, Jackpot
from accounting.reconciliation.discrepancies import Check, Discrepancy
from casino.audit.events import KINDS, read_event
from casino.audit.events.jackpots import CHAIN_PREFIX, MeterEntry, OnAHandPay
from casino.audit.hashing import Entry
from casino.audit.models import Event
from casino.audit.reading import entries_of
from casino.exports.stretches import Cut
from casino.reconciliation.marks import Mark, Marks
from casino.verifier.awards import FOLLOWED, Awards
from casino.verifier.faults import MALFORMED, Fault
from casino.verifier.meters import Meters
from games.game import Rules
from games.meter import Meter
from games.refusals import Refusal

_KINDS = [kind for kind, each in KINDS.items() if issubclass(each, (MeterEntry, *FOLLOWED))]
_ON_HAND_PAYS = [kind for kind, each in KINDS.items() if issubclass(each, OnAHandPay)]


@dataclass
class Followed:
    """Where the day's stretch of each log begins, and what the tables have fed so far."""

    firsts: dict[str, int] = field(default_factory=dict)
    fed: list[tuple[tuple[str, str], list[int]]] = field(default_factory=list)
    is_stuck: bool = False
    """A fault stopped the walk, so there is no place to go on from."""


def compare_meters(
    gaming_day: date, rules_by_hash: Callable[[str], Rules], followed: Followed, since: Marks | None
) -> Iterator[Discrepancy]:
    """Yield the jackpots' discrepancies, from the day's start or from the marks `since`.

    It brings `followed` up to date.
    """
    if not (names := list(Jackpot.objects.order_by("name").values_list("name", flat=True))):
        return
    meters, logs = Meters(gaming_day.isoformat()), [CHAIN_PREFIX + name for name in names]
    tables = sorted(set(Feed.objects.values_list("table", flat=True)))
    stretches = {} if since else Cut(gaming_day, None).stretches
    followed.firsts |= {name: stretch["first"] for name, stretch in stretches.items()}

    def follow(events: QuerySet[Event], awards: Awards | None = None) -> None:
        for entry, _ in entries_of(events.filter(kind__in=_KINDS)):
            if isinstance(event := read_event(entry), MeterEntry):
                meters.follow(entry, event)
            if awards:
                awards.follow(entry, event)

    def stretch_of(chain: str, last: int) -> QuerySet[Event]:
        return Event.objects.filter(
            chain=chain, number__range=(followed.firsts.get(chain, 1), last)
        )

    chain, followed.is_stuck = logs[0], True
    try:
        if since:
            # A jackpot's own log has only its hits and changes, and is short enough to read again.
            for chain in logs:
                follow(stretch_of(chain, since[chain].number))
            meters.go_on_from(dict(followed.fed))
        for chain in (*logs, *tables):
            awards = Awards(meters, gaming_day.isoformat(), rules_by_hash)
            if since:
                for entry in _still_needed(since[chain]):
                    awards.follow(entry, read_event(entry))
                follow(since[chain].later_events(), awards)
            else:
                follow(stretch_of(chain, stretches.get(chain, {"last": 0})["last"]), awards)
            awards.finish()
        meters.finish(followed.firsts)
    except Fault as fault:
        yield Discrepancy(Check.METER, chain, str(fault), subject=str(fault))
    except (*MALFORMED, Refusal):
        yield Discrepancy(Check.METER, chain, "The log cannot be followed.", subject="malformed")
    else:
        followed.fed, followed.is_stuck = list(meters.fed.items()), False
        if gaming_day > last_closed():
            yield from _stored_rows(meters)


def _still_needed(mark: Mark) -> Iterator[Entry]:
    """Earlier events that later ones need: the live round's opening, and hand pays' steps."""
    events = Event.objects.filter(chain=mark.chain, number__lte=mark.number)
    if opening := mark.opening():
        yield from (entry for entry, _ in entries_of(events.filter(number=opening)))
    steps = mark.later_events().filter(kind__in=_ON_HAND_PAYS).values_list("data", flat=True)
    slips = HandPay.objects.filter(pk__in=[step["hand_pay"] for step in steps])
    if first := slips.aggregate(first=Min("event"))["first"]:
        for entry, _ in entries_of(events.filter(number__gte=first, kind__in=_ON_HAND_PAYS)):
            # With no gaming day, `Awards` remembers the event and does not judge it again.
            yield {**entry, "gaming_day": ""}


def _stored_rows(meters: Meters) -> Iterator[Discrepancy]:
    for jackpot in Jackpot.objects.filter(name__in=meters.latest):
        last, chain = meters.latest[jackpot.name], CHAIN_PREFIX + jackpot.name
        counted = (sum(each[column] for each in last.feeds.values()) for column in (1, 2))
        kept = Meter(jackpot.units, jackpot.reserve_units, jackpot.seed).fed(*counted)
        if (kept._asdict(), jackpot.terms._asdict()) != (last.meter, last.terms):
            detail = "The jackpot's stored meter or terms are not those of its log."
            yield Discrepancy(Check.METER, chain, detail, subject="stored")
        feeds = jackpots.feeds_of(jackpot)
        for (name, table), totals in meters.fed.items():
            if name == jackpot.name and feeds.get(table) != totals:
                detail = f"What it has fed jackpot {name} is not what its log says."
                yield Discrepancy(Check.METER, table, detail, subject=f"feed {name}")
