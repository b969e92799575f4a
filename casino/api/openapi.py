"""Describing operations to drf-spectacular."""

import inspect
from typing import Any

from drf_spectacular.contrib.pydantic import PydanticExtension
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import Direction, OpenApiParameter, OpenApiResponse, extend_schema
from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode
from pydantic_core import CoreSchema

from casino.api import idempotency, problems
from casino.api.access import BearerToken
from casino.api.downloads.files import MEDIA_TYPES, Download, FileOnly
from casino.api.downloads.order import sheets_of
from casino.api.events import streams
from casino.api.operations import PUBLIC, Key, Operation
from casino.api.paths import CONVERTERS
from casino.api.views import JSON
from casino.staff.rights import GRANTS, KEY_RIGHTS

_COMPONENT = "#/components/schemas/{model}"
_BYTES = "application/octet-stream"


class _BearerScheme(OpenApiAuthenticationExtension):
    target_class = BearerToken
    name = "bearer"

    def get_security_definition(self, auto_schema: AutoSchema) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class _Shapes(PydanticExtension):
    """Describes Pydantic shapes. The stock extension treats a request as if it were an answer."""

    priority = 1

    def get_name(self, auto_schema: AutoSchema, direction: Direction) -> str:
        return str(self.target.__name__).replace("[", "Of").replace("]", "")

    def get_identity(self, auto_schema: AutoSchema, direction: Direction) -> Any:
        # The same identity as when the shape is a part of another.
        return self.get_name(auto_schema, direction)

    def map_serializer(self, auto_schema: AutoSchema, direction: Direction) -> dict[str, Any]:
        schema = _json_schema(
            self.target, "validation" if direction == "request" else "serialization"
        )
        for name, part in schema.pop("$defs", {}).items():
            component = ResolvedComponent(name, ResolvedComponent.SCHEMA, part, name)
            auto_schema.registry.register_on_missing(component)
        return schema


class _InlineEnums(GenerateJsonSchema):
    """Writes enums in place: many are named `Kind` or `Status`, so cannot be shared components."""

    def generate(self, schema: CoreSchema, mode: JsonSchemaMode = "validation") -> dict[str, Any]:
        generated = super().generate(schema, mode)
        parts = generated.get("$defs", {})
        enums = {
            self.ref_template.format(model=name): {
                "type": "string",
                "enum": parts.pop(name)["enum"],
            }
            for name in list(parts)
            if "enum" in parts[name]
        }

        def inline(node: Any) -> Any:
            if isinstance(node, list):
                return [inline(each) for each in node]
            if not isinstance(node, dict):
                return node
            if enum := enums.get(node.get("$ref", "")):
                return enum | {key: each for key, each in node.items() if key != "$ref"}
            return {key: inline(each) for key, each in node.items()}

        return dict(inline(generated))


def _json_schema(shape: type[BaseModel], mode: JsonSchemaMode) -> dict[str, Any]:
    return shape.model_json_schema(
        ref_template=_COMPONENT, schema_generator=_InlineEnums, mode=mode
    )


def describe(operation: Operation) -> Any:
    """A decorator for the view's method."""
    summary, _, details = (inspect.getdoc(operation.handler) or "").partition("\n")
    roles = "anyone" if operation.right is PUBLIC else ", ".join(sorted(GRANTS[operation.right]))
    if operation.method == "GET" and operation.right in KEY_RIGHTS:
        roles += f"; a service key with `{operation.right}`"
    upload = {_BYTES: OpenApiTypes.BINARY}
    return extend_schema(
        operation_id=operation.name,
        tags=["Files" if operation.as_file else operation.tag],
        summary=summary.rstrip(".") + (", as a file" if operation.as_file else ""),
        description=f"{details.strip()}\n\nFor: {roles}.".strip(),
        auth=[] if operation.right is PUBLIC else None,
        parameters=[
            *_path_parameters(operation),
            *_query_parameters(operation.query),
            *_download_parameters(operation),
            *_key_header(operation),
            *_resume_header(operation),
        ],
        request=upload if operation.takes_upload else operation.body and {JSON: operation.body},
        responses=_responses(operation),
    )


def _contents(operation: Operation) -> dict[str, Any]:
    """What a success holds, by media type. Generators take the first type that they know."""
    tables = [each.partition(";")[0] for each in MEDIA_TYPES.values()]
    if operation.is_tabular and not operation.as_file:
        # Its files hold the same records. Typed as strings, they would spoil the JSON's type.
        return dict.fromkeys((JSON, *tables), operation.answer)
    if operation.as_file:
        return dict.fromkeys((_BYTES, *tables), OpenApiTypes.BINARY)
    contents: dict[str, Any] = {JSON: operation.answer} if operation.answer else {}
    for media_type in (each.partition(";")[0] for each in operation.produces):
        if media_type.startswith("text/"):
            contents[media_type] = OpenApiTypes.STR
        else:
            contents |= dict.fromkeys((media_type, _BYTES), OpenApiTypes.BINARY)
    return contents


def _responses(operation: Operation) -> dict[Any, Any]:
    responses: dict[Any, Any] = {
        (operation.status.value, media_type): content
        for media_type, content in _contents(operation).items()
    }
    for errors, meaning in (("4XX", "Refused. Nothing changed."), ("5XX", "Try again.")):
        responses[errors, problems.MEDIA_TYPE] = OpenApiResponse(problems.Problem, meaning)
    return responses


def _path_parameters(operation: Operation) -> list[OpenApiParameter]:
    return [
        OpenApiParameter(name, CONVERTERS[operation.hints[name]].schema, OpenApiParameter.PATH)
        for name in operation.path_arguments
    ]


def _query_parameters(query: type[BaseModel] | None) -> list[OpenApiParameter]:
    schema = _json_schema(query, "validation") if query else {}
    parameters = []
    for name, written in schema.get("properties", {}).items():
        # A query leaves a field out; it has no way to say null.
        value = {**written, **written.get("anyOf", [{}])[0]}
        kept = {
            key: each
            for key, each in value.items()
            if key not in ("anyOf", "title") and each is not None
        }
        required = name in schema.get("required", ())
        parameters.append(
            OpenApiParameter(name, kept, required=required, description=kept.pop("description", ""))
        )
    return parameters


def _download_parameters(operation: Operation) -> list[OpenApiParameter]:
    if not (operation.is_tabular and operation.answer):
        return []
    format_, sheet = _query_parameters(FileOnly if operation.as_file else Download)
    sheet.enum = list(sheets_of(operation))
    return [format_, sheet]


def _key_header(operation: Operation) -> list[OpenApiParameter]:
    if operation.method == "GET" or operation.key is Key.EXEMPT:
        return []
    key = {"type": "string", "pattern": idempotency.KEY_PATTERN}
    required = operation.key is Key.REQUIRED
    return [OpenApiParameter(idempotency.HEADER, key, OpenApiParameter.HEADER, required=required)]


def _resume_header(operation: Operation) -> list[OpenApiParameter]:
    if streams.MEDIA_TYPE not in operation.produces:
        return []
    meaning = "Resume after this event, whatever `after` says. `0` gives everything."
    return [
        OpenApiParameter(streams.RESUME_HEADER, str, OpenApiParameter.HEADER, description=meaning)
    ]
