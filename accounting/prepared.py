"""Prepared statements for dealing and settling, which are built once and planned once.

For the small queries of a round, the ORM spends most of its time building SQL, and PostgreSQL most
of its own planning it. Everything else uses the ORM as usual.
"""

import sys
import threading
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from typing import Any, Generic, NamedTuple, TypeVar

import orjson
import psycopg
from django.db import connections
from django.db.models import Field, JSONField, Model, QuerySet
from django.db.models.base import ModelState
from django.db.models.expressions import RawSQL
from psycopg.pq import Format

Record = TypeVar("Record", bound=Model)

_INSTANT = psycopg.adapters.types["timestamptz"].oid
_INSTANT_LOADER: Any = psycopg.adapters.get_loader(_INSTANT, Format.TEXT)
"""Psycopg's C loader for timestamps.

Django's is in Python, only to set a zone that the session already has.
"""


class _Argument(NamedTuple):
    name: str


def argument(name: str) -> Any:
    """A placeholder in a filter, for a value that is passed by name at each call."""
    return RawSQL("%s", [_Argument(name)])


def id_list(name: str) -> Any:
    """Like `argument`, but for a list of ids in an `__in` filter."""
    return RawSQL("SELECT unnest(%s::bigint[])", [_Argument(name)])


def text_list(name: str) -> Any:
    return RawSQL("SELECT unnest(%s::text[])", [_Argument(name)])


def among(ids: Iterable[int]) -> Any:
    """A fast `__in` value for any query. The ORM and psycopg are both slow over a long list."""
    return RawSQL("SELECT unnest(string_to_array(%s, ',')::bigint[])", [",".join(map(str, ids))])


class _Cursors(threading.local):
    """A cursor for each statement.

    A cursor keeps its converters while its statement is unchanged.
    """

    def __init__(self) -> None:
        self._by_statement: dict[str, psycopg.Cursor] = {}

    def get(self, connection: psycopg.Connection, sql: str) -> psycopg.Cursor:
        cursor = self._by_statement.get(sql)
        if cursor is None or cursor.connection is not connection:
            # Django's own cursor writes values into the SQL, which leaves nothing to prepare.
            cursor = self._by_statement[sql] = psycopg.Cursor(connection)
            cursor.adapters.register_loader(_INSTANT, _INSTANT_LOADER)
        return cursor


_cursors = _Cursors()


def execute(sql: str, parameters: Sequence[object] = ()) -> list[Any]:
    database = connections["default"]
    database.close_if_health_check_failed()
    database.ensure_connection()
    sql = sys.intern(sql)  # psycopg knows a statement by its identity.
    cursor = _cursors.get(database.connection, sql)
    wrap = database.make_debug_cursor if database.queries_logged else database.make_cursor
    wrap(cursor).execute(sql, parameters)  # type: ignore[arg-type]
    return [] if cursor.rownumber is None else cursor.fetchall()


class Rows:
    """A `values_list` query whose filters take arguments."""

    def __init__(self, query: QuerySet[Any, Any]) -> None:
        self._query = query

    @cached_property
    def _statement(self) -> tuple[str, tuple[object, ...]]:
        return self._query.query.sql_with_params()

    def __call__(self, **arguments: object) -> list[Any]:
        sql, slots = self._statement
        return execute(
            sql, [arguments[each.name] if isinstance(each, _Argument) else each for each in slots]
        )


class Records(Generic[Record]):
    """A query for model instances, with their annotations and the `related` foreign keys."""

    def __init__(self, query: QuerySet[Record], *related: str) -> None:
        self._model = query.model
        self._related: list[Any] = [self._model._meta.get_field(name) for name in related]
        self._annotations = list(query.query.annotations)
        columns = list(_columns(self._model))
        for key in self._related:
            columns += [f"{key.name}__{column}" for column in _columns(key.related_model)]
        self._rows = Rows(query.values_list(*columns, *self._annotations))

    def __call__(self, **arguments: object) -> list[Record]:
        records = []
        for row in self._rows(**arguments):
            values = iter(row)
            record = _build(self._model, values)
            for key in self._related:
                other = _build(key.related_model, values)
                key.set_cached_value(record, None if other.pk is None else other)
            vars(record).update(zip(self._annotations, values, strict=True))
            records.append(record)
        return records


def records(model: type[Record], sql: str, parameters: Sequence[object]) -> list[Record]:
    """For SQL that the ORM cannot write. It selects `{columns}`, which become the model's."""
    rows = execute(sql.format(columns=", ".join(_columns(model))), parameters)
    return [_build(model, row) for row in rows]


def insert(records: Sequence[Model], on_conflict: str = "") -> None:
    """Insert any number of records of one model with one statement, and set their ids."""
    if not records:
        return
    meta = records[0]._meta
    columns = [field.attname for field in meta.concrete_fields if field is not meta.auto_field]
    rows = [{column: getattr(record, column) for column in columns} for record in records]
    returning = f" RETURNING {meta.pk.column}" if meta.auto_field else ""
    sql, parameters = insert_statement(meta.db_table, rows)
    for record, (pk,) in zip(
        records, execute(f"{sql} {on_conflict}{returning}", parameters), strict=False
    ):
        record.pk = pk


def insert_rows(model: type[Model], rows: Sequence[dict[str, Any]]) -> None:
    """Insert plain rows, which is quicker than `insert` because it builds no model instances."""
    if rows:
        execute(*insert_statement(model._meta.db_table, rows))


def insert_statement(table: str, rows: Sequence[dict[str, Any]]) -> tuple[str, list[str]]:
    """An INSERT and its parameter. The rows are one JSON value, so the SQL suits any number."""
    columns = ", ".join(rows[0])
    source = f"json_populate_recordset(NULL::{table}, %s::json)"
    return f"INSERT INTO {table} ({columns}) SELECT {columns} FROM {source}", [_json(rows)]


def update(record: Model, *fields: str) -> None:
    meta = record._meta
    attributes = (meta.get_field(name).attname for name in fields)  # type: ignore[union-attr]
    changes = {column: getattr(record, column) for column in attributes}
    execute(*update_statement(meta.db_table, meta.pk.attname, record.pk, changes))


def update_statement(
    table: str, key: str, value: object, changes: dict[str, Any]
) -> tuple[str, list[object]]:
    columns = ", ".join(changes)
    source = f"json_populate_record(NULL::{table}, %s::json)"
    sql = f"UPDATE {table} SET ({columns}) = (SELECT {columns} FROM {source}) WHERE {key} = %s"
    return sql, [_json(changes), value]


@cache
def _columns(model: type[Model], kind: type = Field) -> tuple[str, ...]:
    return tuple(field.attname for field in model._meta.concrete_fields if isinstance(field, kind))


def _build(model: type[Record], values: Iterable[Any]) -> Record:
    """Build a record from the next `values`, skipping the constructor as unpickling does."""
    record = model.__new__(model)
    record._state = ModelState()
    record._state.adding, record._state.db = False, "default"
    attributes = vars(record)
    attributes.update(zip(_columns(model), values, strict=False))
    for column in _columns(model, JSONField):
        if attributes[column] is not None:
            attributes[column] = orjson.loads(attributes[column])
    return record


def _json(value: object) -> str:
    return orjson.dumps(value, default=lambda binary: "\\x" + binary.hex()).decode()
