import json

import pytest
from drf_spectacular.drainage import GENERATOR_STATS
from drf_spectacular.validation import validate_schema
from jsonschema import Draft202012Validator

from casino.api.urls import FILE_OPERATIONS, OPERATIONS
from tests.api.raised_codes import raised_codes
from tests.pit import client

CONTRACT = """
    GET tables/{table}
    POST tables/{table}/seats/{seat}/sit
    POST tables/{table}/seats/{seat}/leave
    POST tables/{table}/rounds
    GET tables/{table}/rounds
    POST tables/{table}/rounds/{number}/wagers
    POST tables/{table}/rounds/{number}/deal
    POST tables/{table}/rounds/{number}/decisions
    POST tables/{table}/rounds/{number}/cards
    GET tables/{table}/rounds/{number}
    GET tables/{table}/events
    GET reports/house-win
    GET reports/master-game
"""


@pytest.fixture(scope="module")
def document():
    return client().get("/api/v1/schema").json()


def test_the_document_is_valid_and_holds_every_operation(document):
    validate_schema(document)
    assert not GENERATOR_STATS, "drf-spectacular has warnings"
    documented = {
        f"{method.upper()} {path.removeprefix('/api/v1/')}"
        for path, methods in document["paths"].items()
        for method in methods
    }
    assert documented == {
        f"{each.method} {each.address}" for each in (*OPERATIONS, *FILE_OPERATIONS)
    }
    assert {line.strip() for line in CONTRACT.strip().splitlines()} <= documented


def test_every_example_fits_its_schema_and_its_shape(document):
    validator = Draft202012Validator(document)
    checked = 0
    for name, schema in document["components"]["schemas"].items():
        for example in schema.get("examples", ()):
            assert list(validator.descend(example, schema)) == [], name
            checked += 1
    bodies = {each.body for each in OPERATIONS if each.body}
    for body in bodies:
        for example in body.model_json_schema().get("examples", ()):
            body.model_validate_json(json.dumps(example))
    assert checked > len(bodies) / 2


def test_the_document_can_be_browsed_without_signing_in():
    page = client().get("/api/v1/docs")
    assert (page.status_code, b"swagger-ui" in page.content) == (200, True)


def test_the_error_codes_are_those_that_the_source_raises(document):
    listed = document["components"]["schemas"]["ErrorCode"]["enum"]
    assert listed == raised_codes(), "Run: python -m tests.api.raised_codes"
    assert {"seat_taken", "wrong_phase", "player_excluded", "unknown_field", "busy"} <= {*listed}


def test_no_optional_field_has_a_default_for_a_generator_to_require_or_send(document):
    shapes = document["components"]["schemas"]
    assert [
        (shape, name)
        for shape, schema in shapes.items()
        for name, field in schema.get("properties", {}).items()
        if "default" in field and name not in schema.get("required", ())
    ] == []
    kind = shapes["NewTable"]["properties"]["kind"]
    assert (kind["x-default"], kind["description"]) == ("rng", 'Default: `"rng"`.')


def test_an_answer_that_can_be_json_has_no_other_shape_and_a_token_brings_a_429(document):
    for path, methods in document["paths"].items():
        for operation in methods.values():
            responses = operation["responses"]
            assert "429" in responses or not operation.get("security"), path
            success = responses[min(responses)]["content"]
            if "application/json" in success:
                assert all(each == success["application/json"] for each in success.values()), path
