"""Adding settled rounds to the running totals, and counting the hands in them."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Model, QuerySet, Sum

from accounting import prepared
from accounting.models import Shift, StakeTotal, WinTotal
from accounting.stake_columns import TOTAL_COLUMNS, to_total
from games.bets import ANTE
from games.registry import DEFAULT_GAME, base_of
from games.resolution import Outcome

Hands = Collection[Mapping[Any, Outcome]]
"""One round's, each by bet key."""
Statement = tuple[str, list[Any]]
_Sums = dict[tuple[object, ...], Counter[str]]


@dataclass
class Dealt:
    rounds: int = 0
    hands: int = 0
    bets: int = 0


def count_dealt(totals: QuerySet[WinTotal], groups: Sequence[str]) -> dict[tuple[Any, ...], Dealt]:
    """For each combination of `groups`. In any game, a hand is one Ante."""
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
    wins: _Sums = defaultdict(Counter)
    stakes: _Sums = defaultdict(Counter)
    for hands in rounds:
        for bet in dict.fromkeys(bet for hand in hands for bet in hand):
            made = [hand[bet] for hand in hands if bet in hand]
            wagered, net = sum(each.stake for each in made), sum(each.net for each in made)
            wins[str(bet),].update(rounds=1, count=len(made), wagered=wagered, win=-net)
        all_antes = sum(hand[ANTE].stake for hand in hands)
        for hand in hands:
            bases = {bet: each.stake for bet, each in hand.items() if base_of(bet) == bet}
            *columns, others = to_total(bases)
            key = *columns, json.dumps(others, sort_keys=True) if others else "{}"
            stakes[key].update(hands=1, neighbour_antes=all_antes - bases[ANTE])
    common = {
        "shift_id": shift.pk,
        "gaming_day": shift.gaming_day,
        "dealer": dealer,
        "rule_set_hash": rule_set_hash,
        "game": game,
    }
    yield _accumulate(WinTotal, common, ("bet_type",), wins)
    yield _accumulate(StakeTotal, common, TOTAL_COLUMNS, stakes)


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
