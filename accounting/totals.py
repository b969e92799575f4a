"""Adding settled rounds to the running totals."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from django.db.models import Model

from accounting import prepared
from accounting.models import Shift, StakeTotal, WinTotal
from games.bets import BetType
from games.resolution import Outcomes

Hands = Collection[Outcomes]
Statement = tuple[str, list[Any]]
_Sums = dict[tuple[object, ...], Counter[str]]


def add_rounds(shift: Shift, rounds: Iterable[Hands], *, dealer: str, rule_set_hash: str) -> None:
    for statement in statements(shift, rounds, dealer=dealer, rule_set_hash=rule_set_hash):
        prepared.execute(*statement)


def statements(
    shift: Shift, rounds: Iterable[Hands], *, dealer: str, rule_set_hash: str
) -> Iterator[Statement]:
    wins: _Sums = defaultdict(Counter)
    stakes: _Sums = defaultdict(Counter)
    for hands in rounds:
        for bet in BetType:
            if made := [hand[bet] for hand in hands if bet in hand]:
                wagered, net = sum(each.stake for each in made), sum(each.net for each in made)
                wins[bet.value,].update(rounds=1, count=len(made), wagered=wagered, win=-net)
        all_antes = sum(hand[BetType.ANTE].stake for hand in hands)
        for hand in hands:
            ante = hand[BetType.ANTE].stake
            queens_up = hand[BetType.QUEENS_UP].stake if BetType.QUEENS_UP in hand else 0
            stakes[ante, queens_up].update(hands=1, neighbour_antes=all_antes - ante)
    common = {
        "shift_id": shift.pk,
        "gaming_day": shift.gaming_day,
        "dealer": dealer,
        "rule_set_hash": rule_set_hash,
    }
    yield _accumulate(WinTotal, common, ("bet_type",), wins)
    yield _accumulate(StakeTotal, common, ("ante", "queens_up"), stakes)


def _accumulate(
    model: type[Model], common: Mapping[str, object], keys: tuple[str, ...], rows: _Sums
) -> Statement:
    """Insert the rows or add to those that exist, which the ORM cannot do in one statement."""
    table, sums = model._meta.db_table, list(next(iter(rows.values())))
    columns = (*common, *keys, *sums)
    placeholders = f"({', '.join(['%s'] * len(columns))})"
    additions = ", ".join(f"{column} = {table}.{column} + excluded.{column}" for column in sums)
    values = ", ".join([placeholders] * len(rows))
    unique = ", ".join(("shift_id", "dealer", "rule_set_hash", *keys))
    return (
        f"INSERT INTO {table} ({', '.join(columns)}) VALUES {values} "
        f"ON CONFLICT ({unique}) DO UPDATE SET {additions}",
        [
            value
            for key, added in rows.items()
            for value in (*common.values(), *key, *added.values())
        ],
    )
