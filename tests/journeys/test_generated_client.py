"""A client that openapi-python-client makes, unedited, against a running casino."""

import io
import re
import subprocess
import sys
import zipfile
from importlib import import_module
from itertools import islice
from types import SimpleNamespace
from uuid import uuid4

import openpyxl
import pytest

from casino.api.urls import FILE_OPERATIONS, OPERATIONS
from casino.ops.local.programs import CHECKOUT
from tests.pit import BANK, LIMITS, PASSWORD, chips
from tests.running_casino import wait_for

TABLE = "GENERATED"


@pytest.fixture(scope="module")
def package(casino, tmp_path_factory):
    folder = tmp_path_factory.mktemp("generated")
    # Its hooks only tidy the code's layout, which takes as long as writing it.
    (config := folder / "config.yaml").write_text("post_hooks: []")
    generate = [sys.executable, "-m", "openapi_python_client", "generate", "--fail-on-warning"]
    options = ["--url", f"{casino.url}/api/v1/schema", "--meta", "none", "--config", config]
    subprocess.run([*generate, *options, "--output-path", folder / "casino_client"], check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield folder / "casino_client"


@pytest.fixture(scope="module")
def models(package):
    return import_module("casino_client.models")


@pytest.fixture(scope="module")
def calling(casino, package, models):
    """`calling(token)("get_table", code)` calls a generated function, which must succeed."""

    def as_holder_of(token):
        client = import_module("casino_client").AuthenticatedClient(casino.url, token)

        def call(name, *path, **arguments):
            (module,) = package.glob(f"api/*/{name}.py")
            function = import_module(f"casino_client.api.{module.parent.name}.{name}").sync
            answer = function(*path, client=client, **arguments)
            assert answer is not None and not isinstance(answer, models.Problem), answer
            return answer

        return call

    return as_holder_of


@pytest.fixture(scope="module")
def manager(casino, calling):
    return calling(casino.demo["tokens"]["manager"])


@pytest.fixture(scope="module")
def dealer(calling, manager, models):
    """At an open table of their own."""
    person = {"username": "generated", "password": PASSWORD}
    manager("hire", body=models.NewMember(name="Gene", role=models.NewMemberRole.DEALER, **person))
    limits = models.LimitsRequest.from_dict(LIMITS)
    table = models.NewTable(TABLE, kind=models.NewTableKind.RNG, limits=limits)
    table.hold_awards_above = 10_000_000
    manager("create_table", body=table)
    count = models.TrayCountRequest.from_dict({"chips": chips(BANK), "cosigner": person})
    manager("open_table", TABLE, body=count)
    return calling(manager("sign_in", body=models.SignIn(**person)).token)


@pytest.fixture(scope="module")
def manual(casino, manager, models):
    """What the manual's examples define, for a service key."""
    rights = [
        models.NewServiceKeyRightsItem(f"view_{each}") for each in ("table", "reports", "audit")
    ]
    key = manager("issue_service_key", body=models.NewServiceKey("generated", rights)).key
    names = {"url": casino.url, "token": key}
    page = (CHECKOUT / "docs/generated-clients.md").read_text()
    exec("".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), names)
    return SimpleNamespace(**names)


def test_every_operation_has_its_function(package):
    generated = {module.stem for module in package.glob("api/*/*.py")} - {"__init__"}
    assert generated == {each.name for each in (*OPERATIONS, *FILE_OPERATIONS)}


def test_a_round_is_played_and_its_events_are_followed(dealer, manual, models):
    events = manual.follow(TABLE, after=str(manual.find_table(TABLE).last_event))
    dealer("sit", TABLE, 1, body=models.Arrival(buy_in=50_000), idempotency_key=str(uuid4()))
    assert models.PlayerSeatedEvent.from_dict(next(events).to_dict()).data.buy_in == 50_000

    number = dealer("open_round", TABLE).number
    wagers = models.Wagers([models.SeatBets(seat=1, ante=1000, super_bonus=1000)])
    dealer("place_wagers", TABLE, number, body=wagers)
    dealer("deal", TABLE, number)
    fold = models.Decisions([models.SeatDecision(1, models.SeatDecisionAction.FOLD)])
    dealer("record_decisions", TABLE, number, body=fold)
    settled = dealer("get_round", TABLE, number, wait=20)
    assert (settled.status, settled.hands[0].net) == ("settled", -2000)
    assert [event.kind for event in islice(events, 5)] == [
        "round_opened",
        "wagers_placed",
        "round_dealt",
        "decisions_made",
        "round_settled",
    ]
    left = dealer("leave", TABLE, 1, idempotency_key=str(uuid4()))
    assert left.stack == 48_000


def test_a_change_sends_only_what_was_named(dealer, manager, models):
    change = models.TableChange(low_tray=5000)
    assert change.to_dict() == {"low_tray": 5000}
    assert manager("change_table", TABLE, body=change).hold_awards_above == 10_000_000


def test_files_arrive_as_bytes(casino, manager, manual, models):
    assert manager("list_staff_file").payload.read().decode("utf-8-sig").startswith("Username,")
    assert "Bets" in openpyxl.load_workbook(io.BytesIO(manual.house_win_workbook()))
    asked = models.ExportRequest.from_dict({"gaming_day": casino.demo["closed_day"]})
    export = manager("request_export", body=asked).id
    wait_for(lambda: manager("get_export", export).finished_at, seconds=90)
    assert "manifest.json" in zipfile.ZipFile(io.BytesIO(manual.audit_bundle(export))).namelist()


def test_a_known_error_code_is_typed_and_a_later_one_is_still_read(manual, models):
    assert manual.find_table("NOWHERE") is None
    error = {"type": "about:blank", "title": "", "status": 409, "detail": "", "field": None}
    assert models.Problem.from_dict(error | {"code": "busy"}).code is models.ErrorCode.BUSY
    assert models.Problem.from_dict(error | {"code": "newer"}).code == "newer"
