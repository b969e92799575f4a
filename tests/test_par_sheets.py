import numpy as np
import pytest

from casino import par_sheets
from games.ranking import TieBreak
from tests.games.examples import STANDARD


@pytest.fixture
def counted(monkeypatch, tmp_path):
    """The qualifiers that had to be counted, starting from an empty cache folder."""
    showdowns, counted = par_sheets.showdowns_for(STANDARD), []
    monkeypatch.setenv("CASINO_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(
        par_sheets,
        "count_showdowns",
        lambda rules: counted.append(rules.dealer_qualifies) or showdowns,
    )
    return counted


def as_a_new_process(qualifier="K"):
    return par_sheets._showdowns.__wrapped__(qualifier, TieBreak.ALL_CARDS)


def test_counts_are_kept_in_one_small_file_for_the_next_process(counted, tmp_path):
    first, second = as_a_new_process(), as_a_new_process()
    assert counted == ["K"]
    assert all(map(np.array_equal, vars(first).values(), vars(second).values()))
    (kept,) = (tmp_path / "cache").iterdir()
    assert kept.stat().st_size < 5_000_000


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda kept: kept[:-1], lambda kept: kept[:9999] + b"damage" + kept[10_005:]],
    ids=["emptied", "cut short", "overwritten"],
)
def test_a_damaged_file_is_counted_again_and_replaced(counted, tmp_path, damage):
    as_a_new_process()
    (kept,) = (tmp_path / "cache").iterdir()
    kept.write_bytes(damage(kept.read_bytes()))
    as_a_new_process()
    as_a_new_process()
    assert counted == ["K", "K"]


def test_one_qualifiers_file_does_not_pass_for_anothers(counted, tmp_path):
    as_a_new_process("K")
    (kept,) = (tmp_path / "cache").iterdir()
    kept.rename(kept.with_name(kept.name.replace("-K-", "-Q-")))
    as_a_new_process("Q")
    assert counted == ["K", "Q"]


def test_a_folder_that_cannot_be_written_is_done_without(counted, tmp_path):
    (tmp_path / "cache").write_text("a file is in the way")
    assert len(as_a_new_process().keys) == len(as_a_new_process().keys) == 134_459
    assert counted == ["K", "K"]
