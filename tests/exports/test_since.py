import json
import re

from tests.database import empty_database
from tests.exports.days import export, keep_checkpoint, number_of, verify
from tests.exports.forgery import Forgery
from tests.pit import FLUSH, PAIR_OF_EIGHTS, Pit


def events_fixed(bundle, kept):
    finished = verify(bundle, "--since", kept)
    assert finished.status == 0, finished.out
    return tuple(map(int, re.search(r"fixes (\d+) of the day's (\d+)", finished.out).groups()))


def refusal(bundle, kept):
    finished = verify(bundle, "--since", kept)
    assert finished.status == 1, finished.out
    return finished.out


def test_a_checkpoint_from_within_the_day_fixes_the_events_before_it(story):
    fixed, in_all = events_fixed(story.closed, story.kept_during)
    assert 0 < fixed < in_all


def test_a_later_checkpoint_fixes_all_of_a_closed_day_through_its_links(story):
    fixed, in_all = events_fixed(story.closed, story.kept_after)
    assert fixed == in_all > 0


def test_an_earlier_checkpoint_needs_the_events_in_between(story):
    assert f"exported with --since {number_of(story.kept_before)}" in refusal(
        story.closed, story.kept_before
    )
    assert events_fixed(story.bridged, story.kept_before)[0] == 0


def test_a_checkpoint_taken_after_the_export_proves_nothing_about_it(story):
    assert "Not proved" in refusal(story.provisional, story.kept_after)


def test_an_altered_checkpoint_is_not_believed(story, tmp_path):
    kept = json.loads(story.kept_during.read_text())
    del kept["heads"]["C4-01"]
    (path := tmp_path / "kept.json").write_text(json.dumps(kept))
    assert "does not match its heads" in refusal(story.closed, path)


def test_a_checkpoint_reads_the_same_however_it_was_saved(story, tmp_path):
    for encoding in ("utf-8-sig", "utf-16"):
        path = tmp_path / "kept.json"
        respelt = story.kept_after.read_text().replace(".000000Z", "+00:00")
        path.write_text(respelt, encoding, newline="\r\n")
        assert verify(story.closed, "--since", path).status == 0


def test_only_a_kept_checkpoint_catches_one_supervisor_put_for_another(story, tmp_path):
    forgery = Forgery(story.closed)
    forgery.find("events", kind="buy_in_corrected")["data"]["approved_by"] = "manager"
    forgery.relink()
    path = forgery.save_as_insider(tmp_path / "forged.zip")

    assert verify(path).status == 0
    assert "table C4-01: The log up to event" in refusal(path, story.kept_during)
    assert "now has another checkpoint" in refusal(path, story.kept_after)


def test_only_a_kept_checkpoint_catches_a_database_rebuilt_from_scratch(pit, monkeypatch, tmp_path):
    def live_through_a_month(pit, cards):
        table = pit.open_table("C4-02", kind="live")
        table.sit(1)
        table.play_cards({1: cards})
        table.close()
        pit.close_day(first_day := pit.today)
        kept = keep_checkpoint(tmp_path / f"{cards}.json")
        pit.wait(days=30)
        table.count_tray("open", 2_000_000)
        since = ("--since", number_of(kept))
        days = (first_day, pit.today)
        return kept, [export(day, tmp_path / f"{cards} {day}.zip", *since) for day in days]

    kept, honest = live_through_a_month(pit, FLUSH)
    empty_database()
    _, rewritten = live_through_a_month(Pit(monkeypatch), PAIR_OF_EIGHTS)

    assert [verify(bundle, "--since", kept).status for bundle in honest] == [0, 0]
    for bundle in rewritten:
        assert verify(bundle).status == 0
        assert "is not the one that the kept checkpoint signed" in refusal(bundle, kept)
