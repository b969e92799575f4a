"""Several days in one command. Each forgery here verifies by itself, and only the run shows it."""

import json
import shutil
from types import SimpleNamespace

import pytest

from casino.audit.checkpoints import public_key
from tests import books
from tests.commands.offline import casino
from tests.exports.days import correct, export, keep_checkpoint
from tests.exports.forgery import Forgery
from tests.jackpots.playing import RESET, hit, linked_table, miss, open_jackpot

DAYS = [f"2026-03-0{day}" for day in range(2, 6)]
_played = []


def verify(*arguments):
    return casino("verify", *arguments, "--public-key", public_key())


def win_and_be_paid(table, number):
    hit(table)
    table.pit.pit_boss.post(f"hand-pays/{number}/verify")
    table.pit.cashier.post(f"hand-pays/{number}/pay", method="cheque")


def play_four_days(pit, folder):
    """A busy day, one with no play, one at another table, and a day that goes back to the first."""
    open_jackpot(pit)
    table, other = linked_table(pit, "J-1"), pit.open_table("C4-01")
    miss(table)
    win_and_be_paid(table, 1)
    table.sit(3, player=pit.enrol("Ada Quill"))
    books.lend(table, 3, 5000, line=5000)
    table.dealer.post(f"{table.path}/seats/1/tip", amount=500)
    table.slip("fill", 10_000)
    kept = keep_checkpoint(folder / "kept.json")
    stale = export(DAYS[0], folder / "stale.zip")
    for each in (table, other):
        each.close()
    pit.close_day(DAYS[0])

    pit.wait(days=1, hours=1)
    other.count_tray("open")
    other.sit(1)
    other.play()
    other.close()
    pit.close_day(DAYS[2])

    pit.wait(hours=1)
    table.count_tray("open")
    table.sit(1, 2)
    table.slip("fill", 20_000)
    books.repay(table, 1, chips=1000)
    books.amend(table, "tip_given", amount=100)
    correct(table, 1, "ante", 0, "receivable")
    win_and_be_paid(table, 2)
    done = casino("export", "--day", DAYS[0], "--to", DAYS[-1], "--out", folder / "days")
    assert done.status == 0, done.err
    return SimpleNamespace(
        folder=folder / "days",
        paths=[folder / "days" / f"{day}.zip" for day in DAYS],
        stale=stale,
        kept=kept,
        bridged=export(DAYS[-1], folder / "bridged.zip", "--since", kept),
        win=pit.auditor.get("reports/house-win", **{"from": DAYS[0], "to": DAYS[-1]})["win"],
    )


@pytest.fixture
def run(request, tmp_path_factory):
    if not _played:
        request.getfixturevalue("settings").CASINO_TAX_REPORT_FROM = 10 * RESET
        pit = request.getfixturevalue("pit")
        _played.append(play_four_days(pit, tmp_path_factory.mktemp("run")))
    return _played[0]


def test_a_run_verifies_as_a_folder_or_in_any_order(run):
    finished = verify(run.folder)
    assert finished.status == 0, finished.out
    assert f"Verified: gaming days {DAYS[0]} to {DAYS[-1]}, each following" in finished.out
    assert "40.00 owed at the end" in finished.out
    assert f"Provisional: {DAYS[-1]} was not closed" in finished.out
    assert verify(*reversed(run.paths)).out == finished.out
    assert verify(*run.paths[1:]).status == 0
    assert verify(*run.paths[1:-1], run.bridged).status == 0


def test_json_has_one_shape_for_one_day_or_many_and_for_a_failure(run):
    many, one = (json.loads(verify(path, "--json").out) for path in (run.folder, run.paths[2]))
    assert (many["verified"], many["first_day"], many["last_day"]) == (True, DAYS[0], DAYS[-1])
    assert books.pick(many["totals"], "rounds", "win", "hand_pays") == (4, run.win, 2)
    assert (many["owed_on_markers"], many["faults"]) == (4000, [])
    assert (one["bundles"], one["owed_on_markers"]) == (many["bundles"][2:3], 5000)

    finished = verify(run.paths[0], run.kept, "--json")
    failed = json.loads(finished.out)
    assert (finished.status, failed["verified"], failed["totals"]) == (1, False, None)
    assert [fault["bundle"] for fault in failed["faults"]] == [str(run.kept)]
    assert [each["verified_alone"] for each in failed["bundles"]] == [True, False]
    assert failed.keys() == one.keys() == many.keys()
    assert failed["bundles"][0].keys() == failed["bundles"][1].keys()


def test_a_day_that_is_missing_doubled_or_out_of_date_is_named(run):
    first, empty, _, last = run.paths
    for complaint, paths in {
        f"Gaming day {DAYS[1]} is missing": (first, *run.paths[2:]),
        f"Gaming days {DAYS[1]} to {DAYS[2]} are missing": (first, last),
        f"Gaming day {DAYS[0]} is given twice": (run.folder, run.stale),
        "export these days again": (run.stale, empty),
    }.items():
        finished = verify(*paths)
        assert (finished.status, finished.out.count("FAILED")) == (1, 1), finished.out
        assert complaint in finished.out


def test_a_kept_checkpoint_need_only_be_reached_by_one_of_the_days(run):
    assert "nothing that it signed" in verify(run.folder, "--since", run.kept).out
    unreached = verify(*run.paths[2:], "--since", run.kept)
    assert (unreached.status, unreached.out.count("Not proved: the bundle does not")) == (1, 1)


def test_a_folder_is_read_for_its_bundles_only(run, tmp_path):
    refused = verify(tmp_path)
    assert (refused.status, "no .zip file" in refused.err) == (2, True)
    for path, name in zip(run.paths, ("z.zip", "A.ZIP"), strict=False):
        shutil.copy(path, tmp_path / name)
    for name in ("._z.zip", "notes.txt"):
        (tmp_path / name).write_text("Not a bundle.")
    assert verify(tmp_path).status == 0
    assert verify(tmp_path, tmp_path / "absent.zip").status == 2


def test_a_mistaken_range_writes_nothing(pit, tmp_path):
    for complaint, (first, last, out) in {
        "--to must be": (pit.today, "2026-03-01", "days"),
        "has not begun": (pit.today, "2026-03-03", "days"),
        "names a folder": (pit.today, pit.today, "days.zip"),
    }.items():
        refused = casino("export", "--day", first, "--to", last, "--out", tmp_path / out)
        assert (refused.status, complaint in refused.err) == (2, True)
    assert list(tmp_path.iterdir()) == []


def told(forgery, kind):
    return forgery.find("events", kind=kind, gaming_day=forgery.manifest["gaming_day"])["data"]


def renumber(field, old, new):
    def alter(forgery):
        events = [event["data"] for event in forgery["events"]]
        for row in (*events, *forgery["slips"], *forgery["transfers"]):
            if row.get(field) == old:
                row[field] = new

    return alter


def forgive_the_marker(forgery):
    for account, less in (("markers", 1000), ("cage", -1000)):
        row = forgery.find("balances", table="J-1", account=account)
        row.update(opening=row["opening"] - less, closing=row["closing"] - less)


def skip_feedings(forgery):
    """The count is the one part of a table's feed that moves no money."""
    told(forgery, "jackpot_fed")["feed"][0] += 5
    told(forgery, "jackpot_hit")["feeds"]["J-1"][0] += 5


def amend_another_tip(forgery):
    amended = told(forgery, "tip_amended")
    amended["was"]["amount"] += 100
    amended["now"]["amount"] += 100


def correct_another_result(forgery):
    """Seat 1 did not play so in round 2, but only the first day's bundle says what it won."""
    forgery.find("events", kind="correction_recorded")["round"] = 2
    for row in (*forgery["adjustments"], *forgery["transfers"]):
        if row["round"] == 1:
            row["round"] = 2


def open_under_other_terms(forgery):
    told(forgery, "shift_opened")["standing"]["decision_seconds"] = 600


def a_moment_later(name, **fields):
    def alter(forgery):
        row = forgery.find(name, **fields)
        row["at"] = row["at"].replace(".000000Z", ".000001Z")

    return alter


FORGERIES = {
    "is not the one in 2026-03-02's bundle": (0, a_moment_later("events", kind="round_dealt")),
    "Checkpoint 3 is not the one": (3, a_moment_later("checkpoints", number=3)),
    "`cage` opens at": (3, forgive_the_marker),
    "Slip 2 is missing": (3, renumber("slip", 2, 3)),
    "Slip 1 is issued twice": (3, renumber("slip", 2, 1)),
    "Hand pay 2 is missing": (3, renumber("hand_pay", 2, 3)),
    "Hand pay 1 cannot take": (3, lambda it: told(it, "hand_pay_paid").update(hand_pay=1)),
    "Marker 2 is missing": (3, lambda it: told(it, "marker_paid")["papers"].update(new_marker=3)),
    "written for another amount": (
        3,
        lambda it: told(it, "marker_paid")["papers"].update(owed=3000, rest=2000),
    ),
    "fed the jackpot does not add up": (3, skip_feedings),
    "does not start from what event": (3, amend_another_tip),
    "does not start from what the bet": (3, correct_another_result),
    "has another `decision_seconds`": (3, open_under_other_terms),
    "currency changes": (3, lambda it: it.manifest.update(currency="EUR")),
}


@pytest.mark.parametrize("complaint", FORGERIES)
def test_a_forged_day_that_verifies_alone_does_not_follow(run, tmp_path, complaint):
    place, alter = FORGERIES[complaint]
    alter(forgery := Forgery(run.paths[place]))
    forgery.relink()
    paths = [*run.paths]
    paths[place] = forgery.save_as_insider(tmp_path / "forged.zip")

    verdict = json.loads(verify(*paths, "--json").out)
    assert [each["verified_alone"] for each in verdict["bundles"]] == [True] * 4, verdict["faults"]
    [fault] = verdict["faults"]
    assert (complaint in fault["detail"], fault["between_days"]) == (True, True), fault


def test_a_later_day_cannot_pass_for_one_from_before_roll_calls(run, tmp_path):
    forgery = Forgery(run.paths[3])
    roll_call = forgery.find("events", kind="roll_called")
    forgery["events"][:] = [
        each
        for each in forgery["events"]
        if each["chain"] != roll_call["chain"] or each["number"] > roll_call["number"]
    ]
    forgery.manifest["chains"][roll_call["chain"]]["first"] = roll_call["number"] + 1
    cut = forgery.save_as_insider(tmp_path / "cut.zip")
    assert "Not checked" in verify(cut).out
    finished = verify(*run.paths[:3], cut)
    assert (finished.status, "its last roll call" in finished.out) == (1, True), finished.out


def test_days_join_across_late_shifts_slips_and_counts(story):
    finished = verify(story.today, story.eve, story.closed)
    assert finished.status == 0, finished.out
