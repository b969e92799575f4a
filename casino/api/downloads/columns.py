"""Flattening a shape into columns, going by its JSON Schema."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from casino.core.spreadsheets.writing import Column, Kind
from games.money import format_amount

Schema = Mapping[str, Any]
Path = tuple[str, ...]

_UNITS = {"cents": Kind.MONEY, "ratio": Kind.RATIO}
_FORMATS = {"date": Kind.DATE, "date-time": Kind.TIME}


class Cell(NamedTuple):
    """A column, and where its value is in a record."""

    column: Column
    path: Path
    schema: Schema

    def read(self, record: Any) -> Any:
        for step in self.path:
            record = None if record is None else record.get(step)
        if record is None or self.column.kind is not Kind.TEXT:
            return record
        return _text(record, self.schema)


def schema_of(shape: type[BaseModel], side_bets: Sequence[str] = ()) -> Schema:
    """A shape's JSON Schema, with references inlined and "or null" left out.

    `side_bets` are added to the known bet types.
    """
    whole = shape.model_json_schema(mode="serialization")
    if bet_type := whole.get("$defs", {}).get("BetType"):
        bet_type["examples"] = [*bet_type["examples"], *side_bets]

    def resolve(node: Any) -> Any:
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            return resolve(whole["$defs"][node["$ref"].rpartition("/")[2]])
        choices = [each for each in node.get("anyOf", ()) if each.get("type") != "null"]
        if len(choices) == 1:
            return resolve(choices[0]) | {key: node[key] for key in node if key.startswith("x-")}
        return {key: resolve(each) for key, each in node.items() if key != "$defs"}

    return dict(resolve(whole))


def record_of(schema: Schema) -> Schema | None:
    """The shape of each record, if this is a list or a map of them."""
    each = _element(schema)
    return each if "properties" in each else None


def cells_of(schema: Schema, path: Path = (), *, summable: bool = True) -> Iterator[Cell]:
    """A nested record's fields, and a map's known keys, each get a column."""
    if "properties" in schema:
        for name, field in schema["properties"].items():
            # A record within a record is a side matter, such as a void's would-be result.
            inner = summable and "properties" not in field
            yield from cells_of(field, (*path, name), summable=inner)
    elif keys := (names := schema.get("propertyNames", {})).get("enum") or names.get("examples"):
        for key in keys:
            yield from cells_of(_element(schema), (*path, key), summable=summable)
    else:
        total = schema.get("x-total") if summable else None
        column = Column(heading(*path), _kind(schema), bool(total), total == "counted")
        yield Cell(column, path, schema)


def heading(*names: str) -> str:
    words = " ".join(names).replace("_", " ").replace("-", " ").capitalize()
    return words.replace("Gl ", "GL ")


def _element(schema: Schema) -> Schema:
    each = schema.get("items") or schema.get("additionalProperties")
    return each if isinstance(each, dict) else {}


def _kind(schema: Schema) -> Kind:
    if "x-unit" in schema:
        return _UNITS[schema["x-unit"]]
    if schema.get("type") == "integer":
        return Kind.INTEGER
    if schema.get("type") == "number":
        return Kind.NUMBER
    return _FORMATS.get(schema.get("format", ""), Kind.TEXT)


def _text(value: Any, schema: Schema) -> str:
    """A value as readable text for one cell, with any lists and records joined up."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "yes" if value else "no"
    if schema.get("x-unit") == "cents":
        return format_amount(value)
    each = _element(schema)
    if isinstance(value, list) and each:
        return ("; " if "properties" in each else ", ").join(_text(item, each) for item in value)
    if isinstance(value, dict) and (each or "properties" in schema):
        fields = schema.get("properties", {})
        return ", ".join(
            f"{name}: {_part(item, fields.get(name, each))}"
            for name, item in value.items()
            if item is not None
        )
    plain = to_jsonable_python(value)
    return plain if isinstance(plain, str) else json.dumps(plain, ensure_ascii=False)


def _part(value: Any, schema: Schema) -> str:
    text = _text(value, schema)
    return f"({text})" if isinstance(value, list | dict) else text
