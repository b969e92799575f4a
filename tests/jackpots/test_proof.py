"""An insider with the signing key cannot alter a meter, a hit, a hand pay or a marker."""

from datetime import date

from casino.audit import checkpoints
from casino.audit.actors import COMMAND_LINE
from casino.exports import bundles
from casino.verifier.verifying import verify
from tests import books
from tests.exports.forgery import Forgery
from tests.jackpots.playing import RESET, hit, linked_table, miss, open_jackpot, signed


def told(forgery, kind, place=0):
    return [event["data"] for event in forgery["events"] if event["kind"] == kind][place]


def without(kind):
    return lambda forgery: forgery["events"].remove(forgery.find("events", kind=kind))


def more_stakes_from(table):
    """And a meter and an award to match, so that only the table's own log can tell."""

    def alter(forgery):
        won = told(forgery, "jackpot_hit")
        feedings, units, reserve = won["feeds"].get(table, [1, 0, 0])
        won["feeds"][table] = [feedings, units + 10_000, reserve]
        won["hit"]["award"] += 1
        told(forgery, "hand_pay_written")["from_meter"] += 1
        told(forgery, "hand_pay_paid")["amount"] += 1
        for kind in ("jackpot_award", "award_paid"):
            forgery.find("transfers", kind=kind)["amount"] += 1

    return alter


FORGERIES = [
    ("meter is not what", lambda it: told(it, "jackpot_hit")["hit"].update(award=RESET * 2)),
    ("meter is not what", lambda it: told(it, "jackpot_hit")["meter"].update(units=0)),
    ("nobody set them", lambda it: told(it, "jackpot_hit")["terms"].update(reset=1)),
    ("two people", lambda it: told(it, "jackpot_terms_set", 1).update(approved_by="manager")),
    ("other stakes from J-2", more_stakes_from("J-2")),
    ("other stakes from NOWHERE", more_stakes_from("NOWHERE")),
    ("other rates", lambda it: told(it, "jackpot_fed").update(entry=1)),
    ("this hand did not make", lambda it: told(it, "jackpot_hit").update(seat=2)),
    ("cannot take this step", lambda it: told(it, "hand_pay_written").update(from_tray=5)),
    ("cannot take this step", without("hand_pay_verified")),
    ("Marker 2 is missing", lambda it: told(it, "marker_paid")["papers"].update(new_marker=3)),
    ("another amount", lambda it: told(it, "marker_paid")["papers"].update(owed=4000, rest=3000)),
    ("does not add up", lambda it: told(it, "marker_paid")["papers"].update(rest=1)),
    ("passes the credit line", lambda it: told(it, "marker_issued").update(limit=100)),
]


def test_each_forgery_is_named(pit, settings, tmp_path):
    settings.CASINO_TAX_REPORT_FROM = 10 * RESET
    open_jackpot(pit)
    pit.manager.patch("jackpots/main", contribution_basis_points=2500, **signed(pit))
    first, second = linked_table(pit, "J-1"), linked_table(pit, "J-2")
    miss(second)
    hit(first)
    pit.pit_boss.post("hand-pays/1/verify")
    pit.cashier.post("hand-pays/1/pay", method="cheque")
    first.sit(3, player=pit.enrol("Ada Quill"))
    books.lend(first, 3, 5000, line=5000)
    books.repay(second, 1, chips=1000)

    def verified(path):
        with path.open("rb") as file:
            return verify(file, [checkpoints.public_key()])

    honest = tmp_path / "day.zip"
    bundles.export(date.fromisoformat(pit.today), honest, by=COMMAND_LINE, clock=lambda: pit.now)
    assert (verified(honest).faults, verified(honest).meters) == ([], {"main": RESET})
    for complaint, alter in FORGERIES:
        alter(forgery := Forgery(honest))
        forgery.relink()
        faults = verified(forgery.save_as_insider(tmp_path / "forged.zip")).faults
        assert complaint in " ".join(map(str, faults))
