import copy
from io import BytesIO
from random import Random
from zipfile import ZIP_BZIP2, ZipFile

import pytest

from casino.audit import signing
from casino.audit.checkpoints import public_key
from casino.verifier import layout, verifying
from games.shuffle import commitment_to
from tests.commands.offline import casino
from tests.exports.days import verify
from tests.exports.forgery import Forgery, write_zip

STRANGERS_KEY = bytes(range(32))
ROUND = {"chain": "C4-01", "round": 4}


def failure(path):
    finished = verify(path)
    assert finished.status == 1, finished.out
    assert "Verified" not in finished.out
    return finished.out


def edit(rows, at):
    rows[at]["forged"] = True


def delete(rows, at):
    del rows[at]


def insert(rows, at):
    rows.insert(at, copy.deepcopy(rows[at]))


def reorder(rows, at):
    rows[at], rows[at - 1] = rows[at - 1], rows[at]


def truncate(rows, at):
    del rows[at:]


@pytest.mark.parametrize("change", [edit, delete, insert, reorder, truncate])
def test_a_change_to_any_file_is_caught_even_if_it_is_signed_again(story, tmp_path, change):
    for name in layout.DATA_FILES:
        forgery = Forgery(story.closed)
        rows = forgery.files[name]
        if name == layout.CHECKPOINTS:
            del rows[-1]  # Only a link to later checkpoints, which a bundle need not have.
        if change is reorder and len(rows) == 1:
            continue
        change(rows, len(rows) // 2)
        outsiders = failure(forgery.save(tmp_path / "outsider.zip"))
        assert f"{name}: It does not match its signed digest" in outsiders
        assert name in failure(forgery.save_as_insider(tmp_path / "insider.zip"))


@pytest.mark.parametrize("name", layout.DATA_FILES)
def test_no_field_can_be_changed_and_signed_again(story, tmp_path, name):
    """But for the ledger's own numbering, which no event holds."""
    rows = Forgery(story.closed).files[name]
    for field in rows[0].keys() - ({"id"} if name == layout.TRANSFERS else set()):
        forgery = Forgery(story.closed)
        row = forgery.files[name][0]
        row[field] = row[field] + 1 if isinstance(row[field], int) else "forged"
        with forgery.save_as_insider(tmp_path / "forged.zip").open("rb") as file:
            assert verifying.verify(file, [public_key()]).faults, field


def test_an_edit_is_placed_by_file_table_and_round(story, tmp_path):
    forgery = Forgery(story.closed)
    forgery.find("events", kind="wagers_placed", **ROUND)["data"]["wagers"][0]["ante"] += 50
    digest, place = failure(forgery.save(tmp_path / "forged.zip")).splitlines()
    assert digest == "FAILED events.jsonl: It does not match its signed digest."
    assert "table C4-01, round 4: Event" in place


def pay_more(forgery):
    forgery.find("events", kind="round_settled", **ROUND)["data"]["nets"]["1"]["ante"] += 50


def swap_cards(forgery):
    cards = forgery.find("events", kind="round_settled", **ROUND)["data"]["cards"]
    cards["dealer"], cards["hands"]["1"] = cards["hands"]["1"], cards["dealer"]


def swap_seed(forgery):
    forgery.find("events", kind="round_settled", **ROUND)["data"]["seed"] = "00" * 32


def swap_seed_and_commitment(forgery):
    swap_seed(forgery)
    opened = forgery.find("events", kind="round_opened", **ROUND)
    opened["data"]["commitment"] = commitment_to(bytes(32))


def commit_after_the_bets(forgery):
    events = forgery["events"]
    reorder(events, events.index(forgery.find("events", kind="wagers_placed", **ROUND)))


def drop_a_round(forgery):
    void_round = {"chain": "C4-01", "round": 5}.items()
    forgery["events"][:] = [row for row in forgery["events"] if not void_round <= row.items()]


def skim_a_buy_in(forgery):
    forgery.find("events", kind="stack_topped_up")["data"]["buy_in"] -= 5000


def hide_a_slip(forgery):
    forgery["events"][:] = [
        row for row in forgery["events"] if row["chain"] != "C4-02" or row["data"].get("slip") != 3
    ]


def garble_an_event(forgery):
    forgery.find("events", kind="wagers_placed", **ROUND)["data"] = {"wagers": 7}


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (pay_more, "round 4: The logged payouts are not the ones that the cards earn"),
        (swap_cards, "round 4: The logged cards are not the ones that the seed deals"),
        (swap_seed, "round 4: The revealed seed does not match the commitment"),
        (swap_seed_and_commitment, "round 4: The logged cards"),
        (commit_after_the_bets, "round 4: The round's commitment does not come before its bets"),
        (drop_a_round, "round 6: The round numbers have a gap: round 5 is next"),
        (
            skim_a_buy_in,
            "table C4-01, shift 2, seat 1: `amount` is 10000, but the events give 5000",
        ),
        (hide_a_slip, "Slip 3 is missing"),
        (garble_an_event, "round 4: A field is missing or malformed"),
    ],
)
def test_replay_catches_an_insider_who_rebuilds_the_chains(story, tmp_path, change, told):
    forgery = Forgery(story.closed)
    change(forgery)
    forgery.relink()
    assert told in failure(forgery.save_as_insider(tmp_path / "forged.zip"))


@pytest.mark.parametrize(
    ("kind", "told"),
    [
        ("drop_counted", "is counted again"),
        ("slip_signed", "cannot take this signature"),
        ("slip_voided", "is voided twice"),
    ],
)
def test_finished_paperwork_cannot_be_changed_by_a_later_event(story, tmp_path, kind, told):
    """No kept checkpoint would show this, for it rewrites nothing."""
    forgery = Forgery(story.closed)
    logged = [event for event in forgery["events"] if event["chain"] == "C4-01"]
    again = [event for event in logged if event["kind"] == kind][-1]
    later = again | {"gaming_day": logged[-1]["gaming_day"], "digest": "new"}
    forgery["events"].insert(len(logged), later)
    forgery.relink()
    assert told in failure(forgery.save_as_insider(tmp_path / "forged.zip"))


def test_the_forger_breaks_nothing_by_itself(story, tmp_path):
    forgery = Forgery(story.closed)
    forgery.relink()
    path = forgery.save_as_insider(tmp_path / "same.zip")
    assert verify(path, "--since", story.kept_during).status == 0


def test_an_insider_cannot_leave_out_a_table_or_the_start_of_its_day(story, tmp_path):
    forgery = Forgery(story.closed)
    del forgery.manifest["chains"]["C4-02"]
    assert "table C4-02: The log stops short" in failure(forgery.save_as_insider(tmp_path / "a"))

    forgery = Forgery(story.closed)
    first = forgery.find("events", chain="C4-01", gaming_day=story.day)
    del forgery["events"][: forgery["events"].index(first)]
    forgery.manifest["chains"]["C4-01"]["first"] = first["number"]
    assert "does not begin before the day" in failure(forgery.save_as_insider(tmp_path / "b"))


def test_an_insider_cannot_change_the_totals_or_call_an_open_day_closed(story, tmp_path):
    forgery = Forgery(story.provisional)
    forgery.manifest["status"] = "closed"
    assert "does not bear out `closed`" in failure(forgery.save_as_insider(tmp_path / "a"))
    forgery.manifest["totals"]["win"] += 1
    assert "manifest.json: `win`" in failure(forgery.save_as_insider(tmp_path / "b"))


def test_the_key_in_a_bundle_is_never_trusted(story, tmp_path):
    forgery = Forgery(story.closed)
    forgery.manifest["public_key"] = signing.public_key_of(STRANGERS_KEY)
    path = forgery.save(tmp_path / "forged.zip", signed_with=STRANGERS_KEY)
    assert "manifest.json: No key given made this signature" in failure(path)


def test_a_foreign_or_oversized_zip_is_refused_by_name(story, tmp_path):
    members, path = Forgery(story.closed).members, tmp_path / "other.zip"
    without_slips = {name: members[name] for name in members if name != layout.SLIPS}
    for content, told in (
        ({"word/document.xml": b"<w/>"}, "not an audit bundle"),
        (members | {"../notes.txt": b""}, "no part of a bundle"),
        (without_slips, "slips.jsonl: It is missing"),
        (members | {layout.EVENTS: bytes(2**25)}, "over 200 times its size"),
        (members | {layout.SLIPS: Random(1).randbytes(2**21)}, "far larger"),
        (members | {layout.MANIFEST: Random(1).randbytes(2**21)}, "over the limit"),
        ({f"{number}.txt": b"" for number in range(2000)}, "far more files"),
    ):
        assert told in failure(write_zip(path, content))
    assert "neither stored nor deflated" in failure(write_zip(path, members, ZIP_BZIP2))
    with ZipFile(write_zip(path, members), "a") as archive, pytest.warns(match="Duplicate"):
        archive.writestr(layout.WAGERS, b"")
    assert "in the ZIP twice" in failure(path)
    with path.open("wb") as sparse:
        sparse.truncate(layout.MAX_ZIP_BYTES + 1)
    assert "over the limit of 4 GiB" in failure(path)


def test_a_file_that_is_cut_short_or_no_zip_is_refused(story, tmp_path):
    whole = story.closed.read_bytes()
    for content in (b"", b"table,round\n", whole[: len(whole) // 2], whole[:-10], whole[100:]):
        (tmp_path / "damaged.zip").write_bytes(content)
        failure(tmp_path / "damaged.zip")


def test_a_flipped_byte_fails_unless_the_contents_are_untouched(story):
    whole, members, chance = story.closed.read_bytes(), Forgery(story.closed).members, Random(6)
    in_directory = range(whole.index(b"PK\x01\x02"), len(whole))
    for place in chance.sample(range(len(whole)), 40) + chance.sample(in_directory, 60):
        damaged = bytearray(whole)
        damaged[place] ^= 1 << chance.randrange(8)
        if not verifying.verify(BytesIO(damaged), [public_key()]).faults:
            assert Forgery(BytesIO(damaged)).members == members


def test_bad_usage_and_unreadable_paths_exit_with_2(story, tmp_path):
    (junk := tmp_path / "junk.json").write_text('{"results": []}')
    assert casino("verify", story.closed).status == 2
    assert casino("verify", story.closed, "--public-key", "abc").status == 2
    assert verify(tmp_path / "absent.zip").status == 2
    assert verify(tmp_path).status == 2
    assert verify(story.closed, "--since", junk).status == 2
