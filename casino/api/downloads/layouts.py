"""Which sheets an answer makes, and their rows."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic import BaseModel

from casino.api.downloads.columns import Cell, Schema, cells_of, heading, record_of, schema_of
from casino.api.shapes import LEADS_EACH_ROW, PAGING
from casino.core.spreadsheets.writing import Column

RESULTS, SUMMARY, BY_GAME = "results", "summary", "by_game"

_KEY = "(key)"
_REST_OF_A_GROUP = ("dealer", "from", "to")

Record = Mapping[str, Any]


class Layout(NamedTuple):
    columns: list[Column]
    rows: Callable[[Record], Iterator[list[Any]]]
    paged: bool
    """Whether each page adds rows. Otherwise they are all in the first."""


@lru_cache(maxsize=256)
def layouts_of(shape: type[BaseModel], side_bets: tuple[str, ...] = ()) -> dict[str, Layout]:
    """An answer's sheets by name, the main one first.

    Each list makes a sheet, as does each list within its records. Other fields make the summary.
    """
    declared = schema_of(shape, side_bets)["properties"].items()
    fields = {name: each for name, each in declared if not PAGING.items() <= each.items()}
    leads = {name: each for name, each in declared if LEADS_EACH_ROW.items() <= each.items()}
    period = list(cells_of({"properties": leads}))
    layouts: dict[str, Layout] = {}
    for name in sorted(fields, key=lambda name: name != RESULTS):
        if record_of(fields[name]):
            layouts |= _lists(name, fields.pop(name), period)
    if rest := list(cells_of({"properties": fields}, summable=False)):
        layouts[SUMMARY] = Layout(
            [cell.column for cell in rest], lambda page: iter([_read(rest, page)]), paged=False
        )
    return layouts


def _lists(name: str, schema: Schema, period: list[Cell]) -> dict[str, Layout]:
    cells = _record_cells(name, schema)
    own = {cell.column.heading for cell in cells}
    period = [cell for cell in period if cell.column.heading not in own]

    def rows(page: Record) -> Iterator[list[Any]]:
        lead = _read(period, page)
        return (lead + _read(cells, record) for record in _records(page[name]))

    layouts = {name: Layout([cell.column for cell in (*period, *cells)], rows, name == RESULTS)}
    for cell in cells:
        if record_of(cell.schema) and len(cell.path) == 1:
            inner = cell.path[0] if name == RESULTS else f"{name}_{cell.path[0]}"
            says_whose = [each for each in cells[2:] if each.path[0] in _REST_OF_A_GROUP]
            lead = cells[:2] + (says_whose if inner == BY_GAME else [])
            layouts[inner] = _inner_list(name, lead, cell)
    return layouts


def _inner_list(outer: str, lead: list[Cell], holder: Cell) -> Layout:
    """A round's hands or a slip's signatures, each after the columns that say whose it is."""
    [name] = holder.path
    cells = _record_cells(name, holder.schema)

    def rows(page: Record) -> Iterator[list[Any]]:
        for owner in _records(page[outer]):
            for record in _records(owner[name]):
                yield _read(lead, owner) + _read(cells, record)

    taken = {cell.column.heading for cell in lead}
    columns = [Column(cell.column.heading, cell.column.kind) for cell in lead]
    for column, path, _ in cells:
        title = heading(name, *path) if column.heading in taken else column.heading
        columns.append(Column(title, column.kind, column.total))
    return Layout(columns, rows, outer == RESULTS)


def _record_cells(name: str, schema: Schema) -> list[Cell]:
    cells = list(cells_of(record_of(schema) or {}))
    if schema.get("type") == "array":
        return cells
    key = schema.get("propertyNames", {}).get("title", name)
    return [Cell(Column(heading(*re.findall(r"[A-Z]?[^A-Z]+", key))), (_KEY,), {}), *cells]


def _records(collection: list[Record] | dict[str, Record] | None) -> list[Record]:
    if isinstance(collection, dict):
        return [{_KEY: key, **record} for key, record in collection.items()]
    return collection or []


def _read(cells: list[Cell], record: Record) -> list[Any]:
    return [cell.read(record) for cell in cells]
