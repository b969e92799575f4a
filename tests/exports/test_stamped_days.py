"""What outside timestamps prove against someone who holds the signing key."""

import json
import os
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from types import SimpleNamespace

import pytest

from casino.audit import checkpoints, stamps
from casino.audit.hashing import timestamp
from casino.audit.models import Stamp
from casino.audit.stamp_reading import Authority
from casino.tasks.checkpoints import take_checkpoint
from casino.verifier import stamp_packing
from casino.verifier.stamps import StampTerms
from casino.verifier.verifying import verify as verify_file
from tests.audit.authority import LocalAuthority
from tests.commands.offline import casino
from tests.exports.days import export, verify
from tests.exports.forgery import Forgery
from tests.pit import NOON

NEXT_WEEK = NOON + timedelta(days=7)
_played = []


def on_schedule(pit):
    pit.wait(minutes=10)
    take_checkpoint()
    stamps.stamp_waiting()


def play_a_day(pit, folder):
    """Stamps come at 12:10, 14:20 and 16:30, and after the close."""
    day, table = pit.today, pit.open_table("C4-01")
    table.sit(1)
    for step in (table.play, table.play, table.close):
        step()
        on_schedule(pit)
        pit.wait(hours=2)
    pit.close_day(day)
    hasty = casino("export", "--day", day, "--out", folder / "hasty.zip")
    on_schedule(pit)
    return SimpleNamespace(warning=hasty.err, hasty=folder / "hasty.zip", day=day)


@pytest.fixture
def stamped(request, tmp_path_factory):
    if not _played:
        pit, authority = map(request.getfixturevalue, ("pit", "authority"))
        day = play_a_day(pit, folder := tmp_path_factory.mktemp("stamped"))
        day.bundle, day.authority = export(day.day, folder / "day.zip"), authority
        day.trusting = ("--authority", authority.root)
        _played.append(day)
    return _played[0]


def stamp_again(forgery, authority, at):
    """Each checkpoint that is unchanged keeps its stamp, and the others get one now."""
    replies, authority.clock = stamp_packing.unpack(forgery.manifest["stamps"]), lambda: at
    fresh = {}
    for each in forgery["checkpoints"]:
        old = replies.get(each["number"], b"")
        is_unchanged = bytes.fromhex(each["digest"]) in old
        fresh[each["number"]] = old if is_unchanged else authority.stamp(each["digest"])
    forgery.manifest["stamps"] = stamp_packing.pack(fresh)


def rewrite_the_second_round(forgery):
    """The least of rewrites, which leaves every figure as it was."""
    forgery.find("events", kind="round_dealt", round=2)["at"] = "2026-03-02T14:10:00.000001Z"
    forgery.relink()


def refusal(stamped, forgery, folder):
    path = forgery.save_as_insider(folder / "forged.zip")
    assert verify(path).status == 0, verify(path).out
    finished = verify(path, *stamped.trusting)
    assert finished.status == 1, finished.out
    return finished.out


def test_it_says_by_when_each_part_was_fixed(stamped):
    out = verify(stamped.bundle, *stamped.trusting).out
    assert "4 verified; fixed by 2026-03-03 06:10:00Z, each event within 10 minutes" in out
    assert "2026-03-02 14:10:00Z to 2026-03-02 14:10:00Z  fixed by 2026-03-02 14:20:00Z" in out
    assert "Not checked: a complete rewrite" not in out
    assert "Not checked: the outside timestamps" in verify(stamped.bundle).out

    [bundle] = json.loads(verify(stamped.bundle, *stamped.trusting, "--json").out)["bundles"]
    parts = bundle["parts"]
    assert [part["fixed_by"][11:16] for part in parts] == ["12:10", "14:20", "16:30", "06:10"]
    assert sum(part["events_of_day"] for part in parts) == bundle["checked"]["events_of_day"]


def test_the_tolerance_is_the_verifiers_to_state(stamped):
    assert verify(stamped.bundle, *stamped.trusting, "--stamp-tolerance", 10).status == 0
    strict = verify(stamped.bundle, *stamped.trusting, "--stamp-tolerance", 9)
    assert strict.status == 1
    assert "10 minutes after the first, and the tolerance is 9 minutes" in strict.out


def test_a_bundle_exported_before_its_last_stamp_is_not_proved(stamped):
    assert "has no outside timestamp yet" in stamped.warning
    assert "Not proved: no stamp fixes" in verify(stamped.hasty, *stamped.trusting).out


def test_a_day_rewritten_next_week_fails_from_where_it_was_changed(stamped, tmp_path):
    rewrite_the_second_round(forgery := Forgery(stamped.bundle))
    assert "checkpoint 2 is of another digest" in refusal(stamped, forgery, tmp_path)

    stamp_again(forgery, stamped.authority, NEXT_WEEK)
    out = refusal(stamped, forgery, tmp_path)
    assert "Nothing fixes the events from 2026-03-02 14:10:00Z" in out
    assert "12:00:00Z to" not in out

    del forgery.manifest["stamps"]
    assert "no stamp fixes the events from 2026-03-02 12:00" in refusal(stamped, forgery, tmp_path)


def test_checkpoints_that_are_dropped_or_dated_to_suit_do_not_help(stamped, tmp_path):
    forgery = Forgery(stamped.bundle)
    first, *_, closing, _ = forgery["checkpoints"]
    forgery["checkpoints"][:] = first, closing
    for at in (NOON + timedelta(hours=3), NEXT_WEEK):
        closing.update(number=2, at=timestamp(at))
        rewrite_the_second_round(forgery)
        stamp_again(forgery, stamped.authority, NEXT_WEEK)
        assert "Nothing fixes the events from" in refusal(stamped, forgery, tmp_path)


def test_a_day_cannot_pass_for_having_been_played_next_week(pit, authority, table, tmp_path):
    day = pit.today
    on_schedule(pit)
    pit.now = NEXT_WEEK
    table.sit(1)
    table.play()
    on_schedule(pit)
    late = verify(export(day, tmp_path / "day.zip"), "--authority", authority.root)
    assert (late.status, "after the day can have ended" in late.out) == (1, True)


def test_an_event_dated_after_its_stamp_fails(stamped, tmp_path):
    forgery = Forgery(stamped.bundle)
    forgery.manifest["stamps"] = stamp_packing.pack({})
    stamp_again(forgery, stamped.authority, NOON)
    assert "An event is dated 2026-03-03 06:00:00Z, after" in refusal(stamped, forgery, tmp_path)
    lenient = (*stamped.trusting, "--clock-tolerance", 18 * 60)
    assert verify(tmp_path / "forged.zip", *lenient).status == 0


def test_stamps_of_the_insiders_own_and_damaged_ones_fail(stamped, tmp_path):
    forgery, own = Forgery(stamped.bundle), LocalAuthority(tmp_path / "own")
    honest = forgery.manifest["stamps"]
    forgery.manifest["stamps"] = stamp_packing.pack({})
    stamp_again(forgery, own, NOON)
    assert "not signed under the authority's certificate" in refusal(stamped, forgery, tmp_path)

    too_many = stamp_packing.pack(dict.fromkeys(range(stamp_packing.MAX_STAMPS + 1), b""))
    for forgery.manifest["stamps"] in (honest[:-40], "é", too_many):
        assert "`stamps` are damaged" in refusal(stamped, forgery, tmp_path)


def test_a_mistaken_command_line_is_no_verdict(stamped):
    for complaint, options in {
        "root certificate too": ("--authority", stamped.authority.signer),
        "holds no certificate": ("--authority", stamped.bundle),
        "without --authority": ("--stamp-tolerance", 5),
        "not a whole number": (*stamped.trusting, "--stamp-tolerance", "1h"),
    }.items():
        finished = verify(stamped.bundle, *options)
        assert (finished.status, complaint in finished.err) == (2, True)


def test_an_open_days_latest_events_may_lack_a_stamp_only_until_it_is_due(pit, authority, tmp_path):
    table = pit.open_table("C4-01")
    on_schedule(pit)
    table.sit(1)
    bundle = export(pit.today, tmp_path / "day.zip")

    def faults(**later):
        terms = StampTerms(Authority([authority.root]), pit.now + timedelta(**later))
        with bundle.open("rb") as file:
            return len(verify_file(file, [checkpoints.public_key()], stamp_terms=terms).faults)

    assert [faults(minutes=minutes) for minutes in (-6, 0, 60, 61)] == [1, 0, 0, 1]


def test_more_stamps_than_fit_are_thinned_evenly(pit, monkeypatch, tmp_path):
    for minute in range(40):
        number = pit.auditor.post("checkpoints")["number"]
        at = datetime(2026, 3, 2, 12, minute, tzinfo=UTC)
        Stamp.objects.create(checkpoint_id=number, at=at, reply=os.urandom(1000))
    monkeypatch.setattr(stamp_packing, "MAX_PACKED_BYTES", 20_000)
    packed = Forgery(export(pit.today, tmp_path / "day.zip")).manifest["stamps"]
    numbers = list(stamp_packing.unpack(packed))
    assert (len(packed) <= 20_000, numbers[0], numbers[-1]) == (True, 1, 40)
    assert max(later - earlier for earlier, later in pairwise(numbers)) <= 5
