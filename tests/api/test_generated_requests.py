"""No request gets a 500, or an answer that breaks the OpenAPI document.

For a longer search with other requests: FUZZ_CASES=200 FUZZ_SEED=2 pytest (this file)
"""

import json
import os
import re
from contextlib import nullcontext, suppress
from itertools import cycle
from unittest import SkipTest
from urllib.parse import urlencode

import hypothesis
import pytest
import requests
import schemathesis
from schemathesis import GenerationMode
from schemathesis.core import NOT_SET
from schemathesis.core.failures import FailureGroup
from schemathesis.specs.openapi import checks

from casino.api.parsing import MAX_UPLOAD_BYTES
from casino.api.urls import OPERATIONS
from tests.api.busy_floor import BusyFloor, undone, written_rights
from tests.pit import client

CASES = int(os.environ.get("FUZZ_CASES", 4))
SEED = int(os.environ.get("FUZZ_SEED", 1))
PREFIX = "/api/v1/"
CONFORMANCE = [
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]

AWKWARD_NUMBERS = [0, -1, 999_999_999, 10**10, 2**63, 10**400]
AWKWARD_TEXT = ["", "\0", "\ud800", "%_\\'\"{0}\r\n\u202e\U0001f0a1", "9" * 80, "x" * 70_000]
AWKWARD_DATES = ["2026-02-30", "0001-01-01", "2000-01-01", "2199-12-31", "9999-12-31"]
AWKWARD_UPLOADS = [b"", b"\0" * 99, b"\xed\xa0\x80", b"PK\3\4", b"[" * 9999, b"a,b\n" + b"9" * 9999]
NESTED = json.loads("[" * 400 + "]" * 400)


@pytest.fixture(scope="module")
def operations():
    document = client().get(f"{PREFIX}schema", headers={"Accept": "application/json"}).json()
    found = [each.ok() for each in schemathesis.openapi.from_dict(document).get_all_operations()]
    # Those under files/ run the same code as `?format=csv`, which is tried.
    return [each for each in found if not each.path.startswith(f"{PREFIX}files/")]


class Trial:
    """Sends requests to a busy floor, and keeps one example of each fault."""

    def __init__(self, pit):
        self.floor, self.rights = BusyFloor(pit), written_rights()
        self.faults, self.succeeded = {}, set()

    def aim(self, operation):
        self.operation, self.template = operation, operation.path.removeprefix(PREFIX)
        self.route = f"{operation.method.upper()} {self.template}"
        self.ids, people = self.floor.path_ids(self.template), self.floor.people(self.template)
        self.everyone = list(people.values())
        self.entitled = [who for letter, who in people.items() if letter in self.rights[self.route]]

    def generate(self, mode, count):
        strategy = self.operation.as_strategy(mode, path_parameters=self.ids, headers={})
        cases = []

        @hypothesis.seed(SEED)
        @hypothesis.settings(
            max_examples=count,
            database=None,
            deadline=None,
            phases=[hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(strategy)
        def collect(case):
            cases.append((case.query or {}, case.body))

        # An operation that takes nothing has no wrong request.
        with suppress(hypothesis.errors.Unsatisfiable, SkipTest):
            collect()
        return cases

    def with_real_names(self, value, person):
        if isinstance(value, list):
            return [self.with_real_names(each, person) for each in value]
        if not isinstance(value, dict):
            return value
        real = self.floor.real_values(self.template, person)
        return {
            name: real.get(name) or self.with_real_names(each, person)
            for name, each in value.items()
            if name != "cursor"
        }

    def send(self, person, query, body):
        method = self.operation.method.upper()
        path = self.template.format(**self.ids)
        path += "?" + urlencode(query, doseq=True, errors="surrogatepass")
        content = b"" if body is NOT_SET else body
        if not isinstance(content, bytes):
            content = getattr(body, "data", None) or json.dumps(body, default=str)
        try:
            with nullcontext() if method == "GET" else undone():
                self.check(person.send(method, path, content))
        except (Exception, FailureGroup) as fault:
            told = str(getattr(fault, "exceptions", [fault])[0])[:400]
            example = f"{told}\n  {person.username}: {path[:300]!a} {content[:300]!a}"
            self.faults.setdefault((self.route, type(fault).__name__), example)

    def check(self, response):
        assert response.status_code < 500, response.content
        if response.status_code < 300:
            self.succeeded.add(self.route)
        if response.streaming and response["Content-Type"].startswith("text/event-stream"):
            return
        answer = schemathesis.Response(
            status_code=response.status_code,
            headers={name: [value] for name, value in response.items()},
            content=response.getvalue(),
            request=requests.Request("GET", "http://testserver").prepare(),
            elapsed=0,
            verify=False,
        )
        case = self.operation.Case(path_parameters=self.ids)
        case.validate_response(answer, checks=CONFORMANCE)

    def conclude(self, operations):
        if self.faults:
            pytest.fail("\n".join(f"{where}: {how}" for where, how in self.faults.items()))
        assert len(self.succeeded) > 0.8 * len(operations), "Too few requests got past the checks."


def test_schemathesis_finds_no_fault_as_any_role(pit, operations):
    trial = Trial(pit)
    for operation in operations:
        trial.aim(operation)
        sound = trial.generate(GenerationMode.POSITIVE, CASES)
        unsound = trial.generate(GenerationMode.NEGATIVE, CASES // 2)
        for person in trial.everyone:
            trial.send(person, *trial.with_real_names(list(sound[0]), person))
        for case, person in zip(sound[1:], cycle(trial.entitled)):
            trial.send(person, *trial.with_real_names(list(case), person))
        for case, person in zip([*sound[1:], *unsound], cycle(reversed(trial.entitled))):
            trial.send(person, *case)
    trial.conclude(operations)


def spoilt(value):
    """Copies of a JSON value, each with one part made awkward."""
    if isinstance(value, dict):
        for name, part in value.items():
            yield from ({**value, name: other} for other in spoilt(part))
    elif isinstance(value, list):
        yield from ([], NESTED, value * 1000)
        yield from ([other, *value[1:]] for first in value[:1] for other in spoilt(first))
    elif isinstance(value, str):
        yield from AWKWARD_DATES if re.match(r"\d{4}-\d\d-", value) else AWKWARD_TEXT
    elif type(value) is int:
        yield from AWKWARD_NUMBERS


def awkward_values(schema):
    if schema.get("format") == "date":
        return AWKWARD_DATES
    if schema.get("format") == "date-time":
        return [f"{day}T23:59:59-23:59" for day in AWKWARD_DATES]
    if schema.get("type") == "boolean":
        return ["true"]
    if "enum" in schema:
        return schema["enum"]
    return AWKWARD_TEXT if schema.get("type") == "string" else AWKWARD_NUMBERS


def test_awkward_values_in_any_field_find_no_fault(pit, operations):
    trial = Trial(pit)
    shapes = {f"{each.method} {each.path}": each for each in OPERATIONS}
    for operation in operations:
        trial.aim(operation)
        person, declared = trial.entitled[-1], shapes[trial.route]
        query, body = trial.generate(GenerationMode.POSITIVE, 1)[0]
        if declared.body:
            body = declared.body.model_json_schema().get("examples", [body])[0]
        query, body = trial.with_real_names([query, body], person)
        for parameter in operation.query:
            for value in awkward_values(parameter.definition["schema"]):
                trial.send(person, query | {parameter.name: value}, body)
        uploads = [*AWKWARD_UPLOADS, b"#" * (MAX_UPLOAD_BYTES + 1)]
        for other in uploads if declared.takes_upload else (body, *spoilt(body)):
            trial.send(person, query, other)
    trial.conclude(operations)
