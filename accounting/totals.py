"""Adding settled rounds to the running totals, and counting the hands in them."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.db.models import Model, QuerySet, Sum

from accounting import prepared
from accounting.models import Shift, StakeTotal, WinTotal
from accounting.stake_columns import TOTAL_COLUMNS, to_total
from games.bets import ANTE
from games.registry import DEFAULT_GAME, base_of
from games.resolution import Outcome

Hands = Collection[Mapping[Any, Outcome]]
"""One round's hands, each with its outcomes by bet key."""
Statement = tuple[str, list[Any]]
_Sums = dict[tuple[object, ...], dict[str, int]]


@dataclass
class Dealt:
    rounds: int = 0
    hands: int = 0
    bets: int = 0


def count_dealt(totals: QuerySet[WinTotal], groups: Sequence[str]) -> dict[tuple[Any, ...], Dealt]:
    """Rounds, hands and bets for each combination of `groups`. Hands are counted by their Antes."""
    dealt: dict[tuple[Any, ...], Dealt] = defaultdict(Dealt)
    rows = totals.values_list(*groups, "bet_type").annotate(Sum("rounds"), Sum("count"))
    for *group, bet, rounds, count in rows:
        line = dealt[tuple(group)]
        line.bets += count
        if bet == ANTE:
            line.rounds, line.hands = rounds, count
    return dict(dealt)


def add_rounds(
    shift: Shift,
    rounds: Iterable[Hands],
    *,
    dealer: str,
    rule_set_hash: str,
    game: str = DEFAULT_GAME.key,
) -> None:
    for each in statements(shift, rounds, dealer=dealer, rule_set_hash=rule_set_hash, game=game):
        prepared.execute(*each)


def statements(
    shift: Shift,
    rounds: Iterable[Hands],
    *,
    dealer: str,
    rule_set_hash: str,
    game: str = DEFAULT_GAME.key,
) -> Iterator[Statement]:
    wins: _Sums = defaultdict(lambda: defaultdict(int))
    stakes: _Sums = defaultdict(lambda: defaultdict(int))
    for hands in rounds:
        all_antes = sum(hand[ANTE].stake for hand in hands)
        for hand in hands:
            for bet, outcome in hand.items():
                line = wins[bet,]
                line["count"] += 1
                line["wagered"] += outcome.stake
                line["win"] -= outcome.net
                line["other_hands"] += len(hands) - 1
            line = stakes[_stake_key(*[(bet, outcome.stake) for bet, outcome in hand.items()])]
            line["hands"] += 1
            line["neighbour_antes"] += all_antes - hand[ANTE].stake
        for bet in set[str]().union(*hands):
            wins[bet,]["rounds"] += 1
    common = {
        "shift_id": shift.pk,
        "gaming_day": shift.gaming_day,
        "dealer": dealer,
        "rule_set_hash": rule_set_hash,
        "game": game,
    }
    yield _accumulate(WinTotal, common, ("bet_type",), wins)
    yield _accumulate(StakeTotal, common, TOTAL_COLUMNS, stakes)


@lru_cache(maxsize=4096)
def _stake_key(*staked: tuple[str, int]) -> tuple[object, ...]:
    """A hand's values for `TOTAL_COLUMNS`. Play and tied bets follow from the Ante and cards."""
    *columns, others = to_total({bet: stake for bet, stake in staked if base_of(bet) == bet})
    return *columns, json.dumps(others, sort_keys=True)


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
