"""The order of a download's sheets and columns. A spreadsheet may read them by their place.

Those of the last release come first, wherever a newer field stands in the JSON answer.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from casino.api.downloads.games import with_bets_by_game
from casino.api.downloads.layouts import Layout, Record, layouts_of
from casino.api.operations import Operation
from casino.api.shapes import Answer

_RELEASED: Mapping[str, Mapping[str, list[str]]] = json.loads(
    Path(__file__).with_name("released_order.json").read_bytes()
)


def sheets_of(operation: Operation, side_bets: tuple[str, ...] = ()) -> dict[str, Layout]:
    layouts = with_bets_by_game(layouts_of(operation.answer or Answer, side_bets))
    released = _RELEASED.get(operation.path, {})
    names = sorted(layouts, key=lambda name: _place(name, list(released)))
    return {name: _in_order(layouts[name], released.get(name, [])) for name in names}


def _in_order(layout: Layout, released: Sequence[str]) -> Layout:
    columns = layout.columns
    order = sorted(range(len(columns)), key=lambda at: _place(columns[at].heading, released))

    def rows(page: Record) -> Iterator[list[Any]]:
        return ([row[at] for at in order] for row in layout.rows(page))

    return Layout([columns[at] for at in order], rows, layout.paged)


def _place(name: str, released: Sequence[str]) -> int:
    return released.index(name) if name in released else len(released)
