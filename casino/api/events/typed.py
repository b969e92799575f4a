"""The shape of each kind of event, for the OpenAPI document."""

from copy import deepcopy
from typing import Any

from pydantic.json_schema import models_json_schema

from casino.audit.events import KINDS
from casino.audit.events.declaring import OfATable

_REFERENCE = "#/components/schemas/{model}"


def add_event_shapes(result: dict[str, Any], **_: object) -> dict[str, Any]:
    """Add a schema for each kind of event, as a drf-spectacular hook.

    Routes still answer with `EventAnswer`, which also fits kinds that a later release adds.
    """
    found = models_json_schema(
        [(declared, "validation") for declared in KINDS.values()], ref_template=_REFERENCE
    )[1]
    schemas, shapes, events = result["components"]["schemas"], found["$defs"], {}
    shapes["EventEnvelope"] = _envelope(schemas["EventAnswer"])
    for kind, declared in KINDS.items():
        name = declared.__name__
        data = shapes.pop(name)
        del data["additionalProperties"]  # A kind may gain a field.
        if issubclass(declared, OfATable):
            data["required"] = list(filter(declared.shows_dealers, data.get("required", ())))
        own = {"kind": {"type": "string", "const": kind}, "data": _to(f"{name}Data")}
        shapes[f"{name}Data"] = data | {"title": f"{name}Data"}
        shapes[f"{name}Event"] = {
            "allOf": [
                _to("EventEnvelope"),
                {"type": "object", "properties": own, "required": list(own)},
            ]
        }
        events[kind] = _to(f"{name}Event")["$ref"]
    shapes["TypedEvent"] = {
        "description": "An `EventAnswer` by its kind. What a dealer may not see is optional.",
        "oneOf": [{"$ref": reference} for reference in events.values()],
        "discriminator": {"propertyName": "kind", "mapping": events},
    }
    if taken := schemas.keys() & shapes.keys():
        raise ValueError(f"An event and an answer both have a shape named {min(taken)}.")
    schemas.update(sorted(shapes.items()))
    return result


def _envelope(answer: dict[str, Any]) -> dict[str, Any]:
    """`EventAnswer` without `kind` and `data`: generators cannot narrow a field declared twice."""
    fields = {k: v for k, v in answer["properties"].items() if k not in ("kind", "data")}
    return {"type": "object", "properties": deepcopy(fields), "required": list(fields)}


def _to(name: str) -> dict[str, str]:
    return {"$ref": _REFERENCE.format(model=name)}
