import json

import pytest
from drf_spectacular.drainage import GENERATOR_STATS
from drf_spectacular.validation import validate_schema
from jsonschema import Draft202012Validator

from casino.api.urls import OPERATIONS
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
    assert documented == {f"{each.method} {each.path}" for each in OPERATIONS}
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
