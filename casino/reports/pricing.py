"""Pricing the decisions of ended rounds, afterwards, so that settlement stays light.

Each table's bookmark is a round number. Numbers are gapless and a table's rounds end in order, so
no round can slip in behind it, as one could behind an id.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from decimal import Decimal
from fractions import Fraction
from functools import cache
from typing import Any

from django.db import connection, transaction
from django.db.models import Case, F, JSONField, Model, Q, Sum, When
from django.db.models.functions import Coalesce

from accounting.house_win import envy_on
from accounting.periods import Period
from accounting.stake_columns import HAND_COLUMNS, from_hand
from casino.audit.replay import read_shown
from casino.core.snapshots import snapshot
from casino.reports.decisions import Price, price
from casino.reports.models import Bookmark, DealerTotal, Mistake, SittingTotal, gains_to_columns
from casino.reports.pace import milliseconds_between
from casino.rule_sets.catalogue import edges, rules_by_hash
from casino.tables.models import Hand, Round, Table
from games.bets import ANTE, PLAY
from games.game import Deal, Rules, Stakes
from games.limits import SMALLEST_CHIP
from games.registry import base_of

BATCH_ROUNDS = 500
"""The most rounds priced in one transaction, which another reader may have to wait for."""

ALL_TABLES = Q()

_SUM_BY_KEY = """(
    SELECT jsonb_object_agg(key, total) FROM (
        SELECT key, sum(value::bigint) AS total FROM (
            SELECT * FROM jsonb_each_text({kept}) UNION ALL SELECT * FROM jsonb_each_text({added})
        ) AS both_sides GROUP BY key
    ) AS totals
)"""

Totals = dict[tuple[Any, ...], dict[str, Any]]


@contextmanager
def priced_snapshot(period: Period) -> Iterator[None]:
    """Catch up on pricing, then open a snapshot. A round that ends in between is unpriced."""
    catch_up(Q(code=period.table) if period.table else ALL_TABLES)
    with snapshot():
        yield


def catch_up(tables: Q = ALL_TABLES) -> None:
    """Price every round that has ended by now. With none to do, this is one query."""
    waiting = unpriced_tables(tables)
    while waiting:
        waiting = price_batch(waiting)


def unpriced_tables(tables: Q = ALL_TABLES) -> dict[str, int]:
    """The last ended round of each table whose bookmark is behind it."""
    ended = F("round__number") - Case(When(round__ended_at=None, then=1), default=0)
    behind = Table.objects.filter(tables).annotate(ended=ended)
    return dict(
        behind.filter(ended__gt=Coalesce("bookmark__round_number", 0)).values_list("code", "ended")
    )


@transaction.atomic
def price_batch(targets: Mapping[str, int]) -> dict[str, int]:
    """Move bookmarks towards these round numbers. Return the targets not yet reached."""
    Bookmark.objects.bulk_create(
        (Bookmark(table_id=code) for code in sorted(targets)), ignore_conflicts=True
    )
    locked = Bookmark.objects.filter(table_id__in=targets).order_by("pk").select_for_update()
    bookmarks = list(locked)
    due: list[tuple[str, int]] = []
    for bookmark in bookmarks:
        numbers = range(bookmark.round_number + 1, targets[bookmark.pk] + 1)
        for number in numbers[: BATCH_ROUNDS - len(due)]:
            due.append((bookmark.pk, number))
            bookmark.round_number = number
    if due:
        _price_rounds(_settled_among(due))
        Bookmark.objects.bulk_create(
            bookmarks,
            update_conflicts=True,
            unique_fields=["table"],
            update_fields=["round_number"],
        )
    return {each.pk: targets[each.pk] for each in bookmarks if each.round_number < targets[each.pk]}


def _settled_among(due: Sequence[tuple[str, int]]) -> list[Round]:
    return list(
        Round.objects.raw(
            "SELECT tables_round.* FROM unnest(%s::text[], %s::int[]) due (table_id, number) "
            "JOIN tables_round USING (table_id, number) WHERE status = 'settled'",
            [list(column) for column in zip(*due, strict=True)],
        )
    )


def _price_rounds(rounds: Sequence[Round]) -> None:
    hands = defaultdict(list)
    for round_id, *hand in (
        Hand.objects.filter(round_id__in=[round_.pk for round_ in rounds])
        .values_list("round_id", "pk", "seat", "sitting_id", *HAND_COLUMNS)
        .annotate(net=Sum("wagers__settlement__net"))
    ):
        hands[round_id].append(hand)
    batch = _Batch()
    for round_ in rounds:
        batch.add_round(round_, hands[round_.pk])
    batch.save()


class _Batch:
    def __init__(self) -> None:
        self.dealers: Totals = defaultdict(lambda: defaultdict(int))
        self.sittings: Totals = defaultdict(lambda: defaultdict(int))
        self.gains: dict[tuple[Any, ...], Counter[str]] = defaultdict(Counter)
        self.mistakes: list[Mistake] = []
        self.edges = edges()
        self.theoretical_win = cache(self._theoretical_win)

    def add_round(self, round_: Round, hands: Sequence[Sequence[Any]]) -> None:
        rules, chip = rules_by_hash(round_.rule_set_id), round_.limits[SMALLEST_CHIP]
        deal = read_shown(round_.cards, rules)
        key = round_.shift_id, round_.gaming_day, round_.dealer, rules.game.key
        dealer, gains = self.dealers[key], self.gains[key]
        ended_at = round_.ended_at or round_.opened_at
        dealer["milliseconds"] += milliseconds_between(round_.opened_at, ended_at)

        staked = {seat: from_hand(*columns) for _, seat, _, *columns, _ in hands}
        gains.subtract(envy_paid(rules, deal, staked, chip))
        for hand_id, seat, sitting_id, *_, net in hands:
            stakes = staked[seat]
            sitting = self.sittings[sitting_id, round_.gaming_day]
            expected = self.theoretical_win(round_.rule_set_id, len(hands) - 1, *stakes.items())
            for name, amount in sums_of_bets(stakes, net or 0, expected).items():
                sitting[name] += amount
            if seat not in deal.hands:
                continue
            priced = price(rules, stakes, deal.hands[seat], deal.dealer, chip)
            gains.update(priced.gains)
            decision = sums_of_decision(stakes, priced)
            for name, amount in decision.items():
                dealer[name] += amount
                sitting[name] += amount
            if decision["mistakes"]:
                self.mistakes.append(
                    Mistake(
                        hand_id=hand_id,
                        gaming_day=round_.gaming_day,
                        table=round_.table_id,
                        best_play=priced.best_play,
                        cost=decision["player_error"],
                    )
                )

    def save(self) -> None:
        Mistake.objects.bulk_create(self.mistakes)
        for key, gains in self.gains.items():
            self.dealers[key].update(gains_to_columns(gains))
        _add_to(DealerTotal, ("shift_id", "gaming_day", "dealer", "game"), self.dealers)
        _add_to(SittingTotal, ("sitting_id", "gaming_day"), self.sittings)

    def _theoretical_win(
        self, rule_set_hash: str, others: int, *staked: tuple[str, int]
    ) -> Decimal:
        return theoretical_win_of(dict(staked), self.edges[rule_set_hash], others)


def sums_of_bets(stakes: Stakes, net: int, theoretical_win: Decimal) -> dict[str, Any]:
    """What any hand adds to its sitting's totals."""
    return {
        "hands": 1,
        "antes": stakes[ANTE],
        "wagered": sum(stakes.values()),
        "win": -net,
        "theoretical_win": theoretical_win,
    }


def sums_of_decision(stakes: Stakes, priced: Price) -> dict[str, Any]:
    """What a hand with known cards also adds to its sitting's and its dealer's totals."""
    is_mistake = stakes.get(PLAY, 0) != priced.best_play
    return {
        "priced_hands": 1,
        "mistakes": int(is_mistake),
        "player_error": _as_decimal(priced.cost),
    }


def theoretical_win_of(
    stakes: Stakes, edge_by_bet: Mapping[str, Fraction], other_hands: int = 0
) -> Decimal:
    alone = sum(edge * stakes.get(base_of(bet), 0) for bet, edge in edge_by_bet.items())
    return _as_decimal(alone - other_hands * sum(envy_on(bet, edge_by_bet) for bet in stakes))


def envy_paid(rules: Rules, deal: Deal, stakes: Mapping[int, Stakes], chip: int) -> Counter[str]:
    """By bet: what a round paid beyond what each of its hands would have been paid alone."""
    if (bet := rules.progressive) is None:
        return Counter()
    together = rules.resolve(deal, stakes, chip)
    envy = sum(
        hand[bet.key].net - rules.resolve(deal, {seat: stakes[seat]}, chip)[seat][bet.key].net
        for seat, hand in together.items()
        if bet.key in hand
    )
    return Counter({bet.key: envy} if envy else {})


def _as_decimal(cents: Fraction | int) -> Decimal:
    return Decimal(round(cents * 1_000_000)).scaleb(-6)


def _add_to(model: type[Model], keys: Sequence[str], totals: Totals) -> None:
    """Insert these totals, or add them to the rows that have the same keys."""
    table = model._meta.db_table
    sums = {
        field.column: _SUM_BY_KEY if isinstance(field, JSONField) else "{kept} + {added}"
        for field in model._meta.fields
        if field.column not in ("id", *keys)
    }
    additions = (
        f"{column} = " + how.format(kept=f"{table}.{column}", added=f"excluded.{column}")
        for column, how in sums.items()
    )
    columns = ", ".join((*keys, *sums))
    rows = [
        {**dict(zip(keys, key, strict=True)), **{column: added[column] for column in sums}}
        for key, added in totals.items()
    ]
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} ({columns}) "
            f"SELECT {columns} FROM json_populate_recordset(NULL::{table}, %s) "
            f"ON CONFLICT ({', '.join(keys)}) DO UPDATE SET {', '.join(additions)}",
            [json.dumps(rows, default=str)],
        )
