"""An amendment is as hard to forge as the entry that it amends."""

from datetime import date

import pytest

from accounting.models import Restatement, Shift
from casino.audit import checkpoints
from casino.audit.actors import COMMAND_LINE
from casino.exports import bundles
from casino.verifier.verifying import verify
from tests import books
from tests.exports.forgery import Forgery
from tests.pit import FLUSH, PAIR_OF_EIGHTS


@pytest.fixture
def amended_day(pit, live_table):
    live_table.sit(1)
    live_table.dealer.post(f"{live_table.path}/seats/1/tip", amount=5000)
    live_table.play_cards({1: PAIR_OF_EIGHTS})
    live_table.close(short=9000, drop_short=-2000)
    books.amend(live_table, "tip_given", amount=500)
    books.amend(live_table, "round_settled", hands=[{"seat": 1, "cards": FLUSH}])
    books.amend_drop(live_table, "drop_counted", 100_000)
    return date.fromisoformat(pit.today)


def told(forgery, kind):
    return forgery.find("events", kind=kind)["data"]


FORGERIES = {
    "not the ones that the amended cards earn": lambda forgery: told(forgery, "round_amended")[
        "now"
    ]["cards"]["hands"].update({"1": ["2h", "5s", "7d", "Jh", "Kc"]}),
    "does not start from what event": lambda forgery: told(forgery, "tip_amended")["was"].update(
        amount=9500
    ),
    "master-game.jsonl": lambda forgery: told(forgery, "drop_amended")["now"].update(amount=90_000),
    "who is still seated": lambda forgery: told(forgery, "tip_amended").update(seated=[1]),
    "needs crazy4-bundle-v2": lambda forgery: forgery.manifest.update(format="crazy4-bundle-v1"),
}


def test_an_insider_with_the_key_cannot_alter_an_amendment(pit, amended_day, tmp_path):
    def faults(path):
        with path.open("rb") as file:
            return " ".join(map(str, verify(file, [checkpoints.public_key()]).faults))

    honest = tmp_path / "day.zip"
    bundles.export(amended_day, honest, by=COMMAND_LINE, clock=lambda: pit.now)
    assert faults(honest) == ""
    for complaint, alter in FORGERIES.items():
        alter(forgery := Forgery(honest))
        forgery.relink()
        assert complaint in faults(forgery.save_as_insider(tmp_path / "forged.zip"))


def test_reconciliation_finds_a_restated_figure_that_the_log_does_not_tell_of(pit, amended_day):
    assert pit.reconcile() == []
    days = {"gaming_day": amended_day, "known_from": amended_day}
    Restatement.objects.create(
        shift=Shift.objects.get(), figure="closer", amount=700, amends=1, **days
    )
    assert books.variances(pit)["shift_record", 700] == 1
