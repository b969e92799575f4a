"""Adding a settled round to the running totals."""

from collections import Counter
from collections.abc import Collection, Mapping

from django.db import connection
from django.db.models import Model

from accounting.models import Shift, StakeTotal, WinTotal
from games.bets import BetType
from games.resolution import Outcomes


def add_round(
    shift: Shift, hands: Collection[Outcomes], *, dealer: str, rule_set_hash: str
) -> None:
    common = {
        "shift_id": shift.pk,
        "gaming_day": shift.gaming_day,
        "dealer": dealer,
        "rule_set_hash": rule_set_hash,
    }
    wins: dict[tuple[object, ...], tuple[int, ...]] = {}
    for bet in BetType:
        if made := [hand[bet] for hand in hands if bet in hand]:
            wagered, net = sum(each.stake for each in made), sum(each.net for each in made)
            wins[bet.value,] = (1, len(made), wagered, -net)
    _accumulate(WinTotal, common, ("bet_type",), ("rounds", "count", "wagered", "win"), wins)

    all_antes = sum(hand[BetType.ANTE].stake for hand in hands)
    staked = Counter(
        (
            hand[BetType.ANTE].stake,
            hand[BetType.QUEENS_UP].stake if BetType.QUEENS_UP in hand else 0,
        )
        for hand in hands
    )
    stakes: dict[tuple[object, ...], tuple[int, ...]] = {
        (ante, queens_up): (count, count * (all_antes - ante))
        for (ante, queens_up), count in staked.items()
    }
    _accumulate(StakeTotal, common, ("ante", "queens_up"), ("hands", "neighbour_antes"), stakes)


def _accumulate(
    model: type[Model],
    common: Mapping[str, object],
    keys: tuple[str, ...],
    sums: tuple[str, ...],
    rows: Mapping[tuple[object, ...], tuple[int, ...]],
) -> None:
    """Insert the rows or add to those that exist, which the ORM cannot do in one statement."""
    table, columns = model._meta.db_table, (*common, *keys, *sums)
    row = f"({', '.join(['%s'] * len(columns))})"
    additions = ", ".join(f"{column} = {table}.{column} + excluded.{column}" for column in sums)
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} ({', '.join(columns)}) VALUES {', '.join([row] * len(rows))} "
            f"ON CONFLICT (shift_id, dealer, rule_set_hash, {', '.join(keys)}) "
            f"DO UPDATE SET {additions}",
            [value for key, added in rows.items() for value in (*common.values(), *key, *added)],  # type: ignore[misc]
        )
