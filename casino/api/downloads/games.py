"""Keeping games apart in a download. In JSON, `bets` adds up the bets that share a name."""

from collections.abc import Iterator, Mapping
from typing import Any

from accounting.grouping import By
from accounting.models import WinTotal
from accounting.periods import Period
from casino.api.calls import Call
from casino.api.downloads.columns import record_of, schema_of
from casino.api.downloads.layouts import BY_GAME, RESULTS, Layout, Record
from casino.api.grouping import GroupedQuery
from casino.api.operations import Operation
from casino.api.paging import given
from casino.api.shapes import Answer

BETS = "bets"


def with_bets_by_game(layouts: Mapping[str, Layout]) -> Mapping[str, Layout]:
    """A sheet of bets gets a row for each game and bet. With no play, its zeros have no game."""
    if not {BETS, BY_GAME} <= layouts.keys():
        return layouts
    by_game = layouts[BY_GAME]

    def rows(page: Record) -> Iterator[list[Any]]:
        zeros = [{"bet_type": bet, **line} for bet, line in page[BETS].items()]
        return by_game.rows({**page, BY_GAME: page[BY_GAME] or zeros})

    return {**layouts, BETS: by_game._replace(rows=rows)}


def has_bet_columns(operation: Operation) -> bool:
    row = record_of(schema_of(operation.answer or Answer)["properties"].get(RESULTS, {}))
    return bool(row and record_of(row["properties"].get(BETS, {})))


def grouped_by_game(query: GroupedQuery, call: Call) -> GroupedQuery:
    """Add `game` to the grouping if several were played. A floor with one game keeps its rows."""
    totals = WinTotal.objects.filter(query.period(call).covers("shift__tray__code"))
    if By.GAME in query.by.split(",") or totals.values("game").distinct().count() < 2:
        return query
    return query.model_copy(update={"by": f"{query.by},{By.GAME}"})


def without_mixed_bets(page: Record, filters: Record) -> Record:
    """For running totals: blank `bets` in each row that covers several games."""
    if not (rows := page[RESULTS]):
        return page
    first, last = min(row["from"] for row in rows), max(row["to"] for row in rows)
    whole = Period(first, last, filters.get("table"), filters.get("pit"))
    totals = WinTotal.objects.filter(
        whole.covers("shift__tray__code"), **given(dealer=filters.get("dealer"))
    )
    played = totals.values_list("gaming_day", "game").distinct()

    def games_of(row: Record) -> set[str]:
        if BY_GAME in row:
            return {line["game"] for line in row[BY_GAME]}
        return {game for day, game in played if row["from"] <= day <= row["to"]}

    rows = [{**row, BETS: None} if len(games_of(row)) > 1 else row for row in rows]
    return {**page, RESULTS: rows}
