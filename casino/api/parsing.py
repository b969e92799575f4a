"""Turning a request's body and query into checked values, or a refusal that names the field."""

import json
import re
from typing import Any, TypeVar

from django.http import HttpRequest
from pydantic import BaseModel, ValidationError

from casino.api.wording import describe
from casino.core.refusals import Malformed, TooLarge
from games.refusals import Invalid

MAX_JSON_BYTES = 64 * 1024
MAX_UPLOAD_BYTES = 5 * 1024 * 1024

_ESCAPED_NUL = re.compile(rb"(?<!\\)(?:\\\\)*\\u0000")
_CODES = {"extra_forbidden": "unknown_field", "missing": "missing_field"}
_UNION_BRANCHES = {"constrained-str", "list[str]"}

Shape = TypeVar("Shape", bound=BaseModel)


def read_bytes(request: HttpRequest, limit: int) -> bytes:
    if (request.content_type or "").startswith("multipart/"):
        raise Malformed("multipart_body", "Send the file or JSON itself as the body, not a form.")
    content = request.read(limit + 1)
    if len(content) > limit:
        raise TooLarge("body_too_large", f"The body is larger than {limit:,} bytes.")
    return content


def parse_body(shape: type[Shape], content: bytes) -> Shape:
    """Parse and validate a JSON body. An empty one is read as `{}`."""
    content = content.removeprefix(b"\xef\xbb\xbf").strip() or b"{}"
    try:
        json.loads(content.decode(), object_pairs_hook=_refuse_repeated_keys)
    except (ValueError, RecursionError) as error:
        raise Malformed(
            "malformed_json", f"The body is not JSON that can be read: {error}."
        ) from None
    if _ESCAPED_NUL.search(content):
        raise Invalid("nul_character", "Text cannot contain the NUL character.")
    try:
        return shape.model_validate_json(content)
    except ValidationError as error:
        raise _refusal(shape, error) from None


def parse_query(shape: type[Shape], request: HttpRequest) -> Shape:
    for name, values in request.GET.lists():
        if len(values) > 1:
            raise Invalid("repeated_field", f"“{name[:60]}” is given more than once.", name)
        if "\0" in values[0]:
            raise Invalid("nul_character", "Text cannot contain the NUL character.", name)
    return parse_fields(shape, request.GET.dict())


def parse_fields(shape: type[Shape], fields: dict[str, Any]) -> Shape:
    try:
        return shape.model_validate(fields)
    except ValidationError as error:
        raise _refusal(shape, error) from None


def _refuse_repeated_keys(pairs: list[tuple[str, Any]]) -> None:
    seen = set()
    for key, _ in pairs:
        if key in seen:
            raise ValueError(f"the key {key[:40]!a} appears twice")
        seen.add(key)


def _refusal(shape: type[BaseModel], error: ValidationError) -> Invalid | Malformed:
    # A misspelt field is both unknown and missing, and the spelling is the more useful news.
    first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    if first["type"] == "json_invalid":
        return Malformed(
            "malformed_json", f"The body is not JSON that can be read. {first['msg']}."
        )
    # Pydantic adds the branch of a union that it tried, such as `list[str]`, to the path.
    path = [step[:60] for step in map(str, first["loc"]) if step not in _UNION_BRANCHES]
    code = _CODES.get(first["type"], "invalid_field")
    return Invalid(code, describe(shape, first, path), ".".join(path) or None)
