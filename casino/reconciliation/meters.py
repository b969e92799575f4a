"""Each jackpot's meter and hits, worked out again from the logs as the verifier does."""

from collections.abc import Callable, Iterator
from datetime import date

from accounting import jackpots
from accounting.gaming_days import last_closed
from accounting.models import Feed, Jackpot
from accounting.reconciliation.discrepancies import Check, Discrepancy
from casino.audit.events import KINDS, read_event
from casino.audit.events.jackpots import CHAIN_PREFIX, MeterEntry
from casino.audit.models import Event
from casino.audit.reading import entries_of
from casino.exports.stretches import Cut
from casino.verifier.awards import FOLLOWED, Awards
from casino.verifier.faults import MALFORMED, Fault
from casino.verifier.meters import Meters
from games.game import Rules
from games.meter import Meter
from games.refusals import Refusal

_KINDS = [kind for kind, each in KINDS.items() if issubclass(each, (MeterEntry, *FOLLOWED))]


def compare_meters(
    gaming_day: date, rules_by_hash: Callable[[str], Rules]
) -> Iterator[Discrepancy]:
    if not (names := list(Jackpot.objects.order_by("name").values_list("name", flat=True))):
        return
    stretches, meters = Cut(gaming_day, None).stretches, Meters(gaming_day.isoformat())
    tables = sorted(set(Feed.objects.values_list("table", flat=True)))
    chain = CHAIN_PREFIX + names[0]
    try:
        for chain in (*(CHAIN_PREFIX + name for name in names), *tables):
            stretch = stretches.get(chain, {"first": 1, "last": 0})
            numbers = (stretch["first"], stretch["last"])
            logged = Event.objects.filter(chain=chain, number__range=numbers, kind__in=_KINDS)
            awards = Awards(meters, gaming_day.isoformat(), rules_by_hash)
            for entry, _ in entries_of(logged.order_by("number")):
                if isinstance(event := read_event(entry), MeterEntry):
                    meters.follow(entry, event)
                awards.follow(entry, event)
            awards.finish()
        meters.finish({name: stretch["first"] for name, stretch in stretches.items()})
    except Fault as fault:
        yield Discrepancy(Check.METER, chain, str(fault), subject=str(fault))
    except (*MALFORMED, Refusal):
        yield Discrepancy(Check.METER, chain, "The log cannot be followed.", subject="malformed")
    else:
        if gaming_day > last_closed():
            yield from _stored_rows(meters)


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
