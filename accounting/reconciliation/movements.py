"""A gaming day's transfers, added up in one pass. A later pass adds only those posted since."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple, Self

from django.db import connection

from accounting.gaming_days import last_closed
from accounting.ledger import Place
from accounting.models import Account, ClosedDay, Transfer, Tray
from accounting.trial_balance import balances_after

PLAY_KINDS = (Transfer.Kind.STAKE, Transfer.Kind.STAKE_RETURNED, Transfer.Kind.SETTLEMENT)
SLIP_KINDS = (Transfer.Kind.FILL, Transfer.Kind.CREDIT)
ADJUSTING_KINDS = (Transfer.Kind.MISPAY, Transfer.Kind.CORRECTION, Transfer.Kind.AMENDMENT)

Played = Mapping[str, tuple[int, int]]
"""By table, the first and last of the rounds whose transfers are compared one by one."""

_OVERTAKEN_BY = 2000
"""How many later transfers may commit before an earlier one does. One that is overtaken by more is
left out, so its balances disagree, and the day is read whole."""

_SUMS = """
    SELECT sums.*, number FROM (
        SELECT tray_id, gaming_day, source_id, destination_id, sum(amount)::bigint, count(*),
            shift_id, kind, slip_number, amends IS NOT NULL,
            coalesce(kind = ANY (%(play)s) AND round_number BETWEEN first AND last, false),
            CASE WHEN kind = ANY (%(adjusting)s) THEN round_number END,
            CASE WHEN kind = ANY (%(adjusting)s) THEN seat END,
            CASE WHEN kind = ANY (%(adjusting)s) THEN bet_type END
        FROM accounting_transfer LEFT JOIN
            unnest(%(trays)s::bigint[], %(firsts)s::int[], %(lasts)s::int[])
            played (tray_id, first, last) USING (tray_id)
        WHERE {which}
        GROUP BY 1, 2, 3, 4, 7, 8, 9, 10, 11, 12, 13, 14
    ) sums LEFT JOIN accounting_shift ON accounting_shift.id = shift_id
"""


class Movement(NamedTuple):
    """The key by which transfers are summed. Only those of adjustments include their bet."""

    source: str
    destination: str
    shift_id: int | None
    kind: str
    slip_number: int | None
    amends: bool
    of_a_round: bool
    round_number: int | None
    seat: int | None
    bet_type: str | None
    shift: int | None


@dataclass
class Movements:
    gaming_day: date
    by_table: dict[str, list[tuple[Movement, int]]] = field(default_factory=dict)
    count: int = 0
    balances: Counter[int] = field(default_factory=Counter)
    """By account id, what the transfers of all days come to. Empty for a day that has closed."""
    last_closed: date = date.min
    """The last closed day.

    A transfer that appears later on such a day is forged, and is ignored in the balances.
    """
    last_id: int = 0
    unseen_ids: list[int] = field(default_factory=list)
    """Ids below `last_id` that were missing.

    Id order is not commit order, so they may yet appear.
    """

    @classmethod
    def of_day(cls, gaming_day: date, played: Played | None = None) -> Self:
        movements = cls(gaming_day)
        movements._add(played or {}, "gaming_day = %(day)s", day=gaming_day)
        if not ClosedDay.objects.filter(pk=gaming_day).exists():
            movements.balances = balances_after(date.max)
            movements._note_position()
        return movements

    def catch_up(self, played: Played) -> None:
        which = "id > %(last)s OR id = ANY (%(unseen)s::bigint[])"
        rows = self._add(played, which, last=self.last_id, unseen=self.unseen_ids)
        for _, day, source, destination, amount, *_ in rows:
            if day > self.last_closed:
                self.balances[source] -= amount
                self.balances[destination] += amount
        self._note_position()

    def _add(self, played: Played, which: str, **values: object) -> list[tuple[Any, ...]]:
        codes = dict(Tray.objects.values_list("pk", "code"))
        trays = [pk for pk, code in codes.items() if code in played]
        values |= {
            "play": list(map(str, PLAY_KINDS)),
            "adjusting": list(map(str, ADJUSTING_KINDS)),
            "trays": trays,
            "firsts": [played[codes[pk]][0] for pk in trays],
            "lasts": [played[codes[pk]][1] for pk in trays],
        }
        with connection.cursor() as cursor:
            cursor.execute(_SUMS.format(which=which), values)  # type: ignore[arg-type]
            rows: list[tuple[Any, ...]] = cursor.fetchall()
        accounts = Account.objects.filter(tray_id__in={row[0] for row in rows})
        names = {
            (tray, pk): str(Place(kind, seat))
            for tray, pk, kind, seat in accounts.values_list("tray_id", "pk", "kind", "seat")
        }
        added: dict[str, Counter[Movement]] = defaultdict(Counter)
        for tray, day, source, destination, amount, count, *rest in rows:
            if day == self.gaming_day and tray in codes:
                sides = (names.get((tray, each), "another table") for each in (source, destination))
                added[codes[tray]][Movement._make((*sides, *rest))] += amount
                self.count += count
        for table, sums in added.items():
            sums.update(dict(self.by_table.get(table, ())))
            self.by_table[table] = list(sums.items())
        return rows

    def _note_position(self) -> None:
        latest = set(Transfer.objects.order_by("-id").values_list("id", flat=True)[:_OVERTAKEN_BY])
        self.last_id, self.last_closed = max(latest, default=0), last_closed()
        lowest = max(min(latest, default=0), self.last_id - _OVERTAKEN_BY)
        self.unseen_ids = [each for each in range(lowest, self.last_id) if each not in latest]
