"""A program written against a release works with this one, and the checks that say so can fail."""

import json
import shutil
import sys
from copy import deepcopy
from enum import StrEnum
from types import ModuleType

import pytest

from tests.compatibility import download_headings, operator_names, promises, python_names, routes
from tests.compatibility.promises import RELEASES, read
from tests.compatibility.signatures import broken_calls

FIRST = promises.FOLDER / "1.0.0"
SIT = "/api/v1/tables/{table}/seats/{seat}/sit"

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


@each_release
def test_its_routes_are_kept(release):
    assert list(routes.broken(read(release / "openapi.json.xz"), routes.promised())) == []


@each_release
def test_its_python_names_are_kept(release):
    assert list(python_names.broken(read(release / "python-names.json"))) == []


@each_release
def test_its_commands_settings_tasks_and_events_are_kept(release):
    released = read(release / "operator-names.json")
    assert list(operator_names.broken(released, operator_names.promised())) == []


@each_release
def test_its_downloads_start_with_the_same_sheets_and_columns(release):
    released = read(release / "download-headings.json")
    assert list(download_headings.broken(released, download_headings.promised())) == []


def test_a_moved_sheet_or_column_is_found():
    released = read(FIRST / "download-headings.json")
    current = deepcopy(released)
    current["reports/pace"]["results"].insert(3, "Game")
    current["reports/voids"]["results"].append("Game")
    current["reports/house-win"] = {"by_game": [], **current["reports/house-win"]}
    assert list(download_headings.broken(released, current)) == [
        "reports/house-win: the sheets must start with bets, summary",
        "reports/pace results: column 4 must be From",
    ]


@each_release
def test_its_migrations_and_fixtures_are_as_released(release):
    assert promises.edited(release) == []


def test_a_release_is_never_made_again():
    with pytest.raises(FileExistsError, match="is released"):
        promises.new_release("1.0.0")


def test_the_next_release_can_be_recorded_and_held(tmp_path):
    promises.record(tmp_path)
    assert promises.edited(tmp_path) == []
    assert list(python_names.broken(read(tmp_path / "python-names.json"))) == []
    assert SIT in read(tmp_path / "openapi.json.xz")["paths"]


def test_an_edited_fixture_or_migration_is_found(tmp_path):
    copy = shutil.copytree(FIRST, tmp_path / "copy")
    (copy / "facts.json").write_text("{}")
    (copy / "bundle.zip").unlink()
    digests = read(copy / "digests.json") | {"migration tables.0001_initial": "0" * 64}
    (copy / "digests.json").write_text(json.dumps(digests))
    assert promises.edited(copy) == ["bundle.zip", "facts.json", "migration tables.0001_initial"]


@pytest.mark.parametrize(
    ("current", "fault"),
    [
        ("a b= -c", None),
        ("a= b= d= -c= -e=", None),
        ("a b= c=", None),
        ("* **", None),
        ("a -c", "argument b is lost"),
        ("a b=", "argument c is lost"),
        ("x b= -c", "argument a is lost"),
        ("b= a= -c", "argument a is moved"),
        ("a -b= -c", "argument b is moved"),
        ("/a b= -c", "argument a is lost"),
        ("a b -c", "argument b is newly required"),
        ("a b= -c -d", "argument d is newly required"),
    ],
)
def test_a_call_that_would_break_is_found(current, fault):
    assert next(broken_calls(["a", "b=", "-c"], current.split()), None) == fault


def test_a_lost_or_changed_python_name_is_found(monkeypatch):
    monkeypatch.delattr("games.money.format_amount")
    monkeypatch.delattr("accounting.models.Transfer.amount")
    monkeypatch.setattr("games.bets.BetType", StrEnum("BetType", {"ANTE": "first"}))
    monkeypatch.setattr("games.odds.parse_odds", python_names.resolve_name("games.shuffle:shuffle"))
    monkeypatch.setitem(sys.modules, "games.strategy", None)
    assert set(python_names.broken(read(FIRST / "python-names.json"))) >= {
        "games.money:format_amount is lost",
        "accounting.models:Transfer.amount is lost",
        "games.bets:BetType.ANTE was 'ante' and is 'first'",
        "games.bets:BetType.PLAY is lost",
        "games.odds:parse_odds: argument written is lost",
        "games.strategy:simple_multiple is lost",
    }


def test_a_forwarded_name_is_kept(monkeypatch):
    forwarder = ModuleType("games.money")
    forwarder.__getattr__ = sys.modules["games.money"].__getattribute__
    monkeypatch.setitem(sys.modules, "games.money", forwarder)
    name = "games.money:format_amount"
    assert list(python_names.broken({name: read(FIRST / "python-names.json")[name]})) == []


def test_a_lost_command_flag_or_setting_is_found():
    released = read(FIRST / "operator-names.json")
    current = deepcopy(released)
    current["casino serve"].remove("--demo=")
    current["casino backup"].append("--label")
    del current["setting CASINO_CURRENCY"], current["event tip_given"]
    assert list(operator_names.broken(released, current)) == [
        "casino backup: argument label is newly required",
        "casino serve: argument demo is lost",
        "event tip_given is lost",
        "setting CASINO_CURRENCY is lost",
    ]


class Edit:
    """1.0.0's document, with the parts of one route to hand."""

    def __init__(self):
        self.document = read(FIRST / "openapi.json.xz")
        self.route = self.document["paths"][SIT]["post"]
        self.answer_form = self.route["responses"]["200"]["content"]["application/json"]
        self.body = self._named(self.route["requestBody"]["content"]["application/json"])
        self.answer = self._named(self.answer_form)
        self.buy_in = self.body["properties"]["buy_in"]
        self.table = next(each for each in self.route["parameters"] if each["name"] == "table")
        self.problem = self.document["components"]["schemas"]["Problem"]
        self.kinds = self.document["components"]["schemas"]["TableAnswer"]["properties"]["kind"]

    def _named(self, form):
        return self.document["components"]["schemas"][form["schema"]["$ref"].split("/")[-1]]

    def combine(self, keyword):
        other = {"type": "object", "properties": {"new": {"type": "string"}}, "required": ["new"]}
        self.answer_form["schema"] = {keyword: [other, self.answer_form["schema"]]}

    def faults(self):
        return "\n".join(routes.broken(read(FIRST / "openapi.json.xz"), self.document))


BREAKS = {
    "sit is lost": lambda it: it.document["paths"].pop(SIT),
    "sit 200 is lost": lambda it: it.route["responses"].pop("200"),
    "body.buy_in is lost": lambda it: it.body["properties"].pop("buy_in"),
    "body.age is newly required": lambda it: it.body.update(required=["age"]),
    "body.buy_in is narrowed by maximum": lambda it: it.buy_in.update(maximum=5),
    "body.buy_in as integer is lost": lambda it: it.buy_in.update(type="string"),
    "path.table is narrowed by pattern": lambda it: it.table["schema"].update(pattern="^[A-Z]+$"),
    "200.seat is lost": lambda it: it.answer["properties"].pop("seat"),
    "4XX.code may be left out": lambda it: it.problem["required"].remove("code"),
    "kind: the value live is lost": lambda it: it.kinds["enum"].remove("live"),
}
GROWTH = {
    "a wider bound": lambda it: it.buy_in.pop("maximum"),
    "a wider pattern": lambda it: it.table["schema"].update(pattern="^[^/]+$"),
    "an optional field": lambda it: it.body["properties"].update(age={"type": "integer"}),
    "another value": lambda it: it.kinds["enum"].append("rated"),
    "another shape": lambda it: it.combine("oneOf"),
    "a shape in parts": lambda it: it.combine("allOf"),
}


@pytest.mark.parametrize("fault", BREAKS)
def test_a_change_that_would_break_a_client_is_found(fault):
    BREAKS[fault](edit := Edit())
    assert fault in edit.faults()


@pytest.mark.parametrize("change", GROWTH)
def test_the_api_may_grow(change):
    GROWTH[change](edit := Edit())
    assert edit.faults() == ""
