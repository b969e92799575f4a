"""Last touches to the OpenAPI document, without which generated clients go wrong.

Each public function is a hook of drf-spectacular's.
"""

import json
from pathlib import Path
from typing import Any

from casino.api import problems

ERROR_CODES = Path(__file__).with_name("error_codes.txt")
"""The file of error codes, one a line. A test checks it against the source."""

Document = dict[str, Any]


def leave_defaults_to_the_server(result: Document, **_: object) -> Document:
    """Move each optional field's `default` into `x-default` and its description.

    Given a `default`, one generator makes an optional field required, and another sends it. Either
    way a PATCH would change what its caller never named.
    """
    for shape in result["components"]["schemas"].values():
        for name, field in shape.get("properties", {}).items():
            if name in shape.get("required", ()) or (default := field.pop("default", None)) is None:
                continue
            field["x-default"] = default
            if "Default:" not in (said := field.get("description", "")):
                field["description"] = f"{said} Default: `{json.dumps(default)}`.".strip()
    return result


def list_error_codes(result: Document, **_: object) -> Document:
    """Add the error codes as an open list, so that a client can still read a newer code."""
    shapes = result["components"]["schemas"]
    shapes["ErrorCode"] = {
        "description": "The codes that this release knows. A later one may add more.",
        "type": "string",
        "enum": ERROR_CODES.read_text().split(),
    }
    code = shapes["Problem"]["properties"]["code"]
    code["anyOf"] = [{"$ref": "#/components/schemas/ErrorCode"}, {"type": code.pop("type")}]
    return result


def add_too_many_requests(result: Document, **_: object) -> Document:
    wait = {"description": "In seconds.", "required": True, "schema": {"type": "integer"}}
    result["components"]["responses"] = {
        "TooManyRequests": {
            "description": "Too many requests, or too many wrong passwords. Nothing changed.",
            "headers": {"Retry-After": wait},
            "content": {problems.MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}},
        }
    }
    for methods in result["paths"].values():
        for method, operation in methods.items():
            if method != "get" or operation.get("security"):
                operation["responses"]["429"] = {"$ref": "#/components/responses/TooManyRequests"}
    return result
