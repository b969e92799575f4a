"""Reading a meter, feeding it without a shared lock, and what jackpots have cost."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import QuerySet, Sum

from accounting import prepared
from accounting.ledger import JACKPOT_COST, signed_into
from accounting.models import Feed, Jackpot, Transfer
from accounting.periods import Period
from games.meter import Meter

# This statement only reads the jackpot's row, so no table waits for another, or for a hit.
_FEED = """
    WITH terms (entry, contribution, reserve) AS (
        SELECT coalesce(%s::bigint, entry), coalesce(%s::int, contribution_basis_points),
            coalesce(%s::int, reserve_basis_points)
        FROM accounting_jackpot WHERE name = %s
    )
    UPDATE accounting_feed feed
    SET count = feed.count + 1,
        units = feed.units + %s::bigint * terms.contribution,
        reserve_units = feed.reserve_units + %s::bigint * terms.reserve
    FROM terms
    WHERE feed.jackpot_id = %s AND feed."table" = %s
    RETURNING terms.*, feed.count, feed.units, feed.reserve_units
"""


class Fed(NamedTuple):
    """The result of `feed`: the jackpot's terms that applied, and the table's new feed totals."""

    entry: int
    contribution_basis_points: int
    reserve_basis_points: int
    feedings: int
    units: int
    reserve_units: int


@dataclass
class Cost:
    contributions: int = 0
    seeded: int = 0


def feed(jackpot: str, table: str, stakes: int, terms: Sequence[int] | None = None) -> Fed:
    """Add a round's stakes to a table's feed of the jackpot.

    `terms` (a log entry's number and the two rates) replace the jackpot's present ones if given.
    """
    at = terms or (None, None, None)
    [row] = prepared.execute(_FEED, [*at, jackpot, stakes, stakes, jackpot, table])
    return Fed._make(row)


def with_feeds() -> QuerySet[Any]:
    """Jackpots with their feeds summed, for `meter_of`.

    One statement reads both, so a hit cannot fall between the reads.
    """
    return Jackpot.objects.annotate(
        fed=Sum("feeds__units", default=0), fed_reserve=Sum("feeds__reserve_units", default=0)
    )


def meter_of(jackpot: Any) -> Meter:
    kept = Meter(jackpot.units, jackpot.reserve_units, jackpot.seed)
    return kept.fed(jackpot.fed, jackpot.fed_reserve)


def feeds_of(jackpot: Jackpot) -> dict[str, list[int]]:
    """For each table that has fed the jackpot: the count, the units and the reserve's units."""
    feeds = Feed.objects.filter(jackpot=jackpot, count__gt=0)
    return {
        table: sums
        for table, *sums in feeds.values_list("table", "count", "units", "reserve_units")
    }


def cost_of(period: Period) -> Cost:
    """What jackpots cost in contributions and seeds.

    Seeds belong to no table, so they are left out for one table or pit.
    """
    kinds = (Transfer.Kind.JACKPOT_CONTRIBUTION, Transfer.Kind.JACKPOT_SEED)
    if not Jackpot.objects.exists():
        return Cost()
    posted = Transfer.objects.filter(period.covers("tray__code"), kind__in=kinds)
    sums = dict(posted.values_list("kind").annotate(cost=Sum(signed_into(JACKPOT_COST))))
    return Cost(*(sums.get(kind, 0) for kind in kinds))
