"""Each kind of event is declared once, and everything else follows the declaration."""

import re

import pytest

from accounting.ledger import TIPS, TRAY
from accounting.models import Transfer
from casino.audit.actors import COMMAND_LINE
from casino.audit.events import KINDS, read_event
from casino.audit.events.amendments import Amended, Belated
from casino.audit.events.declaring import AtTheTable, Cents, OfATable
from casino.audit.events.jackpots import MeterEntry
from casino.audit.events.postings import Posting
from casino.audit.events.seats import TipGiven
from casino.ops.local.programs import CHECKOUT
from casino.tables.state import at_table
from tests.exports.days import export, verify
from tests.exports.forgery import Forgery
from tests.feeds.typed_events import faults_in_logged_events

SOURCES = {path: path.read_text() for path in (CHECKOUT / "casino").rglob("*.py")}


def test_no_source_spells_a_kind_outside_its_declaration():
    # These are also kinds of alert or checkpoint, or the code of a refusal.
    shared = {"buy_in_corrected", "play_cut", "round_voided", "slip_voided", "day_closed"}
    shared |= {"cash_out_voided", "secret_lost", "shift_closed"}
    spelt = {
        (path.name, kind)
        for path, text in SOURCES.items()
        if "events" not in path.parts and "migrations" not in path.parts
        for kind in re.findall(r'"(\w+)"', text)
        if kind in KINDS and kind not in shared
    }
    assert spelt == set()


def test_every_kind_is_logged_somewhere_and_always_through_its_declaration():
    others = "".join(text for path, text in SOURCES.items() if "events" not in path.parts)
    assert [each for each in KINDS.values() if each.__name__ not in others] == []
    assert re.findall(r"locked\.log\(|(?<!def )log_casino_event\(", others) == []


def test_the_manual_lists_each_kind_with_its_fields_and_what_dealers_miss():
    text = (CHECKOUT / "docs/events.md").read_text()
    rows = re.findall(r"^\| (`.*?) \| (.*) \|$", text, re.M)
    listed = {kind: data for kinds, data in rows[::-1] for kind in re.findall(r"`(\w+)`", kinds)}
    for kind, declared in KINDS.items():
        # What all late entries share, or all of a jackpot's, is told once, above their table.
        shared = (
            Amended.model_fields.keys() - {"was", "now"} if issubclass(declared, Belated) else ()
        )
        if issubclass(declared, MeterEntry):
            shared = MeterEntry.model_fields
        assert [name for name in shared if f"`{name}`" not in text] == []
        own = [name for name in declared.model_fields if name not in shared]
        assert [name for name in own if f"`{name}`" not in listed[kind]] == []
        if issubclass(declared, OfATable):
            in_italics = re.findall(r"`(\w+)`", "".join(re.findall(r"\*.*?\*", listed[kind])))
            hidden = [name for name in own if not declared.shows_dealers(name)]
            assert set(hidden) == set(in_italics), kind


@pytest.mark.parametrize(
    "data", [{"seat": 1}, {"seat": 1, "amount": "5"}, {"seat": 1, "amount": 5, "more": 1}]
)
def test_data_that_is_not_as_declared_is_not_read(data):
    with pytest.raises(ValueError, match="TipGiven"):
        read_event({"kind": TipGiven.kind, "data": data})


def test_the_openapi_shapes_hold_events_to_their_types(pit, table):
    table.sit(1)
    table.play()
    assert list(faults_in_logged_events(pit, [table])) == []
    with at_table(table.code, by=COMMAND_LINE, now=pit.now) as locked:
        locked.log(TipGiven.kind, seat=1, amount="five")
    assert {kind for kind, _ in faults_in_logged_events(pit, [table])} == {TipGiven.kind}


class BonusGiven(AtTheTable):
    kind = "bonus_given"
    bundle_format = 2
    amount: Cents

    def transfers(self, table):
        yield Posting("tip", self.amount, "tray", "tips")


@pytest.mark.parametrize(("moved", "off_by"), [(500, []), (700, [200])])
def test_a_new_kind_is_reconciled_and_verified_by_its_declaration_alone(
    pit, table, monkeypatch, tmp_path, moved, off_by
):
    monkeypatch.setitem(KINDS, BonusGiven.kind, BonusGiven)
    with at_table(table.code, by=COMMAND_LINE, now=pit.now) as locked:
        locked.book.move(Transfer.Kind.TIP, moved, TRAY, TIPS)
        locked.record(BonusGiven(amount=500))
    assert [finding["amount"] for finding in pit.reconcile()] == off_by
    bundle = export(pit.today, tmp_path / "day.zip")
    assert Forgery(bundle).manifest["format"] == "crazy4-bundle-v2"
    assert verify(bundle).status == len(off_by)
    assert table.dealer.get(f"{table.path}/log", kind="bonus_given")["results"][0]["hidden"] == []
