"""Whether a client written against a released OpenAPI document works against the current one.

Every request that the release took must still be taken, and every field and value of its answers
must still be there. An answer may gain fields, values and other shapes.
"""

import re
from itertools import product

from drf_spectacular.generators import SchemaGenerator
from hypothesis import Phase, find, settings
from hypothesis.errors import NoSuchExample
from hypothesis.strategies import from_regex

LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
PARTS = ("items", "additionalProperties", "propertyNames")


def promised():
    return SchemaGenerator().get_schema(public=True)


def broken(released, current):
    comparison = Comparison(released, current)
    for path, operations in released["paths"].items():
        for method, old in operations.items():
            route = f"{method.upper()} {path}"
            if new := current["paths"].get(path, {}).get(method):
                yield from comparison.operation(route, old, new)
            else:
                yield f"{route} is lost"


class Comparison:
    def __init__(self, released, current):
        self.released, self.current = released, current

    def operation(self, route, old, new):
        if old["operationId"] != new["operationId"]:
            yield f"{route}: its operationId {old['operationId']} is lost"
        if new.get("security") and not old.get("security"):
            yield f"{route}: a token is newly required"
        yield from self.schema(f"{route} parameters", _parameters(old), _parameters(new), sent=True)

        old_body, new_body = (each.get("requestBody", {}) for each in (old, new))
        if new_body.get("required") and not old_body.get("required"):
            yield f"{route}: a body is newly required"
        yield from self.content(f"{route} body", old_body, new_body, sent=True)
        for status, answer in old["responses"].items():
            if status in new["responses"]:
                where = f"{route} {status}"
                yield from self.content(where, answer, new["responses"][status], sent=False)
            else:
                yield f"{route} {status} is lost"

    def content(self, where, old, new, *, sent):
        for media_type, form in old.get("content", {}).items():
            if not (kept := new.get("content", {}).get(media_type)):
                yield f"{where} as {media_type} is lost"
            # A file is the same bytes, however it is typed. Its columns are held elsewhere.
            elif form["schema"].get("format") != "binary":
                yield from self.schema(where, form["schema"], kept["schema"], sent=sent)

    def schema(self, where, old, new, *, sent):
        """Each shape that was allowed needs one that stands for it. Names the nearest's faults."""
        for shape in _shapes(old, self.released):
            if shape.get("type") == "null" and not sent:
                continue
            kin = [each for each in _shapes(new, self.current) if _same_type(shape, each, sent)]
            faults = [list(self.shape(where, shape, each, sent=sent)) for each in kin]
            yield from min(faults, key=len, default=[f"{where} as {shape.get('type')} is lost"])

    def shape(self, where, old, new, *, sent):
        if "enum" in new:
            for value in old.get("enum", ()):
                if value not in new["enum"]:
                    yield f"{where}: the value {value} is lost"
        for name, field in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.schema(f"{where}.{name}", field, new["properties"][name], sent=sent)
            else:
                yield f"{where}.{name} is lost"
        for part in PARTS:
            if isinstance(old.get(part), dict) and isinstance(new.get(part), dict):
                yield from self.schema(f"{where}[]", old[part], new[part], sent=sent)

        was_required, required = set(old.get("required", ())), set(new.get("required", ()))
        if sent:
            yield from (f"{where}.{name} is newly required" for name in required - was_required)
            yield from (f"{where} is narrowed by {keyword}" for keyword in _narrowed(old, new))
            was, default = old.get("default"), new.get("default", new.get("x-default"))
            if None not in (was, default) and was != default:
                yield f"{where} has another default"
        else:
            optional = (was_required - required) & new.get("properties", {}).keys()
            yield from (f"{where}.{name} may be left out" for name in optional)


def _parameters(operation):
    """As the fields of one object, so that they are compared as a body is."""
    named = {f"{each['in']}.{each['name']}": each for each in operation.get("parameters", ())}
    return {
        "properties": {name: each["schema"] for name, each in named.items()},
        "required": [name for name, each in named.items() if each.get("required")],
    }


def _shapes(schema, document):
    """The plain schemas that this one allows, with no reference, choice or combination left."""
    own = {
        key: each for key, each in schema.items() if key not in ("$ref", "allOf", "anyOf", "oneOf")
    }
    if "const" in own:
        own["enum"] = [own.pop("const")]
    parts = [_shapes(each, document) for each in schema.get("allOf", ())]
    if "$ref" in schema:
        parts.append(
            _shapes(document["components"]["schemas"][schema["$ref"].split("/")[-1]], document)
        )
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        parts.append([shape for each in choices for shape in _shapes(each, document)])
    return [_merged(*combination, own) for combination in product(*parts)]


def _merged(*shapes):
    return {
        **{key: value for shape in shapes for key, value in shape.items()},
        "properties": {
            name: field for shape in shapes for name, field in shape.get("properties", {}).items()
        },
        "required": [name for shape in shapes for name in shape.get("required", ())],
    }


def _same_type(old, new, sent):
    types = old.get("type"), new.get("type")
    return types[1] in (None, types[0]) or (sent and types == ("integer", "number"))


def _narrowed(old, new):
    for keyword, value in new.items():
        was = old.get(keyword)
        if keyword in LOWER_BOUNDS:
            narrower = was is None or value > was
        elif keyword in UPPER_BOUNDS:
            narrower = was is None or value < was
        elif keyword == "pattern":
            narrower = was is None or (value != was and _refuses_some(value, of=was))
        elif keyword in ("enum", *PARTS):
            narrower = value is not True and was in (None, True)
        else:
            narrower = keyword in ("format", "multipleOf", "uniqueItems") and value != was
        if narrower:
            yield keyword


def _refuses_some(pattern, *, of):
    """Tried on generated text, since two patterns cannot simply be compared."""
    seeded = settings(derandomize=True, database=None, max_examples=300, phases=[Phase.generate])
    try:
        find(
            from_regex(of, fullmatch=True),
            lambda text: not re.search(pattern, text),
            settings=seeded,
        )
    except NoSuchExample:
        return False
    return True
